//! Finding a solution among walls. The regions always tile the grid, and their borders drift a cell at a time, pushed
//! by their sizes and by the walls that they lie across. A wall that stays crossed grows dear, and in the end cuts its
//! region. Once no wall is crossed, the sizes are evened out along chains.

use super::anneal_presets::AnnealPreset;
use super::balance;
use super::loose_tiling::LooseTiling;
use crate::puzzles::partition::layout::Region;
use crate::puzzles::partition::random::PortableRng;
use crate::puzzles::partition::state::graph::GridGraph;
use crate::puzzles::partition::state::index::{CellIndex, PerCell, PerRegion};
use crate::puzzles::partition::state::tiling::{Tiling, arcs};
use crate::puzzles::partition::turn::LocalSearch;

/// The work of offering one cell to a neighbour.
const WORK_PER_OFFER: usize = 3;
/// Sweeps between two attempts to even the sizes out, beside those that make up for an attempt's own work.
const SWEEPS_BETWEEN_ATTEMPTS: usize = 5;
/// The share of its surcharge that a wall keeps through a sweep in which it is not crossed, and through a cut.
const KEPT_BY_SWEEP: f32 = 0.9994;
const KEPT_BY_CUT: f32 = 0.2;
/// A region's pressure follows its excess size over some hundred sweeps.
const PRESSURE_PACE: f32 = 0.0036;
/// The share of its shortfall that a region keeps through a sweep.
const SHORTFALL_KEPT: f32 = 0.991;

/// A wall, and what crossing it has come to cost beyond the usual.
struct PricedWall {
    cells: [CellIndex; 2],
    surcharge: f32,
}

/// What a move of one cell has to look at.
struct Surroundings {
    ring: [Option<CellIndex>; 8],
    /// The wall on each side, in the order of the ring.
    walls: [Option<u16>; 4],
}

/// A search by simulated annealing, in runs that each start afresh.
pub struct Annealer<'a> {
    graph: &'a GridGraph,
    rng: PortableRng,
    surroundings: PerCell<Surroundings>,
    work: usize,

    runs: usize,
    sweeps_left: usize,
    sweeps_until_attempt: usize,
    preset: AnnealPreset,
    loose_tiling: LooseTiling<'a>,
    walls: Vec<PricedWall>,
    /// What it costs a region to take a cell, for having been too large of late.
    pressures: PerRegion<f32>,
    /// A fading sum of how far each region has been below its size.
    shortfalls: PerRegion<f32>,
}

impl<'a> Annealer<'a> {
    /// Some mark must reach each cell.
    pub fn new(graph: &'a GridGraph) -> Self {
        let without_walls = |cell: CellIndex| Surroundings {
            ring: graph.ring(cell),
            walls: [None; 4],
        };
        let mut surroundings: PerCell<Surroundings> = graph.cells().map(without_walls).collect();
        let mut walls = Vec::new();
        for cell in graph.cells() {
            // Each wall is met once: on the right of a cell, or below it.
            for side in [1, 2] {
                if let Some(across) = surroundings[cell].ring[2 * side]
                    && graph.walled(cell).contains(&across)
                {
                    surroundings[cell].walls[side] = Some(walls.len() as u16);
                    surroundings[across].walls[(side + 2) % 4] = Some(walls.len() as u16);
                    walls.push(PricedWall {
                        cells: [cell, across],
                        surcharge: 0.0,
                    });
                }
            }
        }

        Self {
            graph,
            rng: PortableRng::new(0),
            surroundings,
            work: 0,
            runs: 0,
            sweeps_left: 0,
            sweeps_until_attempt: 0,
            preset: AnnealPreset::default(),
            loose_tiling: LooseTiling::new(graph),
            walls,
            pressures: graph.per_region(0.0),
            shortfalls: graph.per_region(0.0),
        }
    }

    fn restart(&mut self) {
        self.preset = AnnealPreset::of_run(self.runs, self.graph, &mut self.rng);
        self.sweeps_left = self.preset.sweeps;
        self.runs += 1;
        self.loose_tiling = LooseTiling::new(self.graph);
        self.walls.iter_mut().for_each(|wall| wall.surcharge = 0.0);
        self.pressures.fill(0.0);
        self.shortfalls.fill(0.0);
    }

    /// Offers each cell to the region on one of its sides.
    fn sweep(&mut self) {
        self.sweeps_left -= 1;
        self.sweeps_until_attempt = self.sweeps_until_attempt.saturating_sub(1);
        self.work += WORK_PER_OFFER * self.graph.area();
        for cell in self.graph.cells() {
            let beside = self.surroundings[cell].ring[2 * self.rng.below(4)];
            if let Some(taker) = beside.and_then(|beside| self.loose_tiling.owner(beside))
                && let Some(cost) = self.cost_of_giving(cell, taker)
                && (cost <= 0.0 || cost < self.rng.exponential())
            {
                self.loose_tiling.give(cell, taker);
            }
        }
    }

