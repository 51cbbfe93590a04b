//! The shape of a reply. Its JSON is released: a field may be added, but never changed.

use serde::{Serialize, Serializer};

use super::ENGLISH;
use super::brief::Gist;
use super::json::Understood;
use super::offers::Offered;
use crate::puzzles::grid::Cell;
use crate::puzzles::partition::check::Rule;
use crate::puzzles::partition::refute::Obstacle;
use crate::puzzles::verdict::Mistake;
use crate::reading::fault::Fault;
use crate::reading::fields::Field;
use crate::reading::misread::Misread;
use crate::reading::named::{Named, named};
use crate::reading::offers::Offer;
use crate::words::Wording;

/// What a request gets back.
#[derive(Serialize)]
#[serde(untagged)]
pub enum Reply {
    Answered {
        #[serde(flatten)]
        answer: Answer,
        #[serde(flatten)]
        check: Option<ClaimCheck>,
        #[serde(skip_serializing_if = "Option::is_none")]
        read_as: Option<Understood>,
        #[serde(skip_serializing_if = "Vec::is_empty")]
        offers: Vec<OtherReading>,
    },
    /// For a text with several cases.
    Several {
        cases: Vec<Reply>,
    },
    Generated {
        marks: Cells,
        walls: Vec<Cells>,
        regions: Vec<Cells>,
        level: &'static str,
        #[serde(flatten)]
        grid: Option<HoledGrid>,
    },
    Refused {
        error: Refusal,
    },
}

impl Reply {
    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("a reply has only string keys")
    }

    /// An answer, together with the problem that it answers.
    pub fn read_as(mut self, understood: Understood) -> Self {
        if let Self::Answered { read_as, .. } = &mut self {
            *read_as = Some(understood);
        }
        self
    }

    /// An answer or a refusal, together with the other readings of its text.
    pub fn offering(mut self, offered: Vec<Offered>) -> Self {
        if let Self::Answered { offers, .. }
        | Self::Refused {
            error: Refusal { offers, .. },
        } = &mut self
        {
            offers.extend(offered.into_iter().map(OtherReading::from));
        }
        self
    }

    pub fn refusing(error: impl Into<Refusal>) -> Self {
        Self::Refused { error: error.into() }
    }
}

/// A generated puzzle's grid, where that does not follow from its number of marks.
#[derive(Serialize)]
pub struct HoledGrid {
    pub rows: usize,
    pub cols: usize,
    pub holes: Cells,
}

/// One problem's answer. Numbers that can outgrow a double are strings.
#[derive(Serialize)]
#[serde(untagged)]
pub enum Answer {
    Knight {
        probability: String,
        #[serde(skip_serializing_if = "Option::is_none")]
        exact: Option<String>,
        #[serde(skip_serializing_if = "Option::is_none")]
        expected_moves: Option<String>,
        #[serde(skip_serializing_if = "Option::is_none")]
        table: Option<Vec<Vec<String>>>,
    },
    Partition {
        #[serde(flatten)]
        status: PartitionStatus,
        #[serde(flatten)]
        count: Option<Count>,
    },
    Lockers {
        total: String,
    },
    Gap {
        difference: String,
    },
}

/// Whether a partition has a solution, with one or with the reason for none.
#[derive(Serialize)]
#[serde(tag = "status", rename_all = "snake_case")]
pub enum PartitionStatus {
    Solved {
        regions: Vec<Cells>,
        /// The regions as a grid of letters, for a person.
        #[serde(skip)]
        drawing: String,
    },
    Unsolvable {
        reason: String,
        blame: Blame,
    },
    Unknown,
    /// Not known either, but for a fault of the engine and not for lack of time.
    #[serde(rename = "unknown")]
    Rejected {
        reason: &'static str,
    },
}

/// The number of solutions.
#[derive(Clone, Copy, Serialize)]
pub enum Count {
    #[serde(rename = "count")]
    Exactly(u64),
    /// The count was not finished.
    #[serde(rename = "count_at_least")]
    AtLeast(u64),
}

/// The marks and cells that show a partition to be unsolvable.
#[derive(Serialize)]
pub struct Blame {
    pub kind: &'static str,
    pub marks: Cells,
    pub cells: Cells,
}

/// The verdict on a claim.
#[derive(Serialize)]
pub struct ClaimCheck {
    #[serde(rename = "verdict", serialize_with = "right_or_wrong")]
    pub is_right: bool,
    #[serde(flatten)]
    pub findings: Findings,
    /// The findings in sentences.
    pub remarks: Vec<String>,
}

fn right_or_wrong<S: Serializer>(is_right: &bool, out: S) -> Result<S::Ok, S::Error> {
    out.serialize_str(verdict_name(*is_right))
}

fn verdict_name(is_right: bool) -> &'static str {
    if is_right { "right" } else { "wrong" }
}

