//! How far a knight gets in so many moves, counted in king's moves.

use super::LONGEST_SIDE;

/// How far a knight can get at all. The count stops once it spans any board.
pub fn full_reach(moves: u64) -> usize {
    2 * moves.min(LONGEST_SIDE as u64) as usize
}

/// How far a knight gets, but for a chance below 1e-21 at each move.
pub fn likely_reach(moves: u64) -> usize {
    full_reach(moves).min(diffusion_reach(moves) + 1)
}

/// The distance d, rounded down, at which the bound P(further than d after t moves) ≤ 4 exp(−d² / 5t) is 4 exp(−50).
pub fn diffusion_reach(moves: u64) -> usize {
    (250.0 * moves as f64).sqrt() as usize
}
