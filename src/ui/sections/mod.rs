//! The parts that pages share.

pub mod answer_line;
mod cases;
pub mod check;
mod code;
pub mod examples;
pub mod fields;
pub mod layout;
mod offers;
pub mod paste;
pub mod share;
pub mod slides;
pub mod solver;
