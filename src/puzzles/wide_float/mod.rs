//! Numbers with 31 digits and an exponent that cannot overflow, for powers such as λ^(10^12).

mod double_double;

use std::cmp::Ordering;
use std::f64::consts::LOG10_2;
use std::fmt;
use std::iter::Sum;
use std::ops::{Add, Div, Mul};

use serde::{Deserialize, Serialize};

pub use double_double::DoubleDouble;

// A double holds a sign, a biased exponent and a fraction, in that order.
const FRACTION_BITS: u32 = 52;
const EXPONENT_MASK: u64 = 0x7ff;
const EXPONENT_BIAS: i64 = 1023;
// The exponents of normal doubles.
const LEAST_EXPONENT: i64 = -1022;
const GREATEST_EXPONENT: i64 = 1023;

/// A term that is this many powers of two below another leaves no trace in their sum.
const NEGLIGIBLE_BITS: i64 = 120;
/// How many significant digits are printed.
const PRINTED_DIGITS: u32 = 10;
/// Printed digits that come this close to the number, relative to it, are taken to be all of it.
const EXACT_WITHIN: f64 = 1e-25;

/// 2^`exponent`, for an exponent within a double's normal range.
pub const fn two_to(exponent: i64) -> f64 {
    let biased = (exponent + EXPONENT_BIAS) as u64;
    f64::from_bits(biased << FRACTION_BITS)
}

/// The whole part of the base-2 logarithm of a normal double.
pub fn exponent_of(value: f64) -> i64 {
    let biased = (value.to_bits() >> FRACTION_BITS) & EXPONENT_MASK;
    biased as i64 - EXPONENT_BIAS
}

/// A number that is not negative: `significand` × 2^`exponent`, with `significand` zero or in [1, 2).
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct WideFloat {
    significand: DoubleDouble,
    exponent: i64,
}

/// `mantissa` × 10^`exponent`. The mantissa is zero or in [1, 10), though rounding may leave it just outside.
pub struct Scientific {
    pub mantissa: f64,
    pub exponent: i64,
}

impl WideFloat {
    pub const ZERO: Self = Self {
        significand: DoubleDouble::ZERO,
        exponent: 0,
    };
    pub const ONE: Self = Self {
        significand: DoubleDouble::ONE,
        exponent: 0,
    };

    /// `significand` × 2^`exponent`, normalised. A negative or subnormal significand gives zero.
    fn new(significand: DoubleDouble, exponent: i64) -> Self {
        if significand.to_f64() < f64::MIN_POSITIVE {
            return Self::ZERO;
        }
        let excess = exponent_of(significand.to_f64()).min(-LEAST_EXPONENT);
        Self {
            significand: significand.scaled(two_to(-excess)),
            exponent: exponent + excess,
        }
    }

    pub fn is_zero(self) -> bool {
        self.significand.to_f64() == 0.0
    }

    /// Times 2^`exponent`.
    pub fn shifted(self, exponent: i64) -> Self {
        Self::new(self.significand, self.exponent + exponent)
    }

    /// Raised to a power, by repeated squaring.
    pub fn pow(self, mut power: u64) -> Self {
        let mut result = Self::ONE;
        let mut square = self;
        while power > 0 {
            if power % 2 == 1 {
                result = result * square;
            }
            square = square * square;
            power /= 2;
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
        if self.exponent < LEAST_EXPONENT {
            return 0.0;
        }
        if self.exponent > GREATEST_EXPONENT {
            return f64::INFINITY;
        }
        self.significand.to_f64() * two_to(self.exponent)
    }

    pub fn log10(self) -> f64 {
        self.significand.to_f64().log10() + self.exponent as f64 * LOG10_2
    }

    /// |self / other − 1|, good down to 1e-30.
    pub fn relative_to(self, other: Self) -> f64 {
        if other.is_zero() {
            return if self.is_zero() { 0.0 } else { f64::INFINITY };
        }

        // A ratio too far from 1 for a double is brought nearer: it is then still very far.
        let ratio = self / other;
        let exponent = ratio.exponent.clamp(-900, 900);
        let difference = ratio.significand.scaled(two_to(exponent)) + DoubleDouble::from(-1.0);
        difference.to_f64().abs()
    }

    /// The same number as a double near 1, times a power of ten.
    pub fn scientific(self) -> Scientific {
        let exponent = if self.is_zero() { 0 } else { self.log10().floor() as i64 };
        let mantissa = self.times_ten_to(-exponent).to_f64();
        Scientific { mantissa, exponent }
    }

    /// The first `count` significant digits, rounded, and the power of ten of the first.
    pub fn significant(self, count: u32) -> (u64, i64) {
        let Scientific {
            mut mantissa,
            mut exponent,
        } = self.scientific();
        if 0.0 < mantissa && mantissa < 1.0 {
            mantissa *= 10.0;
            exponent -= 1;
        }

        let first_place = 10_u64.pow(count - 1);
        let unrounded = mantissa * first_place as f64;
        let mut digits = unrounded.round() as u64;
        if digits >= 10 * first_place {
            // That is one digit too many.
            digits = (unrounded / 10.0).round() as u64;
            exponent += 1;
        }
        (digits, exponent)
    }
}

impl From<DoubleDouble> for WideFloat {
    fn from(value: DoubleDouble) -> Self {
        Self::new(value, 0)
    }
}

impl From<f64> for WideFloat {
    fn from(value: f64) -> Self {
        DoubleDouble::from(value).into()
    }
}

impl Add for WideFloat {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        let mut large = self;
        let mut small = other;
        if large < small {
            std::mem::swap(&mut large, &mut small);
        }

