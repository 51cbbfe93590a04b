//! Passes over the titles above the data.

use crate::reading::text::items::{Item, Token};
use crate::reading::text::names::{Name, is_missing_value};

/// Removes the lines at the start that are titles. The last line is never one.
pub fn remove(items: &mut Vec<Item>) {
    let mut lines = items.chunk_by(|a, b| a.line == b.line).peekable();
    let mut taken = 0;
    while let Some(line) = lines.next()
        && lines.peek().is_some_and(|next| is_title(line, next))
    {
        taken += line.len();
    }
    items.drain(..taken);
}

/// Whether a line's items could each head a column. A unit may follow in brackets.
pub fn are_headings(line: &[Item]) -> bool {
    let is_heading = |item: &Item| match &item.token {
        Token::Word { assigned, .. } => !assigned && !is_missing_value(item.text),
        Token::Group(inner) => inner
            .iter()
            .all(|item| item.number().is_none() && item.group().is_none()),
        _ => item.text == "#",
    };
    line.iter().all(is_heading)
}

/// Words alone are a title. With numbers among them they must be set apart and name nothing, lest data be dropped.
fn is_title(line: &[Item], next: &[Item]) -> bool {
    if !line[0].is_word() || line.iter().any(|item| is_missing_value(item.text)) {
        return false;
    }
    let is_words = line.iter().all(Item::is_word);
    let header_follows = next.len() > 1 && are_headings(next);
    let is_set_apart = header_follows || next[0].line > line[0].line + 1;
    if !is_words && !is_set_apart {
        return false;
    }

    let is_data = |item: &Item| match &item.token {
        Token::Word { name, assigned } if name.is_some_and(Name::names_value) => {
            // A title may mention a field above a header, or in a phrase such as `My coins`.
            let is_mention = is_words && (header_follows || item.text.contains(' '));
            *assigned || !is_mention
        }
        Token::Word { .. } => item.text.ends_with('='),
        Token::Group(inner) => !inner.iter().all(Item::is_word),
        _ => false,
    };
    !line.iter().any(is_data)
}
