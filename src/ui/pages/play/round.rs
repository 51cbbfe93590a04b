//! One puzzle being played: the board, the tools, and the panel.

use std::rc::Rc;

use gloo::utils::window;
use yew::prelude::*;

use super::help::{hint_panel, replay_panel, replay_transport};
use crate::model::forms::partition::link_to;
use crate::model::game::{PlayTool, Standing};
use crate::model::pages::play::replay::{Replay, ReplayPosition};
use crate::model::pages::play::round::{Round, RoundAction, StorageTrouble};
use crate::model::picture::regions::{RULE_PICTURE_SIDE, hue, rule_picture};
use crate::puzzles::partition::deduce::Level;
use crate::puzzles::partition::{Puzzle, Region};
use crate::reading::fields::Kind;
use crate::reading::link::Page;
use crate::ui::board::{BoardView, SharedScene, use_scene};
use crate::ui::controls::activity::activity;
use crate::ui::controls::buttons::{button, link_button};
use crate::ui::controls::chart::drawing;
use crate::ui::controls::choices::switch;
use crate::ui::controls::fold::Fold;
use crate::ui::controls::text::{error, note, paragraph};
use crate::ui::controls::undo::UndoControls;
use crate::ui::page_props::PageProps;
use crate::ui::sections::layout::PageLayout;
use crate::ui::sections::share::{Picture, Share, Subject};
use crate::ui::work::{Status, use_task};
use crate::words::figures::region_name;
use crate::words::{Language, Phrase, Wording, say};

const TOOLS: [(PlayTool, Phrase); 3] = [
    (PlayTool::Paint, Phrase::Paint),
    (PlayTool::Borders, Phrase::Borders),
    (PlayTool::Erase, Phrase::Erase),
];
const MOST_SLIPS: usize = 3;

#[derive(PartialEq, Properties)]
pub struct RoundProps {
    pub page: PageProps,
    pub round: Rc<Round>,
    pub level: Option<Level>,
    /// The controls for the next puzzle.
    pub new_puzzle: Html,
}

#[function_component]
pub fn RoundView(props: &RoundProps) -> Html {
    let RoundProps { page, round, .. } = props;
    let language = page.language;
    let hint = use_task(round.hint_task());
    let walkthrough = use_task(round.walkthrough_task());

    let hint_step = round.hint_step(hint.get());
    let replay = round.replay(walkthrough.get());
    let standing = round.game().standing(&round.puzzle);
    let scene = use_scene(Some(round.scene(&hint_step, replay)));

    let rule = say!(language, PlayRule, round.puzzle.region_size());
    let class = if replay.is_some() {
        "play-page with-board replaying"
    } else {
        "play-page with-board"
    };
    html! {
        <PageLayout
            {class}
            question={rule.clone()}
            undo={game_undo(page, round)}
            answer={progress(language, props.level, &standing, &[hint.status, walkthrough.status])}
            stage={stage(page, round, scene.clone(), replay)}
        >
            <div class="finding">
                if let Some(replay) = replay {
                    {replay_panel(page, replay)}
                } else if !standing.is_won() {
                    {hint_panel(page, round, &hint_step)}
                }
                {troubles(language, round, &standing)}
            </div>
            {brushes(page, round, &standing)}
            <div class="row">
                {page.button(Phrase::Restart, RoundAction::Restart)}
                {page.button(Phrase::Watch, RoundAction::StartReplay)}
                {page.button(Phrase::ShowSolution, RoundAction::SeekReplay(ReplayPosition::Solution))}
            </div>
            {props.new_puzzle.clone()}
            <div class="folds">{share(page, &round.puzzle, scene, rule)}</div>
        </PageLayout>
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

/// The rule's picture, and how the game stands.
fn progress(language: Language, level: Option<Level>, standing: &Standing, statuses: &[Status]) -> Html {
    let label = level.map_or(Kind::Partition.words(language), |level| level.words(language));
    let is_won = standing.is_won();
    let headline = if is_won {
        say!(language, Finished)
    } else {
        say!(language, CellsLeft, standing.cells_left())
    };
    let rule = drawing(
        language.text(Phrase::RulePicture),
        RULE_PICTURE_SIDE,
        RULE_PICTURE_SIDE,
        &rule_picture(),
    );
    html! {
        <>
            <div class="rule">{rule}</div>
            <div class="answer">
                <div data-testid="game" data-state={if is_won { "won" } else { "playing" }} role="status">
                    {paragraph("label", &label)}
                    {paragraph("value", &headline)}
                </div>
                {paragraph("aside", if is_won { "" } else { language.text(Phrase::PlayStart) })}
                {activity(language, statuses)}
            </div>
        </>
    }
}

fn stage(page: &PageProps, round: &Round, scene: Option<SharedScene>, replay: Option<Replay>) -> Html {
    let language = page.language;
    html! {
        <>
            <div class="toolbar">
                {switch(language, Phrase::Tool, &TOOLS, round.tool, page.send(RoundAction::ChooseTool))}
                {game_undo(page, round).buttons(language)}
            </div>
            if let Some(scene) = scene {
                <BoardView
                    {scene}
                    {language}
                    label={Phrase::GridLabel}
                    on_sides={round.tool == PlayTool::Borders}
                    on_stroke={page.send(RoundAction::Stroke)}
                />
            }
            if let Some(replay) = replay {
                {replay_transport(page, replay, round.replays)}
            }
        </>
    }
}

/// The rules that are broken, and what is wrong with the storage.
fn troubles(language: Language, round: &Round, standing: &Standing) -> Html {
    let slips = standing.slips.iter().take(MOST_SLIPS);
    let storage = round.storage_trouble.map(|trouble| match trouble {
        StorageTrouble::Damaged => Phrase::GameDamaged,
        StorageTrouble::NotSaved => Phrase::GameNotSaved,
    });
    html! {
        <div class="live" role="status">
            if !round.is_replaying() {
                {for slips.map(|slip| error(&slip.words(&round.puzzle, language)))}
            }
            if let Some(storage) = storage {
                {note(language.text(storage))}
            }
        </div>
    }
}

/// Each region with its size so far. Pressing one paints with it.
fn brushes(page: &PageProps, round: &Round, standing: &Standing) -> Html {
    let full = round.puzzle.region_size();
    let brush = |region: Region| {
        let name = region_name(region);
        let size = standing.sizes[region.index()];
        let is_in_hand = round.tool == PlayTool::Paint && round.brush == region;
        html! {
            <button
                style={format!("--hue:{}", hue(region).css())}
                aria-pressed={is_in_hand.to_string()}
                title={say!(page.language, RegionSize, name, size, full)}
                onclick={page.send(move |_| RoundAction::ChooseBrush(region))}
            >
                <b>{&name}</b>
                {format!(" {size}/{full}")}
            </button>
        }
    };
    html! {
        <div class="brushes" role="group" aria-label={page.text(Phrase::RegionSizes)}>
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
    html! {
        <Fold title={page.text(Phrase::SaveTitle)}>
            <Share page={page.clone()} {picture} />
            <div class="row">
                {button(page.text(Phrase::Print), Callback::from(|()| _ = window().print()))}
                {link_button(page.text(Phrase::OpenInSolver), in_solver.address())}
            </div>
        </Fold>
    }
}
