//! One puzzle being played: the board, the tools, and the panel.

use std::rc::Rc;

use yew::prelude::*;

use super::hints::{HintPanel, Replay, Stage};
use super::saved_game::{SavedGame, use_saved_game};
use crate::model::game::{Game, Standing, Tool};
use crate::model::link::Page;
use crate::model::partition::link_to;
use crate::model::picture::regions::{Regions, hue, rule_picture};
use crate::model::stroke::Stroke;
use crate::model::tasks::{Advise, Walk};
use crate::model::undo::{Burst, Edit};
use crate::puzzles::partition::{Layout, Puzzle};
use crate::reading::Kind;
use crate::ui::board::{Board, use_strokes};
use crate::ui::controls::{block, button, drawing, live, note, page, paragraph, row, switch, undo_buttons, undo_keys};
use crate::ui::desk::Desk;
use crate::ui::folds::fold;
use crate::ui::share::{Subject, share};
use crate::ui::squares::Shown;
use crate::ui::state::{use_choice, use_choice_for};
use crate::ui::work::{Status, activity, use_task};
use crate::words::figures::region_name;
use crate::words::{Language, Phrase, say};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub desk: Desk,
    pub puzzle: Rc<Puzzle>,
    pub label: Phrase,
    pub new_puzzle: Html,
}

const TOOL_NAMES: [(Tool, Phrase); 3] = [
    (Tool::Paint, Phrase::Paint),
    (Tool::Borders, Phrase::Borders),
    (Tool::Erase, Phrase::Erase),
];

#[function_component]
pub fn Table(
    Props {
        desk,
        puzzle,
        label,
        new_puzzle,
    }: &Props,
) -> Html {
    let (language, SavedGame { games, edit, trouble }) = (desk.language, use_saved_game(puzzle));
    let games = games.borrow();
    let (game, standing) = (&games.now, games.now.standing(puzzle));
    let (tool, choose_tool) = use_choice(Tool::Paint);
    let (brush, choose_brush) = use_choice(0);
    // A change to the game ends a hint or a replay.
    let (hint_stage, ask) = use_choice_for(game.clone(), Stage::Unasked);
    let (watching, watch) = use_choice_for(game.clone(), None::<usize>);
    // Each press of "Watch it solve" starts a fresh replay.
    let (replays, count_replay) = use_choice(0);

    let wants_hint = hint_stage != Stage::Unasked && watching.is_none();
    let advice = use_task(wants_hint.then(|| Advise(puzzle.clone(), standing.owners.clone(), game.borders.clone())));
    let walk = use_task(watching.map(|_| Walk(puzzle.clone())));
    let hint = HintPanel {
        puzzle,
        game,
        stage: hint_stage,
        advice: advice.get(),
    };
    let replay = watching.map(|position| Replay {
        puzzle,
        position,
        walk: walk.get(),
    });

    let layout = Rc::new(Layout::clone(puzzle));
    let regions = match &replay {
        Some(replay) => replay.regions(layout),
        None => Regions::playing(layout, game, &standing)
            .noting(hint.cells_to_note())
            .blaming(&hint.cells_to_blame()),
    };
    let scene = Shown::clone(&use_memo(regions, |regions| Shown(Rc::new(regions.clone()))));
    let hear = {
        let (puzzle, edit, choose_brush) = (puzzle.clone(), edit.clone(), choose_brush.clone());
        move |game: &Game, stroke: &Stroke| {
            if watching.is_none() {
                choose_brush.emit(
                    game.owner(&puzzle, stroke.cells[0])
                        .filter(|_| tool == Tool::Paint)
                        .unwrap_or(brush),
                );
                edit.emit(Edit::Change(
                    game.after(&puzzle, tool, brush, stroke),
                    Burst::Stroke(stroke.number),
                ));
            }
        }
    };
    let (on_stroke, on_sides) = (use_strokes(game, Box::new(hear)), tool == Tool::Borders);
    let tools = switch(language, Phrase::Tool, &TOOL_NAMES, tool, choose_tool.clone());
    let stage = vec![
        block(
            "toolbar",
            [tools, undo_buttons(language, games.can_undo(), games.can_redo(), &edit)],
        ),
        html! { <Board scene={scene.clone()} {language} label={Phrase::GridLabel} {on_sides} {on_stroke} /> },
        replay
            .as_ref()
            .map(|replay| replay.transport(language, replays, &watch))
            .unwrap_or_default(),
    ];

    let help = match &replay {
        Some(replay) => replay.view(language, &watch),
        None if standing.is_won() => Html::default(),
        None => hint.view(language, &ask, &edit),
    };
    let slips = standing.slips.iter().filter(|_| replay.is_none()).take(3);
    let slips = slips.map(|slip| paragraph("error", &slip.words(puzzle, language)));
    let paint_with = choose_tool.reform(move |region: usize| {
        choose_brush.emit(region);
        Tool::Paint
    });
    let (start, leave_replay) = (Game::start(puzzle), watch.clone());
    let restart = edit.reform(move |()| {
        leave_replay.emit(None);
        Edit::Change(start.clone(), Burst::Alone)
    });
    let watch_afresh = watch.reform(move |()| {
        count_replay.emit(replays + 1);
        Some(0)
    });
    let rule = say!(language, PlayRule, puzzle.region_size());
    let panel = vec![
        block(
            "finding",
            [help, live(slips.chain(trouble.map(|trouble| note(desk.text(trouble)))))],
        ),
        brushes(
            language,
            puzzle,
            &standing,
            Some(brush).filter(|_| tool == Tool::Paint),
            &paint_with,
        ),
        row([
            button(desk.text(Phrase::Restart), restart),
            button(desk.text(Phrase::Watch), watch_afresh),
            button(desk.text(Phrase::ShowSolution), watch.reform(|()| Some(usize::MAX))),
        ]),
        new_puzzle.clone(),
        block("folds", [sharing(desk, puzzle, scene, &rule)]),
    ];
    page(
        &rule,
        lead(language, *label, &standing, &[advice.status, walk.status]),
        stage,
        panel,
        Some(undo_keys(&edit)),
    )
}

