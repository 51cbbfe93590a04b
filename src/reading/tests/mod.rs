//! The reader's tests by subject, and the drafts that they expect.

mod claims;
mod examples;
mod forms;
mod judges;
mod lists;
mod numbers;
mod refusals;
mod spelling;
mod strays;
mod styles;
mod tables;
mod typed_values;

use super::draft::Draft;
use super::fields::{Field, Kind};
use super::misread::Misread;
use super::text::{Case, read};
use super::values::{Value, Values};
use crate::puzzles::grid::{Pair, Shape};

#[track_caller]
fn only_case(kind: Kind, text: &str) -> Result<Case, Misread> {
    let mut cases = read(kind, text)?;
    assert_eq!(cases.len(), 1, "{text:?} was read as {cases:?}");
    Ok(cases.remove(0))
}

#[track_caller]
fn read_one(kind: Kind, text: &str) -> Result<Draft, Misread> {
    only_case(kind, text)?.draft
}

#[track_caller]
fn assert_reads(expected: Draft, texts: &[&str]) {
    for text in texts {
        assert_eq!(read_one(expected.kind(), text).as_ref(), Ok(&expected), "{text:?}");
    }
}

#[track_caller]
fn refusal(kind: Kind, text: &str) -> Misread {
    match read_one(kind, text) {
        Ok(draft) => panic!("{text:?} was read as {draft:?}"),
        Err(misread) => misread,
    }
}

fn reduced(lockers: Draft) -> Draft {
    with(lockers, Field::Modulus, Value::Whole(1_000_000_007))
}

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
