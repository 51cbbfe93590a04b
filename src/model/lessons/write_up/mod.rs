//! A worked example, written out as HTML. The worker does that, so that the page's download holds none of it.

mod gap;
mod knight;
mod lockers;
mod partition;

use maud::{Markup, html};
use serde::{Deserialize, Serialize};

use super::{Beyond, Worked, Working};
use crate::words::Language;
use crate::words::lessons::{Passage, unbroken};

#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct WriteUp {
    /// Shown one at a time, before the body.
    pub steps: Vec<WrittenStep>,
    /// HTML.
    pub body: String,
    /// Whether the problem was too large to follow to its end.
    pub is_cut_short: bool,
    /// A sentence on what the method costs for this problem.
    pub cost: Option<String>,
    /// The ways in which the problem goes beyond the reference solutions.
    pub warnings: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct WrittenStep {
    pub name: String,
    /// HTML.
    pub picture: String,
    /// What the picture shows, as a formula.
    pub sum: String,
}

impl WriteUp {
    pub fn new(worked: &Worked, language: Language) -> Self {
        let write_up = match &worked.working {
            Working::Knight(tables) => knight::write_up(language, tables),
            Working::Partition(Some(search)) => partition::write_up(language, search),
            Working::Partition(None) => partition::too_large(language),
            Working::Lockers(search) => lockers::write_up(language, search),
            Working::Gap(splits) => gap::write_up(language, splits),
        };
        let warnings = worked.beyond.iter().map(|&limit| warning(limit).text(language).into());
        Self {
            warnings: warnings.collect(),
            ..write_up
        }
    }

    fn of_body(body: Markup, cost: String) -> Self {
        Self {
            body: body.into_string(),
            cost: Some(cost),
            ..Self::default()
        }
    }
}

fn prose(text: &str) -> Markup {
    html! { p.prose { (unbroken(text)) } }
}

fn warning(limit: Beyond) -> Passage {
    match limit {
        Beyond::OtherPiece => Passage::BeyondOtherPiece,
        Beyond::Holes => Passage::BeyondHoles,
        Beyond::OblongBoard => Passage::BeyondOblong,
        Beyond::ManySteps => Passage::BeyondSteps,
        Beyond::DoubleRange => Passage::BeyondDouble,
        Beyond::Walls => Passage::BeyondWalls,
        Beyond::GridHoles => Passage::BeyondGridHoles,
        Beyond::OtherGrid => Passage::BeyondGrid,
        Beyond::LargeSearch => Passage::BeyondSearch,
        Beyond::Modulus => Passage::BeyondModulus,
        Beyond::LongLongRange => Passage::BeyondLongLong,
    }
}
