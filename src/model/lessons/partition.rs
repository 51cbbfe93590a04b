//! Backtracking: list each mark's shapes, then cover the first free cell with each shape that fits.

use std::cmp::Reverse;

use super::{Beyond, Worked, Working};
use crate::puzzles::grid::{Cell, Size};
use crate::puzzles::partition::{Layout, Puzzle, Region, Wall};

/// A set of cells, with a bit for each in reading order.
type Cells = u64;

/// The most rows or columns whose cells always fit in `Cells`.
const LONGEST_SIDE: usize = 8;
/// The search is too large to follow once it has grown this many shapes, or looked at this many.
const MOST_GROWN: usize = 60_000;
const MOST_LOOKS: usize = 500_000;
/// So many tries are kept, and then the one that solves the puzzle.
const FIRST_TRIES: usize = 8;

/// A whole search.
#[derive(Debug, PartialEq)]
pub struct Backtracking {
    pub layout: Layout,
    /// How many shapes each mark has.
    pub shapes: Vec<usize>,
    /// How many shapes were laid down.
    pub tries: usize,
    pub shown: Vec<Try>,
    pub is_solved: bool,
}

/// The grid just after a shape was laid down.
#[derive(Debug, PartialEq)]
pub struct Try {
    /// From 1.
    pub number: usize,
    pub owners: Vec<Option<Region>>,
    /// The first free cell, if no shape fits there.
    pub stuck_at: Option<Cell>,
}

/// One way to draw a region.
#[derive(Clone, Copy)]
struct Shape {
    region: Region,
    cells: Cells,
}

pub fn worked(puzzle: &Puzzle) -> Worked {
    let search = backtrack(puzzle);
    let limits = [
        (Beyond::Walls, !puzzle.walls().is_empty()),
        (Beyond::GridHoles, !puzzle.holes().is_empty()),
        (Beyond::OtherGrid, puzzle.size() != Size::square(puzzle.marks().len())),
        (Beyond::LargeSearch, search.is_none()),
    ];
    Worked::with_limits(Working::Partition(search), &limits)
}

fn backtrack(puzzle: &Puzzle) -> Option<Backtracking> {
    let size = puzzle.size();
    if size.longest_side() > LONGEST_SIDE {
        return None;
    }

    let mut starting_at = vec![Vec::new(); size.area()];
    let mut counts = Vec::new();
    let mut growth_left = MOST_GROWN;
    for region in puzzle.regions() {
        let shapes = shapes_of(puzzle, region, &mut growth_left)?;
        counts.push(shapes.len());
        for cells in shapes {
            starting_at[first_of(cells)].push(Shape { region, cells });
        }
    }

    let mut search = Search {
        size,
        starting_at: &starting_at,
        laid: Vec::new(),
        looks_left: MOST_LOOKS,
        tries: 0,
        shown: Vec::new(),
    };
    let is_solved = search.cover(set_of(size, puzzle.open_cells()))?;
    Some(Backtracking {
        layout: Layout::clone(puzzle),
        shapes: counts,
        tries: search.tries,
        shown: search.shown,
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
    /// For each cell, the shapes whose first cell it is. No other can fit there once all earlier cells are taken.
    starting_at: &'a [Vec<Shape>],
    laid: Vec<Shape>,
    looks_left: usize,
    tries: usize,
    shown: Vec<Try>,
}

impl<'a> Search<'a> {
    /// Whether shapes can cover the free cells. `None` if that takes too long to find out.
    fn cover(&mut self, free: Cells) -> Option<bool> {
        if free == 0 {
            return Some(true);
        }
        let looks = self.starting_at[first_of(free)].len();
        self.looks_left = self.looks_left.checked_sub(looks)?;

        for shape in self.fitting(free) {
            let rest = free & !shape.cells;
            self.laid.push(shape);
            self.tries += 1;
            if self.tries <= FIRST_TRIES || rest == 0 {
                self.show(rest);
            }
            if self.cover(rest)? {
                return Some(true);
            }
            self.laid.pop();
        }
        Some(false)
    }

    /// The shapes that cover the first free cell, and only free ones.
    fn fitting(&self, free: Cells) -> impl Iterator<Item = Shape> + use<'a> {
        let shapes = self.starting_at[first_of(free)].iter().copied();
        shapes.filter(move |shape| shape.cells & !free == 0)
    }

    fn show(&mut self, free: Cells) {
        let mut owners = vec![None; self.size.area()];
        for shape in &self.laid {
            for place in places(shape.cells) {
                owners[place] = Some(shape.region);
            }
        }
        let is_stuck = free != 0 && self.fitting(free).next().is_none();
        self.shown.push(Try {
            number: self.tries,
            owners,
            stuck_at: is_stuck.then(|| self.size.cell(first_of(free))),
        });
    }
}
