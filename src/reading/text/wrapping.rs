//! Strips what a text was wrapped in: HTML, Markdown, a comment's markers, and a string's escapes.

use std::borrow::Cow;

use super::labels::{self, LabelRole};
use crate::reading::letters::normalise;

/// The tags that start or end a line.
const BLOCK_TAGS: &str = "br p pre div li tr ul ol table section blockquote h1 h2 h3 h4 h5 h6";
const ENTITIES: [(&str, char); 9] = [
    ("lt", '<'),
    ("gt", '>'),
    ("le", '≤'),
    ("amp", '&'),
    ("quot", '"'),
    ("apos", '\''),
    ("nbsp", ' '),
    ("minus", '-'),
    ("times", '×'),
];
/// Between its `&` and its `;`.
const LONGEST_ENTITY: usize = 9;
/// What starts each line of a comment or a quotation.
const MARKERS: [char; 4] = ['#', '*', '/', '>'];
/// What a row of a drawing may have between two pairs of stars.
const DRAWN: &str = "xXoO0.* ";

/// Strips one kind of wrapping. It returns nothing where it has nothing to do, so that a long text is not copied.
type Pass = fn(&str) -> Option<String>;

const PASSES: [Pass; 7] = [
    without_tags,
    without_entities,
    normalised,
    without_escapes,
    without_markdown,
    without_markers,
    with_sections_labelled,
];

/// The plain, normalised text.
pub fn strip(text: &str) -> Cow<'_, str> {
    let mut text = Cow::from(text);
    for pass in PASSES {
        if let Some(plainer) = pass(&text) {
            text = plainer.into();
        }
    }
    text
}

fn without_tags(text: &str) -> Option<String> {
    if !text.contains("</") && !text.contains("<br") {
        return None;
    }
    let mut pieces = text.split('<');
    let mut plain = String::from(pieces.next()?);
    for piece in pieces {
        let starts_tag = piece.starts_with(|first: char| first.is_ascii_alphabetic() || "/!".contains(first));
        match piece.split_once('>') {
            Some((tag, after)) if starts_tag => plain.extend([in_place_of(tag, &plain, after), after]),
            _ => plain.extend(["<", piece]),
        }
    }
    Some(plain)
}

/// What a tag leaves behind. It adds no line break beside another, so that lines mostly keep their numbers.
fn in_place_of(tag: &str, before: &str, after: &str) -> &'static str {
    let name = tag.trim_start_matches('/').split([' ', '/', '\n']).next();
    let is_block = BLOCK_TAGS.split(' ').any(|block| Some(block) == name);
    let has_break = before.is_empty() || before.ends_with('\n') || after.starts_with(['\r', '\n']);
    match tag {
        "sup" => "^",
        "/td" | "/th" => "\t",
        _ if is_block && !has_break => "\n",
        _ => "",
    }
}

fn without_entities(text: &str) -> Option<String> {
    let (first, rest) = text.split_once('&')?;
    let mut plain = String::from(first);
    for piece in rest.split('&') {
        match entity(piece) {
            Some((letter, after)) => {
                plain.push(letter);
                plain += after;
            }
            None => plain.extend(["&", piece]),
        }
    }
    Some(plain)
}

/// The letter that the text after an `&` spells, and the rest.
fn entity(text: &str) -> Option<(char, &str)> {
    let (name, after) = text.split_once(';').filter(|(name, _)| name.len() <= LONGEST_ENTITY)?;
    let letter = match name.strip_prefix('#') {
        Some(code) => char::from_u32(code.parse().ok()?)?,
        None => ENTITIES.iter().find(|&&(known, _)| known == name)?.1,
    };
    Some((letter, after))
}

fn normalised(text: &str) -> Option<String> {
    match normalise(text) {
        Cow::Borrowed(_) => None,
        Cow::Owned(plain) => Some(plain),
    }
}

/// A judge's input within a string has `\n` for each line end.
fn without_escapes(text: &str) -> Option<String> {
    let follows_value =
        |(place, _): (usize, &str)| text[..place].ends_with(|last: char| last.is_ascii_digit() || last == ']');
    text.match_indices("\\n")
        .any(follows_value)
        .then(|| text.replace("\\n", "\n"))
}

fn without_markdown(text: &str) -> Option<String> {
    if !text.contains("**") && !text.contains("```") {
        return None;
    }
    let mut plain = String::with_capacity(text.len());
    for line in text.lines() {
        let is_fence = line
            .trim()
            .strip_prefix("```")
            .is_some_and(|language| !language.contains(' '));
        if !is_fence {
            push_without_bold(&mut plain, line);
        }
        plain.push('\n');
    }
    Some(plain)
}

/// Two stars may also raise to a power, or be two marks of a drawing.
fn push_without_bold(plain: &mut String, line: &str) {
    let mut rest = line;
    while let Some((before, opened)) = rest.split_once("**")
        && let Some((bold, after)) = opened.split_once("**")
        && !before.ends_with(|last: char| last.is_ascii_digit())
        && bold.contains(|letter: char| letter.is_alphanumeric() && !DRAWN.contains(letter))
    {
        plain.extend([before, bold]);
        rest = after;
    }
    *plain += rest;
}

/// A comment that holds an example is opened, from its first label on. Any other stays a comment.
fn without_markers(text: &str) -> Option<String> {
    if !text.contains(MARKERS) {
        return None;
    }
    let mut plain = String::with_capacity(text.len());
    let mut open_marker = None;
    for line in text.lines() {
        let (marker, content) = split_marker(line);
        let continues = open_marker == Some(marker) || (open_marker.is_some() && matches!(marker, "*" | "*/"));
        let opens = !marker.is_empty() && labels::role_at_start(content).is_some_and(LabelRole::is_of_example);
        if opens {
            open_marker = Some(marker);
        } else if !continues {
            open_marker = None;
        }
        plain += if open_marker.is_some() { content } else { line };
        plain.push('\n');
    }
    Some(plain)
}

/// A collection of puzzles has sections such as `[problem]` and `[solution]`. They become labels.
fn with_sections_labelled(text: &str) -> Option<String> {
    if !text.contains("[problem]") {
        return None;
    }
    let mut plain = String::with_capacity(text.len());
    for line in text.lines() {
        let section = line
            .trim()
            .strip_prefix('[')
            .and_then(|opened| opened.strip_suffix(']'));
        plain += match section {
            Some("problem") => "Input:",
            Some("solution") => "Output:",
            Some(other) if other.len() > 2 && other.chars().all(char::is_alphabetic) => "Note:",
            _ => line,
        };
        plain.push('\n');
    }
    Some(plain)
}

fn split_marker(line: &str) -> (&str, &str) {
    let line = line.trim_start();
    let content = line.trim_start_matches(MARKERS);
    (&line[..line.len() - content.len()], content.trim_start_matches(' '))
}
