//! The checks that the problems' constructors share.
//!
//! Numbers arrive as `i128`, and are narrowed only once they are in range: `usize` has 32 bits in the browser.

use super::grid::{Cell, Pair, Shape, Size};
use super::invalid::{Flaw, Invalid, Parameter};

/// The longest list of coins or values.
pub const MOST_ENTRIES: usize = 1_000_000;
/// The largest size of a coin count, a value, or a modulus.
pub const LARGEST_ENTRY: i64 = 1_000_000_000_000_000_000;

/// The value in the bounds' own type, if it lies between them.
pub fn within<T>(parameter: Parameter, value: i128, least: T, most: T) -> Result<T, Invalid>
where
    T: TryFrom<i128> + TryInto<i128> + PartialOrd,
{
    match T::try_from(value) {
        Ok(value) if least <= value && value <= most => Ok(value),
        _ => {
            let least = least.try_into().unwrap_or(i128::MAX);
            let most = most.try_into().unwrap_or(i128::MAX);
            Err(Flaw::OutOfRange { least, most }.of(parameter))
        }
    }
}

/// Checks the list of a lockers or gap problem.
pub fn checked_list(parameter: Parameter, entries: &[i128], least: i64) -> Result<Vec<i64>, Invalid> {
    if entries.is_empty() {
        return Err(Flaw::Empty.of(parameter));
    }
    if entries.len() > MOST_ENTRIES {
        return Err(Flaw::TooMany { most: MOST_ENTRIES }.of(parameter));
    }
    let mut checked = Vec::with_capacity(entries.len());
    for (index, &entry) in entries.iter().enumerate() {
        let entry = within(parameter, entry, least, LARGEST_ENTRY).map_err(|invalid| Invalid {
            entry: Some(index),
            ..invalid
        })?;
        checked.push(entry);
    }
    Ok(checked)
}

impl Shape {
    pub fn checked(self, longest_side: usize) -> Result<Size, Invalid> {
        match self {
            Self::Square(side) => {
                let side = within(Parameter::Side, side, 1, longest_side)?;
                Ok(Size::square(side))
            }
            Self::Rectangle(rows, cols) => Ok(Size {
                rows: within(Parameter::Rows, rows, 1, longest_side)?,
                cols: within(Parameter::Cols, cols, 1, longest_side)?,
            }),
        }
    }
}

impl Size {
    pub fn checked_cell(self, parameter: Parameter, pair: Pair) -> Result<Cell, Invalid> {
        self.locate(pair).ok_or(Flaw::OffGrid(pair, self).of(parameter))
    }

    pub fn checked_cells(self, parameter: Parameter, pairs: &[Pair]) -> Result<Vec<Cell>, Invalid> {
        pairs.iter().map(|&pair| self.checked_cell(parameter, pair)).collect()
    }
}
