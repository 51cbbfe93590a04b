//! What the engine works on: the grid as a graph, and the regions so far.

pub mod graph;
pub mod index;
pub mod position;
pub mod reach;
pub mod tiling;
