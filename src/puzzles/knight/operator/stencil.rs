//! The one-move operator on a folded component, laid out so that its loops run in SIMD.
//!
//! A vector is a grid with a margin as wide as a jump. Only the runs of open, folded squares are computed: holes and
//! the margin stay zero, and the squares just across a mirror are copied from their images before each move.
//! For a piece that keeps its colour, a run also spans the squares of the other colour, which stay zero by themselves.

use std::ops::Range;

use multiversion::multiversion;

use super::component::Component;
use super::symmetry::Symmetry;
use crate::puzzles::grid::Cell;
use crate::puzzles::knight::{LONGEST_SIDE, Piece};
use crate::puzzles::wide_float::{DoubleDouble, WideFloat};

/// How many sums an inner product keeps side by side.
const LANES: usize = 8;
/// Starting on a run costs as much as so many of its squares.
const WORK_OF_A_RUN: usize = 24;

/// Neighbouring squares of one row that each stand for `weight` squares of the component.
struct Run {
    row: usize,
    indices: Range<usize>,
    weight: f64,
}

/// A square just across a mirror, which takes its value from its image.
struct Ghost {
    index: usize,
    image: usize,
}

/// The squares within `radius` king's moves of a folded cell.
#[derive(Clone, Copy)]
pub struct Window {
    pub centre: Cell,
    pub radius: usize,
}

impl Window {
    /// A window that covers any board.
    pub const EVERYTHING: Self = Self {
        centre: Cell::new(0, 0),
        radius: LONGEST_SIDE,
    };
}

/// The layout of a component's vectors, and the linear algebra on them.
pub struct Stencil {
    pub piece: Piece,
    symmetry: Symmetry,
    /// The entries in a row of a vector, with the margins.
    stride: usize,
    /// The entries in a vector.
    length: usize,
    /// In reading order.
    runs: Vec<Run>,
    ghosts: Vec<Ghost>,
    /// The number of squares computed in a move.
    pub squares: usize,
    /// What a move costs, in the deadline's units.
    pub work: usize,
}

impl Stencil {
    /// For vectors that have all the symmetry of the component.
    pub fn folded(component: &Component) -> Self {
        Self::new(component, component.symmetry())
    }

    /// For any vector on the component.
    pub fn unfolded(component: &Component) -> Self {
        Self::new(component, Symmetry::none(component.size))
    }

    fn new(component: &Component, symmetry: Symmetry) -> Self {
        let piece = component.piece;
        let margin = piece.reach();
        let folded = symmetry.folded_size();
        let stride = folded.cols + 2 * margin;
        let mut stencil = Self {
            piece,
            symmetry,
            stride,
            length: stride * (folded.rows + 2 * margin),
            runs: Vec::new(),
            ghosts: Vec::new(),
            squares: 0,
            work: 0,
        };

        // The folded squares, and all that a jump from one of them can land on.
        let rows = component.size.rows.min(folded.rows + margin);
        let cols = component.size.cols.min(folded.cols + margin);
        let diagonal_margin = piece.legs().iter().sum();
        for row in 0..rows {
            let first_col = if symmetry.diagonal {
                row.saturating_sub(diagonal_margin)
            } else {
                0
            };
            for col in first_col..cols {
                let cell = Cell::new(row, col);
                if component.contains(cell) {
                    stencil.add(cell);
                }
            }
        }
        stencil.work = stencil.squares + WORK_OF_A_RUN * stencil.runs.len();
        stencil
    }

    /// Records the next cell in reading order, as a ghost or in a run.
    fn add(&mut self, cell: Cell) {
        let index = self.unfolded_index(cell);
        let image = self.index(cell);
        if index != image {
            self.ghosts.push(Ghost { index, image });
            return;
        }

        self.squares += 1;
        let weight = f64::from(self.symmetry.orbit_size(cell));
        let gap = self.pitch() - 1;
        if let Some(run) = self.runs.last_mut()
            && run.indices.end + gap == index
            && run.weight == weight
        {
            run.indices.end = index + 1;
        } else {
            self.runs.push(Run {
                row: cell.row,
                indices: index..index + 1,
                weight,
            });
        }
    }

    /// How far apart the component's squares are within a run.
    fn pitch(&self) -> usize {
        if self.piece.keeps_colour() { 2 } else { 1 }
    }

    /// The cell that stands for this one and its mirror images.
    pub fn fold(&self, cell: Cell) -> Cell {
        self.symmetry.fold(cell)
    }

    fn unfolded_index(&self, cell: Cell) -> usize {
        let margin = self.piece.reach();
        (cell.row + margin) * self.stride + cell.col + margin
    }

