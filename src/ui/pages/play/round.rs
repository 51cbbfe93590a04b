//! One puzzle being played: the board, the tools, and the panel.

use gloo::utils::window;
use yew::prelude::*;

use super::help::{hint_panel, replay_panel, replay_transport};
use super::timer;
use crate::model::colour::regions::game_colours;
use crate::model::forms::partition::link_to;
use crate::model::game::{PlayTool, Standing};
use crate::model::pages::play::PlayState;
use crate::model::pages::play::hint::HintStep;
use crate::model::pages::play::remark::Remark;
use crate::model::pages::play::replay::{Replay, ReplayPosition};
use crate::model::pages::play::request::{PlayRequest, day_of};
use crate::model::pages::play::round::{Round, RoundAction, StorageTrouble};
use crate::model::picture::regions::{RULE_PICTURE_SIDE, rule_picture};
use crate::puzzles::partition::{Puzzle, Region};
use crate::reading::fields::Kind;
use crate::reading::link::Page;
use crate::ui::board::{BoardView, SharedScene, use_scene};
use crate::ui::controls::activity::activity;
use crate::ui::controls::buttons::button;
use crate::ui::controls::chart::drawing;
use crate::ui::controls::choices::switch;
use crate::ui::controls::text::{error, note, paragraph};
use crate::ui::controls::undo::UndoControls;
use crate::ui::page_props::PageProps;
use crate::ui::sections::share::{Picture, Share, Subject};
use crate::ui::work::{Status, use_task};
use crate::words::figures::region_name;
use crate::words::{Language, Phrase, Wording, say};

const TOOLS: [(PlayTool, Phrase); 3] = [
    (PlayTool::Paint, Phrase::Paint),
    (PlayTool::Borders, Phrase::Borders),
    (PlayTool::Erase, Phrase::Erase),
];

/// So many fit a phone's width.
const MOST_BRUSHES_ACROSS: usize = 11;

/// What a round puts in each part of the page. Without a round, they are empty.
#[derive(Default)]
pub struct RoundParts {
    pub undo: Option<UndoControls>,
    pub progress: Html,
    pub stage: Html,
    /// What comes before New puzzle, and so on a phone's first screen.
    pub controls: Html,
    pub commands: Html,
    pub example: Html,
    pub share: Option<Html>,
}

impl RoundParts {
    /// Keeps a round's room while its puzzle is made, so that New puzzle stays under the finger.
    fn awaited() -> Self {
        Self {
            stage: html! { <><div class="toolbar" /><div class="blank-board" /></> },
            controls: html! { <><div class="hint" /><div class="brushes" /></> },
            ..Self::default()
        }
    }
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
    let Some(round) = round else {
        return match state.request {
            PlayRequest::Make(_) => RoundParts::awaited(),
            _ => RoundParts::default(),
        };
    };

    let standing = round.standing(replay);
    let rule = state.rule(page.language);
    let statuses = [hint.status, walkthrough.status];
    let help = match replay {
        Some(_) => replay_panel(page, &remark),
        None => hint_panel(page, round, &hint_step, &remark, hint.status),
    };
    RoundParts {
        undo: Some(game_undo(page, round)),
        progress: progress(page, state, round, &standing, &statuses),
        stage: stage(page, round, scene.clone(), replay),
        controls: controls(page, round, &standing, help),
        commands: commands(page),
        example: example(page.language, &round.puzzle),
        share: Some(share(page, &round.puzzle, scene, rule)),
    }
}

fn controls(page: &PageProps, round: &Round, standing: &Standing, help: Html) -> Html {
    html! {
        <>
            {help}
            {brushes(page, round, standing)}
            {storage_trouble(page.language, round)}
        </>
    }
}

fn commands(page: &PageProps) -> Html {
    html! {
        <div class="row">
            {page.button(Phrase::Restart, RoundAction::Restart)}
            {page.button(Phrase::Watch, RoundAction::StartReplay)}
            {page.button(Phrase::ShowSolution, RoundAction::SeekReplay(ReplayPosition::Solution))}
        </div>
    }
}

/// The rule's picture, and what its parts are.
fn example(language: Language, puzzle: &Puzzle) -> Html {
    let label = language.text(Phrase::RulePicture);
    html! {
        <div class="solved-example">
            {drawing(label, RULE_PICTURE_SIDE, RULE_PICTURE_SIDE, &rule_picture())}
            <div class="list">
                <h2>{language.text(Phrase::RuleExample)}</h2>
                {note(language.text(Phrase::RuleMark))}
                {note(language.text(Phrase::RuleWall))}
                if !puzzle.holes().is_empty() {
                    {note(language.text(Phrase::RuleHole))}
                }
            </div>
        </div>
    }
}

