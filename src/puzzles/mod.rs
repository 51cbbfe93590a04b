//! The mathematics: a checked problem goes in, an answer or a verdict comes out.

pub mod checks;
pub mod claim;
pub mod deadline;
pub mod gap;
pub mod grid;
pub mod invalid;
pub mod knight;
pub mod lockers;
pub mod partition;
pub mod total;
pub mod verdict;
pub mod wide_float;
