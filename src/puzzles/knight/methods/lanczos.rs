//! Far horizons: (A²)^k v ≈ |v| Q T^k e₁, at a cost that does not grow with k.
//!
//! Working on A² folds each eigenvalue onto its negative twin. The basis Q is never stored: one pass finds T,
//! and a second replays the recurrence to add up the result.

use super::spectral_gap::proven_gap;
use super::stepping::ScaledVector;
use crate::puzzles::deadline::{Deadline, OutOfTime};
use crate::puzzles::grid::Cell;
use crate::puzzles::knight::linalg::doubles::{UNIT_ROUNDOFF, norm};
use crate::puzzles::knight::linalg::tridiagonal::Tridiagonal;
use crate::puzzles::knight::operator::component::Component;
use crate::puzzles::knight::operator::stencil::{Stencil, Window};
use crate::puzzles::wide_float::WideFloat;

/// The error of any sum over the basis, as a share of its largest square.
const LEAST_ERROR: f64 = 1e-13;
/// The residual at which a sum over the basis has converged.
const CONVERGED_RESIDUAL: f64 = 2e-14;
/// The same among holes, where a mode may hide behind the residual: as low as rounding lets it fall.
const CONVERGED_RESIDUAL_AMONG_HOLES: f64 = 2e-16;
/// What a hidden mode may add, as a share of the largest square, before it is worth proving that there is none.
const HARMLESS_DRIFT: f64 = 1e-12;
/// The most that rounding may hold a residual up at.
const STALLED_RESIDUAL: f64 = 5e-13;
/// Below this off-diagonal entry the basis has closed: A² leads nowhere new from it.
const BREAKDOWN: f64 = CONVERGED_RESIDUAL / 100.0;
/// After this many e-foldings against the slowest mode, the others are below a double's last digit.
const E_FOLDINGS_TO_FADE: f64 = 37.0;
/// Past this power, modes that have not faded are too close for doubles to tell how they mix.
const HIGHEST_MIXED_POWER: u64 = 100_000_000;
/// How often the basis may grow for the sake of one result.
const MOST_ATTEMPTS: usize = 400;
/// The share of the progress shown that belongs to the first pass.
const FIRST_PASS_SHARE: f64 = 0.6;

/// One row of T.
#[derive(Clone, Copy)]
struct Row {
    diagonal: f64,
    off_diagonal: f64,
}

/// The basis vector `values` / `norm`. Leaving the division for later saves a sweep.
struct BasisVector {
    values: Vec<f64>,
    norm: f64,
}

/// The three-term recurrence, which yields the basis one vector at a time.
struct Recurrence {
    previous: BasisVector,
    current: BasisVector,
    /// A applied to the values of `previous`: half of the last step.
    after_one_move: Vec<f64>,
    /// Room for the next vector.
    next: Vec<f64>,
}

impl Recurrence {
    fn new(stencil: &Stencil, start: &[f64]) -> Self {
        Self {
            previous: BasisVector {
                values: stencil.zeros(),
                norm: 1.0,
            },
            current: BasisVector {
                values: start.to_vec(),
                norm: stencil.norm(start),
            },
            after_one_move: stencil.zeros(),
            next: stencil.zeros(),
        }
    }

    /// Goes on to the next vector, and returns its row of T. A row that is `known` saves the inner products.
    fn advance(&mut self, stencil: &Stencil, known: Option<Row>) -> Row {
        let Self {
            previous,
            current,
            after_one_move,
            next,
        } = self;

        // Apply A² to the current vector.
        stencil.apply(&mut current.values, after_one_move, Window::EVERYTHING);
        stencil.apply(after_one_move, next, Window::EVERYTHING);

        // Orthogonalise against the previous vector, whose entry of T is the current norm, and then the current one.
        let along_previous = current.norm / previous.norm;
        stencil.axpby(-along_previous, &previous.values, 1.0 / current.norm, next);
        let diagonal = match known {
            Some(row) => row.diagonal,
            None => stencil.dot(next, &current.values) / current.norm,
        };
        stencil.axpy(-diagonal / current.norm, &current.values, next);
        let off_diagonal = match known {
            Some(row) => row.off_diagonal,
            None => stencil.norm(next),
        };

        std::mem::swap(previous, current);
        std::mem::swap(&mut current.values, next);
        current.norm = off_diagonal;
        Row { diagonal, off_diagonal }
    }

    /// What the vector that was last left behind holds at an index.
    fn sample(&self, index: usize) -> Sample {
        Sample {
            even: self.previous.values[index] / self.previous.norm,
            odd: self.after_one_move[index] / self.previous.norm,
        }
    }
}

