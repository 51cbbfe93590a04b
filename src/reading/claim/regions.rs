//! Reads a claimed partition: lists of cells, a grid of labels, or words for "no solution".

use std::collections::BTreeMap;

use crate::puzzles::grid::{Cell, Pair, Size};
use crate::puzzles::invalid::Flaw;
use crate::puzzles::partition::Layout;
use crate::reading::fault::{Cause, Fault, Form};
use crate::reading::fields::{Field, Kind};
use crate::reading::letters::{has_digit, normalise};
use crate::reading::text::item_values::pairs;
use crate::reading::text::items::{Item, items};

/// Ways to say that there is no solution, in lower case and without spaces.
const NO_SOLUTION: [&str; 10] = [
    "[]",
    "no",
    "nosolution",
    "none",
    "null",
    "unsolvable",
    "impossible",
    "-1",
    "कोईहलनहीं",
    "ไม่มีคำตอบ",
];
/// None of them has more letters.
const LONGEST_NO_SOLUTION: usize = 40;

/// Regions as lists of cells or as a grid of labels; none for the claim that there is no solution.
pub fn regions(text: &str, layout: &Layout) -> Result<Vec<Vec<Cell>>, Fault> {
    let size = layout.size();
    // Each reading normalises the text for itself, so that only one copy of a long claim is held at a time.
    if says_no_solution(&normalise(text)) {
        return Ok(Vec::new());
    }
    if let Some(labelled) = below_size(text, size).and_then(|grid| labelled_regions(grid, layout)) {
        return Ok(labelled);
    }
    // On a grid of three columns, YES may also be a row of labels.
    let text = if labelled_regions(text, layout).is_some() {
        text
    } else {
        without_yes(text)
    };
    match (listed_regions(text), labelled_regions(text, layout)) {
        // On a grid of two columns, a table of labels also looks like one list of cells.
        (Some(listed), Some(labelled)) if listed.len() == 1 => Ok(labelled),
        (Some(listed), _) => listed.iter().map(|region| locate(region, size)).collect(),
        (None, Some(labelled)) => Ok(labelled),
        (None, None) => Err(Cause::NotOfForm(Form::Regions).on(Field::Claim)),
    }
}

/// Regions whose cells are listed with rows and columns that count from 1.
pub fn regions_from_one(text: &str, layout: &Layout) -> Option<Vec<Vec<Cell>>> {
    let from_zero = |coordinate: i128| coordinate.saturating_sub(1);
    let cell = |pair: Pair| layout.size().locate(pair.map(from_zero));
    let region = |pairs: Vec<Pair>| pairs.into_iter().map(cell).collect();
    let regions: Vec<Vec<Cell>> = listed_regions(text)?.into_iter().map(region).collect::<Option<_>>()?;
    // One list of cells may be a table of labels, which no origin changes.
    (regions.len() > 1 || labelled_regions(text, layout).is_none()).then_some(regions)
}

fn says_no_solution(text: &str) -> bool {
    let matters = |letter: &char| !letter.is_whitespace() && !matches!(letter, '.' | '"');
    let letters: String = text.chars().filter(matters).take(LONGEST_NO_SOLUTION).collect();
    // The empty list may come with a remark, as in `[] (no solution)`.
    let is_empty_list = letters.starts_with("[]") && !has_digit(text);
    is_empty_list || NO_SOLUTION.iter().any(|words| letters.eq_ignore_ascii_case(words))
}

/// What follows a first line that gives the grid's size, as published solutions have.
fn below_size(text: &str, size: Size) -> Option<&str> {
    let (first, grid) = text.trim_start().split_once('\n')?;
    let stated: Vec<Option<usize>> = first.split_whitespace().take(3).map(|side| side.parse().ok()).collect();
    let is_size =
        stated == [Some(size.rows), Some(size.cols)] || (size.rows == size.cols && stated == [Some(size.rows)]);
    // On a grid of two columns, the first row of labels may look like the size.
    (is_size && grid.trim().lines().count() == size.rows).then_some(grid)
}

/// A judge's answer may say YES on a line above its regions.
fn without_yes(text: &str) -> &str {
    match text.trim_start().split_once('\n') {
        Some((first, regions)) if first.trim().eq_ignore_ascii_case("yes") => regions,
        _ => text,
    }
}

