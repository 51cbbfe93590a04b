//! Help for people: deductions and hints for a player, and tools for the author of a puzzle.

pub mod authoring;
pub mod deduce;
pub mod hint;
mod nearest;
