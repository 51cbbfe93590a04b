//! Cuts a table's body into rows of cells.

use std::str::Lines;

use csv::{Reader, ReaderBuilder, StringRecord};

use crate::puzzles::checks::MOST_ENTRIES;
use crate::reading::fields::Kind;
use crate::reading::misread::{Misread, Trouble};
use crate::reading::text::items::items_from_line;

/// A list's most entries, with room for rows such as k and the total.
const MOST_ROWS: usize = MOST_ENTRIES + 100;
/// No more of a row is read.
const MOST_CELLS: usize = 1000;

/// One row of a table.
pub struct Row<'a> {
    /// From 1.
    pub line: usize,
    pub text: &'a str,
    /// Without their quotes and padding. There is at least one.
    pub cells: Vec<&'a str>,
}

/// The rows that have cells.
pub struct Rows<'a> {
    kind: Kind,
    body: &'a str,
    first_line: usize,
    width: usize,
    count: usize,
    reader: RowReader<'a>,
}

/// What cuts the rows: a CSV reader where a delimiter parts the cells, and otherwise the line ends.
enum RowReader<'a> {
    Delimited {
        csv: Box<Reader<&'a [u8]>>,
        /// The buffer that each row is read into.
        record: StringRecord,
    },
    Spaced {
        lines: Lines<'a>,
        taken: usize,
    },
}

/// Whether a line is more than empty cells, a comment, or the rule below a Markdown header.
pub fn has_cells(line: &str) -> bool {
    let line = line.trim_start();
    let is_comment = ["# ", "//", "sep="].iter().any(|start| line.starts_with(start));
    !is_comment && line.contains(|letter| !" \t\n,;|\"-:+".contains(letter))
}

impl<'a> Rows<'a> {
    /// `width` is the number of the header's columns.
    pub fn new(kind: Kind, body: &'a str, first_line: usize, delimiter: Option<u8>, width: usize) -> Self {
        let reader = match delimiter {
            Some(delimiter) => {
                let mut builder = ReaderBuilder::new();
                builder.delimiter(delimiter).has_headers(false).flexible(true);
                RowReader::Delimited {
                    csv: builder.from_reader(body.as_bytes()).into(),
                    record: StringRecord::new(),
                }
            }
            None => RowReader::Spaced {
                lines: body.lines(),
                taken: 0,
            },
        };
        Self {
            kind,
            body,
            first_line,
            width,
            count: 0,
            reader,
        }
    }

    /// The next row, with cells only if a delimiter parts them.
    fn next_record(&mut self) -> Option<Row<'a>> {
        match &mut self.reader {
            RowReader::Spaced { lines, taken } => {
                let line = self.first_line + *taken;
                *taken += 1;
                Some(Row {
                    line,
                    text: lines.next()?,
                    cells: Vec::new(),
                })
            }
            RowReader::Delimited { csv, record } => {
                let start = csv.position().clone();
                csv.read_record(record).ok().filter(|&found| found)?;
                let with_blank_lines = &self.body[start.byte() as usize..csv.position().byte() as usize];
                let text = with_blank_lines.trim_start_matches('\n');
                let blank_lines = with_blank_lines.len() - text.len();
                Some(Row {
                    line: self.first_line + start.line() as usize - 1 + blank_lines,
                    text: text.trim_end_matches('\n'),
                    cells: cells(text, record, self.width),
                })
            }
        }
    }

    /// Spaces part the cells of some tables, and a pair in brackets holds a comma that parts nothing.
    fn completed(&self, mut row: Row<'a>) -> Result<Row<'a>, Misread> {
        let has_parted_pair = row.cells.len() > self.width && self.width > 0 && row.text.contains(['(', '[']);
        if row.cells.is_empty() || has_parted_pair {
            let items = items_from_line(self.kind, row.text, row.line)?;
            row.cells = items.iter().take(MOST_CELLS).map(|item| item.text).collect();
        }
        if row.cells.is_empty() {
            row.cells.push(row.text);
        }
        Ok(row)
    }
}

/// A record's cells as slices of its text, without a Markdown row's outer bars or empty cells past the width.
fn cells<'a>(text: &'a str, record: &StringRecord, width: usize) -> Vec<&'a str> {
    let mut cells = Vec::new();
    let mut rest = text;
    let outer_bars = usize::from(text.trim_start().starts_with('|'));
    for padded in record.iter().skip(outer_bars).take(MOST_CELLS) {
        let cell = padded.trim_matches([' ', '"', ',', ';', '|']);
        // A cell with a doubled quote stands for its first words, which is enough of a label.
        let cell = cell.split('"').next().unwrap_or_default();
        let start = rest.find(cell).unwrap_or_default();
        let (found, after) = rest[start..].split_at_checked(cell.len()).unwrap_or_default();
        cells.push(found);
        rest = after;
    }
    while cells.len() > width.max(1) && cells.ends_with(&[""]) {
        cells.pop();
    }
    cells
}

impl<'a> Iterator for Rows<'a> {
    type Item = Result<Row<'a>, Misread>;

    fn next(&mut self) -> Option<Self::Item> {
        let row = std::iter::from_fn(|| self.next_record()).find(|row| has_cells(row.text))?;
        self.count += 1;
        if self.count > MOST_ROWS {
            return Some(Err(Trouble::TooManyValues.into()));
        }
        // A quote that is never closed would take the rows below into one cell.
        if row.text.matches('"').count() % 2 == 1 && row.text.contains('\n') {
            return Some(Err(Trouble::OpenQuote.at(row.line)));
        }
        Some(self.completed(row))
    }
}
