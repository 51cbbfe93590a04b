//! Reads a knight problem. Bare numbers stand for whatever is not named, in the order N, K, row, column.

use super::given::Given;
use crate::puzzles::grid::Shape;
use crate::reading::fields::Field;
use crate::reading::misread::{Misread, Trouble};
use crate::reading::text::item_values::{numbers, one_cell};
use crate::reading::text::items::{Item, Token};
use crate::reading::values::{Value, Values};

const BARE_ORDER: [Field; 4] = [Field::N, Field::Moves, Field::Row, Field::Col];

pub fn read(given: &mut Given) -> Result<Values, Misread> {
    let shape = given.take_shape()?;
    let moves = given.take_number(Field::Moves)?;
    let mut row = given.take_number(Field::Row)?;
    let mut col = given.take_number(Field::Col)?;

    let mut row_is_rank = false;
    if let Some(start) = take_start(given) {
        if row.is_some() || col.is_some() {
            return Err(Trouble::Twice(Field::Start).at(start[0].line));
        }
        row_is_rank = matches!(start[0].token, Token::Square(..));
        let cell = match start[0].token {
            Token::Square(file, rank) => [rank.into(), file.into()],
            _ => one_cell(Field::Start, &start)?,
        };
        row = Some(cell[0]);
        col = Some(cell[1]);
    }

    let named = [shape.map(Shape::rows), moves, row, col];
    given.is_in_bare_order = named[1..].iter().all(Option::is_none);
    let [rows, moves, mut row, col] = fill_in(named, &given.take_bare())?;
    if row_is_rank {
        // Ranks count from 1 at the bottom.
        row = rows.saturating_sub(row);
    }
    let values = Values::default()
        .with_shape(shape.unwrap_or(Shape::Square(rows)))
        .with(Field::Moves, Value::Whole(moves))
        .with(Field::Start, Value::Cell([row, col]));
    Ok(values)
}

/// A square or a pair in brackets is the start, wherever it stands.
fn take_start<'a>(given: &mut Given<'a>) -> Option<Vec<Item<'a>>> {
    if let Some(named) = given.take(Field::Start) {
        return Some(named);
    }
    let is_start = |item: &Item| match &item.token {
        Token::Square(..) => true,
        Token::Group(inner) => inner.len() == 2,
        _ => false,
    };
    let place = given.bare.iter().rposition(is_start)?;
    Some(vec![given.bare.remove(place)])
}

/// Gives each of the four numbers that was not named the next bare one. There must be just enough.
fn fill_in(named: [Option<i128>; 4], bare_items: &[Item]) -> Result<[i128; 4], Misread> {
    let bare = numbers(bare_items)?;
    let found = named.iter().flatten().count() + bare.len();
    if found != named.len() {
        let first_missing = named.iter().position(Option::is_none);
        return Err(match (first_missing, bare_items.last()) {
            (Some(place), None) => Trouble::NoValue(BARE_ORDER[place]).into(),
            (None, Some(surplus)) => surplus.misplaced(),
            _ => Trouble::KnightNumbers { found }.into(),
        });
    }
    let mut bare = bare.into_iter();
    Ok(named.map(|number| number.or_else(|| bare.next()).unwrap_or_default()))
}
