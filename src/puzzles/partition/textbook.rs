//! Backtracking as the lesson teaches it: list each mark's shapes, then cover the first free cell with each shape that
//! fits. It takes the same steps as the programs in `solutions/`, and keeps every one of them to be shown.

use std::cmp::Reverse;

use super::{Puzzle, Region, Wall};
use crate::puzzles::grid::{Cell, Size};

/// A set of cells, with a bit for each in reading order.
type Cells = u64;

/// The most rows or columns whose cells always fit in `Cells`.
const LONGEST_SIDE: usize = 8;
/// The search is too large to follow once it has grown this many shapes, or placed this many.
const MOST_GROWN: usize = 60_000;
const MOST_TRIES: usize = 2000;

/// A whole search.
#[derive(Debug, PartialEq)]
pub struct Backtracking {
    pub tries: Vec<Try>,
    pub is_solved: bool,
}

/// The grid just after a shape was placed.
#[derive(Debug, PartialEq)]
pub struct Try {
    pub region: Region,
    /// How many shapes were removed since the try before.
    pub removed: usize,
    pub owners: Vec<Option<Region>>,
    /// The free cells that no shape fits. If there is one, the search goes back at once.
    pub dead_cells: Vec<Cell>,
}

/// One way to draw a region.
#[derive(Clone, Copy)]
struct Shape {
    region: Region,
    cells: Cells,
}

/// `None` if the search is too large to follow.
pub fn backtrack(puzzle: &Puzzle, prunes: bool) -> Option<Backtracking> {
    let size = puzzle.size();
    if size.longest_side() > LONGEST_SIDE {
        return None;
    }
    let mut starting_at = vec![Vec::new(); size.area()];
    let mut growth_left = MOST_GROWN;
    for region in puzzle.regions() {
        for cells in shapes_of(puzzle, region, &mut growth_left)? {
            starting_at[first_of(cells)].push(Shape { region, cells });
        }
    }

    let mut search = Search {
        size,
        prunes,
        starting_at: &starting_at,
        placed: Vec::new(),
        removed: 0,
        tries: Vec::new(),
    };
    let is_solved = search.cover(set_of(size, puzzle.open_cells()))?;
    Some(Backtracking {
        tries: search.tries,
        is_solved,
    })
}

fn set_of(size: Size, cells: impl Iterator<Item = Cell>) -> Cells {
    cells.fold(0, |set, cell| set | 1 << size.index(cell))
}

fn first_of(cells: Cells) -> usize {
    cells.trailing_zeros() as usize
}

/// The place of each cell, in reading order.
fn places(mut cells: Cells) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let place = first_of(cells);
        cells &= cells.checked_sub(1)?;
        Some(place)
    })
}

/// Every shape of a region, in the order in which the reference solutions try them. `None` if they are too many.
fn shapes_of(puzzle: &Puzzle, region: Region, growth_left: &mut usize) -> Option<Vec<Cells>> {
    let size = puzzle.size();
    let taken = set_of(size, puzzle.marks().iter().chain(puzzle.holes()).copied());
    let mut beside = Vec::new();
    let mut walled_off = Vec::new();
    for cell in size.cells() {
        let behind_walls = size
            .beside(cell)
            .filter(|&next| puzzle.has_wall(Wall::between(cell, next)));
        walled_off.push(set_of(size, behind_walls));
        beside.push(set_of(size, size.beside(cell)));
    }

    let mut shapes: Vec<Cells> = vec![1 << size.index(puzzle.mark(region))];
    for _ in 1..puzzle.region_size() {
        let mut grown = Vec::new();
        for shape in shapes {
            let mut around = 0;
            let mut barred = shape | taken;
            for place in places(shape) {
                around |= beside[place];
                barred |= walled_off[place];
            }
            for place in places(around & !barred) {
                *growth_left = growth_left.checked_sub(1)?;
                grown.push(shape | 1 << place);
            }
        }
        grown.sort_unstable_by_key(|shape| Reverse(shape.reverse_bits()));
        grown.dedup();
        shapes = grown;
    }
    Some(shapes)
}

/// A search that is under way.
struct Search<'a> {
    size: Size,
    prunes: bool,
    /// For each cell, the shapes whose first cell it is. No other can fit there once all earlier cells are taken.
    starting_at: &'a [Vec<Shape>],
    placed: Vec<Shape>,
    removed: usize,
    tries: Vec<Try>,
}

impl<'a> Search<'a> {
    /// Whether shapes can cover the free cells. `None` if that takes too long to find out.
    fn cover(&mut self, free: Cells) -> Option<bool> {
        if free == 0 {
            return Some(true);
        }
        for shape in self.fitting(free) {
            if self.tries.len() == MOST_TRIES {
                return None;
            }
            let rest = free & !shape.cells;
            let dead_cells = self.dead_cells(rest);
            self.place(shape, dead_cells);
            if dead_cells == 0 && self.cover(rest)? {
                return Some(true);
            }
            self.placed.pop();
            self.removed += 1;
        }
        Some(false)
    }

    /// The shapes that cover the first free cell, and only free ones.
    fn fitting(&self, free: Cells) -> impl Iterator<Item = Shape> + use<'a> {
        let shapes = self.starting_at[first_of(free)].iter().copied();
        shapes.filter(move |shape| shape.cells & !free == 0)
    }

    fn place(&mut self, shape: Shape, dead_cells: Cells) {
        self.placed.push(shape);
        let mut owners = vec![None; self.size.area()];
        for shape in &self.placed {
            for place in places(shape.cells) {
                owners[place] = Some(shape.region);
            }
        }
        self.tries.push(Try {
            region: shape.region,
            removed: std::mem::take(&mut self.removed),
            owners,
            dead_cells: places(dead_cells).map(|place| self.size.cell(place)).collect(),
        });
    }

    /// Without pruning, the search looks only at the first free cell.
    fn dead_cells(&self, free: Cells) -> Cells {
        if free == 0 {
            return 0;
        }
        if self.prunes {
            let shapes = self
                .starting_at
                .iter()
                .flatten()
                .filter(|shape| shape.cells & !free == 0);
            return shapes.fold(free, |uncovered, shape| uncovered & !shape.cells);
        }
        match self.fitting(free).next() {
            Some(_) => 0,
            None => 1 << first_of(free),
        }
    }
}
