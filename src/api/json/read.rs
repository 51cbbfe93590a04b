//! Reads the fields of a JSON object, each as the kind of value that it holds.

use std::fmt;

use serde::Deserialize;
use serde::de::{Deserializer, IgnoredAny, MapAccess, Visitor};
use serde_json::value::RawValue;

use crate::puzzles::checks::MOST_ENTRIES;
use crate::puzzles::grid::Pair;
use crate::puzzles::invalid::Flaw;
use crate::reading::fault::{Cause, Fault, Form, excerpt};
use crate::reading::fields::{Field, Spec, Type};
use crate::reading::letters::MOST_BYTES;
use crate::reading::typed;
use crate::reading::values::{Value, Values};

/// More fields than any request has. The rest are passed over, since one of these must be unknown, repeated or null.
const MOST_FIELDS: usize = 32;

/// The fields of a JSON object that have not been read yet.
pub struct Object<'a>(Vec<(String, &'a RawValue)>);

impl<'a> Object<'a> {
    pub fn parse(json: &'a str) -> Result<Self, Fault> {
        if json.len() > MOST_BYTES {
            return Err(Cause::TooLong.on(Field::Text));
        }
        let json = json.trim_start_matches('\u{feff}');
        if json.trim().is_empty() {
            return Err(Cause::BlankLine.on(Field::Problem));
        }
        let no_object = Cause::NotOfForm(Form::Object).on(Field::Problem);
        let Self(mut fields) = match serde_json::from_str(json) {
            Ok(object) => object,
            Err(error) if error.is_data() => return Err(no_object),
            Err(error) => {
                let column = error.column().max(1);
                return Err(Cause::NotJson { column }.on(Field::Problem));
            }
        };
        fields.retain(|(name, raw)| name != "id" && raw.get() != "null");
        for (place, (name, _)) in fields.iter().enumerate() {
            if fields[..place].iter().any(|(earlier, _)| earlier == name) {
                return Err(no_object);
            }
        }
        Ok(Self(fields))
    }

    /// Reads the fields of these rows into `values`.
    pub fn take(&mut self, rows: impl IntoIterator<Item = &'static Spec>, values: &mut Values) -> Result<(), Fault> {
        for spec in rows.into_iter().filter(|spec| spec.is_in_json) {
            if let Some(place) = self.0.iter().position(|(name, _)| name == spec.name) {
                let (_, raw) = self.0.remove(place);
                values.set(spec.field, value(spec, raw)?);
            }
        }
        Ok(())
    }

    /// The name of a field that nothing has taken.
    pub fn left_over(&self) -> Option<String> {
        let (name, _) = self.0.first()?;
        Some(excerpt(name))
    }
}

impl<'a> Deserialize<'a> for Object<'a> {
    fn deserialize<D: Deserializer<'a>>(json: D) -> Result<Self, D::Error> {
        json.deserialize_map(Self(Vec::new()))
    }
}

impl<'a> Visitor<'a> for Object<'a> {
    type Value = Self;

    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("an object")
    }

    fn visit_map<Map: MapAccess<'a>>(mut self, mut map: Map) -> Result<Self, Map::Error> {
        while let Some(field) = map.next_entry()? {
            self.0.push(field);
            if self.0.len() == MOST_FIELDS {
                while map.next_entry::<IgnoredAny, IgnoredAny>()?.is_some() {}
                break;
            }
        }
        Ok(self)
    }
}

/// Reads a field as the kind of value that it holds. Any number may be written as a string.
fn value(spec: &Spec, raw: &RawValue) -> Result<Value, Fault> {
    let field = spec.field;
    Ok(match spec.holds {
        Type::Whole { .. } => Value::Whole(whole(field, raw)?),
        Type::Cell(..) => Value::Cell(cell(field, Form::Cell, raw)?),
        Type::Cells => Value::Cells(list(field, Form::Cells, 2, raw, |raw| cell(field, Form::Cell, raw))?),
        Type::Walls => Value::Walls(list(field, Form::Walls, 4, raw, |raw| wall(field, raw))?),
        Type::Numbers => Value::Numbers(list(field, Form::Numbers, 1, raw, |raw| whole(field, raw))?),
        Type::Flag => Value::Flag(parsed(field, Form::Flag, raw)?),
        Type::Text => Value::Text(parsed(field, Form::Text, raw)?),
        Type::Choice(_) => typed::parse(field, &parsed::<String>(field, Form::Text, raw)?)?,
        Type::Seconds => typed::seconds(field, &text_of(raw))?,
        Type::Piece | Type::Answer => typed::parse(field, &text_of(raw))?,
    })
}

fn parsed<'a, T: Deserialize<'a>>(field: Field, form: Form, raw: &'a RawValue) -> Result<T, Fault> {
    serde_json::from_str(raw.get()).map_err(|_| Cause::NotOfForm(form).on(field))
}

/// A string's content, or any other value as it was written.
fn text_of(raw: &RawValue) -> String {
    serde_json::from_str(raw.get()).unwrap_or_else(|_| raw.get().into())
}

fn whole(field: Field, raw: &RawValue) -> Result<i128, Fault> {
    // Nearly every entry of a long list is plain digits.
    match raw.get().trim_matches('"').parse() {
        Ok(plain) => Ok(plain),
        Err(_) => typed::whole(field, &text_of(raw)),
    }
}

fn cell(field: Field, form: Form, raw: &RawValue) -> Result<Pair, Fault> {
    let [row, col] = parsed(field, form, raw)?;
    Ok([whole(field, row)?, whole(field, col)?])
}

fn wall(field: Field, raw: &RawValue) -> Result<[Pair; 2], Fault> {
    let [first, second] = parsed(field, Form::Walls, raw)?;
    Ok([cell(field, Form::Walls, first)?, cell(field, Form::Walls, second)?])
}

/// A list whose entries hold `width` numbers each. Its length is checked before anything is allocated.
fn list<T>(
    field: Field,
    form: Form,
    width: usize,
    raw: &RawValue,
    read: impl Fn(&RawValue) -> Result<T, Fault>,
) -> Result<Vec<T>, Fault> {
    let commas = raw.get().bytes().filter(|&byte| byte == b',').count();
    if commas >= width * MOST_ENTRIES {
        return Err(Flaw::TooMany { most: MOST_ENTRIES }.on(field));
    }
    let entries: Vec<&RawValue> = parsed(field, form, raw)?;
    let mut list = Vec::with_capacity(entries.len());
    for (index, entry) in entries.into_iter().enumerate() {
        list.push(read(entry).map_err(|fault| fault.at_entry(index))?);
    }
    Ok(list)
}
