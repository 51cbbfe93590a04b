//! What a cell costs in negotiated congestion: a charge for the regions that hold it now, and one for its history.

use crate::puzzles::partition::state::graph::GridGraph;
use crate::puzzles::partition::state::index::{CellIndex, PerCell};

/// Prices are whole numbers, and this is the charge for sharing a cell with one other region.
pub const SHARING_CHARGE: i32 = 1000;
/// However many regions hold a cell, at most this many extra ones count towards its history in one round.
const MOST_OVERUSE: i32 = 2;

/// The price of every cell.
pub struct Prices {
    /// How many regions hold the cell.
    load: PerCell<i32>,
    /// What past rounds have added to the cell's price.
    history: PerCell<i32>,
}

impl Prices {
    pub fn new(graph: &GridGraph) -> Self {
        Self {
            load: graph.per_cell(0),
            history: graph.per_cell(0),
        }
    }

    pub fn of(&self, cell: CellIndex) -> i32 {
        self.history[cell] + SHARING_CHARGE * self.load[cell]
    }

    /// Notes that one more region holds these cells.
    pub fn occupy(&mut self, cells: &[CellIndex]) {
        for &cell in cells {
            self.load[cell] += 1;
        }
    }

    /// Notes that one region fewer holds these cells.
    pub fn release(&mut self, cells: &[CellIndex]) {
        for &cell in cells {
            self.load[cell] -= 1;
        }
    }

    /// Makes overused cells dearer and unused ones cheaper, in steps of `drift`.
    pub fn end_round(&mut self, drift: i32) {
        for (history, load) in self.history.values_mut().zip(self.load.values()) {
            let overuse = (load - 1).min(MOST_OVERUSE);
            *history += drift * overuse;
        }
    }
}
