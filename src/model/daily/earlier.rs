//! Daily games that were finished before there was a record.
//!
//! A stored game names only its puzzle. So its date is found by making each day's puzzle again, from today backwards.

use serde::{Deserialize, Serialize};

use super::Daily;
use super::day::Day;
use super::record::{Record, Solve};
use crate::model::game::spent::Spent;
use crate::model::game::{saved, stored_games};
use crate::model::store::Store;
use crate::puzzles::grid::Size;
use crate::puzzles::partition::Puzzle;
use crate::puzzles::partition::generate::generate;
use crate::puzzles::partition::play::deduce::Level;

/// It is stored once the earlier games have been counted.
const DONE_KEY: &str = "daily/counted";

/// The finished games that may be daily ones.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct EarlierGames {
    /// Each game's key, with what the game took, as that is stored.
    games: Vec<(String, String)>,
    today: u32,
}

/// The date of each game that is a daily one, with the game's place in the list.
pub type Dates = Vec<(u32, usize)>;

/// There was one puzzle a day then.
fn only_puzzle(day: Day) -> Daily {
    Daily {
        day,
        level: Level::Medium,
    }
}

impl EarlierGames {
    /// `None` if there is nothing to count.
    pub fn find(today: Day, store: &dyn Store) -> Option<Self> {
        if store.load(DONE_KEY).ok()?.is_some() {
            return None;
        }
        let size = Size::square(only_puzzle(today).order().side());
        let mut games = Vec::new();
        for key in store.keys().ok()? {
            if let Some((puzzle, game)) = stored_games::load(store, &key)
                && puzzle.size() == size
                && !puzzle.holes().is_empty()
                && game.standing(&puzzle).is_won()
            {
                games.push((key, stored_games::spent_on(store, &puzzle).unwrap_or_default().write()));
            }
        }
        if games.is_empty() {
            let _ = store.save(DONE_KEY, "1");
            return None;
        }
        let today = today.number();
        Some(Self { games, today })
    }

    pub fn has(&self, puzzle: &Puzzle) -> bool {
        let key = saved::key(puzzle);
        self.games.iter().any(|(known, _)| *known == key)
    }

    pub fn dates(&self) -> Dates {
        let mut dates = Vec::new();
        let mut day = Day::from_number(self.today).unwrap_or_default().plus(1);
        while day >= Day::default() && dates.len() < self.games.len() {
            let key = saved::key(&generate(only_puzzle(day).order()).puzzle);
            let place = self.games.iter().position(|(known, _)| *known == key);
            dates.extend(place.map(|place| (day.number(), place)));
            day = day.plus(-1);
        }
        dates
    }

    /// The page offered only the day's own puzzle, so each counts as on time.
    pub fn count(&self, dates: &Dates, record: &mut Record, store: &dyn Store) {
        for &(date, place) in dates {
            let solve = Solve {
                is_on_time: true,
                spent: Spent::read(&self.games[place].1).unwrap_or_default(),
            };
            record.add(only_puzzle(Day::from_number(date).unwrap_or_default()), solve, store);
        }
        let _ = store.save(DONE_KEY, "1");
    }
}
