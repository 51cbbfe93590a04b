//! Where a knight is lost: the chance of each landing off the board or on a hole.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::puzzles::grid::Offset;
use crate::puzzles::knight::textbook::Layer;
use crate::puzzles::knight::{Knight, Quantity};

/// Larger boards have no room to show their losses.
pub const LONGEST_SIDE: usize = 32;
/// Once so little is left on the board, further losses are too small to see.
const NEGLIGIBLE: f64 = 1e-4;

/// A place off the board or on a hole, and the chance that the knight is lost there.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Loss {
    /// From the board's top left square.
    pub place: Offset,
    pub chance: f64,
}

/// The losses over all the knight's moves. With the chance of survival they add up to 1, within `NEGLIGIBLE`.
pub fn losses(knight: &Knight) -> Vec<Loss> {
    let board = knight.board();
    let size = board.size();
    if size.longest_side() > LONGEST_SIDE {
        return Vec::new();
    }
    let jumps = board.piece().jumps();

    let mut chances = BTreeMap::<Offset, f64>::new();
    for (from, visits) in size.cells().zip(visits(knight)) {
        for &(down, right) in jumps {
            if visits > 0.0 && board.landing(from, (down, right)).is_none() {
                let place = (from.row as isize + down, from.col as isize + right);
                *chances.entry(place).or_default() += visits / jumps.len() as f64;
            }
        }
    }
    chances
        .into_iter()
        .map(|(place, chance)| Loss { place, chance })
        .collect()
}

/// How many jumps the knight makes from each square, on average.
fn visits(knight: &Knight) -> Vec<f64> {
    let counts = |layer: &Layer| layer.moves < knight.moves() && layer.chances.iter().sum::<f64>() >= NEGLIGIBLE;
    let mut visits = vec![0.0; knight.board().size().area()];
    for layer in Layer::all(knight, Quantity::Position).take_while(counts) {
        for (total, chance) in visits.iter_mut().zip(layer.chances) {
            *total += chance;
        }
    }
    visits
}
