//! Reads one layer of someone's table, as Python, C++, NumPy or a spreadsheet prints it.

use serde::{Deserialize, Serialize};

use super::fault::excerpt;
use super::letters::{has_digit, normalise};
use crate::puzzles::grid::Size;
use crate::puzzles::knight::diagnosis::tables::Entry;

/// Ten thousand entries of seventeen digits fit several times over.
pub const MOST_BYTES: usize = 1_000_000;

/// Why a text is no table of the board.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum TableTrouble {
    TooLong,
    /// NumPy has put dots for the middle.
    Abridged,
    NotANumber {
        row: usize,
        text: String,
    },
    WrongRows {
        found: usize,
        wanted: usize,
    },
    WrongLength {
        row: usize,
        found: usize,
        wanted: usize,
    },
}

/// A number, with what its digits say of its precision.
#[derive(Clone, Copy, Default)]
struct Printed {
    value: f64,
    /// `None` for a whole number or a fraction, which are exact.
    digits: Option<Digits>,
}

/// How finely a decimal was printed.
#[derive(Clone, Copy)]
struct Digits {
    significant: i32,
    /// The power of ten of the last one.
    last_place: i32,
}

/// The table's entries in reading order.
pub fn read(text: &str, size: Size) -> Result<Vec<Entry>, TableTrouble> {
    if text.len() > MOST_BYTES {
        return Err(TableTrouble::TooLong);
    }
    if text.contains("...") || text.contains('…') {
        return Err(TableTrouble::Abridged);
    }
    let text = without_constructors(&normalise(text));
    let mut rows = rows(&text);
    drop_headers(&mut rows, size);
    if rows.len() != size.rows {
        return Err(TableTrouble::WrongRows {
            found: rows.len(),
            wanted: size.rows,
        });
    }

    let mut numbers = Vec::new();
    for (row, cells) in rows.iter().enumerate() {
        for cell in cells {
            let text = excerpt(cell);
            numbers.push(printed(cell).ok_or(TableTrouble::NotANumber { row, text })?);
        }
        if cells.len() != size.cols {
            return Err(TableTrouble::WrongLength {
                row,
                found: cells.len(),
                wanted: size.cols,
            });
        }
    }
    Ok(with_leeway(&numbers))
}

/// Python prints some numbers as calls: `Fraction(1, 8)` becomes `1/8`, and `np.float64(0.5)` becomes `0.5`.
fn without_constructors(text: &str) -> String {
    let mut text = text.to_owned();
    for name in ["Fraction(", "np.float64(", "np.int64("] {
        let mut pieces = text.split(name);
        let mut plain = pieces.next().unwrap_or_default().to_owned();
        for piece in pieces {
            let (arguments, rest) = piece.split_once(')').unwrap_or((piece, ""));
            plain += &arguments.replace(", ", "/");
            plain += rest;
        }
        text = plain;
    }
    text
}

/// The innermost brackets are the rows, since NumPy wraps a long one. Without brackets, the lines with a digit are.
fn rows(text: &str) -> Vec<Vec<&str>> {
    let after_openers = text.split(['[', '{']).skip(1);
    let innermost = after_openers.filter_map(|piece| Some(piece.split_once([']', '}'])?.0));
    let in_brackets: Vec<Vec<&str>> = innermost.map(parted_by_spaces).collect();
    let longest = in_brackets.iter().map(Vec::len).max().unwrap_or(0);
    // Brackets around one entry may only hold an index, as in `dp[2] =`.
    if longest > 1 || text.trim_start().starts_with(['[', '{']) {
        return in_brackets
            .into_iter()
            .filter(|row| row.len() > 1 || longest == 1)
            .collect();
    }

    let is_row = |line: &&str| has_digit(line) && !line.contains([':', '=']);
    text.lines().filter(is_row).map(cells).collect()
}

fn parted_by_spaces(row: &str) -> Vec<&str> {
    let cells = row.split(|letter: char| letter.is_whitespace() || ",|".contains(letter));
    cells.filter(|cell| !cell.is_empty()).collect()
}

/// A spreadsheet's line keeps its empty cells.
fn cells(line: &str) -> Vec<&str> {
    let is_csv = !line.trim().contains(' ');
    match ['\t', ';', ','].into_iter().find(|&separator| line.contains(separator)) {
        Some(separator) if separator != ',' || is_csv => line.split(separator).map(str::trim).collect(),
        _ => parted_by_spaces(line),
    }
}

/// Takes off the column numbers above and the row numbers beside, and the gap after a last separator.
fn drop_headers(rows: &mut Vec<Vec<&str>>, size: Size) {
    let counts_up = |cells: &[&str]| cells.iter().enumerate().all(|(at, cell)| cell.parse() == Ok(at));
    if rows.len() == size.rows + 1
        && let Some(corner_cells) = rows[0].len().checked_sub(size.cols)
        && counts_up(&rows[0][corner_cells..])
    {
        rows.remove(0);
    }
    if rows.iter().all(|row| row.len() == size.cols + 1) {
        let firsts: Vec<&str> = rows.iter().map(|row| row[0]).collect();
        let is_numbered = counts_up(&firsts);
        for row in rows {
            if is_numbered {
                row.remove(0);
            } else {
                row.pop_if(|last| last.is_empty());
            }
        }
    }
}

/// An empty cell is a hole, and so 0.
fn printed(cell: &str) -> Option<Printed> {
    let cell = cell.trim_matches(['"', '\'']).replace(',', ".").to_ascii_lowercase();
    if cell.is_empty() {
        return Some(Printed::default());
    }
    if let Some((above, below)) = cell.split_once('/') {
        let value = above.parse::<f64>().ok()? / below.parse::<f64>().ok()?;
        return Some(Printed { value, digits: None });
    }

    let shift = if cell.ends_with('%') { -2 } else { 0 };
    let number = cell.trim_end_matches('%');
    let value = number.parse::<f64>().ok()? * 10_f64.powi(shift);
    let (mantissa, exponent) = number.split_once('e').unwrap_or((number, "0"));
    let decimals = mantissa.split_once('.').map_or(0, |(_, decimals)| decimals.len());
    let last_place = exponent
        .parse::<i32>()
        .ok()?
        .saturating_add(shift)
        .saturating_sub(decimals as i32);
    // Python prints a whole double as `8.0`.
    let is_whole = value.fract() == 0.0 && !number.contains('e') && shift == 0 && decimals <= 1;
    let significant = mantissa.replace('.', "").trim_start_matches(['-', '+', '0']).len() as i32;
    Some(Printed {
        value,
        digits: (!is_whole).then_some(Digits {
            significant,
            last_place,
        }),
    })
}

/// Programs drop trailing zeros, so an entry is as precise as the whole table is: to its most decimals, or to its
/// most significant digits.
fn with_leeway(numbers: &[Printed]) -> Vec<Entry> {
    let digits = numbers.iter().filter_map(|number| number.digits);
    let last_place = digits.clone().map(|digits| digits.last_place).min();
    let significant = digits.map(|digits| digits.significant).max().unwrap_or(0);

    let entry = |&Printed { value, .. }: &Printed| {
        let Some(mut place) = last_place else {
            return Entry { value, leeway: 0.0 };
        };
        if value.is_normal() && significant > 0 {
            place = place.max(value.abs().log10().floor() as i32 + 1 - significant);
        }
        let leeway = 0.5 * 10_f64.powi(place);
        Entry { value, leeway }
    };
    numbers.iter().map(entry).collect()
}
