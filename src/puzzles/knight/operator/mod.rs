//! The one-move operator A: the squares that it acts on, and the layouts in which it is applied.

pub mod component;
pub mod planes;
pub mod reach;
pub mod stencil;
pub mod symmetry;
pub mod two_moves;
