//! The linear algebra that the methods need.

pub mod doubles;
pub mod skyline;
pub mod tridiagonal;
