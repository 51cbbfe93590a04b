//! Slow solutions that are plainly right.

use crate::puzzles::grid::Cell;
use crate::puzzles::knight::{Board, Knight};
use crate::puzzles::wide_float::WideFloat;

/// How many walks there are.
pub struct Walks {
    pub surviving: u64,
    /// A lost walk ends at once, and so counts once.
    pub all: u64,
}

/// Follows every walk, one by one.
pub fn every_walk(knight: &Knight) -> Walks {
    walks_from(&knight.board, knight.start, knight.moves)
}

fn walks_from(board: &Board, from: Cell, moves: u64) -> Walks {
    if moves == 0 {
        return Walks { surviving: 1, all: 1 };
    }

    let mut walks = Walks { surviving: 0, all: 0 };
    for &jump in board.piece.jumps() {
        let Some(to) = board.landing(from, jump) else {
            walks.all += 1;
            continue;
        };
        let onward = walks_from(board, to, moves - 1);
        walks.surviving += onward.surviving;
        walks.all += onward.all;
    }
    walks
}

/// The chance of surviving from the knight's start, by the textbook recurrence.
pub fn textbook_answer(knight: &Knight) -> WideFloat {
    textbook_survival(knight)[knight.board.size.index(knight.start)]
}

/// The chance of surviving from each cell, in reading order.
pub fn textbook_survival(knight: &Knight) -> Vec<WideFloat> {
    textbook(knight, |_| true)
}

/// The chance of ending on each cell, in reading order.
pub fn textbook_position(knight: &Knight) -> Vec<WideFloat> {
    textbook(knight, |cell| cell == knight.start)
}

/// The textbook recurrence, in wide floats, from ones on the `chosen` squares.
fn textbook(knight: &Knight, chosen: impl Fn(Cell) -> bool) -> Vec<WideFloat> {
    let board = &knight.board;
    let size = board.size;

    let mut landings = vec![Vec::new(); size.area()];
    let mut chances = vec![WideFloat::ZERO; size.area()];
    for cell in size.cells().filter(|&cell| !board.is_hole(cell)) {
        for &jump in board.piece.jumps() {
            if let Some(to) = board.landing(cell, jump) {
                landings[size.index(cell)].push(size.index(to));
            }
        }
        if chosen(cell) {
            chances[size.index(cell)] = WideFloat::ONE;
        }
    }

    for _ in 0..knight.moves {
        let before = chances.clone();
        for (chance, landings) in chances.iter_mut().zip(&landings) {
            let sum: WideFloat = landings.iter().map(|&to| before[to]).sum();
            *chance = sum / WideFloat::from(board.piece.jumps().len() as f64);
        }
    }
    chances
}
