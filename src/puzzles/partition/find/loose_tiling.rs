//! The whole grid in connected regions that may be of any size, and may lie across walls.

use std::collections::VecDeque;

use crate::puzzles::partition::layout::Region;
use crate::puzzles::partition::random::PortableRng;
use crate::puzzles::partition::state::graph::GridGraph;
use crate::puzzles::partition::state::index::{CellIndex, CellSet, PerCell, PerRegion};

/// Each cell's region, as the annealer has it. Unlike a `Tiling`, it takes no notice of walls.
pub struct LooseTiling<'a> {
    graph: &'a GridGraph,
    /// `None` only while a region is being cut.
    owners: PerCell<Option<Region>>,
    sizes: PerRegion<usize>,
    /// The cells that the last cut left joined to their mark.
    joined: CellSet,
}

impl<'a> LooseTiling<'a> {
    /// Each cell goes to the nearest mark. Some mark must reach it.
    pub fn new(graph: &'a GridGraph) -> Self {
        let mut loose_tiling = Self {
            graph,
            owners: graph.per_cell(None),
            sizes: graph.per_region(0),
            joined: CellSet::new(graph.area()),
        };
        let mut queue: VecDeque<_> = graph.regions().map(|region| (graph.mark(region), region)).collect();
        while let Some((cell, region)) = queue.pop_front() {
            if loose_tiling.owners[cell].is_none() {
                loose_tiling.give(cell, region);
                queue.extend(loose_tiling.beside(cell).map(|next| (next, region)));
            }
        }
        loose_tiling
    }

    pub fn owner(&self, cell: CellIndex) -> Option<Region> {
        self.owners[cell]
    }

    pub fn owners(&self) -> PerCell<Region> {
        self.owners.values().flatten().copied().collect()
    }

    pub fn size_of(&self, region: Region) -> usize {
        self.sizes[region]
    }

    /// Moves a cell, which must leave its region connected.
    pub fn give(&mut self, cell: CellIndex, taker: Region) {
        self.orphan(cell);
        self.owners[cell] = Some(taker);
        self.sizes[taker] += 1;
    }

    /// Takes any unmarked cell from its region, perhaps for a `taker` beside it. What that cuts off from the mark goes
    /// to the regions around.
    pub fn cut(&mut self, cell: CellIndex, taker: Option<Region>, rng: &mut PortableRng) {
        let Some(loser) = self.owners[cell] else { return };
        let mut orphans = self.cut_off(loser, cell);
        if let Some(taker) = taker {
            self.give(orphans.swap_remove(0), taker);
        }

        // They go to another region, and not across a wall, as long as any can.
        let mut may_return = false;
        while !orphans.is_empty() {
            let before = orphans.len();
            orphans = rng.shuffled(orphans);
            orphans.retain(|&orphan| {
                let takers = self.takers(orphan, loser, may_return);
                let Some(taker) = rng.pick(&takers) else { return true };
                self.give(orphan, taker);
                false
            });
            may_return = orphans.len() == before;
        }
    }

    /// The region on each side of an orphan. The `loser`, and those across a wall, count only if it `may_return`.
    fn takers(&self, orphan: CellIndex, loser: Region, may_return: bool) -> Vec<Region> {
        if may_return {
            return self.beside(orphan).filter_map(|next| self.owners[next]).collect();
        }
        let owners = self.graph.open(orphan).iter().filter_map(|&next| self.owners[next]);
        owners.filter(|&owner| owner != loser).collect()
    }

    /// Takes the cell from its region, and then all that it joined to the mark. The cell comes first.
    fn cut_off(&mut self, region: Region, cell: CellIndex) -> Vec<CellIndex> {
        self.orphan(cell);
        self.joined.clear();
        let mut stack = vec![self.graph.mark(region)];
        while let Some(member) = stack.pop() {
            if self.owners[member] == Some(region) && self.joined.insert(member) {
                stack.extend(self.beside(member));
            }
        }

        let mut orphans = vec![cell];
        stack.extend(self.beside(cell));
        while let Some(member) = stack.pop() {
            if self.owners[member] == Some(region) && !self.joined.contains(member) {
                self.orphan(member);
                orphans.push(member);
                stack.extend(self.beside(member));
            }
        }
        orphans
    }

    fn orphan(&mut self, cell: CellIndex) {
        if let Some(owner) = self.owners[cell].take() {
            self.sizes[owner] -= 1;
        }
    }

    /// With or without a wall between.
    fn beside(&self, cell: CellIndex) -> impl Iterator<Item = CellIndex> + use<'a> {
        self.graph.open(cell).iter().chain(self.graph.walled(cell)).copied()
    }
}
