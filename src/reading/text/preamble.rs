//! What stands above the data: titles, and the header of a table.

use super::items::{Item, Token};
use super::names::Name;
use crate::reading::fields::{Field, Kind};
use crate::reading::misread::{Misread, Trouble};

/// No more of a header is read.
const MOST_COLUMNS: usize = 50;
/// What a row that adds the others up is called.
const TOTAL_WORDS: [&str; 4] = ["total", "sum", "कुल", "รวม"];

/// What a table's column holds, if its heading says.
type Column = Option<Name>;

/// Removes the titles and the header, and returns what each column holds. No columns means no table.
pub fn take_preamble(kind: Kind, text: &str, items: &mut Vec<Item>) -> Result<Vec<Column>, Misread> {
    let mut lines = items.chunk_by(|a, b| a.line == b.line).peekable();
    let mut line_texts = (1..).zip(text.lines());
    let mut header = Vec::new();
    let mut taken = 0;

    // The last line is always data.
    while header.is_empty()
        && let Some(line) = lines.next()
        && let Some(next) = lines.peek()
    {
        let mut columns = Vec::new();
        if are_headings(line)
            && let Some((_, line_text)) = line_texts.find(|&(number, _)| number == line[0].line)
        {
            columns = read_columns(kind, line_text);
        }

        let is_header_like = columns.len() > 1;
        let is_list_table = matches!(kind, Kind::Lockers | Kind::Gap) && columns.len() == next.len();
        if is_header_like && are_headings(next) {
            // Of two such lines, the upper is a title.
        } else if is_header_like && is_list_table {
            let cell_below = items.get(taken + line.len() + next.len());
            let first_is_labels = are_labels(&next[0], cell_below);
            header = with_list(kind, columns, first_is_labels).ok_or(Trouble::WhichColumn.at(line[0].line))?;
        } else if is_header_like && columns.iter().copied().any(names_value) {
            header = columns;
        } else if !is_title(line, next) {
            break;
        }
        taken += line.len();
    }

    items.drain(..taken);
    Ok(header)
}

/// Whether a line's items could each head a column.
fn are_headings(line: &[Item]) -> bool {
    let is_heading = |item: &Item| matches!(item.token, Token::Word { assigned: false, .. }) || item.text == "#";
    line.iter().all(is_heading)
}

/// Whether a word is the name of something that the problem is made of.
fn names_value(name: Option<Name>) -> bool {
    matches!(name, Some(Name::Field(_) | Name::Locker))
}

/// The columns of a line of words.
fn read_columns(kind: Kind, line: &str) -> Vec<Column> {
    let headings: Vec<&str> = line
        .split(['\t', ',', ';', '|'])
        .map(|heading| heading.trim_matches([' ', '"']))
        .filter(|heading| !heading.is_empty())
        .take(MOST_COLUMNS)
        .collect();
    let [only] = headings[..] else {
        return headings.iter().map(|heading| read_column(kind, heading)).collect();
    };

    // Spaces alone part columns only where each word is a name, as in `row col`.
    let words = only.split_whitespace().take(MOST_COLUMNS);
    let columns: Vec<Column> = words.map(|word| Name::of(kind, word)).collect();
    if columns.contains(&None) { Vec::new() } else { columns }
}

/// `Row number` is a row, `Start column` a column, and `Locker no` only numbers the rows.
fn read_column(kind: Kind, heading: &str) -> Column {
    let name_of = |word: &str| match word {
        "#" => Some(Name::Index),
        _ => Name::of(kind, word),
    };
    if let Some(name) = name_of(heading) {
        return Some(name);
    }

    let names = || heading.split([' ', '_', '.']).filter_map(name_of);
    names()
        .rfind(|name| matches!(name, Name::Field(_)))
        .or_else(|| names().find(|&name| name == Name::Index))
        .or_else(|| names().find(|&name| name == Name::Locker))
}

/// Whether a column that starts with these cells only labels the rows: with words, or by counting from 0 or 1.
fn are_labels(first: &Item, second: Option<&Item>) -> bool {
    match first.number() {
        None => true,
        Some(start @ (0 | 1)) => second.and_then(Item::number) == Some(start + 1),
        Some(_) => false,
    }
}

/// Settles which column is the list, if only one can be.
fn with_list(kind: Kind, mut columns: Vec<Column>, first_is_labels: bool) -> Option<Vec<Column>> {
    // Lockers that have a column each need no list.
    if columns.iter().copied().all(is_lockers_number) {
        return Some(columns);
    }

    let mut candidates = places(&columns, is_list);
    if candidates.is_empty() {
        candidates = places(&columns, |column| column.is_none());
    }
    let chosen = match candidates[..] {
        [only] => only,
        [0, second] if first_is_labels => second,
        _ => return None,
    };

    for place in candidates {
        columns[place] = None;
    }
    let list = if kind == Kind::Gap { Field::Values } else { Field::Coins };
    columns[chosen] = Some(Name::Field(list));
    Some(columns)
}

/// Whether a column holds one of the single numbers of a lockers problem.
fn is_lockers_number(column: Column) -> bool {
    matches!(
        column,
        Some(Name::Locker | Name::Field(Field::Withdrawals | Field::Modulus))
    )
}

fn is_list(column: Column) -> bool {
    column.is_some_and(Name::is_list)
}

/// The places of the columns that pass a test.
fn places(columns: &[Column], test: fn(Column) -> bool) -> Vec<usize> {
    (0..columns.len()).filter(|&place| test(columns[place])).collect()
}

/// Words alone are a title. With numbers among them they must be set apart and name nothing, lest data be dropped.
fn is_title(line: &[Item], next: &[Item]) -> bool {
    if !line[0].is_word() {
        return false;
    }
    let is_words = line.iter().all(Item::is_word);
    let header_follows = next.len() > 1 && are_headings(next);
    let is_set_apart = header_follows || next[0].line > line[0].line + 1;
    if !is_words && !is_set_apart {
        return false;
    }

    let is_data = |item: &Item| match &item.token {
        Token::Word { name, assigned } if names_value(*name) => {
            // A title may mention a field above a header, or in a phrase such as `My coins`.
            let is_mention = is_words && (header_follows || item.text.contains(' '));
            *assigned || !is_mention
        }
        Token::Word { .. } => item.text.ends_with('='),
        Token::Group(inner) => !inner.iter().all(Item::is_word),
        _ => false,
    };
    !line.iter().any(is_data)
}

/// Whether a row that starts with this cell adds the others up.
pub fn is_total(cell: &Item) -> bool {
    let label = cell.text.trim_end_matches(':');
    TOTAL_WORDS.iter().any(|word| label.eq_ignore_ascii_case(word))
}
