//! Reads a problem from pasted text. `docs/pasting.md` lists the forms.
//!
//! The text is normalised (`letters`), parted from its answer (`example`), cut into items (`items`), sorted into
//! named and bare values (`sheet`), and only then read as one of the problems. Links and drawings take a shorter way.

mod address;
mod draining;
mod drawing;
mod example;
pub(super) mod items;
mod knight;
mod lists;
mod names;
mod partition;
mod preamble;
pub(super) mod sheet;

use super::draft::Draft;
use super::fields::{Field, Kind};
use super::letters::{MOST_BYTES, normalise};
use super::link::Link;
use super::misread::{Misread, Trouble};
use super::offers::{Offer, offers};
use super::values::Values;
use address::Found;
use sheet::Sheet;

/// What a text was understood to say.
pub struct Reading {
    pub draft: Draft,
    /// The answer that came with an example or a link.
    pub claim: Option<String>,
    /// Where the draft is no valid problem: the other readings that are.
    pub offers: Vec<(Offer, Draft)>,
}

pub fn read(kind: Kind, text: &str) -> Result<Reading, Misread> {
    read_beside(kind, text, &Values::default())
}

/// As `read`, where a text that is only a list takes the problem's other values from `known`.
pub fn read_beside(kind: Kind, text: &str, known: &Values) -> Result<Reading, Misread> {
    if text.len() > MOST_BYTES {
        return Err(Trouble::TooLarge.into());
    }
    let text = normalise(text);
    let (input, claim) = split_claim(kind, &text)?;
    let mut claim = claim.map(String::from);
    let (draft, in_bare_order) = match address::find(kind, input)? {
        Found::Link(link) => {
            // An answer after the link comes before the link's own.
            if claim.is_none() && !link.text(Field::Claim).trim().is_empty() {
                claim = Some(link.text(Field::Claim).into());
            }
            (link.draft()?, false)
        }
        // An example with its answer is a whole problem.
        Found::Text(input) if claim.is_some() => read_input(kind, input, &Values::default())?,
        Found::Text(input) => read_input(kind, input, known)?,
    };
    Ok(Reading {
        offers: offers(&draft, in_bare_order),
        draft,
        claim,
    })
}

/// The link that a text consists of, with all its fields as they were typed, whether or not they make a problem.
pub fn link_in(kind: Kind, text: &str) -> Option<Link> {
    if !text.contains(address::ROUTE) {
        return None;
    }
    let text = normalise(text);
    let (input, claim) = split_claim(kind, &text).ok()?;
    let Ok(Found::Link(link)) = address::find(kind, input) else {
        return None;
    };
    match claim {
        Some(claim) => Some(link.with(Field::Claim, claim)),
        None => Some(link),
    }
}

/// Parts a text from its answer. A lone link has none after it, even if one of its fields ends in `Output`.
fn split_claim(kind: Kind, text: &str) -> Result<(&str, Option<&str>), Misread> {
    if address::is_lone_link(kind, text) {
        return Ok((text, None));
    }
    example::split_example(text)
}

/// The draft, and whether a knight's K, row and column were told apart only by their order.
fn read_input(kind: Kind, input: &str, known: &Values) -> Result<(Draft, bool), Misread> {
    if kind == Kind::Partition
        && let Some(drawn) = drawing::marks(input)
    {
        return Ok((Draft::new(kind, drawn?)?, false));
    }
    let mut sheet = Sheet::new(kind, input)?;
    let (values, in_bare_order) = match kind {
        Kind::Knight => knight::read(&mut sheet)?,
        Kind::Partition => (partition::read(&mut sheet)?, false),
        Kind::Lockers => (lists::lockers(&mut sheet, known)?, false),
        Kind::Gap => (lists::gap(&mut sheet, known)?, false),
    };
    Ok((sheet.finish(values)?, in_bare_order))
}
