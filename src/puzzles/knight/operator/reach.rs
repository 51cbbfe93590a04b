//! How far a piece gets in so many moves, counted in king's moves.

use crate::puzzles::knight::{LONGEST_SIDE, Piece};

/// How far a piece can get at all. The count stops once it spans any board.
pub fn full_reach(piece: Piece, moves: u64) -> usize {
    piece.reach() * moves.min(LONGEST_SIDE as u64) as usize
}

/// How far a piece gets, but for a chance below 1e-21 at each move.
pub fn likely_reach(piece: Piece, moves: u64) -> usize {
    full_reach(piece, moves).min(diffusion_reach(piece, moves) + 1)
}

/// The distance d, rounded down, at which the bound P(further than d after t moves) ≤ 4 exp(−d² / 2σ²t) is 4 exp(−50).
pub fn diffusion_reach(piece: Piece, moves: u64) -> usize {
    (100.0 * piece.variance() * moves as f64).sqrt() as usize
}
