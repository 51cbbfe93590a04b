//! The play page: a round of the link's puzzle or, until there is one, what keeps it.

mod deal;
mod help;
mod round;
mod sheet;
mod timer;

use yew::prelude::*;

use crate::model::pages::play::request::PlayRequest;
use crate::model::pages::play::{PUZZLES_A_PAGE, PlayAction, PlayState};
use crate::puzzles::partition::generate::Order;
use crate::reading::fault::Fault;
use crate::reading::fields::{Field, Kind};
use crate::reading::link::Page;
use crate::ui::controls::activity::activity;
use crate::ui::controls::buttons::{button, link_button};
use crate::ui::controls::text::{error, prose};
use crate::ui::page_props::PageProps;
use crate::ui::sections::layout::{PageLayout, staged};
use crate::ui::work::use_reported_task;
use crate::words::{Phrase, Wording};
use deal::{new_puzzle, today};
use round::use_round;
use sheet::Worksheet;

#[derive(PartialEq, Properties)]
pub struct PlayProps {
    pub page: PageProps,
    pub state: PlayState,
}

/// One layout serves with and without a round, so that New puzzle stays the same element, and keeps the focus.
#[function_component]
pub fn PlayPage(PlayProps { page, state }: &PlayProps) -> Html {
    let round = use_round(page, state);
    let answer = match &state.request {
        &PlayRequest::Make(order) => html! { <Making page={page.clone()} {order} /> },
        PlayRequest::Unsound(faults) => unsound(page, faults),
        &PlayRequest::Sheet(sheet) => {
            return html! { <Worksheet page={page.clone()} {sheet} deal={state.next_deal()} /> };
        }
        PlayRequest::Resume | PlayRequest::Play(_) => round.progress,
    };
    let rule = state.rule(page.language);
    let panel = html! {
        <>
            {round.controls}
            {new_puzzle(page, state)}
            {round.commands}
            <div class="row">
                {button(page.text(Phrase::Daily), page.send(|()| PlayAction::Daily(today())))}
                {page.button(Phrase::Worksheet, PlayAction::NewSheet(PUZZLES_A_PAGE))}
            </div>
            {round.example}
        </>
    };
    html! {
        <PageLayout
            language={page.language}
            class="play-page"
            question={page.text(Phrase::PlayQuestion)}
            undo={round.undo}
            share={round.share}
        >
            {staged(&rule, answer, round.stage, panel)}
        </PageLayout>
    }
}

#[derive(PartialEq, Properties)]
struct MakingProps {
    page: PageProps,
    order: Order,
}

/// Has the puzzle made, and reports it.
#[function_component]
fn Making(props: &MakingProps) -> Html {
    let report = props.page.send(|(order, made)| PlayAction::Made(order, made));
    let status = use_reported_task(Some(props.order), report);
    html! {
        <div class="progress">
            <div class="live" role="status">{prose(props.page.text(Phrase::Making))}</div>
            {activity(props.page.language, &[status])}
        </div>
    }
}

/// What is wrong with the link, and the way to the page where it can be mended.
fn unsound(page: &PageProps, faults: &[Fault]) -> Html {
    let puzzle = page.link.without(Field::Level).without(Field::Seed);
    let in_solver = puzzle.on(Page::Solver(Kind::Partition));
    html! {
        <div class="progress">
            <div class="live" role="status">
                {for faults.iter().map(|fault| error(&fault.words(page.language)))}
            </div>
            <div class="row">{link_button(page.text(Phrase::OpenInSolver), in_solver.address())}</div>
        </div>
    }
}
