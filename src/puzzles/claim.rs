//! Someone's own answer, the rule of digits that it is held to, and the known mistakes.

use serde::{Deserialize, Serialize};

use super::wide_float::WideFloat;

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

impl Claimed {
    pub fn is_zero(&self) -> bool {
        matches!(self, Self::Decimal { digits, .. } if digits.bytes().all(|digit| digit == b'0'))
    }

    /// The first fifteen digits as a whole number, and the power of ten of the last of them. `None` below zero.
    fn leading(&self) -> Option<(f64, i64)> {
        let Self::Decimal {
            negative,
            digits,
            exponent,
        } = self
        else {
            return None;
        };
        let kept = &digits[..digits.len().min(15)];
        (!negative || self.is_zero()).then(|| {
            (
                kept.parse::<u64>().unwrap_or(0) as f64,
                exponent + (digits.len() - kept.len()) as i64,
            )
        })
    }

    pub fn size(&self) -> Option<WideFloat> {
        self.leading()
            .map(|(units, last_place)| WideFloat::from(units).times_ten_to(last_place))
    }

    /// Within 1e-9 of `value`; or `value` rounded or cut to three or more significant digits, or five or more decimals.
    pub fn matches(&self, value: WideFloat) -> bool {
        let (Self::Decimal { digits, exponent, .. }, Some((units, last_place))) = (self, self.leading()) else {
            return false;
        };
        if self.size().is_some_and(|size| size.relative_to(value) <= 1e-9) {
            return true;
        }
        // The slack lets a value that is exactly on a boundary count as on it, whatever the last bit says.
        let excess = value.times_ten_to(-last_place).to_f64() * (1.0 + 1e-14) - units;
        (digits.len() >= 3 || *exponent <= -5) && (-0.5..1.0).contains(&excess)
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
        let zeros = u32::try_from(exponent + (digits.len() - significant.len()) as i64).ok()?;
        let size = significant
            .parse::<i128>()
            .ok()?
            .checked_mul(10_i128.checked_pow(zeros)?)?;
        Some(if *negative { -size } else { size })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Mistake {
    EquallyLikelyPaths,
    NotDivided,
    MovesOffByOne,
    MayReturn,
    OneBasedStart,
    OutOfFloatRange,
    #[serde(rename = "overflow_32")]
    Overflow32,
    #[serde(rename = "overflow_64")]
    Overflow64,
    NoRefill,
    NeverDecreases,
    ModulusMissing,
    ModulusApplied,
    FloatRounding,
    OnlySmallest,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Verdict {
    Right { hides_every_digit: bool },
    Wrong(Vec<Mistake>),
}

/// The modulus that judges ask for.
pub const USUAL_MODULUS: i128 = 1_000_000_007;

/// Judges a claim about a whole `total`, against the mistakes of arithmetic and the problem's own wrong `totals`.
pub fn judge_total(claim: &Claimed, total: i128, modulus: Option<i128>, totals: &[(Mistake, i128)]) -> Verdict {
    let reduced = |value: i128| modulus.map_or(value, |modulus| value.rem_euclid(modulus));
    let Some(claimed) = claim.whole() else {
        return Verdict::Wrong(Vec::new());
    };
    if claimed == reduced(total) {
        return Verdict::Right {
            hides_every_digit: false,
        };
    }
    let arithmetic = [
        (Mistake::Overflow32, i128::from(total as i32)),
        (Mistake::Overflow64, i128::from(total as i64)),
        (Mistake::FloatRounding, total as f64 as i128),
    ];
    // C and Java keep the sign in a remainder; Python does not.
    let gives = |wrong: i128| claimed == reduced(wrong) || modulus.is_some_and(|modulus| claimed == wrong % modulus);
    // Languages print a large double with just enough digits to tell it from the next.
    let prints_as_double = modulus.is_none() && format!("{}", total as f64) == claimed.to_string();
    let mut causes: Vec<Mistake> = (totals.iter().chain(&arithmetic))
        .filter(|&&(mistake, wrong)| gives(wrong) || (mistake == Mistake::FloatRounding && prints_as_double))
        .map(|&(mistake, _)| mistake)
        .collect();
    match modulus {
        Some(_) if claimed == total => causes.push(Mistake::ModulusMissing),
        None if claimed == total % USUAL_MODULUS => causes.push(Mistake::ModulusApplied),
        _ => {}
    }
    Verdict::Wrong(causes)
}
