//! Pasted text and typed numbers → a problem or a claim. `docs/pasting.md` lists the forms.
//!
//! Text is normalised (`letters`), cut into items (`items`), sorted into named and bare values (`sheet`), and only
//! then read as one of the problems.

pub mod claim;
mod draft;
mod drawing;
pub mod fault;
mod items;
mod knight;
pub mod letters;
mod lists;
mod names;
pub mod number;
mod partition;
mod sheet;
mod table;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

pub use draft::{Draft, Kind, Offer, Problem};
use sheet::Sheet;

use crate::reading::fault::{Cause, Fault, Field};

pub const MOST_MEGABYTES: usize = 32;
pub const MOST_BYTES: usize = MOST_MEGABYTES << 20;

/// Why a text could not be read.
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
    OtherProblem(Kind),
    SeveralExamples,
    Twice(Field),
    NoValue(Field),
    Surplus(String),
    KnightNumbers {
        found: usize,
    },
    NotPairs(Field),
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
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Misread {
    pub trouble: Trouble,
    /// From 1, where one line is to blame.
    pub line: Option<usize>,
}

impl Trouble {
    fn at(self, line: usize) -> Misread {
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

pub struct Reading {
    pub draft: Draft,
    /// The answer that came with an example.
    pub claim: Option<String>,
    /// Where the draft is no valid problem: the other readings that are.
    pub offers: Vec<(Offer, Draft)>,
}

pub fn read(kind: Kind, text: &str) -> Result<Reading, Misread> {
    if text.len() > MOST_BYTES {
        return Err(Trouble::TooLarge.into());
    }
    let text = letters::normalise(text);
    let (input, claim) = claim::split_example(&text)?;
    let input = without_address(kind, input)?;
    let sheet = || Sheet::new(kind, input);
    let (draft, in_bare_order) = match kind {
        Kind::Knight => knight::read(sheet()?)?,
        Kind::Partition => (
            drawing::marks(input).unwrap_or_else(|| partition::read(sheet()?))?,
            false,
        ),
        Kind::Lockers => (lists::lockers(sheet()?)?, false),
        Kind::Gap => (lists::gap(sheet()?)?, false),
    };
    Ok(Reading {
        offers: draft.offers(in_bare_order),
        draft,
        claim: claim.map(String::from),
    })
}

/// Of a pasted link, the part that holds the problem.
fn without_address(kind: Kind, text: &str) -> Result<&str, Misread> {
    let Some((page, fields)) = text.split_once("#/").and_then(|(_, route)| route.split_once('?')) else {
        return Ok(text);
    };
    match Kind::named(page) {
        Some(other) if other != kind => Err(Trouble::OtherProblem(other).into()),
        _ => Ok(fields),
    }
}

/// A whole number as typed into a field.
pub fn whole_field(field: Field, text: &str) -> Result<i128, Fault> {
    match text.trim() {
        "" => Err(Cause::Missing.on(field)),
        text => number::whole(text).ok_or_else(|| Cause::not_whole(text).on(field)),
    }
}
