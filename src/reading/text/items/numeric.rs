//! Cuts a token that starts with no word or bracket: a number, a size such as `8x8`, or something unreadable.

use super::{Item, Packed, Token, is_separator};
use crate::reading::misread::Trouble;
use crate::reading::number::{Expect, Scanned, scan_whole};
use crate::reading::text::names::Name;

/// The token at the start of `text`, and the rest. Before it stand the text `behind`, and on its line `previous`.
pub fn cut<'a>(behind: &str, text: &'a str, previous: Option<&Item>) -> (Token<'a>, &'a str) {
    let Some(Scanned { whole, rest }) = scan_whole(text, expected_after(previous)) else {
        return not_understood(text);
    };
    let Some(number) = whole else {
        return (Token::Unreadable(Trouble::NotWhole), rest);
    };

    if let Some((cols, rest)) = second_dimension(rest) {
        return (Token::Dimensions(narrow(number), narrow(cols)), rest);
    }
    if !ends_number(rest) {
        return not_understood(text);
    }
    let written = &text[..text.len() - rest.len()];
    if looks_grouped(behind, written) {
        return (Token::Unreadable(Trouble::Grouping), rest);
    }
    (Token::Number(Packed(number)), rest)
}

/// Only a name can say that one number follows.
fn expected_after(previous: Option<&Item>) -> Expect {
    let Some(&Token::Word { name, assigned }) = previous.map(|item| &item.token) else {
        return Expect::List;
    };
    match name {
        // In `Locker 1 100`, the space does not group digits.
        Some(Name::Locker) if !assigned => Expect::List,
        Some(name) if name.is_one_number() => Expect::OneNumber,
        _ => Expect::List,
    }
}

/// Gives up on the first letter, and on all that follows it up to a separator or a bracket.
fn not_understood(text: &str) -> (Token<'_>, &str) {
    let mut letters = text.chars();
    letters.next();
    let is_in_token = |letter: char| !is_separator(letter) && !"\n()[]{}".contains(letter);
    let rest = letters.as_str().trim_start_matches(is_in_token);
    (Token::Unreadable(Trouble::NotUnderstood), rest)
}

/// The 6 of `x6`, and the rest.
fn second_dimension(text: &str) -> Option<(i128, &str)> {
    let after_times = text
        .strip_prefix(['x', 'X', '×'])
        .or_else(|| text.strip_prefix(" x "))
        .or_else(|| text.strip_prefix(" × "))?;
    let cols = scan_whole(after_times, Expect::List)?;
    Some((cols.whole?, cols.rest))
}

/// A side in 64 bits, which keeps a token small. One that does not fit stays out of range.
fn narrow(side: i128) -> i64 {
    side.try_into().unwrap_or(i64::MAX)
}

/// Whether a number may end where this text starts. A full stop may follow it only at the end of a line.
fn ends_number(rest: &str) -> bool {
    match rest.chars().next() {
        None | Some('\n' | ')' | ']' | '}') => true,
        Some('.') => {
            let after_stop = rest[1..].trim_start_matches(' ');
            after_stop.is_empty() || after_stop.starts_with('\n')
        }
        Some(letter) => is_separator(letter),
    }
}

/// `1 000` is hardly two numbers, though nothing names it as one.
fn looks_grouped(behind: &str, written: &str) -> bool {
    let follows_digits = behind
        .strip_suffix(' ')
        .is_some_and(|before| before.ends_with(char::is_numeric));
    follows_digits && written.len() == 3 && written.starts_with('0')
}
