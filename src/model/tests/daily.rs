//! The daily puzzles and their record, with a set clock.

use std::rc::Rc;

use super::tab::{MemoryStore, Tab, run};
use crate::model::daily::Daily;
use crate::model::daily::day::Day;
use crate::model::game::stored_games::{self, MOST_GAMES};
use crate::model::game::{Game, saved};
use crate::model::pages::play::PlayAction;
use crate::model::pages::play::hint::HintStep;
use crate::model::pages::play::round::RoundAction;
use crate::model::session::Action;
use crate::model::store::Store;
use crate::puzzles::deadline::Deadline;
use crate::puzzles::grid::{Cell, Shape};
use crate::puzzles::partition::count::census;
use crate::puzzles::partition::generate::generate;
use crate::puzzles::partition::play::authoring::Review;
use crate::puzzles::partition::play::deduce::Level::{self, Easy, Hard, Medium};
use crate::puzzles::partition::{Outcome, Puzzle, solve};
use crate::reading::fields::Field;
use crate::words::Language::English;

/// A Monday.
const FIRST: u32 = 20_261_228;

fn day(days_after_first: i32) -> Day {
    Day::from_number(FIRST).unwrap().plus(days_after_first)
}

fn daily(days_after_first: i32, level: Level) -> Daily {
    let day = day(days_after_first);
    Daily { day, level }
}

/// A visit on this day, once its puzzle is there.
fn visit(store: &MemoryStore, today: i32, address: &str) -> Tab {
    let mut tab = Tab::on_day(store.clone(), day(today), address);
    tab.wait_for_puzzle();
    tab
}

fn visit_daily(store: &MemoryStore, today: i32, daily: Daily) -> Tab {
    visit(store, today, &daily.link().address())
}

impl Tab {
    fn wait_for_puzzle(&mut self) {
        if let Some(made) = self.made_puzzle() {
            self.send(made);
        }
    }

    fn press_and_wait(&mut self, action: PlayAction) -> Option<Daily> {
        self.send(action);
        self.wait_for_puzzle();
        self.session.play.daily
    }

    /// Thinks for so many seconds, and then paints what is missing of the solution.
    fn win_in(&mut self, seconds: usize) {
        for _ in 0..seconds {
            self.play(RoundAction::Tick);
        }
        let puzzle = self.round().puzzle.clone();
        let Outcome::Solved(solution) = solve(&puzzle, &mut Deadline::unlimited()) else {
            panic!("no solution");
        };
        for (region, cells) in puzzle.regions().zip(solution.regions(&puzzle)) {
            self.paint(puzzle.mark(region), puzzle.mark(region));
            for cell in cells {
                if self.round().game().owner(&puzzle, cell).is_none() {
                    self.paint(cell, cell);
                }
            }
        }
        assert!(self.round().shows_win());
    }

    fn streak(&self) -> usize {
        self.session.play.record.streak(self.session.play.today)
    }

    fn best_seconds(&self, level: Level) -> Option<u32> {
        Some(self.session.play.record.best(level)?.seconds)
    }
}

#[test]
fn a_newcomer_learns_the_rule_and_then_gets_todays_easy_puzzle() {
    let store = MemoryStore::default();
    let mut tab = Tab::on_day(store.clone(), day(0), "#/play");
    assert_eq!(tab.session.play.first_step, Some(0));
    tab.win_in(0);

    let mut tab = visit(&store, 0, "#/play");
    assert_eq!(tab.session.play.first_step, Some(1));
    assert_eq!(Review::of_deductions(&tab.round().puzzle).level, Some(Easy));
    tab.win_in(0);
    assert_eq!(tab.press_and_wait(PlayAction::Next), Some(daily(0, Easy)));
    assert_eq!(tab.streak(), 0);

    let store = MemoryStore::default();
    visit(&store, 0, "#/play").press_and_wait(PlayAction::Today);
    assert_eq!(visit(&store, 1, "#/play").session.play.daily, Some(daily(1, Easy)));
}

#[test]
fn a_week_of_play_over_the_new_year_opens_on_each_day_and_builds_a_streak() {
    let store = MemoryStore::default();
    let mut address = daily(0, Medium).link().address();
    for today in 0..7 {
        // On some days the browser brings back yesterday's tab.
        let mut tab = visit(&store, today, if today % 2 == 0 { &address } else { "#/play" });
        assert_eq!(tab.session.play.daily, Some(daily(today, Medium)));
        assert_eq!(tab.streak(), today as usize);
        tab.win_in(60 + (today as usize * 3) % 7);
        assert_eq!(tab.streak(), today as usize + 1);
        address = tab.address();
    }

    let mut tab = visit(&store, 6, "#/play");
    assert_eq!(tab.session.play.daily, Some(daily(6, Easy)));
    tab.play(RoundAction::PressHint(HintStep::Unasked));
    tab.win_in(9);
    assert_eq!([Easy, Medium].map(|level| tab.best_seconds(level)), [None, Some(60)]);
    assert_eq!(
        tab.session.play.lines_to_share(tab.round(), English),
        "Knightfold 2027-01-03\nEasy: It took 0:09, with 1 hint.\nMedium: It took 1:04, with no hints.\n7 days in a row"
    );
    assert_eq!(tab.press_and_wait(PlayAction::Next), Some(daily(6, Hard)));
}

