//! The lockers as a picture that can be stepped through, and their withdrawals as tables.

use std::rc::Rc;

use yew::prelude::*;

use crate::model::pages::lockers::LockersAction;
use crate::model::picture::bars::{self, LOCKERS_HEIGHT, WIDTH};
use crate::model::summaries::LockersSummary;
use crate::ui::controls::chart::{drawing, key};
use crate::ui::controls::text::note;
use crate::ui::controls::transport::Transport;
use crate::ui::page_props::PageProps;
use crate::words::figures::grouped;
use crate::words::{Language, Phrase, say};

pub const KEY: [Phrase; 2] = [Phrase::KeyTaken, Phrase::KeyLeft];
const PACE_MS: u32 = 700;

#[derive(PartialEq, Properties)]
pub struct LockersStageProps {
    pub page: PageProps,
    pub summary: Rc<LockersSummary>,
    /// How many of its stages are shown.
    pub stages: usize,
}

#[function_component]
pub fn LockersStage(props: &LockersStageProps) -> Html {
    let language = props.page.language;
    let summary = &props.summary;
    let label = say!(language, LockersPicture, grouped(summary.level_after(props.stages)));
    let caption = progress_words(language, summary, props.stages);
    let current = props.stages.checked_sub(1);
    html! {
        <>
            {drawing(&label, WIDTH, LOCKERS_HEIGHT, &bars::lockers(summary, props.stages, language))}
            {key(language, KEY, &summary.bars)}
            <Transport
                {language}
                label={Phrase::FieldWithdrawals}
                position={props.stages}
                last={summary.stages.len()}
                {caption}
                pace_ms={PACE_MS}
                seek={props.page.send(LockersAction::Seek)}
            />
            if summary.stages.is_empty() {
                {note(language.text(Phrase::NothingTaken))}
            } else if summary.is_grouped {
                {first_steps(summary).view(language, None)}
                {groups(summary).view(language, current)}
            } else {
                {first_steps(summary).view(language, current)}
            }
        </>
    }
}

/// The withdrawals and the coins after so many stages.
pub fn progress_words(language: Language, summary: &LockersSummary, stages: usize) -> String {
    match summary.stages[..stages].last() {
        Some(stage) => say!(language, SoFar, grouped(stage.withdrawals), grouped(stage.total)),
        None => say!(language, SoFar, 0, 0),
    }
}

struct Table {
    title: Phrase,
    columns: &'static [Phrase],
    rows: Vec<Vec<String>>,
}

fn first_steps(summary: &LockersSummary) -> Table {
    let mut rows = Vec::new();
    for (step, number) in summary.first_steps.iter().zip(1..) {
        let locker = step.locker as i64 + 1;
        rows.push([number, locker, step.taken, step.taken - 1].map(grouped).into());
    }
    Table {
        title: Phrase::FirstSteps,
        columns: &[
            Phrase::ColumnStep,
            Phrase::ColumnLocker,
            Phrase::ColumnTaken,
            Phrase::ColumnLeft,
        ],
        rows,
    }
}

fn groups(summary: &LockersSummary) -> Table {
    let mut rows = Vec::new();
    let mut withdrawals_before = 0;
    let mut total_before = 0;
    for stage in &summary.stages {
        let mut range = grouped(stage.from);
        if stage.to != stage.from {
            range = format!("{range} → {}", grouped(stage.to));
        }
        let withdrawals = grouped(stage.withdrawals - withdrawals_before);
        rows.push(vec![withdrawals, range, grouped(stage.total - total_before)]);
        withdrawals_before = stage.withdrawals;
        total_before = stage.total;
    }
    Table {
        title: Phrase::GroupedSteps,
        columns: &[Phrase::FieldWithdrawals, Phrase::ColumnRange, Phrase::ColumnTaken],
        rows,
    }
}

impl Table {
    /// `current` is the row that the picture has just reached.
    fn view(self, language: Language, current: Option<usize>) -> Html {
        html! {
            <table>
                <caption>{language.text(self.title)}</caption>
                <thead>
                    <tr>
                        for &column in self.columns {
                            <th scope="col">{language.text(column)}</th>
                        }
                    </tr>
                </thead>
                <tbody>
                    for (place, row) in self.rows.into_iter().enumerate() {
                        <tr aria-current={(current == Some(place)).then_some("step")}>
                            for cell in row {
                                <td>{cell}</td>
                            }
                        </tr>
                    }
                </tbody>
            </table>
        }
    }
}
