//! The reader's tests by subject, and the drafts that they expect.

mod claims;
mod forms;
mod numbers;
mod refusals;
mod spelling;
mod styles;
mod typed_values;

use super::draft::Draft;
use super::fields::{Field, Kind};
use super::values::{Value, Values};
use crate::puzzles::grid::{Pair, Shape};

/// The same draft with one more field, or with another value for one.
fn with(draft: Draft, field: Field, value: Value) -> Draft {
    Draft::new(draft.kind(), draft.values().clone().with(field, value)).unwrap()
}

fn knight(n: i128, moves: i128, start: Pair) -> Draft {
    knight_on(Shape::Square(n), moves, start)
}

fn knight_on(shape: Shape, moves: i128, start: Pair) -> Draft {
    let values = Values::default()
        .with_shape(shape)
        .with(Field::Moves, Value::Whole(moves))
        .with(Field::Start, Value::Cell(start));
    Draft::new(Kind::Knight, values).unwrap()
}

fn partition(marks: &[Pair]) -> Draft {
    let values = Values::default().with(Field::Marks, Value::Cells(marks.into()));
    Draft::new(Kind::Partition, values).unwrap()
}

fn partition_on(shape: Shape, marks: &[Pair]) -> Draft {
    Draft::new(Kind::Partition, partition(marks).values().clone().with_shape(shape)).unwrap()
}

fn lockers(coins: &[i128], withdrawals: i128) -> Draft {
    let values = Values::default()
        .with(Field::Coins, Value::Numbers(coins.into()))
        .with(Field::Withdrawals, Value::Whole(withdrawals));
    Draft::new(Kind::Lockers, values).unwrap()
}

fn gap(list: &[i128], k: i128) -> Draft {
    let values = Values::default()
        .with(Field::Values, Value::Numbers(list.into()))
        .with(Field::K, Value::Whole(k));
    Draft::new(Kind::Gap, values).unwrap()
}
