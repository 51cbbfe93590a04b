//! The expected number of moves until the knight is lost: the solution of x = 1 + Ax.

use super::Knight;
use super::component::Component;
use super::stencil::{Stencil, Window};
use crate::puzzles::deadline::{Deadline, OutOfTime};
use crate::puzzles::wide_float::WideFloat;

/// (I − A)⁻¹ has no negative entry, so a residual below ε on every square bounds each relative error by ε.
const TOLERANCE: f64 = 1e-10;

pub fn expected_moves(knight: &Knight, deadline: &mut Deadline) -> Result<WideFloat, OutOfTime> {
    let (part, start) = Component::around(&knight.board, knight.start);
    let stencil = Stencil::folded(&part);
    let mut lifetimes = stencil.zeros();
    loop {
        let mut residual = stencil.ones();
        let mut lost = stencil.zeros();
        lose(&stencil, &mut lifetimes, &mut lost);
        stencil.axpy(-1.0, &lost, &mut residual);
        if stencil.max_norm(&residual) <= TOLERANCE {
            return Ok(WideFloat::from(lifetimes[stencil.index(start)]));
        }
        let correction = conjugate_gradients(&stencil, residual, deadline)?;
        stencil.axpy(1.0, &correction, &mut lifetimes);
    }
}

/// `to` = (I − A) `from`.
fn lose(stencil: &Stencil, from: &mut [f64], to: &mut [f64]) {
    stencil.apply(from, to, Window::EVERYTHING);
    stencil.axpby(1.0, from, -1.0, to);
}

fn conjugate_gradients(
    stencil: &Stencil,
    mut residual: Vec<f64>,
    deadline: &mut Deadline,
) -> Result<Vec<f64>, OutOfTime> {
    let (mut solution, mut direction, mut image) = (stencil.zeros(), residual.clone(), stencil.zeros());
    let mut error = stencil.dot(&residual, &residual);
    let goal = (1e-26 * error).max(1e-30);
    while error > goal {
        deadline.spend(3 * stencil.work)?;
        lose(stencil, &mut direction, &mut image);
        let stride = error / stencil.dot(&direction, &image);
        stencil.axpy(stride, &direction, &mut solution);
        stencil.axpy(-stride, &image, &mut residual);
        let before = std::mem::replace(&mut error, stencil.dot(&residual, &residual));
        stencil.axpby(1.0, &residual, error / before, &mut direction);
    }
    Ok(solution)
}
