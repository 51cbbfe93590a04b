//! Why a problem was refused. Faults are data; `words` puts them into sentences.

use serde::{Deserialize, Serialize};

pub use crate::puzzles::checks::{LARGEST_ENTRY, MOST_ENTRIES};
use crate::puzzles::deadline::OutOfTime;
use crate::puzzles::grid::{Cell, Pair, Size};
use crate::puzzles::invalid::{Flaw, Invalid, Parameter};
use crate::puzzles::knight::exact;
use crate::puzzles::partition::deduce::Level;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Field {
    Problem,
    N,
    Rows,
    Cols,
    Moves,
    Start,
    Row,
    Col,
    Holes,
    Exact,
    ExpectedMoves,
    View,
    Scale,
    Step,
    Marks,
    Walls,
    Count,
    TimeLimit,
    Seed,
    Level,
    Coins,
    Withdrawals,
    Modulus,
    Values,
    K,
    Text,
    Claim,
}

impl Field {
    /// Its name in a request or a link.
    pub fn key(self) -> &'static str {
        match self {
            Self::Problem => "problem",
            Self::N => "n",
            Self::Rows => "rows",
            Self::Cols => "cols",
            Self::Moves => "moves",
            Self::Start => "start",
            Self::Row => "r",
            Self::Col => "c",
            Self::Holes => "holes",
            Self::Exact => "exact",
            Self::ExpectedMoves => "expected_moves",
            Self::View => "view",
            Self::Scale => "scale",
            Self::Step => "step",
            Self::Marks => "marks",
            Self::Walls => "walls",
            Self::Count => "count",
            Self::TimeLimit => "time_limit_s",
            Self::Seed => "seed",
            Self::Level => "level",
            Self::Coins => "coins",
            Self::Withdrawals => "withdrawals",
            Self::Modulus => "modulus",
            Self::Values => "values",
            Self::K => "k",
            Self::Text => "text",
            Self::Claim => "claim",
        }
    }
}

/// The form that a field's value must take.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Form {
    Cell,
    Cells,
    Walls,
    Numbers,
    Flag,
    Text,
    Seconds,
    Object,
    Probability,
    Total,
    Regions,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Cause {
    Missing,
    NotWhole(String),
    NotWholeWithin { text: String, least: i128, most: i128 },
    NotOfForm(Form),
    NotOneOf(String),
    NotJson { column: usize },
    Unknown(String),
    Clashes(String),
    OutOfRange { least: i128, most: i128 },
    Entry { index: usize, cause: Box<Cause> },
    Empty,
    TooMany { most: usize },
    TooLong,
    OffGrid(Pair, Size),
    Twice(Cell),
    OnHole(Cell),
    NotNeighbours(Cell, Cell),
    Indivisible { marks: usize, size: Size },
    PastExactLimit { most_moves: u64, most_work: u64 },
    Unvouched,
    Undecided,
    NotKept,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Fault {
    pub field: Field,
    pub cause: Cause,
}

impl Cause {
    pub fn on(self, field: Field) -> Fault {
        Fault { field, cause: self }
    }

    pub fn not_whole(text: &str) -> Self {
        Self::NotWhole(excerpt(text))
    }
}

impl Fault {
    /// The same fault, placed at an entry of the field's list.
    pub fn at_entry(self, index: usize) -> Self {
        Cause::Entry {
            index,
            cause: Box::new(self.cause),
        }
        .on(self.field)
    }
}

/// Enough of someone's text to quote back to them.
pub fn excerpt(text: &str) -> String {
    let mut letters = text.trim().chars();
    let mut quoted: String = letters.by_ref().take(24).collect();
    quoted.extend(letters.next().map(|_| '…'));
    quoted
}

/// Checks a wide number, and only then narrows it: `usize` has 32 bits in the browser.
pub fn within<T>(field: Field, value: i128, least: T, most: T) -> Result<T, Fault>
where
    T: TryFrom<i128> + TryInto<i128> + PartialOrd,
{
    let widen = |bound: T| bound.try_into().unwrap_or(i128::MAX);
    match T::try_from(value) {
        Ok(value) if least <= value && value <= most => Ok(value),
        _ => Err(Cause::OutOfRange {
            least: widen(least),
            most: widen(most),
        }
        .on(field)),
    }
}

impl From<Invalid> for Fault {
    fn from(invalid: Invalid) -> Self {
        let field = match invalid.parameter {
            Parameter::Side => Field::N,
            Parameter::Rows => Field::Rows,
            Parameter::Cols => Field::Cols,
            Parameter::Moves => Field::Moves,
            Parameter::Start => Field::Start,
            Parameter::Holes => Field::Holes,
            Parameter::Marks => Field::Marks,
            Parameter::Walls => Field::Walls,
            Parameter::Seed => Field::Seed,
            Parameter::Coins => Field::Coins,
            Parameter::Withdrawals => Field::Withdrawals,
            Parameter::Modulus => Field::Modulus,
            Parameter::Values => Field::Values,
            Parameter::K => Field::K,
        };
        let cause = match invalid.flaw {
            Flaw::OutOfRange { least, most } => Cause::OutOfRange { least, most },
            Flaw::Empty => Cause::Empty,
            Flaw::TooMany { most } => Cause::TooMany { most },
            Flaw::OffGrid(pair, size) => Cause::OffGrid(pair, size),
            Flaw::Twice(cell) => Cause::Twice(cell),
            Flaw::OnHole(cell) => Cause::OnHole(cell),
            Flaw::NotNeighbours(a, b) => Cause::NotNeighbours(a, b),
            Flaw::Indivisible { marks, size } => Cause::Indivisible { marks, size },
        };
        match invalid.entry {
            Some(index) => cause.on(field).at_entry(index),
            None => cause.on(field),
        }
    }
}

impl From<OutOfTime> for Fault {
    fn from(_: OutOfTime) -> Self {
        Cause::Unvouched.on(Field::Holes)
    }
}

impl From<exact::PastLimit> for Fault {
    fn from(_: exact::PastLimit) -> Self {
        Cause::PastExactLimit {
            most_moves: exact::MOST_MOVES,
            most_work: exact::MOST_WORK,
        }
        .on(Field::Exact)
    }
}

impl Level {
    pub fn named(name: &str) -> Result<Self, Fault> {
        let known = Self::NAMES.into_iter().find(|(known, _)| *known == name);
        known
            .map(|(_, level)| level)
            .ok_or_else(|| Cause::NotOneOf("easy, medium, hard".into()).on(Field::Level))
    }
}
