//! The spellings of one number: `12`, `1,00,000`, `1_000`, `2.5e3`, `10^9+7`, `2×10^9`.
//!
//! A function that reads the start of a text also returns the rest of it.

use super::letters::normalise;
use crate::puzzles::claim::Claimed;

/// Stands for any whole number too large to hold, so that it is refused as out of range.
const HUGE: i128 = i128::MAX;
/// No exponent of an answer is larger, and sums of a few cannot overflow.
const LARGEST_EXPONENT: i64 = 100_000_000_000_000;

/// What a text is known to hold, which settles what its commas and spaces mean.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Expect {
    /// They may group its digits.
    OneNumber,
    /// They part one number from the next.
    List,
}

/// A number as it was written: `digits` × 10^`exponent`. The digits have no leading zeros, so zero has none at all.
pub(super) struct Decimal {
    pub negative: bool,
    pub digits: String,
    pub exponent: i64,
    /// Written with a power of ten.
    pub is_scientific: bool,
}

impl From<Decimal> for Claimed {
    fn from(number: Decimal) -> Self {
        Self::Decimal {
            negative: number.negative,
            digits: number.digits,
            exponent: number.exponent,
            is_scientific: number.is_scientific,
        }
    }
}

/// A number found at the start of a text.
pub(super) struct Scanned<'a> {
    /// Its value, if that is whole beyond doubt.
    pub whole: Option<i128>,
    pub rest: &'a str,
}

/// A text that is one whole number and nothing else.
pub fn whole(text: &str) -> Option<i128> {
    only_whole(normalise(text).trim(), Expect::OneNumber)
}

/// The first `most` numbers of a list of cells: separators and brackets are passed over.
/// A failure gives the entry at fault.
pub fn list(text: &str, most: usize) -> Result<Vec<i128>, String> {
    let text = normalise(text);
    let is_separator = |letter: char| letter.is_whitespace() || ",;()[]{}".contains(letter);
    let entries = text.split(is_separator).filter(|entry| !entry.is_empty());

    let read = |entry: &str| only_whole(entry, Expect::List).ok_or_else(|| entry.into());
    entries.take(most).map(read).collect()
}

fn only_whole(text: &str, expect: Expect) -> Option<i128> {
    let scanned = scan_whole(text, expect)?;
    if scanned.rest.is_empty() { scanned.whole } else { None }
}

/// The number at the start of normalised text, where a whole one is wanted.
pub(super) fn scan_whole(text: &str, expect: Expect) -> Option<Scanned<'_>> {
    if expect == Expect::List
        && let Some(plain) = plain_entry(text)
    {
        return Some(plain);
    }

    let (number, rest) = scan(text, expect)?;
    let written = &text[..text.len() - rest.len()];
    let whole = if is_doubtful(written) { None } else { to_whole(number) };

    // The usual moduli are written as a power and a little more.
    let is_power = written.contains(['e', 'E', '^', '*']);
    if is_power && let Some((addend, rest)) = addend(rest, expect) {
        let whole = whole.map(|power| power.saturating_add(addend));
        return Some(Scanned { whole, rest });
    }
    Some(Scanned { whole, rest })
}

/// The fast path: nearly every entry of a long list is plain digits, and then a separator.
fn plain_entry(text: &str) -> Option<Scanned<'_>> {
    let (digits, rest) = split_digits(text);
    if !matches!(rest.as_bytes(), [b'\n' | b',' | b'\t', ..] | [b' ', b'0'..=b'9', ..]) {
        return None;
    }
    let plain: u64 = digits.parse().ok()?;
    let whole = Some(plain.into());
    Some(Scanned { whole, rest })
}

/// `1.000` is one or a thousand, depending on the country.
fn is_doubtful(written: &str) -> bool {
    let Some((_, decimals)) = written.split_once('.') else {
        return false;
    };
    decimals.len() == 3 && decimals.bytes().all(|byte| byte.is_ascii_digit())
}

fn to_whole(number: Decimal) -> Option<i128> {
    let has_decimals = number.exponent < 0;
    let too_large = if number.negative { -HUGE } else { HUGE };
    match Claimed::from(number).whole() {
        Some(whole) => Some(whole),
        None if has_decimals => None,
        None => Some(too_large),
    }
}

/// The `+7` of `1e9+7`. Within one number, spaces may stand around the sign.
fn addend<'a>(text: &'a str, expect: Expect) -> Option<(i128, &'a str)> {
    let skip_spaces = |text: &'a str| match expect {
        Expect::OneNumber => text.trim_start_matches(' '),
        Expect::List => text,
    };
    let text = skip_spaces(text);
    let unsigned = text.strip_prefix(['+', '-'])?;
    let (size, rest) = natural(skip_spaces(unsigned))?;
    let addend = if text.starts_with('-') { -size } else { size };
    Some((addend, rest))
}

