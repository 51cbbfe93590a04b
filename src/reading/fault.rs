//! What is wrong with a field. Faults are data; `words` puts them into sentences.

use serde::{Deserialize, Serialize};

use super::fields::Field;
use crate::puzzles::deadline::OutOfTime;
use crate::puzzles::invalid::{Flaw, Invalid, Parameter};
use crate::puzzles::knight::results::exact::NoFraction;

/// How many letters of someone's text are quoted back to them.
const LONGEST_EXCERPT: usize = 24;

/// A field, and why it was refused.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Fault {
    pub field: Field,
    /// The place in the field's list, where one entry is to blame.
    pub entry: Option<usize>,
    pub cause: Cause,
}

/// Why a field's value is refused, or its work was given up.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Cause {
    /// The value was read, but makes no problem.
    Flaw(Flaw),
    Missing,
    NotWhole(String),
    NotWholeWithin {
        text: String,
        least: i128,
        most: i128,
    },
    /// Digits of a list that may be one grouped number, or several.
    Grouping(String),
    NotOfForm(Form),
    NotOneOf(String),
    /// A line of JSON is in another encoding.
    NotUtf8,
    BlankLine,
    NotJson {
        column: usize,
    },
    /// The request has a field of this name, which no table has.
    Unknown(String),
    /// The field cannot stand beside this other one.
    Clashes(String),
    /// A count that disagrees with its list.
    WrongLength {
        stated: i128,
        found: usize,
    },
    TooLong,
    PastExactLimit,
    PastTableLimit,
    /// Time ran out before a knight's digits were certain.
    Unvouched,
    /// Time ran out during the work that this field asks for.
    OutOfTime,
    /// Time ran out before a partition was solved or refuted.
    Undecided,
    /// The checker refused the solution that the engine found.
    Rejected,
    /// The link only names a long value, and this browser does not have it.
    NotKept,
}

/// The form that a value should have had.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Form {
    Cell,
    Cells,
    Walls,
    Numbers,
    Piece,
    Flag,
    Text,
    Seconds,
    Object,
    Probability,
    Total,
    Regions,
    Date,
}

impl Cause {
    pub fn on(self, field: Field) -> Fault {
        Fault {
            field,
            entry: None,
            cause: self,
        }
    }

    pub fn not_whole(text: &str) -> Self {
        Self::NotWhole(excerpt(text))
    }
}

impl Flaw {
    pub fn on(self, field: Field) -> Fault {
        Cause::Flaw(self).on(field)
    }
}

impl Fault {
    /// The same fault, placed at an entry of the field's list.
    pub fn at_entry(self, index: usize) -> Self {
        Self {
            entry: Some(index),
            ..self
        }
    }

    /// For a time-out on the knight's chance itself, which only holes put on the clock.
    pub fn unvouched(_: OutOfTime) -> Self {
        Cause::Unvouched.on(Field::Holes)
    }

    /// Whether nothing is wrong but that something has yet to be typed.
    pub fn is_only_missing(&self) -> bool {
        matches!(self.cause, Cause::Missing | Cause::Flaw(Flaw::Empty))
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
        Self {
            field,
            entry: invalid.entry,
            cause: Cause::Flaw(invalid.flaw),
        }
    }
}

impl From<NoFraction> for Fault {
    fn from(why: NoFraction) -> Self {
        match why {
            NoFraction::PastLimit => Cause::PastExactLimit.on(Field::Exact),
            NoFraction::OutOfTime => Cause::OutOfTime.on(Field::Exact),
        }
    }
}

/// Enough of someone's text to quote back to them.
pub fn excerpt(text: &str) -> String {
    let mut letters = text.trim().chars();
    let mut quoted: String = letters.by_ref().take(LONGEST_EXCERPT).collect();
    if letters.next().is_some() {
        quoted.push('…');
    }
    quoted
}
