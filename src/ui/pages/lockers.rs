//! The lockers page.

use yew::prelude::*;

use crate::model::export::Export;
use crate::model::lists::{LockersSummary, entries, entries_text};
use crate::model::picture::bars::{self, LOCKERS_HEIGHT, WIDTH};
use crate::model::tasks::Drain;
use crate::model::undo::Burst;
use crate::puzzles::lockers::USUAL_WITHDRAWALS;
use crate::reading::Kind;
use crate::reading::fault::{Cause, Fault, Field};
use crate::ui::answer::Answer;
use crate::ui::check::use_check;
use crate::ui::controls::{CROSS, block, button, drawing, icon_button, key, note, page, row};
use crate::ui::desk::Desk;
use crate::ui::field::{Input, list_field};
use crate::ui::folds::{Folds, fold};
use crate::ui::share::{Subject, share};
use crate::ui::state::use_choice_for;
use crate::ui::transport::Transport;
use crate::ui::work::use_task;
use crate::words::figures::grouped;
use crate::words::{Language, Phrase, Wording, say};

/// More lockers than this are edited as one list.
const MOST_FIELDS: usize = 12;
const KEY: [Phrase; 2] = [Phrase::KeyTaken, Phrase::KeyLeft];

#[function_component]
pub fn LockersPage(given: &Desk) -> Html {
    let usual = USUAL_WITHDRAWALS.to_string();
    let desk = &Desk {
        link: given
            .link
            .with(Field::Withdrawals, given.link.get(Field::Withdrawals).unwrap_or(&usual)),
        ..given.clone()
    };
    let (language, problem) = (desk.language, desk.link.problem());
    let work = use_task(Some(Drain(problem.clone())));
    let check = use_check(desk);
    let summary = work.success();
    let faults = work.failure().map_or(&[][..], Vec::as_slice);
    let (position, seek) = use_choice_for(problem, usize::MAX);
    let position = position.min(summary.map_or(0, |summary| summary.stages.len()));

    let answer = Answer::of_faults(faults, language).unwrap_or_else(|| match summary {
        None => Answer::Pending(work.status),
        Some(&LockersSummary { total, unreduced, .. }) => Answer::whole(
            total,
            (total != unreduced).then(|| say!(language, BeforeModulus, grouped(unreduced))),
        ),
    });
    let chart = summary.map(|summary| bars::lockers(summary, position, language));
    let caption = summary.map(|summary| format!("{}: {}", desk.text(Phrase::TotalLabel), summary.total));
    let stage = summary
        .zip(chart.as_ref())
        .map(|(summary, chart)| stage(language, summary, chart, position, seek));

    let options = vec![block("fields", [Input::of(desk, Field::Modulus, faults).line()])];
    let exports = Vec::from_iter(summary.map(|_| (Phrase::SaveJson, Export::Reply(desk.link.clone()))));
    let folds = Folds {
        kind: Kind::Lockers,
        check: check.view(desk),
        options: Some(fold(
            desk,
            Phrase::MoreOptions,
            desk.link.get(Field::Modulus).is_some(),
            options,
        )),
        share: share(
            desk,
            chart.map(|chart| Subject::Bars(chart, LOCKERS_HEIGHT, KEY)),
            caption.unwrap_or_default(),
            exports,
        ),
        how: &[Phrase::LockersHow1, Phrase::LockersHow2],
    };
    let panel = vec![
        coin_fields(desk, faults),
        block("fields", [Input::of(desk, Field::Withdrawals, faults).number(0)]),
        folds.view(desk),
    ];
    page(
        desk.text(Phrase::LockersQuestion),
        answer.view(language, Phrase::TotalLabel, &[work.status]),
        stage.unwrap_or_default(),
        panel,
        None,
    )
}

/// A change to the lockers' texts, given what was typed.
type Change = Box<dyn Fn(&mut Vec<String>, String)>;

