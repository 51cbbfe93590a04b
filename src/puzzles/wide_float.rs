//! Numbers with 31 digits and an exponent that cannot overflow, for powers such as λ^(10^12).
//!
//! The double-double crates lean on a fused multiply-add, which WebAssembly has to emulate; Dekker's product does not.

use std::cmp::Ordering;
use std::fmt;
use std::iter::Sum;
use std::ops::{Add, Div, Mul};

use serde::{Deserialize, Serialize};

/// The unevaluated sum of two doubles, the second far smaller than the first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Double(f64, f64);

impl Double {
    /// Knuth's error-free sum.
    fn sum(a: f64, b: f64) -> Self {
        let sum = a + b;
        let from_b = sum - a;
        Self(sum, (a - (sum - from_b)) + (b - from_b))
    }

    /// Dekker's error-free product.
    fn product(a: f64, b: f64) -> Self {
        let halves = |x: f64| {
            let spread = x * 134_217_729.0;
            let high = spread - (spread - x);
            (high, x - high)
        };
        let (product, (a1, a2), (b1, b2)) = (a * b, halves(a), halves(b));
        Self(product, ((a1 * b1 - product) + a1 * b2 + a2 * b1) + a2 * b2)
    }

    pub fn rounded(self) -> f64 {
        self.0
    }

    fn scaled(self, power_of_two: f64) -> Self {
        Self(self.0 * power_of_two, self.1 * power_of_two)
    }
}

impl From<f64> for Double {
    fn from(value: f64) -> Self {
        Self(value, 0.0)
    }
}

impl Add for Double {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        let Self(high, low) = Self::sum(self.0, other.0);
        Self::sum(high, low + self.1 + other.1)
    }
}

impl Mul for Double {
    type Output = Self;
    fn mul(self, other: Self) -> Self {
        let Self(high, low) = Self::product(self.0, other.0);
        Self::sum(high, low + self.0 * other.1 + self.1 * other.0)
    }
}

impl Div for Double {
    type Output = Self;
    fn div(self, other: Self) -> Self {
        let first = self.0 / other.0;
        let remainder = self + other * Self::from(-first);
        Self::sum(first, remainder.0 / other.0)
    }
}

/// 2^`exponent`, for an exponent within a double's normal range.
pub const fn two_to(exponent: i64) -> f64 {
    f64::from_bits(((exponent + 1023) as u64) << 52)
}

/// The whole part of the base-2 logarithm of a normal double.
pub fn exponent_of(value: f64) -> i64 {
    ((value.to_bits() >> 52) & 0x7ff) as i64 - 1023
}

/// A number that is not negative: `digits` × 2^`exponent`, with `digits` zero or in [1, 2).
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct WideFloat {
    digits: Double,
    exponent: i64,
}

impl WideFloat {
    pub const ZERO: Self = Self {
        digits: Double(0.0, 0.0),
        exponent: 0,
    };
    pub const ONE: Self = Self {
        digits: Double(1.0, 0.0),
        exponent: 0,
    };

    fn new(digits: Double, exponent: i64) -> Self {
        if digits.0 < f64::MIN_POSITIVE {
            return Self::ZERO;
        }
        let excess = exponent_of(digits.0).min(1022);
        Self {
            digits: digits.scaled(two_to(-excess)),
            exponent: exponent + excess,
        }
    }

    pub fn is_zero(self) -> bool {
        self.digits.0 == 0.0
    }

    /// Times 2^`exponent`.
    pub fn shifted(self, exponent: i64) -> Self {
        Self::new(self.digits, self.exponent + exponent)
    }

    pub fn pow(self, mut power: u64) -> Self {
        let (mut result, mut square) = (Self::ONE, self);
        while power > 0 {
            if power % 2 == 1 {
                result = result * square;
            }
            (square, power) = (square * square, power / 2);
        }
        result
    }

    /// Times 10^`exponent`.
    pub fn times_ten_to(self, exponent: i64) -> Self {
        let factor = Self::from(10.0).pow(exponent.unsigned_abs());
        if exponent < 0 { self / factor } else { self * factor }
    }

    /// The nearest double; 0 or infinity outside the normal range.
    pub fn to_f64(self) -> f64 {
        match self.exponent {
            ..-1022 => 0.0,
            1024.. => f64::INFINITY,
            exponent => self.digits.0 * two_to(exponent),
        }
    }

    pub fn log10(self) -> f64 {
        self.digits.0.log10() + self.exponent as f64 * std::f64::consts::LOG10_2
    }

    /// |self / other − 1|, good down to 1e-30.
    pub fn relative_to(self, other: Self) -> f64 {
        if other.is_zero() {
            return if self.is_zero() { 0.0 } else { f64::INFINITY };
        }
        let ratio = self / other;
        (ratio.digits.scaled(two_to(ratio.exponent.clamp(-900, 900))) + Double::from(-1.0))
            .0
            .abs()
    }

