//! Hints and the replay.

use super::stroke;
use super::tab::{Tab, run};
use crate::model::game::PlayTool;
use crate::model::pages::play::hint::{HintStage, HintStep};
use crate::model::pages::play::remark::Remark;
use crate::model::pages::play::replay::{Replay, ReplayPosition};
use crate::model::pages::play::round::{Help, RoundAction};
use crate::model::picture::regions::Signs;
use crate::model::tasks::Walkthrough;
use crate::puzzles::grid::{Cell, Size};
use crate::puzzles::partition::play::hint::{Hint, Mistake, Unsettled};
use crate::puzzles::partition::{Region, Wall};
use crate::words::Language::English;

/// Its one solution is its three rows.
const ROWS: &str = "#/play?marks=0,0;1,0;2,0";
const UNPLAYED: &str = "0..1..2..";
const SOLVED: &str = "000111222";
const UNSOLVABLE: &str = "#/play?marks=0,0;0,1;1,0";

fn hint_shown(tab: &Tab) -> HintStep {
    let round = tab.round();
    match round.help {
        Help::Hint(stage) => HintStep::new(stage, &run(&round.hint_task().unwrap())),
        _ => HintStep::Unasked,
    }
}

/// Returns what the hint shows then.
fn press_hint(tab: &mut Tab) -> HintStep {
    tab.play(RoundAction::PressHint(hint_shown(tab)));
    hint_shown(tab)
}

fn remark(tab: &Tab, step: &HintStep) -> Remark {
    tab.round().remark(step, None, English)
}

fn start_replay(tab: &mut Tab) -> Walkthrough {
    tab.play(RoundAction::StartReplay);
    run(&tab.round().walkthrough_task().unwrap())
}

fn replay_shown<'a>(tab: &Tab, walkthrough: &'a Walkthrough) -> Replay<'a> {
    let Help::Replay(position) = tab.round().help else {
        panic!("no replay is shown");
    };
    Replay {
        position,
        walkthrough: Some(walkthrough),
    }
}

#[test]
fn a_hint_says_where_then_why_and_only_then_moves() {
    let mut tab = Tab::at(ROWS);
    assert!(tab.round().hint_task().is_none());

    let HintStep::Where(deduction) = press_hint(&mut tab) else {
        panic!("a hint starts with where to look");
    };
    assert_eq!(press_hint(&mut tab), HintStep::Why(deduction.clone()));
    assert_eq!(tab.regions(), UNPLAYED);

    assert_eq!(press_hint(&mut tab), HintStep::Unasked);
    let round = tab.round();
    assert_eq!(
        round.game().owner(&round.puzzle, deduction.cell),
        Some(deduction.region)
    );
    assert_eq!(round.game().standing(&round.puzzle).cells_left(), 5);

    tab.play(RoundAction::Undo);
    assert_eq!(tab.regions(), UNPLAYED);
}

#[test]
fn hints_alone_win_a_game() {
    let mut tab = Tab::at(ROWS);
    // Three presses for each of six cells.
    for _ in 0..18 {
        press_hint(&mut tab);
    }
    assert_eq!(tab.regions(), SOLVED);
    assert!(tab.round().game().standing(&tab.round().puzzle).is_won());
}

#[test]
fn a_move_ends_the_hint_and_a_late_press_does_nothing() {
    let mut tab = Tab::at(ROWS);
    press_hint(&mut tab);
    let why = press_hint(&mut tab);

    tab.paint(Cell::new(1, 0), Cell::new(1, 2));
    tab.play(RoundAction::PressHint(why));
    assert_eq!(tab.round().help, Help::None);
    assert_eq!(tab.regions(), "0..1112..");
}

#[test]
fn a_hint_points_out_a_mistake_and_takes_only_that_back() {
    let mut tab = Tab::at(ROWS);
    tab.paint(Cell::new(0, 0), Cell::new(0, 1));
    tab.paint(Cell::new(0, 1), Cell::new(1, 1));
    let step = press_hint(&mut tab);
    let remark = remark(&tab, &step);
    assert_eq!(
        remark.shown,
        "You cannot reach a solution from here. Remove everything that has a ✕."
    );
    assert_eq!(remark.signs, Signs::crossing(&[Cell::new(1, 1)], &[]));

    assert_eq!(press_hint(&mut tab), HintStep::Unasked);
    assert_eq!(tab.regions(), "00.1..2..");
}

#[test]
fn both_kinds_of_help_say_when_there_is_no_solution() {
    let mut tab = Tab::at(UNSOLVABLE);
    assert_eq!(press_hint(&mut tab), HintStep::Unsolvable);
    assert_eq!(press_hint(&mut tab), HintStep::Unasked);
    assert_eq!(start_replay(&mut tab), Walkthrough::Unsolvable);
}

