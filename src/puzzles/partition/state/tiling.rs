//! The whole grid in connected regions, whatever their sizes, and the one-cell transfers that keep them connected.

use super::graph::GridGraph;
use super::index::{CellIndex, PerCell, PerRegion};
use crate::puzzles::partition::layout::Region;
use crate::puzzles::partition::random::PortableRng;

/// A partition that keeps every rule, except perhaps that of equal sizes.
pub struct Tiling<'a> {
    graph: &'a GridGraph,
    owners: PerCell<Region>,
    members: PerRegion<Vec<CellIndex>>,
}

impl<'a> Tiling<'a> {
    pub fn new(graph: &'a GridGraph, owners: PerCell<Region>) -> Self {
        let mut members = graph.per_region(Vec::new());
        for cell in graph.cells() {
            members[owners[cell]].push(cell);
        }
        Self { graph, owners, members }
    }

    pub fn graph(&self) -> &'a GridGraph {
        self.graph
    }

    pub fn owners(&self) -> &PerCell<Region> {
        &self.owners
    }

    pub fn owner(&self, cell: CellIndex) -> Region {
        self.owners[cell]
    }

    pub fn members(&self, region: Region) -> &[CellIndex] {
        &self.members[region]
    }

    pub fn size_of(&self, region: Region) -> usize {
        self.members[region].len()
    }

    /// Whether every region has the right size, which makes the tiling a solution.
    pub fn is_even(&self) -> bool {
        let right_size = self.graph.region_size();
        self.members.values().all(|members| members.len() == right_size)
    }

    /// How many of the cell's sides touch the region.
    pub fn contact(&self, cell: CellIndex, region: Region) -> usize {
        let neighbours = self.graph.open(cell).iter();
        neighbours.filter(|&&next| self.owners[next] == region).count()
    }

    /// Whether the cell can go over to the taker, and leave a tiling.
    pub fn can_transfer(&self, cell: CellIndex, taker: Region) -> bool {
        let is_takers = |&across: &CellIndex| self.owners[across] == taker;
        self.owners[cell] != taker
            && self.contact(cell, taker) > 0
            && !self.graph.walled(cell).iter().any(is_takers)
            && self.can_spare(cell)
    }

    /// Whether the cell's region stays connected without it, judged by the ring around it. A detour around an
    /// enclosed region is not seen, which only loses a move.
    fn can_spare(&self, cell: CellIndex) -> bool {
        if self.graph.is_mark(cell) {
            return false;
        }

        let is_in_region =
            |around: Option<CellIndex>| around.is_some_and(|around| self.owners[around] == self.owners[cell]);
        arcs(self.graph.ring(cell).map(is_in_region)) <= 1
    }

    /// The giver's cells that can go over to the taker.
    pub fn transferable(&self, giver: Region, taker: Region) -> impl Iterator<Item = CellIndex> {
        let members = self.members[giver].iter().copied();
        members.filter(move |&cell| self.can_transfer(cell, taker))
    }

    pub fn transfer(&mut self, cell: CellIndex, taker: Region) {
        let giver = self.owners[cell];
        self.members[giver].retain(|&member| member != cell);
        self.members[taker].push(cell);
        self.owners[cell] = taker;
    }

    /// Tries to trade a random cell for one of a neighbouring region, which turns one solution into another. Says
    /// whether it did.
    pub fn trade(&mut self, rng: &mut PortableRng) -> bool {
        let given = CellIndex::new(rng.below(self.graph.area()));
        let Some(next) = rng.pick(self.graph.open(given)) else {
            return false;
        };
        let giver = self.owners[given];
        let taker = self.owners[next];
        if !self.can_transfer(given, taker) {
            return false;
        }
        self.transfer(given, taker);

        let in_return: Vec<CellIndex> = self.transferable(taker, giver).filter(|&cell| cell != given).collect();
        let Some(returned) = rng.pick(&in_return) else {
            self.transfer(given, giver);
            return false;
        };
        self.transfer(returned, giver);
        true
    }
}

/// A region's cells on the ring around a cell form arcs. This counts those that touch the cell: each has one last side.
pub fn arcs(in_region: [bool; 8]) -> usize {
    let is_last_side = |&side: &usize| in_region[side] && !(in_region[side + 1] && in_region[(side + 2) % 8]);
    [0, 2, 4, 6].into_iter().filter(is_last_side).count()
}