/// What explains a wrong claim.
#[derive(Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Findings {
    Causes(Vec<&'static str>),
    Broken(Vec<BrokenRule>),
}

/// A rule that claimed regions break, and the cells that show it.
#[derive(Serialize)]
pub struct BrokenRule {
    pub rule: &'static str,
    pub cells: Cells,
}

/// Cells, each written as `[row, column]`.
pub struct Cells(pub Vec<Cell>);

impl Serialize for Cells {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        out.collect_seq(self.0.iter().map(|cell| [cell.row, cell.col]))
    }
}

/// Why a request got no answer.
#[derive(Serialize)]
pub struct Refusal {
    pub field: &'static str,
    pub message: String,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub offers: Vec<OtherReading>,
}

/// Another way to read a text, with its problem and its answer.
#[derive(Serialize)]
pub struct OtherReading {
    #[serde(serialize_with = "by_name")]
    pub reading: Offer,
    pub read_as: Understood,
    #[serde(serialize_with = "by_value")]
    pub answer: Gist,
    /// The verdict on the claim under this reading.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub verdict: Option<&'static str>,
    #[serde(skip)]
    pub makes_claim_right: bool,
}

impl From<Offered> for OtherReading {
    fn from(offered: Offered) -> Self {
        let Offered {
            offer,
            draft,
            claim,
            brief,
        } = offered;
        Self {
            reading: offer,
            read_as: Understood { draft, claim },
            answer: brief.answer,
            verdict: brief.is_right.map(verdict_name),
            makes_claim_right: brief.is_right == Some(true),
        }
    }
}

fn by_value<S: Serializer>(gist: &Gist, out: S) -> Result<S::Ok, S::Error> {
    out.serialize_str(gist.value())
}

fn by_name<S: Serializer>(offer: &Offer, out: S) -> Result<S::Ok, S::Error> {
    out.serialize_str(offer.name())
}

impl Refusal {
    pub fn new(field: Field, cause: &str) -> Self {
        Self {
            field: field.name(),
            message: format!("{}: {cause}", field.name()),
            offers: Vec::new(),
        }
    }
}

impl From<Fault> for Refusal {
    fn from(fault: Fault) -> Self {
        Self::new(fault.field, &fault.cause_words(ENGLISH))
    }
}

impl From<Misread> for Refusal {
    fn from(misread: Misread) -> Self {
        Self::new(Field::Text, &misread.words(ENGLISH))
    }
}

named!(Obstacle:
    TooLittleRoom => "too_little_room",
    OutOfReach => "out_of_reach",
    TooFewMarks => "too_few_marks",
    TooFewExits => "too_few_exits",
    Search => "search",
);

named!(Rule:
    Uncovered => "uncovered",
    Overlap => "overlap",
    CoversHole => "covers_hole",
    WrongSize => "wrong_size",
    NoMark => "no_mark",
    SeveralMarks => "several_marks",
    Disconnected => "disconnected",
    CrossesWall => "crosses_wall",
    Solvable => "solvable",
);

/// A mistake's released name, as a reply lists it under `causes`.
pub fn mistake_name(mistake: &Mistake) -> &'static str {
    match mistake {
        Mistake::EquallyLikelyPaths => "equally_likely_paths",
        Mistake::NotDivided => "not_divided",
        Mistake::MovesOffByOne => "moves_off_by_one",
        Mistake::MayReturn => "may_return",
        Mistake::OneBasedStart => "one_based_start",
        Mistake::OutOfFloatRange => "out_of_float_range",
        Mistake::EdgeExcluded => "edge_excluded",
        Mistake::EdgeIncluded => "edge_included",
        Mistake::JumpMissing(_) => "jump_missing",
        Mistake::JumpRepeated { .. } => "jump_repeated",
        Mistake::ChanceOfFalling => "chance_of_falling",
        Mistake::AsPercentage => "as_percentage",
        Mistake::InPlace => "in_place",
        Mistake::Overflow32 | Mistake::WalksOverflow32 => "overflow_32",
        Mistake::Overflow64 | Mistake::WalksOverflow64 => "overflow_64",
        Mistake::KOffByOne => "k_off_by_one",
        Mistake::BelowZero => "below_zero",
        Mistake::HalvedAfterModulus => "halved_after_modulus",
        Mistake::NoRefill => "no_refill",
        Mistake::NeverDecreases => "never_decreases",
        Mistake::ModulusMissing => "modulus_missing",
        Mistake::ModulusApplied => "modulus_applied",
        Mistake::FloatRounding => "float_rounding",
        Mistake::OnlySmallest => "only_smallest",
        Mistake::OnlyLargest => "only_largest",
        Mistake::LargestMinusSmallest => "largest_minus_smallest",
        Mistake::SignKept => "sign_kept",
    }
}
