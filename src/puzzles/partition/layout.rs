//! The problem: a grid with its holes, its marks and its walls.

use std::ops::Deref;

use serde::{Deserialize, Serialize};

use crate::puzzles::grid::{Cell, Pair, Shape, Size};
use crate::puzzles::invalid::{Flaw, Invalid, Parameter};

/// The most rows, and the most columns, that a grid may have.
pub const LONGEST_SIDE: usize = 100;
/// The most marks, and so regions, that a grid may have.
pub const MOST_MARKS: usize = 1000;

/// One of the parts that a grid is cut into. Regions are numbered from 0, in the order of their marks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Region(usize);

impl Region {
    pub const fn new(index: usize) -> Self {
        Self(index)
    }

    pub fn index(self) -> usize {
        self.0
    }
}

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
            let later = size.beside(cell).filter(move |&next| next > cell);
            later.map(move |next| Self(cell, next))
        })
    }

    pub fn pairs(self) -> [Pair; 2] {
        [self.0.pair(), self.1.pair()]
    }
}

/// A grid with its holes, marks and walls, perhaps not yet all of them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "UncheckedLayout")]
pub struct Layout {
    size: Size,
    holes: Vec<Cell>,
    marks: Vec<Cell>,
    walls: Vec<Wall>,
}

impl Layout {
    /// Refuses a side that is out of range, a mark that repeats or is off the grid, or a wall that fits nowhere.
    pub fn new(size: Size, marks: &[Pair], walls: &[[Pair; 2]]) -> Result<Self, Invalid> {
        let size = Shape::from(size).checked(LONGEST_SIDE)?;
        let marks = checked_marks(size, marks)?;
        let walls = checked_walls(size, walls)?;
        Ok(Self::from_parts(size, marks, walls))
    }

    fn from_parts(size: Size, marks: Vec<Cell>, mut walls: Vec<Wall>) -> Self {
        walls.sort_unstable();
        walls.dedup();
        Self {
            size,
            holes: Vec::new(),
            marks,
            walls,
        }
    }

    /// The same layout with these holes. Refuses a hole that is off the grid, or under a mark. Holes may repeat.
    pub fn with_holes(mut self, holes: &[Pair]) -> Result<Self, Invalid> {
        self.holes = self.size.checked_cells(Parameter::Holes, holes)?;
        self.holes.sort_unstable();
        self.holes.dedup();
        match self.marks.iter().find(|&&mark| self.is_hole(mark)) {
            Some(&mark) => Err(Flaw::MarkOnHole(mark).of(Parameter::Marks)),
            None => Ok(self),
        }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    /// The cells that belong to no region: sorted, without repeats.
    pub fn holes(&self) -> &[Cell] {
        &self.holes
    }

    pub fn is_hole(&self, cell: Cell) -> bool {
        self.holes.binary_search(&cell).is_ok()
    }

    /// The cells that are no holes, in reading order.
    pub fn open_cells(&self) -> impl Iterator<Item = Cell> {
        self.size.cells().filter(|&cell| !self.is_hole(cell))
    }

    pub fn open_area(&self) -> usize {
        self.size.area() - self.holes.len()
    }

    /// Whether a region may lie on both sides: there is no wall, and no hole.
    pub fn is_open_side(&self, side: Wall) -> bool {
        !self.has_wall(side) && !self.is_hole(side.0) && !self.is_hole(side.1)
    }

    /// Refuses a number of marks that cannot share the open cells equally.
    pub fn check_shared_by(&self, marks: usize) -> Result<(), Flaw> {
        let cells = self.open_area();
        if cells >= marks && cells.is_multiple_of(marks) {
            return Ok(());
        }
        Err(Flaw::Indivisible { marks, cells })
    }

    /// In the order of their regions.
    pub fn marks(&self) -> &[Cell] {
        &self.marks
    }

    /// Sorted, without repeats.
    pub fn walls(&self) -> &[Wall] {
        &self.walls
    }

    /// One region for each mark.
    pub fn regions(&self) -> impl Iterator<Item = Region> + use<> {
        (0..self.marks.len()).map(Region::new)
    }

    pub fn mark(&self, region: Region) -> Cell {
        self.marks[region.index()]
    }

    /// The region whose mark stands on the cell.
    pub fn mark_at(&self, cell: Cell) -> Option<Region> {
        self.marks.iter().position(|&mark| mark == cell).map(Region::new)
    }

    pub fn has_wall(&self, wall: Wall) -> bool {
        self.walls.binary_search(&wall).is_ok()
    }
}

fn checked_marks(size: Size, pairs: &[Pair]) -> Result<Vec<Cell>, Invalid> {
    if pairs.len() > MOST_MARKS {
        return Err(Flaw::TooMany { most: MOST_MARKS }.of(Parameter::Marks));
    }
    let marks = size.checked_cells(Parameter::Marks, pairs)?;

    let mut is_marked = vec![false; size.area()];
    for &mark in &marks {
        if is_marked[size.index(mark)] {
            return Err(Flaw::Twice(mark).of(Parameter::Marks));
        }
        is_marked[size.index(mark)] = true;
    }
    Ok(marks)
}

fn checked_walls(size: Size, pairs: &[[Pair; 2]]) -> Result<Vec<Wall>, Invalid> {
    let mut walls = Vec::new();
    for &[a, b] in pairs {
        let a = size.checked_cell(Parameter::Walls, a)?;
        let b = size.checked_cell(Parameter::Walls, b)?;
        if !a.is_beside(b) {
            return Err(Flaw::NotNeighbours(a, b).of(Parameter::Walls));
        }
        walls.push(Wall::between(a, b));
    }
    Ok(walls)
}

/// A layout as serde reads it.
#[derive(Deserialize)]
struct UncheckedLayout {
    size: Size,
    holes: Vec<Cell>,
    marks: Vec<Cell>,
    walls: Vec<Wall>,
}

impl TryFrom<UncheckedLayout> for Layout {
    type Error = Invalid;

