//! Why a pasted text could not be read.

use serde::{Deserialize, Serialize};

use super::fault::Fault;
use super::fields::{Field, Kind};

/// A text may hold so many cases.
pub const MOST_CASES: usize = 1000;

/// A trouble, and where in the text it lies.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Misread {
    pub trouble: Trouble,
    /// From 1, where one line is to blame.
    pub line: Option<usize>,
}

/// What keeps a text from being read. `words` puts each into a sentence.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Trouble {
    Empty,
    TooLarge,
    TooDeep,
    TooManyValues,
    Unbalanced,
    NotUnicode,
    NotUnderstood(String),
    NotWhole(String),
    /// Digits that may be one grouped number, or several.
    Grouping(String),
    /// A first line that may be one grouped number, or a count and k.
    GroupingOrCount(String),
    /// A name that follows its number, as in `30 moves`.
    NameAfterValue(String),
    /// A call that works numbers out, as `range(1, 6)` does.
    Computed(String),
    /// A table's row that may add up the others.
    SumRow(String),
    /// A row or a column that may only number the entries.
    Numbering,
    /// Source code without an example that can be read.
    Program,
    OtherProblem(Kind),
    TooManyCases,
    /// The count T disagrees with the cases after it.
    CaseCount {
        stated: usize,
        found: usize,
    },
    /// An output does not have one answer for each case.
    AnswerCount {
        cases: usize,
    },
    UnlikeFirstCase,
    /// The row of a table that lacks a number.
    EmptyCell(String),
    OpenQuote,
    Twice(Field),
    NoValue(Field),
    /// A value that no field is left to take.
    Surplus(String),
    KnightNumbers {
        found: usize,
    },
    NotPairs(Field),
    /// A row of a table or a drawing has another length than the first.
    Ragged {
        expected: usize,
        found: usize,
    },
    WrongLength {
        stated: i128,
        found: usize,
    },
    GapNeedsK,
    WhichColumn,
    MixedSymbols,
    /// Spaces or rules leave in doubt where a drawing's cells are.
    UnclearDrawing,
    /// One field was found, and cannot be read. Boxed, since every step of the reader returns a `Misread`.
    InField(Box<Fault>),
}

impl Trouble {
    pub fn at(self, line: usize) -> Misread {
        Misread {
            trouble: self,
            line: Some(line),
        }
    }
}

impl From<Trouble> for Misread {
    fn from(trouble: Trouble) -> Self {
        Self { trouble, line: None }
    }
}

impl From<Fault> for Misread {
    fn from(fault: Fault) -> Self {
        Trouble::InField(Box::new(fault)).into()
    }
}
