//! Cells and the rectangles that hold them.

use std::fmt;

use serde::{Deserialize, Serialize};

/// A row and a column as someone gave them, not yet known to lie on any grid.
pub type Pair = [i128; 2];

/// A place on a grid, counted from 0 at the top left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Cell {
    pub row: usize,
    pub col: usize,
}

impl Cell {
    pub const fn new(row: usize, col: usize) -> Self {
        Self { row, col }
    }

    pub fn pair(self) -> Pair {
        [self.row as i128, self.col as i128]
    }

    /// 0 on the chessboard's light squares, 1 on its dark ones.
    pub fn colour(self) -> usize {
        (self.row + self.col) % 2
    }

    pub fn is_beside(self, other: Self) -> bool {
        self.steps_to(other) == 1
    }

    /// The number of steps along rows and columns to `other`.
    pub fn steps_to(self, other: Self) -> usize {
        self.row.abs_diff(other.row) + self.col.abs_diff(other.col)
    }

    /// The number of king's moves to `other`.
    pub fn distance(self, other: Self) -> usize {
        self.row.abs_diff(other.row).max(self.col.abs_diff(other.col))
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "({},{})", self.row, self.col)
    }
}

/// A step in rows and columns.
pub type Offset = (isize, isize);

/// Up, right, down and left.
pub const SIDES: [Offset; 4] = [(-1, 0), (0, 1), (1, 0), (0, -1)];

/// A grid's rows and columns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Size {
    pub rows: usize,
    pub cols: usize,
}

/// A size as someone gave it, not yet checked: one side, or rows and columns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    Square(i128),
    Rectangle(i128, i128),
}

impl Shape {
    pub fn rows(self) -> i128 {
        let (Self::Square(rows) | Self::Rectangle(rows, _)) = self;
        rows
    }

    pub fn cols(self) -> i128 {
        let (Self::Square(cols) | Self::Rectangle(_, cols)) = self;
        cols
    }
}

impl From<Size> for Shape {
    fn from(Size { rows, cols }: Size) -> Self {
        if rows == cols {
            Self::Square(rows as i128)
        } else {
            Self::Rectangle(rows as i128, cols as i128)
        }
    }
}

impl Size {
    pub const fn square(side: usize) -> Self {
        Self { rows: side, cols: side }
    }

    pub fn area(self) -> usize {
        self.rows * self.cols
    }

    pub fn longest_side(self) -> usize {
        self.rows.max(self.cols)
    }

    pub fn contains(self, cell: Cell) -> bool {
        cell.row < self.rows && cell.col < self.cols
    }

    /// The cell's place in reading order.
    pub fn index(self, cell: Cell) -> usize {
        cell.row * self.cols + cell.col
    }

    pub fn cell(self, index: usize) -> Cell {
        Cell::new(index / self.cols, index % self.cols)
    }

    /// Every cell, in reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.rows).flat_map(move |row| (0..self.cols).map(move |col| Cell::new(row, col)))
    }

    /// The cell that an offset leads to, unless that is off the grid.
    pub fn shift(self, cell: Cell, (down, right): Offset) -> Option<Cell> {
        let moved = Cell::new(cell.row.checked_add_signed(down)?, cell.col.checked_add_signed(right)?);
        self.contains(moved).then_some(moved)
    }

    /// The cells that share a side with this one.
    pub fn beside(self, cell: Cell) -> impl Iterator<Item = Cell> {
        SIDES.into_iter().filter_map(move |side| self.shift(cell, side))
    }

    /// The cell that a pair names, if it lies on the grid.
    pub fn locate(self, [row, col]: Pair) -> Option<Cell> {
        let cell = Cell::new(row.try_into().ok()?, col.try_into().ok()?);
        self.contains(cell).then_some(cell)
    }
}
