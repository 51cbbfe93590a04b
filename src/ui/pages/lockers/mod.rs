//! The lockers page.

mod coins;
mod stage;

use yew::prelude::*;

use crate::model::export::Export;
use crate::model::pages::lockers::LockersState;
use crate::model::picture::bars::{self, LOCKERS_HEIGHT};
use crate::model::summaries::LockersSummary;
use crate::model::tasks::LockersTask;
use crate::ui::controls::fold::Fold;
use crate::ui::page_props::PageProps;
use crate::ui::sections::check::use_check;
use crate::ui::sections::fields::{further_fields, further_fields_need_attention, number_fields};
use crate::ui::sections::headline::Headline;
use crate::ui::sections::layout::link_undo;
use crate::ui::sections::share::{Picture, Share, Subject};
use crate::ui::sections::solver::SolverLayout;
use crate::ui::work::use_task;
use crate::words::figures::grouped;
use crate::words::{Language, Phrase, say};
use coins::CoinFields;
use stage::{KEY, LockersStage, progress_words};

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
    let summary = work.success();
    let faults = work.failure().cloned().unwrap_or_default();

    let headline = match summary {
        Some(summary) => total(language, summary),
        None => Headline::of_faults(&faults, language).unwrap_or(Headline::Pending(work.status)),
    };
    let stage = html! {
        if let Some(summary) = summary {
            <LockersStage page={page.clone()} summary={summary.clone()} stages={state.stages_shown(summary)} />
        }
    };
    let options = html! {
        <Fold title={page.text(Phrase::MoreOptions)} needs_attention={further_fields_need_attention(page, &faults)}>
            <div class="fields">{further_fields(page, &faults)}</div>
        </Fold>
    };
    let picture = summary.map(|summary| picture(language, summary, state.stages_shown(summary)));
    let exports = Vec::from_iter(summary.map(|_| (Phrase::SaveJson, Export::Reply(page.link.clone()))));
    html! {
        <SolverLayout
            page={page.clone()}
            class="lockers-page"
            question={Phrase::LockersHeadline}
            rule={Phrase::LockersQuestion}
            answer={headline.view(language, Phrase::TotalLabel, &[work.status])}
            fields={html! { <><CoinFields page={page.clone()} faults={faults.clone()} />{number_fields(page, &faults)}</> }}
            {stage}
            explore={html! { <>{link_undo(page).buttons(language)}{options}</> }}
            share={html! { <Share page={page.clone()} {picture} {exports} /> }}
            {check}
        />
    }
}

fn total(language: Language, summary: &LockersSummary) -> Headline {
    if summary.total == summary.unreduced {
        return Headline::total(summary.total);
    }
    let aside = say!(language, BeforeModulus, grouped(summary.unreduced));
    Headline::number(summary.total.to_string(), aside)
}

fn picture(language: Language, summary: &LockersSummary, stages: usize) -> Picture {
    let mut caption = format!("{}: {}", language.text(Phrase::TotalLabel), summary.total);
    if stages < summary.stages.len() {
        caption = progress_words(language, summary, stages);
    }
    Picture {
        subject: Subject::Bars {
            elements: bars::lockers(summary, stages, language),
            height: LOCKERS_HEIGHT,
            key: KEY,
        },
        caption,
    }
}
