//! Double-double arithmetic: 31 digits from a pair of doubles.
//!
//! The double-double crates lean on a fused multiply-add, which WebAssembly has to emulate; Dekker's product does not.

use std::ops::{Add, Div, Mul};

use serde::{Deserialize, Serialize};

/// 2^27 + 1, which splits a double into halves of 26 bits.
const SPLITTER: f64 = 134_217_729.0;

/// The unevaluated sum of two doubles, the second far smaller than the first.
#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd, Serialize, Deserialize)]
pub struct DoubleDouble {
    high: f64,
    low: f64,
}

impl DoubleDouble {
    pub const ZERO: Self = Self { high: 0.0, low: 0.0 };
    pub const ONE: Self = Self { high: 1.0, low: 0.0 };

    /// Knuth's error-free sum.
    fn two_sum(a: f64, b: f64) -> Self {
        let high = a + b;
        let from_b = high - a;
        let from_a = high - from_b;
        let low = (a - from_a) + (b - from_b);
        Self { high, low }
    }

    /// Veltkamp's split, into halves so short that their products are exact.
    fn split(value: f64) -> Self {
        let scaled = value * SPLITTER;
        let high = scaled - (scaled - value);
        let low = value - high;
        Self { high, low }
    }

    /// Dekker's error-free product.
    fn two_product(a: f64, b: f64) -> Self {
        let high = a * b;
        let a = Self::split(a);
        let b = Self::split(b);
        let low = ((a.high * b.high - high) + a.high * b.low + a.low * b.high) + a.low * b.low;
        Self { high, low }
    }

    /// The nearest double.
    pub fn to_f64(self) -> f64 {
        self.high
    }

    /// Times a power of two, which is exact.
    pub fn scaled(self, power_of_two: f64) -> Self {
        Self {
            high: self.high * power_of_two,
            low: self.low * power_of_two,
        }
    }
}

impl From<f64> for DoubleDouble {
    fn from(value: f64) -> Self {
        Self { high: value, low: 0.0 }
    }
}

impl Add for DoubleDouble {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        let Self { high, low } = Self::two_sum(self.high, other.high);
        Self::two_sum(high, low + self.low + other.low)
    }
}

impl Mul for DoubleDouble {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        let Self { high, low } = Self::two_product(self.high, other.high);
        Self::two_sum(high, low + self.high * other.low + self.low * other.high)
    }
}

impl Div for DoubleDouble {
    type Output = Self;

    fn div(self, other: Self) -> Self {
        let quotient = self.high / other.high;
        let remainder = self + other * Self::from(-quotient);
        Self::two_sum(quotient, remainder.high / other.high)
    }
}
