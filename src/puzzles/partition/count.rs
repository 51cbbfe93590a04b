//! How many solutions there are. Three sources take turns: trades between regions show quickly that there are many,
//! the backtracker counts fast, and the prover finishes where solutions are few and dead ends many.

use std::collections::BTreeSet;
use std::hash::{DefaultHasher, Hash, Hasher};

use serde::{Deserialize, Serialize};

use super::check::{self, Solution};
use super::layout::{Puzzle, Region};
use super::random::PortableRng;
use super::search::backtrack::Backtracker;
use super::search::sat::{LazyProver, Prover};
use super::state::graph::GridGraph;
use super::state::reach;
use super::state::tiling::Tiling;
use super::turn::{CompleteSearch, Progress, next_turn};
use crate::puzzles::deadline::Deadline;
use crate::puzzles::grid::Cell;

/// Past this many solutions, only the backtracker goes on.
const MANY: u64 = 1000;
/// The work of the first turn.
const FIRST_TURN: usize = 100_000;
/// The prover is slow to set up, so it only joins once a turn is longer than this.
const PROVER_JOINS: usize = 200_000;
/// The work of one attempt at a trade.
const WORK_PER_TRADE: usize = 200;

/// The solutions that were counted.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Census {
    pub count: u64,
    /// Whether that is all of them.
    pub complete: bool,
    /// The first few, beginning with the one that was known.
    pub solutions: Vec<Solution>,
    /// The cells whose region is not the same in all that were counted.
    pub unsettled: Vec<Cell>,
}

/// Counts the solutions of a puzzle known to have `first`, until there are `enough`; and keeps up to `keep`.
pub fn census(puzzle: &Puzzle, first: &Solution, enough: u64, keep: usize, deadline: &mut Deadline) -> Census {
    let graph = GridGraph::new(puzzle);
    let mut found = SolutionSet::new(puzzle, first, keep);
    found.insert(&first.open_owners());

    let mut tiling = Tiling::new(&graph, first.open_owners().into());
    let mut rng = PortableRng::new(0);
    let mut backtracker = Backtracker::new(&graph);
    let mut prover = LazyProver::default();
    // Each complete search comes to every solution, so each has a count of its own.
    let mut backtracker_count = 0;
    let mut prover_count = 0;

    let mut turn = FIRST_TURN;
    loop {
        if found.collect_from(&mut backtracker, turn, &mut backtracker_count) {
            return found.into_census(backtracker_count, true);
        }

        found.collect_trades(&mut tiling, turn, &mut rng);

        if !found.is_full()
            && turn > PROVER_JOINS
            && let Some(prover) = prover.get_or_build(|| Prover::new(&graph, &reach::reaches(&graph)))
            && found.collect_from(prover, turn, &mut prover_count)
        {
            return found.into_census(prover_count, true);
        }

        let at_least = found.count().max(backtracker_count);
        if at_least >= enough || deadline.spend(turn).is_err() {
            return found.into_census(at_least.min(enough), false);
        }
        turn = next_turn(turn);
    }
}

/// The distinct solutions from all sources, up to `MANY`. Two with one fingerprint would only make "at least" smaller.
struct SolutionSet<'a> {
    puzzle: &'a Puzzle,
    fingerprints: BTreeSet<u64>,
    /// The first `keep` solutions, in full.
    kept: Vec<Solution>,
    keep: usize,
    /// Each open cell's region, for as long as all solutions agree on it.
    agreed: Vec<Option<Region>>,
}

impl<'a> SolutionSet<'a> {
    fn new(puzzle: &'a Puzzle, first: &Solution, keep: usize) -> Self {
        Self {
            puzzle,
            fingerprints: BTreeSet::new(),
            kept: Vec::new(),
            keep,
            agreed: first.open_owners().into_iter().map(Some).collect(),
        }
    }

    fn count(&self) -> u64 {
        self.fingerprints.len() as u64
    }

    fn is_full(&self) -> bool {
        self.count() >= MANY
    }

    fn insert(&mut self, owners: &[Region]) {
        for (agreed, &owner) in self.agreed.iter_mut().zip(owners) {
            agreed.take_if(|agreed| *agreed != owner);
        }
        if self.is_full() {
            return;
        }
        let is_new = self.fingerprints.insert(fingerprint(owners));
        if is_new
            && self.kept.len() < self.keep
            && let Some(solution) = check::verified(self.puzzle, owners)
        {
            self.kept.push(solution);
        }
    }

    /// Gives a complete search one turn, adding to its own `count`. Says whether it has finished.
    fn collect_from(&mut self, search: &mut impl CompleteSearch, mut work: usize, count: &mut u64) -> bool {
        loop {
            match search.resume(&mut work) {
                Progress::Found(owners) => {
                    *count += 1;
                    self.insert(owners.as_slice());
                }
                Progress::Exhausted => return true,
                Progress::Paused => return false,
            }
        }
    }

    /// Walks from solution to solution by trades, for one turn.
    fn collect_trades(&mut self, tiling: &mut Tiling, work: usize, rng: &mut PortableRng) {
        for _ in 0..work / WORK_PER_TRADE {
            if self.is_full() {
                return;
            }
            if tiling.trade(rng) {
                self.insert(tiling.owners().as_slice());
            }
        }
    }

    fn into_census(self, count: u64, complete: bool) -> Census {
        let cells = self.puzzle.open_cells().zip(&self.agreed);
        Census {
            unsettled: cells
                .filter(|(_, agreed)| agreed.is_none())
                .map(|(cell, _)| cell)
                .collect(),
            count,
            complete,
            solutions: self.kept,
        }
    }
}

fn fingerprint(owners: &[Region]) -> u64 {
    // A slice of plain integers is hashed in one piece, which is much faster than a region at a time.
    let indices: Vec<u16> = owners.iter().map(|region| region.index() as u16).collect();
    let mut hasher = DefaultHasher::new();
    indices.hash(&mut hasher);
    hasher.finish()
}
