//! The squares that a knight can travel between. Each such component decays at its own rate, so each is solved alone.

use super::symmetry::Symmetry;
use crate::puzzles::grid::{Cell, Size};
use crate::puzzles::knight::{Board, Knight, Piece};

/// A knight on the component that it can never leave. This is the problem as the methods see it.
pub struct LocalKnight {
    pub component: Component,
    /// A cell of the component.
    pub start: Cell,
    pub moves: u64,
}

impl LocalKnight {
    pub fn new(knight: &Knight) -> Self {
        let component = Component::around(&knight.board, knight.start);
        let start = component.local_cell(knight.start);
        Self {
            component,
            start,
            moves: knight.moves,
        }
    }

    /// The [`Component::colour`] of the squares that the knight can end on.
    pub fn last_colour(&self) -> usize {
        let colours = self.component.colours;
        let changes = (self.moves % colours as u64) as usize;
        (self.component.colour(self.start) + changes) % colours
    }
}

/// What a search knows of a cell.
#[derive(Clone, Copy, PartialEq)]
enum Mark {
    /// A hole, or a cell of the box that does not belong.
    Outside,
    Unvisited,
    /// Reached after an even number of moves.
    Even,
    Odd,
}

/// A connected component of a board, cropped to its bounding box, less the rows and columns that the piece always
/// leaps over. Its cells are counted from that box's corner.
pub struct Component {
    /// The top left of the box, on the board.
    corner: Cell,
    /// How far apart the rows and columns of the box are, on the board.
    spacing: usize,
    /// The size of the box.
    pub size: Size,
    /// The piece as it moves within the box: see [`Piece::reduced`].
    pub piece: Piece,
    /// For each cell of the box; empty for a plain board.
    marks: Vec<Mark>,
    /// How many cells belong.
    pub squares: usize,
    /// 2 if the squares fall in two sets that every move goes between, as for any leaper; else 1, as a rule for a king.
    pub colours: usize,
    /// Whether the board has holes. Without them there are no rooms and no corridors.
    pub has_holes: bool,
}

impl Component {
    /// The component that holds `start`.
    fn around(board: &Board, start: Cell) -> Self {
        if is_plain(board) {
            return Self::plain(board.size, board.piece);
        }
        Self::flood(board, &mut open_squares(board), start)
    }

    /// Every component of a board. Each is found only when it is asked for, as there may be very many.
    pub fn all(board: &Board) -> Box<dyn Iterator<Item = Self> + '_> {
        let size = board.size;
        if is_plain(board) {
            return Box::new(std::iter::once(Self::plain(size, board.piece)));
        }

