//! The shape of a reply, and of a request written back out.

use serde::Serialize;
use serde::ser::{SerializeMap, Serializer};

use super::ENGLISH;
use crate::puzzles::claim::Mistake;
use crate::puzzles::grid::{Cell, Pair, Shape};
use crate::puzzles::partition::check::Rule;
use crate::puzzles::partition::deduce::Level;
use crate::puzzles::partition::refute::Obstacle;
use crate::reading::fault::{Fault, Field};
use crate::reading::{Draft, Misread, Offer};
use crate::words::Wording;

pub type Cells = Vec<[usize; 2]>;

pub fn cells(cells: &[Cell]) -> Cells {
    cells.iter().map(|cell| [cell.row, cell.col]).collect()
}

/// A struct whose fields are all optional, and left out of the JSON when absent.
macro_rules! sparse {
    ($name:ident { $($field:ident: $type:ty,)* }) => {
        #[derive(Default, Serialize)]
        pub struct $name {
            $(#[serde(skip_serializing_if = "Option::is_none")] pub $field: Option<$type>,)*
        }
    };
}

sparse!(Reply {
    probability: String,
    exact: String,
    expected_moves: String,
    status: &'static str,
    marks: Cells,
    walls: Vec<Cells>,
    regions: Vec<Cells>,
    level: Level,
    reason: String,
    blame: Blame,
    count: u64,
    count_at_least: u64,
    total: String,
    difference: String,
    verdict: &'static str,
    causes: Vec<Mistake>,
    broken: Vec<BrokenRule>,
    remarks: Vec<String>,
    read_as: Understood,
});

#[derive(Serialize)]
pub struct Blame {
    pub kind: Obstacle,
    pub marks: Cells,
    pub cells: Cells,
}

#[derive(Serialize)]
pub struct BrokenRule {
    pub rule: Rule,
    pub cells: Cells,
}

#[derive(Serialize)]
pub struct Refusal {
    pub field: &'static str,
    pub message: String,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub offers: Vec<OtherReading>,
}

#[derive(Serialize)]
pub struct OtherReading {
    pub reading: Offer,
    pub read_as: Understood,
}

impl Refusal {
    fn new(field: Field, cause: &dyn Wording) -> Self {
        Self {
            field: field.key(),
            message: format!("{}: {}", field.key(), cause.words(ENGLISH)),
            offers: Vec::new(),
        }
    }

    pub(super) fn offering(self, offers: Vec<(Offer, Draft)>) -> Self {
        let other = |(reading, draft): (Offer, Draft)| OtherReading {
            reading,
            read_as: Understood { draft, claim: None },
        };
        Self {
            offers: offers.into_iter().map(other).collect(),
            ..self
        }
    }
}

impl From<Fault> for Refusal {
    fn from(fault: Fault) -> Self {
        Self::new(fault.field, &fault.cause)
    }
}

impl From<Misread> for Refusal {
    fn from(misread: Misread) -> Self {
        Self::new(Field::Text, &misread)
    }
}

pub fn to_json(outcome: &Result<Reply, Refusal>) -> String {
    #[derive(Serialize)]
    struct Refused<'a> {
        error: &'a Refusal,
    }
    let json = outcome
        .as_ref()
        .map_or_else(|error| serde_json::to_string(&Refused { error }), serde_json::to_string);
    json.expect("a reply has only string keys")
}

/// A problem as a request that could be sent again.
pub struct Understood {
    pub draft: Draft,
    pub claim: Option<String>,
}

/// A JSON number while a double holds it, and a string beyond.
struct Whole(i128);

impl Serialize for Whole {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        if self.0.unsigned_abs() < 1 << 53 {
            out.serialize_i64(self.0 as i64)
        } else {
            out.collect_str(&self.0)
        }
    }
}

impl Serialize for Understood {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        let mut map = out.serialize_map(None)?;
        map.serialize_entry(Field::Problem.key(), self.draft.kind().name())?;
        let mut put = |field: Field, value: &Entry| map.serialize_entry(field.key(), value);
        let shape = match self.draft {
            Draft::Knight { shape, .. } | Draft::Partition { shape: Some(shape), .. } => Some(shape),
            _ => None,
        };
        match shape {
            Some(Shape::Square(n)) if matches!(self.draft, Draft::Knight { .. }) => put(Field::N, &Entry::one(n))?,
            Some(shape) => {
                put(Field::Rows, &Entry::one(shape.rows())).and(put(Field::Cols, &Entry::one(shape.cols())))?
            }
            None => {}
        }
        let entries = match &self.draft {
            Draft::Knight {
                moves, start, holes, ..
            } => vec![
                (Field::Moves, Some(Entry::one(*moves))),
                (Field::Start, Some(Entry::list(start))),
                (Field::Holes, (!holes.is_empty()).then_some(Entry::Cells(holes))),
            ],
            Draft::Partition { marks, walls, .. } => {
                vec![
                    (Field::Marks, Some(Entry::Cells(marks))),
                    (Field::Walls, (!walls.is_empty()).then_some(Entry::Walls(walls))),
                ]
            }
            Draft::Lockers {
                coins,
                withdrawals,
                modulus,
            } => vec![
                (Field::Coins, Some(Entry::list(coins))),
                (Field::Withdrawals, Some(Entry::one(*withdrawals))),
                (Field::Modulus, modulus.map(Entry::one)),
            ],
            Draft::Gap { values, k } => {
                vec![
                    (Field::Values, Some(Entry::list(values))),
                    (Field::K, Some(Entry::one(*k))),
                ]
            }
        };
        for (field, entry) in entries
            .into_iter()
            .chain([(Field::Claim, self.claim.as_deref().map(Entry::Text))])
        {
            entry.map(|entry| put(field, &entry)).transpose()?;
        }
        map.end()
    }
}

#[derive(Serialize)]
#[serde(untagged)]
enum Entry<'a> {
    One(Whole),
    List(Vec<Whole>),
    Cells(&'a [Pair]),
    Walls(&'a [[Pair; 2]]),
    Text(&'a str),
}

impl Entry<'_> {
    fn one(number: i128) -> Self {
        Self::One(Whole(number))
    }

    fn list(numbers: &[i128]) -> Self {
        Self::List(numbers.iter().copied().map(Whole).collect())
    }
}
