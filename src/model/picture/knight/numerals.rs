//! The ways to write a small board's numbers from their counts of walks.

use super::notation::with_decimals;
use crate::model::forms::knight::HeatmapTask;
use crate::puzzles::grid::Cell;
use crate::puzzles::knight::textbook::Layer;

/// Up to this side and so many moves, exact numbers fit in their squares.
pub const LONGEST_SIDE: usize = 12;
const MOST_MOVES: u64 = 8;
const LONGEST_ON_ONE_LINE: usize = 6;
const DECIMALS: u32 = 4;

/// How a board's numbers are written.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Numerals {
    /// In the board's `Notation`, which any board has.
    #[default]
    Percentages,
    Decimals,
    Fractions,
    /// The number of walks.
    Counts,
}

impl Numerals {
    /// Whether there is a choice for this heatmap.
    pub fn are_on_offer(task: &HeatmapTask) -> bool {
        task.knight.board().size().longest_side() <= LONGEST_SIDE && task.step <= MOST_MOVES
    }
}

/// A layer of so few moves that it is exact, and the way to write it.
#[derive(Clone, PartialEq)]
pub struct ExactNumbers {
    layer: Layer,
    pub numerals: Numerals,
}

impl ExactNumbers {
    /// The task's table after so many moves. `None` where percentages are wanted, or are all that is on offer.
    pub fn new(numerals: Numerals, task: &HeatmapTask, moves: u64) -> Option<Self> {
        if numerals == Numerals::Percentages || !Numerals::are_on_offer(task) || moves > MOST_MOVES {
            return None;
        }
        let layer = Layer::after(&task.knight, task.quantity, moves);
        Some(Self { layer, numerals })
    }

    pub fn write(&self, cell: Cell) -> String {
        let count = self.layer.count(cell) as u64;
        let walks = self.layer.walks as u64;
        match self.numerals {
            _ if count == 0 => "0".into(),
            Numerals::Counts => count.to_string(),
            Numerals::Fractions => fraction(count, walks),
            Numerals::Percentages | Numerals::Decimals => decimal(count, walks),
        }
    }

    /// For a square: nothing for a zero, and a long fraction on two lines.
    pub fn label(&self, cell: Cell) -> String {
        if self.layer.count(cell) == 0.0 {
            return String::new();
        }
        let number = self.write(cell);
        if number.len() > LONGEST_ON_ONE_LINE {
            number.replace('/', "/\n")
        } else {
            number
        }
    }
}

/// There are a power of two of `walks`, so only twos cancel.
fn fraction(count: u64, walks: u64) -> String {
    if count == walks {
        return "1".into();
    }
    let twos = count.trailing_zeros();
    format!("{}/{}", count >> twos, walks >> twos)
}

fn decimal(count: u64, walks: u64) -> String {
    let one = 10_u64.pow(DECIMALS);
    let units = (count * one + walks / 2) / walks;
    match units {
        0 => format!("<{}", with_decimals(1, DECIMALS)),
        _ if units == one && count < walks => format!(">{}", with_decimals(one as i64 - 1, DECIMALS)),
        _ => with_decimals(units as i64, DECIMALS),
    }
}
