//! What one square of a heatmap says: four digits, an upper bound, or a true zero.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::puzzles::wide_float::{WideFloat, place_point};

/// One more than four digits can hold.
const DIGITS_LIMIT: i64 = 10_000;
/// A value must be this many times its error for four digits to stand clear.
const CLEARANCE: f64 = 1e5;
/// A double no larger than this is too near underflow to be rounded.
const TOO_SMALL_TO_ROUND: f64 = 1e-300;

/// The power of ten times 10,000, plus the four digits: a million of these fit in 8 MB, and they sort by size.
/// Digits of 0 mean "somewhere below this power of ten".
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Estimate(i64);

impl Estimate {
    /// A true zero.
    pub const ZERO: Self = Self(i64::MIN);

    /// Four digits, whose first has the given power of ten.
    fn new(digits: i64, exponent: i64) -> Self {
        Self(exponent * DIGITS_LIMIT + digits)
    }

    /// Somewhere below 10^`exponent`.
    fn below(exponent: i64) -> Self {
        Self::new(0, exponent)
    }

    /// Differs between estimates of about the same size.
    pub fn fingerprint(self) -> u16 {
        self.0 as u16
    }

    /// The four digits and the power of ten of the first, where they are known.
    pub fn digits(self) -> Option<(i64, i64)> {
        let digits = self.0.rem_euclid(DIGITS_LIMIT);
        if self == Self::ZERO || digits == 0 {
            return None;
        }
        Some((digits, self.0.div_euclid(DIGITS_LIMIT)))
    }

    /// The power of ten that the value lies below, where that is all that is known.
    pub fn bound(self) -> Option<i64> {
        if self == Self::ZERO || self.digits().is_some() {
            return None;
        }
        Some(self.0 / DIGITS_LIMIT)
    }

    /// The base-10 logarithm of self / `other`, where both have digits.
    pub fn decades_above(self, other: Self) -> Option<f64> {
        let (digits, exponent) = self.digits()?;
        let (other_digits, other_exponent) = other.digits()?;
        let ratio = digits as f64 / other_digits as f64;
        Some((exponent - other_exponent) as f64 + ratio.log10())
    }
}

impl fmt::Display for Estimate {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        if let Some((digits, exponent)) = self.digits() {
            out.write_str(&place_point(&digits.to_string(), exponent))
        } else if let Some(exponent) = self.bound() {
            write!(out, "<1e{exponent}")
        } else {
            out.write_str("0")
        }
    }
}

impl From<WideFloat> for Estimate {
    fn from(value: WideFloat) -> Self {
        if value.is_zero() {
            return Self::ZERO;
        }
        Estimator::new(value, WideFloat::ZERO).estimate(1.0)
    }
}

/// Turns doubles that share a scale and an error into estimates.
pub struct Estimator {
    /// The scale is `mantissa` × 10^`exponent`.
    mantissa: f64,
    exponent: i64,
    /// The double above which four digits stand clear of the error.
    floor: f64,
    /// All that can be said of a double that is not above the floor.
    below_floor: Estimate,
}

impl Estimator {
    pub fn new(scale: WideFloat, error: WideFloat) -> Self {
        let floor = error * WideFloat::from(CLEARANCE);
        let below_floor = if error.is_zero() {
            Estimate::ZERO
        } else {
            // A hundredth of a decade leaves room for the error itself, and every chance is below 10^1.
            let exponent = (floor.log10() + 0.01).ceil() as i64;
            Estimate::below(exponent.min(1))
        };

        let scientific = scale.scientific();
        Self {
            mantissa: scientific.mantissa,
            exponent: scientific.exponent,
            floor: (floor / scale).to_f64().max(TOO_SMALL_TO_ROUND),
            below_floor,
        }
    }

    /// What can be said of `value` times the scale.
    pub fn estimate(&self, value: f64) -> Estimate {
        if value <= self.floor {
            return self.below_floor;
        }

        let value = value * self.mantissa;
        let mut exponent = value.log10().floor() as i32;
        let mut digits = (value * 10_f64.powi(3 - exponent)).round() as i64;
        if digits >= DIGITS_LIMIT {
            // Rounding carried into a fifth digit.
            digits = DIGITS_LIMIT / 10;
            exponent += 1;
        }
        Estimate::new(digits, self.exponent + i64::from(exponent))
    }
}
