//! How far a region can still reach: the one walk that the whole engine shares.
//!
//! A region reaches a cell if a path leads there from its mark with no more free cells on it than the region needs.

use super::graph::GridGraph;
use super::index::{CellIndex, CellSet, PerRegion};
use crate::puzzles::partition::layout::Region;

/// For each region, the unmarked cells that it could hold, nearest first.
pub type Reaches = PerRegion<Vec<CellIndex>>;

/// What each region reaches while it holds nothing but its mark.
pub fn reaches(graph: &GridGraph) -> Reaches {
    let mut flood = FloodFill::new(graph);
    let mut reaches = graph.per_region(Vec::new());
    for region in graph.regions() {
        let mark = graph.mark(region);
        let access = |cell: CellIndex| {
            if graph.is_mark(cell) || graph.walled(mark).contains(&cell) {
                Access::Blocked
            } else {
                Access::Free
            }
        };
        flood.run(graph, mark, graph.region_size() - 1, access);
        reaches[region] = flood.free().to_vec();
    }
    reaches
}

/// What a cell is to the region being explored.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Access {
    /// The region holds it already, and passes through at no cost.
    Owned,
    /// The region could take it.
    Free,
    /// The region cannot take it.
    Blocked,
}

/// A breadth-first search of one region's reach at a time. It keeps what it last found, and reuses its memory.
pub struct FloodFill {
    seen: CellSet,
    free: Vec<CellIndex>,
    frontier_len: usize,
    joined: usize,
    blocked: Vec<CellIndex>,
    hit_limit: bool,
    /// The cells whose neighbours are yet to be looked at, all at the same depth.
    layer: Vec<CellIndex>,
}

impl FloodFill {
    pub fn new(graph: &GridGraph) -> Self {
        Self {
            seen: CellSet::new(graph.area()),
            free: Vec::new(),
            frontier_len: 0,
            joined: 0,
            blocked: Vec::new(),
            hit_limit: false,
            layer: Vec::new(),
        }
    }

    /// Finds all that can be reached from `mark` by way of at most `limit` free cells.
    pub fn run(&mut self, graph: &GridGraph, mark: CellIndex, limit: usize, access: impl Fn(CellIndex) -> Access) {
        self.start_at(mark);
        for depth in 0..=limit {
            let known = self.free.len();
            self.expand_layer(graph, depth == limit, &access);
            if depth == 0 {
                self.frontier_len = self.free.len();
            }

            let found = &self.free[known..];
            if found.is_empty() {
                break;
            }
            self.layer.extend(found);
        }
    }

    fn start_at(&mut self, mark: CellIndex) {
        self.seen.clear();
        self.free.clear();
        self.blocked.clear();
        self.hit_limit = false;

        self.seen.insert(mark);
        self.layer.push(mark);
        self.joined = 1;
    }

    /// Visits the layer's neighbours. Owned ones join the layer; at the limit, no others are taken in.
    fn expand_layer(&mut self, graph: &GridGraph, is_at_limit: bool, access: impl Fn(CellIndex) -> Access) {
        while let Some(cell) = self.layer.pop() {
            for &next in graph.open(cell) {
                if self.seen.contains(next) {
                    continue;
                }
                let access = access(next);
                if is_at_limit && access != Access::Owned {
                    self.hit_limit = true;
                    continue;
                }

                self.seen.insert(next);
                match access {
                    Access::Owned => {
                        self.joined += 1;
                        self.layer.push(next);
                    }
                    Access::Free => self.free.push(next),
                    Access::Blocked => self.blocked.push(next),
                }
            }
        }
    }

    /// The free cells in reach, nearest first.
    pub fn free(&self) -> &[CellIndex] {
        &self.free
    }

    /// The free cells that touch the mark's own piece of the region: its ways to grow.
    pub fn frontier(&self) -> &[CellIndex] {
        &self.free[..self.frontier_len]
    }

    /// How many of the region's own cells can be joined to its mark, the mark included.
    pub fn joined(&self) -> usize {
        self.joined
    }

    /// The blocked cells that stood in the way.
    pub fn blocked(&self) -> &[CellIndex] {
        &self.blocked
    }

    /// Whether the limit stood in the way.
    pub fn hit_limit(&self) -> bool {
        self.hit_limit
    }

    /// Whether the cell is joined, free and in reach, or blocked and in the way.
    pub fn has_seen(&self, cell: CellIndex) -> bool {
        self.seen.contains(cell)
    }
}

/// The regions that reach one cell: how many they are, and the last two of them.
#[derive(Clone, Copy)]
pub struct Contenders {
    count: usize,
    /// The later one first. Only the first `count` mean anything.
    last_two: [Region; 2],
}

impl Contenders {
    pub const NONE: Self = Self {
        count: 0,
        last_two: [Region::new(0); 2],
    };

    pub fn add(&mut self, region: Region) {
        self.count += 1;
        self.last_two = [region, self.last_two[0]];
    }

    pub fn is_empty(&self) -> bool {
        self.count == 0
    }

    /// The region, if there is exactly one.
    pub fn only(&self) -> Option<Region> {
        if self.count == 1 { Some(self.last_two[0]) } else { None }
    }

    /// The regions, if there are exactly two; the later one first.
    pub fn pair(&self) -> Option<[Region; 2]> {
        if self.count == 2 { Some(self.last_two) } else { None }
    }
}
