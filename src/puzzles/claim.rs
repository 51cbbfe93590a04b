//! Someone's own answer, and the rule of digits that it is held to.

use super::wide_float::WideFloat;

/// A double holds any whole number of this many digits exactly.
const MOST_DIGITS_COMPARED: usize = 15;
/// A claim with this relative error is right, however it is written.
const TOLERANCE: f64 = 1e-9;
/// A rounded claim needs this many significant digits, unless it has [`LEAST_DECIMALS`].
const LEAST_DIGITS: usize = 3;
/// A rounded claim needs this many decimals, unless it has [`LEAST_DIGITS`].
const LEAST_DECIMALS: i64 = 5;
/// C++ and `%g` round to this many significant digits, and then drop trailing zeros.
const DEFAULT_PRECISION: usize = 6;
/// Lets a value that is exactly on a boundary of rounding count as on it, whatever its last bit says.
const BOUNDARY_SLACK: f64 = 1e-14;

/// A number as it was written: how many digits were given matters.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Claimed {
    /// `digits` × 10^`exponent`. The digits have no leading zeros, so zero has none at all.
    Decimal {
        negative: bool,
        digits: String,
        exponent: i64,
        /// Written with a power of ten, so that there are no decimals to count.
        is_scientific: bool,
    },
    /// `nan` or `inf`.
    NotFinite,
}

/// A claim cut to the digits that are compared: the whole number `units`, times 10^`last_place`.
#[derive(Clone, Copy)]
struct LeadingDigits {
    units: f64,
    last_place: i64,
}

impl LeadingDigits {
    fn value(self) -> WideFloat {
        WideFloat::from(self.units).times_ten_to(self.last_place)
    }

    /// Whether rounding or cutting `value` at the last place gives these digits.
    fn abbreviate(self, value: WideFloat) -> bool {
        (-0.5..1.0).contains(&self.excess_of(value))
    }

    /// Whether rounding `value` at the last place gives these digits.
    fn round(self, value: WideFloat) -> bool {
        (-0.5..=0.5).contains(&self.excess_of(value))
    }

    /// How far `value` lies above these digits, in units of the last place.
    fn excess_of(self, value: WideFloat) -> f64 {
        let true_units = value.times_ten_to(-self.last_place).to_f64();
        true_units * (1.0 + BOUNDARY_SLACK) - self.units
    }

    /// The same number, with zeros written after it.
    fn padded(self, zeros: usize) -> Self {
        Self {
            units: self.units * 10_f64.powi(zeros as i32),
            last_place: self.last_place - zeros as i64,
        }
    }
}

impl Claimed {
    pub fn is_zero(&self) -> bool {
        match self {
            Self::Decimal { digits, .. } => digits.bytes().all(|digit| digit == b'0'),
            Self::NotFinite => false,
        }
    }

    /// `None` for a claim that is below zero or not finite.
    fn leading_digits(&self) -> Option<LeadingDigits> {
        let Self::Decimal {
            negative,
            digits,
            exponent,
            ..
        } = self
        else {
            return None;
        };
        if *negative && !self.is_zero() {
            return None;
        }

        let (kept, cut) = digits.split_at(digits.len().min(MOST_DIGITS_COMPARED));
        Some(LeadingDigits {
            units: kept.parse::<u64>().unwrap_or(0) as f64,
            last_place: exponent + cut.len() as i64,
        })
    }

    /// The number to fifteen digits, unless it is below zero or not finite.
    pub fn size(&self) -> Option<WideFloat> {
        self.leading_digits().map(LeadingDigits::value)
    }

    /// The claim without its minus sign, if it has one.
    pub fn without_minus(&self) -> Option<Self> {
        let mut claim = self.clone();
        let Self::Decimal { negative, .. } = &mut claim else {
            return None;
        };
        std::mem::take(negative).then_some(claim)
    }

    /// How many significant digits were written. Zero has none.
    pub fn significant_digits(&self) -> usize {
        match self {
            Self::Decimal { digits, .. } => digits.len(),
            Self::NotFinite => 0,
        }
    }

    /// Whether the claim [equals](Self::equals) `value`, or is `value` rounded or cut to three or more significant
    /// digits, or to five or more decimals.
    pub fn matches(&self, value: WideFloat) -> bool {
        self.equals(value) || (self.has_enough_digits() && self.abbreviates(value))
    }

    /// Whether the claim is within 1e-9 of `value`, or is `value` as C++ prints it.
    pub fn equals(&self, value: WideFloat) -> bool {
        let Some(leading) = self.leading_digits() else {
            return false;
        };
        let is_rounded_to = |zeros: usize| leading.padded(zeros).round(value);
        leading.value().relative_to(value) <= TOLERANCE || self.dropped_zeros().is_some_and(is_rounded_to)
    }

    /// Whether the claim is `value` rounded or cut, however few its digits.
    pub fn abbreviates(&self, value: WideFloat) -> bool {
        self.leading_digits().is_some_and(|leading| leading.abbreviate(value))
    }

    /// Whether the claim says enough to be accepted as a rounded answer.
    pub fn has_enough_digits(&self) -> bool {
        let Self::Decimal {
            digits,
            exponent,
            is_scientific,
            ..
        } = self
        else {
            return false;
        };
        digits.len() >= LEAST_DIGITS || (!is_scientific && *exponent <= -LEAST_DECIMALS)
    }

    /// How many trailing zeros `%g` dropped, if it can have printed the claim.
    fn dropped_zeros(&self) -> Option<usize> {
        match self {
            Self::Decimal { digits, .. } if digits.ends_with(|last| last != '0') => {
                DEFAULT_PRECISION.checked_sub(digits.len())
            }
            _ => None,
        }
    }

    /// The whole number written, if it is one.
    pub fn whole(&self) -> Option<i128> {
        let Self::Decimal {
            negative,
            digits,
            exponent,
            ..
        } = self
        else {
            return None;
        };
        if self.is_zero() {
            return Some(0);
        }

        let significant = digits.trim_end_matches('0');
        let trailing_zeros = (digits.len() - significant.len()) as i64;
        // A negative power of ten leaves a fraction.
        let power = u32::try_from(exponent + trailing_zeros).ok()?;

        let significand: i128 = significant.parse().ok()?;
        let magnitude = significand.checked_mul(10_i128.checked_pow(power)?)?;
        Some(if *negative { -magnitude } else { magnitude })
    }
}