    /// Where a vector keeps the value of a cell of the component.
    pub fn index(&self, cell: Cell) -> usize {
        self.unfolded_index(self.fold(cell))
    }

    /// The index of every folded square of the component.
    pub fn indices(&self) -> impl Iterator<Item = usize> {
        self.runs
            .iter()
            .flat_map(|run| run.indices.clone().step_by(self.pitch()))
    }

    /// The pieces of the runs that lie within a window.
    pub fn spans(&self, window: Window) -> impl Iterator<Item = Range<usize>> {
        let Window { centre, radius } = window;
        let first = self.runs.partition_point(|run| run.row + radius < centre.row);
        self.runs[first..]
            .iter()
            .take_while(move |run| run.row <= centre.row + radius)
            .map(move |run| self.clip(run, window))
            .filter(|span| !span.is_empty())
    }

    /// The piece of a run that lies within a window's columns.
    #[inline]
    fn clip(&self, run: &Run, window: Window) -> Range<usize> {
        let middle = self.unfolded_index(Cell::new(run.row, window.centre.col));
        let start = run.indices.start.max(middle.saturating_sub(window.radius));
        let end = run.indices.end.min(middle + window.radius + 1);
        start..end
    }

    /// What each jump adds to an index. `JUMPS` is the piece's number of them.
    #[inline]
    fn jump_offsets<const JUMPS: usize>(&self) -> [isize; JUMPS] {
        let jumps = self.piece.jumps();
        std::array::from_fn(|jump| jumps[jump].0 * self.stride as isize + jumps[jump].1)
    }

    pub fn zeros(&self) -> Vec<f64> {
        vec![0.0; self.length]
    }

    /// The vector that is 1 on every square of the component.
    pub fn ones(&self) -> Vec<f64> {
        let mut vector = self.zeros();
        self.indices().for_each(|index| vector[index] = 1.0);
        vector
    }

    /// The vector that is 1 on one cell.
    pub fn unit(&self, cell: Cell) -> Vec<f64> {
        let mut vector = self.zeros();
        vector[self.index(cell)] = 1.0;
        vector
    }

    fn fill_ghosts(&self, vector: &mut [f64]) {
        for ghost in &self.ghosts {
            vector[ghost.index] = vector[ghost.image];
        }
    }

    /// `to` = A `from`, within the window. Of `from`, only the ghosts change.
    pub fn apply(&self, from: &mut [f64], to: &mut [f64], window: Window) {
        self.fill_ghosts(from);
        if self.piece.jumps().len() == 4 {
            average_of_four(self, from, to, window);
        } else {
            average_of_eight(self, from, to, window);
        }
    }

    /// `y` = `a` × `x` + `b` × `y`.
    pub fn axpby(&self, a: f64, x: &[f64], b: f64, y: &mut [f64]) {
        axpby(&self.runs, a, x, b, y);
    }

    /// `y` += `a` × `x`.
    pub fn axpy(&self, a: f64, x: &[f64], y: &mut [f64]) {
        self.axpby(a, x, 1.0, y);
    }

    /// The inner product over the whole component, as if unfolded.
    pub fn dot(&self, x: &[f64], y: &[f64]) -> f64 {
        dot(&self.runs, x, y)
    }

    /// The Euclidean norm over the whole component, as if unfolded.
    pub fn norm(&self, vector: &[f64]) -> f64 {
        self.dot(vector, vector).sqrt()
    }

    /// The largest absolute value.
    pub fn max_norm(&self, vector: &[f64]) -> f64 {
        self.max_norm_within(vector, Window::EVERYTHING)
    }

    /// The largest absolute value within the window.
    pub fn max_norm_within(&self, vector: &[f64], window: Window) -> f64 {
        let mut largest = 0.0;
        for span in self.spans(window) {
            for value in &vector[span] {
                if value.abs() > largest {
                    largest = value.abs();
                }
            }
        }
        largest
    }

    /// |Av|² / |v|² to 31 digits. For an eigenvector with error ε this is its eigenvalue of A² with error ε².
    pub fn rayleigh_quotient(&self, vector: &mut [f64]) -> WideFloat {
        self.fill_ghosts(vector);
        if self.piece.jumps().len() == 4 {
            self.quotient_of_sums(vector, self.jump_offsets(), |[a, b, c, d]| (a + b) + (c + d))
        } else {
            self.quotient_of_sums(vector, self.jump_offsets(), |[a, b, c, d, e, f, g, h]| {
                ((a + b) + (c + d)) + ((e + f) + (g + h))
            })
        }
    }

