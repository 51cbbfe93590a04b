//! The choice of method, for every result alike: the cheapest first.
//!
//! Among holes, a fast method may converge late, or find that it cannot vouch for its digits. So such methods share an
//! allowance, which is a part of what the cheapest dependable method would cost. No horizon then costs much more than
//! stepping would.
//!
//! A cost is an estimate in the deadline's units: one unit is one square of one move.

use super::stepping::{MOST_STEPS, NEAR};
use crate::puzzles::deadline::{Deadline, OutOfTime};
use crate::puzzles::knight::operator::component::Component;
use crate::puzzles::knight::operator::planes::Planes;
use crate::puzzles::knight::operator::stencil::Stencil;
use crate::puzzles::knight::operator::two_moves::TwoMoves;

/// The allowance of the methods that may fail, as a share of the cost of the first that will not.
const ALLOWANCE: f64 = 0.5;
/// The work that a curve may spend on points that it must find one by one: about two seconds.
pub const WORK_FOR_SINGLE_POINTS: f64 = 5e9;
/// How many answers a diagnosis asks for beside the knight's own.
const NEARBY_ANSWERS: f64 = 4.0;

/// What is to be worked out.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Wanted {
    Answer,
    SurvivalMap,
    PositionMap,
    Curve,
    NearbyAnswers,
}

/// A way to work it out. `docs/contributors/knight-methods.md` explains each.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Method {
    Stepping,
    Lanczos,
    LoneMode,
    Chebyshev,
    Resolvent,
    /// Where several answers are wanted, each is worked out by itself.
    OneByOne,
}

/// A method's result, or `None` if it cannot vouch for it.
pub type Vouched<T> = Result<Option<T>, OutOfTime>;

/// Calls `attempt` with one method after another, until one vouches for its result.
pub fn cheapest<T>(
    wanted: Wanted,
    component: &Component,
    moves: u64,
    deadline: &mut Deadline,
    mut attempt: impl FnMut(Method, &mut Deadline) -> Vouched<T>,
) -> Vouched<T> {
    if moves <= NEAR {
        return attempt(Method::Stepping, deadline);
    }
    let candidates = Costs::new(wanted, component, moves).candidates();
    let dependable = candidates.iter().find(|candidate| candidate.is_dependable);
    let mut allowance = dependable.map_or(f64::INFINITY, |candidate| ALLOWANCE * candidate.cost);

    let mut left = Vec::new();
    for candidate in candidates {
        if candidate.is_dependable || candidate.cost > allowance {
            left.push(candidate);
            continue;
        }
        let work_before = deadline.work_done();
        match deadline.within(allowance as u64, |deadline| attempt(candidate.method, deadline))? {
            Some(Some(result)) => return Ok(Some(result)),
            Some(None) => {}
            None => left.push(candidate),
        }
        allowance -= (deadline.work_done() - work_before) as f64;
    }

    // A method that was over the allowance gets a full turn only after the dependable ones.
    left.sort_by_key(|candidate| !candidate.is_dependable);
    for candidate in left {
        if let Some(result) = attempt(candidate.method, deadline)? {
            return Ok(Some(result));
        }
    }
    Ok(None)
}

/// The moves after which only the slowest mode of a board without holes is left.
pub fn mixing_time(component: &Component) -> u64 {
    3 * (component.size.longest_side() as u64).pow(2)
}

#[derive(Clone, Copy)]
struct Candidate {
    method: Method,
    cost: f64,
    /// Whether it will almost surely vouch, and at about that cost.
    is_dependable: bool,
}

/// What each method would cost for one result. A method that does not apply has no cost.
struct Costs<'a> {
    wanted: Wanted,
    component: &'a Component,
    moves: u64,
    /// The cost of one move.
    one_move: f64,
}

impl<'a> Costs<'a> {
    fn new(wanted: Wanted, component: &'a Component, moves: u64) -> Self {
        let stencil = match wanted {
            Wanted::PositionMap => Stencil::unfolded(component),
            _ => Stencil::folded(component),
        };
        Self {
            wanted,
            component,
            moves,
            one_move: stencil.work as f64,
        }
    }

