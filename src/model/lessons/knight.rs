//! The knight's recurrence: P(k, s) is the average of P(k − 1, t) over the squares t a jump from s.

use super::{Beyond, Worked, Working};
use crate::puzzles::deadline::{Deadline, OutOfTime};
use crate::puzzles::grid::{Cell, Offset, Size};
use crate::puzzles::knight::Quantity;
use crate::puzzles::knight::survival;
use crate::puzzles::knight::textbook::Layer;
use crate::puzzles::knight::{Knight, Piece};
use crate::puzzles::wide_float::{WideFloat, place_point};
use crate::words::figures::joined;

/// The significant digits of a chance in a table.
const DIGITS: u32 = 3;
/// A board of up to this many squares is followed for up to so many moves.
const SMALL_BOARD: usize = 1024;
const MOVES_ON_SMALL_BOARD: u64 = 100;
/// In this many moves, the knight on a larger board stays within about as many squares.
const MOVES_ON_LARGE_BOARD: u64 = 8;
/// So many steps are kept, and then the last.
const FIRST_STEPS: u64 = 3;
/// More additions than this keep a student waiting.
const MOST_ADDITIONS: u128 = 100_000_000;
/// A chance that is not 0 is at least 8^−K, which a double holds up to this K.
const MOVES_WITHIN_DOUBLE: u64 = 340;

/// The recurrence at the knight's start.
#[derive(Debug, PartialEq)]
pub struct Tables {
    pub piece: Piece,
    pub size: Size,
    pub start: Cell,
    pub moves: u64,
    /// The first few, and the last that was followed.
    pub steps: Vec<Step>,
}

/// How P(k, start) comes from the table before.
#[derive(Clone, Debug, PartialEq)]
pub struct Step {
    pub k: u64,
    /// P(k − 1, t) for each of the piece's jumps; `None` where the jump loses the knight.
    pub terms: Vec<Option<f64>>,
    pub chance: f64,
}

impl Tables {
    /// How many additions all the tables take.
    pub fn additions(&self) -> u128 {
        (self.piece.jumps().len() * self.size.area()) as u128 * u128::from(self.moves)
    }
}

impl Step {
    /// `(0.25 + 0.25) ÷ 8 = 0.0625`, without the jumps that are lost.
    pub fn sum(&self) -> String {
        let terms: Vec<f64> = self.terms.iter().copied().flatten().collect();
        let total = match terms[..] {
            [] => "0".into(),
            [only] => figure(only),
            _ => format!("({})", joined(terms.iter().copied().map(figure), " + ")),
        };
        let sign = equals(terms.into_iter().chain([self.chance]));
        format!("{total} ÷ {} {sign} {}", self.terms.len(), figure(self.chance))
    }

    /// `P(2, (0,0)) = 0.0625`
    pub fn result(&self, start: Cell) -> String {
        let sign = equals([self.chance]);
        format!("P({},\u{a0}{start}) {sign} {}", self.k, figure(self.chance))
    }
}

/// A chance to a few digits; fewer where they are exact.
pub fn figure(chance: f64) -> String {
    if chance == 0.0 {
        return "0".into();
    }
    let (digits, exponent) = WideFloat::from(chance).significant(DIGITS);
    let digits = digits.to_string();
    if is_exact(chance) {
        place_point(digits.trim_end_matches('0'), exponent)
    } else {
        place_point(&digits, exponent)
    }
}

/// Whether a figure holds all of the chance's digits.
fn is_exact(chance: f64) -> bool {
    let in_full = format!("{chance:.30e}").replace('.', "");
    let mut further_digits = in_full.chars().take_while(char::is_ascii_digit).skip(DIGITS as usize);
    further_digits.all(|digit| digit == '0')
}

/// The sign for an equation among these chances: `≈` if a figure is rounded.
fn equals(chances: impl IntoIterator<Item = f64>) -> char {
    if chances.into_iter().all(is_exact) { '=' } else { '≈' }
}

pub fn worked(knight: &Knight, deadline: &mut Deadline) -> Result<Worked, OutOfTime> {
    let size = knight.board().size();
    let has_holes = !knight.board().holes().is_empty();
    let tables = Tables {
        piece: knight.board().piece(),
        size,
        start: knight.start(),
        moves: knight.moves(),
        steps: steps(knight),
    };
    let limits = [
        (Beyond::OtherPiece, knight.board().piece() != Piece::KNIGHT),
        (Beyond::Holes, has_holes),
        (Beyond::OblongBoard, size.rows != size.cols),
        (Beyond::ManySteps, tables.additions() > MOST_ADDITIONS),
        // With holes the answer can take a minute, and the programs are ruled out already.
        (Beyond::DoubleRange, !has_holes && underflows(knight, deadline)?),
    ];
    Ok(Worked::with_limits(Working::Knight(tables), &limits))
}

fn underflows(knight: &Knight, deadline: &mut Deadline) -> Result<bool, OutOfTime> {
    if knight.moves() <= MOVES_WITHIN_DOUBLE {
        return Ok(false);
    }
    let chance = survival(knight, deadline)?;
    Ok(!chance.is_zero() && chance.log10() < f64::MIN_POSITIVE.log10())
}

fn steps(knight: &Knight) -> Vec<Step> {
    let is_small = knight.board().size().area() <= SMALL_BOARD;
    let most_moves = if is_small {
        MOVES_ON_SMALL_BOARD
    } else {
        MOVES_ON_LARGE_BOARD
    };
    let followed = knight.moves().min(most_moves);

    // The tables leave out the squares that are too far away to count.
    let near = knight.after(followed).cropped_to_reach();
    let board = near.board();
    let start = near.start();

    let mut steps = Vec::new();
    let mut terms = Vec::new();
    for layer in Layer::all(&near, Quantity::Survival).take(followed as usize + 1) {
        let k = layer.moves;
        if (1..=FIRST_STEPS).contains(&k) || (k > 0 && k == followed) {
            let chance = layer.chance(start);
            steps.push(Step { k, terms, chance });
        }
        let term = |&jump: &Offset| Some(layer.chance(board.landing(start, jump)?));
        terms = board.piece().jumps().iter().map(term).collect();
    }
    steps
}
