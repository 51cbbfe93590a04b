//! Finding, refuting and complete search take turns, since nobody knows beforehand which will succeed.

use serde::{Deserialize, Serialize};

use super::check::{self, Solution};
use super::find::anneal::Annealer;
use super::find::congestion::Finder;
use super::find::cover::Coverer;
use super::layout::{Puzzle, Region};
use super::refute::{self, Reason};
use super::search::backtrack::Backtracker;
use super::search::sat::{LazyProver, Prover};
use super::state::graph::GridGraph;
use super::state::index::PerCell;
use super::state::reach::{self, Reaches};
use super::turn::{CompleteSearch, LONGEST_TURN, LocalSearch, Progress, next_turn};
use crate::puzzles::deadline::Deadline;

/// Seconds that a puzzle may take, unless the request says otherwise.
pub const TIME_LIMIT: f64 = 10.0;

/// The work of the first turn, for each cell of the grid.
const FIRST_TURN_PER_CELL: usize = 500;
/// Past this many cells a complete search seldom ends, so finding gets most of the time.
const LARGEST_SEARCHABLE_AREA: usize = 200;
/// Regions of up to this many cells leave the finder too little to trade.
const LARGEST_TINY_REGION: usize = 3;
/// A specialist gets so many times the finder's work.
const SPECIALISTS_TURNS: usize = 5;
/// The prover is slow to set up, so it only joins once a turn is longer than this for each cell…
const PROVER_JOINS_PER_CELL: usize = 2000;
/// …or than this in all.
const PROVER_JOINS_AT_LATEST: usize = 4_000_000;

/// What is known of a puzzle after an attempt to solve it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Outcome {
    Solved(Solution),
    Unsolvable(Reason),
    /// Time ran out.
    Unknown,
    /// The engine is at fault: what it found breaks a rule.
    Rejected,
}

/// Looks for a solution, or a reason why there is none. What costs least is tried first.
pub fn solve(puzzle: &Puzzle, deadline: &mut Deadline) -> Outcome {
    let graph = GridGraph::new(puzzle);
    let reaches = reach::reaches(&graph);
    if let Some(reason) = refute::by_reach(&graph, &reaches) {
        return Outcome::Unsolvable(reason);
    }

    // The least work there is buys a single round.
    let mut finder = Finder::new(&graph, &reaches, 0);
    if !has_many_tiny_regions(&graph)
        && let Some(owners) = finder.resume(1)
    {
        return solved(puzzle, &owners);
    }

    if let Some(reason) = refute::by_exits(&graph) {
        return Outcome::Unsolvable(reason);
    }
    if let Some(reason) = refute::by_sharing(&graph, &reaches) {
        return Outcome::Unsolvable(reason);
    }
    take_turns(puzzle, &graph, &reaches, finder, deadline)
}

/// On such a grid, one round of the finder is seldom enough, and takes longer than the coverer's whole search.
fn has_many_tiny_regions(graph: &GridGraph) -> bool {
    graph.area() > LARGEST_SEARCHABLE_AREA && graph.region_size() <= LARGEST_TINY_REGION
}

/// Gives the finders and the two complete searches ever longer turns, until one of them has the answer.
fn take_turns(
    puzzle: &Puzzle,
    graph: &GridGraph,
    reaches: &Reaches,
    mut finder: Finder,
    deadline: &mut Deadline,
) -> Outcome {
    let mut backtracker = Backtracker::new(graph);
    let mut specialist = specialist(graph);
    let mut prover = LazyProver::default();
    let prover_joins = (PROVER_JOINS_PER_CELL * graph.area()).min(PROVER_JOINS_AT_LATEST);
    let mut turn = (FIRST_TURN_PER_CELL * graph.area()).min(LONGEST_TURN);
    loop {
        if let Some(specialist) = &mut specialist
            && let Some(owners) = specialist.resume(SPECIALISTS_TURNS * turn)
        {
            return solved(puzzle, &owners);
        }
        if let Some(owners) = finder.resume(turn) {
            return solved(puzzle, &owners);
        }

        let share = search_share(graph, turn);
        let mut progress = backtracker.take_turn(share);
        if matches!(progress, Progress::Paused)
            && turn > prover_joins
            && let Some(prover) = prover.get_or_build(|| Prover::new(graph, reaches))
        {
            progress = prover.take_turn(2 * share);
        }
        match progress {
            Progress::Found(owners) => return solved(puzzle, &owners),
            Progress::Exhausted => return Outcome::Unsolvable(Reason::SEARCH),
            Progress::Paused => {}
        }

        if deadline.spend(turn).is_err() {
            return Outcome::Unknown;
        }
        turn = next_turn(turn);
    }
}

/// The search that suits a large grid better than the finder does, if there is one.
fn specialist(graph: &GridGraph) -> Option<Box<dyn LocalSearch + '_>> {
    if graph.area() <= LARGEST_SEARCHABLE_AREA {
        return None;
    }
    match Coverer::new(graph) {
        Some(coverer) => Some(Box::new(coverer)),
        None if graph.has_walls() => Some(Box::new(Annealer::new(graph))),
        None => None,
    }
}

/// The work that the backtracker gets, when the finder gets `turn`.
fn search_share(graph: &GridGraph, turn: usize) -> usize {
    if graph.area() <= LARGEST_SEARCHABLE_AREA {
        turn
    } else {
        turn / 4
    }
}

/// A solution that the checker refuses is never shown.
fn solved(puzzle: &Puzzle, owners: &PerCell<Region>) -> Outcome {
    match check::verified(puzzle, owners.as_slice()) {
        Some(solution) => Outcome::Solved(solution),
        None => Outcome::Rejected,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_solution_that_breaks_a_rule_is_not_taken_for_a_lack_of_time() {
        let puzzle = Puzzle::new(None, &[[0, 0], [1, 1]], &[], &[]).unwrap();
        let lopsided = [0, 0, 0, 1].map(Region::new).to_vec();
        assert_eq!(solved(&puzzle, &lopsided.into()), Outcome::Rejected);
    }
}
