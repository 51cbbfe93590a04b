//! Survival as time goes on: the curve, and where it is heading.

use serde::{Deserialize, Serialize};

use super::Knight;
use super::component::Component;
use super::lanczos::Lanczos;
use super::lifetime::expected_moves;
use super::stencil::{Stencil, Window};
use super::stepping::{NEAR, Spread, full_reach};
use crate::puzzles::deadline::{Deadline, OutOfTime};
use crate::puzzles::wide_float::WideFloat;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SurvivalCurve {
    /// Survival to four digits or better at each of the `stops`, less those that could not be vouched for.
    pub curve: Vec<(u64, WideFloat)>,
    pub expected_moves: WideFloat,
    /// The share that survives each move in the long run.
    pub long_run_share: Option<f64>,
}

/// The moves worth showing: all of them on a near horizon; else the first twenty, and then steps of about a tenth.
pub fn stops(moves: u64) -> Vec<u64> {
    let next = |&stop: &u64| {
        let unit = 10_u64.pow(stop.max(10).ilog10() - 1);
        let stride = if moves <= NEAR {
            1
        } else {
            unit * (stop / unit / 10).max(1)
        };
        (stop < moves).then(|| (stop + stride).min(moves))
    };
    std::iter::successors(Some(0), next).collect()
}

impl SurvivalCurve {
    pub fn new(knight: &Knight, deadline: &mut Deadline) -> Result<Self, OutOfTime> {
        let stops = stops(knight.moves);
        let mut curve = near_curve(knight, knight.moves.min(NEAR), deadline)?;
        curve.retain(|(moves, _)| stops.binary_search(moves).is_ok());
        let far_stops = stops.iter().filter(|&&stop| stop > NEAR);
        let (part, start) = Component::around(&knight.board, knight.start);
        let long_run_share = if part.squares == 1 {
            curve.extend(far_stops.map(|&stop| (stop, WideFloat::ZERO)));
            Some(0.0)
        } else {
            let stencil = Stencil::folded(&part);
            let mut lanczos = Lanczos::new(&part, &stencil, stencil.ones(), stencil.index(start));
            let share = lanczos.long_run_share(deadline)?;
            if let Some(last) = lanczos
                .expand(knight.moves / 2, deadline)?
                .filter(|_| knight.moves > 100_000_000)
            {
                // So far out, even four digits need the finer rate that a second pass gives.
                lanczos.spread(&last, deadline)?;
            }
            for &stop in far_stops {
                let chance = lanczos
                    .expand(stop / 2, deadline)?
                    .and_then(|found| lanczos.at_probe(&found, stop % 2 == 1));
                curve.extend(chance.map(|chance| (stop, chance)));
            }
            share
        };
        Ok(Self {
            curve,
            expected_moves: expected_moves(knight, deadline)?,
            long_run_share,
        })
    }
}

/// Survival after 0 to `moves` moves.
pub(super) fn near_curve(
    knight: &Knight,
    moves: u64,
    deadline: &mut Deadline,
) -> Result<Vec<(u64, WideFloat)>, OutOfTime> {
    let (part, start) = Component::around(&knight.board, knight.start);
    let stencil = Stencil::folded(&part);
    let (centre, place) = (stencil.fold(start), stencil.index(start));
    let mut curve = vec![(0, WideFloat::ONE)];
    let mut note = |made: u64, spread: &Spread| {
        if spread.noise <= spread.at(place) * WideFloat::from(1e-10) {
            curve.push((made, spread.at(place)));
        }
    };
    let window = |made: u64| Window {
        centre,
        radius: full_reach(moves - made),
    };
    Spread::exactly(stencil.ones()).step(&stencil, moves, &window, &mut note, deadline)?;
    Ok(curve)
}
