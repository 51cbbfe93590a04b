//! Reads a JSON request field by field, so that each fault names its field and no integer passes through a double.

use std::fmt;

use serde::de::{Deserializer, IgnoredAny, MapAccess, Visitor};
use serde_json::value::RawValue;

use crate::puzzles::grid::{Pair, Shape};
use crate::puzzles::lockers::USUAL_WITHDRAWALS;
use crate::puzzles::partition::deduce::Level;
use crate::puzzles::partition::generate::Order;
use crate::reading::fault::{Cause, Fault, Field, Form, MOST_ENTRIES, excerpt};
use crate::reading::{Draft, Kind, MOST_BYTES, whole_field};

pub enum Request {
    Solve(Source, Options),
    Generate(Order),
}

pub enum Source {
    Fields(Draft),
    Text(Kind, String),
}

#[derive(Default)]
pub struct Options {
    pub exact: bool,
    pub expected_moves: bool,
    pub count: bool,
    pub time_limit: Option<f64>,
    pub claim: Option<String>,
}

impl Request {
    pub fn from_json(json: &str) -> Result<Self, Fault> {
        let mut fields = Fields::new(json)?;
        let problem = fields
            .string(Field::Problem)?
            .ok_or(Cause::Missing.on(Field::Problem))?;
        let time_limit = fields.seconds(Field::TimeLimit)?;
        let request = match Kind::named(&problem) {
            Some(kind) => {
                let options = Options {
                    exact: kind == Kind::Knight && fields.flag(Field::Exact)?,
                    expected_moves: kind == Kind::Knight && fields.flag(Field::ExpectedMoves)?,
                    count: kind == Kind::Partition && fields.flag(Field::Count)?,
                    claim: fields.take(Field::Claim).map(|raw| text_of(raw.get())),
                    time_limit,
                };
                match fields.string(Field::Text)? {
                    Some(text) => {
                        fields.finish(|name| Cause::Clashes(name).on(Field::Text))?;
                        Self::Solve(Source::Text(kind, text), options)
                    }
                    None => Self::Solve(Source::Fields(fields.draft(kind)?), options),
                }
            }
            None if problem == "generate" => {
                let level = fields
                    .string(Field::Level)?
                    .map_or(Ok(Level::Medium), |name| Level::named(&name))?;
                Self::Generate(Order::new(
                    fields.required(Field::N)?,
                    level,
                    fields.whole(Field::Seed)?.unwrap_or(0),
                )?)
            }
            None => return Err(Cause::NotOneOf("knight, partition, generate, lockers, gap".into()).on(Field::Problem)),
        };
        // A misspelt field would otherwise give the answer to another problem.
        fields.finish(|name| Cause::Unknown(name).on(Field::Problem))?;
        Ok(request)
    }
}

/// The fields not yet read.
struct Fields<'a>(Vec<(String, &'a RawValue)>);

/// More fields than any request has. The rest are passed over, since one of these must be unknown.
const MOST_FIELDS: usize = 32;

impl<'a> Visitor<'a> for Fields<'a> {
    type Value = Self;

    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("an object")
    }

    fn visit_map<Map: MapAccess<'a>>(mut self, mut map: Map) -> Result<Self, Map::Error> {
        while let Some(field) = map.next_entry()? {
            self.0.push(field);
            while self.0.len() == MOST_FIELDS && map.next_entry::<IgnoredAny, IgnoredAny>()?.is_some() {}
        }
        Ok(self)
    }
}

impl<'a> Fields<'a> {
    fn new(json: &'a str) -> Result<Self, Fault> {
        if json.len() > MOST_BYTES {
            return Err(Cause::TooLong.on(Field::Text));
        }
        let mut reader = serde_json::Deserializer::from_str(json.trim_start_matches('\u{feff}'));
        let mut fields = match reader
            .deserialize_map(Self(Vec::new()))
            .and_then(|fields| reader.end().map(|()| fields))
        {
            Ok(fields) => fields,
            Err(error) if error.is_data() => return Err(Cause::NotOfForm(Form::Object).on(Field::Problem)),
            Err(error) => {
                return Err(Cause::NotJson {
                    column: error.column().max(1),
                }
                .on(Field::Problem));
            }
        };
        fields.0.retain(|(name, raw)| name != "id" && raw.get() != "null");
        if (1..fields.0.len()).any(|i| fields.0[..i].iter().any(|earlier| earlier.0 == fields.0[i].0)) {
            return Err(Cause::NotOfForm(Form::Object).on(Field::Problem));
        }
        Ok(fields)
    }

    fn draft(&mut self, kind: Kind) -> Result<Draft, Fault> {
        let needed = |field: Field| Cause::Missing.on(field);
        Ok(match kind {
            Kind::Knight => Draft::Knight {
                shape: self.shape(kind)?.ok_or(needed(Field::N))?,
                moves: self.required(Field::Moves)?,
                start: pair(
                    Field::Start,
                    Form::Cell,
                    self.take(Field::Start).ok_or(needed(Field::Start))?,
                )?,
                holes: self.cells(Field::Holes)?.unwrap_or_default(),
            },
            Kind::Partition => {
                let (shape, marks) = (
                    self.shape(kind)?,
                    self.cells(Field::Marks)?.ok_or(needed(Field::Marks))?,
                );
                if self.whole(Field::N)?.is_some_and(|n| n != marks.len() as i128) {
                    return Err(Cause::NotOneOf(marks.len().to_string()).on(Field::N));
                }
                let wall = |raw: &RawValue| {
                    two(Field::Walls, Form::Walls, raw, |cell| {
                        pair(Field::Walls, Form::Walls, cell)
                    })
                };
                Draft::Partition {
                    shape,
                    marks,
                    walls: self.list(Field::Walls, Form::Walls, 4, wall)?.unwrap_or_default(),
                }
            }
            Kind::Lockers => Draft::Lockers {
                coins: self.numbers(Field::Coins)?,
                withdrawals: self.whole(Field::Withdrawals)?.unwrap_or(USUAL_WITHDRAWALS),
                modulus: self.whole(Field::Modulus)?,
            },
            Kind::Gap => Draft::Gap {
                values: self.numbers(Field::Values)?,
                k: self.required(Field::K)?,
            },
        })
    }

