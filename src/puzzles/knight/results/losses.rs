//! Where a knight is lost: the chance of each landing off the board or on a hole.

use serde::{Deserialize, Serialize};

use crate::puzzles::grid::{Cell, Offset, Size};
use crate::puzzles::knight::Knight;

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
    let reach = board.piece().reach();
    let jumps = board.piece().jumps();
    // The board with its margin. A chance that lands outside the squares stays there.
    let field = Size {
        rows: size.rows + 2 * reach,
        cols: size.cols + 2 * reach,
    };
    let index = |cell: Cell| field.index(Cell::new(cell.row + reach, cell.col + reach));
    let squares: Vec<usize> = size.cells().filter(|&cell| !board.is_hole(cell)).map(index).collect();
    let stride = |&(down, right): &Offset| down * field.cols as isize + right;
    let strides: Vec<isize> = jumps.iter().map(stride).collect();

    let mut chances = vec![0.0; field.area()];
    chances[index(knight.start)] = 1.0;
    for _ in 0..knight.moves() {
        let leaving: Vec<f64> = squares
            .iter()
            .map(|&square| std::mem::take(&mut chances[square]))
            .collect();
        if leaving.iter().sum::<f64>() < NEGLIGIBLE {
            break;
        }
        for (square, chance) in squares.iter().zip(leaving) {
            for &stride in &strides {
                chances[square.wrapping_add_signed(stride)] += chance / strides.len() as f64;
            }
        }
    }
    for square in squares {
        chances[square] = 0.0;
    }

    let loss = |(cell, chance): (Cell, f64)| Loss {
        place: (cell.row as isize - reach as isize, cell.col as isize - reach as isize),
        chance,
    };
    field
        .cells()
        .zip(chances)
        .filter(|&(_, chance)| chance > 0.0)
        .map(loss)
        .collect()
}
