//! Whether two puzzles are one, turned or mirrored.

use crate::puzzles::grid::{Cell, Size};
use crate::puzzles::lean;
use crate::puzzles::partition::{Puzzle, Wall};

/// A puzzle's size, marks, holes and walls, each list sorted.
pub type Look = ([usize; 2], Vec<Cell>, Vec<Cell>, Vec<Wall>);

pub fn are_alike(a: &Puzzle, b: &Puzzle) -> bool {
    least_look(a) == least_look(b)
}

/// The same for all eight ways to lay a puzzle down.
pub fn least_look(puzzle: &Puzzle) -> Look {
    (0..8).map(|way| look(puzzle, way)).min().unwrap_or_default()
}

/// The three bits of `way` say whether the rows are reversed, whether the columns are, and whether the two swap.
fn look(puzzle: &Puzzle, way: u8) -> Look {
    let Size { rows, cols } = puzzle.size();
    let swaps = way & 4 != 0;
    let moved = |&Cell { row, col }: &Cell| {
        let row = if way & 1 == 0 { row } else { rows - 1 - row };
        let col = if way & 2 == 0 { col } else { cols - 1 - col };
        if swaps {
            Cell::new(col, row)
        } else {
            Cell::new(row, col)
        }
    };
    let moved_wall = |wall: &Wall| Wall::between(moved(&wall.0), moved(&wall.1));
    (
        if swaps { [cols, rows] } else { [rows, cols] },
        sorted(puzzle.marks().iter().map(moved)),
        sorted(puzzle.holes().iter().map(moved)),
        sorted(puzzle.walls().iter().map(moved_wall)),
    )
}

fn sorted<T: Ord + Copy>(items: impl Iterator<Item = T>) -> Vec<T> {
    let mut items = Vec::from_iter(items);
    lean::sort(&mut items);
    items
}
