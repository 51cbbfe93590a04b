//! Far horizons: (A²)^k v ≈ |v| Q T^k e₁, at a cost that does not grow with k.
//!
//! Working on A² folds each eigenvalue onto its negative twin. The basis Q is never stored: one pass finds T,
//! and a second replays the recurrence to add up the result.

use super::component::Component;
use super::stencil::{Stencil, Window};
use super::stepping::Spread;
use super::tridiagonal::{Tridiagonal, norm};
use crate::puzzles::deadline::{Deadline, OutOfTime};
use crate::puzzles::wide_float::WideFloat;

/// The residual at which a sum over the basis has converged, and the most that rounding may hold it up at.
const RESIDUAL: f64 = 2e-14;
const STALLED_RESIDUAL: f64 = 5e-13;
/// After this many e-foldings against the slowest mode, the others are below a double's last digit.
const FADED: f64 = 37.0;
/// Past this power, modes that have not faded are too close for doubles to tell how they mix.
const HIGHEST_MIXED_POWER: u64 = 100_000_000;
const ROUNDING: f64 = f64::EPSILON / 2.0;

/// The three-term recurrence. `current` and `previous` are kept at the lengths noted beside them, not at 1.
struct Basis {
    previous: (Vec<f64>, f64),
    current: (Vec<f64>, f64),
    moved: Vec<f64>,
    next: Vec<f64>,
}

impl Basis {
    fn new(stencil: &Stencil, start: &[f64]) -> Self {
        let current = (start.to_vec(), stencil.norm(start));
        Self {
            previous: (stencil.zeros(), 1.0),
            current,
            moved: stencil.zeros(),
            next: stencil.zeros(),
        }
    }

    /// Goes on to the next vector, and returns its row of T. A row that is `known` saves the inner products.
    fn advance(&mut self, stencil: &Stencil, known: Option<(f64, f64)>) -> (f64, f64) {
        let ((previous, previous_length), (current, length)) = (&self.previous, &mut self.current);
        stencil.apply(current, &mut self.moved, Window::EVERYTHING);
        stencil.apply(&mut self.moved, &mut self.next, Window::EVERYTHING);
        stencil.axpby(-*length / previous_length, previous, 1.0 / *length, &mut self.next);
        let diagonal = known.map_or_else(|| stencil.dot(&self.next, current) / *length, |row| row.0);
        stencil.axpy(-diagonal / *length, current, &mut self.next);
        let beside = known.map_or_else(|| stencil.dot(&self.next, &self.next).sqrt(), |row| row.1);
        std::mem::swap(&mut self.previous, &mut self.current);
        std::mem::swap(&mut self.current.0, &mut self.next);
        self.current.1 = beside;
        (diagonal, beside)
    }
}

/// The slowest mode, as a sum over the basis.
struct Mode {
    weights: Vec<f64>,
    residual: f64,
    eigenvalue: f64,
    /// How much faster the next mode fades, in e-foldings a power.
    gap: f64,
}

/// (A²)^k v, as `rate`^k times a sum over the basis.
pub struct Expansion {
    weights: Vec<f64>,
    residual: f64,
    power: u64,
    rate: f64,
    /// The gap, where only the slowest mode is left.
    settled: Option<f64>,
}

impl Expansion {
    /// The error to expect on any square, as a share of the largest. Rounding moves T by one last digit, which
    /// adds up over the powers until the gap damps it.
    pub fn noise(&self) -> f64 {
        1e-13 + 4.0 * self.residual + ROUNDING * self.settled.map_or(self.power as f64 / 8.0, |gap| 1.0 / gap)
    }

    /// The error that all squares share, relative to each. For a lone mode it is Kato and Temple's bound.
    pub fn drift(&self) -> f64 {
        self.power as f64 * self.settled.map_or(3.0 * ROUNDING, |gap| self.residual.powi(2) / gap)
    }
}

pub struct Lanczos<'a> {
    stencil: &'a Stencil,
    start: Vec<f64>,
    start_length: f64,
    basis: Basis,
    diagonal: Vec<f64>,
    beside: Vec<f64>,
    slowest: Option<Mode>,
    /// The slowest mode's eigenvalue to 31 digits, known after a second pass.
    fine_rate: Option<WideFloat>,
    /// One place to keep an eye on, and there each basis vector before and after one move.
    probe: (usize, Vec<[f64; 2]>),
    usual_steps: usize,
}

