//! The problems that the tests are run on.

use fastrand::Rng;

use crate::puzzles::grid::{Cell, Pair, Shape, Size};
use crate::puzzles::knight::{Board, Knight, Piece};

/// A knight on a board without holes.
pub fn plain_knight(rows: usize, cols: usize, moves: u64, start: Pair) -> Knight {
    knight_among_holes(Size { rows, cols }, &[], moves, start)
}

pub fn knight_among_holes(size: Size, holes: &[Cell], moves: u64, start: Pair) -> Knight {
    let holes: Vec<Pair> = holes.iter().copied().map(Cell::pair).collect();
    let board = Board::new(Shape::from(size), &holes).unwrap();
    Knight::new(board, moves.into(), start).unwrap()
}

/// The same problem for another piece.
pub fn with_piece(knight: Knight, piece: Piece) -> Knight {
    let board = knight.board.with_piece(piece);
    Knight { board, ..knight }
}

/// A knight on a board with no holes, scattered holes or mirrored holes.
pub fn random_knight(rng: &mut Rng, longest_side: usize, moves: u64) -> Knight {
    let rows = rng.usize(1..=longest_side);
    let cols = if rng.bool() { rows } else { rng.usize(1..=longest_side) };
    let size = Size { rows, cols };
    let start = size.cell(rng.usize(..size.area()));

    // Half the densities are negative, and give no holes.
    let density = rng.f64() - 0.5;
    let is_mirrored = rng.bool();
    let mut holes: Vec<Cell> = size.cells().filter(|_| rng.f64() < density).collect();
    if is_mirrored {
        for hole in holes.clone() {
            holes.push(Cell::new(hole.row, cols - 1 - hole.col));
        }
    }
    holes.retain(|&hole| hole != start);

    knight_among_holes(size, &holes, moves, start.pair())
}

/// Where a knight starts in a row of rooms.
#[derive(Clone, Copy)]
pub enum Start {
    FirstRoom,
    LastCorridorEnd,
}

/// Square rooms in a row, joined by corridors one knight's path wide, with a last corridor that leads nowhere.
pub fn knight_in_rooms(sides: &[usize], corridors: &[usize], moves: u64, start: Start) -> Knight {
    let mut open = Vec::new();
    let mut first_col = 0;
    for (&side, &jumps) in sides.iter().zip(corridors) {
        for cell in Size::square(side).cells() {
            open.push(Cell::new(cell.row, first_col + cell.col));
        }
        let last_col = first_col + side - 1;
        for jump in 1..=jumps {
            open.push(Cell::new(jump % 2, last_col + 2 * jump));
        }
        first_col = last_col + 2 * (jumps + 1);
    }

    let end = *open.last().unwrap();
    let size = Size {
        rows: *sides.iter().max().unwrap(),
        cols: end.col + 1,
    };
    let holes: Vec<Cell> = size.cells().filter(|cell| !open.contains(cell)).collect();
    let start = match start {
        Start::FirstRoom => [0, 0],
        Start::LastCorridorEnd => end.pair(),
    };
    knight_among_holes(size, &holes, moves, start)
}
