//! The engine's tests, and the helpers that they share.

mod counting;
mod oracle;
mod play;
mod rules;
mod setting;
mod solving;
mod styles;

use std::collections::BTreeSet;

use fastrand::Rng;

use super::count::census;
use super::turn::{CompleteSearch, Progress};
use super::{Layout, Outcome, Puzzle, Region, Solution, Wall, solve};
use crate::puzzles::deadline::Deadline;
use crate::puzzles::grid::{Cell, Pair, Size};

/// All the solutions of a puzzle, each as its open cells' regions in reading order.
type Solutions = BTreeSet<Vec<Region>>;

/// The n×n puzzle of n marks, without walls.
fn square_puzzle(marks: &[Pair]) -> Puzzle {
    Puzzle::new(None, marks, &[], &[]).unwrap()
}

fn puzzle_of(size: Size, marks: &[Cell], walls: &[Wall]) -> Puzzle {
    holed_puzzle_of(size, marks, walls, &[])
}

fn holed_puzzle_of(size: Size, marks: &[Cell], walls: &[Wall], holes: &[Cell]) -> Puzzle {
    let holes: Vec<Pair> = holes.iter().copied().map(Cell::pair).collect();
    let marks: Vec<Pair> = marks.iter().copied().map(Cell::pair).collect();
    let walls: Vec<[Pair; 2]> = walls.iter().copied().map(Wall::pairs).collect();
    let layout = Layout::new(size, &marks, &walls).unwrap();
    layout.with_holes(&holes).unwrap().try_into().unwrap()
}

fn outcome(puzzle: &Puzzle) -> Outcome {
    solve(puzzle, &mut Deadline::unlimited())
}

fn solution(puzzle: &Puzzle) -> Solution {
    match outcome(puzzle) {
        Outcome::Solved(solution) => solution,
        other => panic!("{other:?} for {puzzle:?}"),
    }
}

fn count(puzzle: &Puzzle) -> u64 {
    let Outcome::Solved(first) = outcome(puzzle) else {
        return 0;
    };
    let census = census(puzzle, &first, u64::MAX, 0, &mut Deadline::unlimited());
    assert!(census.complete);
    census.count
}

/// Runs a complete search to its end.
fn all_solutions(mut search: impl CompleteSearch) -> Solutions {
    let mut solutions = Solutions::new();
    // Short turns at first, so that pausing and resuming are tested too.
    let mut turn = 500;
    loop {
        match search.take_turn(turn) {
            Progress::Found(owners) => {
                let is_new = solutions.insert(owners.as_slice().to_vec());
                assert!(is_new, "a solution came twice");
            }
            Progress::Exhausted => return solutions,
            Progress::Paused => turn += turn / 4,
        }
    }
}

/// A number of regions, at least `fewest`, that divides the grid evenly.
fn random_region_count(rng: &mut Rng, size: Size, fewest: usize) -> usize {
    let divides = |&count: &usize| size.area().is_multiple_of(count);
    let counts: Vec<usize> = (fewest..=size.area()).filter(divides).collect();
    rng.choice(counts).unwrap()
}

fn random_neighbour(rng: &mut Rng, size: Size, cell: Cell) -> Cell {
    let neighbours: Vec<Cell> = size.beside(cell).collect();
    rng.choice(neighbours).unwrap()
}
