//! Someone's own answer, the rule of digits that it is held to, and the known mistakes.

use serde::{Deserialize, Serialize};

use super::wide_float::WideFloat;

/// The modulus that judges ask for.
pub const USUAL_MODULUS: i128 = 1_000_000_007;

/// A double holds any whole number of this many digits exactly.
const MOST_DIGITS_COMPARED: usize = 15;
/// A claim with this relative error is right, however it is written.
const TOLERANCE: f64 = 1e-9;
/// A rounded claim needs this many significant digits, unless it has [`LEAST_DECIMALS`].
const LEAST_DIGITS: usize = 3;
/// A rounded claim needs this many decimals, unless it has [`LEAST_DIGITS`].
const LEAST_DECIMALS: i64 = 5;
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
        let true_units = value.times_ten_to(-self.last_place).to_f64();
        let excess = true_units * (1.0 + BOUNDARY_SLACK) - self.units;
        (-0.5..1.0).contains(&excess)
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

    /// Within 1e-9 of `value`; or `value` rounded or cut to three or more significant digits, or five or more decimals.
    pub fn matches(&self, value: WideFloat) -> bool {
        let Some(leading) = self.leading_digits() else {
            return false;
        };
        if leading.value().relative_to(value) <= TOLERANCE {
            return true;
        }
        self.has_enough_digits() && leading.abbreviate(value)
    }

    /// Whether the claim says enough to be accepted as a rounded answer.
    fn has_enough_digits(&self) -> bool {
        match self {
            Self::Decimal { digits, exponent, .. } => digits.len() >= LEAST_DIGITS || *exponent <= -LEAST_DECIMALS,
            Self::NotFinite => false,
        }
    }

    /// The whole number written, if it is one.
    pub fn whole(&self) -> Option<i128> {
        let Self::Decimal {
            negative,
            digits,
            exponent,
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

/// A known way to arrive at a wrong answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Mistake {
    /// Knight: the surviving walks over all walks, with a lost walk counted only once.
    EquallyLikelyPaths,
    /// Knight: the surviving walks, not divided by 8^K.
    NotDivided,
    /// Knight: one move too many or too few.
    MovesOffByOne,
    /// Knight: a knight that has left the board may come back.
    MayReturn,
    /// Knight: the start's row and column counted from 1.
    OneBasedStart,
    /// Knight: 8^K overflowed a double, or the answer underflowed.
    OutOfFloatRange,
    /// The total wrapped around in 32 bits.
    Overflow32,
    /// The total wrapped around in 64 bits.
    Overflow64,
    /// Lockers: each locker gives only once.
    NoRefill,
    /// Lockers: the fullest locker gives as much every time.
    NeverDecreases,
    /// Lockers: the total was not reduced by the modulus asked for.
    ModulusMissing,
    /// Lockers: the total was reduced by [`USUAL_MODULUS`], which was not asked for.
    ModulusApplied,
    /// The total was rounded to a double.
    FloatRounding,
    /// Gap: only the k smallest values were tried.
    OnlySmallest,
}

/// What a claim is judged to be.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Verdict {
    Right {
        /// The claim is a tiny answer rounded all the way to zero.
        hides_every_digit: bool,
    },
    /// With each known mistake that gives the claim.
    Wrong(Vec<Mistake>),
    /// With the mistakes that were found before time ran out.
    WrongWithMistakesUntried(Vec<Mistake>),
}

impl Verdict {
    /// The mistakes that are known to give the claim.
    pub fn mistakes(&self) -> &[Mistake] {
        match self {
            Self::Right { .. } => &[],
            Self::Wrong(mistakes) | Self::WrongWithMistakesUntried(mistakes) => mistakes,
        }
    }
}

/// Judges a claim about a whole `total`, against the mistakes of arithmetic and the problem's own wrong `totals`.
pub fn judge_total(claim: &Claimed, total: i128, modulus: Option<i128>, totals: &[(Mistake, i128)]) -> Verdict {
    let Some(claimed) = claim.whole() else {
        return Verdict::Wrong(Vec::new());
    };
    let answer = match modulus {
        Some(modulus) => total.rem_euclid(modulus),
        None => total,
    };
    if claimed == answer {
        return Verdict::Right {
            hides_every_digit: false,
        };
    }

    let is_claimed = |wrong: i128| reduces_to(wrong, modulus, claimed);
    let mut causes = Vec::new();
    for &(mistake, wrong) in totals {
        if is_claimed(wrong) {
            causes.push(mistake);
        }
    }
    if is_claimed(i128::from(total as i32)) {
        causes.push(Mistake::Overflow32);
    }
    if is_claimed(i128::from(total as i64)) {
        causes.push(Mistake::Overflow64);
    }

    // Languages print a large double with just enough digits to tell it from the next.
    let double = total as f64;
    let prints_as_claimed = modulus.is_none() && double.to_string() == claimed.to_string();
    if is_claimed(double as i128) || prints_as_claimed {
        causes.push(Mistake::FloatRounding);
    }
    Verdict::Wrong(causes)
}

/// Whether `total` leaves this remainder in some language: C and Java keep the sign, and Python does not.
fn reduces_to(total: i128, modulus: Option<i128>, remainder: i128) -> bool {
    match modulus {
        Some(modulus) => remainder == total.rem_euclid(modulus) || remainder == total % modulus,
        None => remainder == total,
    }
}
