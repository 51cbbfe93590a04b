//! Numbers, cells and regions as text. These read the same in every language.

use std::fmt::{Display, Write};

use crate::puzzles::grid::{Cell, Size};
use crate::puzzles::wide_float::{WideFloat, place_point};

/// `1,000,000`; and `10^18` for a power of ten too long to count.
pub fn grouped(number: impl TryInto<i128>) -> String {
    let number: i128 = number.try_into().unwrap_or(i128::MAX);
    let (sign, digits) = (if number < 0 { "-" } else { "" }, number.unsigned_abs().to_string());
    // The readers stop counting here, so the digits would not be the ones given.
    if number.unsigned_abs() > i128::MAX as u128 / 2 {
        return format!("{sign}…");
    }
    if digits.len() > 10 && digits.trim_end_matches('0') == "1" {
        return format!("{sign}10^{}", digits.len() - 1);
    }
    let groups: Vec<_> = digits
        .as_bytes()
        .rchunks(3)
        .rev()
        .map(String::from_utf8_lossy)
        .collect();
    format!("{sign}{}", groups.join(","))
}

/// A percentage to `count` significant digits; fewer where they are exact.
pub fn percentage(share: WideFloat, count: u32) -> String {
    let percent = share * WideFloat::from(100.0);
    let (short, (digits, exponent)) = (percent.to_string(), percent.significant(count));
    let rounded = place_point(&digits.to_string(), exponent);
    format!("{}%", if short.len() <= rounded.len() { short } else { rounded })
}

/// The percentage that is left of the whole, to two decimals. A bound stands in where rounding would say all or none.
pub fn complement(share: WideFloat) -> String {
    match (1e4 * (1.0 - share.to_f64())).round() as u32 {
        0 if share != WideFloat::ONE => "<0.01%".into(),
        10_000 if !share.is_zero() => ">99.99%".into(),
        hundredths => format!("{}.{:02}%", hundredths / 100, hundredths % 100),
    }
}

/// A, B, … Z, AA, AB, …
pub fn region_name(region: usize) -> String {
    let letter = char::from(b'A' + (region % 26) as u8);
    if region < 26 {
        letter.into()
    } else {
        format!("{}{letter}", region_name(region / 26 - 1))
    }
}

/// `e2`, on boards that the alphabet covers.
pub fn chess_name(size: Size, cell: Cell) -> Option<String> {
    (size.cols <= 26).then(|| format!("{}{}", char::from(b'a' + cell.col as u8), size.rows - cell.row))
}

pub fn joined(items: impl IntoIterator<Item = impl Display>, separator: &str) -> String {
    let mut text = String::new();
    for (index, item) in items.into_iter().enumerate() {
        text += if index > 0 { separator } else { "" };
        let _ = write!(text, "{item}");
    }
    text
}

/// The first few items, and dots for the rest.
pub fn abridged(items: impl IntoIterator<Item = impl Display>, separator: &str) -> String {
    let mut items = items.into_iter();
    let first = joined(items.by_ref().take(8), separator);
    if items.next().is_some() {
        format!("{first}{separator}…")
    } else {
        first
    }
}

/// `[[(0,0), (1,0)], [(0,1), (1,1)]]`
pub fn regions_text(regions: &[Vec<Cell>]) -> String {
    format!(
        "[{}]",
        joined(regions.iter().map(|cells| format!("[{}]", joined(cells, ", "))), ", ")
    )
}

/// A row of the grid a line, with each cell's region.
pub fn regions_drawing(size: Size, owners: &[usize]) -> String {
    let width = region_name(owners.iter().copied().max().unwrap_or(0)).len();
    let row = |owners: &[usize]| {
        joined(
            owners.iter().map(|&owner| format!("{:width$}", region_name(owner))),
            " ",
        )
    };
    joined(owners.chunks(size.cols).map(row), "\n")
}
