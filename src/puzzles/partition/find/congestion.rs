//! Finding a solution by negotiated congestion, as chip routers do. Every region keeps its full size and its shape
//! connected, but may overlap others; cells in demand grow dear and unused ones cheap, until the regions agree.
//!
//! The generator starts from what is found here, so a change to any draw, tie-break or work count changes the puzzle
//! that a seed gives.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::balance;
use super::prices::{Prices, SHARING_CHARGE};
use super::route::{Router, WORK_PER_CELL};
use crate::puzzles::partition::layout::Region;
use crate::puzzles::partition::random::PortableRng;
use crate::puzzles::partition::state::graph::GridGraph;
use crate::puzzles::partition::state::index::{CellIndex, CellSet, PerCell, PerRegion};
use crate::puzzles::partition::state::reach::Reaches;

/// Each run has this many rounds more than the one before…
const EXTRA_ROUNDS_PER_RUN: usize = 120;
/// …up to this many.
const MOST_ROUNDS: usize = 4000;
/// Once in this many rounds, the regions are rounded to a tiling.
const ROUNDS_PER_TILING: usize = 4;
/// The work of that rounding, for each cell of the grid.
const TILING_WORK_PER_CELL: usize = 4;
/// How many times in five a region grows along a route.
const ROUTED_IN_FIVE: usize = 2;
/// A route leads to the cheapest of up to this many cells, drawn from the region's reach.
const MOST_TARGETS: usize = 48;
/// The most that a route pays for each step, on top of the cell's price.
const HIGHEST_TOLL: usize = 3 * SHARING_CHARGE as usize;
/// A region's new shape may cost up to this many times the noise more than its old one, and still be kept.
const SLACK_PER_NOISE: usize = 4;
/// A missing cell costs more than any that is there.
const MISSING_CELL_COST: i64 = 1 << 32;

/// The settings of one run, drawn afresh at each restart.
#[derive(Default)]
struct RunSettings {
    /// How far a cell's price moves after a round in which it was overused or unused.
    drift: i32,
    /// The bound on what chance adds to a price as a region grows.
    noise: usize,
}

impl RunSettings {
    fn random(rng: &mut PortableRng) -> Self {
        let drift = 20 + rng.below(200) as i32;
        let noise = 50 + rng.below(400);
        Self { drift, noise }
    }
}

/// A cell that a growing region could take next. Of two at one price, the earlier cell is the lesser.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct PricedCell {
    price: i32,
    cell: CellIndex,
}

/// The negotiation, which can be paused, in runs that each start afresh. It never learns that there is no solution.
pub struct Finder<'a> {
    graph: &'a GridGraph,
    reaches: &'a Reaches,
    rng: PortableRng,
    /// The work done in this turn.
    work: usize,

    runs: usize,
    rounds_left: usize,
    settings: RunSettings,
    /// The cells that each region holds, whether or not others hold them too.
    members: PerRegion<Vec<CellIndex>>,
    prices: Prices,

    router: Router<'a>,
    /// The cells that the growing region has taken.
    taken: CellSet,
    /// The cells that it has put a price on.
    priced: CellSet,
    /// The cells that it could take next, cheapest first.
    frontier: BinaryHeap<Reverse<PricedCell>>,
}

impl<'a> Finder<'a> {
    pub fn new(graph: &'a GridGraph, reaches: &'a Reaches, seed: u64) -> Self {
        Self {
            graph,
            reaches,
            rng: PortableRng::new(seed),
            work: 0,
            runs: 0,
            rounds_left: 0,
            settings: RunSettings::default(),
            members: graph.per_region(Vec::new()),
            prices: Prices::new(graph),
            router: Router::new(graph),
            taken: CellSet::new(graph.area()),
            priced: CellSet::new(graph.area()),
            frontier: BinaryHeap::new(),
        }
    }

    /// Negotiates until the regions can be made into a solution, or until about `work` is used up.
    pub fn resume(&mut self, work: usize) -> Option<PerCell<Region>> {
        self.work = 0;
        while self.work < work {
            if self.rounds_left == 0 {
                self.restart();
            }
            if self.rounds_left.is_multiple_of(ROUNDS_PER_TILING)
                && let Some(owners) = self.try_tiling()
            {
                return Some(owners);
            }
            self.negotiate_round();
        }
        None
    }

    /// Forgets all shapes and prices, and begins a longer run.
    fn restart(&mut self) {
        self.runs += 1;
        self.rounds_left = (EXTRA_ROUNDS_PER_RUN * self.runs).min(MOST_ROUNDS);
        self.settings = RunSettings::random(&mut self.rng);
        self.members.fill(Vec::new());
        self.prices = Prices::new(self.graph);
    }

