//! A puzzle as the engine walks it, and the one walk that everything shares: how far a region can still reach.

use super::Puzzle;
use crate::puzzles::grid::{Cell, Size};

/// A cell's neighbours: the first `open` with no wall between, then the walled ones.
#[derive(Clone, Copy, Default)]
struct Sides {
    cells: [usize; 4],
    open: usize,
    all: usize,
}

pub struct Map {
    pub size: Size,
    pub marks: Vec<usize>,
    pub region_size: usize,
    pub is_mark: Vec<bool>,
    sides: Vec<Sides>,
}

impl Map {
    pub fn new(puzzle: &Puzzle) -> Self {
        let size = puzzle.size;
        let marks: Vec<usize> = puzzle.marks.iter().map(|&mark| size.index(mark)).collect();
        let mut is_mark = vec![false; size.area()];
        marks.iter().for_each(|&mark| is_mark[mark] = true);
        let sides_of = |cell: Cell| {
            let mut sides = Sides::default();
            for next in size.beside(cell) {
                sides.cells[sides.all] = size.index(next);
                sides.all += 1;
            }
            Sides {
                open: sides.all,
                ..sides
            }
        };
        let mut sides: Vec<Sides> = size.cells().map(sides_of).collect();
        for (from, to) in puzzle
            .walls
            .iter()
            .flat_map(|wall| [(wall.0, wall.1), (wall.1, wall.0)])
        {
            let sides = &mut sides[size.index(from)];
            if let Some(side) = sides.cells[..sides.open]
                .iter()
                .position(|&next| next == size.index(to))
            {
                sides.open -= 1;
                sides.cells.swap(side, sides.open);
            }
        }
        Self {
            size,
            marks,
            region_size: puzzle.region_size(),
            is_mark,
            sides,
        }
    }

    pub fn area(&self) -> usize {
        self.sides.len()
    }

    pub fn open(&self, cell: usize) -> &[usize] {
        let sides = &self.sides[cell];
        &sides.cells[..sides.open]
    }

    pub fn walled(&self, cell: usize) -> &[usize] {
        let sides = &self.sides[cell];
        &sides.cells[sides.open..sides.all]
    }

    pub fn cells(&self, indices: impl IntoIterator<Item = usize>) -> Vec<Cell> {
        indices.into_iter().map(|index| self.size.cell(index)).collect()
    }

    /// For each region, the unmarked cells that it could hold, nearest first.
    pub fn reaches(&self) -> Vec<Vec<usize>> {
        let mut scout = Scout::new(self);
        let reach = |&mark: &usize| {
            let ground = |cell: usize| {
                if self.is_mark[cell] || self.walled(mark).contains(&cell) {
                    Ground::Shut
                } else {
                    Ground::Free
                }
            };
            scout.explore(self, mark, self.region_size - 1, ground);
            scout.free.clone()
        };
        self.marks.iter().map(reach).collect()
    }
}

/// A set of cells that is emptied in one step.
pub struct CellSet {
    stamps: Vec<u64>,
    stamp: u64,
}

impl CellSet {
    pub fn new(map: &Map) -> Self {
        Self {
            stamps: vec![0; map.area()],
            stamp: 1,
        }
    }

    pub fn clear(&mut self) {
        self.stamp += 1;
    }

    pub fn contains(&self, cell: usize) -> bool {
        self.stamps[cell] == self.stamp
    }

    /// Whether the cell is new to the set.
    pub fn insert(&mut self, cell: usize) -> bool {
        std::mem::replace(&mut self.stamps[cell], self.stamp) != self.stamp
    }
}

/// What a cell is to the region being explored.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ground {
    Own,
    Free,
    Shut,
}

/// Explores one region's reach at a time, and keeps what it last found.
pub struct Scout {
    pub seen: CellSet,
    /// The free cells in reach, nearest first. The first `frontier` of them touch the mark's own piece.
    pub free: Vec<usize>,
    pub frontier: usize,
    /// How many of the region's own cells can be joined to its mark, the mark included.
    pub joined: usize,
    /// The shut cells that stood in the way.
    pub shut: Vec<usize>,
    /// Whether the budget stood in the way.
    pub out_of_budget: bool,
    layer: Vec<usize>,
}

impl Scout {
    pub fn new(map: &Map) -> Self {
        let (seen, free, shut, layer) = (CellSet::new(map), Vec::new(), Vec::new(), Vec::new());
        Self {
            seen,
            free,
            frontier: 0,
            joined: 0,
            shut,
            out_of_budget: false,
            layer,
        }
    }

    /// Finds all that can be reached from `mark` by way of at most `budget` free cells.
    pub fn explore(&mut self, map: &Map, mark: usize, budget: usize, ground: impl Fn(usize) -> Ground) {
        self.seen.clear();
        self.seen.insert(mark);
        self.free.clear();
        self.shut.clear();
        (self.frontier, self.joined, self.out_of_budget) = (0, 1, false);
        self.layer.push(mark);
        for spent in 0..=budget {
            let known = self.free.len();
            while let Some(cell) = self.layer.pop() {
                for &next in map.open(cell) {
                    if self.seen.contains(next) {
                        continue;
                    }
                    match ground(next) {
                        Ground::Own => {
                            self.joined += 1;
                            self.layer.push(next);
                        }
                        _ if spent == budget => {
                            self.out_of_budget = true;
                            continue;
                        }
                        Ground::Free => self.free.push(next),
                        Ground::Shut => self.shut.push(next),
                    }
                    self.seen.insert(next);
                }
            }
            if spent == 0 {
                self.frontier = self.free.len();
            }
            if known == self.free.len() {
                break;
            }
            self.layer.extend(&self.free[known..]);
        }
    }
}
