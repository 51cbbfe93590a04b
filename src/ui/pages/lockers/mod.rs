//! The lockers page.

mod by_hand;
mod fields;
mod stage;
mod steps;

use yew::prelude::*;

use crate::model::export::Export;
use crate::model::pages::lockers::LockersState;
use crate::model::picture::lockers::HEIGHT;
use crate::model::summaries::LockersSummary;
use crate::model::tasks::LockersTask;
use crate::reading::fields::Field;
use crate::ui::controls::fold::Fold;
use crate::ui::page_props::PageProps;
use crate::ui::sections::answer_line::AnswerLine;
use crate::ui::sections::check::use_check;
use crate::ui::sections::fields::link_field;
use crate::ui::sections::layout::link_undo;
use crate::ui::sections::share::{Picture, Share, Subject};
use crate::ui::sections::solver::SolverLayout;
use crate::ui::work::use_task;
use crate::words::Phrase;
use stage::{LockersStage, progress_words, stage};

#[derive(PartialEq, Properties)]
pub struct LockersProps {
    pub page: PageProps,
    pub state: LockersState,
}

#[function_component]
pub fn LockersPage(LockersProps { page, state }: &LockersProps) -> Html {
    let language = page.language;
    let work = use_task(Some(LockersTask(page.link.problem())));
    let check = use_check(page);
    let modulus_leads = fields::use_modulus_leads(page);
    let summary = work.success();
    let faults = work.failure().cloned().unwrap_or_default();

    let answer_line = match summary {
        Some(summary) => AnswerLine::number(summary.total.to_string(), summary.working(language)),
        None => AnswerLine::of_faults(&faults, page).unwrap_or(AnswerLine::Pending(work.status)),
    };
    let (stage, picture) = match summary {
        Some(summary) => {
            let LockersStage { view, elements } = stage(page, state, summary);
            (view, Some(picture(page, state, summary, elements)))
        }
        None => (Html::default(), None),
    };
    let explore = html! {
        <>
            {link_undo(page).buttons(language)}
            if let Some(summary) = summary {
                {steps::view(language, summary, (!state.shows_own).then(|| state.stages_shown(summary)))}
            }
        </>
    };
    let options = html! {
        if !modulus_leads {
            <Fold title={page.text(Phrase::MoreOptions)}>{link_field(page, Field::Modulus, &faults)}</Fold>
        }
    };
    let exports = Vec::from_iter(summary.map(|_| (Phrase::SaveJson, Export::Reply(page.link.clone()))));
    html! {
        <SolverLayout
            page={page.clone()}
            class="lockers-page"
            rule={Phrase::LockersRule}
            answer={answer_line}
            answer_label={Phrase::TotalLabel}
            statuses={vec![work.status]}
            fields={fields::view(page, &faults, modulus_leads)}
            {stage}
            {explore}
            {options}
            share={html! { <Share page={page.clone()} {picture} is_valid={summary.is_some()} {exports} /> }}
            {check}
        />
    }
}

/// The picture as it stands, captioned with what its shaded tokens add up to.
fn picture(page: &PageProps, state: &LockersState, summary: &LockersSummary, elements: String) -> Picture {
    let language = page.language;
    let stages = state.stages_shown(summary);
    let caption = if let Some(way) = state.own_way(summary).filter(|_| state.shows_own) {
        format!("{}: {}", by_hand::title(language, &way, summary), way.own.equation())
    } else if stages < summary.stages.len() {
        progress_words(language, summary, stages)
    } else {
        let label = language.text(Phrase::TotalLabel);
        format!("{label}: {} · {}", summary.total, summary.working(language))
    };
    Picture {
        subject: Subject::Bars {
            elements,
            height: HEIGHT,
        },
        caption,
    }
}
