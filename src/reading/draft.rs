//! A problem as it was given, and the step that checks it. JSON, text and links all arrive at a draft.

use super::fault::{Cause, Fault};
use super::fields::{Fallback, Field, Kind, Role, Spec};
use super::typed;
use super::values::{Value, Values};
use crate::puzzles::gap::Gap;
use crate::puzzles::grid::{Shape, Size};
use crate::puzzles::knight::{Board, Knight};
use crate::puzzles::lockers::Lockers;
use crate::puzzles::partition::Puzzle;
use crate::puzzles::partition::generate::Order;

/// A value for each needed field of one problem. They may still be out of range, or disagree.
#[derive(Clone, Debug, PartialEq)]
pub struct Draft {
    kind: Kind,
    values: Values,
}

/// A draft that has passed its checks.
pub enum Problem {
    Knight(Knight),
    Partition(Puzzle),
    Lockers(Lockers),
    Gap(Gap),
}

impl Draft {
    /// Takes the problem's own fields from the values, and fills in their defaults.
    pub fn new(kind: Kind, mut given: Values) -> Result<Self, Fault> {
        check_size_fields(kind, &given)?;
        fill_defaults(kind.table(), &mut given)?;

        let mut values = Values::default();
        for spec in kind.parts() {
            match given.remove(spec.field) {
                Some(value) if value.is_empty_list() && spec.default == Fallback::Optional => {}
                Some(value) => values.set(spec.field, value),
                None => {}
            }
        }

        // In a partition, n only repeats the number of marks.
        if kind == Kind::Partition
            && let Some(Value::Whole(stated)) = values.remove(Field::N)
            && let found = values.cells(Field::Marks).len()
            && stated != found as i128
        {
            return Err(Cause::WrongLength { stated, found }.on(Field::N));
        }
        Ok(Self { kind, values })
    }

    pub fn kind(&self) -> Kind {
        self.kind
    }

    pub fn values(&self) -> &Values {
        &self.values
    }

    /// Hands each field to its solver's constructor.
    pub fn checked(&self) -> Result<Problem, Fault> {
        let values = &self.values;
        let whole = |field: Field| needed(field, values.whole(field));
        Ok(match self.kind {
            Kind::Knight => {
                let board = Board::new(needed(Field::N, values.shape())?, values.cells(Field::Holes))?;
                let board = board.with_piece(values.piece());
                let start = needed(Field::Start, values.cell(Field::Start))?;
                Problem::Knight(Knight::new(board, whole(Field::Moves)?, start)?)
            }
            Kind::Partition => {
                let marks = values.cells(Field::Marks);
                let walls = values.walls(Field::Walls);
                Problem::Partition(Puzzle::new(values.shape(), marks, walls, values.cells(Field::Holes))?)
            }
            Kind::Lockers => {
                let coins = values.numbers(Field::Coins);
                let modulus = values.whole(Field::Modulus);
                Problem::Lockers(Lockers::new(coins, whole(Field::Withdrawals)?, modulus)?)
            }
            Kind::Gap => Problem::Gap(Gap::new(values.numbers(Field::Values), whole(Field::K)?)?),
        })
    }

    /// The same draft with some values changed.
    pub(super) fn changed(&self, change: impl FnOnce(&mut Values)) -> Self {
        let mut draft = self.clone();
        change(&mut draft.values);
        draft
    }
}

impl Problem {
    /// Orders the problems of one kind by how much there is to follow by hand.
    pub fn bulk(&self) -> [i128; 3] {
        let sum = |list: &[i64]| list.iter().map(|&entry| i128::from(entry).abs()).sum();
        match self {
            Self::Knight(knight) => {
                let squares = knight.board().size().area() as i128;
                [squares * i128::from(knight.moves() + 1), squares, 0]
            }
            Self::Partition(puzzle) => [puzzle.size().area() as i128, 0, 0],
            Self::Lockers(lockers) => [
                lockers.coins().len() as i128,
                lockers.withdrawals().into(),
                sum(lockers.coins()),
            ],
            Self::Gap(gap) => [gap.sorted().len() as i128, gap.k() as i128, sum(gap.sorted())],
        }
    }
}

impl From<&Puzzle> for Draft {
    fn from(puzzle: &Puzzle) -> Self {
        let mut values = Values::default().with(Field::Marks, Value::of_cells(puzzle.marks()));
        if !puzzle.walls().is_empty() {
            values.set(Field::Walls, Value::of_walls(puzzle.walls()));
        }
        if !puzzle.holes().is_empty() {
            values.set(Field::Holes, Value::of_cells(puzzle.holes()));
        }
        let size = puzzle.size();
        if size != Size::square(puzzle.marks().len()) {
            values = values.with_shape(Shape::Rectangle(size.rows as i128, size.cols as i128));
        }
        Self {
            kind: Kind::Partition,
            values,
        }
    }
}

/// The order for a new puzzle that the values of this table spell.
pub fn checked_order(table: &[Spec], mut values: Values) -> Result<Order, Fault> {
    fill_defaults(table, &mut values)?;
    let side = needed(Field::N, values.whole(Field::N))?;
    let level = needed(Field::Level, values.choice(Field::Level))?;
    let seed = needed(Field::Seed, values.whole(Field::Seed))?;
    Ok(Order::new(side, level, seed)?.in_style(values.choice(Field::Style)))
}

fn needed<T>(field: Field, value: Option<T>) -> Result<T, Fault> {
    value.ok_or(Cause::Missing.on(field))
}

/// Fails on the first needed field that has no value.
fn fill_defaults(table: &[Spec], values: &mut Values) -> Result<(), Fault> {
    for spec in table {
        if spec.role == Role::Helper || values.get(spec.field).is_some() {
            continue;
        }
        match spec.default {
            Fallback::Needed => return Err(Cause::Missing.on(spec.field)),
            Fallback::Usual(text) => values.set(spec.field, typed::parse(spec.field, text)?),
            Fallback::Optional | Fallback::OtherSize => {}
        }
    }
    Ok(())
}

/// `rows` and `cols` come together. A knight's board has either them or `n`.
fn check_size_fields(kind: Kind, values: &Values) -> Result<(), Fault> {
    let has_side = values.get(Field::N).is_some();
    let has_rows = values.get(Field::Rows).is_some();
    let has_cols = values.get(Field::Cols).is_some();
    if kind == Kind::Knight && has_side && (has_rows || has_cols) {
        return Err(Cause::Clashes("rows, cols".into()).on(Field::N));
    }
    match (has_rows, has_cols) {
        (true, false) => Err(Cause::Missing.on(Field::Cols)),
        (false, true) => Err(Cause::Missing.on(Field::Rows)),
        (false, false) if kind == Kind::Knight && !has_side => Err(Cause::Missing.on(Field::N)),
        _ => Ok(()),
    }
}
