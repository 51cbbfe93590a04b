//! Reads a claimed probability, total or difference.

use crate::puzzles::claim::Claimed;
use crate::reading::fault::{Cause, Fault, Form};
use crate::reading::fields::Field;
use crate::reading::letters::{has_digit, normalise};
use crate::reading::number::{Decimal, Expect, scan};
use crate::reading::text::names::is_unit;

/// How programs begin a number that is not finite, after its sign. Microsoft's C prints `-nan(ind)` and `1.#INF00`.
const NOT_FINITE: [&str; 6] = ["nan", "inf", "∞", "1.#inf", "1.#ind", "1.#qnan"];
/// The result stands after the last of these, as in `Total = 21` or `11 + 10 = 21`.
const SIGNS: [char; 4] = ['=', ':', '≈', '~'];
/// The types that Python prints around a number, in lower case.
const CONSTRUCTORS: [&str; 6] = ["np.float", "np.int", "np.uint", "decimal", "fraction", "tensor"];
/// A fraction is worked out to so many digits.
const QUOTIENT_DIGITS: u32 = 15;

/// A decimal, a percentage, a fraction, `nan` or `inf`. A label or a sum may stand before it, and a unit after it.
pub fn number(text: &str, form: Form) -> Result<Claimed, Fault> {
    let text = normalise(text).to_ascii_lowercase();
    let refusal = || Cause::NotOfForm(form).on(Field::Claim);
    let mut result = without_constructor(result_in(text.trim()).ok_or_else(refusal)?);
    if is_not_finite(&result) {
        return Ok(Claimed::NotFinite);
    }

    // No grouped number starts with 0, so there a comma is a decimal point.
    if result.starts_with("0,") {
        result = result.replacen(',', ".", 1);
    }
    finite_number(&result, form).map(Claimed::from).ok_or_else(refusal)
}

/// What follows any label or sum. `None` if the text holds several results, as `a = 1, b = 2` does.
fn result_in(text: &str) -> Option<&str> {
    let (lead, result) = text.rsplit_once(SIGNS).unwrap_or(("", text));
    let mut later_parts = lead.split(SIGNS).skip(1);
    let has_earlier_result = later_parts.any(|part| has_digit(part) && part.contains(char::is_alphabetic));
    let has_number_above = lead.rsplit_once('\n').is_some_and(|(above, _)| has_digit(above));
    // In `1:16`, the colon follows no label.
    let is_ratio = text[lead.len()..].starts_with(':') && !lead.contains(|letter: char| letter.is_alphabetic());
    let is_one_result = !has_earlier_result && !has_number_above && !is_ratio;
    is_one_result.then(|| result.trim().trim_matches('"'))
}

/// `np.float64(0.25)` becomes `0.25`, and `Fraction(1, 4)` becomes `1/4`.
fn without_constructor(text: &str) -> String {
    if CONSTRUCTORS.iter().any(|name| text.starts_with(name))
        && let Some((name, opened)) = text.split_once('(')
        && let Some(arguments) = opened.strip_suffix(')')
    {
        return match name {
            "fraction" => arguments.replace(',', "/"),
            _ => arguments.trim_matches('\'').into(),
        };
    }
    text.into()
}

fn is_not_finite(text: &str) -> bool {
    let unsigned = text.trim_start_matches(['-', '+']);
    let is_ending = |rest: &str| matches!(rest.trim_end_matches('0'), "" | "inity") || rest.starts_with('(');
    let mut rests = NOT_FINITE.iter().filter_map(|start| unsigned.strip_prefix(start));
    rests.any(is_ending)
}

fn finite_number(text: &str, form: Form) -> Option<Decimal> {
    let (mut number, rest) = scan(text, Expect::OneNumber)?;
    let rest = rest.strip_suffix('.').unwrap_or(rest);
    match (form, rest.trim_start()) {
        (_, "") => Some(number),
        (Form::Probability, "%") => {
            number.exponent -= 2;
            Some(number)
        }
        (Form::Probability, rest) => quotient(number, rest.strip_prefix('/')?),
        // Any other word may change the value, as `thousand` does.
        (_, unit) => is_unit(unit).then_some(number),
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
