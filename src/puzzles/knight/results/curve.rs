//! Survival as time goes on: the curve, and where it is heading.

use serde::{Deserialize, Serialize};

use super::lifetime::expected_moves;
use crate::puzzles::deadline::{Deadline, OutOfTime};
use crate::puzzles::knight::Knight;
use crate::puzzles::knight::methods::lanczos::Lanczos;
use crate::puzzles::knight::methods::stepping::{NEAR, ScaledVector};
use crate::puzzles::knight::operator::component::LocalKnight;
use crate::puzzles::knight::operator::reach::full_reach;
use crate::puzzles::knight::operator::stencil::{Stencil, Window};
use crate::puzzles::wide_float::WideFloat;

/// The relative error that a point found by stepping may carry.
const STEPPING_TOLERANCE: f64 = 1e-10;
/// Beyond this many moves, even four digits need the refined rate that a second pass of Lanczos gives.
const MOST_MOVES_IN_ONE_PASS: u64 = 100_000_000;

/// How a knight's chances fall, from its first move to its last and beyond.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SurvivalCurve {
    /// The last move.
    pub moves: u64,
    /// Survival to four digits or better at each of the `stops`, less those that could not be vouched for.
    pub curve: Vec<(u64, WideFloat)>,
    /// The mean number of moves until the knight is lost.
    pub expected_moves: WideFloat,
    /// The share that survives each move in the long run.
    pub long_run_share: Option<f64>,
}

impl SurvivalCurve {
    pub fn new(knight: &Knight, deadline: &mut Deadline) -> Result<Self, OutOfTime> {
        let stops = stops(knight.moves);
        let far_stops = &stops[stops.partition_point(|&stop| stop <= NEAR)..];

        let mut points = stepped_points(knight, knight.moves.min(NEAR), deadline)?;
        points.retain(|point| stops.binary_search(&point.moves).is_ok());
        let tail = Tail::new(knight, far_stops, deadline)?;
        points.extend(tail.points);

        Ok(Self {
            moves: knight.moves,
            curve: points.iter().map(|point| (point.moves, point.chance)).collect(),
            expected_moves: expected_moves(knight, deadline)?,
            long_run_share: tail.long_run_share,
        })
    }
}

/// The moves worth showing: all of them on a near horizon; else the first twenty, and then steps of about a tenth.
pub fn stops(moves: u64) -> Vec<u64> {
    if moves <= NEAR {
        return (0..=moves).collect();
    }

    let mut stops = Vec::new();
    let mut stop = 0;
    while stop < moves {
        stops.push(stop);
        stop += about_a_tenth(stop);
    }
    stops.push(moves);
    stops
}

/// A tenth of a number, cut to its first digit, and at least 1.
fn about_a_tenth(number: u64) -> u64 {
    let tenth = (number / 10).max(1);
    let unit = 10_u64.pow(tenth.ilog10());
    tenth / unit * unit
}

/// The chance of surviving so many moves.
pub struct Point {
    pub moves: u64,
    pub chance: WideFloat,
}

/// Survival after 0 to `moves` moves, less the points that stepping cannot vouch for.
pub fn stepped_points(knight: &Knight, moves: u64, deadline: &mut Deadline) -> Result<Vec<Point>, OutOfTime> {
    let LocalKnight { component, start, .. } = LocalKnight::new(knight);
    let stencil = Stencil::folded(&component);
    let start_index = stencil.index(start);
    let centre = stencil.fold(start);
    let window = |made: u64| Window {
        centre,
        radius: full_reach(component.piece, moves - made),
    };

    let mut points = vec![Point {
        moves: 0,
        chance: WideFloat::ONE,
    }];
    let mut record = |made: u64, vector: &ScaledVector| {
        let chance = vector.at(start_index);
        if chance.error <= chance.value * WideFloat::from(STEPPING_TOLERANCE) {
            points.push(Point {
                moves: made,
                chance: chance.value,
            });
        }
    };

    let mut vector = ScaledVector::exactly(stencil.ones());
    vector.step_observed(&stencil, moves, &window, &mut record, deadline)?;
    Ok(points)
}

/// The curve beyond the near horizon.
struct Tail {
    points: Vec<Point>,
    long_run_share: Option<f64>,
}

impl Tail {
    /// One Lanczos basis serves all the stops.
    fn new(knight: &Knight, stops: &[u64], deadline: &mut Deadline) -> Result<Self, OutOfTime> {
        let knight = LocalKnight::new(knight);
        if knight.component.is_isolated() {
            return Ok(Self::zero(stops));
        }

        let stencil = Stencil::folded(&knight.component);
        let mut lanczos = Lanczos::new(&knight.component, &stencil, stencil.ones()).with_probe(knight.start);
        let long_run_share = lanczos.spectral_radius(deadline)?;
        let mut points = Vec::new();
        if stops.is_empty() {
            return Ok(Self { points, long_run_share });
        }

        deadline.allow_long_work()?;
        if let Some(last) = lanczos.expand(knight.moves / 2, deadline)?
            && (knight.moves > MOST_MOVES_IN_ONE_PASS || knight.component.has_holes)
        {
            lanczos.evaluate(&last, deadline)?;
        }

        for &moves in stops {
            if let Some(expansion) = lanczos.expand(moves / 2, deadline)?
                && let Some(chance) = lanczos.at_probe(&expansion, moves % 2 == 1)
            {
                points.push(Point { moves, chance });
            }
        }
        Ok(Self { points, long_run_share })
    }

    /// For a knight that is lost at its first move.
    fn zero(stops: &[u64]) -> Self {
        let chance = WideFloat::ZERO;
        Self {
            points: stops.iter().map(|&moves| Point { moves, chance }).collect(),
            long_run_share: Some(0.0),
        }
    }
}
