//! What a brief search shows of a small puzzle. It needs little of the engine, so the page can do it without the worker.

use super::check::{self, Solution};
use super::layout::Puzzle;
use super::search::backtrack::Backtracker;
use super::state::graph::GridGraph;
use super::turn::{CompleteSearch, Progress};

const MOST_CELLS: usize = 49;
/// About a millisecond.
const WORK: usize = 50_000;

/// The solution, if there is seen to be no other. So it is the one that `solve` finds.
pub fn only_solution(puzzle: &Puzzle) -> Option<Solution> {
    if puzzle.size().area() > MOST_CELLS {
        return None;
    }
    let graph = GridGraph::new(puzzle);
    let mut backtracker = Backtracker::new(&graph);
    let mut work = WORK;
    let Progress::Found(owners) = backtracker.resume(&mut work) else {
        return None;
    };
    match backtracker.resume(&mut work) {
        Progress::Exhausted => check::verified(puzzle, owners.as_slice()),
        Progress::Found(_) | Progress::Paused => None,
    }
}
