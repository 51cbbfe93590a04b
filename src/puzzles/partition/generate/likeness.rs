//! Whether two puzzles are one, turned or mirrored.

use crate::puzzles::grid::{Cell, Size};
use crate::puzzles::partition::{Puzzle, Wall};

/// A puzzle laid down in one of the eight ways. The order of the marks does not count.
#[derive(Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Orientation {
    rows: usize,
    cols: usize,
    marks: Vec<Cell>,
    holes: Vec<Cell>,
    walls: Vec<Wall>,
}

pub fn are_alike(a: &Puzzle, b: &Puzzle) -> bool {
    canonical_form(a) == canonical_form(b)
}

/// The same for all eight ways to lay a puzzle down.
pub fn canonical_form(puzzle: &Puzzle) -> Orientation {
    (0..8).map(|way| oriented(puzzle, way)).min().unwrap_or_default()
}

/// The three bits of `way` say whether the rows are reversed, whether the columns are, and whether the two swap.
fn oriented(puzzle: &Puzzle, way: u8) -> Orientation {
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
    Orientation {
        rows: if swaps { cols } else { rows },
        cols: if swaps { rows } else { cols },
        marks: sorted(puzzle.marks().iter().map(moved).collect()),
        holes: sorted(puzzle.holes().iter().map(moved).collect()),
        walls: sorted(puzzle.walls().iter().map(moved_wall).collect()),
    }
}

fn sorted<T: Ord>(mut items: Vec<T>) -> Vec<T> {
    items.sort_unstable();
    items
}
