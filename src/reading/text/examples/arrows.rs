//! Examples written as `input => output`.

use super::Example;
use crate::reading::misread::MOST_CASES;
use crate::reading::text::prose::{after_prose, below_headings};

/// The first of these that a text has is its arrow.
const ARROWS: [&str; 4] = ["=>", "->", "→", "⇒"];

pub fn find(text: &str) -> Vec<Example<'_>> {
    let Some(arrow) = ARROWS.into_iter().find(|arrow| text.contains(arrow)) else {
        return Vec::new();
    };

    let mut examples = Vec::new();
    let mut rest = text;
    while examples.len() <= MOST_CASES
        && let Some((before, after)) = rest.split_once(arrow)
    {
        // After a name, an arrow gives it its value. `8 30 e2` ends in a square, and has but one arrow.
        let is_only_arrow = arrow == ARROWS[0] && examples.is_empty() && !after.contains(arrow);
        if is_name(before) && !is_only_arrow {
            return Vec::new();
        }
        let (output, after) = after.split_at(output_length(after));
        examples.push(Example {
            output: Some(output),
            ..Example::of(below_headings(after_prose(before)))
        });
        rest = after;
    }

    if let [only] = &mut examples[..]
        && let Some((before, after)) = text.split_once(arrow)
    {
        only.output = Some(after);
        only.surroundings = Some(before).filter(|before| before.len() > only.input.len());
    }
    examples
}

/// Whether a text ends with a name, and not with a number, a bracket or a row of a drawing.
fn is_name(text: &str) -> bool {
    let text = text.trim_end_matches([' ', '"', '\'']);
    let word = text
        .rsplit([' ', '\n', ',', '"', '\'', '{', '('])
        .next()
        .unwrap_or_default();
    word.starts_with(char::is_alphabetic) && word.chars().all(|letter| letter.is_alphanumeric() || letter == '_')
}

/// An output ends with its line, unless a bracket is still open there.
fn output_length(text: &str) -> usize {
    let mut depth = 0_usize;
    let mut has_begun = false;
    for (place, letter) in text.char_indices() {
        match letter {
            '(' | '[' | '{' => depth += 1,
            ')' | ']' | '}' => depth = depth.saturating_sub(1),
            '\n' if depth == 0 && has_begun => return place,
            _ => {}
        }
        has_begun |= !letter.is_whitespace();
    }
    text.len()
}
