//! Help for a player, from wherever they stand.

use serde::{Deserialize, Serialize};

use super::deduce::{Because, Deduction, Reasoner};
use super::map::Map;
use super::position::Position;
use super::prove::Prover;
use super::search::Progress;
use super::solve::LONGEST_TURN;
use super::{Layout, Outcome, Puzzle, Solution, Wall, check, solve};
use crate::puzzles::deadline::{Deadline, OutOfTime};
use crate::puzzles::grid::Cell;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Hint {
    Move(Deduction),
    /// No solution extends the position; without these cells and borders one does.
    Mistake {
        cells: Vec<Cell>,
        borders: Vec<Wall>,
    },
    /// The puzzle itself has no solution.
    Unsolvable,
    Finished,
}

/// The next step, given each cell's painted region and the borders drawn.
pub fn hint(
    puzzle: &Puzzle,
    painted: &[Option<usize>],
    borders: &[Wall],
    deadline: &mut Deadline,
) -> Result<Hint, OutOfTime> {
    let Some(mut solution) = any_solution(puzzle, deadline)? else {
        return Ok(Hint::Unsolvable);
    };
    let mut walls = [&puzzle.walls, borders].concat();
    walls.sort_unstable();
    let fenced = Puzzle(Layout {
        walls,
        ..Layout::clone(puzzle)
    });
    let (cells, crossed) = disagreements(puzzle, &solution, painted, borders);
    if !(cells.is_empty() && crossed.is_empty()) {
        match extension(&fenced, painted, deadline)? {
            Some(other) => solution = other,
            None => {
                return Ok(Hint::Mistake {
                    cells,
                    borders: crossed,
                });
            }
        }
    }
    let map = Map::new(&fenced);
    let mut position = Position::start(&map);
    for (cell, region) in painted
        .iter()
        .enumerate()
        .filter_map(|(cell, region)| Some((cell, (*region)?)))
    {
        if !map.is_mark[cell] {
            position.give(cell, region);
        }
    }
    Ok(next_step(&map, &position, &solution).map_or(Hint::Finished, Hint::Move))
}

/// Every step from the start to a solution; `None` if there is no solution.
pub fn walkthrough(puzzle: &Puzzle, deadline: &mut Deadline) -> Result<Option<Vec<Deduction>>, OutOfTime> {
    let Some(solution) = any_solution(puzzle, deadline)? else {
        return Ok(None);
    };
    let map = Map::new(puzzle);
    let mut position = Position::start(&map);
    let step =
        || next_step(&map, &position, &solution).inspect(|step| position.give(map.size.index(step.cell), step.region));
    Ok(Some(std::iter::from_fn(step).collect()))
}

fn any_solution(puzzle: &Puzzle, deadline: &mut Deadline) -> Result<Option<Solution>, OutOfTime> {
    match solve(puzzle, deadline) {
        Outcome::Solved(solution) => Ok(Some(solution)),
        Outcome::Unsolvable(_) => Ok(None),
        Outcome::Unknown => Err(OutOfTime),
    }
}

fn disagreements(
    puzzle: &Puzzle,
    solution: &Solution,
    painted: &[Option<usize>],
    borders: &[Wall],
) -> (Vec<Cell>, Vec<Wall>) {
    let owner = |cell: Cell| solution.owners()[puzzle.size.index(cell)];
    let cells = puzzle
        .size
        .cells()
        .zip(painted)
        .filter(|&(cell, painted)| painted.is_some_and(|region| region != owner(cell)));
    (
        cells.map(|(cell, _)| cell).collect(),
        borders
            .iter()
            .copied()
            .filter(|wall| owner(wall.0) == owner(wall.1))
            .collect(),
    )
}

/// A solution that keeps every painted cell.
fn extension(
    puzzle: &Puzzle,
    painted: &[Option<usize>],
    deadline: &mut Deadline,
) -> Result<Option<Solution>, OutOfTime> {
    let map = Map::new(puzzle);
    let mut reaches = map.reaches();
    for (region, reach) in reaches.iter_mut().enumerate() {
        reach.retain(|&cell| painted[cell].is_none_or(|owner| owner == region));
    }
    let mut prover = Prover::new(&map, &reaches).ok_or(OutOfTime)?;
    loop {
        match prover.resume(&mut { LONGEST_TURN }) {
            Progress::Found(owners) => return check::verified(puzzle, owners).map(Some).ok_or(OutOfTime),
            Progress::Exhausted => return Ok(None),
            Progress::Paused => deadline.spend(LONGEST_TURN)?,
        }
    }
}

/// A deduction, or else a cell of the solution that touches its region.
fn next_step(map: &Map, position: &Position, solution: &Solution) -> Option<Deduction> {
    Reasoner::new(map).next(position).or_else(|| {
        let owners = solution.owners();
        let joins = |cell: usize| {
            map.open(cell)
                .iter()
                .any(|&next| position.owners[next] == Some(owners[cell]))
        };
        let cell = (0..map.area()).find(|&cell| position.owners[cell].is_none() && joins(cell))?;
        Some(Deduction {
            cell: map.size.cell(cell),
            region: owners[cell],
            because: Because::Revealed,
        })
    })
}
