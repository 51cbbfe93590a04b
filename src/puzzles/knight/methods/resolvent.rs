//! Far horizons among holes, however close the modes lie: (A²)^k as a short polynomial in the resolvent of A².
//!
//! Let every eigenvalue of A² lie below a ceiling μ, and let W = δ (μ + δ − A²)⁻¹, with δ about μ / k. Then W has no
//! negative entry, its eigenvalues lie in (0, 1], and (A² / μ)^k is a smooth function of it. Some fifty Chebyshev
//! terms give that function on the whole interval, whatever k is, so no mode needs to be told from another.

use std::f64::consts::PI;

use super::lanczos::Lanczos;
use crate::puzzles::deadline::{Deadline, OutOfTime};
use crate::puzzles::grid::Cell;
use crate::puzzles::knight::linalg::doubles::norm;
use crate::puzzles::knight::linalg::skyline::Skyline;
use crate::puzzles::knight::operator::component::Component;
use crate::puzzles::knight::operator::stencil::Stencil;
use crate::puzzles::knight::operator::two_moves::TwoMoves;
use crate::puzzles::wide_float::{DoubleDouble, WideFloat};

/// δ, in units of μ / k. The series is shortest about here.
const SHIFT: f64 = 24.0;
/// How far the ceiling lies above the estimate of the largest eigenvalue, in the same units.
const HEADROOM: f64 = 1.0;
/// The most factors of W that are taken out of the series. Up to `SHIFT` of them, what is left stays below 1.
const MOST_FACTORS: i32 = 22;
/// The points at which the function is sampled. Its coefficients are far below a double's last digit by then.
const NODES: usize = 128;
/// The series ends where its coefficients sink below this, into their own rounding.
const NEGLIGIBLE_COEFFICIENT: f64 = 2e-15;
/// The relative error that one product with W may have, before it is rounded to doubles.
const SOLVE_ERROR: f64 = 1e-15;
/// A residual this small is near underflow, and is counted as it stands.
const TINY: f64 = 1e-280;
/// Each round of refinement gains four digits or more.
const MOST_REFINEMENTS: usize = 8;
/// How many vectors may be tried as the proof of the ceiling.
const MOST_WITNESSES: usize = 40;

/// A vector on `cells`, and zero elsewhere. Its true values are `values` × `scale`.
pub struct SparseVector {
    pub cells: Vec<Cell>,
    pub values: Vec<f64>,
    pub scale: WideFloat,
    /// A bound on the Euclidean norm of the error of `values`.
    pub error: f64,
}

/// A^`moves` applied to the vector that is 1 on the cells `chosen`, for a far horizon.
/// `None` if the component is too large, or a step of the proof fails.
pub fn advance(
    component: &Component,
    chosen: &dyn Fn(Cell) -> bool,
    moves: u64,
    deadline: &mut Deadline,
) -> Result<Option<SparseVector>, OutOfTime> {
    // An odd move is made first.
    let jumps = component.piece.jumps().len() as f64;
    let initial = |cell: Cell| match moves % 2 {
        0 => f64::from(chosen(cell)),
        _ => component.landings(cell).filter(|&to| chosen(to)).count() as f64 / jumps,
    };
    let sources: Vec<Cell> = component.cells().filter(|&cell| initial(cell) > 0.0).collect();
    let Some(matrix) = TwoMoves::new(component, &sources) else {
        return Ok(None);
    };

    let stencil = Stencil::folded(component);
    let estimate = Lanczos::new(component, &stencil, stencil.ones()).estimate_rate(deadline)?;
    let vector = matrix.cells.iter().map(|&cell| initial(cell)).collect();
    match Resolvent::new(&matrix, estimate, moves / 2, deadline).and_then(|w| w.advance(vector, deadline)) {
        Ok(vector) => Ok(Some(vector)),
        Err(Failure::Unproved) => Ok(None),
        Err(Failure::OutOfTime) => Err(OutOfTime),
    }
}