    /// In a partition, `n` counts the marks, and is left for the caller.
    fn shape(&mut self, kind: Kind) -> Result<Option<Shape>, Fault> {
        let side = if kind == Kind::Knight {
            self.whole(Field::N)?
        } else {
            None
        };
        match (side, self.whole(Field::Rows)?, self.whole(Field::Cols)?) {
            (side, None, None) => Ok(side.map(Shape::Square)),
            (None, Some(rows), Some(cols)) => Ok(Some(Shape::Rectangle(rows, cols))),
            (None, rows, _) => Err(Cause::Missing.on(if rows.is_none() { Field::Rows } else { Field::Cols })),
            (Some(_), ..) => Err(Cause::Clashes("rows, cols".into()).on(Field::N)),
        }
    }

    fn take(&mut self, field: Field) -> Option<&'a RawValue> {
        self.0
            .iter()
            .position(|(name, _)| name == field.key())
            .map(|index| self.0.remove(index).1)
    }

    fn finish(&self, complaint: impl Fn(String) -> Fault) -> Result<(), Fault> {
        self.0.first().map_or(Ok(()), |(name, _)| Err(complaint(excerpt(name))))
    }

    fn parsed<T: serde::Deserialize<'a>>(&mut self, field: Field, form: Form) -> Result<Option<T>, Fault> {
        self.take(field)
            .map(|raw| serde_json::from_str(raw.get()).map_err(|_| Cause::NotOfForm(form).on(field)))
            .transpose()
    }

    fn string(&mut self, field: Field) -> Result<Option<String>, Fault> {
        self.parsed(field, Form::Text)
    }

    fn flag(&mut self, field: Field) -> Result<bool, Fault> {
        Ok(self.parsed(field, Form::Flag)?.unwrap_or(false))
    }

    fn seconds(&mut self, field: Field) -> Result<Option<f64>, Fault> {
        let read = |raw: &RawValue| text_of(raw.get()).parse().ok().filter(|&seconds: &f64| seconds >= 0.0);
        self.take(field)
            .map(|raw| read(raw).ok_or(Cause::NotOfForm(Form::Seconds).on(field)))
            .transpose()
    }

    fn whole(&mut self, field: Field) -> Result<Option<i128>, Fault> {
        self.take(field).map(|raw| whole(field, raw)).transpose()
    }

    fn required(&mut self, field: Field) -> Result<i128, Fault> {
        self.whole(field)?.ok_or(Cause::Missing.on(field))
    }

    /// A list whose entries hold `width` numbers each. Its length is checked before anything is allocated.
    fn list<T>(
        &mut self,
        field: Field,
        form: Form,
        width: usize,
        read: impl Fn(&RawValue) -> Result<T, Fault>,
    ) -> Result<Option<Vec<T>>, Fault> {
        let Some(raw) = self.take(field) else { return Ok(None) };
        if raw.get().bytes().filter(|&byte| byte == b',').count() >= width * MOST_ENTRIES {
            return Err(Cause::TooMany { most: MOST_ENTRIES }.on(field));
        }
        let entries: Vec<&RawValue> = serde_json::from_str(raw.get()).map_err(|_| Cause::NotOfForm(form).on(field))?;
        entries
            .into_iter()
            .enumerate()
            .map(|(index, raw)| read(raw).map_err(|fault| fault.at_entry(index)))
            .collect::<Result<_, _>>()
            .map(Some)
    }

    fn numbers(&mut self, field: Field) -> Result<Vec<i128>, Fault> {
        self.list(field, Form::Numbers, 1, |raw| whole(field, raw))?
            .ok_or(Cause::Missing.on(field))
    }

    fn cells(&mut self, field: Field) -> Result<Option<Vec<Pair>>, Fault> {
        self.list(field, Form::Cells, 2, |raw| pair(field, Form::Cell, raw))
    }
}

/// A string's content, or any other value as it was written.
fn text_of(json: &str) -> String {
    json.starts_with('"')
        .then(|| serde_json::from_str(json).ok())
        .flatten()
        .unwrap_or_else(|| json.into())
}

fn whole(field: Field, raw: &RawValue) -> Result<i128, Fault> {
    raw.get()
        .trim_matches('"')
        .parse()
        .or_else(|_| whole_field(field, &text_of(raw.get())))
}

fn two<T>(
    field: Field,
    form: Form,
    raw: &RawValue,
    read: impl Fn(&RawValue) -> Result<T, Fault>,
) -> Result<[T; 2], Fault> {
    let [first, second]: [&RawValue; 2] =
        serde_json::from_str(raw.get()).map_err(|_| Cause::NotOfForm(form).on(field))?;
    Ok([read(first)?, read(second)?])
}

fn pair(field: Field, form: Form, raw: &RawValue) -> Result<Pair, Fault> {
    two(field, form, raw, |raw| whole(field, raw))
}
