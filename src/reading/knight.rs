//! Reads a knight problem. Bare numbers stand for whatever is not named, in the order N, K, row, column.

use super::items::{Item, Value};
use super::sheet::{Sheet, numbers, pairs};
use super::{Draft, Misread, Trouble};
use crate::puzzles::grid::Shape;
use crate::reading::fault::Field;

/// The draft, and whether K, row and column were told apart only by their order.
pub fn read(mut sheet: Sheet) -> Result<(Draft, bool), Misread> {
    let shape = sheet.shape()?;
    let holes = pairs(Field::Holes, &sheet.take(Field::Holes).unwrap_or_default())?;
    let (moves, mut row, mut col) = (
        sheet.number(Field::Moves)?,
        sheet.number(Field::Row)?,
        sheet.number(Field::Col)?,
    );
    let mut rank = None;
    // A square or a pair in brackets is the start, wherever it stands.
    let is_start =
        |item: &Item| matches!(item.value, Value::Square(..)) || item.group().is_some_and(|inner| inner.len() == 2);
    let bare_start = sheet.bare.iter().rposition(is_start);
    if let Some(start) = sheet
        .take(Field::Start)
        .or_else(|| Some(vec![sheet.bare.remove(bare_start?)]))
    {
        if row.or(col).is_some() {
            return Err(Trouble::Twice(Field::Start).at(start[0].line));
        }
        let cell = match start[0].value {
            Value::Square(file, number) => vec![[*rank.insert(i128::from(number)), file.into()]],
            _ => pairs(Field::Start, &start)?,
        };
        let [cell] = cell[..] else {
            return Err(Trouble::NotPairs(Field::Start).at(start[0].line));
        };
        [row, col] = cell.map(Some);
    }

    let bare = numbers(&sheet.bare)?;
    let known = [
        (Field::N, shape.map(Shape::rows)),
        (Field::Moves, moves),
        (Field::Row, row),
        (Field::Col, col),
    ];
    let missing: Vec<Field> = known
        .iter()
        .filter(|(_, value)| value.is_none())
        .map(|&(field, _)| field)
        .collect();
    match (&missing[..], sheet.bare.last()) {
        _ if bare.len() == missing.len() => {}
        ([field, ..], None) => return Err(Trouble::NoValue(*field).into()),
        ([], Some(surplus)) => return Err(surplus.misplaced()),
        _ => {
            return Err(Trouble::KnightNumbers {
                found: 4 - missing.len() + bare.len(),
            }
            .into());
        }
    }
    let mut bare = bare.into_iter();
    let [rows, moves, row, col] = known.map(|(_, value)| value.or_else(|| bare.next()).unwrap_or_default());
    // Ranks count from 1 at the bottom.
    let start = [rank.map_or(row, |rank| rows.saturating_sub(rank)), col];
    let in_bare_order = missing.ends_with(&[Field::Moves, Field::Row, Field::Col]);
    Ok((
        Draft::Knight {
            shape: shape.unwrap_or(Shape::Square(rows)),
            moves,
            start,
            holes,
        },
        in_bare_order,
    ))
}