    /// The methods that apply, the cheapest first.
    fn candidates(&self) -> Vec<Candidate> {
        use Method::*;
        let methods: &[Method] = match self.wanted {
            Wanted::Answer => &[LoneMode, Lanczos, Resolvent, Stepping],
            Wanted::SurvivalMap => &[Lanczos, Resolvent, Stepping],
            Wanted::PositionMap => &[Chebyshev, Lanczos, Resolvent, Stepping],
            Wanted::Curve | Wanted::NearbyAnswers => &[Lanczos, Stepping, OneByOne],
        };
        let mut candidates = Vec::new();
        for &method in methods {
            if let Some(cost) = self.of(method) {
                candidates.push(Candidate {
                    method,
                    cost,
                    is_dependable: self.is_dependable(method),
                });
            }
        }
        candidates.sort_by(|a, b| a.cost.total_cmp(&b.cost));
        candidates
    }

    fn is_dependable(&self, method: Method) -> bool {
        match method {
            Method::Stepping | Method::Resolvent | Method::OneByOne => true,
            // The curve has its basis already, and keeps each point that Lanczos can vouch for.
            Method::Lanczos if self.wanted == Wanted::Curve => true,
            Method::Lanczos | Method::LoneMode | Method::Chebyshev => !self.component.has_holes,
        }
    }

    fn of(&self, method: Method) -> Option<f64> {
        match method {
            Method::Stepping => self.stepping(),
            Method::Lanczos => Some(self.lanczos()),
            Method::LoneMode => self.lone_mode(),
            Method::Chebyshev => self.chebyshev(),
            Method::Resolvent => self.resolvent(),
            Method::OneByOne => Some(self.one_by_one()),
        }
    }

    fn side(&self) -> f64 {
        self.component.size.longest_side() as f64
    }

    fn stepping(&self) -> Option<f64> {
        (self.moves <= MOST_STEPS).then_some(self.moves as f64 * self.one_move)
    }

    /// Two passes, in which each row costs three moves. The rows grow as √K, until the slowest mode has converged.
    fn lanczos(&self) -> f64 {
        let rows_to_converge = 0.8 * self.side() / self.component.piece.variance().sqrt();
        // Holes break the symmetry that hides most modes from a vector of ones, and so does a single start.
        let breaks_symmetry = self.component.has_holes || self.wanted == Wanted::PositionMap;
        let most_rows = if breaks_symmetry { 2.0 } else { 1.0 } * rows_to_converge;
        let rows = most_rows.min(4.0 * (self.moves as f64).sqrt());
        2.0 * rows * 3.0 * self.one_move
    }

    /// About four moves for each square of the side. On a small board, Lanczos is instant anyway.
    fn lone_mode(&self) -> Option<f64> {
        let component = self.component;
        let is_far = self.moves >= 4 * mixing_time(component);
        let applies = is_far && component.has_holes && self.side() > 100.0 && !component.piece.keeps_colour();
        applies.then(|| 4.0 * self.side() * Planes::work_on(component) as f64)
    }

    /// About 9√K moves. Once the knight has mixed, its terms cancel.
    fn chebyshev(&self) -> Option<f64> {
        let applies = self.moves <= mixing_time(self.component);
        applies.then(|| 9.0 * (self.moves as f64).sqrt() * Planes::work_on(self.component) as f64)
    }

    /// One factorisation, and about 200 solutions with it, each refined in double-double.
    fn resolvent(&self) -> Option<f64> {
        let component = self.component;
        if !TwoMoves::may_fit(component) {
            return None;
        }
        let colours = match self.wanted {
            Wanted::SurvivalMap => component.colours,
            _ => 1,
        };
        let rows = (component.squares * colours / component.colours) as f64;
        let width = TwoMoves::usual_width(component);
        let factorisation = width * width / 2.0;
        let solution = 2.0 * width + TwoMoves::WORK_OF_A_SQUARE as f64;
        Some(rows * (factorisation + 200.0 * solution))
    }

    fn one_by_one(&self) -> f64 {
        let mut one_answer = self.lanczos();
        if self.component.has_holes {
            let dependable = [self.stepping(), self.resolvent()].into_iter().flatten();
            one_answer = dependable.reduce(f64::min).unwrap_or(one_answer);
        }
        match self.wanted {
            Wanted::Curve => one_answer.max(WORK_FOR_SINGLE_POINTS),
            _ => NEARBY_ANSWERS * one_answer,
        }
    }
}
