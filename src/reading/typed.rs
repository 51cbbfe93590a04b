//! Each kind of value as it is typed into a field or a link: one parser, and one way to write it.

use super::fault::{Cause, Fault, Form};
use super::fields::{Field, Type};
use super::letters::normalise;
use super::values::Value;
use super::{grouping, number};
use crate::puzzles::checks::MOST_ENTRIES;
use crate::puzzles::grid::Pair;
use crate::puzzles::invalid::Flaw;

/// Stands for a semicolon that was typed within one entry. It looks the same, but ends nothing and is in no number.
const INNER_SEMICOLON: &str = "\u{37e}";

/// Reads a field's text as the kind of value that the field holds. Ranges are not checked.
pub fn parse(field: Field, text: &str) -> Result<Value, Fault> {
    let not_of_form = |form: Form| Cause::NotOfForm(form).on(field);
    Ok(match field.spec().holds {
        Type::Whole { .. } => Value::Whole(whole(field, text)?),
        Type::Cell(..) => match groups(field, Form::Cell, text)?[..] {
            [cell] => Value::Cell(cell),
            _ => return Err(not_of_form(Form::Cell)),
        },
        Type::Cells => Value::Cells(groups(field, Form::Cells, text)?),
        Type::Walls => Value::Walls(walls(field, text)?),
        Type::Numbers => Value::Numbers(numbers(field, text)?),
        Type::Piece => {
            let plain = text
                .trim()
                .trim_matches(['[', ']', '(', ')', '"'])
                .trim()
                .to_ascii_lowercase();
            Value::Piece(plain.parse().map_err(|_| not_of_form(Form::Piece))?)
        }
        Type::Choice(names) if !names.contains(&text) => return Err(Cause::NotOneOf(names.join(", ")).on(field)),
        Type::Flag => Value::Flag(text.parse().map_err(|_| not_of_form(Form::Flag))?),
        Type::Seconds => return Err(not_of_form(Form::Seconds)),
        Type::Choice(_) | Type::Text | Type::Answer => Value::Text(text.into()),
    })
}

/// A time limit. No link holds one, and reading decimals takes large tables, so this stands apart from `parse`.
pub fn seconds(field: Field, text: &str) -> Result<Value, Fault> {
    match text.parse() {
        Ok(seconds) if seconds >= 0.0 => Ok(Value::Seconds(seconds)),
        _ => Err(Cause::NotOfForm(Form::Seconds).on(field)),
    }
}

/// The text that `parse` reads back as this value.
pub fn write(value: &Value) -> String {
    match value {
        Value::Whole(number) => number.to_string(),
        Value::Cell(cell) => groups_text(cell, 2),
        Value::Cells(cells) => groups_text(cells.as_flattened(), 2),
        Value::Walls(walls) => groups_text(walls.as_flattened().as_flattened(), 4),
        Value::Numbers(numbers) => groups_text(numbers, usize::MAX),
        Value::Piece(piece) => piece.to_string(),
        Value::Flag(flag) => flag.to_string(),
        Value::Seconds(seconds) => seconds.to_string(),
        Value::Text(text) => text.clone(),
    }
}

pub fn whole(field: Field, text: &str) -> Result<i128, Fault> {
    let text = text.trim();
    if text.is_empty() {
        return Err(Cause::Missing.on(field));
    }
    number::whole(text).ok_or_else(|| Cause::not_whole(text).on(field))
}

pub fn walls(field: Field, text: &str) -> Result<Vec<[Pair; 2]>, Fault> {
    let wall = |[row, col, other_row, other_col]: [i128; 4]| [[row, col], [other_row, other_col]];
    Ok(groups(field, Form::Walls, text)?.into_iter().map(wall).collect())
}

/// Numbers in groups of `N`, as in `1,2;3,4`. No group runs across a semicolon.
fn groups<const N: usize>(field: Field, form: Form, text: &str) -> Result<Vec<[i128; N]>, Fault> {
    let mut all = Vec::new();
    for part in text.split(';') {
        let numbers = number::list(part, N * (MOST_ENTRIES + 1));
        let numbers = numbers.map_err(|entry| Cause::not_whole(&entry).on(field))?;
        let (groups, []) = numbers.as_chunks() else {
            return Err(Cause::NotOfForm(form).on(field));
        };
        all.extend(groups);
        if all.len() > MOST_ENTRIES {
            return Err(Flaw::TooMany { most: MOST_ENTRIES }.on(field));
        }
    }
    Ok(all)
}

/// Commas within each group of `width` numbers, and semicolons between the groups.
fn groups_text(numbers: &[i128], width: usize) -> String {
    let mut text = String::new();
    for (index, &number) in numbers.iter().enumerate() {
        if index > 0 {
            text.push(if index % width == 0 { ';' } else { ',' });
        }
        // Printing 128 bits is slow in wasm, and no sound entry needs them.
        match i64::try_from(number) {
            Ok(narrow) => text += itoa::Buffer::new().format(narrow),
            Err(_) => text += &number.to_string(),
        }
    }
    text
}

/// Reads one entry past the limit, so that the check can refuse the list.
fn numbers(field: Field, text: &str) -> Result<Vec<i128>, Fault> {
    let entries = entries(text).map_err(|doubt| Cause::Grouping(doubt.digits).on(field))?;
    let mut numbers = Vec::new();
    for (index, entry) in entries.take(MOST_ENTRIES + 1).enumerate() {
        // Nearly every entry of a long list is plain digits.
        let number = match entry.parse::<i64>() {
            Ok(plain) => plain.into(),
            Err(_) => whole(field, entry).map_err(|fault| fault.at_entry(index))?,
        };
        numbers.push(number);
    }
    Ok(numbers)
}

/// The entries of a list of numbers, as typed. Semicolons end entries that may hold commas or spaces themselves.
pub fn entries(text: &str) -> Result<Box<dyn Iterator<Item = &str> + '_>, grouping::Doubt> {
    if text.contains(';') {
        return Ok(Box::new(text.trim_end().split_terminator(';')));
    }
    if grouping::is_grouped(&normalise(text))? {
        return Ok(Box::new(grouping::chunks(text)));
    }
    let is_separator =
        |letter: char| matches!(letter, ',' | '，' | '(' | ')' | '[' | ']' | '{' | '}') || letter.is_whitespace();
    Ok(Box::new(text.split(is_separator).filter(|entry| !entry.is_empty())))
}

/// The text that `entries` cuts into these.
pub fn entries_text(entries: &[String]) -> String {
    let is_plain_letter = |letter: char| letter.is_alphanumeric() || letter == '-';
    let is_plain = |entry: &String| !entry.is_empty() && entry.chars().all(is_plain_letter);
    // After a comma, `000` would be the end of the entry before it.
    let is_padded = |entry: &String| entry.chars().count() == 3 && normalise(entry).starts_with('0');
    if entries.iter().all(is_plain) && !entries.iter().any(is_padded) {
        return entries.join(",");
    }
    entries
        .iter()
        .map(|entry| entry.replace(';', INNER_SEMICOLON) + ";")
        .collect()
}

/// An entry as it was given to `entries_text`.
pub fn entry_as_typed(entry: &str) -> String {
    entry.replace(INNER_SEMICOLON, ";")
}
