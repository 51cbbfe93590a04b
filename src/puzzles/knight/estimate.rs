//! What one square of a heatmap says: four digits, an upper bound, or a true zero.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::puzzles::wide_float::{WideFloat, place_point};

/// The power of ten times 10,000, plus the four digits: a million of these fit in 8 MB, and they sort by size.
/// Digits of 0 mean "somewhere below this power of ten".
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Estimate(i64);

impl Estimate {
    pub const ZERO: Self = Self(i64::MIN);

    fn below(exponent: i64) -> Self {
        Self(exponent * 10_000)
    }

    /// Differs between readings of about the same size.
    pub fn fingerprint(self) -> u16 {
        self.0 as u16
    }

    /// The four digits and the power of ten of the first, where they are known.
    pub fn digits(self) -> Option<(i64, i64)> {
        let digits = self.0.rem_euclid(10_000);
        (self != Self::ZERO && digits > 0).then(|| (digits, self.0.div_euclid(10_000)))
    }

    /// The power of ten that the value lies below, where that is all that is known.
    pub fn bound(self) -> Option<i64> {
        (self != Self::ZERO && self.digits().is_none()).then_some(self.0 / 10_000)
    }

    /// The base-10 logarithm of self / `other`, where both have digits.
    pub fn decades_above(self, other: Self) -> Option<f64> {
        let ((digits, exponent), (other_digits, other_exponent)) = (self.digits()?, other.digits()?);
        Some((exponent - other_exponent) as f64 + (digits as f64 / other_digits as f64).log10())
    }
}

impl fmt::Display for Estimate {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match (self.digits(), self.bound()) {
            (Some((digits, exponent)), _) => out.write_str(&place_point(&digits.to_string(), exponent)),
            (_, Some(exponent)) => write!(out, "<1e{exponent}"),
            _ => out.write_str("0"),
        }
    }
}

/// Reads doubles that share a scale and a noise.
pub struct Gauge {
    mantissa: f64,
    exponent: i64,
    /// The least double whose four digits stand clear of the noise.
    floor: f64,
    below_floor: Estimate,
}

impl Gauge {
    pub fn new(scale: WideFloat, noise: WideFloat) -> Self {
        let ((mantissa, exponent), floor) = (scale.decimal(), noise * WideFloat::from(1e5));
        let below_floor = if noise.is_zero() {
            Estimate::ZERO
        } else {
            Estimate::below(((floor.log10() + 0.01).ceil() as i64).min(1))
        };
        Self {
            mantissa,
            exponent,
            floor: (floor / scale).to_f64(),
            below_floor,
        }
    }

    pub fn read(&self, value: f64) -> Estimate {
        if value <= self.floor.max(1e-300) {
            return self.below_floor;
        }
        let value = value * self.mantissa;
        let exponent = value.log10().floor() as i32;
        let (digits, exponent) = match (value * 10_f64.powi(3 - exponent)).round() as i64 {
            10_000.. => (1000, exponent + 1),
            digits => (digits, exponent),
        };
        Estimate((self.exponent + i64::from(exponent)) * 10_000 + digits)
    }
}

impl From<WideFloat> for Estimate {
    fn from(value: WideFloat) -> Self {
        if value.is_zero() {
            Self::ZERO
        } else {
            Gauge::new(value, WideFloat::ZERO).read(1.0)
        }
    }
}
