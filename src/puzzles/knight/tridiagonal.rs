//! The small symmetric tridiagonal matrix T that stands in for A² once Lanczos has run.

/// Row j holds `diagonal[j]`, and `beside[j]` joins it to row j + 1. All entries are positive.
#[derive(Clone, Copy)]
pub struct Tridiagonal<'a> {
    pub diagonal: &'a [f64],
    pub beside: &'a [f64],
}

impl Tridiagonal<'_> {
    pub fn truncated(self, rows: usize) -> Self {
        Self {
            diagonal: &self.diagonal[..rows],
            beside: &self.beside[..rows],
        }
    }

    /// The pivots of `shift` − T. As many are negative as T has eigenvalues above `shift` (Sylvester).
    fn pivots(self, shift: f64) -> impl Iterator<Item = f64> {
        self.diagonal
            .iter()
            .zip(self.beside)
            .scan(0.0, move |carried: &mut f64, (diagonal, beside)| {
                let pivot = shift - diagonal - *carried;
                let pivot = if pivot == 0.0 { -1e-200 } else { pivot };
                *carried = beside * beside / pivot;
                Some(pivot)
            })
    }

    /// The eigenvalue with `rank` others above it, by bisection, rounded up. All lie in [0, 1].
    pub fn eigenvalue(self, rank: usize) -> f64 {
        let (mut low, mut high) = (0.0, 1.0);
        for _ in 0..60 {
            let middle = (low + high) / 2.0;
            let lies_above = self.pivots(middle).filter(|&pivot| pivot < 0.0).nth(rank).is_some();
            *(if lies_above { &mut low } else { &mut high }) = middle;
        }
        high
    }

    /// For each j, the residual that the `top` eigenvector of the first j + 1 rows would leave, over its first entry.
    pub fn residuals(self, top: f64) -> Vec<f64> {
        let rest = Self {
            diagonal: &self.diagonal[1..],
            beside: &self.beside[1..],
        };
        let mut residuals = vec![self.beside[0]];
        for (j, pivot) in rest.pivots(top).take_while(|&pivot| pivot > 0.0).enumerate() {
            residuals.push(residuals[j] * rest.beside[j] / pivot);
        }
        residuals
    }

    /// The unit eigenvector of the `top` eigenvalue, by inverse iteration.
    pub fn top_eigenvector(self, top: f64) -> Vec<f64> {
        let pivots: Vec<f64> = self.pivots(top + 4.0 * f64::EPSILON).collect();
        let mut vector = vec![0.0; pivots.len()];
        vector[0] = 1.0;
        for _ in 0..4 {
            for j in 1..vector.len() {
                vector[j] += vector[j - 1] * self.beside[j - 1] / pivots[j - 1];
            }
            let mut below = 0.0;
            for j in (0..vector.len()).rev() {
                vector[j] = (vector[j] + self.beside[j] * below) / pivots[j];
                below = vector[j];
            }
            let length = norm(&vector);
            vector.iter_mut().for_each(|entry| *entry /= length);
        }
        vector
    }

    /// The first column of (T / `top`)^`power`.
    ///
    /// On [0, 1], x^k = Σ C(2k, k − j) 4^−k T_|j|(2x − 1) in Chebyshev polynomials, and only about 6√k terms count.
    pub fn power(self, top: f64, power: u64) -> Vec<f64> {
        let rows = self.diagonal.len();
        let diagonal: Vec<f64> = self.diagonal.iter().map(|entry| 4.0 * entry / top - 2.0).collect();
        let beside: Vec<f64> = [0.0].iter().chain(self.beside).map(|entry| 4.0 * entry / top).collect();
        // Each vector has a zero at both ends.
        let (mut older, mut newer) = (vec![0.0; rows + 2], vec![0.0; rows + 2]);
        newer[1] = 1.0;
        let mut sum = newer[1..=rows].to_vec();
        let (mut weight, mut total_weight) = (2.0, 1.0);
        for term in 1..=power {
            weight *= (power - term + 1) as f64 / (power + term) as f64;
            if weight < 1e-18 {
                break;
            }
            total_weight += weight;
            let half = if term == 1 { 0.5 } else { 1.0 };
            for j in 0..rows {
                let doubled = beside[j] * newer[j] + diagonal[j] * newer[j + 1] + beside[j + 1] * newer[j + 2];
                older[j + 1] = half * doubled - older[j + 1];
                sum[j] += weight * older[j + 1];
            }
            std::mem::swap(&mut older, &mut newer);
        }
        sum.iter().map(|entry| entry / total_weight).collect()
    }
}

pub fn norm(vector: &[f64]) -> f64 {
    vector.iter().map(|entry| entry * entry).sum::<f64>().sqrt()
}
