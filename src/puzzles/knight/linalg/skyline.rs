//! Cholesky's factorisation of a sparse matrix, which fills in each row only from its first entry to the diagonal.

use multiversion::multiversion;

use crate::puzzles::deadline::{Deadline, OutOfTime};

/// How many sums an inner product keeps side by side.
const LANES: usize = 16;

/// The lower triangle L of a symmetric matrix L Lᵀ. Each row ends on the diagonal.
#[derive(Default)]
pub struct Skyline {
    rows: Vec<Vec<f64>>,
}

impl Skyline {
    /// Factorises one more row of the matrix, which ends on the diagonal. False if it is not positive definite.
    pub fn push(&mut self, mut row: Vec<f64>, deadline: &mut Deadline) -> Result<bool, OutOfTime> {
        deadline.spend(row.len().pow(2) / 2)?;
        let last = row.len() - 1;
        let (left, diagonal) = row.split_at_mut(last);
        substitute_forwards(&self.rows[self.rows.len() - last..], left);

        let pivot = diagonal[0] - dot(left, left);
        diagonal[0] = pivot.sqrt();
        self.rows.push(row);
        Ok(pivot > 0.0)
    }

    /// Replaces `vector` by (L Lᵀ)⁻¹ `vector`.
    pub fn solve(&self, vector: &mut [f64]) {
        substitute_forwards(&self.rows, vector);
        substitute_backwards(&self.rows, vector);
    }
}

/// Divides by the triangle that these rows end in.
#[inline(never)]
#[multiversion(targets("x86_64+avx2"))]
fn substitute_forwards(rows: &[Vec<f64>], vector: &mut [f64]) {
    for (i, row) in rows.iter().enumerate() {
        let last = row.len() - 1;
        let shared = last.min(i);
        let known = dot(&row[last - shared..last], &vector[i - shared..i]);
        vector[i] = (vector[i] - known) / row[last];
    }
}

/// Divides by the transpose of the triangle.
#[inline(never)]
#[multiversion(targets("x86_64+avx2"))]
fn substitute_backwards(rows: &[Vec<f64>], vector: &mut [f64]) {
    for (i, row) in rows.iter().enumerate().rev() {
        let last = row.len() - 1;
        let value = vector[i] / row[last];
        vector[i] = value;
        for (earlier, entry) in vector[i - last..i].iter_mut().zip(row) {
            *earlier -= value * entry;
        }
    }
}

#[inline(always)]
fn dot(x: &[f64], y: &[f64]) -> f64 {
    let (x_rest, x_chunks) = x.as_rchunks::<LANES>();
    let (y_rest, y_chunks) = y.as_rchunks::<LANES>();
    let rest: f64 = x_rest.iter().zip(y_rest).map(|(x, y)| x * y).sum();

    // Separate sums, since the compiler may not reorder one.
    let mut lanes = [0.0; LANES];
    for (x, y) in x_chunks.iter().zip(y_chunks) {
        for lane in 0..LANES {
            lanes[lane] += x[lane] * y[lane];
        }
    }
    let quarters: [f64; 4] = std::array::from_fn(|i| (lanes[i] + lanes[i + 4]) + (lanes[i + 8] + lanes[i + 12]));
    rest + ((quarters[0] + quarters[2]) + (quarters[1] + quarters[3]))
}