/// A region's cells, which must all be on the grid.
fn locate(region: &[Pair], size: Size) -> Result<Vec<Cell>, Fault> {
    let cell = |&pair: &Pair| size.locate(pair).ok_or(Flaw::OffGrid(pair, size).on(Field::Claim));
    region.iter().map(cell).collect()
}

/// Regions whose cells are written out.
fn listed_regions(text: &str) -> Option<Vec<Vec<Pair>>> {
    let read = |text: &str| regions_among(&items(Kind::Partition, text).ok()?);

    // Semicolons may part the regions, or only the cells.
    let parted = normalise(text).replace([';', '|'], "\n");
    if let Some(regions) = read(&parted)
        && regions.iter().any(|cells| cells.len() > 1)
    {
        return Some(regions);
    }
    drop(parted);
    read(&normalise(text))
}

/// Each region is a bracketed list of cells, or a line of them. There is at least one.
fn regions_among(items: &[Item]) -> Option<Vec<Vec<Pair>>> {
    let cells = |items: &[Item]| pairs(Field::Claim, items).ok();
    let share_a_run = |a: &Item, b: &Item| is_cell(a) && is_cell(b) && a.line == b.line;

    let mut regions = Vec::new();
    let mut runs = items.chunk_by(share_a_run).peekable();
    while let Some(run) = runs.next() {
        let first = &run[0];
        if is_cell(first) {
            // A cell before a colon is the mark that names the next region.
            let colon_follows = runs.peek().is_some_and(|next| next[0].text.starts_with(':'));
            let length = if colon_follows { run.len() - 1 } else { run.len() };
            regions.push(cells(&run[..length])?);
        } else if let Some(inner) = first.group() {
            if inner.iter().all(is_cell) {
                regions.push(cells(inner)?);
            } else {
                regions.extend(regions_among(inner)?);
            }
        } else if !is_region_name(first) {
            return None;
        }
    }

    regions.retain(|region| !region.is_empty());
    if regions.is_empty() { None } else { Some(regions) }
}

fn is_cell(item: &Item) -> bool {
    matches!(item.group(), Some([row, _]) if row.number().is_some())
}

fn is_region_name(item: &Item) -> bool {
    item.is_word() || item.text.ends_with(':')
}

/// Regions given as a grid, where the cells of each share a label.
fn labelled_regions(text: &str, layout: &Layout) -> Option<Vec<Vec<Cell>>> {
    let text = normalise(text);
    let mut regions: BTreeMap<&str, Vec<Cell>> = BTreeMap::new();
    // A hole may have a label, such as x or 0, or a sign that is none.
    let labelled: Vec<(Cell, &str)> = match labels(&text, layout.size()) {
        Some(labels) => layout.size().cells().zip(labels).collect(),
        None => layout.open_cells().zip(labels_around_holes(&text, layout)?).collect(),
    };
    for (cell, label) in labelled.into_iter().filter(|&(cell, _)| !layout.is_hole(cell)) {
        regions.entry(label).or_default().push(cell);
    }
    Some(regions.into_values().collect())
}

/// A label for each cell, in reading order. Each is a word, or else a letter of its row's word.
fn labels(text: &str, size: Size) -> Option<Vec<&str>> {
    let words: Vec<&str> = words_of(text).take(size.area() + 1).collect();
    if words.len() == size.area() {
        return Some(words);
    }

    let are_rows = words.len() == size.rows && words.iter().all(|row| row.chars().count() == size.cols);
    if !are_rows {
        return None;
    }
    let letters = words.iter().flat_map(|row| row.split_inclusive(|_| true));
    Some(letters.collect())
}

/// A label for each open cell, where the holes are drawn with signs such as `#`.
fn labels_around_holes<'a>(text: &'a str, layout: &Layout) -> Option<Vec<&'a str>> {
    if layout.holes().is_empty() {
        return None;
    }
    let most = layout.open_area() + 1;
    let words = words_of(text);
    let letters = text.matches(char::is_alphanumeric);
    let candidates: [Vec<&str>; 2] = [words.take(most).collect(), letters.take(most).collect()];
    candidates.into_iter().find(|labels| labels.len() == layout.open_area())
}

fn words_of(text: &str) -> impl Iterator<Item = &str> {
    let pieces = text.split(|letter: char| !letter.is_alphanumeric());
    pieces.filter(|word| !word.is_empty())
}