    /// The Rayleigh quotient, given how to `add` up what the jumps land on.
    fn quotient_of_sums<const JUMPS: usize>(
        &self,
        vector: &[f64],
        offsets: [isize; JUMPS],
        add: impl Fn([DoubleDouble; JUMPS]) -> DoubleDouble,
    ) -> WideFloat {
        let mut numerator = DoubleDouble::ZERO;
        let mut denominator = DoubleDouble::ZERO;
        for run in &self.runs {
            let mut run_numerator = DoubleDouble::ZERO;
            let mut run_denominator = DoubleDouble::ZERO;
            for index in run.indices.clone() {
                let landing = |offset| DoubleDouble::from(vector[index.wrapping_add_signed(offset)]);
                let sum = add(offsets.map(landing));
                let here = DoubleDouble::from(vector[index]);
                run_numerator = run_numerator + sum * sum;
                run_denominator = run_denominator + here * here;
            }
            numerator = numerator + run_numerator * run.weight.into();
            denominator = denominator + run_denominator * run.weight.into();
        }

        // Each sum is an entry of Av times the number of jumps.
        WideFloat::from(numerator / denominator).shifted(-2 * i64::from(JUMPS.ilog2()))
    }
}

// The kernels are never inlined: a browser optimises a function only for its next call, so a hot loop inside one
// long call would stay slow.

#[inline(never)]
#[multiversion(targets("x86_64+avx512f", "x86_64+avx2"))]
fn average_of_four(stencil: &Stencil, from: &[f64], to: &mut [f64], window: Window) {
    let offsets = stencil.jump_offsets::<4>();
    for span in stencil.spans(window) {
        let start = span.start;
        let to = &mut to[span];
        let length = to.len();

        let landings = |jump: usize| &from[start.wrapping_add_signed(offsets[jump])..][..length];
        let a = landings(0);
        let b = landings(1);
        let c = landings(2);
        let d = landings(3);
        for i in 0..length {
            to[i] = 0.25 * ((a[i] + b[i]) + (c[i] + d[i]));
        }
    }
}

#[inline(never)]
#[multiversion(targets("x86_64+avx512f", "x86_64+avx2"))]
fn average_of_eight(stencil: &Stencil, from: &[f64], to: &mut [f64], window: Window) {
    let offsets = stencil.jump_offsets::<8>();
    for span in stencil.spans(window) {
        let start = span.start;
        let to = &mut to[span];
        let length = to.len();

        // Slices of one known length leave the loop without bounds checks.
        let landings = |jump: usize| &from[start.wrapping_add_signed(offsets[jump])..][..length];
        let a = landings(0);
        let b = landings(1);
        let c = landings(2);
        let d = landings(3);
        let e = landings(4);
        let f = landings(5);
        let g = landings(6);
        let h = landings(7);
        for i in 0..length {
            to[i] = 0.125 * (((a[i] + b[i]) + (c[i] + d[i])) + ((e[i] + f[i]) + (g[i] + h[i])));
        }
    }
}

#[inline(never)]
#[multiversion(targets("x86_64+avx512f", "x86_64+avx2"))]
fn axpby(runs: &[Run], a: f64, x: &[f64], b: f64, y: &mut [f64]) {
    for run in runs {
        let x = &x[run.indices.clone()];
        let y = &mut y[run.indices.clone()];
        for (y, x) in y.iter_mut().zip(x) {
            *y = b * *y + a * x;
        }
    }
}

#[inline(never)]
#[multiversion(targets("x86_64+avx2"))]
fn dot(runs: &[Run], x: &[f64], y: &[f64]) -> f64 {
    // Errors here cost Lanczos its orthogonality, so the many runs are added up with care.
    let mut total = DoubleDouble::ZERO;
    for run in runs {
        let (x_chunks, x_rest) = x[run.indices.clone()].as_chunks::<LANES>();
        let (y_chunks, y_rest) = y[run.indices.clone()].as_chunks::<LANES>();

        // Separate sums, since the compiler may not reorder one.
        let mut lanes = [0.0; LANES];
        for (x, y) in x_chunks.iter().zip(y_chunks) {
            for lane in 0..LANES {
                lanes[lane] += x[lane] * y[lane];
            }
        }

        let rest: f64 = x_rest.iter().zip(y_rest).map(|(x, y)| x * y).sum();
        let sum = lanes.iter().sum::<f64>() + rest;
        total = total + DoubleDouble::from(run.weight * sum);
    }
    total.to_f64()
}