/// Why the method gave up.
enum Failure {
    /// A step of the proof failed, so another method must be tried.
    Unproved,
    OutOfTime,
}

impl From<OutOfTime> for Failure {
    fn from(_: OutOfTime) -> Self {
        Self::OutOfTime
    }
}

/// The operator W.
struct Resolvent<'a> {
    matrix: &'a TwoMoves,
    /// Of μ + δ − A².
    factorisation: Skyline,
    /// μ.
    ceiling: f64,
    /// δ. Its sum with μ is exact.
    shift: f64,
    /// k.
    power: u64,
}

impl<'a> Resolvent<'a> {
    /// `estimate` is the largest eigenvalue of A². Nothing rests on it but success.
    fn new(matrix: &'a TwoMoves, estimate: f64, power: u64, deadline: &mut Deadline) -> Result<Self, Failure> {
        let unit = estimate / power as f64;
        let ceiling = estimate + HEADROOM * unit;
        let pole = ceiling + SHIFT * unit;
        let resolvent = Self {
            matrix,
            factorisation: matrix.factorise(pole, deadline)?.ok_or(Failure::Unproved)?,
            ceiling,
            shift: pole - ceiling,
            power,
        };
        resolvent.prove_ceiling(deadline)?;
        Ok(resolvent)
    }

    /// If A²x ≤ μx for a positive x, then no eigenvalue is above μ (Collatz–Wielandt). Such an x is sought among W^n 1.
    fn prove_ceiling(&self, deadline: &mut Deadline) -> Result<(), Failure> {
        let mut witness = vec![1.0; self.matrix.cells.len()];
        for _ in 0..MOST_WITNESSES {
            // With a residual r, μx − A²x is δ (before − x − r).
            let next = self.apply(&witness, &|value| 1e-3 * value, deadline)?;
            let mut pairs = next.iter().zip(&witness);
            if pairs.all(|(&after, &before)| after > 0.0 && 1.002 * after < before) {
                return Ok(());
            }
            witness = next;
        }
        Err(Failure::Unproved)
    }

    /// W (`vector` − r), where on each square the residual r is within `allowance` of the result there.
    fn apply(
        &self,
        vector: &[f64],
        allowance: &dyn Fn(f64) -> f64,
        deadline: &mut Deadline,
    ) -> Result<Vec<f64>, Failure> {
        let minus_pole = DoubleDouble::from(-(self.ceiling + self.shift));
        let mut solution = vec![DoubleDouble::ZERO; vector.len()];
        let mut residual = vector.to_vec();
        for _ in 0..MOST_REFINEMENTS {
            deadline.spend(2 * self.matrix.entries() + TwoMoves::WORK_OF_A_SQUARE * vector.len())?;
            self.factorisation.solve(&mut residual);
            for (value, correction) in solution.iter_mut().zip(&residual) {
                *value = *value + DoubleDouble::from(*correction);
            }

            let moved = self.matrix.apply(&solution);
            for i in 0..vector.len() {
                residual[i] = (moved[i] + minus_pole * solution[i] + vector[i].into()).to_f64();
            }
            let result: Vec<f64> = solution.iter().map(|value| self.shift * value.to_f64()).collect();
            let mut pairs = residual.iter().zip(&result);
            if pairs.all(|(residual, &value)| residual.abs() <= allowance(value)) {
                return Ok(result);
            }
        }
        Err(Failure::Unproved)
    }

