//! The knight's pictures: the board with its numbers, the curve, and what the lesson draws.

pub mod call_tree;
pub mod chess_figures;
pub mod chessboard;
pub mod crowd;
pub mod curve;
pub mod diagram;
mod jumps;
pub mod notation;
pub mod numbers;
pub mod numerals;
mod sketch;
