//! Conjugate gradients: solves Mx = b on a stencil, for a symmetric matrix M that is positive definite.

use crate::puzzles::knight::operator::stencil::Stencil;

/// The iteration from x = 0 on. Its caller says when the residual is small enough.
pub struct ConjugateGradients<'a> {
    stencil: &'a Stencil,
    /// x.
    pub solution: Vec<f64>,
    /// b − Mx, as the recurrence has it. Rounding lets it stray from the true one.
    pub residual: Vec<f64>,
    /// The square of the residual's Euclidean norm.
    pub squared_residual: f64,
    direction: Vec<f64>,
    /// Room for M times the direction.
    product: Vec<f64>,
}

impl<'a> ConjugateGradients<'a> {
    /// `right_side` is b.
    pub fn new(stencil: &'a Stencil, right_side: Vec<f64>) -> Self {
        Self {
            stencil,
            solution: stencil.zeros(),
            squared_residual: stencil.dot(&right_side, &right_side),
            direction: right_side.clone(),
            residual: right_side,
            product: stencil.zeros(),
        }
    }

    /// One round. `multiply(from, to)` must set `to` to M `from`.
    pub fn step(&mut self, mut multiply: impl FnMut(&mut [f64], &mut [f64])) {
        let stencil = self.stencil;
        multiply(&mut self.direction, &mut self.product);
        let step_length = self.squared_residual / stencil.dot(&self.direction, &self.product);
        stencil.axpy(step_length, &self.direction, &mut self.solution);
        stencil.axpy(-step_length, &self.product, &mut self.residual);

        let squared_before = self.squared_residual;
        self.squared_residual = stencil.dot(&self.residual, &self.residual);
        let direction_kept = self.squared_residual / squared_before;
        stencil.axpby(1.0, &self.residual, direction_kept, &mut self.direction);
    }
}
