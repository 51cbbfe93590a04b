//! What several methods need of plain doubles.

/// The relative error of one operation on doubles.
pub const UNIT_ROUNDOFF: f64 = f64::EPSILON / 2.0;

/// The Euclidean norm.
pub fn norm(vector: &[f64]) -> f64 {
    let sum_of_squares: f64 = vector.iter().map(|entry| entry * entry).sum();
    sum_of_squares.sqrt()
}
