//! Reads items as each kind of value: a number, a size, cells or a list.

use super::items::{Item, Token};
use crate::puzzles::grid::{Pair, Shape};
use crate::reading::fields::{Field, Type};
use crate::reading::misread::{Misread, Trouble};
use crate::reading::typed;
use crate::reading::values::Value;

/// Reads a field's items as the kind of value that it holds.
pub fn value(field: Field, items: &[Item]) -> Result<Value, Misread> {
    Ok(match field.spec().holds {
        Type::Whole { .. } => Value::Whole(one_number(field, items)?),
        Type::Cell(..) => Value::Cell(one_cell(field, items)?),
        Type::Cells => Value::Cells(pairs(field, items)?),
        Type::Walls => match pairs(field, items)?.as_chunks() {
            (walls, []) => Value::Walls(walls.to_vec()),
            _ => return Err(Trouble::NotPairs(field).into()),
        },
        Type::Numbers => Value::Numbers(numbers(items)?),
        Type::Piece if !items[0].is_word() => {
            let legs = Value::Cell(one_cell(field, items)?);
            typed::parse(field, &typed::write(&legs))?
        }
        _ => typed::parse(field, items[0].text)?,
    })
}

/// `8` or `8x6`.
pub fn shape(items: &[Item]) -> Result<Shape, Misread> {
    if let [only] = items
        && let Token::Dimensions(rows, cols) = only.token
    {
        return Ok(Shape::Rectangle(rows.into(), cols.into()));
    }
    Ok(Shape::Square(one_number(Field::N, items)?))
}

/// A number, which a table may repeat in every row.
pub fn one_number(field: Field, items: &[Item]) -> Result<i128, Misread> {
    let first = items[0].number().ok_or_else(|| items[0].misplaced())?;
    match items.iter().find(|other| other.number() != Some(first)) {
        Some(other) => Err(Trouble::Twice(field).at(other.line)),
        None => Ok(first),
    }
}

pub fn one_cell(field: Field, items: &[Item]) -> Result<Pair, Misread> {
    match pairs(field, items)?[..] {
        [cell] => Ok(cell),
        _ => Err(Trouble::NotPairs(field).at(items[0].line)),
    }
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
    let is_one_line = items.iter().all(|item| item.line == items[0].line);
    let share_a_run = |a: &Item, b: &Item| a.line == b.line && a.group().is_none() && b.group().is_none();

    let mut all = Vec::with_capacity(items.len().div_ceil(2));
    for run in items.chunk_by(share_a_run) {
        let inner = run[0].group().unwrap_or(run);
        if inner.iter().any(|item| item.group().is_some()) {
            all.extend(pairs(field, inner)?);
            continue;
        }
        let may_hold_several = field == Field::Walls || (is_one_line && run.len() == items.len());
        match numbers(inner)?.as_chunks() {
            (found, []) if found.len() <= 1 || may_hold_several => all.extend(found),
            _ => return Err(Trouble::NotPairs(field).at(run[0].line)),
        }
    }
    Ok(all)
}