/// A basis vector's value on one square, for an even and for an odd number of moves.
struct Sample {
    even: f64,
    /// After one more move.
    odd: f64,
}

/// Where a sum over the basis may stop.
struct Truncation {
    rows: usize,
    residual: f64,
}

/// The slowest mode: the Ritz pair of A² with the largest eigenvalue.
struct Mode {
    /// The eigenvector, as a sum over the basis.
    weights: Vec<f64>,
    residual: f64,
    eigenvalue: f64,
    /// How much faster the next mode fades, in e-foldings a power.
    gap: f64,
}

impl Mode {
    fn is_alone_after(&self, power: u64) -> bool {
        self.gap * power as f64 >= E_FOLDINGS_TO_FADE
    }

    /// The expansion once every other mode has faded.
    fn expansion(&self, power: u64) -> Expansion {
        let overlap_with_start = self.weights[0];
        Expansion {
            weights: self.weights.iter().map(|weight| weight * overlap_with_start).collect(),
            residual: self.residual,
            power,
            rate: self.eigenvalue,
            modes: Modes::Slowest { gap: self.gap },
        }
    }
}

/// The modes that count in an expansion.
#[derive(Clone, Copy)]
enum Modes {
    Slowest { gap: f64 },
    Mixed,
}

/// (A²)^`power` v, as |v| × `rate`^`power` times a sum over the basis.
pub struct Expansion {
    weights: Vec<f64>,
    residual: f64,
    power: u64,
    rate: f64,
    modes: Modes,
}

impl Expansion {
    fn is_single_mode(&self) -> bool {
        matches!(self.modes, Modes::Slowest { .. })
    }

    /// The error to expect on any square, as a share of the largest. Rounding moves T by one last digit, which
    /// adds up over the powers until the gap damps it.
    fn pointwise_error(&self) -> f64 {
        let roundings = match self.modes {
            Modes::Slowest { gap } => 1.0 / gap,
            Modes::Mixed => self.power as f64 / 8.0,
        };
        LEAST_ERROR + 4.0 * self.residual + UNIT_ROUNDOFF * roundings
    }

    /// The error that all squares share, relative to each. For a lone mode it is Kato and Temple's bound.
    pub fn scale_error(&self) -> f64 {
        let rate_error = match self.modes {
            Modes::Slowest { gap } => self.residual.powi(2) / gap,
            Modes::Mixed => 3.0 * UNIT_ROUNDOFF,
        };
        self.power as f64 * rate_error
    }

    /// How far two modes that were taken for one can have drifted apart, as a share of the largest square. The residual
    /// and the rounding add up over the powers, but for no longer than a mode that is `gap` faster takes to fade.
    fn drift(&self, gap: f64) -> f64 {
        (self.residual + UNIT_ROUNDOFF) * (self.power as f64).min(1.0 / gap)
    }
}

/// The Lanczos iteration on A² from a start vector v. Its basis grows as far as the questions put to it need.
pub struct Lanczos<'a> {
    component: &'a Component,
    stencil: &'a Stencil,
    start: Vec<f64>,
    start_norm: f64,
    recurrence: Recurrence,
    diagonal: Vec<f64>,
    off_diagonal: Vec<f64>,
    /// Known once it has converged.
    slowest: Option<Mode>,
    /// The slowest mode's eigenvalue to 31 digits, known after a second pass.
    refined_rate: Option<WideFloat>,
    /// A lower bound on the gap to every other mode, seen or not. Among holes, a second pass may find it.
    proven_gap: Option<f64>,
    /// The index of one square whose value needs no second pass.
    probe: Option<usize>,
    /// Each basis vector at the probe.
    samples: Vec<Sample>,
    /// About how many rows T will need. Only the progress shown depends on it.
    usual_rows: usize,
}

impl<'a> Lanczos<'a> {
    pub fn new(component: &'a Component, stencil: &'a Stencil, start: Vec<f64>) -> Self {
        let recurrence = Recurrence::new(stencil, &start);
        Self {
            component,
            stencil,
            start,
            start_norm: recurrence.current.norm,
            recurrence,
            diagonal: Vec::new(),
            off_diagonal: Vec::new(),
            slowest: None,
            refined_rate: None,
            proven_gap: None,
            probe: None,
            samples: Vec::new(),
            usual_rows: component.size.longest_side() / 2 + 1,
        }
    }

    /// Chooses the cell for [`Self::at_probe`], before the basis has grown.
    pub fn with_probe(mut self, cell: Cell) -> Self {
        self.probe = Some(self.stencil.index(cell));
        self
    }

