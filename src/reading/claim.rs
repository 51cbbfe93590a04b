//! Reads someone's own answer: a number, or regions.

use std::collections::BTreeMap;

use super::items::{Item, items};
use super::letters::normalise;
use super::sheet::pairs;
use super::{Kind, Misread, Trouble, number};
use crate::puzzles::claim::Claimed;
use crate::puzzles::fault::{Cause, Fault, Field, Form};
use crate::puzzles::grid::{Cell, Pair, Size};
use crate::puzzles::wide::Wide;

const OUTPUT: [&str; 7] = ["expected output", "output", "expected", "answer", "आउटपुट", "เอาต์พุต", "ผลลัพธ์"];
const EXPLANATION: [&str; 4] = ["explanation", "व्याख्या", "स्पष्टीकरण", "คำอธิบาย"];
const NO_SOLUTION: [&str; 9] =
    ["[]", "nosolution", "none", "null", "unsolvable", "impossible", "-1", "कोईहलनहीं", "ไม่มีคำตอบ"];

/// Splits normalised text into a problem, and the answer that follows `Output:` or `=>`.
pub(super) fn split_example(text: &str) -> Result<(&str, Option<&str>), Misread> {
    let text = find_label(text, &EXPLANATION).map_or(text, |(start, _)| &text[..start]);
    let lone_arrow = || text.find("=>").filter(|&at| text.rfind("=>") == Some(at)).map(|at| (at, at + 2));
    let Some((start, end)) = find_label(text, &OUTPUT).or_else(lone_arrow) else { return Ok((text, None)) };
    if find_label(&text[end..], &OUTPUT).is_some() {
        return Err(Trouble::SeveralExamples.into());
    }
    Ok((&text[..start], Some(text[end..].trim()).filter(|claim| !claim.is_empty())))
}

/// Where one of the words stands before a colon or at the end of a line, and where what it labels begins.
fn find_label(text: &str, words: &[&str]) -> Option<(usize, usize)> {
    let lower = text.to_ascii_lowercase();
    let labels = words.iter().filter_map(|word| {
        lower.match_indices(word).find_map(|(start, _)| {
            let after = lower[start + word.len()..].trim_start_matches(' ');
            let value = after
                .strip_prefix([':', '=', '\n'])
                .or_else(|| after.strip_prefix("- "))
                .or(after.is_empty().then_some(""))?;
            (!lower[..start].ends_with(char::is_alphanumeric)).then_some((start, text.len() - value.len()))
        })
    });
    labels.min()
}

/// A decimal, a percentage, a fraction, `nan` or `inf`.
pub fn number(text: &str, form: Form) -> Result<Claimed, Fault> {
    let text = normalise(text).trim().trim_matches('"').to_ascii_lowercase();
    if ["nan", "inf", "infinity", "∞"].contains(&text.trim_start_matches(['-', '+'])) {
        return Ok(Claimed::NotFinite);
    }
    // No grouped number starts with 0, so there a comma is a decimal point.
    let text = if text.starts_with("0,") { text.replacen(',', ".", 1) } else { text };
    let claimed = match number::scan(&text, true).map(|(number, rest)| (number, rest.trim_start())) {
        Some((number, "" | ".")) => Some(number),
        Some((Claimed::Decimal { negative, digits, exponent }, "%")) => {
            Some(Claimed::Decimal { negative, digits, exponent: exponent - 2 })
        }
        Some((top, rest)) if form == Form::Probability => {
            rest.strip_prefix('/').and_then(|bottom| quotient(&top, bottom))
        }
        _ => None,
    };
    claimed.ok_or(Cause::NotOfForm(form).on(Field::Claim))
}

fn quotient(top: &Claimed, bottom: &str) -> Option<Claimed> {
    let (bottom, "") = number::scan(bottom.trim_start(), true)? else { return None };
    let bottom: Wide = bottom.size().filter(|bottom| !bottom.is_zero())?;
    let (digits, exponent) = (top.size()? / bottom).significant(15);
    Some(Claimed::Decimal {
        negative: false,
        digits: digits.to_string(),
        exponent: exponent - if digits == 0 { 0 } else { 14 },
    })
}

/// Regions as lists of cells or as a grid of labels; none for the claim that there is no solution.
pub fn regions(text: &str, size: Size) -> Result<Vec<Vec<Cell>>, Fault> {
    let text = normalise(text);
    let squashed: String = text.chars().filter(|c| !c.is_whitespace() && !".\"".contains(*c)).take(40).collect();
    if NO_SOLUTION.contains(&squashed.to_ascii_lowercase().as_str()) {
        return Ok(Vec::new());
    }
    let listed = items(Kind::Partition, &text).ok().and_then(|items| listed_regions(&items));
    // On a grid of two columns, a table of labels also looks like one list of cells.
    match (listed, labelled_regions(&text, size)) {
        (Some(listed), labelled) if listed.len() > 1 || labelled.is_none() => {
            listed.iter().map(|region| size.checked_cells(Field::Claim, region)).collect()
        }
        (_, labelled) => labelled.ok_or(Cause::NotOfForm(Form::Regions).on(Field::Claim)),
    }
}

/// Each region is a bracketed list of cells, or a line of them.
fn listed_regions(items: &[Item]) -> Option<Vec<Vec<Pair>>> {
    let is_cell = |item: &Item| item.group().is_some_and(|inner| inner.len() == 2 && inner[0].number().is_some());
    let mut regions = Vec::new();
    for run in items.chunk_by(|a, b| is_cell(a) && is_cell(b) && a.line == b.line) {
        match run[0].group() {
            _ if is_cell(&run[0]) => regions.push(pairs(Field::Claim, run).ok()?),
            Some(inner) if inner.iter().all(is_cell) => regions.push(pairs(Field::Claim, inner).ok()?),
            Some(inner) => regions.extend(listed_regions(inner)?),
            None if run[0].is_word() || run[0].text.ends_with(':') => {}
            None => return None,
        }
    }
    regions.retain(|region| !region.is_empty());
    (!regions.is_empty()).then_some(regions)
}

fn labelled_regions(text: &str, size: Size) -> Option<Vec<Vec<Cell>>> {
    let words = text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    let words: Vec<&str> = words.take(size.area() + 1).collect();
    let labels: Vec<&str> = match words.len() {
        count if count == size.area() => words,
        count if count == size.rows && words.iter().all(|row| row.chars().count() == size.cols) => {
            words.iter().flat_map(|row| row.split_inclusive(|_| true)).collect()
        }
        _ => return None,
    };
    let mut regions: BTreeMap<&str, Vec<Cell>> = BTreeMap::new();
    size.cells().zip(labels).for_each(|(cell, label)| regions.entry(label).or_default().push(cell));
    Some(regions.into_values().collect())
}
