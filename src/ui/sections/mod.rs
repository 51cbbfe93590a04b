//! The parts that pages share.

pub mod check;
pub mod examples;
pub mod fields;
pub mod folds;
pub mod headline;
pub mod layout;
pub mod paste;
pub mod share;
