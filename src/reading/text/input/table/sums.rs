//! Tells the rows that sum a table's list up from its entries.

use super::rows::Row;
use crate::reading::fault::excerpt;
use crate::reading::misread::{Misread, Trouble};
use crate::reading::text::names::{is_summary, is_total};

/// A sum is of at least so many entries.
const LEAST_SUMMED: usize = 2;

/// Follows a table's rows, and adds up their entries.
#[derive(Default)]
pub struct Sums<'a> {
    of_all: i128,
    /// Of the entries below the latest row that was a sum.
    of_part: i128,
    entries: usize,
    /// A table that calls its sums by name has no others.
    names_its_sums: bool,
    /// The first two entries, and the last two. A sum without a name stands at one of these ends.
    top: Vec<Entry<'a>>,
    bottom: [Option<Entry<'a>>; 2],
}

#[derive(Clone, Copy)]
struct Entry<'a> {
    line: usize,
    text: &'a str,
    label: &'a str,
    value: i128,
}

impl<'a> Sums<'a> {
    /// Whether this row is an entry of the list. A row that is called a sum must be the sum of the rows above it.
    pub fn admit(&mut self, row: &Row<'a>, label: &'a str, value: Option<i128>) -> Result<bool, Misread> {
        let is_sum = value.is_some_and(|value| [self.of_all, self.of_part].contains(&value));
        if is_summary(label) {
            self.of_part = 0;
            self.names_its_sums = true;
            return if is_total(label) || is_sum {
                Ok(false)
            } else {
                Err(Trouble::SumRow(excerpt(row.text)).at(row.line))
            };
        }

        let entry = Entry {
            line: row.line,
            text: row.text,
            label,
            value: value.unwrap_or_default(),
        };
        self.of_all = self.of_all.saturating_add(entry.value);
        self.of_part = self.of_part.saturating_add(entry.value);
        self.entries += 1;
        if self.top.len() < 2 {
            self.top.push(entry);
        }
        self.bottom = [Some(entry), self.bottom[0]];
        Ok(true)
    }

    /// Refuses a first or last row that holds the sum of the others, unless it is labelled like its neighbour.
    pub fn finish(&self) -> Result<(), Misread> {
        let ([first, second], [Some(last), Some(last_but_one)]) = (&self.top[..], &self.bottom) else {
            return Ok(());
        };
        if self.names_its_sums || self.entries <= LEAST_SUMMED {
            return Ok(());
        }
        for (end, neighbour) in [(last, last_but_one), (first, second)] {
            let is_sum = end.value != 0 && self.of_all.saturating_sub(end.value) == end.value;
            if is_sum && !are_alike(end.label, neighbour.label) {
                return Err(Trouble::SumRow(excerpt(end.text)).at(end.line));
            }
        }
        Ok(())
    }
}

/// Whether two labels belong to one series, as `L2` and `L3` do, or `Hall B` and `Hall C`.
fn are_alike(a: &str, b: &str) -> bool {
    a.is_empty() == b.is_empty() && series(a) == series(b)
}

/// A label without the number or the single letter at its end.
fn series(label: &str) -> &str {
    let (before, last_word) = label.rsplit_once(' ').unwrap_or(("", label));
    match last_word.as_bytes() {
        [letter] if letter.is_ascii_alphanumeric() => before,
        _ => label.trim_end_matches(|letter: char| letter.is_ascii_digit() || letter == ' '),
    }
}
