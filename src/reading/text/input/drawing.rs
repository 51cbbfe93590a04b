//! Reads a partition puzzle drawn in characters, or as a table of 0 and 1.

use std::collections::BTreeSet;

use crate::puzzles::grid::{Pair, Shape};
use crate::puzzles::partition::LONGEST_SIDE;
use crate::reading::fields::Field;
use crate::reading::misread::{Misread, Trouble};
use crate::reading::values::{Value, Values};

/// The symbols that always stand for a cell without a mark.
const BLANKS: &str = " ._-0·◦○□⬜";
/// The symbols that always stand for a mark.
const MARKS: &str = "xX*#1@●•■⬛";
/// Beside any other mark, these are holes.
const HOLES: [char; 3] = ['#', '■', '⬛'];
/// What parts the cells of a table.
const SEPARATORS: [char; 4] = [',', ';', '\t', '|'];
/// One cell past the limit is read, so that the check can refuse the grid.
const LONGEST_READ: usize = LONGEST_SIDE + 1;

/// One row of cells.
struct DrawnRow {
    /// Where it stands in the text, from 1.
    line: usize,
    /// One for each cell.
    symbols: Vec<char>,
    /// Whether `|` parts its cells.
    has_bars: bool,
}

/// Rows of symbols, which may yet turn out to be no drawing.
struct Drawing {
    rows: Vec<DrawnRow>,
    /// Whether one of `BLANKS` other than the space is used.
    shows_blanks: bool,
    /// The symbol of the holes, in lower case, if there are any.
    hole: Option<char>,
}

/// The marks, any holes, and the grid's size if that is not the usual one. `None` if the text is no drawing.
pub fn marks(text: &str) -> Option<Result<Values, Misread>> {
    let text = one_row_a_line(without_name(text));
    let mut rows = rows(&text);
    let had_rule = remove_markdown_rule(&mut rows);
    let drawing = Drawing::new(rows);
    if !drawing.is_marks_and_blanks() || are_coordinates(&drawing.rows, &text) {
        return None;
    }

    // Spaces may stand for the blanks, and a Markdown table's first row may be only its header.
    let has_only_marks = drawing.rows.len() > 1 && drawing.symbols().all(|symbol| drawing.is_mark(symbol));
    let may_have_unseen_blanks = has_only_marks && drawing.hole.is_none() && text.trim().contains(' ');
    let may_have_header = had_rule && drawing.rows.len() != drawing.rows[0].symbols.len();
    if may_have_unseen_blanks || may_have_header {
        return Some(Err(Trouble::UnclearDrawing.into()));
    }
    Some(drawing.values())
}

/// Each inner list of `[[1,0],[0,1]]` is a row, and so is each string of `["X.", ".X"]`.
fn one_row_a_line(text: &str) -> String {
    let opened = text.trim().strip_prefix(['[', '{']);
    match opened.and_then(|opened| opened.strip_suffix([']', '}'])) {
        Some(strings) if strings.trim_start().starts_with(['"', '\'']) && !strings.contains(['[', '(', '{']) => {
            strings.replace(",\n", "\n").replace(',', "\n")
        }
        _ => text.replace("],", "]\n"),
    }
}

/// Removes the `|-|-|` below a table's first row, and says whether there was one.
fn remove_markdown_rule(rows: &mut Vec<DrawnRow>) -> bool {
    let has_dash = |row: &&DrawnRow| row.symbols.contains(&'-');
    let is_rule = |row: &DrawnRow| row.has_bars && row.symbols.iter().all(|&symbol| "-:|".contains(symbol));
    let has_rule = rows.len() > 2 && is_rule(&rows[1]) && rows.iter().filter(has_dash).count() == 1;
    if has_rule {
        rows.remove(1);
    }
    has_rule
}

impl Drawing {
    fn new(rows: Vec<DrawnRow>) -> Self {
        let symbols = || rows.iter().flat_map(|row| &row.symbols);
        let shows_blanks = symbols().any(|&symbol| symbol != ' ' && BLANKS.contains(symbol));
        let hole = hole_symbol(symbols().map(char::to_ascii_lowercase).collect());
        Self {
            rows,
            shows_blanks: shows_blanks || hole.is_some(),
            hole,
        }
    }

