//! The page of the daily puzzle: a round of the link's puzzle or, until there is one, what keeps it.

mod actions;
mod deal;
mod heading;
mod record;
mod remark;
mod round;
mod sheet;
mod timer;

use yew::prelude::*;

use crate::model::pages::play::request::PlayRequest;
use crate::model::pages::play::{PlayAction, PlayState};
use crate::puzzles::partition::generate::Order;
use crate::puzzles::partition::play::deduce::Level;
use crate::reading::fault::Fault;
use crate::reading::fields::{Field, Kind};
use crate::reading::link::Page;
use crate::ui::controls::activity::activity;
use crate::ui::controls::buttons::link_button;
use crate::ui::controls::text::{error, prose};
use crate::ui::page_props::PageProps;
use crate::ui::sections::layout::{PageLayout, staged};
use crate::ui::work::use_reported_task;
use crate::words::{Phrase, Wording};
use record::RecordCard;
use round::use_round;
use sheet::Worksheet;

#[derive(PartialEq, Properties)]
pub struct PlayProps {
    pub page: PageProps,
    pub state: PlayState,
}

/// One layout serves with and without a round, so that the buttons stay the same elements, and keep the focus.
#[function_component]
pub fn PlayPage(PlayProps { page, state }: &PlayProps) -> Html {
    let round = use_round(page, state);
    timer::use_calendar(page);
    let report_dates = page.send(|(_, dates)| PlayAction::Dated(dates));
    use_reported_task(state.earlier_games.clone(), report_dates);

    let (stage, remark) = match &state.request {
        &PlayRequest::Sheet(sheet) => {
            return html! { <Worksheet page={page.clone()} {sheet} deal={state.next_deal()} /> };
        }
        &PlayRequest::Make(order) => (
            html! { <div class="blank-board" /> },
            html! { <Making page={page.clone()} {order} /> },
        ),
        PlayRequest::Unsound(faults) => (unsound(page, faults), Html::default()),
        PlayRequest::Resume | PlayRequest::Play(_) => (round.board, round.remark),
    };
    let lead = html! {
        <>
            {heading::title(page, state, round.progress)}
            <div class="levels">{round.transport.unwrap_or_else(|| heading::levels(page, state))}</div>
        </>
    };
    let panel = html! {
        <>
            <div class="remark-box">{remark}</div>
            {actions::row(page, state, round.main_action)}
            if state.first_step.is_none() {
                <RecordCard
                    page={page.clone()}
                    record={state.record.clone()}
                    today={state.today}
                    shown={state.daily.map(|daily| daily.day)}
                    level={state.daily.map_or(Level::Medium, |daily| daily.level)}
                />
            }
        </>
    };
    html! {
        <PageLayout
            language={page.language}
            class="play-page"
            question={page.text(Phrase::PlayQuestion)}
            undo={state.round().map(|round| actions::game_undo(page, round))}
            share={round.share}
        >
            {staged(&state.rule(page.language), lead, stage, panel)}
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
        <>
            <div class="live" role="status">{prose(props.page.text(Phrase::Making))}</div>
            {activity(props.page.language, &[status])}
        </>
    }
}

/// What is wrong with the link, and the way to the page where it can be mended.
fn unsound(page: &PageProps, faults: &[Fault]) -> Html {
    let puzzle = page.link.without(Field::Level).without(Field::Seed);
    let in_solver = puzzle.on(Page::Solver(Kind::Partition));
    html! {
        <>
            <div class="live" role="status">
                {for faults.iter().map(|fault| error(&fault.words(page.language)))}
            </div>
            <div class="row">{link_button(page.text(Phrase::OpenInSolver), in_solver.address())}</div>
        </>
    }
}
