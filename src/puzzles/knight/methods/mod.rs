//! The ways to apply A^K. Each works out its own error, and `choice` decides which to try.

pub mod chebyshev;
pub mod choice;
pub mod conjugate_gradients;
pub mod high_precision;
pub mod lanczos;
pub mod lone_mode;
pub mod resolvent;
mod spectral_gap;
pub mod stepping;
