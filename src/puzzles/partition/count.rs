//! How many solutions there are. Three sources take turns: trades between regions show quickly that there are many,
//! the plain search counts fast, and the learning search finishes where solutions are few and dead ends many.

use std::collections::BTreeSet;
use std::hash::{DefaultHasher, Hash, Hasher};

use serde::{Deserialize, Serialize};

use super::dice::Dice;
use super::map::Map;
use super::prove::Prover;
use super::search::{Progress, Search};
use super::solve::LONGEST_TURN;
use super::tiling::Tiling;
use super::{Puzzle, Solution, check};
use crate::puzzles::deadline::Deadline;

/// Past this many solutions, only the plain search goes on.
const MANY: u64 = 1000;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Census {
    pub count: u64,
    /// Whether that is all of them.
    pub complete: bool,
    /// The first few, beginning with the one that was known.
    pub solutions: Vec<Solution>,
}

/// The distinct solutions met so far. Two with one fingerprint would only make "at least" smaller.
struct Collection<'a> {
    puzzle: &'a Puzzle,
    fingerprints: BTreeSet<u64>,
    kept: Vec<Solution>,
    keep: usize,
}

impl Collection<'_> {
    fn count(&self) -> u64 {
        self.fingerprints.len() as u64
    }

    fn add(&mut self, owners: &[usize]) {
        if self.count() >= MANY {
            return;
        }
        let mut hasher = DefaultHasher::new();
        owners.hash(&mut hasher);
        if self.fingerprints.insert(hasher.finish()) && self.kept.len() < self.keep {
            self.kept.extend(check::verified(self.puzzle, owners.to_vec()));
        }
    }

    /// Gives a complete search one turn, adding to its own `count`. Says whether it has finished.
    fn hear(&mut self, mut resume: impl FnMut(&mut usize) -> Progress, mut work: usize, count: &mut u64) -> bool {
        loop {
            match resume(&mut work) {
                Progress::Found(owners) => {
                    *count += 1;
                    self.add(&owners);
                }
                Progress::Exhausted => return true,
                Progress::Paused => return false,
            }
        }
    }
}

/// Counts the solutions of a puzzle known to have `first`, until there are `enough`; and keeps up to `keep`.
pub fn census(puzzle: &Puzzle, first: &Solution, enough: u64, keep: usize, deadline: &mut Deadline) -> Census {
    let map = Map::new(puzzle);
    let mut met = Collection {
        puzzle,
        fingerprints: BTreeSet::new(),
        kept: Vec::new(),
        keep,
    };
    met.add(first.owners());
    let (mut tiling, mut dice) = (Tiling::new(&map, first.owners().to_vec()), Dice::new(0));
    let (mut search, mut prover, mut searched, mut proved) = (Search::new(&map), None, 0, 0);
    let mut turn = 100_000;
    let (count, complete) = loop {
        if met.hear(|work| search.resume(work), turn, &mut searched) {
            break (searched, true);
        }
        for _ in 0..turn / 200 {
            if met.count() < MANY && tiling.trade(&mut dice) {
                met.add(&tiling.owners);
            }
        }
        if met.count() < MANY
            && turn > 200_000
            && let Some(prover) = prover.get_or_insert_with(|| Prover::new(&map, &map.reaches()))
            && met.hear(|work| prover.resume(work), turn, &mut proved)
        {
            break (proved, true);
        }
        let known = met.count().max(searched);
        if known >= enough || deadline.spend(turn).is_err() {
            break (known.min(enough), false);
        }
        turn = (2 * turn).min(LONGEST_TURN);
    };
    Census {
        count,
        complete,
        solutions: met.kept,
    }
}
