//! Cutting a grid into connected regions of equal size, one mark in each.
//! `docs/contributors/partition-engine.md` explains the engine.
//!
//! | module | job |
//! | --- | --- |
//! | `layout`, `check` | the problem, and its rules |
//! | `textbook` | plain backtracking, as the lesson shows it |
//! | `state` | what the engine works on |
//! | `find` | local searches for one solution |
//! | `refute` | short proofs that there is none |
//! | `search` | complete searches |
//! | `solve`, `count` | the entry points, which give each of those its `turn` |
//! | `quick` | the entry point for small puzzles that must be solved within a frame |
//! | `play` | deductions, hints, and tools for authors |
//! | `generate` | new puzzles, from the seeded numbers of `random` |

pub mod check;
pub mod count;
mod find;
pub mod generate;
mod layout;
pub mod play;
pub mod quick;
mod random;
pub mod refute;
mod search;
mod solve;
mod state;
#[cfg(test)]
mod tests;
pub mod textbook;
mod turn;

pub use check::Solution;
pub use layout::{LONGEST_SIDE, Layout, MOST_MARKS, Puzzle, Region, Wall};
pub use solve::{Outcome, TIME_LIMIT, solve};