fn game_undo(page: &PageProps, round: &Round) -> UndoControls {
    UndoControls {
        can_undo: round.games.can_undo(),
        can_redo: round.games.can_redo(),
        undo: page.on(RoundAction::Undo),
        redo: page.on(RoundAction::Redo),
    }
}

/// How the game stands.
fn progress(page: &PageProps, state: &PlayState, round: &Round, standing: &Standing, statuses: &[Status]) -> Html {
    let language = page.language;
    let level = state.level.map(|level| level.words(language));
    let label = day_of(&page.link).or(level);
    let is_won = round.shows_win();
    let headline = if is_won {
        say!(language, Finished)
    } else {
        say!(language, CellsLeft, standing.cells_left())
    };
    html! {
        <div class="progress">
            <div data-testid="game" data-state={if is_won { "won" } else { "playing" }} role="status">
                {paragraph("value", &headline)}
                {label.map(|label| paragraph("level", &label))}
            </div>
            if !is_won {
                {timer::view(page, round, state.is_timer_hidden)}
            }
            {activity(language, statuses)}
        </div>
    }
}

/// A replay's transport takes the place of the tools, so that the board stays as it is.
fn stage(page: &PageProps, round: &Round, scene: Option<SharedScene>, replay: Option<Replay>) -> Html {
    html! {
        <>
            <div class="toolbar">
                if let Some(replay) = replay {
                    {replay_transport(page, replay, round.replays)}
                } else {
                    {tools(page, round)}
                }
            </div>
            if let Some(scene) = scene {
                <BoardView
                    {scene}
                    language={page.language}
                    label={Phrase::GridLabel}
                    on_sides={round.tool == PlayTool::Borders}
                    on_stroke={page.send(RoundAction::Stroke)}
                />
            }
        </>
    }
}

fn tools(page: &PageProps, round: &Round) -> Html {
    let usage = match round.tool {
        PlayTool::Paint => Phrase::PaintUse,
        PlayTool::Borders => Phrase::BordersUse,
        PlayTool::Erase => Phrase::EraseUse,
    };
    html! {
        <>
            {switch(page.language, Phrase::Tool, &TOOLS, round.tool, page.send(RoundAction::ChooseTool))}
            {note(page.text(usage))}
            {game_undo(page, round).buttons(page.language)}
        </>
    }
}

fn storage_trouble(language: Language, round: &Round) -> Html {
    let trouble = round.storage_trouble.map(|trouble| match trouble {
        StorageTrouble::Damaged => Phrase::GameDamaged,
        StorageTrouble::NotSaved => Phrase::GameNotSaved,
    });
    html! {
        <div class="live" role="status">
            if let Some(trouble) = trouble {
                {error(language.text(trouble))}
            }
        </div>
    }
}

/// Each region with its size so far. Pressing one paints with it.
fn brushes(page: &PageProps, round: &Round, standing: &Standing) -> Html {
    let full = round.puzzle.region_size();
    let colours = game_colours(&round.puzzle);
    let brush = |region: Region| {
        let name = region_name(region);
        let size = standing.sizes[region.index()];
        let is_in_hand = round.tool == PlayTool::Paint && round.brush == region;
        html! {
            <button
                style={format!("--hue:{}", colours[region.index()].css())}
                aria-pressed={is_in_hand.to_string()}
                title={say!(page.language, RegionSize, name, size, full)}
                onclick={page.send(move |_| RoundAction::ChooseBrush(region))}
            >
                <b>{&name}</b>
                {format!(" {size}/{full}")}
            </button>
        }
    };
    let count = round.puzzle.regions().count();
    let rows = count.div_ceil(MOST_BRUSHES_ACROSS).max(1);
    html! {
        <div
            class={classes!("brushes", (rows > 1).then_some("flat"))}
            style={format!("--across:{}", count.div_ceil(rows))}
            role="group"
            aria-label={page.text(Phrase::RegionSizes)}
        >
            {for round.puzzle.regions().map(brush)}
        </div>
    }
}

fn share(page: &PageProps, puzzle: &Puzzle, scene: Option<SharedScene>, rule: String) -> Html {
    let picture = scene.map(|scene| Picture {
        subject: Subject::Board(scene),
        caption: rule,
    });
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