        // The shift is negative only where the smaller term is zero.
        let shift = large.exponent - small.exponent;
        if !(0..NEGLIGIBLE_BITS).contains(&shift) {
            return large;
        }
        let aligned = small.significand.scaled(two_to(-shift));
        Self::new(large.significand + aligned, large.exponent)
    }
}

impl Mul for WideFloat {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        Self::new(self.significand * other.significand, self.exponent + other.exponent)
    }
}

impl Div for WideFloat {
    type Output = Self;

    fn div(self, other: Self) -> Self {
        Self::new(self.significand / other.significand, self.exponent - other.exponent)
    }
}

impl Sum for WideFloat {
    fn sum<I: Iterator<Item = Self>>(terms: I) -> Self {
        terms.fold(Self::ZERO, Add::add)
    }
}

impl PartialOrd for WideFloat {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        // Zero comes first, whatever the exponents say.
        let sort_key = |number: &Self| (!number.is_zero(), number.exponent, number.significand);
        sort_key(self).partial_cmp(&sort_key(other))
    }
}

/// Ten significant digits. Trailing zeros go only where nothing was rounded away.
impl fmt::Display for WideFloat {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        if self.is_zero() {
            return out.write_str("0");
        }

        let (digits, exponent) = self.significant(PRINTED_DIGITS);
        let last_place = exponent - i64::from(PRINTED_DIGITS - 1);
        let printed = Self::from(digits as f64).times_ten_to(last_place);
        let is_exact = printed.relative_to(*self) < EXACT_WITHIN;

        let digits = digits.to_string();
        let shown = if is_exact {
            digits.trim_end_matches('0')
        } else {
            &digits
        };
        out.write_str(&place_point(shown, exponent))
    }
}

/// Writes significant `digits` whose first has the given power of ten: `0.0625`, or `6.25e-7` once zeros would crowd.
pub fn place_point(digits: &str, exponent: i64) -> String {
    match exponent {
        -4..0 => {
            let zeros = "0".repeat((-1 - exponent) as usize);
            format!("0.{zeros}{digits}")
        }
        0..10 => point_after(digits, exponent as usize + 1),
        _ => format!("{}e{exponent}", point_after(digits, 1)),
    }
}

/// Puts a point after the first `count` digits. Where none would follow it, pads to `count` with zeros instead.
fn point_after(digits: &str, count: usize) -> String {
    if digits.len() <= count {
        return format!("{digits:0<count$}");
    }
    let (whole, fraction) = digits.split_at(count);
    format!("{whole}.{fraction}")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn prints_ten_digits_and_trims_only_exact_numbers() {
        let cases = [
            (0.0, "0"),
            (1.0, "1"),
            (0.0625, "0.0625"),
            (100.0, "100"),
            (1.0 / 3.0, "0.3333333333"),
            (1.0 - 1e-15, "1.000000000"),
            (0.25 + 1e-14, "0.2500000000"),
            (1.0 / 65536.0, "1.525878906e-5"),
            (12345.678, "12345.67800"),
        ];
        for (value, printed) in cases {
            assert_eq!(WideFloat::from(value).to_string(), printed);
        }
    }

    #[test]
    fn a_trillionth_power_keeps_its_digits() {
        let trillion = 1_000_000_000_000;
        let power = WideFloat::from(0.25).pow(trillion - 1);
        assert_eq!(power.to_string(), "4.361838323e-602059991328");

        let three = WideFloat::from(3.0);
        let third = WideFloat::ONE / three;
        let product = third.pow(trillion) * three.pow(trillion);
        assert!(product.relative_to(WideFloat::ONE) < 1e-18);
    }

    #[test]
    fn zero_is_below_everything_and_adds_nothing() {
        let tiny = WideFloat::ONE.shifted(-5000);
        assert!(WideFloat::ZERO < tiny);
        assert_eq!(tiny + WideFloat::ZERO, tiny);
        assert_eq!(WideFloat::ZERO + tiny, tiny);
    }
}
