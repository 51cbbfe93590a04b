//! The spellings of one number: `12`, `1,00,000`, `1_000`, `2.5e3`, `10^9+7`, `2×10^9`.

use super::letters::normalise;
use crate::puzzles::claim::Claimed;

/// Stands for any whole number too large to hold, so that it is refused as out of range.
const HUGE: i128 = i128::MAX;
/// No exponent of an answer is larger, and sums of a few cannot overflow.
const LARGEST_EXPONENT: i64 = 100_000_000_000_000;

/// A text that is one whole number and nothing else.
pub fn whole(text: &str) -> Option<i128> {
    let text = normalise(text);
    scan_whole(text.trim(), true).filter(|(_, rest)| rest.is_empty())?.0
}

/// The number at the start of normalised text, `None` if it is not whole, and the text after it.
/// Commas and spaces group digits only where the text is known to be `one_number`.
pub(super) fn scan_whole(text: &str, one_number: bool) -> Option<(Option<i128>, &str)> {
    // Nearly every entry of a long list is plain digits.
    let length = split_digits(text).0.len();
    if let (false, Some(b'\n' | b',' | b'\t'), Ok(plain)) =
        (one_number, text.as_bytes().get(length), text[..length].parse::<u64>())
    {
        return Some((Some(plain.into()), &text[length..]));
    }
    let (number, rest) = scan(text, one_number)?;
    let written = &text[..text.len() - rest.len()];
    // 1.000 is one or a thousand, depending on the country.
    let doubtful = written
        .split_once('.')
        .is_some_and(|(_, tail)| tail.len() == 3 && tail.bytes().all(|b| b.is_ascii_digit()));
    let value = to_whole(&number).filter(|_| !doubtful);
    let spaced = |text: &'_ str| {
        if one_number {
            text.len() - text.trim_start_matches(' ').len()
        } else {
            0
        }
    };
    // The usual moduli are written as a power and a little more.
    let tail = &rest[spaced(rest)..];
    if written.contains(['e', 'E', '^', '*'])
        && let Some(after_sign) = tail.strip_prefix(['+', '-'])
        && let (digits @ [_, ..], after) = split_digits(&after_sign[spaced(after_sign)..])
    {
        let more = small(digits) * if tail.starts_with('-') { -1 } else { 1 };
        return Some((value.map(|value| value.saturating_add(more)), after));
    }
    Some((value, rest))
}

fn to_whole(number: &Claimed) -> Option<i128> {
    number.whole().or(match number {
        Claimed::Decimal {
            negative,
            exponent: 0..,
            ..
        } => Some(if *negative { -HUGE } else { HUGE }),
        _ => None,
    })
}

/// The decimal number at the start of normalised text, and the text after it.
pub(super) fn scan(text: &str, one_number: bool) -> Option<(Claimed, &str)> {
    let negative = text.starts_with('-');
    let (mut digits, mut rest) = grouped_digits(text.strip_prefix(['-', '+']).unwrap_or(text), one_number);
    let mut exponent = 0;
    if let Some((fraction @ [_, ..], after)) = rest.strip_prefix('.').map(split_digits) {
        digits.extend(fraction.iter().copied().map(char::from));
        (exponent, rest) = (-(fraction.len() as i64), after);
    }
    if digits.is_empty() {
        return None;
    }
    let times_ten = || {
        rest.trim_start_matches(' ')
            .strip_prefix(['*', 'x', '×', '·'])?
            .trim_start_matches(' ')
            .strip_prefix("10")
    };
    if let Some((power, after)) = rest
        .strip_prefix(['e', 'E'])
        .or_else(|| after_caret(times_ten()?))
        .and_then(signed)
    {
        (exponent, rest) = (exponent + power, after);
    } else if let Some((power, after)) = after_caret(rest).filter(|_| exponent == 0).and_then(signed) {
        (digits, exponent) = match u32::try_from(power) {
            _ if digits == "10" => ("1".into(), power),
            Ok(power) => (small(digits.as_bytes()).saturating_pow(power).to_string(), 0),
            Err(_) => return None,
        };
        rest = after;
    }
    digits.drain(..digits.len() - digits.trim_start_matches('0').len());
    Some((
        Claimed::Decimal {
            negative,
            digits,
            exponent,
        },
        rest,
    ))
}

fn after_caret(text: &str) -> Option<&str> {
    text.strip_prefix('^').or_else(|| text.strip_prefix("**"))
}

fn signed(text: &str) -> Option<(i64, &str)> {
    let (digits, rest) = split_digits(text.strip_prefix(['-', '+']).unwrap_or(text));
    let size = small(digits).min(LARGEST_EXPONENT.into()) as i64;
    (!digits.is_empty()).then_some((if text.starts_with('-') { -size } else { size }, rest))
}

fn split_digits(text: &str) -> (&[u8], &str) {
    let (digits, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
    (digits.as_bytes(), rest)
}

fn small(digits: &[u8]) -> i128 {
    digits.iter().fold(0, |value: i128, digit| {
        value.saturating_mul(10).saturating_add((digit - b'0').into())
    })
}

/// Digits in groups of three, or in the Indian way of twos and a last three.
fn grouped_digits(text: &str, one_number: bool) -> (String, &str) {
    let (first, after_first) = split_digits(text);
    let (mut length, mut rest, mut groups) = (first.len(), after_first, 1);
    let separator = rest
        .chars()
        .next()
        .filter(|&c| "_'".contains(c) || (one_number && ", .".contains(c)));
    if let Some(separator) = separator.filter(|_| (1..=3).contains(&first.len()) && first[0] != b'0') {
        while let Some((group @ ([_, _] | [_, _, _]), after)) = rest.strip_prefix(separator).map(split_digits) {
            if group.len() == 2 && (separator != ',' || length > first.len()) {
                break;
            }
            (rest, groups) = (after, groups + 1);
            // One point is a decimal point.
            if group.len() == 3 && (separator != '.' || groups > 2) {
                length = text.len() - rest.len();
            }
        }
    }
    (
        text[..length].chars().filter(char::is_ascii_digit).collect(),
        &text[length..],
    )
}

/// The numbers of a list of cells: separators and brackets are passed over.
/// A failure gives the entry at fault.
pub fn list(text: &str, most: usize) -> Result<Vec<i128>, String> {
    let text = normalise(text);
    let entries = text
        .split(|c: char| c.is_whitespace() || ",;()[]{}".contains(c))
        .filter(|entry| !entry.is_empty());
    let read = |entry: &str| match scan_whole(entry, false) {
        Some((Some(value), "")) => Ok(value),
        _ => Err(entry.into()),
    };
    entries.take(most).map(read).collect()
}
