//! The expected number of moves until the knight is lost: the solution of x = 1 + Ax.

use crate::puzzles::deadline::{Deadline, OutOfTime};
use crate::puzzles::knight::Knight;
use crate::puzzles::knight::methods::conjugate_gradients::ConjugateGradients;
use crate::puzzles::knight::operator::component::LocalKnight;
use crate::puzzles::knight::operator::stencil::{Stencil, Window};
use crate::puzzles::wide_float::WideFloat;

/// (I − A)⁻¹ has no negative entry, so a residual below ε on every square bounds each relative error by ε.
const TOLERANCE: f64 = 1e-10;
/// One run of conjugate gradients ends once the squared residual has fallen by this factor.
const REDUCTION: f64 = 1e-26;
/// It also ends at this squared residual, whatever it began with.
const NEGLIGIBLE_SQUARED_RESIDUAL: f64 = 1e-30;

/// The mean number of moves, the losing one included. Solves (I − A) x = 1 by iterative refinement.
pub fn expected_moves(knight: &Knight, deadline: &mut Deadline) -> Result<WideFloat, OutOfTime> {
    let knight = LocalKnight::new(knight);
    let stencil = Stencil::folded(&knight.component);

    let mut lifetimes = stencil.zeros();
    loop {
        let residual = residual_of(&stencil, &mut lifetimes);
        if stencil.max_norm(&residual) <= TOLERANCE {
            return Ok(WideFloat::from(lifetimes[stencil.index(knight.start)]));
        }
        let correction = correction_for(&stencil, residual, deadline)?;
        stencil.axpy(1.0, &correction, &mut lifetimes);
    }
}

/// 1 − (I − A) `lifetimes`.
fn residual_of(stencil: &Stencil, lifetimes: &mut [f64]) -> Vec<f64> {
    let mut product = stencil.zeros();
    apply_i_minus_a(stencil, lifetimes, &mut product);

    let mut residual = stencil.ones();
    stencil.axpy(-1.0, &product, &mut residual);
    residual
}

/// `to` = (I − A) `from`.
fn apply_i_minus_a(stencil: &Stencil, from: &mut [f64], to: &mut [f64]) {
    stencil.apply(from, to, Window::EVERYTHING);
    stencil.axpby(1.0, from, -1.0, to);
}

/// Solves (I − A) x = `residual`.
fn correction_for(stencil: &Stencil, residual: Vec<f64>, deadline: &mut Deadline) -> Result<Vec<f64>, OutOfTime> {
    let mut solver = ConjugateGradients::new(stencil, residual);
    let goal = (REDUCTION * solver.squared_residual).max(NEGLIGIBLE_SQUARED_RESIDUAL);
    while solver.squared_residual > goal {
        deadline.spend(3 * stencil.work)?;
        solver.step(|from, to| apply_i_minus_a(stencil, from, to));
    }
    Ok(solver.solution)
}
