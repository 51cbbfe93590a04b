//! Typed indices, and tables that take only their own kind, so that a cell cannot be mistaken for a region.

use std::marker::PhantomData;
use std::ops::{Index, IndexMut};

use crate::puzzles::partition::layout::{LONGEST_SIDE, Region};

/// A cell's place among the open ones, in reading order. Sixteen bits keep the engine's heaps and lists small.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct CellIndex(u16);

const _: () = assert!(LONGEST_SIDE * LONGEST_SIDE <= u16::MAX as usize);

impl CellIndex {
    pub fn new(index: usize) -> Self {
        Self(index as u16)
    }

    pub fn index(self) -> usize {
        usize::from(self.0)
    }
}

impl From<CellIndex> for usize {
    fn from(cell: CellIndex) -> Self {
        cell.index()
    }
}

impl From<Region> for usize {
    fn from(region: Region) -> Self {
        region.index()
    }
}

/// A value for each cell.
pub type PerCell<T> = IndexVec<CellIndex, T>;
/// A value for each region.
pub type PerRegion<T> = IndexVec<Region, T>;

/// A vector of fixed length that is indexed by `I`.
#[derive(Clone)]
pub struct IndexVec<I, T> {
    values: Vec<T>,
    index: PhantomData<I>,
}

impl<I, T> IndexVec<I, T> {
    pub fn as_slice(&self) -> &[T] {
        &self.values
    }

    pub fn values(&self) -> impl ExactSizeIterator<Item = &T> {
        self.values.iter()
    }

    pub fn values_mut(&mut self) -> impl Iterator<Item = &mut T> {
        self.values.iter_mut()
    }

    pub fn fill(&mut self, value: T)
    where
        T: Clone,
    {
        self.values.fill(value);
    }
}

impl<I, T> From<Vec<T>> for IndexVec<I, T> {
    fn from(values: Vec<T>) -> Self {
        Self {
            values,
            index: PhantomData,
        }
    }
}

impl<I, T> FromIterator<T> for IndexVec<I, T> {
    fn from_iter<Values: IntoIterator<Item = T>>(values: Values) -> Self {
        Vec::from_iter(values).into()
    }
}

impl<I: Into<usize>, T> Index<I> for IndexVec<I, T> {
    type Output = T;

    fn index(&self, index: I) -> &T {
        &self.values[index.into()]
    }
}

impl<I: Into<usize>, T> IndexMut<I> for IndexVec<I, T> {
    fn index_mut(&mut self, index: I) -> &mut T {
        &mut self.values[index.into()]
    }
}

/// A set of cells that is emptied in one step: its members are the cells that bear the current stamp.
pub struct CellSet {
    stamps: PerCell<u64>,
    stamp: u64,
}

impl CellSet {
    pub fn new(area: usize) -> Self {
        Self {
            stamps: vec![0; area].into(),
            stamp: 1,
        }
    }

    pub fn clear(&mut self) {
        self.stamp += 1;
    }

    pub fn contains(&self, cell: CellIndex) -> bool {
        self.stamps[cell] == self.stamp
    }

    /// Says whether the cell is new to the set.
    pub fn insert(&mut self, cell: CellIndex) -> bool {
        let is_new = !self.contains(cell);
        self.stamps[cell] = self.stamp;
        is_new
    }
}
