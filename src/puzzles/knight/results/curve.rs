//! Survival as time goes on: the curve, and where it is heading.

use serde::{Deserialize, Serialize};

use super::lifetime::expected_moves;
use super::survival::survival;
use crate::puzzles::deadline::{Deadline, OutOfTime};
use crate::puzzles::knight::Knight;
use crate::puzzles::knight::methods::choice::{Method, Vouched, WORK_FOR_SINGLE_POINTS, Wanted, cheapest};
use crate::puzzles::knight::methods::lanczos::Lanczos;
use crate::puzzles::knight::methods::stepping::{NEAR, ScaledVector};
use crate::puzzles::knight::operator::component::{Component, LocalKnight};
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
    /// Survival to four digits or better at each of the `stops`, less those that would take too long.
    pub curve: Vec<(u64, WideFloat)>,
    /// The mean number of moves until the knight is lost.
    pub expected_moves: WideFloat,
    /// The share that survives each move in the long run.
    pub long_run_share: Option<f64>,
}

impl SurvivalCurve {
    pub fn new(knight: &Knight, deadline: &mut Deadline) -> Result<Self, OutOfTime> {
        Self::with(knight, deadline, |search, deadline| {
            let component = search.component;
            let attempt = |method: Method, deadline: &mut Deadline| search.by(method, deadline);
            match cheapest(Wanted::Curve, component, knight.moves, deadline, attempt) {
                // The far points that were found in time are still worth showing.
                Err(OutOfTime) if knight.moves > NEAR => Ok(()),
                outcome => outcome.map(drop),
            }
        })
    }

    /// The same by stepping alone, which suits a near horizon.
    pub fn by_stepping(knight: &Knight, deadline: &mut Deadline) -> Result<Self, OutOfTime> {
        Self::with(knight, deadline, |search, deadline| search.step(knight.moves, deadline))
    }