    /// The largest eigenvalue of A. `None` if it does not converge.
    pub fn spectral_radius(&mut self, deadline: &mut Deadline) -> Result<Option<f64>, OutOfTime> {
        let mut attempts = 0;
        while self.slowest.is_none() && !self.is_hopeless(attempts) {
            self.grow(deadline)?;
            attempts += 1;
        }
        Ok(self.slowest.as_ref().map(|mode| mode.eigenvalue.sqrt()))
    }

    /// The best guess at the largest eigenvalue of A², converged or not.
    pub fn estimate_rate(&mut self, deadline: &mut Deadline) -> Result<f64, OutOfTime> {
        self.spectral_radius(deadline)?;
        Ok(match &self.slowest {
            Some(mode) => mode.eigenvalue,
            None => self.matrix().eigenvalue(0),
        })
    }

    /// The first pass: grows the basis until it holds (A²)^`power` v. `None` where doubles cannot tell.
    pub fn expand(&mut self, power: u64, deadline: &mut Deadline) -> Result<Option<Expansion>, OutOfTime> {
        let mut attempts = 0;
        loop {
            if let Some(mode) = &self.slowest {
                if mode.is_alone_after(power) {
                    return Ok(Some(mode.expansion(power)));
                }
                if power > HIGHEST_MIXED_POWER {
                    return Ok(None);
                }
            }

            if self.slowest.is_some() || self.may_hold_mixed(power) {
                let chebyshev_terms = 6.0 * (power as f64).sqrt();
                deadline.spend((chebyshev_terms * self.rows() as f64) as usize)?;
                if let Some(expansion) = self.mixed_expansion(power) {
                    return Ok(Some(expansion));
                }
            }

            if self.is_hopeless(attempts) {
                return Ok(None);
            }
            self.grow(deadline)?;
            attempts += 1;
        }
    }

    /// The second pass: the expansion on every square.
    pub fn evaluate(&mut self, expansion: &Expansion, deadline: &mut Deadline) -> Result<ScaledVector, OutOfTime> {
        let stencil = self.stencil;
        let mut replay = Recurrence::new(stencil, &self.start);
        let mut values = stencil.zeros();
        for (j, weight) in expansion.weights.iter().enumerate() {
            if j > 0 {
                replay.advance(stencil, Some(self.row(j - 1)));
            }
            stencil.axpy(weight / replay.current.norm, &replay.current.values, &mut values);

            let progress = (1.0 - FIRST_PASS_SHARE) * j as f64 / expansion.weights.len() as f64;
            deadline.reached(FIRST_PASS_SHARE + progress);
            deadline.spend(self.work_of_a_row())?;
        }

        // The power multiplies the rate's error, so a lone mode gets its rate to 31 digits.
        if expansion.is_single_mode() {
            self.refined_rate = Some(stencil.rayleigh_quotient(&mut values));
        }

        if self.component.has_holes && self.proven_gap.is_none() && expansion.drift(0.0) > HARMLESS_DRIFT {
            let most_rounds = 2 * self.rows() + 20;
            let gap = proven_gap(self.component, stencil, &values, expansion.rate, most_rounds, deadline)?;
            self.proven_gap = Some(gap);
        }

        let scale = self.scale(expansion);
        let error = WideFloat::from(self.pointwise_error(expansion) * stencil.max_norm(&values)) * scale;
        Ok(ScaledVector { values, scale, error })
    }

    /// The expansion at the probe, after one more move if `odd`; `None` where cancellation leaves under four digits.
    pub fn at_probe(&self, expansion: &Expansion, odd: bool) -> Option<WideFloat> {
        let mut value = 0.0;
        for (weight, sample) in expansion.weights.iter().zip(&self.samples) {
            let entry = if odd { sample.odd } else { sample.even };
            value += weight * entry;
        }

        let least_with_four_digits = 1e4 * self.pointwise_error(expansion) * norm(&expansion.weights) / self.start_norm;
        if value > least_with_four_digits {
            Some(WideFloat::from(value) * self.scale(expansion))
        } else {
            None
        }
    }

    /// The error on any square, as a share of the largest. Among holes, T may not show every mode that matters.
    fn pointwise_error(&self, expansion: &Expansion) -> f64 {
        if !self.component.has_holes {
            return expansion.pointwise_error();
        }
        expansion.pointwise_error() + expansion.drift(self.proven_gap.unwrap_or(0.0))
    }

    /// The factor in front of the expansion's sum.
    fn scale(&self, expansion: &Expansion) -> WideFloat {
        let rate = match self.refined_rate {
            Some(refined) if expansion.is_single_mode() => refined,
            _ => WideFloat::from(expansion.rate),
        };
        WideFloat::from(self.start_norm) * rate.pow(expansion.power)
    }

