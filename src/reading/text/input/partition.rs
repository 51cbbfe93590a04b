//! Reads a partition puzzle given as coordinates.

use super::given::Given;
use crate::puzzles::grid::{Pair, Shape};
use crate::reading::fields::Field;
use crate::reading::misread::{Misread, Trouble};
use crate::reading::text::item_values::{numbers, pairs};
use crate::reading::text::items::Item;
use crate::reading::values::{Value, Values};

pub fn read(given: &mut Given) -> Result<Values, Misread> {
    let mut shape = given.take_shape()?;
    let marks = match (given.take(Field::Row), given.take(Field::Col)) {
        (Some(rows), Some(cols)) => from_columns(&rows, &cols)?,
        (Some(_), None) => return Err(Trouble::NoValue(Field::Col).into()),
        (None, Some(_)) => return Err(Trouble::NoValue(Field::Row).into()),
        (None, None) => {
            let mut items = given.take(Field::Marks).unwrap_or_else(|| given.take_bare());
            if shape.is_none() {
                shape = take_leading_side(&mut items);
            }
            pairs(Field::Marks, &items)?
        }
    };

    let found = marks.len();
    let values = Values::default().with(Field::Marks, Value::Cells(marks));
    match shape {
        Some(Shape::Square(stated)) if stated != found as i128 => Err(Trouble::WrongLength { stated, found }.into()),
        Some(shape) => Ok(values.with_shape(shape)),
        None => Ok(values),
    }
}

/// A judge, or a call, gives n before the cells: on a line of its own, or before their brackets.
fn take_leading_side(items: &mut Vec<Item>) -> Option<Shape> {
    let [first, second, ..] = &items[..] else { return None };
    let side = first.number()?;
    if second.line == first.line && second.group().is_none() {
        return None;
    }
    items.remove(0);
    Some(Shape::Square(side))
}

fn from_columns(rows: &[Item], cols: &[Item]) -> Result<Vec<Pair>, Misread> {
    let rows = numbers(rows)?;
    let cols = numbers(cols)?;
    if rows.len() != cols.len() {
        return Err(Trouble::NotPairs(Field::Marks).into());
    }
    Ok(rows.into_iter().zip(cols).map(Pair::from).collect())
}
