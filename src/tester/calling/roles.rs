//! The parts of a case, as a function's parameters or a layout's numbers.

use serde::{Deserialize, Serialize};

use crate::reading::fields::Kind;
use crate::tester::case::TestCase;
use crate::tester::source::Shape;
use crate::words::figures::joined;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Role {
    /// The board's side, or the length of the list.
    Size,
    K,
    Row,
    Column,
    /// The coins, the values or the marks.
    List,
    FirstLocker,
    SecondLocker,
}

/// What students call each part, in lower case and without underscores.
const NAMES: [(Role, &str); 4] = [
    (Role::Size, "n size boardsize count len length inventorysize"),
    (Role::K, "k moves steps orders withdrawals"),
    (Role::Row, "r row x startx startrow sx"),
    (Role::Column, "c col column y starty startcol startcolumn sy"),
];

/// A name without what differs between `max_profit` and `maxProfit`.
pub fn folded(name: &str) -> String {
    name.to_lowercase().replace('_', "")
}

impl Role {
    /// The part that a variable's name stands for.
    pub fn named(kind: Kind, name: &str) -> Option<Self> {
        let name = folded(name);
        let &(role, _) = NAMES
            .iter()
            .find(|(_, names)| names.split(' ').any(|own| own == name))?;
        (kind == Kind::Knight || matches!(role, Self::Size | Self::K)).then_some(role)
    }

    pub fn name(self, kind: Kind) -> &'static str {
        match (self, kind) {
            (Self::Size, Kind::Knight | Kind::Partition) => "n",
            (Self::Size, _) => "count",
            (Self::K, _) => "k",
            (Self::Row, _) => "row",
            (Self::Column, _) => "column",
            (Self::List, Kind::Partition) => "marks",
            (Self::List, Kind::Lockers) => "coins",
            (Self::List, _) => "values",
            (Self::FirstLocker, _) => "a",
            (Self::SecondLocker, _) => "b",
        }
    }

    pub fn shape(self) -> Shape {
        match self {
            Self::List => Shape::List,
            _ => Shape::Number,
        }
    }

    /// This part of a case, as its entries. A mark is one entry of two numbers.
    pub fn entries(self, case: &TestCase) -> Vec<Vec<i128>> {
        let number = match (self, case) {
            (Self::List, TestCase::Partition(marks)) => return marks.iter().map(|mark| mark.to_vec()).collect(),
            (Self::List, TestCase::Lockers(list, _) | TestCase::Gap(list, _)) => {
                return list.iter().map(|&entry| vec![entry]).collect();
            }
            (Self::Size, TestCase::Knight(knight)) => knight.n,
            (Self::Size, TestCase::Partition(marks)) => marks.len() as i128,
            (Self::Size, _) => case.entries() as i128,
            (Self::K, TestCase::Knight(knight)) => knight.moves,
            (Self::K, TestCase::Lockers(_, k) | TestCase::Gap(_, k)) => *k,
            (Self::Row, TestCase::Knight(knight)) => knight.row,
            (Self::Column, TestCase::Knight(knight)) => knight.col,
            (Self::FirstLocker, TestCase::TwoLockers([first, _])) => *first,
            (Self::SecondLocker, TestCase::TwoLockers([_, second])) => *second,
            _ => unreachable!("a way is given only the cases of its own problem"),
        };
        vec![vec![number]]
    }

    /// This part of a case, without spaces.
    pub fn json(self, case: &TestCase) -> String {
        let entry = |numbers: Vec<i128>| match numbers[..] {
            [only] => only.to_string(),
            _ => format!("[{}]", joined(numbers, ",")),
        };
        let entries = joined(self.entries(case).into_iter().map(entry), ",");
        match self.shape() {
            Shape::Number => entries,
            Shape::List => format!("[{entries}]"),
        }
    }
}
