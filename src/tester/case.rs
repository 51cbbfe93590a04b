//! A case within a judge's limits.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::puzzles::grid::{Pair, Shape};
use crate::puzzles::knight::diagnosis::wrong_rules::{LONGEST_SIDE, MOST_MOVES};
use crate::reading::draft::{Draft, Problem};
use crate::reading::fields::{Field, Kind};
use crate::reading::values::{Value, Values};

pub const LONGEST_BOARD: i128 = LONGEST_SIDE as i128;
pub const MOST_KNIGHT_MOVES: i128 = MOST_MOVES as i128;
pub const MOST_MARKS: usize = 5;
pub const MOST_LOCKERS: usize = 100_000;
/// Also the most withdrawals.
pub const MOST_COINS: i128 = 1_000_000_000;
/// In the problem with two lockers and two withdrawals.
pub const MOST_COINS_OF_TWO: i128 = 100_000;
pub const MOST_VALUES: usize = 100;
pub const LARGEST_VALUE: i128 = 100_000;

/// One input for the program under test.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum TestCase {
    Knight(KnightCase),
    Partition(Vec<Pair>),
    /// The coins, and k.
    Lockers(Vec<i128>, i128),
    /// The coins of two lockers, for two withdrawals.
    TwoLockers([i128; 2]),
    /// The values, and k.
    Gap(Vec<i128>, i128),
}

/// A knight on a square board without holes.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct KnightCase {
    pub n: i128,
    pub moves: i128,
    pub row: i128,
    pub col: i128,
}

impl TestCase {
    pub fn knight(n: i128, moves: i128, [row, col]: Pair) -> Self {
        Self::Knight(KnightCase { n, moves, row, col })
    }

    /// Keeps only what a judge's input can say, and so no modulus, holes or walls. `None` for a knight on a rectangle.
    pub fn of_draft(draft: &Draft) -> Option<Self> {
        let values = draft.values();
        Some(match draft.kind() {
            Kind::Knight => {
                let n = values.whole(Field::N)?;
                let moves = values.whole(Field::Moves)?;
                Self::knight(n, moves, values.cell(Field::Start)?)
            }
            Kind::Partition => Self::Partition(values.cells(Field::Marks).into()),
            Kind::Lockers => Self::Lockers(values.numbers(Field::Coins).into(), values.whole(Field::Withdrawals)?),
            Kind::Gap => Self::Gap(values.numbers(Field::Values).into(), values.whole(Field::K)?),
        })
    }

    pub fn is_within_limits(&self) -> bool {
        let all_within =
            |numbers: &[i128], least: i128, most: i128| numbers.iter().all(|number| (least..=most).contains(number));
        match self {
            &Self::Knight(KnightCase { n, moves, row, col }) => {
                n <= LONGEST_BOARD && all_within(&[moves], 0, MOST_KNIGHT_MOVES) && all_within(&[row, col], 0, n - 1)
            }
            Self::Partition(marks) => {
                let n = marks.len();
                let are_distinct = BTreeSet::from_iter(marks).len() == n;
                (1..=MOST_MARKS).contains(&n) && are_distinct && all_within(marks.as_flattened(), 0, n as i128 - 1)
            }
            Self::Lockers(coins, k) => {
                coins.len() <= MOST_LOCKERS && all_within(coins, 1, MOST_COINS) && (1..=self.most_k()).contains(k)
            }
            Self::TwoLockers(coins) => all_within(coins, 1, MOST_COINS_OF_TWO),
            Self::Gap(values, k) => {
                values.len() <= MOST_VALUES && all_within(values, 1, LARGEST_VALUE) && (1..=self.most_k()).contains(k)
            }
        }
    }

    /// Whether even a brute force answers it at once.
    pub fn is_small(&self) -> bool {
        match self {
            Self::Knight(knight) => knight.moves <= 4,
            Self::Partition(marks) => marks.len() <= 3,
            Self::Lockers(coins, k) => coins.len() <= 8 && coins.iter().chain([k]).all(|&number| number <= 1000),
            Self::TwoLockers(coins) => coins.iter().all(|&coins| coins <= 1000),
            Self::Gap(values, _) => values.len() <= 8,
        }
    }

    /// The same case, with a k that its list can supply.
    pub fn with_k_in_reach(mut self) -> Self {
        let most = self.most_k();
        if let Self::Lockers(_, k) | Self::Gap(_, k) = &mut self {
            *k = most.min(*k);
        }
        self
    }

    /// The length of its list, if it has one.
    pub fn entries(&self) -> usize {
        match self {
            Self::Lockers(list, _) | Self::Gap(list, _) => list.len(),
            Self::Knight(_) | Self::Partition(_) | Self::TwoLockers(_) => 0,
        }
    }

    fn most_k(&self) -> i128 {
        match self {
            Self::Lockers(coins, _) => MOST_COINS.min(coins.iter().sum()),
            Self::Gap(values, _) => values.len() as i128 - 1,
            Self::Knight(_) | Self::Partition(_) | Self::TwoLockers(_) => 0,
        }
    }

    pub fn kind(&self) -> Kind {
        match self {
            Self::Knight(_) => Kind::Knight,
            Self::Partition(_) => Kind::Partition,
            Self::Lockers(..) | Self::TwoLockers(_) => Kind::Lockers,
            Self::Gap(..) => Kind::Gap,
        }
    }

    pub fn draft(&self, modulus: Option<i128>) -> Draft {
        let mut values = match self.clone() {
            Self::Knight(KnightCase { n, moves, row, col }) => Values::default()
                .with_shape(Shape::Square(n))
                .with(Field::Moves, Value::Whole(moves))
                .with(Field::Start, Value::Cell([row, col])),
            Self::Partition(marks) => Values::default().with(Field::Marks, Value::Cells(marks)),
            Self::Lockers(coins, k) => Values::default()
                .with(Field::Coins, Value::Numbers(coins))
                .with(Field::Withdrawals, Value::Whole(k)),
            Self::TwoLockers(coins) => return Self::Lockers(coins.into(), 2).draft(modulus),
            Self::Gap(list, k) => Values::default()
                .with(Field::Values, Value::Numbers(list))
                .with(Field::K, Value::Whole(k)),
        };
        if let Some(modulus) = modulus {
            values.set(Field::Modulus, Value::Whole(modulus));
        }
        Draft::new(self.kind(), values).expect("a case has every needed field")
    }

    pub fn problem(&self, modulus: Option<i128>) -> Problem {
        self.draft(modulus)
            .checked()
            .expect("a case within the limits is valid")
    }
}
