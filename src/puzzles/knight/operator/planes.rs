//! Vectors that lie on one colour, stored without the other colour's zeros.
//!
//! The component is a grid with a margin and an odd number of columns, so that a square's colour is the parity of its
//! index. Each colour's squares are then packed side by side, and a jump is still one fixed offset. A piece that does
//! not change colour has a single plane, which holds every square.

use std::ops::Range;

use multiversion::multiversion;

use super::component::Component;
use super::stencil::Stencil;
use crate::puzzles::grid::Cell;
use crate::puzzles::knight::linalg::doubles::norm;

/// A vector on one plane. Holes and the margin stay zero.
pub struct Plane {
    colour: usize,
    pub values: Vec<f64>,
}

impl Plane {
    /// The largest absolute value.
    pub fn max_norm(&self) -> f64 {
        let mut largest = 0.0;
        for value in &self.values {
            if value.abs() > largest {
                largest = value.abs();
            }
        }
        largest
    }

    /// The Euclidean norm.
    pub fn norm(&self) -> f64 {
        norm(&self.values)
    }
}

/// Where the squares of one colour lie in their plane.
struct PlaneLayout {
    /// Stretches of open squares.
    runs: Vec<Range<usize>>,
    /// What each jump adds to a place in this plane, to give a place in the next. Four jumps are each listed twice.
    offsets: [isize; 8],
}

/// The layout of a component's planes.
pub struct Planes {
    margin: usize,
    /// The squares in a row, with the margins.
    stride: usize,
    /// The entries in a plane.
    length: usize,
    colours: Vec<PlaneLayout>,
    /// The number of squares computed in a move.
    pub work: usize,
}

impl Planes {
    pub fn new(component: &Component) -> Self {
        let piece = component.piece;
        let count = if piece.changes_colour() { 2 } else { 1 };
        let margin = piece.reach();
        let stride = (component.size.cols + 2 * margin) | 1;
        let mut planes = Self {
            margin,
            stride,
            length: (stride * (component.size.rows + 2 * margin)).div_ceil(count),
            colours: Vec::new(),
            work: Self::work_on(component),
        };

        let jumps = piece.jumps();
        for colour in 0..count {
            let offsets = std::array::from_fn(|jump| {
                let (down, right) = jumps[jump % jumps.len()];
                (colour as isize + down * stride as isize + right).div_euclid(count as isize)
            });
            let runs = Vec::new();
            planes.colours.push(PlaneLayout { runs, offsets });
        }

        for cell in component.cells() {
            let (colour, place) = planes.locate(cell);
            let runs = &mut planes.colours[colour].runs;
            match runs.last_mut() {
                Some(run) if run.end == place => run.end += 1,
                _ => runs.push(place..place + 1),
            }
        }
        planes
    }

    /// The number of squares that a move computes on this component.
    pub fn work_on(component: &Component) -> usize {
        if component.piece.changes_colour() {
            component.squares.div_ceil(2)
        } else {
            component.squares
        }
    }

    /// A cell's colour, and its place in that plane.
    fn locate(&self, cell: Cell) -> (usize, usize) {
        let index = (cell.row + self.margin) * self.stride + cell.col + self.margin;
        (index % self.colours.len(), index / self.colours.len())
    }

    /// The vector that is 1 on one cell.
    pub fn unit(&self, cell: Cell) -> Plane {
        let (colour, place) = self.locate(cell);
        let mut values = vec![0.0; self.length];
        values[place] = 1.0;
        Plane { colour, values }
    }

    /// The vector that is 1 on every square of the plane that so many moves from a cell lead to.
    pub fn ones_after(&self, cell: Cell, moves: u64) -> Plane {
        let (first_colour, _) = self.locate(cell);
        let colour = ((first_colour as u64 + moves) % self.colours.len() as u64) as usize;
        let mut values = vec![0.0; self.length];
        for run in &self.colours[colour].runs {
            values[run.clone()].fill(1.0);
        }
        Plane { colour, values }
    }

    /// Zeros on the plane that a move from `plane` leads to.
    pub fn zeros_after(&self, plane: &Plane) -> Plane {
        Plane {
            colour: (plane.colour + 1) % self.colours.len(),
            values: vec![0.0; self.length],
        }
    }

    /// The same vector on an unfolded stencil of the component, with zeros on the other colour.
    pub fn on_stencil(&self, plane: &Plane, component: &Component, stencil: &Stencil) -> Vec<f64> {
        let mut values = stencil.zeros();
        for cell in component.cells() {
            let (colour, place) = self.locate(cell);
            if colour == plane.colour {
                values[stencil.index(cell)] = plane.values[place];
            }
        }
        values
    }

    /// `to` = 8 `factor` A `from` − `to`, plus a multiple of a vector on the plane of `to`.
    pub fn recur(&self, factor: f64, from: &Plane, to: &mut Plane, added: Option<(f64, &Plane)>) {
        recur(&self.colours[to.colour], factor, &from.values, &mut to.values, added);
    }
}

// Never inlined, for the same reason as the stencil's kernels.
#[inline(never)]
#[multiversion(targets("x86_64+avx2"))]
fn recur(colour: &PlaneLayout, factor: f64, from: &[f64], to: &mut [f64], added: Option<(f64, &Plane)>) {
    for run in &colour.runs {
        let to = &mut to[run.clone()];
        let length = to.len();

        // Slices of one known length leave the loop without bounds checks.
        let landings = |jump: usize| &from[run.start.wrapping_add_signed(colour.offsets[jump])..][..length];
        let a = landings(0);
        let b = landings(1);
        let c = landings(2);
        let d = landings(3);
        let e = landings(4);
        let f = landings(5);
        let g = landings(6);
        let h = landings(7);
        for i in 0..length {
            to[i] = factor * (((a[i] + b[i]) + (c[i] + d[i])) + ((e[i] + f[i]) + (g[i] + h[i]))) - to[i];
        }

        if let Some((weight, plane)) = added {
            for (to, value) in to.iter_mut().zip(&plane.values[run.clone()]) {
                *to += weight * value;
            }
        }
    }
}
