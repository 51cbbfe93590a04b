//! Complete searches. Each comes to every solution, so it can count them, or prove that there is none.

pub mod backtrack;
pub mod sat;
mod theory;