    /// The symbols of the open cells.
    fn symbols(&self) -> impl Iterator<Item = char> {
        let all = self.rows.iter().flat_map(|row| &row.symbols).copied();
        all.filter(|&symbol| !self.is_hole(symbol))
    }

    fn is_hole(&self, symbol: char) -> bool {
        self.hole == Some(symbol.to_ascii_lowercase())
    }

    /// Without dots about, an o beside an x is a blank.
    fn is_blank(&self, symbol: char) -> bool {
        BLANKS.contains(symbol) || (!self.shows_blanks && matches!(symbol, 'o' | 'O'))
    }

    /// With dots about, any letter is a mark.
    fn is_mark(&self, symbol: char) -> bool {
        MARKS.contains(symbol) || (self.shows_blanks && symbol.is_alphabetic())
    }

    /// Whether there is a mark, and nothing else but blanks.
    fn is_marks_and_blanks(&self) -> bool {
        let is_known = |symbol: char| self.is_mark(symbol) || self.is_blank(symbol);
        self.symbols().all(is_known) && self.symbols().any(|symbol| self.is_mark(symbol))
    }

    /// The blanks share one symbol, and so do the marks unless each has a letter of its own.
    /// Anything else may be labels, or walls.
    fn has_mixed_symbols(&self) -> bool {
        let mut blank_symbols = BTreeSet::new();
        let mut mark_symbols = BTreeSet::new();
        let mut lettered_marks = 0;
        for symbol in self.symbols() {
            if self.is_mark(symbol) {
                mark_symbols.insert(symbol.to_ascii_lowercase());
                lettered_marks += usize::from(symbol.is_alphabetic());
            } else if symbol != ' ' {
                blank_symbols.insert(symbol.to_ascii_lowercase());
            }
        }
        let is_lettered = mark_symbols.len() == lettered_marks;
        blank_symbols.len() > 1 || (mark_symbols.len() > 1 && !is_lettered)
    }

    /// The length that all the rows must share.
    fn width(&self) -> Result<usize, Misread> {
        let expected = self.rows[0].symbols.len();
        for row in &self.rows {
            let found = row.symbols.len();
            if found != expected {
                return Err(Trouble::Ragged { expected, found }.at(row.line));
            }
        }
        Ok(expected)
    }

    fn cells_where(&self, test: impl Fn(char) -> bool) -> Vec<Pair> {
        let mut cells = Vec::new();
        for (row, DrawnRow { symbols, .. }) in (0..).zip(&self.rows) {
            for (col, &symbol) in (0..).zip(symbols) {
                if test(symbol) {
                    cells.push([row, col]);
                }
            }
        }
        cells
    }

    fn values(&self) -> Result<Values, Misread> {
        if self.has_mixed_symbols() {
            return Err(Trouble::MixedSymbols.into());
        }
        let height = self.rows.len();
        let width = self.width()?;
        let marks = self.cells_where(|symbol| self.is_mark(symbol) && !self.is_hole(symbol));
        let holes = self.cells_where(|symbol| self.is_hole(symbol));

        let is_usual_size = height == marks.len() && width == marks.len();
        let values = Values::default()
            .with(Field::Marks, Value::Cells(marks))
            .with(Field::Holes, Value::Cells(holes));
        if is_usual_size {
            return Ok(values);
        }
        Ok(values.with_shape(Shape::Rectangle(height as i128, width as i128)))
    }
}

/// With two symbols besides the blank, one is for holes: `#` beside any other, and `x` beside `o`.
fn hole_symbol(symbols: BTreeSet<char>) -> Option<char> {
    let (blanks, others): (Vec<char>, Vec<char>) = symbols.into_iter().partition(|&symbol| BLANKS.contains(symbol));
    match others[..] {
        _ if blanks.is_empty() => None,
        ['o', 'x'] => Some('x'),
        [_, _, ..] => others.into_iter().find(|symbol| HOLES.contains(symbol)),
        _ => None,
    }
}

