//! Sorts items into named values and bare ones, passing over titles and reading tables by their header.

use std::iter::Peekable;

use super::items::{Item, Value, items};
use super::names::Name;
use super::table::{is_total, take_preamble};
use super::{Kind, Misread, Trouble};
use crate::puzzles::grid::{Pair, Shape};
use crate::reading::fault::Field;

pub struct Sheet<'a> {
    kind: Kind,
    named: Vec<(Field, Vec<Item<'a>>)>,
    /// Values named one by one, as in `L1 = 5`.
    pub lockers: Vec<Item<'a>>,
    pub bare: Vec<Item<'a>>,
}

impl<'a> Sheet<'a> {
    pub fn new(kind: Kind, text: &'a str) -> Result<Self, Misread> {
        let mut items = items(kind, text)?;
        let header = take_preamble(kind, text, &mut items)?;
        let mut sheet = Self {
            kind,
            named: Vec::new(),
            lockers: Vec::new(),
            bare: Vec::new(),
        };
        let rest = if header.is_empty() {
            items
        } else {
            sheet.read_table(&header, items)?
        };
        sheet.sort(rest)?;
        if sheet.named.is_empty() && sheet.lockers.is_empty() && sheet.bare.is_empty() {
            return Err(Trouble::Empty.into());
        }
        Ok(sheet)
    }

    /// Files each cell under its column. Lines that name their own values are handed back.
    fn read_table(&mut self, header: &[Option<Name>], items: Vec<Item<'a>>) -> Result<Vec<Item<'a>>, Misread> {
        let (mut items, mut rest) = (items.into_iter().peekable(), Vec::new());
        let has_list = header.iter().flatten().any(|name| name.is_list());
        while let Some(line) = items.peek().map(|item| item.line) {
            let row: Vec<Item> = std::iter::from_fn(|| items.next_if(|item| item.line == line)).collect();
            if matches!(row[0].name(), Some(Name::Field(_))) {
                rest.extend(row);
                continue;
            }
            if is_total(&row[0]) {
                continue;
            }
            // A column that holds one number, such as k, is empty after its first row.
            let lacking = header
                .get(row.len()..)
                .filter(|columns| columns.iter().all(|name| self.has_one_number(*name)));
            if lacking.is_none() {
                return Err(Trouble::Ragged {
                    expected: header.len(),
                    found: row.len(),
                }
                .at(line));
            }
            for (name, cell) in header.iter().zip(row) {
                match name {
                    Some(Name::Field(field)) => self.values_of(*field).push(cell),
                    Some(Name::Locker) if !has_list => self.lockers.push(cell),
                    _ => {}
                }
            }
        }
        Ok(rest)
    }

    fn has_one_number(&self, name: Option<Name>) -> bool {
        self.kind != Kind::Partition
            && self.named.iter().any(|(field, _)| Some(Name::Field(*field)) == name)
            && !name.is_some_and(Name::is_list)
    }

    fn values_of(&mut self, field: Field) -> &mut Vec<Item<'a>> {
        let index = self
            .named
            .iter()
            .position(|(known, _)| *known == field)
            .unwrap_or_else(|| {
                self.named.push((field, Vec::new()));
                self.named.len() - 1
            });
        &mut self.named[index].1
    }

    fn sort(&mut self, items: Vec<Item<'a>>) -> Result<(), Misread> {
        let mut items = items.into_iter().peekable();
        while let Some(item) = items.next() {
            match item.value {
                Value::Word {
                    name: Some(Name::Heading),
                    ..
                } => {}
                Value::Word {
                    name: Some(Name::Option),
                    ..
                } => drop(items.next()),
                Value::Word {
                    name: Some(Name::Field(Field::Problem)),
                    ..
                } => {
                    if let Some(other) = items
                        .next()
                        .and_then(|named| Kind::named(named.text))
                        .filter(|&k| k != self.kind)
                    {
                        return Err(Trouble::OtherProblem(other).at(item.line));
                    }
                }
                Value::Word {
                    name: Some(Name::Locker),
                    ..
                } => match items.next() {
                    Some(list) if list.group().is_some() => self.name(Field::Coins, item.line, vec![list])?,
                    value => self
                        .lockers
                        .push(value.ok_or(Trouble::NoValue(Field::Coins).at(item.line))?),
                },
                Value::Word {
                    name: Some(Name::Field(field)),
                    ..
                } => {
                    if items.next_if(|next| matches!(next.text, "null" | "None")).is_none() {
                        self.name(field, item.line, take_value(field, item.line, &mut items))?;
                    }
                }
                Value::Word { .. } | Value::Unreadable(_) => return Err(item.misplaced()),
                // An object, or a tuple of arguments such as ([2, 5], 4).
                Value::Group(inner) if is_wrapper(&inner) => self.sort(inner)?,
                _ => self.bare.push(item),
            }
        }
        Ok(())
    }