impl<'a> Lanczos<'a> {
    pub fn new(part: &Component, stencil: &'a Stencil, start: Vec<f64>, probe: usize) -> Self {
        let basis = Basis::new(stencil, &start);
        let (start_length, usual_steps) = (basis.current.1, part.size.longest_side() / 2 + 1);
        let (diagonal, beside, probe) = (Vec::new(), Vec::new(), (probe, Vec::new()));
        Self {
            stencil,
            start,
            start_length,
            basis,
            diagonal,
            beside,
            slowest: None,
            fine_rate: None,
            probe,
            usual_steps,
        }
    }

    fn matrix(&self) -> Tridiagonal<'_> {
        Tridiagonal {
            diagonal: &self.diagonal,
            off_diagonal: &self.beside,
        }
    }

    /// Adds a twelfth to the basis, and looks whether the slowest mode has converged.
    fn grow(&mut self, deadline: &mut Deadline) -> Result<(), OutOfTime> {
        for _ in 0..=self.diagonal.len() / 12 {
            // Nothing is left beyond a basis that has closed.
            if self.beside.last().is_some_and(|&beside| beside < RESIDUAL / 100.0) {
                break;
            }
            let (place, length) = (self.probe.0, self.basis.current.1);
            let (diagonal, beside) = self.basis.advance(self.stencil, None);
            self.probe
                .1
                .push([self.basis.previous.0[place] / length, self.basis.moved[place] / length]);
            self.diagonal.push(diagonal);
            self.beside.push(beside);
            deadline.reached(0.6 * (self.diagonal.len() as f64 / self.usual_steps as f64).tanh());
            deadline.spend(3 * self.stencil.work)?;
        }
        if self.slowest.is_none() {
            let residuals = self.matrix().residuals(self.matrix().eigenvalue(0));
            self.slowest = self.converged(&residuals).map(|(rows, residual)| {
                let matrix = self.matrix().truncated(rows);
                let eigenvalue = matrix.eigenvalue(0);
                let (weights, gap) = (
                    matrix.top_eigenvector(eigenvalue),
                    (eigenvalue / matrix.eigenvalue(1)).ln(),
                );
                Mode {
                    residual: residual * weights[0],
                    weights,
                    eigenvalue,
                    gap,
                }
            });
        }
        deadline.spend(200 * self.diagonal.len())
    }

    /// How many rows to keep, and their residual. Rounding grows copies of the modes that have converged, so the
    /// residuals fall only so far, and then rise again.
    fn converged(&self, residuals: &[f64]) -> Option<(usize, f64)> {
        if let Some(last) = residuals.iter().position(|&residual| residual <= RESIDUAL) {
            return Some((last + 1, residuals[last]));
        }
        let (last, &least) = residuals.iter().enumerate().min_by(|a, b| a.1.total_cmp(b.1))?;
        (least <= STALLED_RESIDUAL && last + last / 16 + 2 < self.diagonal.len()).then_some((last + 1, least))
    }

    /// The expansion while several modes count, if the basis is large enough for it.
    fn mixed(&self, power: u64) -> Option<Expansion> {
        let rate = self.matrix().eigenvalue(0);
        let mut weights = self.matrix().power(rate, power);
        let residual = |largest: &mut f64, (weight, beside): (&f64, &f64)| {
            *largest = largest.max(weight.abs());
            Some(weight.abs() * beside / *largest)
        };
        let residuals: Vec<f64> = weights
            .iter()
            .zip(&self.beside)
            .scan(f64::MIN_POSITIVE, residual)
            .collect();
        let (rows, residual) = self.converged(&residuals)?;
        weights.truncate(rows);
        Some(Expansion {
            weights,
            residual,
            power,
            rate,
            settled: None,
        })
    }

    /// In exact arithmetic the basis closes within as many steps as there are squares.
    fn is_hopeless(&self, attempts: usize) -> bool {
        attempts > 400 || self.diagonal.len() > 100 + 8 * self.stencil.work
    }

    /// The largest eigenvalue of A.
    pub fn long_run_share(&mut self, deadline: &mut Deadline) -> Result<Option<f64>, OutOfTime> {
        let mut attempts = 0;
        while self.slowest.is_none() && !self.is_hopeless(attempts) {
            self.grow(deadline)?;
            attempts += 1;
        }
        Ok(self.slowest.as_ref().map(|mode| mode.eigenvalue.sqrt()))
    }

    /// Grows the basis until it holds (A²)^`power` v. `None` where doubles cannot tell.
    pub fn expand(&mut self, power: u64, deadline: &mut Deadline) -> Result<Option<Expansion>, OutOfTime> {
        for attempts in 0.. {
            match &self.slowest {
                Some(mode) if mode.gap * power as f64 >= FADED => {
                    let weights = mode.weights.iter().map(|weight| weight * mode.weights[0]).collect();
                    let (residual, rate, settled) = (mode.residual, mode.eigenvalue, Some(mode.gap));
                    return Ok(Some(Expansion {
                        weights,
                        residual,
                        power,
                        rate,
                        settled,
                    }));
                }
                Some(_) if power > HIGHEST_MIXED_POWER => break,
                // The weights spread like heat, so they cannot have died out within √power rows.
                None if power > HIGHEST_MIXED_POWER.min((self.diagonal.len() as u64).pow(2) / 4) => {}
                _ if self.diagonal.is_empty() => {}
                _ => {
                    deadline.spend((6.0 * (power as f64).sqrt() * self.diagonal.len() as f64) as usize)?;
                    if let Some(expansion) = self.mixed(power) {
                        return Ok(Some(expansion));
                    }
                }
            }
            if self.is_hopeless(attempts) {
                break;
            }
            self.grow(deadline)?;
        }
        Ok(None)
    }

    fn scale(&self, expansion: &Expansion) -> WideFloat {
        let rate = expansion.settled.and(self.fine_rate).unwrap_or(expansion.rate.into());
        WideFloat::from(self.start_length) * rate.pow(expansion.power)
    }

    /// The expansion at the probe, after one more move if `odd`; `None` where cancellation leaves under four digits.
    pub fn at_probe(&self, expansion: &Expansion, odd: bool) -> Option<WideFloat> {
        let value: f64 = expansion
            .weights
            .iter()
            .zip(&self.probe.1)
            .map(|(w, at)| w * at[usize::from(odd)])
            .sum();
        (value > 1e4 * expansion.noise() * norm(&expansion.weights) / self.start_length)
            .then(|| WideFloat::from(value) * self.scale(expansion))
    }

    /// The second pass: the expansion on every square.
    pub fn spread(&mut self, expansion: &Expansion, deadline: &mut Deadline) -> Result<Spread, OutOfTime> {
        let stencil = self.stencil;
        let (mut basis, mut values) = (Basis::new(stencil, &self.start), stencil.zeros());
        for (j, weight) in expansion.weights.iter().enumerate() {
            if j > 0 {
                basis.advance(stencil, Some((self.diagonal[j - 1], self.beside[j - 1])));
            }
            stencil.axpy(weight / basis.current.1, &basis.current.0, &mut values);
            deadline.reached(0.6 + 0.4 * j as f64 / expansion.weights.len() as f64);
            deadline.spend(3 * stencil.work)?;
        }
        // The power multiplies the rate's error, so a lone mode gets its rate to 31 digits.
        if expansion.settled.is_some() {
            self.fine_rate = Some(stencil.rayleigh_quotient(&mut values));
        }
        let scale = self.scale(expansion);
        let noise = WideFloat::from(expansion.noise() * stencil.max_norm(&values)) * scale;
        Ok(Spread { values, scale, noise })
    }
}

