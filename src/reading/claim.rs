//! Reads someone's own answer: a number, or regions.

use std::collections::BTreeMap;
use std::iter::successors;
use std::ops::Range;

use super::items::{Item, items};
use super::letters::normalise;
use super::sheet::pairs;
use super::{Kind, Misread, Trouble, number};
use crate::puzzles::claim::Claimed;
use crate::puzzles::grid::{Cell, Pair, Size};
use crate::puzzles::wide_float::WideFloat;
use crate::reading::fault::{Cause, Fault, Field, Form};

const OUTPUT: [&str; 7] = [
    "your output",
    "sample output",
    "output",
    "answer",
    "आउटपुट",
    "เอาต์พุต",
    "ผลลัพธ์",
];
const EXPECTED: [&str; 2] = ["expected output", "expected"];
const EXPLANATION: [&str; 5] = ["explanation", "note", "व्याख्या", "स्पष्टीकरण", "คำอธิบาย"];
const NO_SOLUTION: [&str; 9] = [
    "[]",
    "nosolution",
    "none",
    "null",
    "unsolvable",
    "impossible",
    "-1",
    "कोईहलनहीं",
    "ไม่มีคำตอบ",
];

/// Splits normalised text into a problem, and the answer that follows `Output:` or `=>`. Where a judge shows both an
/// output and the expected one, the output is the answer to check.
pub(super) fn split_example(text: &str) -> Result<(&str, Option<&str>), Misread> {
    let lower = text.to_ascii_lowercase();
    let words = [&OUTPUT[..], &EXPECTED].concat();
    let mut labels = Vec::from_iter(
        successors(find_label(&lower, 0, &words), |last| {
            find_label(&lower, last.end, &words)
        })
        .take(3),
    );
    labels.extend(
        text.find("=>")
            .filter(|&at| labels.is_empty() && text.rfind("=>") == Some(at))
            .map(|at| at..at + 2),
    );
    let is_expected = |label: &Range<usize>| lower[label.start..].starts_with("expected");
    let claim = match &labels[..] {
        [] => return Ok((text, None)),
        [only] => only.end..text.len(),
        [first, second] if !is_expected(first) && is_expected(second) => first.end..second.start,
        [first, second] if is_expected(first) && !is_expected(second) => second.end..text.len(),
        _ => return Err(Trouble::SeveralExamples.into()),
    };
    let end = find_label(&lower[..claim.end], claim.start, &EXPLANATION).map_or(claim.end, |label| label.start);
    let claim = text[claim.start..end].trim().trim_start_matches("Copy").trim_start();
    Ok((&text[..labels[0].start], Some(claim).filter(|claim| !claim.is_empty())))
}

/// The first of the words, after `from`, that stands before a colon or at the end of a line; up to what it labels.
fn find_label(text: &str, from: usize, words: &[&str]) -> Option<Range<usize>> {
    let labels = words.iter().filter_map(|word| {
        text[from..].match_indices(word).find_map(|(offset, _)| {
            let (start, is_numbered) = (from + offset, word.starts_with("sample"));
            let after = text[start + word.len()..]
                .trim_start_matches(|c: char| c == ' ' || (is_numbered && c.is_ascii_digit()));
            let value = after
                .strip_prefix([':', '=', '\n'])
                .or_else(|| after.strip_prefix("- "))
                .or(after.is_empty().then_some(""))?;
            (!text[..start].ends_with(char::is_alphanumeric)).then_some(start..text.len() - value.len())
        })
    });
    labels.min_by_key(|label| label.start)
}

