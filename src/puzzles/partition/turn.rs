//! Searching in turns. A turn is measured in work, roughly cells touched, and never in time, so that a puzzle always
//! gets the same solution.

use super::layout::Region;
use super::state::index::PerCell;

/// The work of the longest turn: about a twentieth of a second.
pub const LONGEST_TURN: usize = 5_000_000;

/// The work of the turn that follows one of `turn`.
pub fn next_turn(turn: usize) -> usize {
    (2 * turn).min(LONGEST_TURN)
}

/// A search for one solution, which can be paused. It never learns that there is none.
pub trait LocalSearch {
    /// Searches on until it has a solution, as each cell's region, or until about `work` is used up.
    fn resume(&mut self, work: usize) -> Option<PerCell<Region>>;
}

/// A search that comes to every solution once, and can be paused.
pub trait CompleteSearch {
    /// Searches on until the next solution, or until `work` is used up. What is not used is left in `work`.
    fn resume(&mut self, work: &mut usize) -> Progress;

    /// The same, where the work left over is of no interest.
    fn take_turn(&mut self, mut work: usize) -> Progress {
        self.resume(&mut work)
    }
}

/// Where a complete search stands when it stops.
pub enum Progress {
    /// A solution, as each cell's region.
    Found(PerCell<Region>),
    /// There is no further solution.
    Exhausted,
    /// The work is used up.
    Paused,
}
