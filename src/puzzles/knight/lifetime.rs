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
        stencil.blend(1.0, &mut residual, -1.0, &lost);
        if stencil.peak(&residual, Window::EVERYTHING) <= TOLERANCE {
            return Ok(WideFloat::from(lifetimes[stencil.place(start)]));
        }
        let correction = conjugate_gradients(&stencil, residual, deadline)?;
        stencil.blend(1.0, &mut lifetimes, 1.0, &correction);
    }
}

/// `to` = (I − A) `from`.
fn lose(stencil: &Stencil, from: &mut [f64], to: &mut [f64]) {
    stencil.apply(from, to, Window::EVERYTHING);
    stencil.blend(-1.0, to, 1.0, from);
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
        stencil.blend(1.0, &mut solution, stride, &direction);
        stencil.blend(1.0, &mut residual, -stride, &image);
        let before = std::mem::replace(&mut error, stencil.dot(&residual, &residual));
        stencil.blend(error / before, &mut direction, 1.0, &residual);
    }
    Ok(solution)
}
