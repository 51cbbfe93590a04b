//! The one form in which a board writes all its chances.

use crate::puzzles::knight::results::estimate::Estimate;
use crate::puzzles::wide_float::place_point;

/// Percentages with more decimals than this are too long for a square.
const MOST_DECIMALS: i64 = 3;
/// A square has no room for a lower power of ten.
const LEAST_LABELLED_EXPONENT: i64 = -999;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Notation {
    /// `3.5%`, with so many decimals.
    Percent(u32),
    /// `3.5e-12`
    Scientific,
}

impl Notation {
    /// The form that gives a board's greatest chance at least two digits.
    pub fn for_greatest(greatest: Estimate) -> Self {
        let exponent = greatest.significant(2).map_or(0, |(_, exponent)| exponent);
        let decimals = (-1 - exponent).max(1);
        if decimals > MOST_DECIMALS {
            Self::Scientific
        } else {
            Self::Percent(decimals as u32)
        }
    }

    /// `None` for an estimate without digits.
    pub fn write(self, estimate: Estimate) -> Option<String> {
        match self {
            Self::Percent(decimals) => {
                let units = estimate.in_units(-2 - i64::from(decimals))?;
                let whole = 10_i64.pow(2 + decimals);
                // Rounding must not say that something is impossible, or certain.
                Some(match units {
                    0 => format!("<{}%", with_decimals(1, decimals)),
                    _ if units < whole => format!("{}%", with_decimals(units, decimals)),
                    _ if estimate.is_below_one() => format!(">{}%", with_decimals(whole - 1, decimals)),
                    _ => "100%".into(),
                })
            }
            Self::Scientific => {
                let (digits, exponent) = estimate.significant(2)?;
                Some(format!("{}e{exponent}", with_decimals(digits, 1)))
            }
        }
    }

    /// As `write`, with all four digits.
    pub fn write_in_full(self, estimate: Estimate) -> Option<String> {
        let (digits, exponent) = estimate.digits()?;
        match self {
            Self::Percent(_) if exponent >= 0 => self.write(estimate),
            Self::Percent(_) => Some(format!("{}%", place_point(&digits.to_string(), exponent + 2))),
            Self::Scientific => Some(format!("{}e{exponent}", with_decimals(digits, 3))),
        }
    }

    /// As `write`, where that fits in a square.
    pub fn label(self, estimate: Estimate) -> Option<String> {
        let (_, exponent) = estimate.digits()?;
        if self == Self::Scientific && exponent < LEAST_LABELLED_EXPONENT {
            return None;
        }
        self.write(estimate)
    }
}

/// `units` of the last of so many decimals: 35 and 1 give `3.5`.
pub fn with_decimals(units: i64, decimals: u32) -> String {
    let one = 10_i64.pow(decimals);
    format!("{}.{:0width$}", units / one, units % one, width = decimals as usize)
}
