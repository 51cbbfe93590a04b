//! The textbook program with only one table, so that it reads values that it has just written.

use crate::puzzles::knight::Knight;
use crate::puzzles::knight::textbook::{Layer, Quantity, Recurrence};

/// What each way to write that program gives.
pub fn results(knight: &Knight) -> [f64; 4] {
    let recurrence = Recurrence::of_board(&knight.board);
    let jumps = knight.board.piece.jumps().len() as f64;

    let gather = |table: &mut [f64], square: usize| table[square] = recurrence.average(square, table);
    let copy_out = |table: &mut [f64], square: usize| {
        for &to in recurrence.landings(square) {
            table[to] += table[square] / jumps;
        }
    };
    let move_out = |table: &mut [f64], square: usize| {
        copy_out(table, square);
        table[square] = 0.0;
    };

    let start = knight.board.size.index(knight.start);
    [
        last_table(knight, Quantity::Survival, gather)[start],
        last_table(knight, Quantity::Position, gather).iter().sum(),
        last_table(knight, Quantity::Position, copy_out).iter().sum(),
        last_table(knight, Quantity::Position, move_out).iter().sum(),
    ]
}

/// The table after all the moves, where each move updates the squares in reading order.
fn last_table(knight: &Knight, quantity: Quantity, update: impl Fn(&mut [f64], usize)) -> Vec<f64> {
    let mut table = Layer::first(knight, quantity).chances;
    for _ in 0..knight.moves {
        for square in 0..table.len() {
            update(&mut table, square);
        }
    }
    table
}
