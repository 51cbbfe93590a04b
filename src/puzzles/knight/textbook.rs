//! The recurrence as a textbook gives it, in plain doubles: each square of the next table is the average of the squares
//! that its jumps land on. It serves small boards, where the tables themselves are shown or compared.

use serde::{Deserialize, Serialize};

use super::{Board, Knight};
use crate::puzzles::grid::{Cell, Offset, Size};

/// What a table holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Quantity {
    /// The chance that the knight ends on each square.
    Position,
    /// The chance that a knight survives if it starts on each square.
    Survival,
}

/// The step from one table to the next. A table has an entry for each square, in reading order.
pub struct Recurrence {
    /// For each square, the squares that its jumps land on, without the jumps that lose the knight.
    landings: Vec<Vec<usize>>,
    divisor: f64,
}

impl Recurrence {
    /// The recurrence by any rules, right or wrong. `landing` says where a jump ends, unless it loses the knight.
    pub fn new(size: Size, jumps: &[Offset], divisor: usize, landing: impl Fn(Cell, Offset) -> Option<Cell>) -> Self {
        let landings_from = |from: Cell| {
            let cells = jumps.iter().filter_map(|&jump| landing(from, jump));
            cells.map(|to| size.index(to)).collect()
        };
        Self {
            landings: size.cells().map(landings_from).collect(),
            divisor: divisor as f64,
        }
    }

    /// By the board's own rules. A hole's entry is 0.
    pub fn of_board(board: &Board) -> Self {
        let jumps = board.piece().jumps();
        let landing = |from: Cell, jump: Offset| board.landing(from, jump).filter(|_| !board.is_hole(from));
        Self::new(board.size(), jumps, jumps.len(), landing)
    }

    /// The squares that the jumps from a square land on.
    pub fn landings(&self, square: usize) -> &[usize] {
        &self.landings[square]
    }

    pub fn next(&self, table: &[f64]) -> Vec<f64> {
        (0..table.len()).map(|square| self.average(square, table)).collect()
    }

    pub fn average(&self, square: usize, table: &[f64]) -> f64 {
        let total = self.landings[square].iter().fold(0.0, |sum, &to| sum + table[to]);
        total / self.divisor
    }
}

/// One table of a knight's recurrence.
#[derive(Clone, Debug, PartialEq)]
pub struct Layer {
    pub size: Size,
    pub moves: u64,
    /// In reading order.
    pub chances: Vec<f64>,
    /// How many walks there are of so many moves.
    pub walks: f64,
}

impl Layer {
    /// The knight's table before any move.
    pub fn first(knight: &Knight, quantity: Quantity) -> Self {
        let board = &knight.board;
        let is_one = |cell: Cell| match quantity {
            Quantity::Position => cell == knight.start,
            Quantity::Survival => !board.is_hole(cell),
        };
        Self {
            size: board.size,
            moves: 0,
            chances: board.size.cells().map(|cell| f64::from(is_one(cell))).collect(),
            walks: 1.0,
        }
    }

    /// The knight's tables after 0, 1, 2 and more moves, without end.
    pub fn all(knight: &Knight, quantity: Quantity) -> impl Iterator<Item = Self> + use<> {
        let first = Self::first(knight, quantity);
        let recurrence = Recurrence::of_board(&knight.board);
        std::iter::successors(Some(first), move |layer| Some(layer.next(&recurrence)))
    }

    /// The table after so many of the knight's moves.
    pub fn after(knight: &Knight, quantity: Quantity, moves: u64) -> Self {
        let layer = Self::all(knight, quantity).find(|layer| layer.moves == moves);
        layer.expect("the tables have no end")
    }

    fn next(&self, recurrence: &Recurrence) -> Self {
        Self {
            size: self.size,
            moves: self.moves + 1,
            chances: recurrence.next(&self.chances),
            walks: self.walks * recurrence.divisor,
        }
    }

    pub fn chance(&self, cell: Cell) -> f64 {
        self.chances[self.size.index(cell)]
    }

    /// How many walks the chance stands for. It is exact while `walks` is below 2^53.
    pub fn count(&self, cell: Cell) -> f64 {
        self.chance(cell) * self.walks
    }
}