    fn try_from(unchecked: UncheckedLayout) -> Result<Self, Invalid> {
        let marks: Vec<Pair> = unchecked.marks.into_iter().map(Cell::pair).collect();
        let walls: Vec<[Pair; 2]> = unchecked.walls.into_iter().map(Wall::pairs).collect();
        let holes: Vec<Pair> = unchecked.holes.into_iter().map(Cell::pair).collect();
        Self::new(unchecked.size, &marks, &walls)?.with_holes(&holes)
    }
}

/// A layout whose marks divide its open cells evenly.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Layout")]
pub struct Puzzle(Layout);

impl Puzzle {
    /// Without a shape, the grid is n×n for n marks.
    pub fn new(shape: Option<Shape>, marks: &[Pair], walls: &[[Pair; 2]], holes: &[Pair]) -> Result<Self, Invalid> {
        let size = match shape {
            Some(shape) => shape.checked(LONGEST_SIDE)?,
            None => square_for(marks)?,
        };
        Layout::new(size, marks, walls)?.with_holes(holes)?.try_into()
    }

    /// For the engine alone, whose marks and walls are legal by the way that it makes them.
    pub(super) fn unchecked(size: Size, marks: Vec<Cell>, walls: Vec<Wall>) -> Self {
        Self(Layout::from_parts(size, marks, walls))
    }

    /// The same grid and marks, with these walls in place of its own.
    pub(super) fn with_walls(&self, walls: Vec<Wall>) -> Self {
        Self::unchecked(self.size, self.marks.clone(), walls).with_sorted_holes(self.holes.clone())
    }

    pub(super) fn with_sorted_holes(mut self, holes: Vec<Cell>) -> Self {
        self.0.holes = holes;
        self
    }

    pub(super) fn without_wall(&self, wall: Wall) -> Self {
        let mut puzzle = self.clone();
        puzzle.0.walls.retain(|&other| other != wall);
        puzzle
    }

    /// The same puzzle with one mark moved, to a cell that holds no other.
    pub(super) fn with_mark(&self, region: Region, cell: Cell) -> Self {
        let mut puzzle = self.clone();
        puzzle.0.marks[region.index()] = cell;
        puzzle
    }

    /// Renumbers the regions, so that their marks come in reading order.
    pub(super) fn sort_marks(&mut self) {
        self.0.marks.sort_unstable();
    }

    /// How many cells each region must have.
    pub fn region_size(&self) -> usize {
        self.open_area() / self.marks.len()
    }
}

/// The n×n grid for n marks.
fn square_for(marks: &[Pair]) -> Result<Size, Invalid> {
    if marks.is_empty() {
        return Err(Flaw::Empty.of(Parameter::Marks));
    }
    if marks.len() > LONGEST_SIDE {
        return Err(Flaw::TooMany { most: LONGEST_SIDE }.of(Parameter::Marks));
    }
    Ok(Size::square(marks.len()))
}

impl TryFrom<Layout> for Puzzle {
    type Error = Invalid;

    fn try_from(layout: Layout) -> Result<Self, Invalid> {
        let marks = layout.marks.len();
        if marks == 0 {
            return Err(Flaw::Empty.of(Parameter::Marks));
        }
        layout
            .check_shared_by(marks)
            .map_err(|flaw| flaw.of(Parameter::Marks))?;
        Ok(Self(layout))
    }
}

impl Deref for Puzzle {
    type Target = Layout;

    fn deref(&self) -> &Layout {
        &self.0
    }
}
