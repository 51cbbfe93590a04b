//! The one-move operator on a folded part, laid out so that its loops run in SIMD.
//!
//! A vector is a grid with a margin of two. Only the runs of open, folded squares are ever computed: holes and
//! the margin stay zero, and the squares just across a mirror are copied from their images before each move.

use std::ops::Range;

use multiversion::multiversion;

use super::JUMPS;
use super::component::{Component, Symmetry};
use crate::puzzles::grid::Cell;
use crate::puzzles::wide_float::{DoubleDouble, WideFloat};

const MARGIN: usize = 2;

/// Neighbouring squares of one row that each stand for `weight` squares of the part.
struct Run {
    row: usize,
    places: Range<usize>,
    weight: f64,
}

/// The squares within `radius` king's moves of a folded cell.
#[derive(Clone, Copy)]
pub struct Window {
    pub centre: Cell,
    pub radius: usize,
}

impl Window {
    pub const EVERYTHING: Self = Self {
        centre: Cell::new(0, 0),
        radius: super::LONGEST_SIDE,
    };
}

pub struct Stencil {
    pub symmetry: Symmetry,
    stride: usize,
    length: usize,
    runs: Vec<Run>,
    /// Each place across a mirror, with the place of its image.
    ghosts: Vec<(usize, usize)>,
    /// The number of squares computed in a move.
    pub work: usize,
}

impl Stencil {
    pub fn folded(part: &Component) -> Self {
        Self::new(part, part.symmetry())
    }

    pub fn unfolded(part: &Component) -> Self {
        Self::new(part, Symmetry::none(part.size))
    }

    fn new(part: &Component, symmetry: Symmetry) -> Self {
        let size = symmetry.folded_size();
        let stride = size.cols + 2 * MARGIN;
        let length = stride * (size.rows + 2 * MARGIN);
        let mut stencil = Self {
            symmetry,
            stride,
            length,
            runs: Vec::new(),
            ghosts: Vec::new(),
            work: 0,
        };
        for row in 0..part.size.rows.min(size.rows + MARGIN) {
            // A jump from above the diagonal lands at most three columns below it.
            let first = if symmetry.diagonal { row.saturating_sub(3) } else { 0 };
            for cell in (first..part.size.cols.min(size.cols + MARGIN)).map(|col| Cell::new(row, col)) {
                if part.contains(cell) {
                    stencil.add(cell);
                }
            }
        }
        stencil
    }

    fn add(&mut self, cell: Cell) {
        let (place, image) = (self.unfolded_place(cell), self.place(cell));
        if place != image {
            return self.ghosts.push((place, image));
        }
        let weight = self.symmetry.images(cell);
        self.work += 1;
        match self.runs.last_mut() {
            Some(run) if run.places.end == place && run.weight == weight => run.places.end += 1,
            _ => self.runs.push(Run {
                row: cell.row,
                places: place..place + 1,
                weight,
            }),
        }
    }

    fn unfolded_place(&self, cell: Cell) -> usize {
        (cell.row + MARGIN) * self.stride + cell.col + MARGIN
    }

    /// Where a vector keeps the value of a cell of the part.
    pub fn place(&self, cell: Cell) -> usize {
        self.unfolded_place(self.symmetry.fold(cell))
    }

    pub fn places(&self) -> impl Iterator<Item = usize> {
        self.runs.iter().flat_map(|run| run.places.clone())
    }

    pub fn spans(&self, Window { centre, radius }: Window) -> impl Iterator<Item = Range<usize>> {
        let first = self.runs.partition_point(|run| run.row + radius < centre.row);
        self.runs[first..]
            .iter()
            .take_while(move |run| run.row <= centre.row + radius)
            .filter_map(move |run| {
                let middle = self.unfolded_place(Cell::new(run.row, centre.col));
                let span = run.places.start.max(middle.saturating_sub(radius))..run.places.end.min(middle + radius + 1);
                (!span.is_empty()).then_some(span)
            })
    }

    pub fn zeros(&self) -> Vec<f64> {
        vec![0.0; self.length]
    }

    pub fn ones(&self) -> Vec<f64> {
        let mut vector = self.zeros();
        self.runs.iter().for_each(|run| vector[run.places.clone()].fill(1.0));
        vector
    }

    pub fn unit(&self, cell: Cell) -> Vec<f64> {
        let mut vector = self.zeros();
        vector[self.place(cell)] = 1.0;
        vector
    }