#[test]
fn a_missed_day_ends_the_streak_even_if_its_puzzle_is_solved_later() {
    let store = MemoryStore::default();
    for today in [0, 1] {
        visit_daily(&store, today, daily(today, Easy)).win_in(10);
    }
    let mut tab = visit(&store, 3, "#/play");
    assert_eq!(tab.streak(), 0);
    tab.win_in(10);
    tab.press_and_wait(PlayAction::Daily(daily(2, Easy)));
    tab.win_in(7);
    assert_eq!(tab.streak(), 1);
    assert_eq!(tab.session.play.record.solved_on(day(2)), 1);
    assert_eq!(tab.best_seconds(Easy), Some(7));
    assert_eq!(visit(&store, 3, &tab.address()).address(), tab.address());
}

#[test]
fn a_game_that_crosses_midnight_is_resumed_and_counts_for_its_own_day() {
    let store = MemoryStore::default();
    let mut tab = visit_daily(&store, 0, daily(0, Easy));
    tab.play(RoundAction::PressHint(HintStep::Unasked));
    tab.session.play.today = day(1);
    assert_eq!(tab.press_and_wait(PlayAction::ComeBack), Some(daily(0, Easy)));

    let mut tab = visit(&store, 1, "#/play");
    assert_eq!(tab.session.play.daily, Some(daily(0, Easy)));
    tab.win_in(10);
    assert_eq!((tab.streak(), tab.session.play.record.solved_on(day(1))), (1, 0));

    tab.session.play.today = day(2);
    assert_eq!(tab.press_and_wait(PlayAction::Wait), Some(daily(0, Easy)));
    assert_eq!(tab.press_and_wait(PlayAction::ComeBack), Some(daily(2, Easy)));
}

#[test]
fn a_journey_west_loses_no_day_and_counts_none_twice() {
    let store = MemoryStore::default();
    for today in [0, 1] {
        visit_daily(&store, today, daily(today, Easy)).win_in(10);
    }
    let mut tab = visit(&store, 0, "#/play");
    assert_eq!(tab.streak(), 2);
    tab.win_in(10);
    assert_eq!(tab.streak(), 2);
    assert_eq!(visit(&store, 2, "#/play").streak(), 2);
}

#[test]
fn a_puzzle_that_is_solved_days_early_counts_once_it_is_opened_on_its_day() {
    let store = MemoryStore::default();
    visit(&store, 0, "#/play");
    visit_daily(&store, 0, daily(2, Easy)).win_in(10);
    assert_eq!(visit_daily(&store, 1, daily(1, Easy)).streak(), 0);
    assert_eq!(visit_daily(&store, 2, daily(2, Easy)).streak(), 1);
}

#[test]
fn a_past_puzzle_that_is_solved_without_its_date_is_late() {
    let store = MemoryStore::default();
    let link = visit_daily(&store, 5, daily(4, Medium))
        .session
        .link()
        .without(Field::Day);
    visit(&store, 5, &link.address()).win_in(10);

    let tab = visit_daily(&store, 5, daily(4, Medium));
    assert_eq!((tab.session.play.record.solved_on(day(4)), tab.streak()), (1, 0));
    assert!(tab.session.play.is_behind());
}

#[test]
fn a_puzzle_that_was_left_untouched_gives_way_to_todays() {
    let store = MemoryStore::default();
    let mut tab = visit_daily(&store, 0, daily(0, Hard));
    tab.play(RoundAction::StartGuess);
    assert_eq!(
        visit(&store, 1, &tab.address()).session.play.daily,
        Some(daily(1, Hard))
    );
    tab.session.play.today = day(1);
    assert_eq!(tab.press_and_wait(PlayAction::ComeBack), Some(daily(1, Hard)));

    let chosen = visit_daily(&store, 1, daily(0, Easy)).address();
    assert_eq!(visit(&store, 1, &chosen).session.play.daily, Some(daily(0, Easy)));
}

#[test]
fn undo_after_a_win_does_not_hold_the_page_on_that_day() {
    let store = MemoryStore::default();
    let mut tab = visit_daily(&store, 0, daily(0, Easy));
    tab.win_in(10);
    tab.play(RoundAction::Undo);
    assert_eq!(visit(&store, 1, "#/play").session.play.daily, Some(daily(1, Easy)));
}

#[test]
fn a_restart_that_is_redone_sets_the_clock_back_again() {
    let mut tab = visit_daily(&MemoryStore::default(), 0, daily(0, Easy));
    tab.win_in(10);
    let seconds = [RoundAction::Restart, RoundAction::Undo, RoundAction::Redo].map(|action| {
        tab.play(action);
        tab.round().spent.seconds
    });
    assert_eq!(seconds, [0, 10, 0]);
}

