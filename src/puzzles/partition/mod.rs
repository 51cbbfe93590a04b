//! Cutting a grid into connected regions of equal size, one mark in each. `docs/partition.md` explains the engine.
//!
//! Inside the engine a cell is its index in reading order, and a region is the index of its mark.

mod balance;
pub mod check;
pub mod count;
pub mod deduce;
mod dice;
mod find;
mod flow;
pub mod generate;
pub mod hint;
mod map;
mod position;
mod prove;
pub mod refute;
mod search;
mod solve;
#[cfg(test)]
mod tests;
mod tiling;

use serde::{Deserialize, Serialize};

use super::grid::{Cell, Pair, Shape, Size};
use super::invalid::{Flaw, Invalid, Parameter};

pub use solve::{Outcome, solve};

pub const LONGEST_SIDE: usize = 100;
pub const MOST_MARKS: usize = 1000;
/// Seconds that a puzzle may take, unless the request says otherwise.
pub const TIME_LIMIT: f64 = 10.0;

/// Two neighbouring cells that must lie in different regions; the first comes first in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Wall(pub Cell, pub Cell);

impl Wall {
    pub fn between(a: Cell, b: Cell) -> Self {
        Self(a.min(b), a.max(b))
    }

    /// Every place where a wall could stand.
    pub fn all(size: Size) -> impl Iterator<Item = Self> {
        size.cells().flat_map(move |cell| {
            size.beside(cell)
                .filter(move |&next| next > cell)
                .map(move |next| Self(cell, next))
        })
    }

    pub fn pairs(self) -> [Pair; 2] {
        [self.0.pair(), self.1.pair()]
    }
}

/// A grid with its marks and walls, perhaps not yet all of them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Layout {
    pub size: Size,
    pub marks: Vec<Cell>,
    /// Sorted, without repeats.
    pub walls: Vec<Wall>,
}

impl Layout {
    pub fn new(size: Size, marks: &[Pair], walls: &[[Pair; 2]]) -> Result<Self, Invalid> {
        if marks.len() > MOST_MARKS {
            return Err(Flaw::TooMany { most: MOST_MARKS }.of(Parameter::Marks));
        }
        let marks = size.checked_cells(Parameter::Marks, marks)?;
        let mut marked = vec![false; size.area()];
        if let Some(&twice) = marks
            .iter()
            .find(|&&mark| std::mem::replace(&mut marked[size.index(mark)], true))
        {
            return Err(Flaw::Twice(twice).of(Parameter::Marks));
        }
        let wall = |&[a, b]: &[Pair; 2]| match (
            size.checked_cell(Parameter::Walls, a)?,
            size.checked_cell(Parameter::Walls, b)?,
        ) {
            (a, b) if a.is_beside(b) => Ok(Wall::between(a, b)),
            (a, b) => Err(Flaw::NotNeighbours(a, b).of(Parameter::Walls)),
        };
        let mut walls: Vec<Wall> = walls.iter().map(wall).collect::<Result<_, _>>()?;
        walls.sort_unstable();
        walls.dedup();
        Ok(Self { size, marks, walls })
    }

    pub fn has_wall(&self, wall: Wall) -> bool {
        self.walls.binary_search(&wall).is_ok()
    }

    pub fn mark_at(&self, cell: Cell) -> Option<usize> {
        self.marks.iter().position(|&mark| mark == cell)
    }
}

/// A layout whose marks divide its cells evenly.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Puzzle(Layout);

impl Puzzle {
    /// Without a shape, the grid is n×n for n marks.
    pub fn new(shape: Option<Shape>, marks: &[Pair], walls: &[[Pair; 2]]) -> Result<Self, Invalid> {
        let size = match shape {
            Some(shape) => shape.checked(LONGEST_SIDE)?,
            None if marks.len() > LONGEST_SIDE => return Err(Flaw::TooMany { most: LONGEST_SIDE }.of(Parameter::Marks)),
            None => Size::square(marks.len()),
        };
        Layout::new(size, marks, walls)?.try_into()
    }

    pub fn region_size(&self) -> usize {
        self.size.area() / self.marks.len()
    }
}

impl TryFrom<Layout> for Puzzle {
    type Error = Invalid;

    fn try_from(layout: Layout) -> Result<Self, Invalid> {
        match layout.marks.len() {
            0 => Err(Flaw::Empty.of(Parameter::Marks)),
            marks if layout.size.area().is_multiple_of(marks) => Ok(Self(layout)),
            marks => Err(Flaw::Indivisible {
                marks,
                size: layout.size,
            }
            .of(Parameter::Marks)),
        }
    }
}

impl std::ops::Deref for Puzzle {
    type Target = Layout;

    fn deref(&self) -> &Layout {
        &self.0
    }
}

/// Each cell's region, in reading order. Only the checker makes one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Solution(Vec<usize>);

impl Solution {
    pub fn owners(&self) -> &[usize] {
        &self.0
    }

    /// The cells of each region, in the order of the marks.
    pub fn regions(&self, puzzle: &Puzzle) -> Vec<Vec<Cell>> {
        check::regions(puzzle, self.0.iter().copied().map(Some))
    }
}
