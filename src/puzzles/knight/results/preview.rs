//! A sketch of where the knight is, for while the true map is on its way. It has a shape, and no digits.
//!
//! Over many moves the knight spreads like heat in a plate with cold edges, which separates into rows × columns.

use std::f64::consts::PI;

use crate::puzzles::grid::{Cell, Size};
use crate::puzzles::knight::Knight;
use crate::puzzles::knight::operator::component::is_plain;

/// Up to this side, single squares and the ragged edges show, and the true map is quick.
const LONGEST_WITHOUT: usize = 128;
/// Before this many moves, single jumps show, and the true map is quick.
const FEWEST_MOVES: u64 = 200;
/// A wave that has faded by this many e-foldings against the slowest is left out.
const E_FOLDINGS_TO_FADE: f64 = 20.0;

/// The spread of heat that stands in for a knight.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Preview {
    size: Size,
    start: Cell,
    /// Of one move, along either axis.
    variance: f64,
    moves: u64,
}

impl Preview {
    /// `None` where it could mislead: with holes, with few squares or moves, or where some squares are never reached.
    pub fn new(knight: &Knight, moves: u64) -> Option<Self> {
        let board = &knight.board;
        let size = board.size;
        let is_large = size.rows.min(size.cols) > LONGEST_WITHOUT && moves >= FEWEST_MOVES;
        if !is_large || !is_plain(board) {
            return None;
        }

        Some(Self {
            size,
            start: knight.start,
            variance: board.piece().variance(),
            moves,
        })
    }

    /// Each square's share of the greatest, in reading order. Both colours are filled in.
    pub fn shares(&self) -> Vec<f64> {
        let across = self.profile(self.size.cols, self.start.col);
        let mut shares = Vec::with_capacity(self.size.area());
        for down in self.profile(self.size.rows, self.start.row) {
            shares.extend(across.iter().map(|across| down * across));
        }
        shares
    }

    /// The heat along one axis, as shares of the greatest: a sum of sines, each faded at its own rate.
    fn profile(&self, side: usize, start: usize) -> Vec<f64> {
        // A lost jump ends about one deviation beyond the last square, so that is where the edge is cold.
        let overshoot = self.variance.sqrt();
        let frequency = PI / ((side - 1) as f64 + 2.0 * overshoot);
        let slowest_fading = self.moves as f64 * self.variance * frequency.powi(2) / 2.0;

        let mut heat = vec![0.0; side];
        for wave in 1..=side {
            let fading = slowest_fading * (wave * wave - 1) as f64;
            if fading > E_FOLDINGS_TO_FADE {
                break;
            }
            let height = |at: usize| (wave as f64 * frequency * (at as f64 + overshoot)).sin();
            let weight = height(start) * (-fading).exp();
            for (at, heat) in heat.iter_mut().enumerate() {
                *heat += weight * height(at);
            }
        }

        let greatest = heat.iter().copied().fold(0.0, f64::max);
        heat.iter().map(|heat| heat.max(0.0) / greatest).collect()
    }
}