    fn matrix(&self) -> Tridiagonal<'_> {
        Tridiagonal {
            diagonal: &self.diagonal,
            off_diagonal: &self.off_diagonal,
        }
    }

    fn rows(&self) -> usize {
        self.diagonal.len()
    }

    fn row(&self, j: usize) -> Row {
        Row {
            diagonal: self.diagonal[j],
            off_diagonal: self.off_diagonal[j],
        }
    }

    /// Two moves, and about as much again as one for the sums.
    fn work_of_a_row(&self) -> usize {
        3 * self.stencil.work
    }

    /// Adds a twelfth to the basis, and looks whether the slowest mode has converged.
    fn grow(&mut self, deadline: &mut Deadline) -> Result<(), OutOfTime> {
        let new_rows = self.rows() / 12 + 1;
        for _ in 0..new_rows {
            if self.has_closed() {
                break;
            }
            self.add_row();

            let progress = (self.rows() as f64 / self.usual_rows as f64).tanh();
            deadline.reached(FIRST_PASS_SHARE * progress);
            deadline.spend(self.work_of_a_row())?;
        }

        if self.slowest.is_none() {
            self.slowest = self.converged_mode();
        }
        // The bisections take a few hundred sweeps over T.
        deadline.spend(200 * self.rows())
    }

    fn add_row(&mut self) {
        let row = self.recurrence.advance(self.stencil, None);
        self.diagonal.push(row.diagonal);
        self.off_diagonal.push(row.off_diagonal);
        if let Some(index) = self.probe {
            self.samples.push(self.recurrence.sample(index));
        }
    }

    fn has_closed(&self) -> bool {
        self.off_diagonal.last().is_some_and(|&entry| entry < BREAKDOWN)
    }

    /// In exact arithmetic the basis closes within as many steps as there are squares.
    fn is_hopeless(&self, attempts: usize) -> bool {
        attempts > MOST_ATTEMPTS || self.rows() > 100 + 8 * self.stencil.squares
    }

    /// The slowest mode, if the basis is large enough for it.
    fn converged_mode(&self) -> Option<Mode> {
        let top = self.matrix().eigenvalue(0);
        let truncation = self.truncation(&self.matrix().residuals(top))?;

        let matrix = self.matrix().truncated(truncation.rows);
        let eigenvalue = matrix.eigenvalue(0);
        let weights = matrix.top_eigenvector(eigenvalue);
        Some(Mode {
            residual: truncation.residual * weights[0],
            weights,
            eigenvalue,
            gap: (eigenvalue / matrix.eigenvalue(1)).ln(),
        })
    }

    /// The weights spread like heat, so they cannot have died out within √`power` rows.
    fn may_hold_mixed(&self, power: u64) -> bool {
        let rows = self.rows() as u64;
        rows > 0 && power <= HIGHEST_MIXED_POWER && power <= rows.pow(2) / 4
    }

    /// The expansion while several modes count, if the basis is large enough for it.
    fn mixed_expansion(&self, power: u64) -> Option<Expansion> {
        let rate = self.matrix().eigenvalue(0);
        let mut weights = self.matrix().power(rate, power);

        let mut residuals = Vec::with_capacity(weights.len());
        let mut largest_weight = f64::MIN_POSITIVE;
        for (weight, off_diagonal) in weights.iter().zip(&self.off_diagonal) {
            largest_weight = largest_weight.max(weight.abs());
            residuals.push(weight.abs() * off_diagonal / largest_weight);
        }

        let truncation = self.truncation(&residuals)?;
        weights.truncate(truncation.rows);
        Some(Expansion {
            weights,
            residual: truncation.residual,
            power,
            rate,
            modes: Modes::Mixed,
        })
    }

    /// Where to stop, given the residual after each row. `None` while the sum has not converged.
    fn truncation(&self, residuals: &[f64]) -> Option<Truncation> {
        let after_row = |last: usize| Truncation {
            rows: last + 1,
            residual: residuals[last],
        };
        let converged = if self.component.has_holes {
            CONVERGED_RESIDUAL_AMONG_HOLES
        } else {
            CONVERGED_RESIDUAL
        };
        if let Some(last) = residuals.iter().position(|&residual| residual <= converged) {
            return Some(after_row(last));
        }

        // Rounding grows copies of the modes that have converged, so the residuals fall only so far, and then rise.
        let best = (0..residuals.len()).min_by(|&i, &j| residuals[i].total_cmp(&residuals[j]))?;
        let has_stalled = self.has_closed() || best + best / 16 + 2 < self.rows();
        if has_stalled && residuals[best] <= STALLED_RESIDUAL {
            Some(after_row(best))
        } else {
            None
        }
    }
}
