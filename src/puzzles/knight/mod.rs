//! The chance that a randomly moving knight is still on the board.
//! `docs/contributors/knight-methods.md` explains the methods.
//!
//! Throughout, A is the one-move operator: (Av)(s) is the average of v over the piece's jumps from s.
//! Survival from every square is A^K applied to all ones. A is symmetric, so A^K applied to one square is where
//! the knight is. "The knight" stands for whichever [`Piece`] the board has.
//!
//! | module | job |
//! | --- | --- |
//! | `textbook` | the recurrence in its plainest form, for tables that are shown or compared |
//! | `recursion` | the calls that the same recurrence makes as a recursive function |
//! | `operator` | A itself, on one component of the board |
//! | `linalg` | general linear algebra |
//! | `methods` | the ways to apply A^K, and the choice among them |
//! | `results` | the answer, the maps, the curve and the other things that are shown |
//! | `quick` | the entry point for results that must be ready within a frame |
//! | `diagnosis` | the mistake behind a wrong answer |

pub mod diagnosis;
mod linalg;
mod methods;
mod operator;
pub mod piece;
pub mod quick;
pub mod recursion;
pub mod results;
#[cfg(test)]
mod tests;
pub mod textbook;

use serde::{Deserialize, Serialize};

use super::checks::within;
use super::deadline::Deadline;
use super::grid::{Cell, Offset, Pair, Shape, Size};
use super::invalid::{Flaw, Invalid, Parameter};

pub use methods::stepping::NEAR;
pub use piece::Piece;
pub use results::survival::survival;
pub use textbook::Quantity;

/// The most rows or columns that a board may have.
pub const LONGEST_SIDE: usize = 1000;
/// The most moves that a knight may make.
pub const MOST_MOVES: u64 = 1_000_000_000_000;
/// Seconds that a board with holes may take, unless the request says otherwise.
pub const TIME_LIMIT: f64 = 60.0;

/// A rectangle of squares, some of which may be holes, and the piece that walks on it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "UncheckedBoard")]
pub struct Board {
    size: Size,
    /// In reading order, without repeats.
    holes: Vec<Cell>,
    piece: Piece,
}

impl Board {
    /// Refuses a side that is out of range, or a hole that is off the board. Holes may repeat. The piece is the knight.
    pub fn new(shape: Shape, holes: &[Pair]) -> Result<Self, Invalid> {
        Self::checked(shape, holes.iter().copied())
    }

    /// Takes the holes one by one, so that half a million need not be copied into pairs first.
    fn checked(shape: Shape, pairs: impl ExactSizeIterator<Item = Pair>) -> Result<Self, Invalid> {
        let size = shape.checked(LONGEST_SIDE)?;

        let mut holes = Vec::with_capacity(pairs.len());
        for pair in pairs {
            holes.push(size.checked_cell(Parameter::Holes, pair)?);
        }
        holes.sort_unstable();
        holes.dedup();

        Ok(Self {
            size,
            holes,
            piece: Piece::KNIGHT,
        })
    }

    pub fn with_piece(self, piece: Piece) -> Self {
        Self { piece, ..self }
    }

    pub fn piece(&self) -> Piece {
        self.piece
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn holes(&self) -> &[Cell] {
        &self.holes
    }

    pub fn is_hole(&self, cell: Cell) -> bool {
        self.holes.binary_search(&cell).is_ok()
    }

    /// Refuses a start that is off the board or on a hole.
    pub fn checked_start(&self, start: Pair) -> Result<Cell, Invalid> {
        let start = self.size.checked_cell(Parameter::Start, start)?;
        if self.is_hole(start) {
            return Err(Flaw::OnHole(start).of(Parameter::Start));
        }
        Ok(start)
    }

    /// The squares that the jumps from a square land on, without the jumps that lose the piece.
    pub fn landings(&self, from: Cell) -> impl Iterator<Item = Cell> {
        self.piece
            .jumps()
            .iter()
            .filter_map(move |&jump| self.landing(from, jump))
    }

    /// Where a jump lands, unless that loses the knight.
    pub fn landing(&self, from: Cell, jump: Offset) -> Option<Cell> {
        let to = self.size.shift(from, jump)?;
        if self.is_hole(to) { None } else { Some(to) }
    }
}

/// The problem: a knight that makes so many moves from an open square of a board.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "UncheckedKnight")]
pub struct Knight {
    board: Board,
    moves: u64,
    start: Cell,
}

impl Knight {
    /// Refuses a number of moves that is out of range, or a start that is off the board or on a hole.
    pub fn new(board: Board, moves: i128, start: Pair) -> Result<Self, Invalid> {
        let moves = within(Parameter::Moves, moves, 0, MOST_MOVES)?;
        let start = board.checked_start(start)?;
        Ok(Self { board, moves, start })
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn moves(&self) -> u64 {
        self.moves
    }

    pub fn start(&self) -> Cell {
        self.start
    }

    /// The same board and start, seen after another number of moves.
    pub fn after(&self, moves: u64) -> Self {
        Self { moves, ..self.clone() }
    }

    /// Only holes can defeat the fast methods, so only they put a request on the clock.
    pub fn deadline<'a>(&self, seconds: f64) -> Deadline<'a> {
        if self.board.holes.is_empty() {
            Deadline::unlimited()
        } else {
            Deadline::limited(seconds)
        }
    }
}

/// A [`Board`] as serde reads it. The fields must stay the same, and in the same order.
#[derive(Deserialize)]
struct UncheckedBoard {
    size: Size,
    holes: Vec<Cell>,
    piece: Piece,
}

impl TryFrom<UncheckedBoard> for Board {
    type Error = Invalid;

    fn try_from(unchecked: UncheckedBoard) -> Result<Self, Invalid> {
        let holes = unchecked.holes.into_iter().map(Cell::pair);
        Ok(Self::checked(unchecked.size.into(), holes)?.with_piece(unchecked.piece))
    }
}

/// A [`Knight`] as serde reads it. The fields must stay the same, and in the same order.
#[derive(Deserialize)]
struct UncheckedKnight {
    board: Board,
    moves: u64,
    start: Cell,
}

impl TryFrom<UncheckedKnight> for Knight {
    type Error = Invalid;

    fn try_from(unchecked: UncheckedKnight) -> Result<Self, Invalid> {
        Self::new(unchecked.board, unchecked.moves.into(), unchecked.start.pair())
    }
}
