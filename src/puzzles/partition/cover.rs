//! Finding a solution of small regions, as an exact cover of the grid by their placements.
//!
//! Every region always has a placement, so once each cell is covered, none is covered twice. An uncovered cell takes
//! the placement over it that saves its region most. Where none saves anything, the cell grows cheaper.

use std::cmp::Reverse;

use super::graph::GridGraph;
use super::index::{CellIndex, PerCell, PerRegion};
use super::layout::Region;
use super::placements::{self, Placement};
use super::random::PortableRng;
use super::turn::Seeker;

/// What a cell costs for each region that holds it already. Waiting makes a cell cheaper in steps of 1.
const SHARING_CHARGE: i64 = 6;

/// A search for one solution, which can be paused.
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
        let best = self.best_over(cell);
        if best.is_none_or(|(saving, _)| saving <= 0) {
            self.prices[cell] -= 1;
        }
        if let Some((0.., new)) = best {
            let old = std::mem::replace(&mut self.chosen[self.placements[new].region], new);
            self.given_up[old] = self.steps;
            self.occupy(new);
            self.release(old);
        }
    }

    /// The placement over a cell that saves most, after what it saves.
    fn best_over(&mut self, cell: CellIndex) -> Option<(i64, usize)> {
        let Self { placements, prices, .. } = self;
        let mut best = None;
        for rivals in self.over[cell].chunk_by(|&a, &b| placements[a].region == placements[b].region) {
            // A region pays nothing for sharing cells with itself.
            let held = &placements[self.chosen[placements[rivals[0]].region]];
            charge(prices, held, -SHARING_CHARGE);
            let cost_now = cost(prices, held);
            for &index in rivals {
                let saving = cost_now - cost(prices, &placements[index]);
                best = best.max(Some((saving, Reverse(self.given_up[index]), index)));
            }
            charge(prices, held, SHARING_CHARGE);
        }
        best.map(|(saving, _, index)| (saving, index))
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

impl Seeker for Coverer<'_> {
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
