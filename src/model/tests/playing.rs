//! How the play page finds its puzzle, and keeps its game.

use super::stroke;
use super::tab::{MemoryStore, Tab};
use crate::model::game::stored_games::MOST_GAMES;
use crate::model::game::{PlayTool, saved};
use crate::model::pages::play::PlayAction;
use crate::model::pages::play::deal::{Choice, Deal};
use crate::model::pages::play::hint::HintStep;
use crate::model::pages::play::request::PlayRequest;
use crate::model::pages::play::round::{RoundAction, StorageTrouble};
use crate::model::store::{Store, Unavailable};
use crate::puzzles::grid::{Cell, Size};
use crate::puzzles::partition::generate::Style;
use crate::puzzles::partition::play::deduce::Level;
use crate::reading::fields::Field;

const DIAGONAL: &str = "#/play?marks=0,0;1,1;2,2";
const DIAGONAL_KEY: &str = "game#/play?marks=0,0;1,1;2,2";
const UNPLAYED: &str = "0...1...2";
const TOP_ROW_PAINTED: &str = "000.1...2";

struct BlockedStore;

impl Store for BlockedStore {
    fn load(&self, _: &str) -> Result<Option<String>, Unavailable> {
        Err(Unavailable)
    }

    fn save(&self, _: &str, _: &str) -> Result<(), Unavailable> {
        Err(Unavailable)
    }

    fn remove(&self, _: &str) -> Result<(), Unavailable> {
        Err(Unavailable)
    }

    fn keys(&self) -> Result<Vec<String>, Unavailable> {
        Err(Unavailable)
    }
}

fn paint_top_row(tab: &mut Tab) {
    tab.paint(Cell::new(0, 0), Cell::new(0, 2));
}

#[test]
fn an_order_gives_way_to_its_puzzle() {
    let mut tab = Tab::at("#/play?n=5&level=easy&style=walls&seed=1");
    assert!(tab.session.play.round().is_none());

    // Back should not lead to the order, which would only lead forward again.
    let made = tab.made_puzzle().unwrap();
    assert!(!tab.send(made));
    assert_eq!(tab.round().puzzle.marks().len(), 5);
    assert_eq!(tab.session.play.level, Some(Level::Easy));
}

#[test]
fn a_puzzle_that_is_no_longer_wanted_is_dropped() {
    let mut tab = Tab::at("#/play?n=4&seed=1");
    let late = tab.made_puzzle().unwrap();
    tab.open(DIAGONAL);
    tab.send(late);
    assert_eq!(tab.address(), DIAGONAL);
}

#[test]
fn a_new_puzzle_is_ordered_as_chosen() {
    let mut tab = Tab::at(DIAGONAL);
    assert_eq!(tab.session.play.next_deal(), Deal { side: 4, ..Deal::FIRST });

    for choice in [Choice::Side(6), Choice::Level(Level::Hard), Choice::Style(Style::Holes)] {
        tab.send(PlayAction::Choose(choice));
    }
    assert_eq!(tab.address(), DIAGONAL);
    tab.send(PlayAction::NewPuzzle);
    assert!(tab.address().starts_with("#/play?n=6&level=hard&style=holes&seed="));
}

#[test]
fn a_later_visit_resumes_the_last_game() {
    let store = MemoryStore::default();
    paint_top_row(&mut Tab::with_store(store.clone(), DIAGONAL));

    let later = Tab::with_store(store, "#/play");
    assert_eq!(later.address(), DIAGONAL);
    assert_eq!(later.regions(), TOP_ROW_PAINTED);
    assert_eq!(later.round().storage_trouble, None);
}

#[test]
fn each_puzzle_keeps_its_own_game() {
    let mut tab = Tab::at(DIAGONAL);
    paint_top_row(&mut tab);
    tab.open("#/play?marks=0,0;1,1");
    assert_eq!(tab.regions(), "0..1");
    tab.open(DIAGONAL);
    assert_eq!(tab.regions(), TOP_ROW_PAINTED);
}

#[test]
fn a_restart_is_saved_and_can_be_undone() {
    let store = MemoryStore::default();
    let mut tab = Tab::with_store(store.clone(), DIAGONAL);
    paint_top_row(&mut tab);
    tab.play(RoundAction::Restart);
    assert_eq!(Tab::with_store(store.clone(), DIAGONAL).regions(), UNPLAYED);
    tab.play(RoundAction::Undo);
    assert_eq!(Tab::with_store(store, DIAGONAL).regions(), TOP_ROW_PAINTED);
}

#[test]
fn a_damaged_game_is_reported_and_kept_until_the_next_move() {
    let store = MemoryStore::default();
    store.save(DIAGONAL_KEY, "1|0,0").unwrap();
    let mut tab = Tab::with_store(store.clone(), DIAGONAL);
    assert_eq!(tab.regions(), UNPLAYED);
    assert_eq!(tab.round().storage_trouble, Some(StorageTrouble::Damaged));
    assert_eq!(store.load(DIAGONAL_KEY).unwrap().unwrap(), "1|0,0");

    paint_top_row(&mut tab);
    assert_eq!(tab.round().storage_trouble, None);
}

#[test]
fn a_damaged_last_game_gives_the_first_puzzle() {
    for damaged in ["", "#/play", "#/play?marks=9,9", "#/partition?marks=0,0"] {
        let store = MemoryStore::default();
        store.save("last-game", damaged).unwrap();
        let tab = Tab::with_store(store, "#/play");
        assert_eq!(tab.round().puzzle, Tab::at("#/play").round().puzzle, "{damaged}");
    }
}

