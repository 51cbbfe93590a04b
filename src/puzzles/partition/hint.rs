//! Help for a player, from wherever they stand.

use serde::{Deserialize, Serialize};

use super::check::{self, Solution};
use super::deduce::{Because, Deducer, Deduction};
use super::graph::GridGraph;
use super::layout::{Puzzle, Region, Wall};
use super::position::Position;
use super::prove::Prover;
use super::reach;
use super::solve::{Outcome, solve};
use super::turn::{CompleteSearch, LONGEST_TURN, Progress};
use crate::puzzles::deadline::{Deadline, OutOfTime};
use crate::puzzles::grid::{Cell, Size};

/// What to tell a player who asks for help.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Hint {
    /// The next cell to paint.
    Move(Deduction),
    /// No solution extends the position; without these cells and borders one does.
    Mistake { cells: Vec<Cell>, borders: Vec<Wall> },
    /// The puzzle itself has no solution.
    Unsolvable,
    /// Every cell is painted, and rightly.
    Finished,
}

/// The next step, given each cell's painted region and the borders drawn.
pub fn hint(
    puzzle: &Puzzle,
    painted: &[Option<Region>],
    borders: &[Wall],
    deadline: &mut Deadline,
) -> Result<Hint, OutOfTime> {
    let Some(mut solution) = any_solution(puzzle, deadline)? else {
        return Ok(Hint::Unsolvable);
    };

    // From here on, the player's borders count as walls.
    let bordered = puzzle.with_walls([puzzle.walls(), borders].concat());
    let graph = GridGraph::new(&bordered);

    // To differ from one solution is no mistake, as long as another agrees.
    if let Some(mistake) = disagreement(puzzle.size(), &solution, painted, borders) {
        match solution_keeping(&bordered, &graph, painted, deadline)? {
            Some(other) => solution = other,
            None => return Ok(mistake),
        }
    }

    let position = painted_position(&graph, painted);
    match next_step(&graph, &position, &solution) {
        Some(step) => Ok(Hint::Move(step)),
        None => Ok(Hint::Finished),
    }
}

/// Every step from the start to a solution; `None` if there is no solution.
pub fn walkthrough(puzzle: &Puzzle, deadline: &mut Deadline) -> Result<Option<Vec<Deduction>>, OutOfTime> {
    let Some(solution) = any_solution(puzzle, deadline)? else {
        return Ok(None);
    };

    let graph = GridGraph::new(puzzle);
    let mut position = Position::start(&graph);
    let mut steps = Vec::new();
    while let Some(step) = next_step(&graph, &position, &solution) {
        position.assign(graph.index_of(step.cell), step.region);
        steps.push(step);
    }
    Ok(Some(steps))
}

fn any_solution(puzzle: &Puzzle, deadline: &mut Deadline) -> Result<Option<Solution>, OutOfTime> {
    match solve(puzzle, deadline) {
        Outcome::Solved(solution) => Ok(Some(solution)),
        Outcome::Unsolvable(_) => Ok(None),
        Outcome::Unknown => Err(OutOfTime),
    }
}

/// The painted cells and the borders that go against the solution, as a mistake; `None` if there are none.
fn disagreement(size: Size, solution: &Solution, painted: &[Option<Region>], borders: &[Wall]) -> Option<Hint> {
    let owner = |cell: Cell| solution.owners()[size.index(cell)];
    let is_mispainted = |&cell: &Cell| painted[size.index(cell)].is_some_and(|region| region != owner(cell));
    let is_inside_region = |border: &Wall| owner(border.0) == owner(border.1);

    let cells: Vec<Cell> = size.cells().filter(is_mispainted).collect();
    let borders: Vec<Wall> = borders.iter().copied().filter(is_inside_region).collect();
    if cells.is_empty() && borders.is_empty() {
        return None;
    }
    Some(Hint::Mistake { cells, borders })
}

/// A solution that keeps every painted cell.
fn solution_keeping(
    puzzle: &Puzzle,
    graph: &GridGraph,
    painted: &[Option<Region>],
    deadline: &mut Deadline,
) -> Result<Option<Solution>, OutOfTime> {
    let mut reaches = reach::reaches(graph);
    for region in graph.regions() {
        reaches[region].retain(|cell| painted[cell.index()].is_none_or(|owner| owner == region));
    }

    let mut prover = Prover::new(graph, &reaches).ok_or(OutOfTime)?;
    loop {
        match prover.take_turn(LONGEST_TURN) {
            Progress::Found(owners) => {
                let solution = check::verified(puzzle, owners.as_slice()).ok_or(OutOfTime)?;
                return Ok(Some(solution));
            }
            Progress::Exhausted => return Ok(None),
            Progress::Paused => deadline.spend(LONGEST_TURN)?,
        }
    }
}

fn painted_position<'a>(graph: &'a GridGraph, painted: &[Option<Region>]) -> Position<'a> {
    let mut position = Position::start(graph);
    for cell in graph.cells() {
        if let Some(region) = painted[cell.index()]
            && !graph.is_mark(cell)
        {
            position.assign(cell, region);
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
    for cell in graph.cells() {
        let region = solution.owners()[cell.index()];
        let mut neighbours = graph.open(cell).iter();
        if position.is_free(cell) && neighbours.any(|&next| position.owner(next) == Some(region)) {
            return Some(Deduction {
                cell: graph.coordinates(cell),
                region,
                because: Because::Revealed,
            });
        }
    }
    None
}
