//! What stands above the data: titles, and the header of a table.

use super::items::{Item, Value};
use super::names::Name;
use super::{Kind, Misread, Trouble};
use crate::reading::fault::Field;

/// Removes the titles and the header, and returns what each column holds. No columns means no table.
pub fn take_preamble(kind: Kind, text: &str, items: &mut Vec<Item>) -> Result<Vec<Option<Name>>, Misread> {
    let (mut header, mut skipped) = (Vec::new(), 0);
    let (mut lines, mut texts) = (
        items.chunk_by(|a, b| a.line == b.line).peekable(),
        (1..).zip(text.lines()),
    );
    while let (Some(line), Some(next)) = (lines.next(), lines.peek()) {
        let is_words = line.iter().all(is_heading_word);
        let columns = texts
            .find(|(number, _)| *number == line[0].line)
            .filter(|_| is_words)
            .map(|(_, text)| columns(kind, text));
        match columns.filter(|columns| columns.len() > 1) {
            Some(_) if next.iter().all(is_heading_word) => {}
            Some(columns) if columns.len() == next.len() && matches!(kind, Kind::Lockers | Kind::Gap) => {
                let below = items.get(skipped + line.len() + next.len());
                header = with_list(kind, columns, are_labels(&next[0], below))
                    .ok_or(Trouble::WhichColumn.at(line[0].line))?;
            }
            Some(columns)
                if columns
                    .iter()
                    .any(|name| matches!(name, Some(Name::Field(_) | Name::Locker))) =>
            {
                header = columns
            }
            _ if header.is_empty() && is_title(line, next) => {}
            _ => break,
        }
        skipped += line.len();
    }
    items.drain(..skipped);
    Ok(header)
}

fn is_heading_word(item: &Item) -> bool {
    matches!(item.value, Value::Word { assigned: false, .. }) || item.text == "#"
}

/// The columns of a line of words. Spaces alone part them only where each word is a name, as in `row col`.
fn columns(kind: Kind, line: &str) -> Vec<Option<Name>> {
    const MOST: usize = 50;
    let cells = line
        .split(['\t', ',', ';', '|'])
        .map(|cell| cell.trim_matches([' ', '"']))
        .filter(|cell| !cell.is_empty());
    match cells.take(MOST).collect::<Vec<_>>()[..] {
        [only] => only
            .split_whitespace()
            .take(MOST)
            .map(|word| Name::of(kind, word).map(Some))
            .collect::<Option<_>>()
            .unwrap_or_default(),
        ref cells => cells.iter().map(|cell| column(kind, cell)).collect(),
    }
}

/// `Row number` is a row, `Start column` a column, and `Locker no` only numbers the rows.
fn column(kind: Kind, cell: &str) -> Option<Name> {
    let name = |word: &str| {
        if word == "#" {
            Some(Name::Index)
        } else {
            Name::of(kind, word)
        }
    };
    let names = || cell.split([' ', '_', '.']).filter_map(name);
    (name(cell).or_else(|| names().rfind(|name| matches!(name, Name::Field(_)))))
        .or_else(|| names().find(|&name| name == Name::Index))
        .or_else(|| names().find(|&name| name == Name::Locker))
}

/// Whether a column that starts with these cells only labels the rows: with words, or by counting from 0 or 1.
fn are_labels(first: &Item, second: Option<&Item>) -> bool {
    first
        .number()
        .is_none_or(|start| (0..=1).contains(&start) && second.and_then(Item::number) == Some(start + 1))
}

/// Settles which column is the list, if only one can be.
fn with_list(kind: Kind, mut columns: Vec<Option<Name>>, first_is_labels: bool) -> Option<Vec<Option<Name>>> {
    if columns.iter().all(|name| {
        matches!(
            name,
            Some(Name::Locker | Name::Field(Field::Withdrawals | Field::Modulus))
        )
    }) {
        return Some(columns);
    }
    let having =
        |test: fn(&Option<Name>) -> bool| Vec::from_iter((0..columns.len()).filter(|&index| test(&columns[index])));
    let named = having(|name| name.is_some_and(Name::is_list));
    let list = match (if named.is_empty() {
        having(Option::is_none)
    } else {
        named
    })[..]
    {
        [only] => only,
        [0, second] if first_is_labels => second,
        _ => return None,
    };
    columns
        .iter_mut()
        .for_each(|name| *name = name.filter(|name| !name.is_list()));
    columns[list] = Some(Name::Field(if kind == Kind::Gap {
        Field::Values
    } else {
        Field::Coins
    }));
    Some(columns)
}

/// Words alone are a title. With numbers among them they must be set apart and name nothing, lest data be dropped.
fn is_title(line: &[Item], next: &[Item]) -> bool {
    let (is_words, header_follows) = (
        line.iter().all(Item::is_word),
        next.len() > 1 && next.iter().all(is_heading_word),
    );
    let is_data = |item: &Item| match item.value {
        Value::Word {
            name: Some(Name::Field(_) | Name::Locker),
            assigned,
        } => assigned || !is_words || !(header_follows || item.text.contains(' ')),
        Value::Word { .. } => item.text.ends_with('='),
        _ => item.group().is_some_and(|inner| !inner.iter().all(Item::is_word)),
    };
    line[0].is_word() && !line.iter().any(is_data) && (is_words || header_follows || next[0].line > line[0].line + 1)
}

/// A last row that adds the others up.
pub fn is_total(cell: &Item) -> bool {
    ["total", "sum", "कुल", "รวม"]
        .iter()
        .any(|word| cell.text.trim_end_matches(':').eq_ignore_ascii_case(word))
}
