//! A puzzle part solved: some cells have their region.

use super::graph::GridGraph;
use super::index::{CellIndex, PerCell, PerRegion};
use super::reach::{Access, FloodFill};
use crate::puzzles::partition::layout::Region;

/// A cell, with a region that it goes to or could go to.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Assignment {
    pub cell: CellIndex,
    pub region: Region,
}

/// The cells that each region holds so far. They need not be connected yet.
#[derive(Clone)]
pub struct Position<'a> {
    graph: &'a GridGraph,
    owners: PerCell<Option<Region>>,
    sizes: PerRegion<usize>,
}

impl<'a> Position<'a> {
    /// Each region holds its mark, and nothing else.
    pub fn start(graph: &'a GridGraph) -> Self {
        let mut position = Self {
            graph,
            owners: graph.per_cell(None),
            sizes: graph.per_region(0),
        };
        for region in graph.regions() {
            position.assign(graph.mark(region), region);
        }
        position
    }

    pub fn owner(&self, cell: CellIndex) -> Option<Region> {
        self.owners[cell]
    }

    pub fn is_free(&self, cell: CellIndex) -> bool {
        self.owners[cell].is_none()
    }

    /// How many cells have their region.
    pub fn assigned(&self) -> usize {
        self.sizes.values().sum()
    }

    /// How many cells the region still needs.
    pub fn need(&self, region: Region) -> usize {
        self.graph.region_size() - self.sizes[region]
    }

    /// Whether the cell is free, and no wall parts it from a cell of the region.
    pub fn can_assign(&self, cell: CellIndex, region: Region) -> bool {
        let is_in_region = |&across: &CellIndex| self.owners[across] == Some(region);
        self.is_free(cell) && !self.graph.walled(cell).iter().any(is_in_region)
    }

    pub fn assign(&mut self, cell: CellIndex, region: Region) {
        self.owners[cell] = Some(region);
        self.sizes[region] += 1;
    }

    pub fn unassign(&mut self, cell: CellIndex) {
        if let Some(region) = self.owners[cell].take() {
            self.sizes[region] -= 1;
        }
    }

    /// Each cell's region, once every cell has one.
    pub fn finished(&self) -> Option<PerCell<Region>> {
        self.owners.values().copied().collect()
    }

    /// Whether the region can still be completed without the barred cells. Its reach is left in `flood`.
    pub fn has_room(&self, region: Region, flood: &mut FloodFill, is_barred: impl Fn(CellIndex) -> bool) -> bool {
        let access = |cell: CellIndex| {
            if self.owners[cell] == Some(region) {
                Access::Owned
            } else if self.can_assign(cell, region) && !is_barred(cell) {
                Access::Free
            } else {
                Access::Blocked
            }
        };
        let need = self.need(region);
        flood.run(self.graph, self.graph.mark(region), need, access);

        flood.joined() == self.sizes[region] && flood.free().len() >= need
    }
}
