//! A puzzle as the engine walks it: cells by index, each with its neighbours.

use super::index::{CellIndex, PerCell, PerRegion};
use crate::puzzles::grid::{Cell, Offset, Size};
use crate::puzzles::partition::layout::{Puzzle, Region};

const RING: [Offset; 8] = [(-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1)];

/// The cells beside one cell: the first `open` with no wall between, then the walled ones, up to `count`.
#[derive(Default)]
struct Neighbours {
    cells: [CellIndex; 4],
    open: usize,
    count: usize,
}

impl Neighbours {
    fn without_walls(beside: impl Iterator<Item = CellIndex>) -> Self {
        let mut neighbours = Self::default();
        for next in beside {
            neighbours.cells[neighbours.count] = next;
            neighbours.count += 1;
        }
        neighbours.open = neighbours.count;
        neighbours
    }

    fn wall_off(&mut self, cell: CellIndex) {
        if let Some(side) = self.open().iter().position(|&next| next == cell) {
            self.open -= 1;
            self.cells.swap(side, self.open);
        }
    }

    fn open(&self) -> &[CellIndex] {
        &self.cells[..self.open]
    }

    fn walled(&self) -> &[CellIndex] {
        &self.cells[self.open..self.count]
    }
}

/// A puzzle's open cells, joined wherever no wall stands between them. Holes have no index, so the engine never meets
/// one.
pub struct GridGraph {
    size: Size,
    region_size: usize,
    coordinates: PerCell<Cell>,
    /// For each cell of the grid, in reading order.
    indices: Vec<Option<CellIndex>>,
    marks: PerRegion<CellIndex>,
    is_mark: PerCell<bool>,
    neighbours: PerCell<Neighbours>,
}

impl GridGraph {
    pub fn new(puzzle: &Puzzle) -> Self {
        let size = puzzle.size();
        let coordinates: PerCell<Cell> = puzzle.open_cells().collect();
        let mut indices = vec![None; size.area()];
        for (index, &cell) in coordinates.values().enumerate() {
            indices[size.index(cell)] = Some(CellIndex::new(index));
        }
        let index_of = |cell: Cell| indices[size.index(cell)];

        let marks: PerRegion<CellIndex> = puzzle.marks().iter().copied().filter_map(index_of).collect();
        let mut is_mark = PerCell::from(vec![false; puzzle.open_area()]);
        for &mark in marks.values() {
            is_mark[mark] = true;
        }

        let beside = |&cell: &Cell| Neighbours::without_walls(size.beside(cell).filter_map(index_of));
        let mut neighbours: PerCell<Neighbours> = coordinates.values().map(beside).collect();
        for wall in puzzle.walls() {
            if let (Some(a), Some(b)) = (index_of(wall.0), index_of(wall.1)) {
                neighbours[a].wall_off(b);
                neighbours[b].wall_off(a);
            }
        }

        Self {
            size,
            region_size: puzzle.region_size(),
            coordinates,
            indices,
            marks,
            is_mark,
            neighbours,
        }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    /// The number of open cells.
    pub fn area(&self) -> usize {
        self.coordinates.values().len()
    }

    pub fn region_count(&self) -> usize {
        self.marks.values().len()
    }

    /// How many cells each region must have.
    pub fn region_size(&self) -> usize {
        self.region_size
    }

    /// Every cell, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = CellIndex> + use<> {
        (0..self.area()).map(CellIndex::new)
    }

    pub fn regions(&self) -> impl Iterator<Item = Region> + use<> {
        (0..self.region_count()).map(Region::new)
    }

    pub fn mark(&self, region: Region) -> CellIndex {
        self.marks[region]
    }

    pub fn is_mark(&self, cell: CellIndex) -> bool {
        self.is_mark[cell]
    }

    /// A table that says of each cell whether it is a mark.
    pub fn marked_cells(&self) -> PerCell<bool> {
        self.is_mark.clone()
    }

    /// The cell's neighbours with no wall between.
    pub fn open(&self, cell: CellIndex) -> &[CellIndex] {
        self.neighbours[cell].open()
    }

    /// The cell's neighbours across a wall.
    pub fn walled(&self, cell: CellIndex) -> &[CellIndex] {
        self.neighbours[cell].walled()
    }

    /// The cell's row and column.
    pub fn coordinates(&self, cell: CellIndex) -> Cell {
        self.coordinates[cell]
    }

    /// The index of an open cell.
    pub fn index_of(&self, cell: Cell) -> CellIndex {
        self.indices[self.size.index(cell)].expect("the cell is no hole")
    }

    /// The eight cells around one, clockwise from the one above, so that the even ones share a side with it.
    /// There is none past the grid's edge, or at a hole.
    pub fn ring(&self, cell: CellIndex) -> [Option<CellIndex>; 8] {
        let centre = self.coordinates(cell);
        RING.map(|offset| self.indices[self.size.index(self.size.shift(centre, offset)?)])
    }

    /// Whether any wall stands between two open cells.
    pub fn has_walls(&self) -> bool {
        self.cells().any(|cell| !self.walled(cell).is_empty())
    }

    /// A table that holds `value` for every cell.
    pub fn per_cell<T: Clone>(&self, value: T) -> PerCell<T> {
        vec![value; self.area()].into()
    }

    /// A table that holds `value` for every region.
    pub fn per_region<T: Clone>(&self, value: T) -> PerRegion<T> {
        vec![value; self.region_count()].into()
    }
}