        let mut marks = open_squares(board);
        Box::new(size.cells().filter_map(move |cell| {
            if marks[size.index(cell)] != Mark::Unvisited {
                return None;
            }
            Some(Self::flood(board, &mut marks, cell))
        }))
    }

    /// The one component of a plain board.
    fn plain(size: Size, piece: Piece) -> Self {
        Self {
            corner: Cell::default(),
            spacing: 1,
            size,
            piece,
            marks: Vec::new(),
            squares: size.area(),
            colours: if piece.changes_colour() { 2 } else { 1 },
            has_holes: false,
        }
    }

    /// All that `start` reaches, by breadth-first search. Those squares are marked as even or odd.
    fn flood(board: &Board, marks: &mut [Mark], start: Cell) -> Self {
        let size = board.size;
        let jumps = board.piece.jumps();
        marks[size.index(start)] = Mark::Even;
        let mut reached = vec![start];
        let mut searched = 0;
        let mut has_odd_cycle = false;

        while let Some(&from) = reached.get(searched) {
            searched += 1;
            let here = marks[size.index(from)];
            let onward = if here == Mark::Even { Mark::Odd } else { Mark::Even };
            for to in jumps.iter().filter_map(|&jump| size.shift(from, jump)) {
                let mark = &mut marks[size.index(to)];
                has_odd_cycle |= *mark == here;
                if *mark == Mark::Unvisited {
                    *mark = onward;
                    reached.push(to);
                }
            }
        }

        let mut component = Self::bounding(board, &reached);
        component.colours = if has_odd_cycle { 1 } else { 2 };
        if component.has_holes || !reaches_everywhere(component.piece, component.size) {
            component.marks = vec![Mark::Outside; component.size.area()];
            for cell in reached {
                let index = component.size.index(component.local_cell(cell));
                component.marks[index] = marks[size.index(cell)];
            }
        }
        component
    }

    /// The box around these cells of the board, as yet without marks. There must be at least one.
    fn bounding(board: &Board, cells: &[Cell]) -> Self {
        let mut corner = cells[0];
        let mut far_corner = cells[0];
        for cell in cells {
            corner.row = corner.row.min(cell.row);
            corner.col = corner.col.min(cell.col);
            far_corner.row = far_corner.row.max(cell.row);
            far_corner.col = far_corner.col.max(cell.col);
        }
        let spacing = board.piece.spacing();
        let size = Size {
            rows: (far_corner.row - corner.row) / spacing + 1,
            cols: (far_corner.col - corner.col) / spacing + 1,
        };

        Self {
            corner,
            spacing,
            squares: cells.len(),
            has_holes: !board.holes.is_empty(),
            ..Self::plain(size, board.piece.reduced())
        }
    }

    /// Whether the component fills its box, on a board without holes.
    pub fn is_plain(&self) -> bool {
        self.marks.is_empty()
    }

    /// Which of the `colours` a cell that belongs has. It need not be the colour of its square on the board.
    pub fn colour(&self, cell: Cell) -> usize {
        if self.colours == 1 {
            0
        } else if self.is_plain() {
            cell.colour()
        } else {
            usize::from(self.marks[self.size.index(cell)] == Mark::Odd)
        }
    }

    /// Whether the component is a single square, from which every move loses the knight.
    pub fn is_isolated(&self) -> bool {
        self.squares == 1
    }

    /// Whether a cell of the box belongs.
    pub fn contains(&self, cell: Cell) -> bool {
        self.is_plain() || self.marks[self.size.index(cell)] != Mark::Outside
    }

    /// The cells that belong, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        self.size.cells().filter(|&cell| self.contains(cell))
    }

    /// The cells that belong and are a move from this one.
    pub fn landings(&self, from: Cell) -> impl Iterator<Item = Cell> {
        self.piece
            .jumps()
            .iter()
            .filter_map(move |&jump| self.size.shift(from, jump))
            .filter(|&cell| self.contains(cell))
    }

    /// Where a cell of the component lies on the board.
    pub fn board_cell(&self, cell: Cell) -> Cell {
        Cell::new(
            self.corner.row + cell.row * self.spacing,
            self.corner.col + cell.col * self.spacing,
        )
    }

    /// The inverse of [`Self::board_cell`].
    fn local_cell(&self, cell: Cell) -> Cell {
        let Cell { row, col } = self.corner;
        Cell::new((cell.row - row) / self.spacing, (cell.col - col) / self.spacing)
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

/// Whether a board has no holes, and is one component.
pub fn is_plain(board: &Board) -> bool {
    board.holes.is_empty() && reaches_everywhere(board.piece, board.size)
}

/// Whether a piece is sure to reach every square of a rectangle. A leaper of a by b squares that is bound to no colour
/// and no lattice does so from (a + b) × 2b on: 3×4 for the knight.
fn reaches_everywhere(piece: Piece, size: Size) -> bool {
    let [short, long] = piece.legs();
    let is_free = piece.spacing() == 1 && !piece.keeps_colour();
    is_free && size.rows.min(size.cols) >= short + long && size.longest_side() >= 2 * long
}

/// A mark for each cell of a board in reading order, before any search.
fn open_squares(board: &Board) -> Vec<Mark> {
    let mut marks = vec![Mark::Unvisited; board.size.area()];
    for &hole in &board.holes {
        marks[board.size.index(hole)] = Mark::Outside;
    }
    marks
}
