//! One puzzle being played: the board, the tools, and the panel.

use std::rc::Rc;

use yew::prelude::*;

use super::hints::{HintPanel, Replay};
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
use crate::ui::work::{activity, use_task};
use crate::words::figures::region_name;
use crate::words::{Language, Phrase, say};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub desk: Desk,
    pub puzzle: Rc<Puzzle>,
    pub label: Phrase,
    pub new_puzzle: Html,
}

#[function_component]
pub fn Table(Props { desk, puzzle, label, new_puzzle }: &Props) -> Html {
    let language = desk.language;
    let SavedGame { games, edit, trouble } = use_saved_game(puzzle);
    let games = games.borrow();
    let (tool, brush) = (use_state_eq(|| Tool::Paint), use_state_eq(|| 0));
    // The game that a hint was asked for, and whether its reason has been asked for too.
    let asked = use_state(|| None::<(Game, bool)>);
    let watching = use_state_eq(|| None::<usize>);

    // Each press of "Watch it solve" starts a fresh replay, and a change to the game ends it.
    let replays = use_state_eq(|| 0);
    let end_replay = watching.setter();
    let edit = edit.reform(move |edit| {
        end_replay.set(None);
        edit
    });
    let (game, standing) = (&games.now, games.now.standing(puzzle));
    let is_explained =
        asked.as_ref().filter(|(asked, _)| asked == game && watching.is_none()).map(|(_, explained)| *explained);
    let advice = use_task(is_explained.map(|_| Advise(puzzle.clone(), standing.owners.clone(), game.borders.clone())));
    let walk = use_task(watching.map(|_| Walk(puzzle.clone())));
    let hint = HintPanel { puzzle, game, is_explained, advice: advice.get() };
    let replay = watching.map(|position| Replay { puzzle, position, walk: walk.get() });

    let layout = Rc::new(Layout::clone(puzzle));
    let regions = match &replay {
        Some(replay) => replay.regions(layout),
        None => Regions::playing(layout, game, &standing).noting(hint.cells_to_note()).blaming(&hint.cells_to_blame()),
    };
    let scene = use_memo(regions, |regions| Shown(Rc::new(regions.clone())));
    let hear = {
        let (puzzle, edit, tool, brush, is_watching) =
            (puzzle.clone(), edit.clone(), *tool, brush.clone(), watching.is_some());
        move |game: &Game, stroke: &Stroke| {
            if !is_watching {
                brush.set(game.owner(&puzzle, stroke.cells[0]).filter(|_| tool == Tool::Paint).unwrap_or(*brush));
                edit.emit(Edit::Change(game.after(&puzzle, tool, *brush, stroke), Burst::Stroke(stroke.number)));
            }
        }
    };
    let on_stroke = use_strokes(game, Box::new(hear));

    let tools = [(Tool::Paint, Phrase::Paint), (Tool::Borders, Phrase::Borders), (Tool::Erase, Phrase::Erase)];
    let (set_tool, set_brush, set_asked, set_watching) =
        (tool.setter(), brush.setter(), asked.setter(), watching.setter());
    let choose_tool = Callback::from(move |tool| set_tool.set(tool));
    let choose_brush = choose_tool.reform(move |region: usize| {
        set_brush.set(region);
        Tool::Paint
    });
    let watch = Callback::from(move |position| set_watching.set(position));
    let ask = Callback::from(move |asked| set_asked.set(asked));
    let toolbar = [
        switch(language, Phrase::Tool, &tools, *tool, choose_tool),
        undo_buttons(language, games.can_undo(), games.can_redo(), &edit),
    ];
    let stage = vec![
        block("toolbar", toolbar),
        html! { <Board scene={(*scene).clone()} {language} label={Phrase::GridLabel} on_sides={*tool == Tool::Borders} {on_stroke} /> },
        replay.as_ref().map(|replay| replay.transport(language, *replays, &watch)).unwrap_or_default(),
    ];

    let start = Game::start(puzzle);
    let (state, headline, aside) = match standing.is_won() {
        true => ("won", say!(language, Finished), String::new()),
        false => ("playing", say!(language, CellsLeft, standing.cells_left()), say!(language, PlayStart)),
    };
    let status = html! {
        <div class="answer">
            <div data-testid="game" data-state={state} role="status">
                {paragraph("label", desk.text(*label))}{paragraph("value", &headline)}
            </div>
            {paragraph("aside", &aside)}
            {activity(language, &[advice.status, walk.status])}
        </div>
    };
    let help = match &replay {
        Some(replay) => replay.view(language, &watch),
        None if standing.is_won() => Html::default(),
        None => hint.view(language, &ask, &edit),
    };
    let slips = standing
        .slips
        .iter()
        .filter(|_| replay.is_none())
        .take(3)
        .map(|slip| paragraph("error", &slip.words(puzzle, language)));
    let solver = link_to(Page::Solver(Kind::Partition), puzzle).address();
    let actions = [
        button(desk.text(Phrase::Restart), edit.reform(move |()| Edit::Change(start.clone(), Burst::Alone))),
        button(
            desk.text(Phrase::Watch),
            watch.reform(move |()| {
                replays.set(*replays + 1);
                Some(0)
            }),
        ),
        button(desk.text(Phrase::ShowSolution), watch.reform(|()| Some(usize::MAX))),
    ];
    let extras = [
        button(desk.text(Phrase::Print), Callback::from(|()| _ = gloo::utils::window().print())),
        html! { <a class="button" href={solver}>{desk.text(Phrase::OpenInSolver)}</a> },
    ];
    let rule = say!(language, PlayRule, puzzle.region_size());
    let panel = vec![
        block("finding", [help, live(slips.chain(trouble.map(|trouble| note(desk.text(trouble)))))]),
        brushes(language, puzzle, &standing, Some(*brush).filter(|_| *tool == Tool::Paint), &choose_brush),
        row(actions),
        new_puzzle.clone(),
        block(
            "folds",
            [fold(
                desk,
                Phrase::SaveTitle,
                false,
                vec![share(desk, Some(Subject::Board((*scene).clone())), rule.clone(), Vec::new()), row(extras)],
            )],
        ),
    ];
    let lead = html! { <>{block("rule", [drawing(desk.text(Phrase::RulePicture), 320.0, 320.0, &rule_picture())])}{status}</> };
    page(&rule, lead, stage, panel, Some(undo_keys(&edit)))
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