/// A decimal, a percentage, a fraction, `nan` or `inf`.
pub fn number(text: &str, form: Form) -> Result<Claimed, Fault> {
    let text = normalise(text).trim().trim_matches('"').to_ascii_lowercase();
    if ["nan", "inf", "infinity", "∞"].contains(&text.trim_start_matches(['-', '+'])) {
        return Ok(Claimed::NotFinite);
    }
    // No grouped number starts with 0, so there a comma is a decimal point.
    let text = if text.starts_with("0,") {
        text.replacen(',', ".", 1)
    } else {
        text
    };
    let claimed = match number::scan(&text, true).map(|(number, rest)| (number, rest.trim_start())) {
        // With an exponent there are no decimals to count, so under three digits a number is taken as exact.
        Some((
            Claimed::Decimal {
                negative,
                digits,
                exponent,
            },
            "",
        )) if digits.len() < 3 && text.contains(['e', '^']) => {
            let (digits, exponent) = if digits.is_empty() {
                (digits, 0)
            } else {
                (digits + "000000000000", exponent - 12)
            };
            Some(Claimed::Decimal {
                negative,
                digits,
                exponent,
            })
        }
        Some((number, "" | ".")) => Some(number),
        Some((
            Claimed::Decimal {
                negative,
                digits,
                exponent,
            },
            "%",
        )) => Some(Claimed::Decimal {
            negative,
            digits,
            exponent: exponent - 2,
        }),
        Some((top, rest)) if form == Form::Probability => {
            rest.strip_prefix('/').and_then(|bottom| quotient(&top, bottom))
        }
        _ => None,
    };
    claimed.ok_or(Cause::NotOfForm(form).on(Field::Claim))
}

fn quotient(top: &Claimed, bottom: &str) -> Option<Claimed> {
    let (bottom, "") = number::scan(bottom.trim_start(), true)? else {
        return None;
    };
    let bottom: WideFloat = bottom.size().filter(|bottom| !bottom.is_zero())?;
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
    let squashed: String = text
        .chars()
        .filter(|c| !c.is_whitespace() && !".\"".contains(*c))
        .take(40)
        .collect();
    if NO_SOLUTION.contains(&squashed.to_ascii_lowercase().as_str()) {
        return Ok(Vec::new());
    }
    let list = |text: &str| {
        items(Kind::Partition, text)
            .ok()
            .and_then(|items| listed_regions(&items))
    };
    // Semicolons may part the regions, or only the cells.
    let listed = list(&text.replace([';', '|'], "\n"))
        .filter(|regions| regions.iter().any(|cells| cells.len() > 1))
        .or_else(|| list(&text));
    // On a grid of two columns, a table of labels also looks like one list of cells.
    match (listed, labelled_regions(&text, size)) {
        (Some(listed), labelled) if listed.len() > 1 || labelled.is_none() => listed
            .iter()
            .map(|region| {
                region
                    .iter()
                    .map(|&pair| size.locate(pair).ok_or(Cause::OffGrid(pair, size).on(Field::Claim)))
                    .collect()
            })
            .collect(),
        (_, labelled) => labelled.ok_or(Cause::NotOfForm(Form::Regions).on(Field::Claim)),
    }
}

/// Each region is a bracketed list of cells, or a line of them.
fn listed_regions(items: &[Item]) -> Option<Vec<Vec<Pair>>> {
    let is_cell = |item: &Item| {
        item.group()
            .is_some_and(|inner| inner.len() == 2 && inner[0].number().is_some())
    };
    let mut regions = Vec::new();
    let mut runs = items
        .chunk_by(|a, b| is_cell(a) && is_cell(b) && a.line == b.line)
        .peekable();
    while let Some(run) = runs.next() {
        match run[0].group() {
            // A cell before a colon is the mark that names the region.
            _ if is_cell(&run[0]) && runs.peek().is_some_and(|next| next[0].text.starts_with(':')) => {
                regions.push(pairs(Field::Claim, &run[..run.len() - 1]).ok()?);
            }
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
    let words = text
        .split(|c: char| !c.is_alphanumeric())
        .filter(|word| !word.is_empty());
    let words: Vec<&str> = words.take(size.area() + 1).collect();
    let labels: Vec<&str> = match words.len() {
        count if count == size.area() => words,
        count if count == size.rows && words.iter().all(|row| row.chars().count() == size.cols) => {
            words.iter().flat_map(|row| row.split_inclusive(|_| true)).collect()
        }
        _ => return None,
    };
    let mut regions: BTreeMap<&str, Vec<Cell>> = BTreeMap::new();
    size.cells()
        .zip(labels)
        .for_each(|(cell, label)| regions.entry(label).or_default().push(cell));
    Some(regions.into_values().collect())
}
