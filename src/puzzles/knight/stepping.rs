//! Near horizons: apply the recurrence move by move. Nothing is subtracted, so every square keeps its own digits.

use super::stencil::{Stencil, Window};
use crate::puzzles::deadline::{Deadline, OutOfTime};
use crate::puzzles::grid::Cell;
use crate::puzzles::wide_float::{WideFloat, exponent_of, two_to};

/// Up to this many moves, stepping is at least as fast as anything else.
pub const NEAR: u64 = 1024;

/// A value falls by at most 8 a move, so one that survives a tidying cannot be subnormal by the next.
const MOVES_BETWEEN_TIDYING: u64 = 32;
const NEGLIGIBLE: f64 = two_to(-880);

/// A vector on a stencil, whose true values are `values` × `scale`, each give or take `noise`.
#[derive(Clone)]
pub struct Spread {
    pub values: Vec<f64>,
    pub scale: WideFloat,
    pub noise: WideFloat,
}

impl Spread {
    pub fn exactly(values: Vec<f64>) -> Self {
        Self {
            values,
            scale: WideFloat::ONE,
            noise: WideFloat::ZERO,
        }
    }

    pub fn at(&self, place: usize) -> WideFloat {
        WideFloat::from(self.values[place]) * self.scale
    }

    /// Makes `moves` moves, computing only `window(move)` in each, and showing each result to `observe`.
    pub fn step(
        &mut self,
        stencil: &Stencil,
        moves: u64,
        window: &dyn Fn(u64) -> Window,
        observe: &mut dyn FnMut(u64, &Self),
        deadline: &mut Deadline,
    ) -> Result<(), OutOfTime> {
        let mut next = self.values.clone();
        for made in 1..=moves {
            let window = window(made);
            stencil.apply(&mut self.values, &mut next, window);
            std::mem::swap(&mut self.values, &mut next);
            if made % MOVES_BETWEEN_TIDYING == 0 {
                self.tidy(stencil, window);
            }
            observe(made, self);
            deadline.reached(made as f64 / moves as f64);
            deadline.spend(stencil.work)?;
        }
        Ok(())
    }

    /// Moves the values' common smallness into the scale, and the hopelessly small values into the noise.
    fn tidy(&mut self, stencil: &Stencil, window: Window) {
        let peak = stencil.max_norm_within(&self.values, window);
        let shift = if peak > 0.0 && peak < two_to(-40) {
            exponent_of(peak)
        } else {
            0
        };
        let (factor, mut dropped) = (two_to(-shift), false);
        for span in stencil.spans(window) {
            for value in &mut self.values[span] {
                let scaled = *value * factor;
                let negligible = scaled.abs() < NEGLIGIBLE;
                dropped |= negligible & (scaled != 0.0);
                *value = if negligible { 0.0 } else { scaled };
            }
        }
        self.scale = self.scale.shifted(shift);
        if dropped {
            self.noise = self.noise + WideFloat::from(NEGLIGIBLE) * self.scale;
        }
    }

    /// Makes `moves` moves for the sake of one square, computing only what lies within `reach(moves left)` of it.
    pub fn step_towards(
        mut self,
        stencil: &Stencil,
        target: Cell,
        moves: u64,
        reach: fn(u64) -> usize,
        deadline: &mut Deadline,
    ) -> Result<(WideFloat, WideFloat), OutOfTime> {
        let centre = stencil.fold(target);
        self.step(
            stencil,
            moves,
            &|made| Window {
                centre,
                radius: reach(moves - made),
            },
            &mut |_, _| {},
            deadline,
        )?;
        Ok((self.at(stencil.index(target)), self.noise))
    }
}

/// How far a knight can get in so many moves.
pub fn full_reach(moves: u64) -> usize {
    2 * moves.min(super::LONGEST_SIDE as u64) as usize
}

/// How far a knight gets, but for a chance below 1e-21 at each move: P(further than d) ≤ 4 exp(−d² / 5t).
pub fn likely_reach(moves: u64) -> usize {
    full_reach(moves).min((250.0 * moves as f64).sqrt() as usize + 1)
}