    fn name(&mut self, field: Field, line: usize, values: Vec<Item<'a>>) -> Result<(), Misread> {
        match self.values_of(field) {
            _ if values.is_empty() => return Err(Trouble::NoValue(field).at(line)),
            known if known.is_empty() => *known = values,
            _ => return Err(Trouble::Twice(field).at(line)),
        }
        Ok(())
    }

    pub fn take(&mut self, field: Field) -> Option<Vec<Item<'a>>> {
        Some(std::mem::take(self.values_of(field))).filter(|values| !values.is_empty())
    }

    pub fn number(&mut self, field: Field) -> Result<Option<i128>, Misread> {
        let Some(values) = self.take(field) else {
            return Ok(None);
        };
        let first = values[0].number().ok_or_else(|| values[0].misplaced())?;
        match values.iter().find(|other| other.number() != Some(first)) {
            Some(other) => Err(Trouble::Twice(field).at(other.line)),
            None => Ok(Some(first)),
        }
    }

    /// The grid's size, from `rows` and `cols`, `8x8`, or `n`.
    pub fn shape(&mut self) -> Result<Option<Shape>, Misread> {
        let is_dimensions = |item: &Item| matches!(item.value, Value::Dimensions(..));
        if let Some(index) = self.bare.iter().position(is_dimensions) {
            let item = self.bare.remove(index);
            self.name(Field::N, item.line, vec![item])?;
        }
        let side = match self.values_of(Field::N).as_slice() {
            &[
                Item {
                    value: Value::Dimensions(rows, cols),
                    ..
                },
            ] => Some(Shape::Rectangle(rows.into(), cols.into())),
            _ => self.number(Field::N)?.map(Shape::Square),
        };
        match (self.number(Field::Rows)?, self.number(Field::Cols)?) {
            (None, None) => Ok(side),
            // In a partition link, n beside rows and cols counts the marks.
            (Some(_), Some(_)) if side.is_some() && self.kind == Kind::Knight => Err(Trouble::Twice(Field::N).into()),
            (Some(rows), Some(cols)) => Ok(Some(Shape::Rectangle(rows, cols))),
            (rows, _) => Err(Trouble::NoValue(if rows.is_none() { Field::Rows } else { Field::Cols }).into()),
        }
    }

    /// Nothing bare may be left over.
    pub fn finish(self) -> Result<(), Misread> {
        self.bare.first().map_or(Ok(()), |surplus| Err(surplus.misplaced()))
    }
}

fn is_wrapper(items: &[Item]) -> bool {
    items.iter().any(Item::is_word)
        || (items.iter().any(|i| i.group().is_some()) && items.iter().any(|i| i.number().is_some()))
}

/// The items after a name. A bare list that starts on the name's line ends with it; cells run on to the next word.
fn take_value<'a>(field: Field, line: usize, items: &mut Peekable<impl Iterator<Item = Item<'a>>>) -> Vec<Item<'a>> {
    let Some(first) = items.next_if(|item| !item.is_word()) else {
        return Vec::new();
    };
    let (on_names_line, is_bare) = (first.line == line, first.number().is_some());
    let most = match field {
        Field::Start if is_bare => 1,
        Field::Coins | Field::Values if is_bare => usize::MAX,
        Field::Holes | Field::Marks | Field::Walls => usize::MAX,
        _ => 0,
    };
    let belongs = |item: &Item| {
        !item.is_word() && (item.line == line || !on_names_line || !matches!(field, Field::Coins | Field::Values))
    };
    std::iter::once(first)
        .chain(std::iter::from_fn(|| items.next_if(belongs)).take(most))
        .collect()
}

/// All the numbers among the items, in brackets or not.
pub fn numbers(items: &[Item]) -> Result<Vec<i128>, Misread> {
    let mut all = Vec::with_capacity(items.len());
    for item in items {
        match item.group() {
            Some(inner) => all.extend(numbers(inner)?),
            None => all.push(item.number().ok_or_else(|| item.misplaced())?),
        }
    }
    Ok(all)
}

/// Cells: pairs in brackets, two numbers a line, or one line of numbers taken two at a time.
pub fn pairs(field: Field, items: &[Item]) -> Result<Vec<Pair>, Misread> {
    let mut all = Vec::new();
    let is_one_line = items.iter().all(|item| item.line == items[0].line);
    for run in items.chunk_by(|a, b| a.line == b.line && a.group().is_none() && b.group().is_none()) {
        match run[0].group() {
            Some(inner) if inner.iter().any(|item| item.group().is_some()) => all.extend(pairs(field, inner)?),
            inner => match numbers(inner.unwrap_or(run))?.as_chunks() {
                (found, [])
                    if found.len() <= 1 || field == Field::Walls || (is_one_line && run.len() == items.len()) =>
                {
                    all.extend(found)
                }
                _ => return Err(Trouble::NotPairs(field).at(run[0].line)),
            },
        }
    }
    Ok(all)
}
