//! Reads a table with a header, as a spreadsheet, a CSV file or Markdown gives it.

mod header;
mod rows;
mod sums;

use super::titles::{self, are_headings};
use crate::reading::fault::excerpt;
use crate::reading::fields::{Field, Kind};
use crate::reading::misread::{Misread, Trouble};
use crate::reading::number;
use crate::reading::text::items::{Item, items, items_from_line};
use crate::reading::text::names::{Name, is_total};
use header::Column;
use rows::{Row, Rows};
use sums::Sums;

/// A header stands among the first lines, and is short.
const MOST_LINES_ABOVE: usize = 20;
const LONGEST_HEADER: usize = 2000;
/// A longer line is a list, and no row of a table.
const LONGEST_ROW: usize = 100_000;
/// So many rows show what parts the cells, though one of them may lack all but its first.
const ROWS_SAMPLED: usize = 3;
/// What parts the cells. A comma comes last, since it may also group digits.
const DELIMITERS: [u8; 4] = [b'\t', b';', b'|', b','];

/// A table's header, with the text above and below it.
pub struct Table<'a> {
    kind: Kind,
    columns: Vec<Column>,
    /// Up to the end of the header.
    head: &'a str,
    header_line: usize,
    body: &'a str,
    /// `None` where spaces part the cells.
    delimiter: Option<u8>,
}

/// What a table says.
#[derive(Default)]
pub struct Contents<'a> {
    /// The cells of each column that names a value.
    pub columns: Vec<(Name, Vec<Item<'a>>)>,
    /// The lines above and within it that name their own values, as `k = 3` does.
    pub others: Vec<Item<'a>>,
}

impl<'a> Table<'a> {
    /// `None` if the text has no header.
    pub fn find(kind: Kind, text: &'a str) -> Result<Option<Self>, Misread> {
        let mut end = 0;
        for (header_line, line) in (1..=MOST_LINES_ABOVE).zip(text.split_inclusive('\n')) {
            end += line.len();
            let (head, body) = text.split_at(end);
            let columns = columns_of(kind, line);
            if columns.len() < 2 {
                continue;
            }
            let Some(next) = body.lines().find(|line| rows::has_cells(line)) else {
                break;
            };
            if is_title_above(kind, line, next) {
                continue;
            }

            let table = Self {
                kind,
                columns,
                head,
                header_line,
                body,
                delimiter: delimiter(line, body),
            };
            if let Some(table) = table.settled()? {
                return Ok(Some(table));
            }
        }
        Ok(None)
    }

    /// The table, with its list's column chosen. `None` if its header turns out to be a title.
    fn settled(mut self) -> Result<Option<Self>, Misread> {
        if self.body.lines().any(|line| line.len() > LONGEST_ROW) {
            return Ok(None);
        }
        let mut rows = self.rows();
        let first = rows.next().transpose()?;
        let is_as_wide = first.as_ref().is_some_and(|row| self.could_head(row));
        if !matches!(self.kind, Kind::Lockers | Kind::Gap) || !is_as_wide {
            return Ok(header::name_values(&self.columns).then_some(self));
        }

        let first_is_labels = are_labels(first, rows.next().transpose()?);
        let columns = header::with_list(self.kind, self.columns, first_is_labels);
        self.columns = columns.ok_or(Trouble::WhichColumn.at(self.header_line))?;
        Ok(Some(self))
    }

    /// Whether the header fits a row. A title has commas too, so without names in it, the row must be plain.
    fn could_head(&self, row: &Row) -> bool {
        if header::name_values(&self.columns) {
            return row.cells.len() == self.columns.len();
        }
        let items = items(self.kind, row.text).unwrap_or_default();
        let is_sentence = self.head.lines().last().is_some_and(|header| header.contains(", "));
        let width = if is_sentence { items.len() } else { row.cells.len() };
        width == self.columns.len() && !row.text.contains(['=', '['])
    }

