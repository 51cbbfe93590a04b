//! Mirror symmetry. Squares that are each other's images have the same survival, so only one of them is computed.

use crate::puzzles::grid::{Cell, Size};

/// The mirrors that map a component onto itself. Folding along all three leaves an eighth of the squares.
#[derive(Clone, Copy)]
pub struct Symmetry {
    /// The component's bounding box.
    pub size: Size,
    pub up_down: bool,
    pub left_right: bool,
    /// The mirror that swaps rows with columns.
    pub diagonal: bool,
}

impl Symmetry {
    /// No mirrors: every cell stands for itself.
    pub fn none(size: Size) -> Self {
        Self {
            size,
            up_down: false,
            left_right: false,
            diagonal: false,
        }
    }

    /// The box that holds every folded cell.
    pub fn folded_size(self) -> Size {
        let mut size = self.size;
        if self.up_down {
            size.rows = size.rows.div_ceil(2);
        }
        if self.left_right {
            size.cols = size.cols.div_ceil(2);
        }
        size
    }

    /// The cell that stands for this one and its mirror images. Folding never moves two cells further apart.
    pub fn fold(self, cell: Cell) -> Cell {
        let Cell { mut row, mut col } = cell;
        if self.up_down {
            row = row.min(self.size.rows - 1 - row);
        }
        if self.left_right {
            col = col.min(self.size.cols - 1 - col);
        }
        if self.diagonal && col < row {
            std::mem::swap(&mut row, &mut col);
        }
        Cell::new(row, col)
    }

    /// How many cells a folded cell stands for: each mirror doubles it, unless the cell lies on that mirror.
    pub fn orbit_size(self, cell: Cell) -> u32 {
        let mut cells = 1;
        if self.up_down && 2 * cell.row + 1 != self.size.rows {
            cells *= 2;
        }
        if self.left_right && 2 * cell.col + 1 != self.size.cols {
            cells *= 2;
        }
        if self.diagonal && cell.row != cell.col {
            cells *= 2;
        }
        cells
    }
}