    fn mirror(&self, vector: &mut [f64]) {
        for &(ghost, image) in &self.ghosts {
            vector[ghost] = vector[image];
        }
    }

    /// `to` = A `from`, within the window.
    pub fn apply(&self, from: &mut [f64], to: &mut [f64], window: Window) {
        self.mirror(from);
        average_of_jumps(self, from, to, window);
    }

    /// `to` = `keep` × `to` + `factor` × `from`.
    pub fn blend(&self, keep: f64, to: &mut [f64], factor: f64, from: &[f64]) {
        blend(&self.runs, keep, to, factor, from);
    }

    /// The inner product over the whole part, as if unfolded.
    pub fn dot(&self, a: &[f64], b: &[f64]) -> f64 {
        dot(&self.runs, a, b)
    }

    pub fn peak(&self, vector: &[f64], window: Window) -> f64 {
        let larger = |peak: f64, value: &f64| if value.abs() > peak { value.abs() } else { peak };
        self.spans(window)
            .fold(0.0, |peak, span| vector[span].iter().fold(peak, larger))
    }

    /// |Av|² / |v|² to 31 digits. For an eigenvector with error ε this is its eigenvalue of A² with error ε².
    pub fn rayleigh_quotient(&self, vector: &mut [f64]) -> WideFloat {
        self.mirror(vector);
        let jumps = JUMPS.map(|(down, right)| down * self.stride as isize + right);
        let (mut after, mut before) = (DoubleDouble::default(), DoubleDouble::default());
        for run in &self.runs {
            let (mut run_after, mut run_before) = (DoubleDouble::default(), DoubleDouble::default());
            for place in run.places.clone() {
                let [a, b, c, d, e, f, g, h] =
                    jumps.map(|jump| DoubleDouble::from(vector[place.wrapping_add_signed(jump)]));
                let (sum, here) = (
                    ((a + b) + (c + d)) + ((e + f) + (g + h)),
                    DoubleDouble::from(vector[place]),
                );
                (run_after, run_before) = (run_after + sum * sum, run_before + here * here);
            }
            (after, before) = (
                after + run_after * run.weight.into(),
                before + run_before * run.weight.into(),
            );
        }
        WideFloat::from(after / before).shifted(-6)
    }
}

// The kernels are never inlined: a browser optimises a function only for its next call, so a hot loop inside one
// long call would stay slow.

#[inline(never)]
#[multiversion(targets("x86_64+avx512f", "x86_64+avx2"))]
fn average_of_jumps(stencil: &Stencil, from: &[f64], to: &mut [f64], window: Window) {
    let jumps = JUMPS.map(|(down, right)| down * stencil.stride as isize + right);
    for span in stencil.spans(window) {
        let (start, to) = (span.start, &mut to[span]);
        let length = to.len();
        let row = |jump: usize| &from[start.wrapping_add_signed(jumps[jump])..][..length];
        let (a, b, c, d, e, f, g, h) = (row(0), row(1), row(2), row(3), row(4), row(5), row(6), row(7));
        for i in 0..length {
            to[i] = 0.125 * (((a[i] + b[i]) + (c[i] + d[i])) + ((e[i] + f[i]) + (g[i] + h[i])));
        }
    }
}

#[inline(never)]
#[multiversion(targets("x86_64+avx512f", "x86_64+avx2"))]
fn blend(runs: &[Run], keep: f64, to: &mut [f64], factor: f64, from: &[f64]) {
    for run in runs {
        for (to, from) in to[run.places.clone()].iter_mut().zip(&from[run.places.clone()]) {
            *to = keep * *to + factor * from;
        }
    }
}

#[inline(never)]
#[multiversion(targets("x86_64+avx2"))]
fn dot(runs: &[Run], a: &[f64], b: &[f64]) -> f64 {
    // Errors here cost Lanczos its orthogonality, so the many runs are added up with care.
    let mut total = DoubleDouble::default();
    for run in runs {
        // Separate sums, since the compiler may not reorder one.
        let mut lanes = [0.0; 8];
        let (a, a_rest) = a[run.places.clone()].as_chunks::<8>();
        let (b, b_rest) = b[run.places.clone()].as_chunks::<8>();
        for (a, b) in a.iter().zip(b) {
            for lane in 0..8 {
                lanes[lane] += a[lane] * b[lane];
            }
        }
        let rest: f64 = a_rest.iter().zip(b_rest).map(|(a, b)| a * b).sum();
        total = total + DoubleDouble::from(run.weight * (lanes.iter().sum::<f64>() + rest));
    }
    total.to_f64()
}
