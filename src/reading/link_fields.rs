//! Reads a link's fields by its problem's table, and writes a draft as a link.

use super::draft::{Draft, Problem};
use super::fault::{Cause, Fault};
use super::fields::{Fallback, Field, Kind, Role, Spec, Type};
use super::link::{Link, Page, is_absent};
use super::typed;
use super::values::{Value, Values};
use crate::puzzles::invalid::Flaw;
use crate::puzzles::partition;

/// The marks that a partition wants while it has none.
const USUAL_MARKS: &str = "5";

/// As much of a link as makes sense: the values of its sound fields, and a fault for each of the others.
#[derive(Default)]
pub struct LinkFields {
    pub values: Values,
    pub faults: Vec<Fault>,
}

impl LinkFields {
    /// The fields of the link's problem, each held to its range.
    pub fn of_problem(link: &Link) -> Self {
        let link = link.with_defaults();
        let mut fields = Self::default();
        for spec in link.problem_specs() {
            fields.read(&link, spec);
        }
        fields.values = join_cells(link.page.kind(), fields.values);
        fields
    }

    /// Reads one more field. Those read before it may narrow its range.
    pub fn read(&mut self, link: &Link, spec: &Spec) {
        let mut value = link.value(spec);
        if let Type::Whole { least, most } = spec.holds {
            let most = self
                .narrower_most(link, spec.field)
                .map_or(most, |narrower| narrower.min(most));
            value = held_to_range(spec.field, value, least, most);
        }
        match value {
            Ok(Some(value)) => self.values.set(spec.field, value),
            Ok(None) => {}
            Err(fault) => self.faults.push(fault),
        }
    }

    /// The largest value that the other fields allow in this one.
    fn narrower_most(&self, link: &Link, field: Field) -> Option<i128> {
        match field {
            Field::Row => Some(self.values.shape()?.rows() - 1),
            Field::Col => Some(self.values.shape()?.cols() - 1),
            Field::Step => self.values.whole(Field::Moves),
            Field::K => match self.values.numbers(Field::Values).len() {
                0 => None,
                length => Some(length as i128),
            },
            // In a square grid, the number of marks is also the side.
            Field::N if link.page.kind() == Kind::Partition && !link.is_rectangle() => {
                Some(partition::LONGEST_SIDE as i128)
            }
            _ => None,
        }
    }

    /// The whole problem, built as the API builds it. `None` if a field is at fault, or proves to be.
    pub fn problem(&mut self, kind: Kind) -> Option<Problem> {
        if !self.faults.is_empty() {
            return None;
        }
        let draft = Draft::new(kind, std::mem::take(&mut self.values));
        self.note(draft.and_then(|draft| draft.checked()))
    }

    /// Keeps the fault of a failed check.
    pub fn note<T>(&mut self, outcome: Result<T, impl Into<Fault>>) -> Option<T> {
        match outcome {
            Ok(value) => Some(value),
            Err(fault) => {
                self.faults.push(fault.into());
                None
            }
        }
    }
}

fn held_to_range(
    field: Field,
    value: Result<Option<Value>, Fault>,
    least: i128,
    most: i128,
) -> Result<Option<Value>, Fault> {
    match value {
        Ok(Some(Value::Whole(number))) if number < least || number > most => {
            Err(Flaw::OutOfRange { least, most }.on(field))
        }
        Err(Fault {
            cause: Cause::NotWhole(text),
            ..
        }) => Err(Cause::NotWholeWithin { text, least, most }.on(field)),
        value => value,
    }
}

/// Makes each cell of the problem from its row and its column.
fn join_cells(kind: Kind, mut values: Values) -> Values {
    for spec in kind.parts() {
        if let Type::Cell(row, col) = spec.holds
            && let Some(row) = values.whole(row)
            && let Some(col) = values.whole(col)
        {
            values.set(spec.field, Value::Cell([row, col]));
        }
    }
    values
}

impl Link {
    /// The rows of the fields that make up this link's problem, with its size given one way only.
    pub fn problem_specs(&self) -> impl Iterator<Item = &'static Spec> {
        let kind = self.page.kind();
        let is_rectangle = self.is_rectangle();
        kind.table().iter().filter(move |spec| match spec.field {
            _ if spec.link_name.is_none() || spec.role == Role::Setting => false,
            Field::Rows | Field::Cols => is_rectangle,
            // A partition's n counts its marks, whatever its shape.
            Field::N => !is_rectangle || kind == Kind::Partition,
            _ => true,
        })
    }

    /// One field's value, whatever its range. `None` if an optional field is left out or blank.
    fn value(&self, spec: &Spec) -> Result<Option<Value>, Fault> {
        let text = match (self.get(spec.field), spec.default) {
            (None, Fallback::Usual(text)) => text,
            (text, _) => text.unwrap_or_default(),
        };
        if spec.default == Fallback::Optional && text.trim().is_empty() {
            return Ok(None);
        }
        if is_absent(text) {
            return Err(Cause::NotKept.on(spec.field));
        }
        typed::parse(spec.field, text).map(Some)
    }

    /// The link with the problem's defaults written out, so that its fields show them.
    /// A partition's n then stays put while marks come and go.
    pub fn with_defaults(&self) -> Self {
        let mut link = self.clone();
        for spec in self.page.kind().parts() {
            if let Fallback::Usual(text) = spec.default
                && !link.has(spec.field)
            {
                link = link.with(spec.field, text);
            }
        }
        if self.page.kind() == Kind::Partition && !link.has(Field::N) {
            link = link.with(Field::N, &self.marks_wanted());
        }
        link
    }

    fn marks_wanted(&self) -> String {
        match typed::parse(Field::Marks, self.text(Field::Marks)) {
            Ok(Value::Cells(marks)) if !marks.is_empty() => marks.len().to_string(),
            _ => self.get(Field::Rows).unwrap_or(USUAL_MARKS).into(),
        }
    }

    /// As `with`, but an optional field is left out when it is empty.
    pub fn with_typed(&self, field: Field, text: &str) -> Self {
        if text.is_empty() && self.page.kind().spec(field).default == Fallback::Optional {
            self.without(field)
        } else {
            self.with(field, text)
        }
    }

    pub fn with_value(&self, field: Field, value: &Value) -> Self {
        match (field.spec().holds, value) {
            (Type::Cell(row_field, col_field), Value::Cell([row, col])) => {
                self.with(row_field, &row.to_string()).with(col_field, &col.to_string())
            }
            _ => self.with_typed(field, &typed::write(value)),
        }
    }

    /// The link's problem as it was given, like one from JSON or a text: ranges are left to its checks.
    pub fn draft(&self) -> Result<Draft, Fault> {
        let link = self.with_defaults();
        let mut values = Values::default();
        for spec in link.problem_specs() {
            if let Some(value) = link.value(spec)? {
                values.set(spec.field, value);
            }
        }
        let kind = link.page.kind();
        Draft::new(kind, join_cells(kind, values))
    }

    /// The link's problem, or a fault for each bad field.
    pub fn checked(&self) -> Result<Problem, Vec<Fault>> {
        let mut fields = LinkFields::of_problem(self);
        fields.problem(self.page.kind()).ok_or(fields.faults)
    }
}

impl From<&Draft> for Link {
    fn from(draft: &Draft) -> Self {
        let mut link = Self::bare(Page::Solver(draft.kind()));
        for spec in draft.kind().parts() {
            if let Some(value) = draft.values().get(spec.field) {
                link = link.with_value(spec.field, value);
            }
        }
        link
    }
}
