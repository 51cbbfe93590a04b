//! Every way to place each region, where regions are small enough for that to be listed.

use crate::puzzles::partition::layout::Region;
use crate::puzzles::partition::state::graph::GridGraph;
use crate::puzzles::partition::state::index::{CellIndex, PerCell};

/// A mark has up to 315 placements of this size, and four times as many of the next.
pub const LARGEST_REGION: usize = 5;

/// One shape for one region.
#[derive(Clone, Copy)]
pub struct Placement {
    pub region: Region,
    size: usize,
    /// The mark first.
    cells: [CellIndex; LARGEST_REGION],
}

impl Placement {
    pub fn cells(&self) -> &[CellIndex] {
        &self.cells[..self.size]
    }

    fn with(mut self, cell: CellIndex) -> Self {
        self.cells[self.size] = cell;
        self.size += 1;
        self
    }
}

/// Every placement, region by region.
pub fn all(graph: &GridGraph) -> Vec<Placement> {
    let mut lister = Lister {
        graph,
        is_offered: graph.marked_cells(),
        offered: Vec::new(),
        placements: Vec::new(),
    };
    for region in graph.regions() {
        let empty = Placement {
            region,
            size: 0,
            cells: Default::default(),
        };
        lister.grow(empty.with(graph.mark(region)), 0);
    }
    lister.placements
}

/// Redelmeier's method: a cell that has been passed over is never taken later, so no shape comes twice.
struct Lister<'a> {
    graph: &'a GridGraph,
    /// Also true of the marks, which no other region may take.
    is_offered: PerCell<bool>,
    /// The cells beside the shape, in the order in which they came to be so.
    offered: Vec<CellIndex>,
    placements: Vec<Placement>,
}

impl Lister<'_> {
    /// Lists the placements that hold this shape, and none of the first `passed` cells on offer.
    fn grow(&mut self, shape: Placement, passed: usize) {
        if shape.size == self.graph.region_size() {
            self.placements.push(shape);
            return;
        }

        let offered_before = self.offered.len();
        for &next in self.graph.open(shape.cells[shape.size - 1]) {
            if !std::mem::replace(&mut self.is_offered[next], true) {
                self.offered.push(next);
            }
        }
        for place in passed..self.offered.len() {
            let cell = self.offered[place];
            let mut across_walls = self.graph.walled(cell).iter();
            if !across_walls.any(|across| shape.cells().contains(across)) {
                self.grow(shape.with(cell), place + 1);
            }
        }
        for cell in self.offered.drain(offered_before..) {
            self.is_offered[cell] = false;
        }
    }
}
