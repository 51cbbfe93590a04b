//! What each column of a table holds.

use crate::reading::fields::{Field, Kind};
use crate::reading::text::names::Name;

/// What a table's column holds, if its heading says.
pub type Column = Option<Name>;

/// The columns under these headings. Spaces alone part columns only where each word is a name, as in `row col`.
pub fn columns(kind: Kind, headings: &[&str]) -> Vec<Column> {
    let [only] = headings else {
        return headings.iter().map(|heading| read_column(kind, heading)).collect();
    };
    let columns: Vec<Column> = only.split_whitespace().map(|word| Name::of(kind, word)).collect();
    if columns.contains(&None) || !name_values(&columns) {
        Vec::new()
    } else {
        columns
    }
}

pub fn name_values(columns: &[Column]) -> bool {
    columns.iter().flatten().any(|name| name.names_value())
}

/// `Row number` is a row, `Start column` a column, and `Locker no` only numbers the rows.
fn read_column(kind: Kind, heading: &str) -> Column {
    let name_of = |word: &str| match word {
        "#" => Some(Name::Index),
        _ => Name::of(kind, word),
    };
    // A data frame's row numbers have no heading.
    if heading.is_empty() {
        return Some(Name::Index);
    }
    if let Some(name) = name_of(heading) {
        return Some(name);
    }

    let names = || heading.split([' ', '_', '.', '(']).filter_map(name_of);
    names()
        .rfind(|name| matches!(name, Name::Field(_)))
        .or_else(|| names().find(|&name| name == Name::Index))
        .or_else(|| names().find(|&name| name == Name::Locker))
}

/// Settles which column is the list, if only one can be.
pub fn with_list(kind: Kind, mut columns: Vec<Column>, first_is_labels: bool) -> Option<Vec<Column>> {
    // Lockers that have a column each need no list.
    if columns.iter().copied().all(is_lockers_number) {
        return Some(columns);
    }

    let mut candidates = places(&columns, is_list);
    let has_locker_columns = places(&columns, |column| column == Some(Name::Locker)).len() > 1;
    // Beside lockers that have a column each, an unknown column may be their sum.
    if candidates.is_empty() && !has_locker_columns {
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