fn coin_fields(desk: &Desk, faults: &[Fault]) -> Html {
    let text = desk.link.text(Field::Coins);
    let coins: Vec<String> = entries(text).take(MOST_FIELDS + 1).map(String::from).collect();
    let is_whole_list_at_fault = faults
        .iter()
        .any(|fault| fault.field == Field::Coins && !matches!(fault.cause, Cause::Entry { .. }));
    // The list must not turn into fields under the cursor.
    let is_being_typed = gloo::utils::document()
        .active_element()
        .is_some_and(|focus| focus.id() == Field::Coins.key());
    if is_being_typed || coins.len() > MOST_FIELDS || text.len() > 2000 || is_whole_list_at_fault {
        return list_field(desk, Field::Coins, faults);
    }
    let changing = |change: Change, burst: Burst| {
        let coins = coins.clone();
        desk.on(burst, move |link, typed: String| {
            let mut coins = coins.clone();
            change(&mut coins, typed);
            link.with(Field::Coins, entries_text(&coins))
        })
    };
    let locker = |(index, text): (usize, &String)| {
        let error = faults.iter().find_map(|fault| match &fault.cause {
            Cause::Entry { index: at, cause } if *at == index => Some(cause.words(desk.language)),
            _ => None,
        });
        let set = changing(
            Box::new(move |coins, typed| coins[index] = typed),
            Burst::Typing(Field::Coins),
        );
        let input = Input {
            id: format!("locker-{index}"),
            label: say!(desk.language, Locker, index + 1),
            text: text.clone(),
            error,
            set,
        };
        let remove =
            changing(Box::new(move |coins, _| _ = coins.remove(index)), Burst::Alone).reform(|()| String::new());
        block(
            "locker",
            [
                input.number(0),
                icon_button(
                    &say!(desk.language, RemoveLocker, index + 1),
                    CROSS,
                    coins.len() > 1,
                    remove,
                ),
            ],
        )
    };
    let add = changing(Box::new(Vec::push), Burst::Alone).reform(|()| "5".into());
    block(
        "list",
        [
            block("fields", coins.iter().enumerate().map(locker)),
            row([button(desk.text(Phrase::AddLocker), add)]),
        ],
    )
}

fn stage(
    language: Language,
    summary: &LockersSummary,
    chart: &str,
    position: usize,
    seek: Callback<usize>,
) -> Vec<Html> {
    let (reached, last) = (summary.stages[..position].last(), summary.stages.len());
    let (withdrawals, total) = reached.map_or((0, 0), |stage| (stage.withdrawals, stage.total));
    let caption = say!(language, SoFar, grouped(withdrawals), grouped(total));
    let level = reached
        .map(|stage| stage.level())
        .or(summary.bars.bars.iter().map(|bar| bar.1).max())
        .unwrap_or(0);

    let steps = summary.first_steps.iter().zip(1..).map(|(step, number)| {
        [number, step.locker as i64 + 1, step.taken, step.taken - 1]
            .map(grouped)
            .into()
    });
    let groups = summary.stages.iter().scan((0, 0), |before, stage| {
        let (withdrawals, total) = std::mem::replace(before, (stage.withdrawals, stage.total));
        let range = if stage.from == stage.to {
            grouped(stage.to)
        } else {
            format!("{} → {}", grouped(stage.from), grouped(stage.to))
        };
        Some(vec![
            grouped(stage.withdrawals - withdrawals),
            range,
            grouped(stage.total - total),
        ])
    });
    let step_columns = [
        Phrase::ColumnStep,
        Phrase::ColumnLocker,
        Phrase::ColumnTaken,
        Phrase::ColumnLeft,
    ];
    let group_columns = [Phrase::FieldWithdrawals, Phrase::ColumnRange, Phrase::ColumnTaken];
    let current = |is_staged: bool| position.checked_sub(1).filter(|_| is_staged);
    vec![
        drawing(
            &say!(language, LockersPicture, grouped(level)),
            WIDTH,
            LOCKERS_HEIGHT,
            chart,
        ),
        key(language, KEY, &summary.bars),
        html! { <Transport {language} label={Phrase::FieldWithdrawals} {position} {last} {caption} pace_ms=700 {seek} /> },
        match last {
            0 => note(language.text(Phrase::NothingTaken)),
            _ => table(
                language,
                Phrase::FirstSteps,
                &step_columns,
                steps.collect(),
                current(!summary.is_grouped),
            ),
        },
        if summary.is_grouped {
            table(
                language,
                Phrase::GroupedSteps,
                &group_columns,
                groups.collect(),
                current(true),
            )
        } else {
            Html::default()
        },
    ]
}

fn table(
    language: Language,
    title: Phrase,
    columns: &[Phrase],
    rows: Vec<Vec<String>>,
    current: Option<usize>,
) -> Html {
    let line = |(index, cells): (usize, Vec<String>)| {
        html! { <tr aria-current={(current == Some(index)).then_some("step")}>{for cells.into_iter().map(|cell| html! { <td>{cell}</td> })}</tr> }
    };
    html! {
        <table>
            <caption>{language.text(title)}</caption>
            <thead><tr>{for columns.iter().map(|&column| html! { <th scope="col">{language.text(column)}</th> })}</tr></thead>
            <tbody>{for rows.into_iter().enumerate().map(line)}</tbody>
        </table>
    }
}