#[test]
fn two_tabs_keep_each_others_solves_and_a_second_win_changes_nothing() {
    let store = MemoryStore::default();
    let [mut easy, mut hard, mut again] = [Easy, Hard, Easy].map(|level| visit_daily(&store, 0, daily(0, level)));
    easy.win_in(30);
    hard.win_in(90);
    again.win_in(6);
    easy.play(RoundAction::Restart);
    easy.win_in(5);

    let key = format!("daily/{FIRST}/hard");
    easy.send(Action::Stored(key.clone(), store.load(&key).unwrap().unwrap()));
    for tab in [easy, visit(&store, 0, "#/play")] {
        assert_eq!([Easy, Hard].map(|level| tab.best_seconds(level)), [Some(30), Some(90)]);
    }
}

#[test]
fn the_record_outlives_its_games() {
    let store = MemoryStore::default();
    let mut tab = visit_daily(&store, 0, daily(0, Easy));
    tab.win_in(10);
    for place in 0..=MOST_GAMES as i128 {
        let other = Puzzle::new(Some(Shape::Square(11)), &[[place / 11, place % 11]], &[], &[]).unwrap();
        stored_games::put(&store, &other, &Game::start(&other)).unwrap();
    }
    assert_eq!(store.load(&saved::key(&tab.round().puzzle)).unwrap(), None);
    assert_eq!(visit(&store, 1, "#/play").streak(), 1);
}

#[test]
fn daily_games_that_were_finished_before_there_was_a_record_count() {
    let store = MemoryStore::default();
    let other = generate(daily(500, Medium).order());
    let made = [0, 2, 3].map(|today| generate(daily(today, Medium).order()));
    for (made, spent) in made.iter().chain([&other]).zip(["75|0|0", "40|2|0", "", "5|0|0"]) {
        let won = Game {
            painted: made.solution.owners().into(),
            ..Game::start(&made.puzzle)
        };
        let key = saved::key(&made.puzzle);
        store.save(&key, &saved::write(&won)).unwrap();
        store.save(&key.replacen("game", "spent", 1), spent).unwrap();
    }

    let mut tab = visit(&store, 4, "#/play");
    let dates = run(tab.session.play.earlier_games.as_ref().unwrap());
    tab.send(PlayAction::Dated(Rc::new(dates)));
    for tab in [tab, visit(&store, 4, "#/play")] {
        assert_eq!(tab.session.play.earlier_games, None);
        assert_eq!(
            [0, 1, 2, 3].map(|past| tab.session.play.record.solved_on(day(past))),
            [1, 0, 1, 1]
        );
        assert_eq!((tab.streak(), tab.best_seconds(Medium)), (2, Some(75)));
    }
}

#[test]
fn a_guess_is_kept_or_dropped_whole_and_survives_a_reload_and_undo() {
    let store = MemoryStore::default();
    let address = "#/play?marks=0,0;1,1;2,2";
    let mut tab = Tab::with_store(store.clone(), address);
    tab.paint(Cell::new(0, 0), Cell::new(0, 1));
    tab.play(RoundAction::StartGuess);
    tab.paint(Cell::new(1, 1), Cell::new(1, 0));
    tab.paint(Cell::new(0, 1), Cell::new(0, 1));
    assert_eq!(tab.regions(), "0..11...2");

    let mut tab = Tab::with_store(store.clone(), address);
    tab.play(RoundAction::DropGuess);
    assert_eq!(
        (tab.regions().as_str(), tab.round().game().is_guessing()),
        ("00..1...2", false)
    );
    tab.play(RoundAction::Undo);
    assert_eq!(
        (tab.regions().as_str(), tab.round().game().is_guessing()),
        ("0..11...2", true)
    );
    tab.play(RoundAction::KeepGuess);

    let tab = Tab::with_store(store, address);
    assert_eq!(
        (tab.regions().as_str(), tab.round().game().is_guessing()),
        ("0..11...2", false)
    );
}

fn assert_fair(days: std::ops::Range<i32>) {
    for daily in days.map(day).flat_map(Daily::all) {
        let made = generate(daily.order());
        assert_eq!(
            Review::of_deductions(&made.puzzle).level,
            Some(daily.level),
            "{daily:?}"
        );
        let census = census(&made.puzzle, &made.solution, 2, 2, &mut Deadline::unlimited());
        assert_eq!((census.count, census.complete), (1, true), "{daily:?}");
    }
}

#[test]
fn each_puzzle_of_a_week_has_one_solution_and_its_level_and_its_date_keeps_it() {
    assert_fair(0..7);
    let week = (0..7).map(day).flat_map(Daily::all);
    let keys: String = week
        .map(|daily| saved::key(&generate(daily.order()).puzzle) + "\n")
        .collect();
    assert_eq!(keys, include_str!("daily-week.txt"));
}

#[test]
#[ignore = "takes minutes"]
fn each_puzzle_of_two_years_has_one_solution_and_its_level() {
    assert_fair(-2..735);
}
