//! A whole heatmap with ten digits on every square, however small its chance.

use crate::puzzles::deadline::{Deadline, OutOfTime};
use crate::puzzles::grid::Cell;
use crate::puzzles::knight::methods::high_precision;
use crate::puzzles::knight::operator::component::{Component, LocalKnight};
use crate::puzzles::knight::{Knight, Quantity};
use crate::puzzles::wide_float::WideFloat;

pub const LONGEST_SIDE: usize = 100;
pub const MOST_MOVES: u64 = 1000;

pub fn is_within_limits(knight: &Knight) -> bool {
    knight.board.size.longest_side() <= LONGEST_SIDE && knight.moves <= MOST_MOVES
}

/// The rows of the heatmap, with 0 on a hole.
pub fn table(knight: &Knight, quantity: Quantity, deadline: &mut Deadline) -> Result<Vec<Vec<WideFloat>>, OutOfTime> {
    let size = knight.board.size;
    let mut rows = vec![vec![WideFloat::ZERO; size.cols]; size.rows];
    let mut fill = |component: &Component, is_one: &dyn Fn(Cell) -> bool| {
        let chances = high_precision::advance(component, is_one, knight.moves, deadline)?;
        for (cell, chance) in component.cells().zip(chances) {
            let Cell { row, col } = component.board_cell(cell);
            rows[row][col] = chance;
        }
        Ok(())
    };

    match quantity {
        Quantity::Position => {
            let local = LocalKnight::new(knight);
            fill(&local.component, &|cell| cell == local.start)?;
        }
        Quantity::Survival => {
            for component in Component::all(&knight.board) {
                fill(&component, &|_| true)?;
            }
        }
    }
    Ok(rows)
}
