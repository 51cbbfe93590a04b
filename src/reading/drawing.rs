//! Reads a partition puzzle drawn in characters, or as a table of 0 and 1.

use super::{Draft, Misread, Trouble};
use crate::puzzles::grid::Shape;
use crate::puzzles::partition::LONGEST_SIDE;

const BLANKS: &str = " ._-0·◦○□⬜";
const MARKS: &str = "xX*#1@●•■⬛";

/// `None` if the text is no drawing.
pub fn marks(text: &str) -> Option<Result<Draft, Misread>> {
    let text = text.trim_matches(['\n', ' ']).split_once(':').map_or(text, |(_, drawing)| drawing).replace("],", "]\n");
    let is_rule = |line: &str| line.contains('+') && line.chars().all(|c| "+-= ".contains(c));
    let has_cells = |line: &str| line.contains(|c| !" []".contains(c));
    let lines = (1..).zip(text.lines()).filter(|(_, line)| has_cells(line) && !is_rule(line));
    let rows = lines.skip_while(|(_, line)| is_title(line)).take(LONGEST_SIDE + 1);
    let rows: Vec<(usize, Vec<char>)> =
        rows.map(|(number, line)| Some((number, cells(line)?))).collect::<Option<_>>()?;
    let symbols = || rows.iter().flat_map(|(_, cells)| cells.iter().copied());

    // With dots about, any letter is a mark. Without them, an o beside an x is a blank.
    let has_blanks = symbols().any(|symbol| BLANKS.contains(symbol) && symbol != ' ');
    let is_blank = |symbol: char| BLANKS.contains(symbol) || (!has_blanks && "oO".contains(symbol));
    let is_mark =
        |symbol: char| !is_blank(symbol) && (MARKS.contains(symbol) || (has_blanks && symbol.is_alphabetic()));
    let is_numeric = symbols().all(|symbol| " 01".contains(symbol));
    let numbers_in = |line: &str| line.split(|c: char| !c.is_ascii_digit()).filter(|number| !number.is_empty()).count();
    let are_coordinates =
        is_numeric && (rows.len() == 1 || text.lines().rev().map(numbers_in).find(|&count| count > 0) == Some(2));
    if are_coordinates || !symbols().any(is_mark) || !symbols().all(|symbol| is_blank(symbol) || is_mark(symbol)) {
        return None;
    }
    let expected = rows[0].1.len();
    if let Some((line, cells)) = rows.iter().find(|(_, cells)| cells.len() != expected) {
        return Some(Err(Trouble::Ragged { expected, found: cells.len() }.at(*line)));
    }
    let marked = |(row, (_, cells)): (i128, &(usize, Vec<char>))| {
        (0..).zip(cells.clone()).filter(|&(_, symbol)| is_mark(symbol)).map(move |(col, _)| [row, col])
    };
    let marks: Vec<_> = (0..).zip(&rows).flat_map(marked).collect();
    let is_usual = rows.len() == marks.len() && expected == marks.len();
    let shape = (!is_usual).then_some(Shape::Rectangle(rows.len() as i128, expected as i128));
    Some(Ok(Draft::Partition { shape, marks, walls: Vec::new() }))
}

/// A row of a drawing has no two letters in a row but x and o, unless dots show that its letters are marks.
fn is_title(line: &str) -> bool {
    let is_text = |word: &str| word.chars().filter(|c| c.is_alphabetic() && !"xXoO".contains(*c)).count() >= 2;
    line.split(' ').any(|word| is_text(word) && !word.contains('.'))
}

/// One symbol a cell. Between a table's separators, nothing at all is a blank.
fn cells(line: &str) -> Option<Vec<char>> {
    let line = line.trim_matches([' ', '[', ']']);
    let line = line
        .strip_prefix('|')
        .and_then(|inner| inner.strip_suffix('|'))
        .filter(|inner| inner.contains('|'))
        .unwrap_or(line);
    let symbol = |cell: &str| {
        let mut symbols = cell.trim_matches([' ', '"', '\'']).chars();
        Some(symbols.next().unwrap_or(' ')).filter(|_| symbols.next().is_none())
    };
    let table = line
        .contains([',', ';', '\t', '|'])
        .then(|| line.split([',', ';', '\t', '|']).take(LONGEST_SIDE + 1).map(symbol).collect());
    table.flatten().or_else(|| {
        let row = line.trim_matches(['|', '"', '\'', ',']);
        Some(row.chars().filter(|&c| c != ' ').take(LONGEST_SIDE + 1).collect())
    })
}
