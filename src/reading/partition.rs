//! Reads a partition puzzle given as coordinates.

use super::items::Item;
use super::sheet::{Sheet, numbers, pairs};
use super::{Draft, Misread, Trouble};
use crate::puzzles::grid::{Pair, Shape};
use crate::reading::fault::Field;

pub fn read(mut sheet: Sheet) -> Result<Draft, Misread> {
    let mut shape = sheet.shape()?;
    let walls = match pairs(Field::Walls, &sheet.take(Field::Walls).unwrap_or_default())?.as_chunks() {
        (walls, []) => walls.to_vec(),
        _ => return Err(Trouble::NotPairs(Field::Walls).into()),
    };
    let marks = match (sheet.take(Field::Row), sheet.take(Field::Col)) {
        (Some(rows), Some(cols)) => from_columns(&rows, &cols)?,
        (Some(_), None) => return Err(Trouble::NoValue(Field::Col).into()),
        (None, Some(_)) => return Err(Trouble::NoValue(Field::Row).into()),
        (None, None) => {
            let items = sheet
                .take(Field::Marks)
                .unwrap_or_else(|| std::mem::take(&mut sheet.bare));
            // A judge, or a call, gives n before the cells.
            let stands_alone = |next: &Item| next.line > items[0].line || next.group().is_some();
            let side = items
                .first()
                .and_then(Item::number)
                .filter(|_| shape.is_none() && items.get(1).is_some_and(stands_alone));
            shape = shape.or(side.map(Shape::Square));
            pairs(Field::Marks, &items[usize::from(side.is_some())..])?
        }
    };
    sheet.finish()?;
    match shape {
        Some(Shape::Square(stated)) if stated != marks.len() as i128 => Err(Trouble::WrongLength {
            stated,
            found: marks.len(),
        }
        .into()),
        Some(Shape::Square(_)) => Ok(Draft::Partition {
            shape: None,
            marks,
            walls,
        }),
        _ => Ok(Draft::Partition { shape, marks, walls }),
    }
}

fn from_columns(rows: &[Item], cols: &[Item]) -> Result<Vec<Pair>, Misread> {
    let (rows, cols) = (numbers(rows)?, numbers(cols)?);
    if rows.len() != cols.len() {
        return Err(Trouble::NotPairs(Field::Marks).into());
    }
    Ok(rows.into_iter().zip(cols).map(Pair::from).collect())
}
