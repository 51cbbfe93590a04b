//! Reads a claimed probability, total or difference.

use crate::puzzles::claim::Claimed;
use crate::reading::fault::{Cause, Fault, Form};
use crate::reading::fields::Field;
use crate::reading::letters::normalise;
use crate::reading::number::{Decimal, Expect, scan};

/// What programs print for a number that is not finite, without its sign.
const NOT_FINITE: [&str; 4] = ["nan", "inf", "infinity", "∞"];
/// A fraction is worked out to so many digits.
const QUOTIENT_DIGITS: u32 = 15;

/// A decimal, a percentage, a fraction, `nan` or `inf`.
pub fn number(text: &str, form: Form) -> Result<Claimed, Fault> {
    let mut text = normalise(text).trim().trim_matches('"').to_ascii_lowercase();
    if NOT_FINITE.contains(&text.trim_start_matches(['-', '+'])) {
        return Ok(Claimed::NotFinite);
    }

    // No grouped number starts with 0, so there a comma is a decimal point.
    if text.starts_with("0,") {
        text = text.replacen(',', ".", 1);
    }
    match finite_number(&text, form) {
        Some(number) => Ok(number.into()),
        None => Err(Cause::NotOfForm(form).on(Field::Claim)),
    }
}

fn finite_number(text: &str, form: Form) -> Option<Decimal> {
    let (mut number, rest) = scan(text, Expect::OneNumber)?;
    match rest.trim_start() {
        "" | "." => Some(number),
        "%" => {
            number.exponent -= 2;
            Some(number)
        }
        rest if form == Form::Probability => quotient(number, rest.strip_prefix('/')?),
        _ => None,
    }
}

/// A fraction's value. Neither part may be negative.
fn quotient(top: Decimal, bottom: &str) -> Option<Decimal> {
    let (bottom, "") = scan(bottom.trim_start(), Expect::OneNumber)? else {
        return None;
    };
    let top = Claimed::from(top).size()?;
    let bottom = Claimed::from(bottom).size()?;
    if bottom.is_zero() {
        return None;
    }

    let (digits, first_place) = (top / bottom).significant(QUOTIENT_DIGITS);
    let further_digits = if digits == 0 { 0 } else { QUOTIENT_DIGITS - 1 };
    Some(Decimal {
        negative: false,
        digits: digits.to_string(),
        exponent: first_place - i64::from(further_digits),
        is_scientific: false,
    })
}