/// The decimal number at the start of normalised text.
pub(super) fn scan(text: &str, expect: Expect) -> Option<(Decimal, &str)> {
    let (mut number, mut rest) = mantissa(text, expect)?;

    if let Some((power, after)) = power_of_ten(rest) {
        number.exponent += power;
        number.is_scientific = true;
        rest = after;
    } else if number.exponent == 0
        && let Some((power, after)) = caret_power(rest)
    {
        number = raised(number, power)?;
        rest = after;
    }

    let leading_zeros = number.digits.bytes().take_while(|&digit| digit == b'0').count();
    number.digits.drain(..leading_zeros);
    Some((number, rest))
}

/// A sign, digits, and any decimals. Leading zeros are kept.
fn mantissa(text: &str, expect: Expect) -> Option<(Decimal, &str)> {
    let (negative, unsigned) = split_sign(text);
    let (grouped, rest) = unsigned.split_at(grouped_length(unsigned, expect));
    let (decimals, rest) = split_decimals(rest);

    let mut digits: String = grouped.chars().filter(char::is_ascii_digit).collect();
    digits.push_str(decimals);
    if digits.is_empty() {
        return None;
    }
    let number = Decimal {
        negative,
        digits,
        exponent: -(decimals.len() as i64),
        is_scientific: false,
    };
    Some((number, rest))
}

/// How far the digits run: ungrouped, in groups of three, or in the Indian way of twos and a last three.
fn grouped_length(text: &str, expect: Expect) -> usize {
    let (first, mut rest) = split_digits(text);
    let mut length = first.len();
    if !(1..=3).contains(&length) || first.starts_with('0') {
        return length;
    }
    let separator = match rest.chars().next() {
        Some(separator @ ('_' | '\'')) => separator,
        Some(separator @ (',' | ' ' | '.')) if expect == Expect::OneNumber => separator,
        _ => return length,
    };

    let mut threes = 0;
    while let Some(after_separator) = rest.strip_prefix(separator) {
        let (group, after) = split_digits(after_separator);
        rest = after;
        match group.len() {
            // Twos count only once a three has followed them.
            2 if separator == ',' && threes == 0 => continue,
            3 => threes += 1,
            _ => break,
        }
        let is_decimal_point = separator == '.' && threes == 1;
        if !is_decimal_point {
            length = text.len() - rest.len();
        }
    }
    length
}

/// The 6 of `e6`, or of `× 10^6`.
fn power_of_ten(text: &str) -> Option<(i64, &str)> {
    if let Some(power) = text.strip_prefix(['e', 'E']) {
        return exponent(power);
    }
    let factor = text.trim_start_matches(' ').strip_prefix(['*', 'x', '×', '·'])?;
    let after_ten = factor.trim_start_matches(' ').strip_prefix("10")?;
    caret_power(after_ten)
}

/// The 6 of `^6`, or of `**6`.
fn caret_power(text: &str) -> Option<(i64, &str)> {
    let power = text.strip_prefix('^').or_else(|| text.strip_prefix("**"))?;
    exponent(power)
}

/// A whole number to a power. The sign stays outside, and only ten may have a negative power.
fn raised(mut base: Decimal, power: i64) -> Option<Decimal> {
    if base.digits == "10" {
        base.digits = "1".into();
        base.exponent = power;
        base.is_scientific = true;
    } else {
        let power = u32::try_from(power).ok()?;
        let (size, _) = natural(&base.digits)?;
        base.digits = size.saturating_pow(power).to_string();
    }
    Some(base)
}

/// Plain digits, perhaps after a sign.
fn exponent(text: &str) -> Option<(i64, &str)> {
    let (negative, unsigned) = split_sign(text);
    let (size, rest) = natural(unsigned)?;
    let size = size.min(LARGEST_EXPONENT.into()) as i64;
    let exponent = if negative { -size } else { size };
    Some((exponent, rest))
}

/// One or more plain digits.
fn natural(text: &str) -> Option<(i128, &str)> {
    let (digits, rest) = split_digits(text);
    if digits.is_empty() {
        return None;
    }
    Some((digits.parse().unwrap_or(HUGE), rest))
}

/// Whether the text starts with a minus, and the text after any sign.
fn split_sign(text: &str) -> (bool, &str) {
    let unsigned = text.strip_prefix(['-', '+']).unwrap_or(text);
    (text.starts_with('-'), unsigned)
}

/// The digits after a decimal point. A point with none is left in the rest.
fn split_decimals(text: &str) -> (&str, &str) {
    match text.strip_prefix('.').map(split_digits) {
        None | Some(("", _)) => ("", text),
        Some(split) => split,
    }
}

fn split_digits(text: &str) -> (&str, &str) {
    let length = text.bytes().take_while(u8::is_ascii_digit).count();
    text.split_at(length)
}