    /// `None` if the move would cut a region, or close one into a loop that no later move could open.
    fn cost_of_giving(&self, cell: CellIndex, taker: Region) -> Option<f32> {
        let giver = self.loose_tiling.owner(cell)?;
        if giver == taker || self.graph.is_mark(cell) {
            return None;
        }
        let Surroundings { ring, walls } = &self.surroundings[cell];
        let owners = ring.map(|around| self.loose_tiling.owner(around?));
        let [of_giver, of_taker] = [giver, taker].map(|region| owners.map(|owner| owner == Some(region)));
        if arcs(of_giver) > 1 || arcs(of_taker) > 1 {
            return None;
        }

        let preset = &self.preset;
        let mut cost = 2.0 * preset.stiffness * (self.excess(taker) - self.excess(giver) + 1.0);
        cost += self.pressures[taker] - self.pressures[giver];
        for (side, wall) in walls.iter().enumerate() {
            let joined = f32::from(of_taker[2 * side]) - f32::from(of_giver[2 * side]);
            cost += match wall {
                Some(wall) => joined * (preset.wall_cost + self.walls[usize::from(*wall)].surcharge),
                None => -joined * preset.tension,
            };
        }
        Some(cost)
    }

    fn excess(&self, region: Region) -> f32 {
        self.loose_tiling.size_of(region) as f32 - self.graph.region_size() as f32
    }

    /// Makes the crossed walls dearer, and lets the dearest cut.
    fn price_walls(&mut self) {
        for wall in &mut self.walls {
            let [a, b] = wall.cells;
            if self.loose_tiling.owner(a) != self.loose_tiling.owner(b) {
                wall.surcharge *= KEPT_BY_SWEEP;
                continue;
            }
            wall.surcharge += self.preset.wall_rise;
            if wall.surcharge > self.preset.cutting_surcharge {
                wall.surcharge *= KEPT_BY_CUT;
                let unmarked = Vec::from_iter(wall.cells.into_iter().filter(|&cell| !self.graph.is_mark(cell)));
                if let Some(cell) = self.rng.pick(&unmarked) {
                    self.loose_tiling.cut(cell, None, &mut self.rng);
                }
            }
        }
    }

    /// Lets each region's pressure and shortfall follow its size.
    fn press_regions(&mut self) {
        let usual_wobble = (self.graph.region_size() as f32).sqrt();
        for region in self.graph.regions() {
            let excess = self.excess(region);
            let target = self.preset.pressure_gain * self.preset.stiffness * excess;
            self.pressures[region] += PRESSURE_PACE * (target - self.pressures[region]);
            self.shortfalls[region] = SHORTFALL_KEPT * self.shortfalls[region] - excess / usual_wobble;
            if self.shortfalls[region] > self.preset.cutting_shortfall {
                self.shortfalls[region] = 0.0;
                self.break_out(region);
            }
        }
    }

    /// Gives a region that is hemmed in a cell beside it, even if that cuts a neighbour.
    fn break_out(&mut self, region: Region) {
        let is_own = |cell: &CellIndex| self.loose_tiling.owner(*cell) == Some(region);
        let is_beside = |cell: &CellIndex| !is_own(cell) && self.graph.open(*cell).iter().any(is_own);
        let unmarked = self.graph.cells().filter(|&cell| !self.graph.is_mark(cell));
        let beside = Vec::from_iter(unmarked.filter(is_beside));
        self.work += self.graph.area();
        if let Some(cell) = self.rng.pick(&beside) {
            self.loose_tiling.cut(cell, Some(region), &mut self.rng);
        }
    }

    /// A solution, if no wall is crossed and the sizes can be evened out.
    fn attempt(&mut self) -> Option<PerCell<Region>> {
        let is_crossed =
            |wall: &PricedWall| self.loose_tiling.owner(wall.cells[0]) == self.loose_tiling.owner(wall.cells[1]);
        if self.sweeps_until_attempt > 0 || self.walls.iter().any(is_crossed) {
            return None;
        }
        let mut tiling = Tiling::new(self.graph, self.loose_tiling.owners());
        let mut work = 0;
        let is_even = balance::even_out(&mut tiling, &mut self.rng, &mut work);
        self.work += work;
        self.sweeps_until_attempt = SWEEPS_BETWEEN_ATTEMPTS + work / self.graph.area();
        is_even.then(|| tiling.owners().clone())
    }
}

impl LocalSearch for Annealer<'_> {
    fn resume(&mut self, work: usize) -> Option<PerCell<Region>> {
        self.work = 0;
        while self.work < work {
            if self.sweeps_left == 0 {
                self.restart();
            }
            self.sweep();
            if let Some(owners) = self.attempt() {
                return Some(owners);
            }
            self.price_walls();
            self.press_regions();
        }
        None
    }
}
