//! The squares that a knight can travel between. Each such part decays at its own rate, so each is solved alone.

use super::symmetry::Symmetry;
use super::{Board, JUMPS};
use crate::puzzles::grid::{Cell, Size};

/// A connected part of a board, cropped to its bounding box. Its cells are counted from that box's corner.
pub struct Component {
    corner: Cell,
    pub size: Size,
    /// Which cells of the box belong; empty when all do.
    members: Vec<bool>,
    pub squares: usize,
}

impl Component {
    /// The part that holds `start`, and where `start` lies in it.
    pub fn around(board: &Board, start: Cell) -> (Self, Cell) {
        let part = Self::whole(board).unwrap_or_else(|| Self::take(board.size, &mut open_squares(board), start));
        let start = Cell::new(start.row - part.corner.row, start.col - part.corner.col);
        (part, start)
    }

    pub fn all(board: &Board) -> Box<dyn Iterator<Item = Self>> {
        if let Some(whole) = Self::whole(board) {
            return Box::new(std::iter::once(whole));
        }
        let (size, mut left) = (board.size, open_squares(board));
        let part_from = move |cell: Cell| left[size.index(cell)].then(|| Self::take(size, &mut left, cell));
        Box::new(size.cells().filter_map(part_from))
    }

    /// A knight reaches every square of a board of 3×4 or more.
    fn whole(board: &Board) -> Option<Self> {
        let size = board.size;
        let connected = board.holes.is_empty() && size.rows.min(size.cols) >= 3 && size.longest_side() >= 4;
        connected.then(|| Self {
            corner: Cell::default(),
            size,
            members: Vec::new(),
            squares: size.area(),
        })
    }

    /// Removes from `left` all that `start` reaches.
    fn take(board: Size, left: &mut [bool], start: Cell) -> Self {
        left[board.index(start)] = false;
        let (mut reached, mut visited) = (vec![start], 0);
        let (mut corner, mut far) = (start, start);
        while let Some(&from) = reached.get(visited) {
            visited += 1;
            corner = Cell::new(corner.row.min(from.row), corner.col.min(from.col));
            far = Cell::new(far.row.max(from.row), far.col.max(from.col));
            let landings = JUMPS.into_iter().filter_map(|jump| board.shift(from, jump));
            reached.extend(landings.filter(|&cell| std::mem::take(&mut left[board.index(cell)])));
        }
        let size = Size {
            rows: far.row - corner.row + 1,
            cols: far.col - corner.col + 1,
        };
        let mut members = vec![false; size.area()];
        for cell in &reached {
            members[size.index(Cell::new(cell.row - corner.row, cell.col - corner.col))] = true;
        }
        Self {
            corner,
            size,
            members,
            squares: reached.len(),
        }
    }

    /// Whether the part is a whole board without holes.
    pub fn is_plain(&self) -> bool {
        self.members.is_empty()
    }

    pub fn contains(&self, cell: Cell) -> bool {
        self.is_plain() || self.members[self.size.index(cell)]
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        self.size.cells().filter(|&cell| self.contains(cell))
    }

    pub fn landings(&self, from: Cell) -> impl Iterator<Item = Cell> {
        JUMPS
            .into_iter()
            .filter_map(move |jump| self.size.shift(from, jump))
            .filter(|&cell| self.contains(cell))
    }

    pub fn on_board(&self, cell: Cell) -> Cell {
        Cell::new(cell.row + self.corner.row, cell.col + self.corner.col)
    }

    pub fn symmetry(&self) -> Symmetry {
        let Size { rows, cols } = self.size;
        let keeps = |image: &dyn Fn(Cell) -> Cell| self.is_plain() || self.cells().all(|c| self.contains(image(c)));
        Symmetry {
            size: self.size,
            up_down: keeps(&|cell| Cell::new(rows - 1 - cell.row, cell.col)),
            left_right: keeps(&|cell| Cell::new(cell.row, cols - 1 - cell.col)),
            diagonal: rows == cols && keeps(&|cell| Cell::new(cell.col, cell.row)),
        }
    }
}

fn open_squares(board: &Board) -> Vec<bool> {
    let mut open = vec![true; board.size.area()];
    for &hole in &board.holes {
        open[board.size.index(hole)] = false;
    }
    open
}
