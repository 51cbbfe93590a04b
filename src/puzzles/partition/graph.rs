//! A puzzle as the engine walks it: cells by index, each with its neighbours.

use super::index::{CellIndex, PerCell, PerRegion};
use super::layout::{Puzzle, Region};
use crate::puzzles::grid::{Cell, Size};

/// The cells beside one cell: the first `open` with no wall between, then the walled ones, up to `count`.
#[derive(Default)]
struct Neighbours {
    cells: [CellIndex; 4],
    open: usize,
    count: usize,
}

impl Neighbours {
    fn without_walls(size: Size, cell: Cell) -> Self {
        let mut neighbours = Self::default();
        for next in size.beside(cell) {
            neighbours.cells[neighbours.count] = index_of(size, next);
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

/// A puzzle's cells, joined wherever no wall stands between them.
pub struct GridGraph {
    size: Size,
    region_size: usize,
    marks: PerRegion<CellIndex>,
    is_mark: PerCell<bool>,
    neighbours: PerCell<Neighbours>,
}

impl GridGraph {
    pub fn new(puzzle: &Puzzle) -> Self {
        let size = puzzle.size();

        let marks: PerRegion<CellIndex> = puzzle.marks().iter().map(|&mark| index_of(size, mark)).collect();
        let mut is_mark = PerCell::from(vec![false; size.area()]);
        for &mark in marks.values() {
            is_mark[mark] = true;
        }

        let mut neighbours: PerCell<_> = size.cells().map(|cell| Neighbours::without_walls(size, cell)).collect();
        for wall in puzzle.walls() {
            let a = index_of(size, wall.0);
            let b = index_of(size, wall.1);
            neighbours[a].wall_off(b);
            neighbours[b].wall_off(a);
        }

        Self {
            size,
            region_size: puzzle.region_size(),
            marks,
            is_mark,
            neighbours,
        }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn area(&self) -> usize {
        self.size.area()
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
        self.size.cell(cell.index())
    }

    pub fn index_of(&self, cell: Cell) -> CellIndex {
        index_of(self.size, cell)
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

fn index_of(size: Size, cell: Cell) -> CellIndex {
    CellIndex::new(size.index(cell))
}
