//! The recurrence, move by move. Nothing is subtracted, so every square keeps its own digits.

use crate::puzzles::deadline::{Deadline, OutOfTime};
use crate::puzzles::grid::Cell;
use crate::puzzles::knight::Piece;
use crate::puzzles::knight::operator::stencil::{Stencil, Window};
use crate::puzzles::wide_float::{WideFloat, exponent_of, two_to};

/// Up to this many moves, stepping is at least as fast as anything else.
pub const NEAR: u64 = 1024;
/// Each move can add three roundings, so stepping further than this could not vouch for ten digits.
pub const MOST_STEPS: u64 = 600_000;

/// A value falls by at most 8 a move, so one that survives a rescaling cannot be subnormal by the next.
const MOVES_BETWEEN_RESCALINGS: u64 = 32;
/// Once even the largest value is below this, all are scaled up.
const RESCALE_BELOW: f64 = two_to(-40);
/// A value below this is flushed to zero, and counted as error.
const NEGLIGIBLE: f64 = two_to(-880);

/// A number that is right to within `error`.
#[derive(Clone, Copy)]
pub struct Approximation {
    pub value: WideFloat,
    pub error: WideFloat,
}

/// A vector on a stencil, whose true values are `values` × `scale`, each give or take `error`.
#[derive(Clone)]
pub struct ScaledVector {
    pub values: Vec<f64>,
    pub scale: WideFloat,
    pub error: WideFloat,
}

impl ScaledVector {
    /// The values as they are, without error.
    pub fn exactly(values: Vec<f64>) -> Self {
        Self {
            values,
            scale: WideFloat::ONE,
            error: WideFloat::ZERO,
        }
    }

    /// The true value at an index of the stencil.
    pub fn at(&self, index: usize) -> Approximation {
        Approximation {
            value: WideFloat::from(self.values[index]) * self.scale,
            error: self.error,
        }
    }

    /// The largest true value.
    pub fn max_norm(&self, stencil: &Stencil) -> WideFloat {
        self.share_of_max_norm(stencil, 1.0)
    }

    /// `share` times the largest true value.
    pub fn share_of_max_norm(&self, stencil: &Stencil, share: f64) -> WideFloat {
        WideFloat::from(share * stencil.max_norm(&self.values)) * self.scale
    }

    /// Makes `moves` moves, computing only `window(n)` in the nth.
    pub fn step(
        &mut self,
        stencil: &Stencil,
        moves: u64,
        window: &dyn Fn(u64) -> Window,
        deadline: &mut Deadline,
    ) -> Result<(), OutOfTime> {
        self.step_observed(stencil, moves, window, &mut |_, _| {}, deadline)
    }

    /// Like [`Self::step`], but calls `observe(n, self)` after the nth move.
    pub fn step_observed(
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
            if made % MOVES_BETWEEN_RESCALINGS == 0 {
                self.rescale(stencil, window);
            }

            observe(made, self);
            deadline.reached(made as f64 / moves as f64);
            deadline.spend(stencil.work)?;
        }
        Ok(())
    }

    /// Makes `moves` moves for the sake of one square, computing only what lies within `reach` of it.
    pub fn step_towards(
        mut self,
        stencil: &Stencil,
        target: Cell,
        moves: u64,
        reach: fn(Piece, u64) -> usize,
        deadline: &mut Deadline,
    ) -> Result<Approximation, OutOfTime> {
        let centre = stencil.fold(target);
        let window = |made: u64| Window {
            centre,
            radius: reach(stencil.piece, moves - made),
        };
        self.step(stencil, moves, &window, deadline)?;
        Ok(self.at(stencil.index(target)))
    }

    /// Moves the values' common power of two into the scale, and the negligible values into the error.
    fn rescale(&mut self, stencil: &Stencil, window: Window) {
        let largest = stencil.max_norm_within(&self.values, window);
        let shift = if largest > 0.0 && largest < RESCALE_BELOW {
            exponent_of(largest)
        } else {
            0
        };
        let factor = two_to(-shift);

        // The loop has no branches, so that it runs in SIMD.
        let mut flushed = false;
        for span in stencil.spans(window) {
            for value in &mut self.values[span] {
                let scaled = *value * factor;
                let negligible = scaled.abs() < NEGLIGIBLE;
                flushed |= negligible & (scaled != 0.0);
                *value = if negligible { 0.0 } else { scaled };
            }
        }

        self.scale = self.scale.shifted(shift);
        if flushed {
            self.error = self.error + WideFloat::from(NEGLIGIBLE) * self.scale;
        }
    }
}
