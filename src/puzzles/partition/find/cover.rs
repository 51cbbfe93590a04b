//! Finding a solution of small regions, as an exact cover of the grid by their placements.
//!
//! Every region always has a placement, so once each cell is covered, none is covered twice. An uncovered cell takes
//! the placement over it that saves its region most. Where none saves anything, the cell grows cheaper.

use std::cmp::Reverse;

use super::placements::{self, Placement};
use crate::puzzles::partition::layout::Region;
use crate::puzzles::partition::random::PortableRng;
use crate::puzzles::partition::state::graph::GridGraph;
use crate::puzzles::partition::state::index::{CellIndex, PerCell, PerRegion};
use crate::puzzles::partition::turn::LocalSearch;

/// What a cell costs for each region that holds it already. Waiting makes a cell cheaper in steps of 1.
const SHARING_CHARGE: i64 = 6;

/// A placement that its region could change to. The fields are compared in order, so the later ones break ties.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Change {
    /// How much less the region would pay.
    saving: i64,
    given_up: Reverse<u64>,
    placement: usize,
}

/// A local search that changes one region's placement at a time. Placements go by their index in `placements`.
pub struct Coverer<'a> {
    graph: &'a GridGraph,
    rng: PortableRng,
    placements: Vec<Placement>,
    /// The placements over each cell, region by region.
    over: PerCell<Vec<usize>>,
    chosen: PerRegion<usize>,
    /// The step at which each placement was last given up. Of equal ones, the longest unused is taken.
    given_up: Vec<u64>,
    steps: u64,

    /// How many regions hold each cell.
    load: PerCell<u8>,
    prices: PerCell<i64>,
    /// Every uncovered cell, and some that have been covered since.
    waiting: Vec<CellIndex>,
}

impl<'a> Coverer<'a> {
    /// `None` if the regions are too large to list, or one of them has no placement.
    pub fn new(graph: &'a GridGraph) -> Option<Self> {
        if graph.region_size() > placements::LARGEST_REGION {
            return None;
        }
        let placements = placements::all(graph);
        let mut over = graph.per_cell(Vec::new());
        for (index, placement) in placements.iter().enumerate() {
            for &cell in placement.cells() {
                over[cell].push(index);
            }
        }

        let first_placement = |region: Region| over[graph.mark(region)].first().copied();
        let mut coverer = Self {
            graph,
            rng: PortableRng::new(0),
            chosen: graph.regions().map(first_placement).collect::<Option<_>>()?,
            given_up: vec![0; placements.len()],
            placements,
            over,
            steps: 0,
            load: graph.per_cell(0),
            prices: graph.per_cell(0),
            waiting: graph.cells().collect(),
        };
        for region in graph.regions() {
            coverer.occupy(coverer.chosen[region]);
        }
        Some(coverer)
    }

    /// A random uncovered cell, if there is one.
    fn uncovered(&mut self) -> Option<CellIndex> {
        while !self.waiting.is_empty() {
            let place = self.rng.below(self.waiting.len());
            if self.load[self.waiting[place]] == 0 {
                return Some(self.waiting[place]);
            }
            self.waiting.swap_remove(place);
        }
        None
    }

    fn cover(&mut self, cell: CellIndex) {
        self.steps += 1;
        let Some(best) = self.best_over(cell) else {
            self.prices[cell] -= 1;
            return;
        };
        if best.saving <= 0 {
            self.prices[cell] -= 1;
        }
        if best.saving >= 0 {
            self.change_to(best.placement);
        }
    }

    /// Gives a placement to its region, in place of the one that it had.
    fn change_to(&mut self, new: usize) {
        let region = self.placements[new].region;
        let old = std::mem::replace(&mut self.chosen[region], new);
        self.given_up[old] = self.steps;
        self.occupy(new);
        self.release(old);
    }

    /// The change to a placement over the cell that saves most. `None` if no placement lies over it.
    fn best_over(&mut self, cell: CellIndex) -> Option<Change> {
        let Self { placements, prices, .. } = self;
        let mut best = None;
        for rivals in self.over[cell].chunk_by(|&a, &b| placements[a].region == placements[b].region) {
            let region = placements[rivals[0]].region;
            // A region pays nothing for sharing cells with itself.
            let held = &placements[self.chosen[region]];
            charge(prices, held, -SHARING_CHARGE);
            let cost_now = cost(prices, held);
            for &index in rivals {
                let change = Change {
                    saving: cost_now - cost(prices, &placements[index]),
                    given_up: Reverse(self.given_up[index]),
                    placement: index,
                };
                best = best.max(Some(change));
            }
            charge(prices, held, SHARING_CHARGE);
        }
        best
    }

    fn occupy(&mut self, index: usize) {
        charge(&mut self.prices, &self.placements[index], SHARING_CHARGE);
        for &cell in self.placements[index].cells() {
            self.load[cell] += 1;
        }
    }

    fn release(&mut self, index: usize) {
        charge(&mut self.prices, &self.placements[index], -SHARING_CHARGE);
        for &cell in self.placements[index].cells() {
            self.load[cell] -= 1;
            if self.load[cell] == 0 && !self.waiting.contains(&cell) {
                self.waiting.push(cell);
            }
        }
    }

    fn owners(&self) -> PerCell<Region> {
        let mut owners = self.graph.per_cell(Region::new(0));
        for region in self.graph.regions() {
            for &cell in self.placements[self.chosen[region]].cells() {
                owners[cell] = region;
            }
        }
        owners
    }
}

impl LocalSearch for Coverer<'_> {
    fn resume(&mut self, work: usize) -> Option<PerCell<Region>> {
        let mut done = 0;
        while done < work {
            let Some(cell) = self.uncovered() else {
                return Some(self.owners());
            };
            done += self.graph.region_size() + self.over[cell].len();
            self.cover(cell);
        }
        None
    }
}

fn cost(prices: &PerCell<i64>, placement: &Placement) -> i64 {
    placement.cells().iter().map(|&cell| prices[cell]).sum()
}

fn charge(prices: &mut PerCell<i64>, placement: &Placement, amount: i64) {
    for &cell in placement.cells() {
        prices[cell] += amount;
    }
}
