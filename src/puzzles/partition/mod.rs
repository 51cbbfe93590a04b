//! Cutting a grid into connected regions of equal size, one mark in each. `docs/partition.md` explains the engine.
//!
//! | job | modules |
//! | --- | --- |
//! | the problem and its rules | `layout`, `check` |
//! | what the engine works on | `index`, `graph`, `reach`, `position`, `tiling`, `random` |
//! | finding a solution | `find`, with `prices`, `route` and `balance`; for small regions `cover`, with `placements`; among walls `anneal`, with `patchwork` and `anneal_settings` |
//! | short proofs that there is none | `refute`, with `flow` |
//! | complete searches | `search`; `prove`, with `theory` |
//! | giving each of those its turn | `solve`, `count`, `turn` |
//! | play | `deduce`, `hint` with `nearest`, `generate`, `setting` |

mod anneal;
mod anneal_settings;
mod balance;
pub mod check;
pub mod count;
mod cover;
pub mod deduce;
mod find;
mod flow;
pub mod generate;
pub mod glance;
mod graph;
pub mod hint;
mod index;
mod layout;
mod nearest;
mod patchwork;
mod placements;
mod position;
mod prices;
mod prove;
mod random;
mod reach;
pub mod refute;
mod route;
mod search;
pub mod setting;
mod solve;
#[cfg(test)]
mod tests;
mod theory;
mod tiling;
mod turn;

pub use check::Solution;
pub use layout::{LONGEST_SIDE, Layout, MOST_MARKS, Puzzle, Region, Wall};
pub use solve::{Outcome, TIME_LIMIT, solve};
