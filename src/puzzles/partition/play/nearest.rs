//! The solution that is nearest to a player's work: the one for which the fewest cells and borders must go.

use std::collections::BTreeMap;

use batsat::Lit;
use serde::{Deserialize, Serialize};

use crate::puzzles::deadline::Deadline;
use crate::puzzles::grid::Cell;
use crate::puzzles::partition::check;
use crate::puzzles::partition::check::Solution;
use crate::puzzles::partition::layout::{Puzzle, Region, Wall};
use crate::puzzles::partition::search::sat::Prover;
use crate::puzzles::partition::state::graph::GridGraph;
use crate::puzzles::partition::state::reach::{self, Reaches};
use crate::puzzles::partition::turn::{CompleteSearch, LONGEST_TURN, Progress};

/// What a player has drawn on a puzzle.
#[derive(Clone, Copy)]
pub struct Drawn<'a> {
    pub puzzle: &'a Puzzle,
    pub painted: &'a [Option<Region>],
    pub borders: &'a [Wall],
}

/// No solution extends the position; without these painted cells and borders one does.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mistake {
    pub cells: Vec<Cell>,
    pub borders: Vec<Wall>,
    /// Whether it was shown that no fewer would do. If not, time ran out.
    pub is_least: bool,
}

impl Mistake {
    pub fn changes(&self) -> usize {
        self.cells.len() + self.borders.len()
    }
}

/// Why no help can be given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Unsettled {
    OutOfTime,
    /// The checker refused what the engine found.
    Rejected,
}

/// What a search for the nearest solution comes to.
pub enum Nearest {
    /// This solution keeps all that is drawn.
    Agrees(Solution),
    /// No solution does.
    Differs(Mistake),
}

impl Drawn<'_> {
    /// Closes in from both sides: one search allows as few changes as may yet do, and another one fewer than the
    /// best solution so far needs. The first soon finds a small slip; the second soon ends where solutions are few.
    pub fn nearest(self, mut best: Solution, deadline: &mut Deadline) -> Result<Nearest, Unsettled> {
        let graph = GridGraph::new(self.puzzle);
        let reaches = reach::reaches(&graph);
        // The searches under way, by the number of changes that each allows.
        let mut searches = BTreeMap::new();
        // No solution needs fewer changes than this.
        let mut fewest = 0;
        let mut mistake = self.against(&best);
        let mut is_from_above = false;

        while fewest < mistake.changes() {
            let allowed = if is_from_above { mistake.changes() - 1 } else { fewest };
            let new_search = || self.search(&graph, &reaches, allowed);
            let search = searches.entry(allowed).or_insert_with(new_search);
            match search.take_turn(LONGEST_TURN) {
                Progress::Found(owners) => {
                    best = check::verified(self.puzzle, owners.as_slice()).ok_or(Unsettled::Rejected)?;
                    mistake = self.against(&best);
                }
                Progress::Exhausted => fewest = allowed + 1,
                Progress::Paused => {}
            }
            searches.retain(|&allowed, _| allowed == fewest || allowed + 1 == mistake.changes());
            // Until a mistake is certain, all the time goes to settling that.
            is_from_above = !is_from_above && fewest > 0;
            if deadline.spend(LONGEST_TURN).is_err() {
                break;
            }
        }

        if mistake.changes() == 0 {
            return Ok(Nearest::Agrees(best));
        }
        if fewest == 0 {
            return Err(Unsettled::OutOfTime);
        }
        mistake.is_least = fewest == mistake.changes();
        Ok(Nearest::Differs(mistake))
    }

    /// The painted cells and the borders that go against the solution.
    fn against(self, solution: &Solution) -> Mistake {
        let size = self.puzzle.size();
        let owner = |cell: Cell| solution.owners()[size.index(cell)];
        let is_mispainted =
            |&cell: &Cell| self.painted[size.index(cell)].is_some_and(|region| Some(region) != owner(cell));
        let is_inside_region = |border: &Wall| owner(border.0) == owner(border.1);
        Mistake {
            cells: size.cells().filter(is_mispainted).collect(),
            borders: self.borders.iter().copied().filter(is_inside_region).collect(),
            is_least: false,
        }
    }

    /// A search for the solutions that go against at most `allowed` of the painted cells and the borders.
    fn search<'a>(self, graph: &'a GridGraph, reaches: &Reaches, allowed: usize) -> Prover<'a> {
        let mut prover = Prover::new(graph, reaches).expect("the prover holds any grid that can be played");
        let mut changes = Vec::new();
        for cell in graph.cells() {
            if let Some(region) = self.painted[graph.size().index(graph.coordinates(cell))] {
                let is_changed = prover.new_literal();
                prover.require_any(prover.holds(region, cell).into_iter().chain([is_changed]));
                changes.push(is_changed);
            }
        }
        for border in self.borders {
            let is_changed = prover.new_literal();
            for region in graph.regions() {
                if let Some(first) = prover.holds(region, graph.index_of(border.0))
                    && let Some(second) = prover.holds(region, graph.index_of(border.1))
                {
                    prover.require_any([!first, !second, is_changed]);
                }
            }
            changes.push(is_changed);
        }
        require_at_most(&mut prover, &changes, allowed);
        prover
    }
}

/// A sequential counter: after each literal, `more_than[n]` is true if more than `n` have been so far.
fn require_at_most(prover: &mut Prover, literals: &[Lit], most: usize) {
    let mut more_than: Vec<Lit> = Vec::new();
    for &literal in literals {
        let before = more_than;
        more_than = (0..=before.len().min(most)).map(|_| prover.new_literal()).collect();
        prover.require_any([!literal, more_than[0]]);
        for (count, &was_more) in before.iter().enumerate() {
            prover.require_any([!was_more, more_than[count]]);
            if count < most {
                prover.require_any([!was_more, !literal, more_than[count + 1]]);
            }
        }
    }
    if let Some(&too_many) = more_than.get(most) {
        prover.require_any([!too_many]);
    }
}
