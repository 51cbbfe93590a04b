//! The settings of one run of the annealer. No one setting suits all puzzles, so three take turns. They were found by
//! trial on planted puzzles.

use super::graph::GridGraph;
use super::random::PortableRng;

/// Thin regions take so many sweeps to untangle that it is only tried on grids of up to this many cells.
const LARGEST_THIN_AREA: usize = 1000;
/// Each cost is drawn from within this share of its usual value.
const JITTER: f32 = 0.25;

/// Costs are in units of the temperature.
#[derive(Clone, Copy, Default)]
pub struct Temper {
    pub sweeps: usize,
    /// What the square of a region's excess size costs.
    pub stiffness: f32,
    /// How much harder a lasting excess pushes than a passing one.
    pub pressure_gain: f32,
    /// What a side of border costs.
    pub tension: f32,
    /// What crossing a wall costs at first.
    pub wall_cost: f32,
    /// What a crossed wall's cost rises by in each sweep, and the rise at which it cuts.
    pub wall_rise: f32,
    pub cutting_surcharge: f32,
    /// A region that has been short of cells for long is hemmed in. At this hunger it cuts into a neighbour.
    pub starving: f32,
}

/// For few walls: sizes may stray far, and walls soon cut.
const LOOSE: Temper = Temper {
    sweeps: 1000,
    stiffness: 0.25,
    pressure_gain: 4.7,
    tension: 0.35,
    wall_cost: 4.0,
    wall_rise: 0.45,
    cutting_surcharge: 22.0,
    starving: 200.0,
};
/// For round regions that are mostly walled in.
const ROUND: Temper = Temper {
    sweeps: 8000,
    stiffness: 0.85,
    pressure_gain: 2.0,
    tension: 0.7,
    wall_cost: 5.5,
    wall_rise: 0.14,
    cutting_surcharge: 13.0,
    starving: 60.0,
};
/// For regions that wind: borders are free, and sizes strict.
const THIN: Temper = Temper {
    sweeps: 30_000,
    stiffness: 3.2,
    pressure_gain: 22.0,
    tension: 0.07,
    wall_cost: 1.6,
    wall_rise: 0.04,
    cutting_surcharge: 23.0,
    starving: 90.0,
};

impl Temper {
    /// Runs are counted from 0, and grow longer each time that their temper comes round.
    pub fn of_run(run: usize, graph: &GridGraph, rng: &mut PortableRng) -> Self {
        let tempers: &[Self] = if graph.area() <= LARGEST_THIN_AREA {
            &[LOOSE, ROUND, THIN]
        } else {
            &[LOOSE, ROUND]
        };
        let usual = tempers[run % tempers.len()];
        let mut near = |value: f32| value * (1.0 + JITTER * (2.0 * rng.share() - 1.0));
        Self {
            sweeps: usual.sweeps + usual.sweeps * (run / tempers.len()) / 2,
            // A large region's size wobbles more, by about its square root.
            stiffness: near(usual.stiffness) / (graph.region_size() as f32).sqrt(),
            pressure_gain: near(usual.pressure_gain),
            tension: near(usual.tension),
            wall_cost: near(usual.wall_cost),
            wall_rise: near(usual.wall_rise),
            cutting_surcharge: near(usual.cutting_surcharge),
            starving: near(usual.starving),
        }
    }
}