    /// The curve, where `find` looks for its points.
    fn with(
        knight: &Knight,
        deadline: &mut Deadline,
        find: impl FnOnce(&mut PointSearch, &mut Deadline) -> Result<(), OutOfTime>,
    ) -> Result<Self, OutOfTime> {
        let expected_moves = expected_moves(knight, deadline)?;
        let local = LocalKnight::new(knight);
        let stencil = Stencil::folded(&local.component);
        let mut search = PointSearch::new(knight, &local, &stencil);

        let long_run_share = if local.component.is_isolated() {
            search.set_lost_at_once();
            Some(0.0)
        } else {
            let share = search.lanczos.spectral_radius(deadline)?;
            find(&mut search, deadline)?;
            share
        };
        Ok(Self {
            moves: knight.moves,
            curve: search.found(),
            expected_moves,
            long_run_share,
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

/// Tells `found` the survival after 0 to `moves` moves, but for the points that stepping cannot vouch for.
pub fn step_through_points(
    knight: &Knight,
    moves: u64,
    found: &mut dyn FnMut(Point),
    deadline: &mut Deadline,
) -> Result<(), OutOfTime> {
    let LocalKnight { component, start, .. } = LocalKnight::new(knight);
    let stencil = Stencil::folded(&component);
    let start_index = stencil.index(start);
    let centre = stencil.fold(start);
    let window = |made: u64| Window {
        centre,
        radius: full_reach(component.piece, moves - made),
    };

    found(Point {
        moves: 0,
        chance: WideFloat::ONE,
    });
    let mut record = |made: u64, vector: &ScaledVector| {
        let chance = vector.at(start_index);
        if chance.error <= chance.value * WideFloat::from(STEPPING_TOLERANCE) {
            found(Point {
                moves: made,
                chance: chance.value,
            });
        }
    };

    let mut vector = ScaledVector::exactly(stencil.ones());
    vector.step_observed(&stencil, moves, &window, &mut record, deadline)
}

/// The curve's stops, each with its chance once a method has vouched for it.
struct PointSearch<'a> {
    knight: &'a Knight,
    component: &'a Component,
    /// One basis serves the long-run share and all the far stops.
    lanczos: Lanczos<'a>,
    stops: Vec<(u64, Option<WideFloat>)>,
}

impl<'a> PointSearch<'a> {
    fn new(knight: &'a Knight, local: &'a LocalKnight, stencil: &'a Stencil) -> Self {
        Self {
            knight,
            component: &local.component,
            lanczos: Lanczos::new(&local.component, stencil, stencil.ones()).with_probe(local.start),
            stops: stops(knight.moves).into_iter().map(|moves| (moves, None)).collect(),
        }
    }

    /// Adds the points that the method can vouch for. It has succeeded if none is missing then.
    fn by(&mut self, method: Method, deadline: &mut Deadline) -> Vouched<()> {
        match method {
            Method::Stepping => self.step(self.knight.moves, deadline)?,
            Method::Lanczos => self.expand(deadline)?,
            Method::OneByOne => return self.answer_one_by_one(deadline).map(Some),
            Method::LoneMode | Method::Chebyshev | Method::Resolvent => {}
        }
        Ok(self.missing().is_empty().then_some(()))
    }

    fn step(&mut self, moves: u64, deadline: &mut Deadline) -> Result<(), OutOfTime> {
        let knight = self.knight;
        let keep = &mut |point: Point| self.set(point.moves, point.chance);
        step_through_points(knight, moves, keep, deadline)
    }

    /// Lanczos gives the far stops, and stepping the near ones.
    fn expand(&mut self, deadline: &mut Deadline) -> Result<(), OutOfTime> {
        self.step(NEAR, deadline)?;

        let last = self.knight.moves;
        if let Some(expansion) = self.lanczos.expand(last / 2, deadline)?
            && (last > MOST_MOVES_IN_ONE_PASS || self.component.has_holes)
        {
            self.lanczos.evaluate(&expansion, deadline)?;
        }

        for moves in self.missing().into_iter().filter(|&moves| moves > NEAR) {
            if let Some(expansion) = self.lanczos.expand(moves / 2, deadline)?
                && let Some(chance) = self.lanczos.at_probe(&expansion, moves % 2 == 1)
            {
                self.set(moves, chance);
            }
        }
        Ok(())
    }

    /// Works out the last missing stop as an answer of its own. Its cost tells how many more can be afforded, and
    /// those are spread evenly.
    fn answer_one_by_one(&mut self, deadline: &mut Deadline) -> Result<(), OutOfTime> {
        let mut missing = self.missing();
        let Some(last) = missing.pop() else {
            return Ok(());
        };
        let work_before = deadline.work_done();
        self.set(last, survival(&self.knight.after(last), deadline)?);

        let cost = (deadline.work_done() - work_before) as f64;
        let count = missing.len().min((WORK_FOR_SINGLE_POINTS / cost) as usize);
        for share in 1..=count {
            let moves = missing[share * (missing.len() + 1) / (count + 1) - 1];
            self.set(moves, survival(&self.knight.after(moves), deadline)?);
        }
        Ok(())
    }

    /// For a knight that has no jump.
    fn set_lost_at_once(&mut self) {
        for (moves, chance) in &mut self.stops {
            *chance = Some(if *moves == 0 { WideFloat::ONE } else { WideFloat::ZERO });
        }
    }

    /// Keeps the chance after so many moves, if that is a stop.
    fn set(&mut self, moves: u64, chance: WideFloat) {
        if let Ok(place) = self.stops.binary_search_by_key(&moves, |&(stop, _)| stop) {
            self.stops[place].1 = Some(chance);
        }
    }

    fn missing(&self) -> Vec<u64> {
        let missing = self.stops.iter().filter(|(_, chance)| chance.is_none());
        missing.map(|&(moves, _)| moves).collect()
    }

    fn found(&self) -> Vec<(u64, WideFloat)> {
        let found = self.stops.iter().filter_map(|&(moves, chance)| Some((moves, chance?)));
        found.collect()
    }
}
