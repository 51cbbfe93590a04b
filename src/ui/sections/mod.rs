//! The parts that pages share.

pub mod check;
pub mod examples;
pub mod exercise;
pub mod fields;
pub mod headline;
pub mod layout;
pub mod learn;
pub mod paste;
pub mod share;
pub mod solver;
