//! A proof that no second mode hides next to the slowest, as one does where two rooms are nearly equal.
//!
//! Both ways to it rest on Cauchy's interlacing: striking squares from a matrix raises none of its eigenvalues, and
//! striking one leaves the largest at or above what was the second.

use std::f64::consts::PI;

use crate::puzzles::deadline::{Deadline, OutOfTime};
use crate::puzzles::grid::Offset;
use crate::puzzles::knight::methods::conjugate_gradients::ConjugateGradients;
use crate::puzzles::knight::operator::component::Component;
use crate::puzzles::knight::operator::stencil::{Stencil, Window};
use crate::puzzles::knight::operator::two_moves::even_moves_from;

/// The residual on every square at which the vector is good enough. It costs about twice this share of the gap.
const RESIDUAL: f64 = 0.1;
/// The largest residual takes a sweep to find, so it is looked at only once in so many rounds.
const ROUNDS_BETWEEN_LOOKS: usize = 16;
/// A gap below this over the longest side squared is poor, next to that of a board without holes.
const POOR_GAP: f64 = 8.0;

/// A lower bound on how much faster than `rate` all modes of A² but the slowest fade, in e-foldings a power.
/// It is 0 if none is found in `most_rounds`. `mode` should be near the slowest, but the proof does not need it to be.
pub fn proven_gap(
    component: &Component,
    stencil: &Stencil,
    mode: &[f64],
    rate: f64,
    most_rounds: usize,
    deadline: &mut Deadline,
) -> Result<f64, OutOfTime> {
    let by_box = 1.0 - second_rate_of_box(component) / rate;
    if by_box * component.size.longest_side().pow(2) as f64 >= POOR_GAP {
        return Ok(by_box);
    }
    let by_striking = gap_without_summit(component, stencil, mode, rate, most_rounds, deadline)?;
    Ok(by_box.max(by_striking))
}

/// An upper bound on the second eigenvalue of A², which is good where the holes are few.
///
/// The component is part of a slightly larger box whose edges reflect with a change of sign, and whose modes are sines.
pub fn second_rate_of_box(component: &Component) -> f64 {
    let jumps = component.piece.jumps();
    let waves = |side: usize, leg: fn(&Offset) -> isize| -> Vec<Vec<f64>> {
        let span = side + 2 * component.piece.reach() - 1;
        let cosine = |wave: usize, jump| (PI * wave as f64 * leg(jump) as f64 / span as f64).cos();
        let cosines = |wave: usize| jumps.iter().map(|jump| cosine(wave, jump)).collect();
        (1..span).map(cosines).collect()
    };
    let across = waves(component.size.cols, |jump| jump.1);

    // In falling order. With two colours, the slowest mode has a negative twin.
    let mut largest = vec![0.0; component.colours + 1];
    for down in waves(component.size.rows, |jump| jump.0) {
        for across in &across {
            let sum: f64 = down.iter().zip(across).map(|(x, y)| x * y).sum();
            let rate = (sum / jumps.len() as f64).powi(2);
            if rate > largest[component.colours] {
                largest[component.colours] = rate;
                largest.sort_by(|x: &f64, y| y.total_cmp(x));
            }
        }
    }
    largest[component.colours] + 64.0 * f64::EPSILON
}

/// Strikes the square where `mode` is highest. Any positive vector bounds the rate of what is left (Collatz–Wielandt).
fn gap_without_summit(
    component: &Component,
    stencil: &Stencil,
    mode: &[f64],
    rate: f64,
    most_rounds: usize,
    deadline: &mut Deadline,
) -> Result<f64, OutOfTime> {
    let highest = stencil.max_norm(mode);
    let Some(summit) = component.cells().find(|&cell| mode[stencil.index(cell)] == highest) else {
        return Ok(0.0);
    };
    let struck = stencil.index(summit);

    // Where there are two colours, both have the same eigenvalues, so the summit's is enough.
    let mut ones = stencil.zeros();
    for cell in even_moves_from(component, stencil.fold(summit), &|cell| stencil.fold(cell)) {
        ones[stencil.index(cell)] = 1.0;
    }
    ones[struck] = 0.0;

    let mut halfway = stencil.zeros();
    let mut rate_less_two_moves = |from: &mut [f64], to: &mut [f64]| {
        stencil.apply(from, &mut halfway, Window::EVERYTHING);
        stencil.apply(&mut halfway, to, Window::EVERYTHING);
        stencil.axpby(rate, from, -1.0, to);
        to[struck] = 0.0;
    };

    // The witness is a rough solution of (rate − A²) x = 1.
    let mut solver = ConjugateGradients::new(stencil, ones.clone());
    for round in 0..most_rounds {
        if solver.squared_residual < RESIDUAL.powi(2) {
            break;
        }
        if round % ROUNDS_BETWEEN_LOOKS == 0 && stencil.max_norm(&solver.residual) < RESIDUAL {
            break;
        }
        deadline.spend(4 * stencil.work)?;
        solver.step(&mut rate_less_two_moves);
    }

    let mut witness = solver.solution;
    let mut product = stencil.zeros();
    rate_less_two_moves(&mut witness, &mut product);
    let mut gap: f64 = 1.0;
    for index in stencil.indices().filter(|&index| ones[index] > 0.0) {
        let is_witness = witness[index] > 0.0 && product[index] > 0.0;
        if !is_witness {
            return Ok(0.0);
        }
        gap = gap.min(product[index] / witness[index] / rate);
    }
    Ok((gap - 8.0 * f64::EPSILON).max(0.0))
}
