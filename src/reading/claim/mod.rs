//! Reads someone's own answer: a number, or regions.

mod number;
mod regions;

pub use number::number;
pub use regions::{regions, regions_from_one};
