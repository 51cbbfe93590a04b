//! Writes a draft as the JSON that would ask for it.

use serde::Serialize;
use serde::ser::{SerializeMap, Serializer};

use crate::reading::draft::Draft;
use crate::reading::fields::Field;
use crate::reading::named::Named;
use crate::reading::values::Value;

/// A problem as a request that could be sent again.
pub struct Understood {
    pub draft: Draft,
    pub claim: Option<String>,
}

impl Serialize for Understood {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        let kind = self.draft.kind();
        let mut object = out.serialize_map(None)?;
        object.serialize_entry(Field::Problem.name(), kind.name())?;
        for spec in kind.parts() {
            if let Some(value) = self.draft.values().get(spec.field) {
                object.serialize_entry(spec.name, &AsJson(value))?;
            }
        }
        if let Some(claim) = &self.claim {
            object.serialize_entry(Field::Claim.name(), claim)?;
        }
        object.end()
    }
}

/// A value in the form that a request gives it.
struct AsJson<'a>(&'a Value);

impl Serialize for AsJson<'_> {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        match self.0 {
            Value::Whole(number) => Exact(*number).serialize(out),
            Value::Cell(cell) => cell.map(Exact).serialize(out),
            Value::Cells(cells) => cells.serialize(out),
            Value::Walls(walls) => walls.serialize(out),
            Value::Numbers(numbers) => out.collect_seq(numbers.iter().copied().map(Exact)),
            Value::Piece(piece) => match piece.name() {
                Some(name) => name.serialize(out),
                None => piece.legs().serialize(out),
            },
            Value::Flag(flag) => flag.serialize(out),
            Value::Seconds(seconds) => seconds.serialize(out),
            Value::Text(text) => text.serialize(out),
        }
    }
}

/// A JSON number while a double holds it, and a string beyond.
struct Exact(i128);

impl Serialize for Exact {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        if self.0.unsigned_abs() < 1 << f64::MANTISSA_DIGITS {
            out.serialize_i64(self.0 as i64)
        } else {
            out.collect_str(&self.0)
        }
    }
}
