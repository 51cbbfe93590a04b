//! Rewrites the examples that a judge shows in two columns, so that each label stands before its own data.
//!
//! Copied, such a table has both headers first. Then it has either the whole input above the whole output, or rows
//! with a cell of each. Every line keeps its place, so that a message can name it.

use super::labels::{LabelRole, role_at_start, role_of_whole};
use super::prose::is_prose;
use crate::reading::fields::Kind;
use crate::reading::letters::has_digit;

/// A longer text is a list, and no statement.
const LONGEST_TEXT: usize = 1 << 20;
/// Two headers on one line are no longer.
const LONGEST_HEADERS: usize = 200;
/// What parts the two cells of a row.
const SEPARATORS: [char; 2] = ['\t', '|'];

/// `None` if the text has no such example.
pub fn relabelled(kind: Kind, text: &str) -> Option<String> {
    if text.len() > LONGEST_TEXT {
        return None;
    }
    let mut lines: Vec<String> = text.lines().map(String::from).collect();
    let mut filled: Vec<&mut String> = lines.iter_mut().filter(|line| !line.trim().is_empty()).collect();

    let mut has_changed = false;
    for start in 0..filled.len() {
        let Some(header_lines) = header_lines(&filled[start..]) else {
            continue;
        };
        let (headers, below) = filled[start..].split_at_mut(header_lines);
        let length = below.iter().take_while(|line| is_data(kind, line)).count();
        let body = &mut below[..length];
        let is_relabelled = (header_lines == 1 && relabel_rows(kind, body)) || relabel_stack(kind, body);
        if is_relabelled {
            headers.iter_mut().for_each(|header| header.clear());
            has_changed = true;
        }
    }
    has_changed.then(|| lines.join("\n"))
}

/// How many of these lines the two headers take, if they come first.
fn header_lines(lines: &[&mut String]) -> Option<usize> {
    match lines {
        [both, ..] if has_both_headers(both) => Some(1),
        [first, second, ..] if are_headers(first, second) => Some(2),
        _ => None,
    }
}

fn has_both_headers(line: &str) -> bool {
    let gaps = line.match_indices([' ', '\t', '|']);
    let mut halves = gaps.map(|(place, _)| line.split_at(place));
    line.len() <= LONGEST_HEADERS && halves.any(|(left, right)| are_headers(left, right))
}

fn are_headers(first: &str, second: &str) -> bool {
    let role = |header: &str| role_of_whole(header.trim_matches([' ', '\t', '|']));
    role(first) == Some(LabelRole::Input) && role(second).is_some_and(LabelRole::is_answer)
}

fn is_data(kind: Kind, line: &str) -> bool {
    let is_label = role_at_start(line.trim_start()).is_some() || has_both_headers(line);
    let is_wordless = has_digit(line) || kind == Kind::Partition || is_rule(line);
    !is_label && !is_prose(line) && is_wordless
}

/// Whether a line is the rule below a Markdown table's header.
fn is_rule(line: &str) -> bool {
    line.contains('|') && line.contains('-') && line.chars().all(|letter| "|-: ".contains(letter))
}

/// Labels rows that have a cell of input and a cell of output, and says whether these lines are such rows.
fn relabel_rows(kind: Kind, body: &mut [&mut String]) -> bool {
    let rules = usize::from(body.first().is_some_and(|first| is_rule(first)));
    let (rule, lines) = body.split_at_mut(rules);
    let Some(rows) = lines.iter().map(|line| cells(line)).collect::<Option<Vec<_>>>() else {
        return false;
    };
    let outputs: Vec<&str> = rows
        .iter()
        .map(|[_, output]| output.as_str())
        .filter(|output| !output.is_empty())
        .collect();
    if outputs.is_empty() {
        return false;
    }

    let is_one_line = |input: &str| kind != Kind::Partition || input.contains('(');
    if rows
        .iter()
        .all(|[input, output]| !output.is_empty() && is_one_line(input))
    {
        for (line, [input, output]) in lines.iter_mut().zip(&rows) {
            **line = format!("Input: {input} Output: {output}");
        }
    } else {
        for (line, [input, _]) in lines.iter_mut().zip(&rows) {
            line.clone_from(input);
        }
        let output = outputs.join(if kind == Kind::Partition { "\n" } else { " " });
        lines[0].insert_str(0, "Input: ");
        lines[rows.len() - 1].push_str(&format!(" Output: {output}"));
    }
    rule.iter_mut().for_each(|rule| rule.clear());
    true
}

/// A row's input and output, either of which may be empty. `None` if it has more cells.
fn cells(line: &str) -> Option<[String; 2]> {
    let line = line.trim_end().trim_start_matches(' ').trim_matches('|');
    let (input, output) = line.split_once(SEPARATORS).unwrap_or((line, ""));
    (!output.contains(SEPARATORS)).then(|| [input, output].map(|cell| cell.trim().into()))
}

/// Labels an input that stands above its output, and says whether there are lines enough for both.
fn relabel_stack(kind: Kind, body: &mut [&mut String]) -> bool {
    if body.len() < 2 {
        return false;
    }
    let first_output = input_lines(kind, body).min(body.len() - 1);
    body[0].insert_str(0, "Input: ");
    body[first_output].insert_str(0, "Output: ");
    true
}

/// How many of the lines are input. An answer is one line, and a count T above the cases asks for T of them.
fn input_lines(kind: Kind, body: &[&mut String]) -> usize {
    let leading_number = |line: &str| line.split_whitespace().next()?.parse::<usize>().ok();
    if kind == Kind::Partition {
        // The marks are on one line, or on as many lines as the first line says.
        return leading_number(body[0]).map_or(1, |rows| rows.saturating_add(1));
    }

    let is_one_word = |line: &&mut String| !line.trim().contains(char::is_whitespace);
    let is_batch = |&count: &usize| {
        let has_room = count > 0 && count <= (body.len() - 1) / 2;
        has_room && is_one_word(&body[0]) && !is_one_word(&body[1]) && body.iter().rev().take(count).all(is_one_word)
    };
    body.len() - leading_number(body[0]).filter(is_batch).unwrap_or(1)
}
