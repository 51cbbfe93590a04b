//! What one square of a heatmap says: four digits, an upper bound, or a true zero.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::puzzles::wide_float::{WideFloat, place_point};

/// An estimate vouches for so many digits.
const DIGITS: u32 = 4;
/// One more than those digits and a guard digit can hold.
const DIGITS_LIMIT: i64 = 10_i64.pow(DIGITS + 1);
/// Lifts a value that is exact, but for the rounding of doubles, over the edge at which it is cut.
const NUDGE: f64 = 1.0 + 1e-13;
/// A value must be this many times its error for four digits to stand clear.
const CLEARANCE: f64 = 1e5;
/// A double no larger than this is too near underflow to be rounded.
const TOO_SMALL_TO_ROUND: f64 = 1e-300;

/// The power of ten times 100,000, plus five digits: a million of these fit in 8 MB, and they sort by size.
/// The digits are cut, not rounded, so rounding them to any fewer is the same as rounding the full value.
/// Digits of 0 mean "somewhere below this power of ten".
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Estimate(i64);

impl Estimate {
    /// A true zero.
    pub const ZERO: Self = Self(i64::MIN);

    /// Five digits, whose first has the given power of ten.
    fn new(digits: i64, exponent: i64) -> Self {
        Self(exponent * DIGITS_LIMIT + digits)
    }

    /// Somewhere below 10^`exponent`.
    fn below(exponent: i64) -> Self {
        Self::new(0, exponent)
    }

    /// The same without its guard digit, for where that makes no difference, as in a colour.
    pub fn coarse(self) -> Self {
        if self == Self::ZERO {
            self
        } else {
            Self(self.0 - self.0.rem_euclid(10))
        }
    }

    /// Differs between coarse estimates of about the same size.
    pub fn fingerprint(self) -> u16 {
        (self.0 / 10) as u16
    }

    /// The four digits and the power of ten of the first, where they are known.
    pub fn digits(self) -> Option<(i64, i64)> {
        self.significant(DIGITS)
    }

    /// As `digits`, rounded to `count` of them, which is at most four.
    pub fn significant(self, count: u32) -> Option<(i64, i64)> {
        let (_, exponent) = self.cut_digits()?;
        let digits = self.in_units(exponent + 1 - i64::from(count))?;
        if digits == 10_i64.pow(count) {
            // Nines were rounded up to the next power of ten.
            return Some((digits / 10, exponent + 1));
        }
        Some((digits, exponent))
    }

    /// The nearest whole number of units of 10^`power`. The unit must be no finer than the fourth digit.
    pub fn in_units(self, power: i64) -> Option<i64> {
        let (digits, exponent) = self.cut_digits()?;
        let dropped = power - (exponent - i64::from(DIGITS));
        let unit = 10_i64.pow(dropped.clamp(0, 9) as u32);
        Some((digits + unit / 2) / unit)
    }

    pub fn is_below_one(self) -> bool {
        self < Self::new(0, 0)
    }

    fn cut_digits(self) -> Option<(i64, i64)> {
        let digits = self.0.rem_euclid(DIGITS_LIMIT);
        if self == Self::ZERO || digits == 0 {
            return None;
        }
        Some((digits, self.0.div_euclid(DIGITS_LIMIT)))
    }

    /// The power of ten that the value lies below, where that is all that is known.
    pub fn bound(self) -> Option<i64> {
        if self == Self::ZERO || self.cut_digits().is_some() {
            return None;
        }
        Some(self.0 / DIGITS_LIMIT)
    }

    /// The base-10 logarithm of self / `other`, where both have digits.
    pub fn decades_above(self, other: Self) -> Option<f64> {
        let (digits, exponent) = self.cut_digits()?;
        let (other_digits, other_exponent) = other.cut_digits()?;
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

        let value = value * self.mantissa * NUDGE;
        let exponent = value.log10().floor() as i32;
        let digits = (value * 10_f64.powi(DIGITS as i32 - exponent)) as i64;
        // Next to a power of ten, the logarithm may fall on its other side.
        let digits = digits.clamp(DIGITS_LIMIT / 10, DIGITS_LIMIT - 1);
        Estimate::new(digits, self.exponent + i64::from(exponent))
    }
}
