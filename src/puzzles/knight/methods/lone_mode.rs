//! Far horizons on a large board with a few holes, where only the slowest mode is left.
//!
//! Every other eigenvalue of A lies within ±b, where b is known from a box around the board. A Chebyshev polynomial
//! in A / b enlarges none of their modes, while the slowest grows exponentially. So once a vector has grown by a
//! factor g, all but 1 / g of it is the slowest mode. That takes one pass, on one colour, and no inner products.

use super::spectral_gap::second_rate_of_box;
use super::stepping::ScaledVector;
use crate::puzzles::deadline::{Deadline, OutOfTime};
use crate::puzzles::knight::operator::component::{Component, LocalKnight};
use crate::puzzles::knight::operator::planes::{Plane, Planes};
use crate::puzzles::knight::operator::stencil::Stencil;
use crate::puzzles::wide_float::WideFloat;

/// The growth at which the other modes no longer matter.
const GROWTH: f64 = 1e15;
/// The highest degree, over the longest side. A board without holes needs a third of it.
const MOST_DEGREE: usize = 12;
/// How far the growth may lag behind the pace that this degree calls for. It is slow to set in.
const GRACE: f64 = 8.0;
/// The degrees between two looks at the growth. It is even, so that each look is at the same colour.
const DEGREES_BETWEEN_LOOKS: usize = 32;
/// The allowance for rounding on any square, as a share of the largest.
const ROUNDING: f64 = 1e-13;
/// After this many e-foldings against the slowest mode, the others are below that allowance on every square.
const E_FOLDINGS_TO_FADE: f64 = 40.0;

/// The slowest mode's part of the vector that is 1 wherever the knight may end.
pub struct LoneMode {
    vector: ScaledVector,
    /// Its eigenvalue of A², to 28 digits.
    rate: WideFloat,
    /// A lower bound on how much faster all others fade, in e-foldings a power of A².
    gap: f64,
}

impl LoneMode {
    /// `None` if the holes leave the slowest mode too near the box's second. The stencil must be unfolded.
    pub fn find(knight: &LocalKnight, stencil: &Stencil, deadline: &mut Deadline) -> Result<Option<Self>, OutOfTime> {
        let component = &knight.component;
        let planes = Planes::new(component);
        let second_rate = second_rate_of_box(component);

        let ones = planes.ones_after(knight.start, knight.moves);
        let others_at_most = ones.norm();
        let Some(mode) = amplify(component, &planes, ones, second_rate.sqrt(), deadline)? else {
            return Ok(None);
        };

        let mut values = planes.on_stencil(&mode, component, stencil);
        let overlap = stencil.dot(&values, &stencil.ones()) / stencil.dot(&values, &values);
        let error = overlap * (others_at_most + ROUNDING * mode.max_norm());
        let rate = stencil.rayleigh_quotient(&mut values);

        Ok(Some(Self {
            vector: ScaledVector {
                values,
                scale: overlap.into(),
                error: error.into(),
            },
            rate,
            gap: 1.0 - second_rate / rate.to_f64(),
        }))
    }

    /// (A²)^`power` applied to that vector. `None` if other modes may still count.
    pub fn after(&self, power: u64) -> Option<ScaledVector> {
        if self.gap * (power as f64) < E_FOLDINGS_TO_FADE {
            return None;
        }
        let decay = self.rate.pow(power);
        Some(ScaledVector {
            values: self.vector.values.clone(),
            scale: self.vector.scale * decay,
            error: self.vector.error * decay,
        })
    }
}

/// Tₙ(A / `bound`) `start`, for the first n at which it has grown enough. `None` as soon as it falls behind.
fn amplify(
    component: &Component,
    planes: &Planes,
    start: Plane,
    bound: f64,
    deadline: &mut Deadline,
) -> Result<Option<Plane>, OutOfTime> {
    let most_degree = MOST_DEGREE * component.size.longest_side();
    let start_norm = start.norm();
    let factor = 0.25 / bound;

    // The recurrence begins with T₋₁, which is T₁.
    let mut odd = planes.zeros_after(&start);
    let mut even = start;
    planes.recur(factor / 2.0, &even, &mut odd, None);

    let mut degree = 0;
    loop {
        for _ in 0..DEGREES_BETWEEN_LOOKS / 2 {
            planes.recur(factor, &even, &mut odd, None);
            planes.recur(factor, &odd, &mut even, None);
        }
        degree += DEGREES_BETWEEN_LOOKS;

        let growth = even.norm() / start_norm;
        if growth >= GROWTH {
            return Ok(Some(even));
        }
        if GRACE * growth < GROWTH.powf(degree as f64 / most_degree as f64) {
            return Ok(None);
        }
        deadline.reached(growth.max(1.0).log(GROWTH));
        deadline.spend(DEGREES_BETWEEN_LOOKS * planes.work)?;
    }
}
