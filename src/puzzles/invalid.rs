//! Why a constructor refused its numbers.

use serde::{Deserialize, Serialize};

use super::grid::{Cell, Pair, Size};

/// One of the things that a problem is made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Parameter {
    Side,
    Rows,
    Cols,
    Moves,
    Start,
    Holes,
    Marks,
    Walls,
    Seed,
    Coins,
    Withdrawals,
    Modulus,
    Values,
    K,
}

/// What is wrong with a parameter.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Flaw {
    OutOfRange { least: i128, most: i128 },
    Empty,
    TooMany { most: usize },
    OffGrid(Pair, Size),
    Twice(Cell),
    OnHole(Cell),
    MarkOnHole(Cell),
    NotNeighbours(Cell, Cell),
    Indivisible { marks: usize, cells: usize },
}

/// Numbers that make no problem.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Invalid {
    pub parameter: Parameter,
    /// The place in the parameter's list, where one entry is to blame.
    pub entry: Option<usize>,
    pub flaw: Flaw,
}

impl Flaw {
    pub fn of(self, parameter: Parameter) -> Invalid {
        Invalid {
            parameter,
            entry: None,
            flaw: self,
        }
    }
}

/// For serde, which wants to print why a problem could not be rebuilt. People get their sentences from `words`.
impl std::fmt::Display for Invalid {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        out.write_str("not a valid problem")
    }
}