#[test]
fn a_game_goes_on_without_storage() {
    let mut tab = Tab::with_store(BlockedStore, DIAGONAL);
    paint_top_row(&mut tab);
    tab.open("#/knight");
    tab.open("#/play");
    assert_eq!(tab.regions(), TOP_ROW_PAINTED);
    assert_eq!(tab.round().storage_trouble, Some(StorageTrouble::NotSaved));
}

#[test]
fn another_tabs_move_is_shown_and_not_saved_again() {
    let mut other = Tab::at(DIAGONAL);
    paint_top_row(&mut other);
    let stored = |key: &str| RoundAction::Stored {
        key: key.into(),
        text: saved::write(other.round().game()),
    };

    let store = MemoryStore::default();
    let mut tab = Tab::with_store(store.clone(), DIAGONAL);
    tab.play(stored("game#/play?marks=0,0;1,1;2,1"));
    assert_eq!(tab.regions(), UNPLAYED);
    tab.play(stored(DIAGONAL_KEY));
    assert_eq!(tab.regions(), TOP_ROW_PAINTED);
    assert_eq!(store.load(DIAGONAL_KEY).unwrap(), None);
}

#[test]
fn a_new_puzzle_is_the_last_game_before_it_can_be_drawn() {
    let store = MemoryStore::default();
    let mut tab = Tab::with_store(store.clone(), "#/play?n=7&seed=1");
    tab.send(tab.made_puzzle().unwrap());
    tab.send(PlayAction::Choose(Choice::Side(6)));
    tab.send(PlayAction::NewPuzzle);
    tab.send(tab.made_puzzle().unwrap());

    assert_eq!(store.load("last-game").unwrap(), Some(tab.address()));

    tab.play(RoundAction::PressHint(HintStep::Unasked));
    let later = Tab::with_store(store, "#/play");
    assert_eq!(later.address(), tab.address());
    assert_eq!(later.round().puzzle.size(), Size::square(6));
}

#[test]
fn a_click_with_paint_picks_up_a_region_that_is_fenced_in() {
    let mut tab = Tab::at("#/play?marks=0,0;1,0;2,0");
    tab.play(RoundAction::ChooseTool(PlayTool::Borders));
    tab.play(RoundAction::Stroke(stroke(
        Size::square(3),
        &[(2.0, 0.05), (2.0, 2.95)],
    )));
    let fenced = tab.round().game().clone();

    tab.play(RoundAction::ChooseTool(PlayTool::Paint));
    tab.paint(Cell::new(2, 2), Cell::new(2, 2));
    assert_eq!(tab.round().brush.index(), 2);
    assert_eq!(tab.regions(), "0..1..222");
    assert_eq!(*tab.round().game(), fenced);
}

/// Each number has a puzzle of its own, in which a stroke from (0,0) to (0,1) paints a cell.
fn numbered_puzzle(number: usize) -> String {
    format!("#/play?rows=12&cols=12&marks=0,0;{},{}", 1 + number / 12, number % 12)
}

fn make_a_move(tab: &mut Tab, address: &str) {
    tab.open(address);
    tab.paint(Cell::new(0, 0), Cell::new(0, 1));
}

#[test]
fn stored_games_are_bounded_and_finished_ones_go_before_the_oldest() {
    const FINISHED: &str = "#/play?marks=0,0;1,1";
    let store = MemoryStore::default();
    let key_count = || {
        store
            .keys()
            .unwrap()
            .iter()
            .filter(|key| key.starts_with("game#"))
            .count()
    };
    let mut tab = Tab::with_store(store.clone(), DIAGONAL);
    let has_game = |address: &str| {
        let key = saved::key(&Tab::at(address).round().puzzle);
        store.load(&key).unwrap().is_some()
    };

    // As the first release stored it, with no order.
    store.save(DIAGONAL_KEY, "1|0,0,0,,1,,,,2|").unwrap();
    store.save("language", "th").unwrap();
    for number in 0..MOST_GAMES - 2 {
        make_a_move(&mut tab, &numbered_puzzle(number));
    }
    make_a_move(&mut tab, FINISHED);
    tab.paint(Cell::new(1, 1), Cell::new(1, 0));
    tab.open(&numbered_puzzle(0));
    tab.paint(Cell::new(0, 0), Cell::new(0, 2));
    assert_eq!(key_count(), MOST_GAMES);

    for (number, leaving) in (MOST_GAMES..).zip([FINISHED, DIAGONAL, &numbered_puzzle(1)]) {
        assert!(has_game(leaving), "{leaving}");
        make_a_move(&mut tab, &numbered_puzzle(number));
        assert!(!has_game(leaving), "{leaving}");
        assert!(has_game(&numbered_puzzle(number)));
        assert_eq!(key_count(), MOST_GAMES);
    }
    assert_eq!(store.load("language").unwrap().unwrap(), "th");
}

#[test]
fn a_grid_too_long_to_play_is_refused_by_its_long_side() {
    for (grid, field) in [("rows=2&cols=20", Field::Cols), ("rows=20&cols=2", Field::Rows)] {
        let tab = Tab::at(&format!("#/play?{grid}&marks=0,0;1,1"));
        assert!(matches!(&tab.session.play.request, PlayRequest::Unsound(faults) if faults[0].field == field));
    }
}
