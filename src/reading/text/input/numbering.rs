//! Notices a column or a row that only numbers a list's entries, in a table that has no header.

use crate::reading::text::items::Item;

/// So many numbers that count up by one are hardly a coincidence. Two are enough if they start at 0 or 1.
const LEAST_COUNTED: usize = 3;

/// The line on which such a column or row starts. A line with a lone number, such as k, is no row of the table.
pub fn numbering(items: &[Item]) -> Option<usize> {
    let rows = items.chunk_by(|a, b| a.line == b.line).filter(|row| row.len() > 1);
    let first = rows.clone().next()?;
    if rows.clone().any(|row| row.len() != first.len()) {
        return None;
    }

    let column_counts = |place: usize| counts_up(rows.clone().map(|row| &row[place]));
    let row_counts = rows.clone().count() == 2 && first.len() >= LEAST_COUNTED && counts_up(first.iter());
    (column_counts(0) || column_counts(first.len() - 1) || row_counts).then_some(first[0].line)
}

fn counts_up<'i, 'a: 'i>(items: impl Iterator<Item = &'i Item<'a>> + Clone) -> bool {
    let numbers = items.map(Item::number);
    let Some(Some(first)) = numbers.clone().next() else {
        return false;
    };
    let least = if matches!(first, 0 | 1) { 2 } else { LEAST_COUNTED };
    let mut numbered = (0..).zip(numbers.clone());
    numbered.all(|(place, number)| number == first.checked_add(place)) && numbers.count() >= least
}
