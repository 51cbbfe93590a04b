//! Sound problems of every kind, for the properties.

use proptest::collection::vec;
use proptest::option;
use proptest::prelude::*;
use proptest::sample::{Index, subsequence};

use crate::puzzles::grid::{Cell, Pair, Size};
use crate::puzzles::partition::{Layout, Puzzle, Wall};
use crate::reading::draft::Draft;
use crate::reading::fields::{Field, Kind};
use crate::reading::values::{Value, Values};

pub fn draft() -> impl Strategy<Value = Draft> {
    let partition = puzzle().prop_map(|puzzle| Draft::from(&puzzle));
    prop_oneof![knight(), partition, lockers(), gap()]
}

fn size() -> impl Strategy<Value = Size> {
    (1..9_usize, 1..9_usize).prop_map(|(rows, cols)| Size { rows, cols })
}

/// So many different cells, or all that there are, in any order.
fn cells(size: Size, count: usize) -> impl Strategy<Value = Vec<Cell>> {
    let all: Vec<Cell> = size.cells().collect();
    subsequence(all, count.min(size.area())).prop_shuffle()
}

/// An entry of a list, with any number of digits.
fn entry() -> impl Strategy<Value = i128> {
    (1..=18_u32).prop_flat_map(|digits| 0..=10_i128.pow(digits))
}

prop_compose! {
    /// A mark for each row, and a few walls.
    pub fn puzzle()(size in size())(
        size in Just(size),
        marks in cells(size, size.rows),
        is_walled in vec(prop::bool::weighted(0.05), Wall::all(size).count()),
    ) -> Puzzle {
        let marks: Vec<Pair> = marks.into_iter().map(Cell::pair).collect();
        let mut walls = Vec::new();
        for (wall, is_walled) in Wall::all(size).zip(is_walled) {
            if is_walled {
                walls.push(wall.pairs());
            }
        }
        Layout::new(size, &marks, &walls).unwrap().try_into().unwrap()
    }
}

prop_compose! {
    fn knight()(size in size(), count in 1..5_usize)(
        size in Just(size),
        cells in cells(size, count),
        moves in 0..2000_i128,
    ) -> Draft {
        let values = Values::default()
            .with_shape(size.into())
            .with(Field::Moves, Value::Whole(moves))
            .with(Field::Start, Value::Cell(cells[0].pair()))
            .with(Field::Holes, Value::of_cells(&cells[1..]));
        Draft::new(Kind::Knight, values).unwrap()
    }
}

prop_compose! {
    fn lockers()(
        coins in vec(entry(), 1..7),
        withdrawals in 0..5000_i128,
        modulus in option::of(1..5000_i128),
    ) -> Draft {
        let mut values = Values::default()
            .with(Field::Coins, Value::Numbers(coins))
            .with(Field::Withdrawals, Value::Whole(withdrawals));
        if let Some(modulus) = modulus {
            values.set(Field::Modulus, Value::Whole(modulus));
        }
        Draft::new(Kind::Lockers, values).unwrap()
    }
}

prop_compose! {
    fn gap()(list in vec(prop_oneof![entry(), entry().prop_map(|size| -size)], 1..7), k in any::<Index>()) -> Draft {
        let k = k.index(list.len() + 1);
        let values = Values::default()
            .with(Field::Values, Value::Numbers(list))
            .with(Field::K, Value::Whole(k as i128));
        Draft::new(Kind::Gap, values).unwrap()
    }
}
