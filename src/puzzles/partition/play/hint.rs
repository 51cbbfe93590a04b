//! Help for a player, from wherever they stand.

use serde::{Deserialize, Serialize};

use super::deduce::{Because, Deducer, Deduction};
use super::nearest::{Drawn, Nearest};
pub use super::nearest::{Mistake, Unsettled};
use crate::puzzles::deadline::Deadline;
use crate::puzzles::partition::check::Solution;
use crate::puzzles::partition::layout::{Puzzle, Region, Wall};
use crate::puzzles::partition::solve::{Outcome, solve};
use crate::puzzles::partition::state::graph::GridGraph;
use crate::puzzles::partition::state::position::Position;
use crate::puzzles::partition::state::reach::{Access, FloodFill};

/// What to tell a player who asks for help.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Hint {
    /// The next cell to paint.
    Move(Deduction),
    Mistake(Mistake),
    /// The puzzle itself has no solution.
    Unsolvable,
    /// Every cell has its region, and rightly.
    Finished,
}

/// The next step, given each cell's painted region and the borders drawn.
pub fn hint(
    puzzle: &Puzzle,
    painted: &[Option<Region>],
    borders: &[Wall],
    deadline: &mut Deadline,
) -> Result<Hint, Unsettled> {
    let Some(first) = any_solution(puzzle, deadline)? else {
        return Ok(Hint::Unsolvable);
    };
    let drawn = Drawn {
        puzzle,
        painted,
        borders,
    };
    let solution = match drawn.nearest(first, deadline)? {
        Nearest::Agrees(solution) => solution,
        Nearest::Differs(mistake) => return Ok(Hint::Mistake(mistake)),
    };

    // From here on, the player's borders count as walls.
    let graph = GridGraph::new(&puzzle.with_walls([puzzle.walls(), borders].concat()));
    let mut position = shut_in(&graph);
    for cell in graph.cells() {
        if let Some(region) = painted[puzzle.size().index(graph.coordinates(cell))]
            && position.is_free(cell)
        {
            position.assign(cell, region);
        }
    }
    match next_step(&graph, &position, &solution) {
        Some(step) => Ok(Hint::Move(step)),
        None => Ok(Hint::Finished),
    }
}

/// Every step from the start to a solution; `None` if there is no solution.
pub fn walkthrough(puzzle: &Puzzle, deadline: &mut Deadline) -> Result<Option<Vec<Deduction>>, Unsettled> {
    let Some(solution) = any_solution(puzzle, deadline)? else {
        return Ok(None);
    };

    let graph = GridGraph::new(puzzle);
    let mut position = shut_in(&graph);
    let mut steps = Vec::new();
    while let Some(step) = next_step(&graph, &position, &solution) {
        position.assign(graph.index_of(step.cell), step.region);
        steps.push(step);
    }
    Ok(Some(steps))
}

fn any_solution(puzzle: &Puzzle, deadline: &mut Deadline) -> Result<Option<Solution>, Unsettled> {
    match solve(puzzle, deadline) {
        Outcome::Solved(solution) => Ok(Some(solution)),
        Outcome::Unsolvable(_) => Ok(None),
        Outcome::Unknown => Err(Unsettled::OutOfTime),
        Outcome::Rejected => Err(Unsettled::Rejected),
    }
}

/// The start of a puzzle that has a solution, as the board shows it: a region that walls shut in is whole already.
pub fn shut_in(graph: &GridGraph) -> Position<'_> {
    let mut position = Position::start(graph);
    let mut flood = FloodFill::new(graph);
    for region in graph.regions() {
        flood.run(graph, graph.mark(region), graph.area(), |_| Access::Free);
        if flood.free().len() == position.need(region) {
            for &cell in flood.free() {
                position.assign(cell, region);
            }
        }
    }
    position
}

/// A deduction, or else a cell of the solution. `None` once every cell has its region.
fn next_step(graph: &GridGraph, position: &Position, solution: &Solution) -> Option<Deduction> {
    let deduction = Deducer::new(graph).for_player(position);
    deduction.or_else(|| reveal(graph, position, solution))
}

/// The first free cell that touches the region which it has in the solution.
fn reveal(graph: &GridGraph, position: &Position, solution: &Solution) -> Option<Deduction> {
    for (cell, region) in graph.cells().zip(solution.open_owners()) {
        let mut neighbours = graph.open(cell).iter();
        if position.is_free(cell) && neighbours.any(|&next| position.owner(next) == Some(region)) {
            return Some(Deduction {
                cell: graph.coordinates(cell),
                region,
                because: Because::Revealed,
                forced: Vec::new(),
            });
        }
    }
    None
}
