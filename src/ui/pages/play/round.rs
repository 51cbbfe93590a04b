//! One puzzle being played: its board, the help that is shown, and how the game stands.

use gloo::utils::window;
use yew::prelude::*;

use super::actions::MainAction;
use super::{remark, timer};
use crate::model::forms::partition::link_to;
use crate::model::game::PlayTool;
use crate::model::pages::play::hint::HintStep;
use crate::model::pages::play::remark::Remark;
use crate::model::pages::play::replay::{Replay, ReplayPosition};
use crate::model::pages::play::round::{Round, RoundAction};
use crate::model::pages::play::{PlayAction, PlayState};
use crate::puzzles::partition::Puzzle;
use crate::reading::fields::Kind;
use crate::reading::link::Page;
use crate::ui::board::{BoardView, SharedScene, use_scene};
use crate::ui::controls::activity::activity;
use crate::ui::controls::buttons::button;
use crate::ui::controls::transport::Transport;
use crate::ui::page_props::PageProps;
use crate::ui::sections::share::{Picture, Share, Subject};
use crate::ui::work::use_task;
use crate::words::{Phrase, say};

/// Time to read a deduction.
const PACE_MS: u32 = 2200;

/// What a round puts in each part of the page.
pub struct RoundParts {
    pub progress: Html,
    /// A replay's controls. They take the place of the levels, so that the board stays as it is.
    pub transport: Option<Html>,
    pub board: Html,
    pub remark: Html,
    pub main_action: MainAction,
    pub share: Option<Html>,
}

#[hook]
pub fn use_round(page: &PageProps, state: &PlayState) -> RoundParts {
    let round = state.round();
    let hint = use_task(round.and_then(|round| round.hint_task()));
    let walkthrough = use_task(round.and_then(|round| round.walkthrough_task()));
    let hint_step = round.map_or(HintStep::Unasked, |round| round.hint_step(hint.get()));
    let replay = round.and_then(|round| round.replay(walkthrough.get()));
    let remark = round.map_or_else(Remark::default, |round| round.remark(&hint_step, replay, page.language));
    let scene = use_scene(round.map(|round| round.scene(&remark, replay)));
    timer::use_ticks(page, round.is_some_and(|round| round.is_timed()));

    let (label, press) = match round {
        Some(_) if replay.is_some() => (Phrase::BackToGame, page.on(RoundAction::BackToGame)),
        Some(round) if round.is_won() => (Phrase::Next, page.on(PlayAction::Next)),
        _ => (
            hint_step.button(),
            hint.status.resuming(page.on(RoundAction::PressHint(hint_step))),
        ),
    };
    let remark = round.map(|round| {
        html! {
            <>
                {remark::view(state, round, &remark, page.language)}
                {activity(page.language, &[hint.status, walkthrough.status])}
            </>
        }
    });
    let shown = round.zip(scene);
    RoundParts {
        progress: round
            .map(|round| progress(page, state, round, replay))
            .unwrap_or_default(),
        transport: round
            .zip(replay)
            .map(|(round, replay)| transport(page, replay, round.replays)),
        board: shown
            .clone()
            .map(|(round, scene)| board(page, round, scene))
            .unwrap_or_default(),
        remark: remark.unwrap_or_default(),
        main_action: MainAction {
            label,
            press: round.map(|_| press),
        },
        share: shown.map(|(round, scene)| share(page, &round.puzzle, scene, state.rule(page.language))),
    }
}

fn progress(page: &PageProps, state: &PlayState, round: &Round, replay: Option<Replay>) -> Html {
    let (standing, words) = match round.shows_win() {
        true => ("won", say!(page.language, Solved)),
        false => (
            "playing",
            say!(page.language, CellsLeft, round.standing(replay).cells_left()),
        ),
    };
    html! {
        <>
            {timer::view(page, round, state.is_timer_hidden)}
            <p data-testid="game" data-state={standing} role="status">{words}</p>
        </>
    }
}

fn board(page: &PageProps, round: &Round, scene: SharedScene) -> Html {
    html! {
        <BoardView
            {scene}
            language={page.language}
            label={Phrase::GridLabel}
            on_sides={round.tool == PlayTool::Borders}
            on_stroke={page.send(RoundAction::Stroke)}
        />
    }
}

/// Each replay has its own `number`, and so starts playing afresh.
fn transport(page: &PageProps, replay: Replay, number: u32) -> Html {
    let position = replay.steps_shown().len();
    let last = replay.steps().len();
    html! {
        if last > 0 {
            <Transport
                key={number}
                language={page.language}
                label={Phrase::Watch}
                {position}
                {last}
                caption={say!(page.language, OutOf, position, last)}
                pace_ms={PACE_MS}
                starts_playing={position == 0}
                seek={page.send(|steps| RoundAction::SeekReplay(ReplayPosition::After(steps)))}
            />
        }
    }
}

fn share(page: &PageProps, puzzle: &Puzzle, scene: SharedScene, rule: String) -> Html {
    let picture = Picture {
        subject: Subject::Board(scene),
        caption: rule,
    };
    let in_solver = link_to(Page::Solver(Kind::Partition), puzzle);
    let note_opening = page.send(|_: MouseEvent| RoundAction::OpenInSolver);
    html! {
        <>
            <Share page={page.clone()} {picture} />
            <div class="row">
                {button(page.text(Phrase::Print), Callback::from(|()| _ = window().print()))}
                <a class="button" href={in_solver.address()} onclick={&note_opening} onauxclick={&note_opening}>
                    {page.text(Phrase::OpenInSolver)}
                </a>
            </div>
        </>
    }
}
