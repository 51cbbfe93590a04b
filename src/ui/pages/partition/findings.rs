//! What is known beyond the answer: why there is no solution, or the other solutions.

use std::rc::Rc;

use yew::prelude::*;

use crate::model::pages::partition::PartitionAction;
use crate::model::tasks::CountTask;
use crate::puzzles::partition::count::Census;
use crate::ui::controls::buttons::{Icon, icon_button};
use crate::ui::controls::text::{note, paragraph};
use crate::ui::page_props::PageProps;
use crate::words::{Phrase, say};

#[derive(PartialEq, Properties)]
pub struct FindingsProps {
    pub page: PageProps,
    /// Why there is no solution.
    pub reason: Option<String>,
    /// Whether time ran out before a solution or a reason was found.
    pub is_undecided: bool,
    pub census: Option<Rc<Census>>,
    /// The place of the solution that is shown.
    pub solution: usize,
}

#[function_component]
pub fn Findings(props: &FindingsProps) -> Html {
    let page = &props.page;
    html! {
        <div class="finding live" role="status">
            if let Some(reason) = &props.reason {
                <p data-testid="reason">{reason}</p>
            }
            if props.is_undecided {
                {page.button(Phrase::KeepTrying, PartitionAction::KeepSolving)}
            }
            if let Some(census) = &props.census {
                if census.solutions.len() > 1 {
                    {solution_stepper(page, props.solution, census.solutions.len())}
                }
                if CountTask::ran_out(census) {
                    {page.button(Phrase::KeepTrying, PartitionAction::KeepCounting)}
                }
            }
            if props.solution > 0 {
                {note(page.text(Phrase::DiffersInDots))}
            }
        </div>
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