    /// Tries to make a solution of the regions as they stand.
    fn try_tiling(&mut self) -> Option<PerCell<Region>> {
        self.work += TILING_WORK_PER_CELL * self.graph.area();
        let mut tiling = balance::round(self.graph, &self.members, &mut self.rng)?;
        if !balance::even_out(&mut tiling, &mut self.rng, &mut self.work) {
            return None;
        }
        Some(tiling.owners().clone())
    }

    /// Regrows every region once, and then adjusts the prices.
    fn negotiate_round(&mut self) {
        self.rounds_left -= 1;
        for region in self.rng.shuffled(self.graph.regions()) {
            self.regrow(region);
        }
        self.prices.end_round(self.settings.drift);
    }

    /// Grows the region afresh, and keeps the new shape unless it is clearly dearer than the old.
    fn regrow(&mut self, region: Region) {
        self.prices.release(&self.members[region]);

        let route = if self.rng.below(5) < ROUTED_IN_FIVE {
            self.route_to_cheap_cell(region)
        } else {
            Vec::new()
        };
        let grown = self.grow(self.graph.mark(region), &route);

        let slack = self.rng.below(SLACK_PER_NOISE * self.settings.noise) as i64;
        if self.cost(&grown) <= self.cost(&self.members[region]) + slack {
            self.members[region] = grown;
        }
        self.prices.occupy(&self.members[region]);
    }

    /// What a region of these cells costs.
    fn cost(&self, cells: &[CellIndex]) -> i64 {
        let prices: i64 = cells.iter().map(|&cell| i64::from(self.prices.of(cell))).sum();
        let missing = self.graph.region_size() - cells.len();
        prices + MISSING_CELL_COST * missing as i64
    }

    /// A path from the region's mark to a cheap cell. It gets a hemmed-in mark out to the open.
    fn route_to_cheap_cell(&mut self, region: Region) -> Vec<CellIndex> {
        let draws = 1 + self.rng.below(MOST_TARGETS);
        let targets = (0..draws).filter_map(|_| self.rng.pick(&self.reaches[region]));
        let Some(target) = targets.min_by_key(|&cell| self.prices.of(cell)) else {
            return Vec::new();
        };

        let mark = self.graph.mark(region);
        let toll = 1 + self.rng.below(HIGHEST_TOLL) as i32;
        self.router.route(mark, target, toll, &self.prices, &mut self.work)
    }

    /// A full region, if there is room: the route first, then always the cheapest neighbouring cell.
    fn grow(&mut self, mark: CellIndex, route: &[CellIndex]) -> Vec<CellIndex> {
        self.taken.clear();
        self.priced.clear();
        self.frontier.clear();
        self.frontier.push(Reverse(PricedCell { price: 0, cell: mark }));

        let mut cells = Vec::with_capacity(self.graph.region_size());
        while cells.len() < self.graph.region_size()
            && let Some(cell) = self.take_cheapest()
        {
            let step = cells.len();
            let is_on_route = step == 0 || route.get(step - 1) == Some(&cell);
            let next_on_route = if is_on_route { route.get(step).copied() } else { None };
            self.extend_frontier(cell, next_on_route);
            cells.push(cell);
        }

        self.work += WORK_PER_CELL * cells.len();
        cells
    }

    /// Takes the cheapest cell of the frontier that no wall parts from those already taken.
    fn take_cheapest(&mut self) -> Option<CellIndex> {
        while let Some(Reverse(PricedCell { cell, .. })) = self.frontier.pop() {
            let mut across_walls = self.graph.walled(cell).iter();
            if across_walls.any(|&across| self.taken.contains(across)) {
                continue;
            }
            if self.taken.insert(cell) {
                return Some(cell);
            }
        }
        None
    }

    /// Puts a price on the neighbours of a cell just taken. The route's next cell comes before all others.
    fn extend_frontier(&mut self, taken: CellIndex, next_on_route: Option<CellIndex>) {
        for &cell in self.graph.open(taken) {
            if self.graph.is_mark(cell) {
                continue;
            }
            if next_on_route == Some(cell) {
                self.frontier.push(Reverse(PricedCell { price: i32::MIN, cell }));
            } else if self.priced.insert(cell) {
                let noise = self.rng.below(self.settings.noise) as i32;
                let price = self.prices.of(cell) + noise;
                self.frontier.push(Reverse(PricedCell { price, cell }));
            }
        }
    }
}
