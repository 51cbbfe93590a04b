//! What keeps a player coming back: fresh puzzles, the daily one, the clock, and worksheets.

use std::rc::Rc;

use super::tab::{MemoryStore, Tab};
use crate::model::daily::day::Day;
use crate::model::game::saved;
use crate::model::game::spent::Spent;
use crate::model::pages::play::PlayAction;
use crate::model::pages::play::deal::Choice;
use crate::model::pages::play::hint::HintStep;
use crate::model::pages::play::request::PlayRequest;
use crate::model::pages::play::round::RoundAction;
use crate::model::store::Store;
use crate::puzzles::grid::Cell;
use crate::puzzles::partition::Puzzle;
use crate::puzzles::partition::generate::Style;
use crate::puzzles::partition::generate::likeness::are_alike;
use crate::puzzles::partition::play::deduce::Level;

/// Two regions of two cells, with a hole between them.
const HOLED: &str = "#/play?rows=1&cols=5&marks=0,0;0,4&holes=0,2";
const UNBEGUN: &str = "#/play?marks=0,0;1,1;2,2";

fn puzzle_once_made(tab: &mut Tab) -> Rc<Puzzle> {
    while let Some(made) = tab.made_puzzle() {
        tab.send(made);
    }
    tab.round().puzzle.clone()
}

#[test]
fn new_puzzle_never_deals_one_that_was_just_played() {
    let mut tab = Tab::at(HOLED);
    for choice in [Choice::Side(4), Choice::Level(Level::Easy), Choice::Style(Style::Holes)] {
        tab.send(PlayAction::Choose(choice));
    }
    let mut played: Vec<Rc<Puzzle>> = Vec::new();
    for _ in 0..150 {
        tab.send(PlayAction::NewPuzzle);
        let dealt = puzzle_once_made(&mut tab);
        assert!(!played.iter().rev().take(10).any(|earlier| are_alike(earlier, &dealt)));
        played.push(dealt);
    }
}

#[test]
fn a_link_gets_its_puzzle_though_it_was_just_played() {
    let order = "#/play?n=6&style=holes&seed=3";
    let mut tab = Tab::at(order);
    let first = puzzle_once_made(&mut tab);
    tab.open(order);
    assert_eq!(puzzle_once_made(&mut tab), first);
}

#[test]
fn a_date_has_one_puzzle_for_everyone() {
    let mut tab = Tab::on_day(MemoryStore::default(), Day::from_number(20_270_104).unwrap(), HOLED);
    tab.send(PlayAction::Today);
    let daily = puzzle_once_made(&mut tab);
    assert!(tab.address().ends_with("&level=medium&day=20270104"));
    assert_eq!(puzzle_once_made(&mut Tab::at("#/play?day=20270104")), daily);
    assert_ne!(puzzle_once_made(&mut Tab::at("#/play?day=20270105")), daily);
}

#[test]
fn the_clock_and_the_hints_are_kept_with_the_game_and_stop_at_the_finish() {
    let store = MemoryStore::default();
    let mut tab = Tab::with_store(store.clone(), "#/play?rows=2&cols=3&marks=0,0;1,2&holes=0,2;1,0");
    tab.play(RoundAction::Tick);
    assert_eq!(store.keys().unwrap(), ["daily/counted", "last-game"]);

    tab.play(RoundAction::PressHint(HintStep::Unasked));
    tab.play(RoundAction::PressHint(HintStep::Unasked));
    tab.paint(Cell::new(0, 0), Cell::new(0, 2));
    tab.play(RoundAction::Tick);

    let mut later = Tab::with_store(store, "#/play");
    assert_eq!(later.regions(), "00...1");
    later.paint(Cell::new(1, 2), Cell::new(1, 0));
    later.play(RoundAction::Tick);
    let spent = Spent {
        seconds: 2,
        hints: 1,
        has_seen_solution: false,
    };
    assert!(later.round().shows_win());
    assert_eq!(later.round().spent, spent);

    later.play(RoundAction::Restart);
    assert_eq!(later.round().spent, Spent::default());
    later.play(RoundAction::Tick);
    later.play(RoundAction::Undo);
    assert_eq!(later.round().spent, spent);
}

#[test]
fn a_clock_shows_hours_once_it_has_any() {
    let clock = |seconds: u32| {
        Spent {
            seconds,
            ..Spent::default()
        }
        .clock()
    };
    assert_eq!([7, 151, 3751].map(clock), ["0:07", "2:31", "1:02:31"]);
}

#[test]
fn a_worksheet_keeps_its_seed_through_choices_and_leaves_the_game_alone() {
    let mut tab = Tab::at(HOLED);
    let game = tab.address();
    tab.open("#/play?sheet=12&n=5&level=easy&style=walls&seed=9");
    tab.send(PlayAction::Choose(Choice::Side(7)));
    assert_eq!(tab.address(), "#/play?sheet=12&n=7&level=easy&style=walls&seed=9");
    assert!(matches!(tab.session.play.request, PlayRequest::Sheet(sheet) if sheet.count == 12));

    tab.send(PlayAction::LeaveSheet);
    assert_eq!(tab.address(), game);
    tab.open("#/play?sheet=999&n=5");
    assert!(matches!(tab.session.play.request, PlayRequest::Unsound(_)));
}

#[test]
fn time_and_help_before_the_first_move_survive_a_reload() {
    for (actions, seconds, hints, has_seen_solution) in [
        (vec![RoundAction::Tick; 40], 40, 0, false),
        (vec![RoundAction::PressHint(HintStep::Unasked)], 0, 1, false),
        (vec![RoundAction::StartReplay], 0, 0, true),
        (vec![RoundAction::OpenInSolver], 0, 0, true),
    ] {
        let store = MemoryStore::default();
        let mut tab = Tab::with_store(store.clone(), UNBEGUN);
        for action in actions {
            tab.play(action);
        }
        let spent = Spent {
            seconds,
            hints,
            has_seen_solution,
        };
        assert_eq!(Tab::with_store(store, UNBEGUN).round().spent, spent);
    }
}

#[test]
fn two_windows_count_each_second_once() {
    let store = MemoryStore::default();
    let mut tabs = [UNBEGUN; 2].map(|address| Tab::with_store(store.clone(), address));
    let key = Spent::key(&saved::key(&tabs[0].round().puzzle));
    for _ in 0..60 {
        for [ticking, other] in [[0, 1], [1, 0]] {
            let before = store.load(&key).unwrap();
            tabs[ticking].play(RoundAction::Tick);
            if let Some(text) = store.load(&key).unwrap().filter(|text| Some(text) != before.as_ref()) {
                tabs[other].play(RoundAction::Stored { key: key.clone(), text });
            }
        }
    }
    assert_eq!(tabs.map(|tab| tab.round().spent.seconds), [60, 60]);
}

#[test]
fn a_stray_drag_does_not_undo_a_win() {
    let mut tab = Tab::at("#/play?marks=0,0;1,1");
    tab.paint(Cell::new(0, 0), Cell::new(0, 1));
    tab.paint(Cell::new(1, 1), Cell::new(1, 0));
    tab.paint(Cell::new(0, 0), Cell::new(1, 0));
    assert!(tab.round().shows_win());
}

#[test]
fn a_day_must_be_in_the_calendar() {
    for (day, is_real) in [
        (20261399, false),
        (20270229, false),
        (20270400, false),
        (20280229, true),
    ] {
        let tab = Tab::at(&format!("#/play?day={day}"));
        assert_eq!(
            matches!(tab.session.play.request, PlayRequest::Make(_)),
            is_real,
            "{day}"
        );
    }
}
