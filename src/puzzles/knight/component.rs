//! The squares that a knight can travel between. Each such component decays at its own rate, so each is solved alone.

use super::symmetry::Symmetry;
use super::{Board, JUMPS, Knight};
use crate::puzzles::grid::{Cell, Size};

/// A knight on the component that it can never leave. This is the problem as the methods see it.
pub struct LocalKnight {
    pub component: Component,
    /// Counted from the component's corner.
    pub start: Cell,
    pub moves: u64,
}

impl LocalKnight {
    pub fn new(knight: &Knight) -> Self {
        let component = Component::around(&knight.board, knight.start);
        let start = relative_to(component.corner, knight.start);
        Self {
            component,
            start,
            moves: knight.moves,
        }
    }

    /// The colour of the squares that the knight can end on. Each move changes its colour.
    pub fn last_colour(&self) -> usize {
        let changes = (self.moves % 2) as usize;
        (self.start.colour() + changes) % 2
    }
}

/// A connected component of a board, cropped to its bounding box. Its cells are counted from that box's corner.
pub struct Component {
    /// The top left of the box, on the board.
    corner: Cell,
    /// The size of the box.
    pub size: Size,
    /// Which cells of the box belong; empty for a plain board.
    members: Vec<bool>,
    /// How many cells belong.
    pub squares: usize,
}

impl Component {
    /// The component that holds `start`.
    fn around(board: &Board, start: Cell) -> Self {
        if is_plain(board) {
            return Self::plain(board.size);
        }
        let mut unvisited = open_squares(board);
        Self::flood(board.size, &mut unvisited, start)
    }

    /// Every component of a board. Each is found only when it is asked for, as there may be very many.
    pub fn all(board: &Board) -> Box<dyn Iterator<Item = Self>> {
        let size = board.size;
        if is_plain(board) {
            return Box::new(std::iter::once(Self::plain(size)));
        }

        let mut unvisited = open_squares(board);
        Box::new(size.cells().filter_map(move |cell| {
            if !unvisited[size.index(cell)] {
                return None;
            }
            Some(Self::flood(size, &mut unvisited, cell))
        }))
    }

    /// The one component of a plain board.
    fn plain(size: Size) -> Self {
        Self {
            corner: Cell::default(),
            size,
            members: Vec::new(),
            squares: size.area(),
        }
    }

    /// All that `start` reaches, by breadth-first search. Those squares are struck from `unvisited`.
    fn flood(board: Size, unvisited: &mut [bool], start: Cell) -> Self {
        unvisited[board.index(start)] = false;
        let mut reached = vec![start];
        let mut searched = 0;

        while let Some(&from) = reached.get(searched) {
            searched += 1;
            for jump in JUMPS {
                if let Some(to) = board.shift(from, jump)
                    && unvisited[board.index(to)]
                {
                    unvisited[board.index(to)] = false;
                    reached.push(to);
                }
            }
        }
        Self::cropped(&reached)
    }

    /// The component that consists of these cells of the board. There must be at least one.
    fn cropped(cells: &[Cell]) -> Self {
        let mut corner = cells[0];
        let mut far_corner = cells[0];
        for cell in cells {
            corner.row = corner.row.min(cell.row);
            corner.col = corner.col.min(cell.col);
            far_corner.row = far_corner.row.max(cell.row);
            far_corner.col = far_corner.col.max(cell.col);
        }
        let size = Size {
            rows: far_corner.row - corner.row + 1,
            cols: far_corner.col - corner.col + 1,
        };

        let mut members = vec![false; size.area()];
        for &cell in cells {
            members[size.index(relative_to(corner, cell))] = true;
        }

        Self {
            corner,
            size,
            members,
            squares: cells.len(),
        }
    }

    /// Whether the component is a whole board of 3×4 or more, without holes.
    pub fn is_plain(&self) -> bool {
        self.members.is_empty()
    }

    /// Whether the component is a single square, from which every move loses the knight.
    pub fn is_isolated(&self) -> bool {
        self.squares == 1
    }

    /// Whether a cell of the box belongs.
    pub fn contains(&self, cell: Cell) -> bool {
        self.is_plain() || self.members[self.size.index(cell)]
    }

    /// The cells that belong, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        self.size.cells().filter(|&cell| self.contains(cell))
    }

    /// The cells that belong and are a move from this one.
    pub fn landings(&self, from: Cell) -> impl Iterator<Item = Cell> {
        JUMPS
            .into_iter()
            .filter_map(move |jump| self.size.shift(from, jump))
            .filter(|&cell| self.contains(cell))
    }

    /// Where a cell of the component lies on the board.
    pub fn board_cell(&self, cell: Cell) -> Cell {
        Cell::new(cell.row + self.corner.row, cell.col + self.corner.col)
    }

    /// The mirrors that the component has.
    pub fn symmetry(&self) -> Symmetry {
        let Size { rows, cols } = self.size;
        let flip_rows = |cell: Cell| Cell::new(rows - 1 - cell.row, cell.col);
        let flip_cols = |cell: Cell| Cell::new(cell.row, cols - 1 - cell.col);
        let transpose = |cell: Cell| Cell::new(cell.col, cell.row);
        Symmetry {
            size: self.size,
            up_down: self.is_invariant_under(&flip_rows),
            left_right: self.is_invariant_under(&flip_cols),
            diagonal: rows == cols && self.is_invariant_under(&transpose),
        }
    }

    fn is_invariant_under(&self, mirror: &dyn Fn(Cell) -> Cell) -> bool {
        self.is_plain() || self.cells().all(|cell| self.contains(mirror(cell)))
    }
}

/// Whether a board has no holes and is 3×4 or more. A knight reaches every square of such a board.
fn is_plain(board: &Board) -> bool {
    let size = board.size;
    let shortest_side = size.rows.min(size.cols);
    board.holes.is_empty() && shortest_side >= 3 && size.longest_side() >= 4
}

/// For each cell of a board in reading order, whether it is not a hole.
fn open_squares(board: &Board) -> Vec<bool> {
    let mut open = vec![true; board.size.area()];
    for &hole in &board.holes {
        open[board.size.index(hole)] = false;
    }
    open
}

/// A cell of the board, counted from `corner`.
fn relative_to(corner: Cell, cell: Cell) -> Cell {
    Cell::new(cell.row - corner.row, cell.col - corner.col)
}
