//! The settings of one run of the annealer. No one preset suits all puzzles, so several take turns. They were found by
//! trial on planted puzzles.

use crate::puzzles::partition::random::PortableRng;
use crate::puzzles::partition::state::graph::GridGraph;

/// On a larger grid, sweeps are too dear to spend on the strict presets.
const LARGEST_STRICT_AREA: usize = 1000;
/// Each cost is drawn from within this share of its usual value.
const JITTER: f32 = 0.15;

/// How long a run is, and what its moves cost. Costs are in units of the temperature.
#[derive(Clone, Copy, Default)]
pub struct AnnealPreset {
    pub sweeps: usize,
    /// What the square of a region's excess size costs.
    pub stiffness: f32,
    /// How much harder a lasting excess pushes than a passing one.
    pub pressure_gain: f32,
    /// What a side of border costs.
    pub tension: f32,
    /// What crossing a wall costs at first.
    pub wall_cost: f32,
    /// What a crossed wall's cost rises by in each sweep.
    pub wall_rise: f32,
    /// The rise at which a wall cuts the region that crosses it.
    pub cutting_surcharge: f32,
    /// A region that has been short of cells for long is hemmed in. At this shortfall it cuts into a neighbour.
    pub cutting_shortfall: f32,
}

/// For few walls: sizes may stray far, and walls soon cut.
const LOOSE: AnnealPreset = AnnealPreset {
    sweeps: 2500,
    stiffness: 0.16,
    pressure_gain: 0.8,
    tension: 0.33,
    wall_cost: 6.0,
    wall_rise: 0.53,
    cutting_surcharge: 22.0,
    cutting_shortfall: 200.0,
};
/// For round regions that are mostly walled in.
const ROUND: AnnealPreset = AnnealPreset {
    sweeps: 8000,
    stiffness: 0.44,
    pressure_gain: 0.8,
    tension: 0.7,
    wall_cost: 6.9,
    wall_rise: 0.3,
    cutting_surcharge: 14.0,
    cutting_shortfall: 50.0,
};
/// For rooms that hold their regions tightly.
const FIRM: AnnealPreset = AnnealPreset {
    sweeps: 12_000,
    stiffness: 0.7,
    pressure_gain: 4.7,
    tension: 0.72,
    wall_cost: 3.7,
    wall_rise: 0.13,
    cutting_surcharge: 7.0,
    cutting_shortfall: 110.0,
};
/// For regions that wind: borders are free, and sizes strict.
const THIN: AnnealPreset = AnnealPreset {
    sweeps: 30_000,
    stiffness: 3.2,
    pressure_gain: 22.0,
    tension: 0.07,
    wall_cost: 1.6,
    wall_rise: 0.04,
    cutting_surcharge: 23.0,
    cutting_shortfall: 90.0,
};

impl AnnealPreset {
    /// Runs are counted from 0, and grow longer each time that their preset comes round.
    pub fn of_run(run: usize, graph: &GridGraph, rng: &mut PortableRng) -> Self {
        let presets: &[Self] = if graph.area() <= LARGEST_STRICT_AREA {
            &[LOOSE, FIRM, ROUND, THIN]
        } else {
            &[LOOSE, ROUND]
        };
        let usual = presets[run % presets.len()];
        let mut near = |value: f32| value * (1.0 + JITTER * (2.0 * rng.share() - 1.0));
        Self {
            sweeps: usual.sweeps + usual.sweeps * (run / presets.len()) / 2,
            // A large region's size wobbles more, by about its square root.
            stiffness: near(usual.stiffness) / (graph.region_size() as f32).sqrt(),
            pressure_gain: near(usual.pressure_gain),
            tension: near(usual.tension),
            wall_cost: near(usual.wall_cost),
            wall_rise: near(usual.wall_rise),
            cutting_surcharge: near(usual.cutting_surcharge),
            cutting_shortfall: near(usual.cutting_shortfall),
        }
    }
}