#[test]
fn a_replay_goes_from_the_marks_to_the_solution_a_cell_at_a_time() {
    let mut tab = Tab::at(ROWS);
    let puzzle = tab.round().puzzle.clone();
    let walkthrough = start_replay(&mut tab);
    assert_eq!(replay_shown(&tab, &walkthrough).steps_shown(), []);

    for count in 1..=6 {
        tab.play(RoundAction::SeekReplay(ReplayPosition::After(count)));
        let replay = replay_shown(&tab, &walkthrough);
        assert_eq!(replay.explained(), Some(&replay.steps()[count - 1]));
        assert_eq!(replay.game(&puzzle).standing(&puzzle).cells_left(), 6 - count);
    }

    tab.play(RoundAction::SeekReplay(ReplayPosition::Solution));
    let replay = replay_shown(&tab, &walkthrough);
    assert_eq!(replay.explained(), None);
    assert!(replay.game(&puzzle).standing(&puzzle).is_won());
}

#[test]
fn a_replay_leaves_the_game_alone() {
    let mut tab = Tab::at(ROWS);
    tab.paint(Cell::new(0, 0), Cell::new(0, 1));
    start_replay(&mut tab);
    tab.play(RoundAction::SeekReplay(ReplayPosition::Solution));
    tab.paint(Cell::new(2, 0), Cell::new(2, 2));

    tab.play(RoundAction::BackToGame);
    assert!(tab.round().walkthrough_task().is_none());
    assert_eq!(tab.regions(), "00.1..2..");
}

#[test]
fn another_puzzle_ends_the_replay() {
    let mut tab = Tab::at(ROWS);
    start_replay(&mut tab);
    tab.open(UNSOLVABLE);
    assert_eq!(tab.round().help, Help::None);
}

#[test]
fn one_wrong_cell_is_blamed_alone_whichever_solution_was_painted() {
    let mut tab = Tab::at("#/play?marks=0,0;1,3;2,1;3,4;4,2");
    let size = Size::square(5);
    // The solution ACCDD, ACCBD, ACBBD, ABBED, AEEEE, with (0,1) in A.
    for (cell, letter) in size.cells().zip("AACDDACCBDACBBDABBEDAEEEE".bytes()) {
        let mark = tab.round().puzzle.mark(Region::new(usize::from(letter - b'A')));
        tab.paint(mark, mark);
        tab.paint(cell, cell);
    }
    let step = press_hint(&mut tab);
    assert_eq!(remark(&tab, &step).signs, Signs::crossing(&[Cell::new(0, 1)], &[]));
    assert!(remark(&tab, &step).spoken.ends_with("highlighted: (0,1)."));
}

#[test]
fn a_wrong_fence_is_blamed_on_its_borders_and_not_on_the_cells_that_it_colours() {
    let mut tab = Tab::at(ROWS);
    tab.play(RoundAction::ChooseTool(PlayTool::Borders));
    for point in [(1.0, 0.5), (1.5, 1.0), (2.0, 1.5), (1.5, 2.0), (0.5, 2.0)] {
        tab.play(RoundAction::Stroke(stroke(Size::square(3), &[point])));
    }
    assert_eq!(tab.regions(), "00.10.2..");
    let step = press_hint(&mut tab);
    assert!(
        remark(&tab, &step)
            .spoken
            .contains("highlighted: the border between (0,1) and (0,2), the border")
    );
    let signs = remark(&tab, &step).signs;
    assert!(signs.cells.is_empty());
    assert_eq!(signs.borders[0], Wall(Cell::new(0, 1), Cell::new(0, 2)));
    press_hint(&mut tab);
    assert!(matches!(press_hint(&mut tab), HintStep::Where(_)));
}

#[test]
fn help_that_is_cut_short_says_why() {
    let tab = Tab::at(ROWS);
    let hint_words = |hint| remark(&tab, &HintStep::new(HintStage::Where, &hint)).shown;
    let mistake = Mistake {
        cells: vec![Cell::new(1, 1)],
        borders: Vec::new(),
        is_least: false,
    };
    assert!(hint_words(Ok(Hint::Mistake(mistake))).ends_with("all of this. Time ran out before that was checked."));

    for (cause, start) in [
        (Unsettled::OutOfTime, "Time ran out"),
        (Unsettled::Rejected, "The solver’s solution failed the check"),
    ] {
        let replay = Replay {
            position: ReplayPosition::Solution,
            walkthrough: Some(&Walkthrough::Unsettled(cause)),
        };
        assert!(replay.remark(English).shown.starts_with(start));
        assert!(hint_words(Err(cause)).starts_with(start));
    }
}

#[test]
fn the_panel_follows_a_replay_which_is_never_a_win() {
    let mut tab = Tab::at(ROWS);
    let walkthrough = start_replay(&mut tab);
    tab.play(RoundAction::SeekReplay(ReplayPosition::Solution));
    let standing = tab.round().standing(tab.round().replay(Some(&walkthrough)));
    assert_eq!(standing.sizes, [3, 3, 3]);
    assert_eq!(standing.cells_left(), 0);
    assert!(!tab.round().shows_win());

    tab.play(RoundAction::BackToGame);
    assert_eq!(tab.round().standing(None).sizes, [1, 1, 1]);
    for row in 0..3 {
        tab.paint(Cell::new(row, 0), Cell::new(row, 2));
    }
    assert!(tab.round().shows_win());
    start_replay(&mut tab);
    assert!(!tab.round().shows_win());
}
