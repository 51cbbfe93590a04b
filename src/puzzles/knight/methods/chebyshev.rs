//! Where the knight is after K moves, in one pass of about 8√K steps.
//!
//! x^K is the average of the Chebyshev polynomials T_n(x), where n is the end of a walk of K steps of ±1. Such a walk
//! hardly gets further than a few √K. The sum is taken at X = A / ρ, where no eigenvalue of A is above ρ.

use std::f64::consts::PI;

use super::stepping::ScaledVector;
use crate::puzzles::deadline::{Deadline, OutOfTime};
use crate::puzzles::knight::linalg::doubles::UNIT_ROUNDOFF;
use crate::puzzles::knight::operator::component::{Component, LocalKnight};
use crate::puzzles::knight::operator::planes::{Plane, Planes};
use crate::puzzles::knight::operator::stencil::Stencil;
use crate::puzzles::wide_float::WideFloat;

/// The most weight that the terms left out may have together.
const DROPPED_WEIGHT: f64 = 1e-15;
/// The root of the sum of the squares of one square's roundings in a step, in last digits of the largest square.
const ROUNDINGS_OF_A_STEP: f64 = 4.0;
/// By Hoeffding, independent errors add up to this many times the root of their squares with a chance below 1e-13.
const DEVIATIONS: f64 = 8.0;
/// The terms change slowly, so their size is measured only once in so many pairs.
const PAIRS_BETWEEN_MEASURES: usize = 16;
/// Where the chance of survival is below this share of ρ^K, the terms cancel too much to be worth adding.
const LEAST_SHARE: f64 = 1e-8;

/// Where the knight is, on an unfolded stencil. `None` where `on_board` shows that the sum would have no digits.
pub fn position(
    knight: &LocalKnight,
    stencil: &Stencil,
    on_board: WideFloat,
    deadline: &mut Deadline,
) -> Result<Option<ScaledVector>, OutOfTime> {
    // ρ is defined by the rounded factor, so that no rounding is raised to the power K.
    let factor = 0.125 / eigenvalue_bound(&knight.component);
    let radius = WideFloat::from(0.125) / WideFloat::from(factor);
    let scale = radius.pow(knight.moves);
    if on_board < scale * WideFloat::from(LEAST_SHARE) {
        return Ok(None);
    }

    // Plain steps first: they flatten the spike at the start, whose height would set the error.
    let planes = Planes::new(&knight.component);
    let pairs = (knight.moves - knight.moves.isqrt()) / 2;
    let mut source = planes.unit(knight.start);
    let mut next = planes.zeros_after(&source);
    for _ in 0..knight.moves - 2 * pairs {
        next.values.fill(0.0);
        planes.recur(factor, &source, &mut next, None);
        std::mem::swap(&mut source, &mut next);
        deadline.spend(planes.work)?;
    }

    let (sum, error) = clenshaw(&planes, factor, &source, &weights(pairs), deadline)?;
    let values = planes.on_stencil(&sum, &knight.component, stencil);
    let error = WideFloat::from(error) * scale;
    Ok(Some(ScaledVector { values, scale, error }))
}

/// No eigenvalue of A is above this, by Collatz and Wielandt: it is the eigenvalue, on the endless plane, of a product
/// of sines that is positive on the component and not negative wherever a jump from it lands.
fn eigenvalue_bound(component: &Component) -> f64 {
    let piece = component.piece;
    let wave = |side: usize, leg: isize| (PI * leg as f64 / (side - 1 + 2 * piece.reach()) as f64).cos();
    let mut sum = 0.0;
    for &(down, right) in piece.jumps() {
        sum += wave(component.size.rows, down) * wave(component.size.cols, right);
    }
    sum / piece.jumps().len() as f64
}

/// The chances that a walk of 2 × `pairs` steps ends at 0, 2, 4 and so on, as far as they count.
fn weights(pairs: u64) -> Vec<f64> {
    // By Hoeffding, the walk ends beyond ±2n with a chance below 2 exp(−n² / pairs).
    let furthest = (pairs as f64 * (2.0 / DROPPED_WEIGHT).ln()).sqrt() as u64;

    let mut weight = WideFloat::ONE;
    let mut total = weight;
    let mut weights = vec![weight];
    for n in 1..=furthest.min(pairs) {
        weight = weight * WideFloat::from((pairs - n + 1) as f64) / WideFloat::from((pairs + n) as f64);
        total = total + weight + weight;
        weights.push(weight);
    }
    weights.into_iter().map(|weight| (weight / total).to_f64()).collect()
}

/// The sum of `weights`[|n|] T_2n(X) `source` over all n, and its error on any square. X is `factor` times the sum over
/// the jumps.
///
/// Clenshaw's recurrence is b_n = w_n v + 2X b_(n+1) − b_(n+2), and the sum is b_0 − b_2. A rounding in b_n reaches
/// the sum through 2 T_n(X), whose norm is at most 2.
fn clenshaw(
    planes: &Planes,
    factor: f64,
    source: &Plane,
    weights: &[f64],
    deadline: &mut Deadline,
) -> Result<(Plane, f64), OutOfTime> {
    let mut odd = planes.zeros_after(source);
    let mut even = planes.zeros_after(&odd);
    let mut sum_of_squares = 0.0;
    for pair in (1..weights.len()).rev() {
        planes.recur(2.0 * factor, &odd, &mut even, Some((weights[pair], source)));
        planes.recur(2.0 * factor, &even, &mut odd, None);
        if pair % PAIRS_BETWEEN_MEASURES == 1 {
            let largest = even.max_norm().max(odd.max_norm());
            sum_of_squares += 2.0 * PAIRS_BETWEEN_MEASURES as f64 * largest.powi(2);
        }

        deadline.reached(1.0 - pair as f64 / weights.len() as f64);
        deadline.spend(2 * planes.work)?;
    }

    for value in &mut even.values {
        *value *= 2.0;
    }
    planes.recur(2.0 * factor, &odd, &mut even, Some((weights[0], source)));

    let rounding_of_a_step = ROUNDINGS_OF_A_STEP * UNIT_ROUNDOFF * 8.0 * factor;
    let rounding = DEVIATIONS * 2.0 * rounding_of_a_step * sum_of_squares.sqrt();
    // What was dropped is missing once, and was once shared out among the other weights.
    let truncation = (2.0 * DROPPED_WEIGHT + UNIT_ROUNDOFF) * source.norm();
    Ok((even, rounding + truncation))
}
