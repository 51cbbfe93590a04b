//! Reads one case as one of the problems.
//!
//! Its text is cut into items, which `given` divides into named and bare values, past any `titles` and by the header
//! of any `table`. Each problem's reader then takes what it needs. Links and drawings take a shorter way.

pub mod address;
mod drawing;
mod given;
mod knight;
mod layouts;
mod lists;
mod numbering;
mod partition;
mod table;
mod titles;

use crate::reading::draft::Draft;
use crate::reading::fields::{Field, Kind};
use crate::reading::letters::place_of;
use crate::reading::link::{Link, Page};
use crate::reading::misread::Misread;
use crate::reading::offers::Offer;
use crate::reading::values::Values;
use address::LinkOrText;
use given::Given;

/// What a case is read with, beside its own text.
#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub kind: Kind,
    /// The whole text, of which the case is a slice.
    source: &'a str,
    /// What completes a text that is only a list.
    known: Option<&'a Values>,
    /// Whether a list, and k beside it, may go by names that no table has.
    takes_any_name: bool,
}

/// What a case was understood to say.
pub struct Input {
    pub draft: Result<Draft, Misread>,
    /// The claim within a link.
    pub claim: Option<String>,
    /// Other ways to read a list.
    pub alternatives: Vec<(Offer, Draft)>,
    /// A knight's K, row and column were told apart only by their order.
    pub is_in_bare_order: bool,
    /// No name, bracket or count shows where the case ends, so any run of numbers would have been read.
    pub is_shapeless: bool,
}

impl<'a> Context<'a> {
    pub fn new(kind: Kind, source: &'a str, known: Option<&'a Values>) -> Self {
        Self {
            kind,
            source,
            known,
            takes_any_name: true,
        }
    }

    pub fn with_known_names_only(self) -> Self {
        Self {
            takes_any_name: false,
            ..self
        }
    }

    pub fn without_known_values(self) -> Self {
        Self { known: None, ..self }
    }

    /// Whether the text is this one case, without an answer.
    pub fn is_alone(self) -> bool {
        self.known.is_some()
    }

    fn known(self, field: Field) -> Option<i128> {
        self.known?.whole(field)
    }

    /// A misreading of this slice, with its line counted in the whole text.
    pub fn located(self, slice: &str, mut misread: Misread) -> Misread {
        if let Some(line) = &mut misread.line {
            *line += self.source[..place_of(slice, self.source)].matches('\n').count();
        }
        misread
    }
}

pub fn read(context: Context, text: &str) -> Input {
    let mut input = match address::find(context.kind, text) {
        Ok(LinkOrText::Link(link)) => read_link(&link),
        Ok(LinkOrText::Query(query)) => read_query(context, query),
        Ok(LinkOrText::Text(text)) => read_text(context, text),
        Err(misread) => Input::of(Err(misread)),
    };
    input.draft = input.draft.map_err(|misread| context.located(text, misread));
    input
}

fn read_link(link: &Link) -> Input {
    let draft = link.draft().map_err(Misread::from);
    Input {
        claim: claim_of(link),
        ..Input::of(draft)
    }
}

fn read_query(context: Context, query: &str) -> Input {
    let fields = query.split_whitespace().next().unwrap_or_default();
    Input {
        claim: claim_of(&Link::new(Page::Solver(context.kind), fields)),
        ..read_text(context, query)
    }
}

fn claim_of(link: &Link) -> Option<String> {
    let claim = link.get(Field::Claim)?;
    (!claim.trim().is_empty()).then(|| claim.into())
}

fn read_text(context: Context, text: &str) -> Input {
    let kind = context.kind;
    let drawn = if kind == Kind::Partition {
        drawing::marks(text)
    } else {
        None
    };
    let mut input = match drawn {
        Some(drawn) => Input::of(drawn.and_then(|values| Ok(Draft::new(kind, values)?))),
        None => match Given::new(context, text) {
            Ok(given) => read_given(context, given),
            Err(misread) => Input::of(Err(misread)),
        },
    };
    if kind == Kind::Partition {
        input.is_shapeless = !text.trim().contains(['\n', '(', '[', '{']);
    }
    input
}

fn read_given(context: Context, mut given: Given) -> Input {
    let values = match context.kind {
        Kind::Knight => knight::read(&mut given),
        Kind::Partition => partition::read(&mut given),
        Kind::Lockers => lists::lockers(&mut given, context),
        Kind::Gap => lists::gap(&mut given, context),
    };
    let draft = values.and_then(|values| given.finish(values));
    let as_draft = |(offer, values): (Offer, Values)| Some((offer, Draft::new(context.kind, values).ok()?));
    Input {
        alternatives: given.alternatives.into_iter().filter_map(as_draft).collect(),
        is_in_bare_order: given.is_in_bare_order,
        is_shapeless: given.is_shapeless,
        ..Input::of(draft)
    }
}

impl Input {
    fn of(draft: Result<Draft, Misread>) -> Self {
        Self {
            draft,
            claim: None,
            alternatives: Vec::new(),
            is_in_bare_order: false,
            is_shapeless: false,
        }
    }

    pub fn is_well_shaped(&self) -> bool {
        self.draft.is_ok() && !self.is_shapeless
    }
}
