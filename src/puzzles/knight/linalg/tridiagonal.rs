//! The small symmetric tridiagonal matrix T that stands in for A² once Lanczos has run.

use super::doubles::norm;

/// Halvings of [0, 1] that pin an eigenvalue down to a double's last digit.
const BISECTIONS: usize = 60;
/// Rounds of inverse iteration. The shift all but equals the eigenvalue, so a few are enough.
const INVERSE_ITERATIONS: usize = 4;
/// Stands in for a pivot of exactly zero, which could not be divided by.
const TINY_PIVOT: f64 = -1e-200;
/// The Chebyshev series is cut off at the first coefficient below this.
const NEGLIGIBLE_COEFFICIENT: f64 = 1e-18;

/// Row j holds `diagonal[j]`, and `off_diagonal[j]` joins it to row j + 1. All entries are positive.
#[derive(Clone, Copy)]
pub struct Tridiagonal<'a> {
    pub diagonal: &'a [f64],
    pub off_diagonal: &'a [f64],
}

impl Tridiagonal<'_> {
    /// The first so many rows and columns.
    pub fn truncated(self, rows: usize) -> Self {
        Self {
            diagonal: &self.diagonal[..rows],
            off_diagonal: &self.off_diagonal[..rows],
        }
    }

    fn without_first_row(self) -> Self {
        Self {
            diagonal: &self.diagonal[1..],
            off_diagonal: &self.off_diagonal[1..],
        }
    }

    /// The pivots of `shift` − T. As many are negative as T has eigenvalues above `shift` (Sylvester).
    fn pivots(self, shift: f64) -> impl Iterator<Item = f64> {
        let rows = self.diagonal.iter().zip(self.off_diagonal);
        let mut from_row_above = 0.0;
        rows.map(move |(diagonal, off_diagonal)| {
            let mut pivot = shift - diagonal - from_row_above;
            if pivot == 0.0 {
                pivot = TINY_PIVOT;
            }
            from_row_above = off_diagonal * off_diagonal / pivot;
            pivot
        })
    }

    /// The eigenvalue with `rank` others above it, by bisection, rounded up. All lie in [0, 1].
    pub fn eigenvalue(self, rank: usize) -> f64 {
        let mut low = 0.0;
        let mut high = 1.0;
        for _ in 0..BISECTIONS {
            let middle = (low + high) / 2.0;
            let mut negative_pivots = self.pivots(middle).filter(|&pivot| pivot < 0.0);
            if negative_pivots.nth(rank).is_some() {
                low = middle;
            } else {
                high = middle;
            }
        }
        high
    }

    /// For each j, the residual that the `top` eigenvector of the first j + 1 rows would leave, over its first entry.
    pub fn residuals(self, top: f64) -> Vec<f64> {
        let rest = self.without_first_row();
        let positive_pivots = rest.pivots(top).take_while(|&pivot| pivot > 0.0);

        let mut residuals = vec![self.off_diagonal[0]];
        for (j, pivot) in positive_pivots.enumerate() {
            residuals.push(residuals[j] * rest.off_diagonal[j] / pivot);
        }
        residuals
    }

    /// The unit eigenvector of the `top` eigenvalue, by inverse iteration.
    pub fn top_eigenvector(self, top: f64) -> Vec<f64> {
        let shift = top + 4.0 * f64::EPSILON;
        let pivots: Vec<f64> = self.pivots(shift).collect();

        let mut vector = vec![0.0; pivots.len()];
        vector[0] = 1.0;
        for _ in 0..INVERSE_ITERATIONS {
            self.solve(&pivots, &mut vector);
            let length = norm(&vector);
            for entry in &mut vector {
                *entry /= length;
            }
        }
        vector
    }

    /// Replaces `vector` by (shift − T)⁻¹ `vector`, given that shift's pivots: elimination, then back substitution.
    fn solve(self, pivots: &[f64], vector: &mut [f64]) {
        for j in 1..vector.len() {
            vector[j] += vector[j - 1] * self.off_diagonal[j - 1] / pivots[j - 1];
        }

        let mut below = 0.0;
        for j in (0..vector.len()).rev() {
            vector[j] = (vector[j] + self.off_diagonal[j] * below) / pivots[j];
            below = vector[j];
        }
    }

    /// The first column of (T / `top`)^`power`.
    ///
    /// On [0, 1], x^k = Σ C(2k, k − j) 4^−k T_|j|(2x − 1) in Chebyshev polynomials, and only about 6√k terms count.
    pub fn power(self, top: f64, power: u64) -> Vec<f64> {
        let rows = self.diagonal.len();

        // The matrix 2X, where X = 2T / top − 1. A zero joins the first row to the one before it.
        let diagonal: Vec<f64> = self.diagonal.iter().map(|entry| 4.0 * entry / top - 2.0).collect();
        let mut off_diagonal = vec![0.0];
        off_diagonal.extend(self.off_diagonal.iter().map(|entry| 4.0 * entry / top));

        // The first columns of two successive polynomials of X, each with a zero at both ends.
        let mut older = vec![0.0; rows + 2];
        let mut newer = vec![0.0; rows + 2];
        newer[1] = 1.0;

        // Coefficients are relative to that of j = 0, and doubled, since each term stands for both j and −j.
        let mut sum = newer[1..=rows].to_vec();
        let mut coefficient = 2.0;
        let mut sum_of_coefficients = 1.0;
        for term in 1..=power {
            coefficient *= (power - term + 1) as f64 / (power + term) as f64;
            if coefficient < NEGLIGIBLE_COEFFICIENT {
                break;
            }
            sum_of_coefficients += coefficient;

            // Each polynomial is 2X times the last, less the one before; but the first is just X.
            let factor = if term == 1 { 0.5 } else { 1.0 };
            for j in 0..rows {
                let above = off_diagonal[j] * newer[j];
                let here = diagonal[j] * newer[j + 1];
                let below = off_diagonal[j + 1] * newer[j + 2];
                older[j + 1] = factor * (above + here + below) - older[j + 1];
                sum[j] += coefficient * older[j + 1];
            }
            std::mem::swap(&mut older, &mut newer);
        }

        sum.iter().map(|entry| entry / sum_of_coefficients).collect()
    }
}