    /// The same number as a double near 1, times a power of ten.
    pub fn decimal(self) -> (f64, i64) {
        let exponent = if self.is_zero() { 0 } else { self.log10().floor() as i64 };
        (self.times_ten_to(-exponent).to_f64(), exponent)
    }

    /// The first `count` significant digits, rounded, and the power of ten of the first.
    pub fn significant(self, count: u32) -> (u64, i64) {
        let (mut mantissa, mut exponent) = self.decimal();
        if mantissa < 1.0 && mantissa > 0.0 {
            (mantissa, exponent) = (mantissa * 10.0, exponent - 1);
        }
        let unit = 10_u64.pow(count - 1);
        match (mantissa * unit as f64).round() as u64 {
            digits if digits < 10 * unit => (digits, exponent),
            _ => ((mantissa * unit as f64 / 10.0).round() as u64, exponent + 1),
        }
    }
}

impl From<Double> for WideFloat {
    fn from(value: Double) -> Self {
        Self::new(value, 0)
    }
}

impl From<f64> for WideFloat {
    fn from(value: f64) -> Self {
        Double::from(value).into()
    }
}

impl Add for WideFloat {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        let (large, small) = if self >= other { (self, other) } else { (other, self) };
        match large.exponent - small.exponent {
            lead @ 0..120 => Self::new(large.digits + small.digits.scaled(two_to(-lead)), large.exponent),
            _ => large,
        }
    }
}

impl Mul for WideFloat {
    type Output = Self;
    fn mul(self, other: Self) -> Self {
        Self::new(self.digits * other.digits, self.exponent + other.exponent)
    }
}

impl Div for WideFloat {
    type Output = Self;
    fn div(self, other: Self) -> Self {
        Self::new(self.digits / other.digits, self.exponent - other.exponent)
    }
}

impl Sum for WideFloat {
    fn sum<I: Iterator<Item = Self>>(terms: I) -> Self {
        terms.fold(Self::ZERO, Add::add)
    }
}

impl PartialOrd for WideFloat {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        let rank = |x: &Self| (!x.is_zero(), x.exponent, x.digits.0, x.digits.1);
        rank(self).partial_cmp(&rank(other))
    }
}

/// Writes significant `digits` whose first has the given power of ten: `0.0625`, or `6.25e-7` once zeros would crowd.
pub fn place_point(digits: &str, exponent: i64) -> String {
    let split = |whole: usize| match digits.split_at_checked(whole) {
        Some((head, tail)) if !tail.is_empty() => format!("{head}.{tail}"),
        _ => format!("{digits:0<whole$}"),
    };
    match exponent {
        -4..0 => format!("0.{}{digits}", "0".repeat((-1 - exponent) as usize)),
        0..10 => split(exponent as usize + 1),
        _ => format!("{}e{exponent}", split(1)),
    }
}

/// Ten significant digits. Trailing zeros go only where nothing was rounded away.
impl fmt::Display for WideFloat {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        if self.is_zero() {
            return out.write_str("0");
        }
        let (digits, exponent) = self.significant(10);
        let whole = Self::from(digits as f64).times_ten_to(exponent - 9).relative_to(*self) < 1e-25;
        let digits = digits.to_string();
        out.write_str(&place_point(
            if whole { digits.trim_end_matches('0') } else { &digits },
            exponent,
        ))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn prints_ten_digits_and_trims_only_exact_numbers() {
        let printed = [
            0.0,
            1.0,
            0.0625,
            100.0,
            1.0 / 3.0,
            1.0 - 1e-15,
            0.25 + 1e-14,
            1.0 / 65536.0,
            12345.678,
        ]
        .map(|value| WideFloat::from(value).to_string());
        let expected = "0 1 0.0625 100 0.3333333333 1.000000000 0.2500000000 1.525878906e-5 12345.67800";
        assert_eq!(printed.join(" "), expected);
    }

    #[test]
    fn a_trillionth_power_keeps_its_digits() {
        assert_eq!(
            WideFloat::from(0.25).pow(999_999_999_999).to_string(),
            "4.361838323e-602059991328"
        );
        let third = WideFloat::ONE / WideFloat::from(3.0);
        let product = third.pow(1_000_000_000_000) * WideFloat::from(3.0).pow(1_000_000_000_000);
        assert!(product.relative_to(WideFloat::ONE) < 1e-18);
    }

    #[test]
    fn zero_is_below_everything_and_adds_nothing() {
        let tiny = WideFloat::ONE.shifted(-5000);
        assert!(WideFloat::ZERO < tiny);
        assert_eq!([tiny + WideFloat::ZERO, WideFloat::ZERO + tiny], [tiny; 2]);
    }
}
