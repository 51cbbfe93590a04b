//! The lessons' worked examples: a student's algorithm, run on the page's problem as far as a reader can follow it.
//!
//! Each module takes the same steps as its programs in `solutions/`.

pub mod gap;
pub mod knight;
pub mod lockers;
pub mod partition;
#[cfg(test)]
mod tests;
pub mod write_up;

use crate::puzzles::deadline::{Deadline, OutOfTime};
use crate::reading::draft::Problem;

/// A problem, worked through.
#[derive(Debug, PartialEq)]
pub struct Worked {
    pub working: Working,
    pub beyond: Vec<Beyond>,
}

#[derive(Debug, PartialEq)]
pub enum Working {
    Knight(knight::Tables),
    /// `None` if the search is too large to follow.
    Partition(Option<partition::Backtracking>),
    Lockers(lockers::LevelSearch),
    Gap(gap::TwoSplits),
}

/// A way in which a problem goes beyond the reference solutions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Beyond {
    Holes,
    OtherPiece,
    OblongBoard,
    ManySteps,
    DoubleRange,
    Walls,
    GridHoles,
    /// The grid is not n×n for its n marks.
    OtherGrid,
    LargeSearch,
    Modulus,
    LongLongRange,
}

impl Worked {
    pub fn new(problem: &Problem, deadline: &mut Deadline) -> Result<Self, OutOfTime> {
        Ok(match problem {
            Problem::Knight(problem) => knight::worked(problem, deadline)?,
            Problem::Partition(problem) => partition::worked(problem),
            Problem::Lockers(problem) => lockers::worked(problem),
            Problem::Gap(problem) => gap::worked(problem),
        })
    }

    /// Keeps the limits that are passed.
    fn with_limits(working: Working, limits: &[(Beyond, bool)]) -> Self {
        let passed = limits.iter().filter(|&&(_, is_passed)| is_passed);
        Self {
            working,
            beyond: passed.map(|&(limit, _)| limit).collect(),
        }
    }
}

fn fits_long_long(number: i128) -> bool {
    i64::try_from(number).is_ok()
}
