//! What is known beyond the headline: why there is no solution, or how many there are.

use std::rc::Rc;

use yew::prelude::*;

use crate::model::pages::partition::PartitionAction;
use crate::model::tasks::CountTask;
use crate::puzzles::partition::count::Census;
use crate::ui::controls::buttons::{Icon, icon_button};
use crate::ui::controls::text::{note, paragraph};
use crate::ui::page_props::PageProps;
use crate::ui::work::Status;
use crate::words::figures::grouped;
use crate::words::{Language, Phrase, say};

#[derive(PartialEq, Properties)]
pub struct FindingsProps {
    pub page: PageProps,
    /// Why there is no solution.
    pub reason: Option<String>,
    /// Whether time ran out before a solution or a reason was found.
    pub is_undecided: bool,
    pub counting: Status,
    pub census: Option<Rc<Census>>,
    /// The place of the solution that is shown.
    pub solution: usize,
    pub shows_claim: bool,
    pub lies_partly_outside: bool,
}

#[function_component]
pub fn Findings(props: &FindingsProps) -> Html {
    let page = &props.page;
    html! {
        <div class="finding live" role="status">
            if let Some(reason) = &props.reason {
                <p class="prose" data-testid="reason">{reason}</p>
            }
            if props.is_undecided {
                {page.button(Phrase::KeepTrying, PartitionAction::KeepSolving)}
            }
            if let Status::Busy(_) = props.counting {
                {paragraph("note late", page.text(Phrase::Counting))}
            }
            if let Some(census) = &props.census {
                {count(page, census, props.solution)}
            }
            if props.shows_claim {
                {note(page.text(Phrase::ShowingClaim))}
            }
            if props.lies_partly_outside {
                {page.button(Phrase::DropOutside, PartitionAction::DropOutside)}
            }
        </div>
    }
}

fn count(page: &PageProps, census: &Census, solution: usize) -> Html {
    html! {
        <>
            <div class="toolbar">
                <p class="count" data-testid="count">{count_words(page.language, census)}</p>
                if census.solutions.len() > 1 {
                    {solution_stepper(page, solution, census.solutions.len())}
                }
            </div>
            if CountTask::ran_out(census) {
                {page.button(Phrase::KeepTrying, PartitionAction::KeepCounting)}
            }
            if solution > 0 {
                {note(page.text(Phrase::DiffersInDots))}
            }
        </>
    }
}

fn count_words(language: Language, census: &Census) -> String {
    match census.count {
        count if !census.complete => say!(language, AtLeast, grouped(count)),
        1 => say!(language, Unique),
        count => say!(language, Solutions, grouped(count)),
    }
}

fn solution_stepper(page: &PageProps, solution: usize, found: usize) -> Html {
    let back = page.on(PartitionAction::ShowSolution(solution.saturating_sub(1)));
    let forward = page.on(PartitionAction::ShowSolution(solution + 1));
    html! {
        <div class="row">
            {icon_button(page.text(Phrase::Previous), Icon::PREVIOUS, solution > 0, back)}
            {paragraph("caption", &say!(page.language, SolutionNumber, solution + 1))}
            {icon_button(page.text(Phrase::Next), Icon::NEXT, solution + 1 < found, forward)}
        </div>
    }
}