    /// (A²)^k `vector`, which must not be negative.
    fn advance(&self, mut vector: Vec<f64>, deadline: &mut Deadline) -> Result<SparseVector, Failure> {
        // The series is right to a share of the vector that it is given. So factors of W first remove what is going to
        // fade, such as all that stays in a small room. They keep the digits of every square.
        let mut scale = WideFloat::from(self.ceiling).pow(self.power);
        let mut factors = 0;
        let mut error = 0.0;
        let mut kept = 0.0;
        let mut underflow = 0.0;
        while kept < 0.5 && factors < MOST_FACTORS {
            let next = self.apply(&vector, &|value| SOLVE_ERROR * value + TINY, deadline)?;
            let length = norm(&next);
            kept = length / norm(&vector);
            vector = next.iter().map(|value| value / length).collect();
            scale = scale * length.into();
            factors += 1;
            error += SOLVE_ERROR + 2.0 * f64::EPSILON;
            underflow = (underflow + TINY * vector.len() as f64) / length;
        }

        let series = ChebyshevSeries::new(&|w| self.power_at(w) / w.powi(factors));
        let (values, rounding) = self.sum(&series, &vector, deadline)?;
        Ok(SparseVector {
            cells: self.matrix.cells.clone(),
            values,
            scale,
            error: error + underflow + series.error + rounding,
        })
    }

    /// The eigenvalue of (A² / μ)^k, where that of W is `w`.
    fn power_at(&self, w: f64) -> f64 {
        let fall = self.shift / self.ceiling * (1.0 - w) / w;
        (self.power as f64 * (-fall.min(1.0)).ln_1p()).exp()
    }

    /// The series in 2W − 1 applied to a unit vector, and a bound on the error that this adds.
    ///
    /// In Clenshaw's recurrence an error in one step reaches the sum through one polynomial, which cannot enlarge it.
    fn sum(
        &self,
        series: &ChebyshevSeries,
        vector: &[f64],
        deadline: &mut Deadline,
    ) -> Result<(Vec<f64>, f64), Failure> {
        let allowance = SOLVE_ERROR / (vector.len() as f64).sqrt();
        let mut newer = vec![0.0; vector.len()];
        let mut older = newer.clone();
        let mut error = 0.0;
        for (term, coefficient) in series.coefficients.iter().enumerate().rev() {
            let product = self.apply(&newer, &|_| allowance, deadline)?;
            error += 4.0 * SOLVE_ERROR + f64::EPSILON * (8.0 * norm(&newer) + norm(&older) + coefficient.abs());

            let factor = if term == 0 { 1.0 } else { 2.0 };
            for i in 0..vector.len() {
                older[i] = coefficient * vector[i] + (factor * (2.0 * product[i] - newer[i]) - older[i]);
            }
            std::mem::swap(&mut newer, &mut older);
            deadline.reached(1.0 - term as f64 / series.coefficients.len() as f64);
        }
        Ok((newer, error))
    }
}

/// A function on [0, 1] that stays below 1, as a sum of Chebyshev polynomials of 2w − 1.
struct ChebyshevSeries {
    coefficients: Vec<f64>,
    /// The terms left out, and the rounding of the others.
    error: f64,
}

impl ChebyshevSeries {
    fn new(function: &dyn Fn(f64) -> f64) -> Self {
        // The angle is cut to one turn while it is still a whole number.
        let cosine = |steps: usize| (PI * (steps % (4 * NODES)) as f64 / (2 * NODES) as f64).cos();
        let at_node = |node: usize| function((1.0 + cosine(2 * node + 1)) / 2.0);
        let samples: Vec<f64> = (0..NODES).map(at_node).collect();

        let mut coefficients = vec![0.0; NODES];
        for (term, coefficient) in coefficients.iter_mut().enumerate() {
            for (node, sample) in samples.iter().enumerate() {
                *coefficient += sample * cosine(term * (2 * node + 1)) * 2.0 / NODES as f64;
            }
        }
        coefficients[0] /= 2.0;

        let mut error = NODES as f64 * 4.0 * f64::EPSILON;
        while let Some(last) = coefficients.pop_if(|last| last.abs() < NEGLIGIBLE_COEFFICIENT) {
            error += last.abs();
        }
        Self { coefficients, error }
    }
}
