//! Reads a partition puzzle drawn in characters, or as a table of 0 and 1.

use std::collections::BTreeSet;

use super::{Draft, Misread, Trouble};
use crate::puzzles::grid::Shape;
use crate::puzzles::partition::LONGEST_SIDE;

const BLANKS: &str = " ._-0·◦○□⬜";
const MARKS: &str = "xX*#1@●•■⬛";

/// `None` if the text is no drawing.
pub fn marks(text: &str) -> Option<Result<Draft, Misread>> {
    // A name may stand before the drawing, as in `grid = [[1,0],[0,1]]`.
    let text = text
        .rsplit_once([':', '='])
        .filter(|(name, _)| !name.contains(['(', '[']))
        .map_or(text, |(_, drawing)| drawing);
    let text = text.replace("],", "]\n");
    let has_dots = text.contains('.');
    let is_rule = |line: &str| (has_dots || line.contains('+')) && line.chars().all(|c| "+- ".contains(c));
    let has_cells = |line: &str| line.contains(|c| !" []".contains(c));
    let lines = (1..)
        .zip(text.lines())
        .filter(|(_, line)| has_cells(line) && !is_rule(line));
    let mut lines: Vec<(usize, &str)> = lines
        .skip_while(|(_, line)| is_title(line))
        .take(LONGEST_SIDE + 2)
        .collect();
    // A judge gives the number of rows first.
    if lines.len() > 2 && lines[0].1.split_whitespace().next() == Some(&(lines.len() - 1).to_string()) {
        lines.remove(0);
    }
    let rows: Vec<(usize, Vec<char>)> = lines.into_iter().map(|(number, line)| (number, cells(line))).collect();
    let symbols = || rows.iter().flat_map(|(_, cells)| cells.iter().copied());

    // With dots about, any letter is a mark. Without them, an o beside an x is a blank.
    let has_blanks = symbols().any(|symbol| BLANKS.contains(symbol) && symbol != ' ');
    let is_blank = |symbol: char| BLANKS.contains(symbol) || (!has_blanks && "oO".contains(symbol));
    let is_mark =
        |symbol: char| !is_blank(symbol) && (MARKS.contains(symbol) || (has_blanks && symbol.is_alphabetic()));
    let numbers_in = |line: &str| {
        line.split(|c: char| !c.is_ascii_digit())
            .filter(|number| !number.is_empty())
            .count()
    };
    let is_numeric = rows
        .last()
        .is_some_and(|(_, cells)| cells.iter().all(|&symbol| " 01".contains(symbol)));
    let last_numbers = text.lines().rev().map(numbers_in).find(|&count| count > 0);
    let are_coordinates = is_numeric && last_numbers.is_some_and(|count| count == 2 || rows.len() == 1);
    if are_coordinates || !symbols().any(is_mark) || !symbols().all(|symbol| is_blank(symbol) || is_mark(symbol)) {
        return None;
    }
    // One symbol for the marks, or a letter each; anything else may be labels, or walls.
    let kinds = |test: &dyn Fn(char) -> bool| {
        BTreeSet::from_iter(
            symbols()
                .filter(|&s| s != ' ' && test(s))
                .map(|s| s.to_ascii_lowercase()),
        )
    };
    let is_lettered = kinds(&is_mark).len()
        == symbols()
            .filter(|&symbol| is_mark(symbol) && symbol.is_alphabetic())
            .count();
    if kinds(&is_blank).len() > 1 || (kinds(&is_mark).len() > 1 && !is_lettered) {
        return Some(Err(Trouble::MixedSymbols.into()));
    }
    let expected = rows[0].1.len();
    if let Some((line, cells)) = rows.iter().find(|(_, cells)| cells.len() != expected) {
        return Some(Err(Trouble::Ragged {
            expected,
            found: cells.len(),
        }
        .at(*line)));
    }
    let marked = |(row, (_, cells)): (i128, &(usize, Vec<char>))| {
        (0..)
            .zip(cells.clone())
            .filter(|&(_, symbol)| is_mark(symbol))
            .map(move |(col, _)| [row, col])
    };
    let marks: Vec<_> = (0..).zip(&rows).flat_map(marked).collect();
    let is_usual = rows.len() == marks.len() && expected == marks.len();
    let shape = (!is_usual).then_some(Shape::Rectangle(rows.len() as i128, expected as i128));
    Some(Ok(Draft::Partition {
        shape,
        marks,
        walls: Vec::new(),
    }))
}

/// A row of a drawing has no two letters in a row but x and o, unless dots show that its letters are marks.
fn is_title(line: &str) -> bool {
    let is_text = |word: &str| {
        word.chars()
            .filter(|c| c.is_alphabetic() && !"xXoO".contains(*c))
            .count()
            >= 2
    };
    !line.contains(['[', '(']) && line.split(' ').any(|word| is_text(word) && !word.contains('.'))
}

/// One symbol a cell. Between a table's separators, nothing at all is a blank.
fn cells(line: &str) -> Vec<char> {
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
    let table = line.contains([',', ';', '\t', '|']).then(|| {
        line.split([',', ';', '\t', '|'])
            .take(LONGEST_SIDE + 1)
            .map(symbol)
            .collect()
    });
    table.flatten().unwrap_or_else(|| {
        let row = line.trim_matches(['|', '"', '\'', ',']);
        row.chars().filter(|&c| c != ' ').take(LONGEST_SIDE + 1).collect()
    })
}