/// The extra noise that two rooms joined by a long corridor bring. Their modes can be too close for Lanczos to see
/// two, and yet drift apart over many moves. The sign is a second hill in the survival `values`, cut off from the
/// highest by a deep valley.
pub fn hidden_twin_noise(part: &Component, stencil: &Stencil, spread: &Spread, expansion: &Expansion) -> WideFloat {
    if part.is_plain() {
        return WideFloat::ZERO;
    }
    let height = |cell| spread.values[stencil.index(cell)];
    let peak = stencil.max_norm(&spread.values);
    let mut on_hill = vec![false; spread.values.len()];
    let mut frontier: Vec<_> = part.cells().find(|&cell| height(cell) == peak).into_iter().collect();
    while let Some(cell) = frontier.pop() {
        if height(cell) > 1e-2 * peak && !std::mem::replace(&mut on_hill[stencil.index(cell)], true) {
            frontier.extend(part.landings(cell).filter(|&next| !on_hill[stencil.index(next)]));
        }
    }
    let second_hill = stencil
        .indices()
        .any(|place| !on_hill[place] && spread.values[place] > 5e-2 * peak);
    if second_hill {
        WideFloat::from((expansion.residual + 4.0 * ROUNDING) * expansion.power as f64 * peak) * spread.scale
    } else {
        WideFloat::ZERO
    }
}
