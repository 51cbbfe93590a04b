//! Numbers, cells and regions as text. These read the same in every language.

use std::fmt::{Display, Write};

use crate::puzzles::grid::{Cell, Size};
use crate::puzzles::partition::Region;
use crate::puzzles::wide_float::{WideFloat, place_point};

/// The readers stop counting past this, so the digits of a larger number would not be the ones given.
const LARGEST_EXACT: u128 = i128::MAX as u128 / 2;
/// A power of ten with more digits than this is written with an exponent.
const MOST_COUNTABLE_DIGITS: usize = 10;
/// How many items an abridged list shows.
const ITEMS_SHOWN: usize = 8;
/// How many letters the alphabet has.
const LETTERS: usize = 26;

/// `1,000,000`; and `10^18` for a power of ten too long to count.
pub fn grouped(number: impl TryInto<i128>) -> String {
    let number: i128 = number.try_into().unwrap_or(i128::MAX);
    let sign = if number < 0 { "-" } else { "" };
    if number.unsigned_abs() > LARGEST_EXACT {
        return format!("{sign}…");
    }

    let digits = number.unsigned_abs().to_string();
    let is_power_of_ten = digits.trim_end_matches('0') == "1";
    if is_power_of_ten && digits.len() > MOST_COUNTABLE_DIGITS {
        return format!("{sign}10^{}", digits.len() - 1);
    }

    let groups = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy);
    format!("{sign}{}", joined(groups, ","))
}

/// A percentage to `count` significant digits; fewer where they are exact.
pub fn percentage(share: WideFloat, count: u32) -> String {
    let percent = share * WideFloat::from(100.0);
    let in_full = percent.to_string();
    let (digits, exponent) = percent.significant(count);
    let rounded = place_point(&digits.to_string(), exponent);

    if exponent == 2 && share < WideFloat::ONE {
        // Rounding must not say that something is certain.
        format!(">{}%", place_point(&"9".repeat(count as usize), 1))
    } else if in_full.len() <= rounded.len() {
        format!("{in_full}%")
    } else {
        format!("{rounded}%")
    }
}

/// A chance as a person would say it: `42.8%`, or `1.04 × 10⁻⁴³` where a percentage would be mostly zeros.
pub fn spoken_chance(chance: WideFloat) -> String {
    const DIGITS: u32 = 3;
    const LEAST_PERCENT_EXPONENT: i64 = -5;

    if chance.is_zero() || chance == WideFloat::ONE {
        return percentage(chance, DIGITS);
    }
    match chance.significant(DIGITS) {
        (_, LEAST_PERCENT_EXPONENT..) => percentage(chance, DIGITS),
        (digits, exponent) => format!("{} × 10{}", place_point(&digits.to_string(), 0), superscript(exponent)),
    }
}

/// Any double, as an answer would be written.
pub fn ten_digits(number: f64) -> String {
    if number.is_normal() && number > 0.0 {
        return WideFloat::from(number).to_string();
    }
    format!("{number:?}").trim_end_matches(".0").into()
}

fn superscript(number: i64) -> String {
    const RAISED: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];
    let raise = |sign: char| sign.to_digit(10).map_or('⁻', |digit| RAISED[digit as usize]);
    number.to_string().chars().map(raise).collect()
}

/// A long fraction tells a reader nothing, and neither does a whole number.
pub fn is_short_fraction(fraction: &str) -> bool {
    const LONGEST_FRACTION: usize = 23;

    fraction.len() <= LONGEST_FRACTION && fraction.contains('/')
}

/// The percentage that is left of the whole, to two decimals. A bound stands in where rounding would say all or none.
pub fn complement(share: WideFloat) -> String {
    /// Hundredths of a percent in the whole.
    const WHOLE: u32 = 10_000;

    let left = 1.0 - share.to_f64();
    let hundredths = (f64::from(WHOLE) * left).round() as u32;
    if hundredths == 0 && share != WideFloat::ONE {
        return "<0.01%".into();
    }
    if hundredths == WHOLE && !share.is_zero() {
        return ">99.99%".into();
    }
    format!("{}.{:02}%", hundredths / 100, hundredths % 100)
}

/// A, B, … Z, AA, AB, …
pub fn region_name(region: Region) -> String {
    letters(region.index())
}

/// Counts as a spreadsheet's columns do, from A for 0.
fn letters(number: usize) -> String {
    let last = char::from(b'A' + (number % LETTERS) as u8);
    if number < LETTERS {
        return last.into();
    }
    format!("{}{last}", letters(number / LETTERS - 1))
}

/// `e2`, on boards that the alphabet covers.
pub fn chess_name(size: Size, cell: Cell) -> Option<String> {
    if size.cols > LETTERS {
        return None;
    }
    let file = char::from(b'a' + cell.col as u8);
    let rank = size.rows - cell.row;
    Some(format!("{file}{rank}"))
}

/// The items, with the separator between each two.
pub fn joined(items: impl IntoIterator<Item = impl Display>, separator: &str) -> String {
    let mut text = String::new();
    for (index, item) in items.into_iter().enumerate() {
        if index > 0 {
            text += separator;
        }
        // Writing to a string cannot fail.
        let _ = write!(text, "{item}");
    }
    text
}

/// The first few items, and dots for the rest.
pub fn abridged(items: impl IntoIterator<Item = impl Display>, separator: &str) -> String {
    let mut items = items.into_iter();
    let shown = joined(items.by_ref().take(ITEMS_SHOWN), separator);
    if items.next().is_some() {
        format!("{shown}{separator}…")
    } else {
        shown
    }
}

/// `[[(0,0), (1,0)], [(0,1), (1,1)]]`
pub fn regions_text(regions: &[Vec<Cell>]) -> String {
    bracketed(regions.iter().map(bracketed))
}

/// `[a, b, c]`
fn bracketed(items: impl IntoIterator<Item = impl Display>) -> String {
    format!("[{}]", joined(items, ", "))
}

/// A row of the grid a line, with each cell's region, or `#` for a hole.
pub fn regions_drawing(size: Size, owners: &[Option<Region>]) -> String {
    let Some(&last_region) = owners.iter().flatten().max() else {
        return String::new();
    };
    let width = region_name(last_region).len();
    let padded_name = |owner: &Option<Region>| format!("{:width$}", owner.map_or("#".into(), region_name));

    let rows = owners.chunks(size.cols);
    let lines = rows.map(|row| joined(row.iter().map(padded_name), " "));
    joined(lines, "\n")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_spoken_chance_is_never_rounded_to_all_or_nothing() {
        let spoken = |chance: f64| spoken_chance(chance.into());
        assert_eq!([0.0, 1.0, 0.99996].map(spoken), ["0%", "100%", ">99.9%"]);
        assert_eq!([0.427734375, 1.0385e-43].map(spoken), ["42.8%", "1.04 × 10⁻⁴³"]);
    }

    #[test]
    fn a_percentage_is_never_rounded_up_to_all() {
        assert_eq!(percentage(0.99997.into(), 4), ">99.99%");
        assert_eq!(percentage(1.0.into(), 4), "100%");
    }
}
