//! A binary search for the level that the lockers are drained to, and a series for each locker above it.

use super::{Beyond, Worked, Working, fits_long_long};
use crate::puzzles::lockers::Lockers;

/// So many lockers get a series of their own.
const MOST_SERIES: usize = 6;

/// The search, and the sum that follows from it.
#[derive(Debug, PartialEq)]
pub struct LevelSearch {
    pub lockers: usize,
    pub withdrawals: i128,
    pub guesses: Vec<Guess>,
    pub level: i128,
    /// The fullest lockers.
    pub series: Vec<Series>,
    /// How many more lockers are above the level.
    pub others: usize,
    pub others_pay: i128,
    /// The withdrawals that are left once no locker is above the level.
    pub left_over: i128,
    pub total: i128,
    /// The total after the modulus, if there is one.
    pub reduced: Option<i128>,
}

/// A level that the search tries, and the withdrawals that draining to it takes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Guess {
    pub level: i128,
    pub needed: i128,
}

/// What a locker holds, and what it pays on its way down to the level.
#[derive(Debug, PartialEq)]
pub struct Series {
    pub coins: i128,
    pub pays: i128,
}

pub fn worked(lockers: &Lockers) -> Worked {
    let search = LevelSearch::new(lockers);
    // No count of withdrawals is above the first of these, and no series before its halving is above the second.
    let fits = fits_long_long(needed(lockers, 0)) && fits_long_long(2 * search.total);
    let limits = [
        (Beyond::Modulus, search.reduced.is_some()),
        (Beyond::LongLongRange, !fits),
    ];
    Worked::with_limits(Working::Lockers(search), &limits)
}

impl LevelSearch {
    fn new(lockers: &Lockers) -> Self {
        let withdrawals = i128::from(lockers.withdrawals());
        let mut guesses = Vec::new();
        let mut low = 0;
        let mut high = i128::from(lockers.fullest_first()[0]);
        while low < high {
            let level = (low + high) / 2;
            let needed = needed(lockers, level);
            guesses.push(Guess { level, needed });
            if needed <= withdrawals {
                high = level;
            } else {
                low = level + 1;
            }
        }

        let level = low;
        let pays = |coins: i128| (coins + level + 1) * (coins - level) / 2;
        let fullest = above(lockers, level).take(MOST_SERIES);
        let others = above(lockers, level).skip(MOST_SERIES);
        let left_over = withdrawals - needed(lockers, level);
        let total = above(lockers, level).map(pays).sum::<i128>() + left_over * level;
        Self {
            lockers: lockers.coins().len(),
            withdrawals,
            guesses,
            level,
            series: fullest
                .map(|coins| Series {
                    coins,
                    pays: pays(coins),
                })
                .collect(),
            others: others.clone().count(),
            others_pay: others.map(pays).sum(),
            left_over,
            total,
            reduced: lockers.modulus().map(|modulus| total % modulus),
        }
    }
}

/// The coins of each locker above the level, the most first.
fn above(lockers: &Lockers, level: i128) -> impl Iterator<Item = i128> + Clone {
    let coins = lockers.fullest_first().iter().map(|&coins| i128::from(coins));
    coins.take_while(move |&coins| coins > level)
}

/// The withdrawals that drain every locker to the level.
fn needed(lockers: &Lockers, level: i128) -> i128 {
    above(lockers, level).map(|coins| coins - level).sum()
}