/// The rule's picture, and how the game stands.
fn lead(language: Language, label: Phrase, standing: &Standing, statuses: &[Status]) -> Html {
    let (state, headline, aside) = if standing.is_won() {
        ("won", say!(language, Finished), String::new())
    } else {
        (
            "playing",
            say!(language, CellsLeft, standing.cells_left()),
            say!(language, PlayStart),
        )
    };
    html! {
        <>
            {block("rule", [drawing(language.text(Phrase::RulePicture), 320.0, 320.0, &rule_picture())])}
            <div class="answer">
                <div data-testid="game" data-state={state} role="status">
                    {paragraph("label", language.text(label))}
                    {paragraph("value", &headline)}
                </div>
                {paragraph("aside", &aside)}
                {activity(language, statuses)}
            </div>
        </>
    }
}

fn sharing(desk: &Desk, puzzle: &Puzzle, scene: Shown, rule: &str) -> Html {
    let print = button(
        desk.text(Phrase::Print),
        Callback::from(|()| _ = gloo::utils::window().print()),
    );
    let href = link_to(Page::Solver(Kind::Partition), puzzle).address();
    let solver = html! { <a class="button" {href}>{desk.text(Phrase::OpenInSolver)}</a> };
    let files = share(desk, Some(Subject::Board(scene)), rule.into(), Vec::new());
    fold(desk, Phrase::SaveTitle, false, vec![files, row([print, solver])])
}

/// Each region with its size so far. Pressing one paints with it.
fn brushes(
    language: Language,
    puzzle: &Puzzle,
    standing: &Standing,
    chosen: Option<usize>,
    choose: &Callback<usize>,
) -> Html {
    let brush = |(region, &size): (usize, &usize)| {
        let (name, full) = (region_name(region), puzzle.region_size());
        html! {
            <button style={format!("--hue:{}", hue(region).css())} aria-pressed={(chosen == Some(region)).to_string()}
                title={say!(language, RegionSize, name, size, full)} onclick={choose.reform(move |_| region)}>
                <b>{&name}</b>{format!(" {size}/{full}")}
            </button>
        }
    };
    html! { <div class="brushes" role="group" aria-label={language.text(Phrase::RegionSizes)}>{for standing.sizes.iter().enumerate().map(brush)}</div> }
}
