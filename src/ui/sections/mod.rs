//! The parts that pages share.

mod cases;
pub mod check;
pub mod examples;
pub mod exercise;
pub mod fields;
pub mod headline;
pub mod layout;
pub mod learn;
mod offers;
pub mod paste;
pub mod share;
pub mod solver;
mod test_command;