/// A name may stand before the drawing, as in `grid = [[1,0],[0,1]]`.
fn without_name(text: &str) -> &str {
    match text.rsplit_once([':', '=']) {
        Some((name, drawing)) if !name.contains(['(', '[', '|']) => drawing,
        _ => text,
    }
}

/// The lines that hold cells, below any title.
fn rows(text: &str) -> Vec<DrawnRow> {
    let has_dots = text.contains('.');
    let mut lines: Vec<(usize, &str)> = (1..)
        .zip(text.lines())
        .filter(|(_, line)| has_cells(line) && !is_border(line, has_dots))
        .skip_while(|(_, line)| is_title(line))
        .take(1 + LONGEST_READ)
        .collect();

    // A judge gives the number of rows first.
    if let [(_, first), below @ ..] = &lines[..]
        && below.len() > 1
        && first.split_whitespace().next() == Some(&below.len().to_string())
    {
        lines.remove(0);
    }

    let row = |(line, text): (usize, &str)| DrawnRow {
        line,
        symbols: row_symbols(text),
        has_bars: text.contains('|'),
    };
    lines.into_iter().map(row).collect()
}

fn has_cells(line: &str) -> bool {
    line.contains(|letter| !" []".contains(letter))
}

/// A line such as `+-+-+`. Dashes alone are blanks, unless the drawing has dots for those.
fn is_border(line: &str, has_dots: bool) -> bool {
    (has_dots || line.contains('+')) && line.chars().all(|letter| "+- ".contains(letter))
}

/// A row of a drawing has no two letters in a word but x and o, unless dots show that its letters are marks.
fn is_title(line: &str) -> bool {
    let is_text_letter = |letter: &char| letter.is_alphabetic() && !"xXoO".contains(*letter);
    let is_text = |word: &str| word.chars().filter(is_text_letter).count() >= 2 && !word.contains('.');
    !line.contains(['[', '(']) && line.split(' ').any(is_text)
}

/// One symbol a cell.
fn row_symbols(line: &str) -> Vec<char> {
    let line = without_frame(line);
    if let Some(symbols) = table_symbols(line) {
        return symbols;
    }
    let letters = line.trim_matches(['|', '"', '\'', ',']).chars();
    letters.filter(|&letter| letter != ' ').take(LONGEST_READ).collect()
}

/// A row without its brackets, or the outer bars of `|X| |X|`.
fn without_frame(line: &str) -> &str {
    let line = line.trim_matches([' ', '[', ']']);
    if let Some(opened) = line.strip_prefix('|')
        && let Some(inner) = opened.strip_suffix('|')
        && inner.contains('|')
    {
        return inner;
    }
    line
}

/// The symbols of a table's row, if no cell has several. Between separators, nothing at all is a blank.
fn table_symbols(line: &str) -> Option<Vec<char>> {
    if !line.contains(SEPARATORS) {
        return None;
    }
    let mut symbols = Vec::new();
    for cell in line.split(SEPARATORS).take(LONGEST_READ) {
        let mut letters = cell.trim_matches([' ', '"', '\'']).chars();
        symbols.push(letters.next().unwrap_or(' '));
        if letters.next().is_some() {
            return None;
        }
    }
    Some(symbols)
}

/// Whether rows of 0 and 1 are coordinates: two numbers a line, or all on one line.
fn are_coordinates(rows: &[DrawnRow], text: &str) -> bool {
    let is_binary = |row: &DrawnRow| row.symbols.iter().all(|&symbol| " 01".contains(symbol));
    if !rows.last().is_some_and(is_binary) {
        return false;
    }
    let mut counts_from_last = text.lines().rev().map(count_numbers);
    match counts_from_last.find(|&count| count > 0) {
        Some(count) => count == 2 || rows.len() == 1,
        None => false,
    }
}

fn count_numbers(line: &str) -> usize {
    let runs = line.split(|letter: char| !letter.is_ascii_digit());
    runs.filter(|digits| !digits.is_empty()).count()
}