    fn rows(&self) -> Rows<'a> {
        Rows::new(
            self.kind,
            self.body,
            self.header_line + 1,
            self.delimiter,
            self.columns.len(),
        )
    }

    pub fn read(&self) -> Result<Contents<'a>, Misread> {
        let mut others = items(self.kind, self.head)?;
        titles::remove(&mut others);
        others.retain(|item| item.line < self.header_line);

        let mut cells: Vec<Vec<Item>> = self.columns.iter().map(|_| Vec::new()).collect();
        let mut label_above = "";
        let mut sums = Sums::default();
        for row in self.rows() {
            let row = row?;
            if self.names_its_value(&row, label_above) {
                others.extend(items_from_line(self.kind, row.text, row.line)?);
            } else if self.is_entry(&row, &mut sums)? {
                self.read_row(&row, &mut cells)?;
            }
            label_above = row.cells[0];
        }
        sums.finish()?;

        let columns = (0..)
            .zip(cells)
            .filter_map(|(place, cells)| Some((self.value_in(place)?, cells)));
        Ok(Contents {
            columns: columns.collect(),
            others,
        })
    }

    /// Whether a row holds data, and not a sum of other rows.
    fn is_entry(&self, row: &Row<'a>, sums: &mut Sums<'a>) -> Result<bool, Misread> {
        let is_list = |column: &Column| matches!(column, Some(Name::Field(Field::Coins | Field::Values)));
        let Some(place) = self.columns.iter().position(is_list) else {
            return Ok(!is_total(row.cells[0]));
        };
        let cell = |place: usize| row.cells.get(place).copied().unwrap_or_default();
        // The label stands in the first of the other columns, unless it has taken the place of a number.
        let label = if place > 0 || is_total(cell(0)) {
            cell(0)
        } else {
            cell(1)
        };
        sums.admit(row, label, whole(cell(place)))
    }

    /// The value that a column holds. Beside a list, a column of lockers only labels the rows.
    fn value_in(&self, place: usize) -> Option<Name> {
        match self.columns[place]? {
            Name::Locker if self.columns.iter().flatten().any(|name| name.is_list()) => None,
            name => Some(name).filter(|name| name.names_value()),
        }
    }

    /// Whether a row gives a value of its own, such as k. Rows may also be lettered, and then K comes after J.
    fn names_its_value(&self, row: &Row, label_above: &str) -> bool {
        let label = row.cells[0];
        if !label.starts_with(char::is_alphabetic) {
            return false;
        }
        if let ([above], [letter]) = (label_above.as_bytes(), label.as_bytes())
            && above + 1 == *letter
        {
            return false;
        }
        let name = items(self.kind, label).ok().and_then(|items| items.first()?.name());
        match name {
            Some(name @ Name::Field(_)) if name.is_list() => row.cells.len() != self.columns.len(),
            Some(Name::Field(_)) => true,
            _ => false,
        }
    }

    fn read_row(&self, row: &Row<'a>, columns: &mut [Vec<Item<'a>>]) -> Result<(), Misread> {
        if row.cells.len() > columns.len() {
            let ragged = Trouble::Ragged {
                expected: columns.len(),
                found: row.cells.len(),
            };
            return Err(ragged.at(row.line));
        }
        for (place, column) in columns.iter_mut().enumerate() {
            let Some(name) = self.value_in(place) else { continue };
            let cell = row.cells.get(place).copied().unwrap_or_default();
            // A column that holds one number, such as k, is empty after its first row.
            let has_its_number = self.kind != Kind::Partition && matches!(name, Name::Field(_)) && !name.is_list();
            if cell.is_empty() && has_its_number && !column.is_empty() {
                continue;
            }
            column.push(self.value(cell, row)?);
        }
        Ok(())
    }

    /// A cell holds one value, so a comma or a space in it groups digits.
    fn value(&self, cell: &'a str, row: &Row) -> Result<Item<'a>, Misread> {
        if let Some(number) = whole(cell) {
            return Ok(Item::of_number(row.line, cell, number));
        }
        let mut items = items_from_line(self.kind, cell, row.line)?;
        match items.pop() {
            // A list has only numbers. The knight has squares, sizes and pieces too.
            Some(only) if items.is_empty() && self.kind == Kind::Knight => Ok(only),
            Some(only) if items.is_empty() && (only.number().is_some() || only.group().is_some()) => Ok(only),
            _ if cell.is_empty() => Err(Trouble::EmptyCell(excerpt(row.text)).at(row.line)),
            _ => Err(Trouble::NotWhole(excerpt(cell)).at(row.line)),
        }
    }
}

fn whole(cell: &str) -> Option<i128> {
    // Nearly every cell of a long table is plain digits.
    let plain = cell.parse::<i64>().ok().map(i128::from);
    plain.or_else(|| number::whole(cell))
}

/// The columns that a line would head. There are none if it has data.
fn columns_of(kind: Kind, line: &str) -> Vec<Column> {
    if line.len() > LONGEST_HEADER
        || !rows::has_cells(line)
        || !items(kind, line).is_ok_and(|items| are_headings(&items))
    {
        return Vec::new();
    }
    let delimiter = DELIMITERS
        .into_iter()
        .find(|delimiter| line.as_bytes().contains(delimiter));
    let mut rows = Rows::new(kind, line, 1, delimiter.or(Some(b',')), 0);
    match rows.next() {
        Some(Ok(row)) => header::columns(kind, &row.cells),
        _ => Vec::new(),
    }
}

/// Of two lines of words, the upper is mostly a title. But the lower may be a row with a word for its number.
fn is_title_above(kind: Kind, upper: &str, lower: &str) -> bool {
    let above = columns_of(kind, upper);
    let below = columns_of(kind, lower);
    let is_sentence = upper.contains(", ") && !lower.contains(", ");
    let names_field = below.iter().any(|column| matches!(column, Some(Name::Field(_))));
    below.len() > 1 && (names_field || is_sentence || above.len() != below.len())
}

/// The delimiter of the first rows, and by preference one that the header has too.
fn delimiter(header: &str, body: &str) -> Option<u8> {
    let rows = || body.lines().filter(|line| rows::has_cells(line)).take(ROWS_SAMPLED);
    let is_used = |delimiter: &u8| rows().any(|row| row.as_bytes().contains(delimiter));
    let mut used = DELIMITERS.into_iter().filter(is_used);
    let shared = used.clone().find(|delimiter| header.as_bytes().contains(delimiter));
    shared.or(used.next())
}

/// Whether the first column of these rows only labels them: with words, or by counting from 0 or 1.
fn are_labels(first: Option<Row>, second: Option<Row>) -> bool {
    let number_of = |row: Option<Row>| number::whole(row?.cells[0]);
    match number_of(first) {
        None => true,
        Some(start @ (0 | 1)) => number_of(second) == Some(start + 1),
        Some(_) => false,
    }
}
