//! Cuts a token that starts with a word: a name, a phrase, or a chess square.

use super::{Token, is_in_word};
use crate::reading::fields::Kind;
use crate::reading::misread::Trouble;
use crate::reading::text::names::{Name, is_unit, opens_name};

/// What may stand between a name and its value. A sign comes before any shorter one that it starts with.
const ASSIGNMENTS: [&str; 6] = ["=>", "->", ":=", "=", ":", "→"];

/// The token at the start of `text`, and the rest. Before it stands the text `behind`.
pub fn cut<'a>(kind: Kind, behind: &str, text: &'a str) -> (Token<'a>, &'a str) {
    let (word, rest) = split_word(text);
    if let Some(square) = square(kind, word)
        && !is_assigned(rest)
    {
        return (square, rest);
    }

    let name = Name::of(kind, word);
    if let Some(before_number) = before_number(behind)
        && !is_assigned(rest)
    {
        let ends_entry = rest
            .trim_start_matches(' ')
            .chars()
            .next()
            .is_none_or(|next| ",;\n".contains(next));
        if kind == Kind::Lockers && is_unit(word) && ends_entry {
            return (
                Token::Word {
                    name: Some(Name::Filler),
                    assigned: false,
                },
                rest,
            );
        }
        if let Some(trouble) = trouble_after_number(kind, before_number, word, rest) {
            return (Token::Unreadable(trouble), rest);
        }
    }

    let rest = skip_suffix(name, rest);
    let rest = skip_numbering(name, word, rest);
    let is_one_word = is_assigned(rest);
    let (name, rest) = finish_phrase(kind, name, rest);

    match after_assignment(rest) {
        Some(rest) => {
            let name = name.or_else(|| Name::of_compound(kind, word).filter(|_| is_one_word));
            (Token::Word { name, assigned: true }, rest)
        }
        None => (Token::Word { name, assigned: false }, rest),
    }
}

/// If the text ends with a number and a space, what stands before that number.
fn before_number(text: &str) -> Option<&str> {
    let is_digit = |letter: char| letter.is_ascii_digit();
    let up_to_space = text.strip_suffix(' ')?.trim_end_matches(' ');
    let before = up_to_space.strip_suffix(is_digit)?;
    let before = before.trim_end_matches(|letter: char| is_digit(letter) || letter == 'x');
    // The digits of `L1` are part of a name.
    (!before.ends_with(is_in_word)).then_some(before)
}

/// A word right after a number may belong to it, as in `1 million` or `30 moves`. It must not be taken for the
/// name of what follows.
fn trouble_after_number(kind: Kind, before_number: &str, word: &str, rest: &str) -> Option<fn(String) -> Trouble> {
    let name = Name::of(kind, word);
    let number_stands_alone =
        before_number.is_empty() || before_number.ends_with('\n') || before_number.ends_with(", ");
    let has_no_value = rest.trim().is_empty() || rest.starts_with(", ");
    let (_, after_phrase) = finish_phrase(kind, name, rest);
    let is_phrase = after_phrase.len() < rest.len();
    match name {
        _ if is_phrase && !opens_name(word) => Some(Trouble::NotUnderstood),
        Some(Name::Field(_)) if number_stands_alone && !is_phrase && word.len() > 1 => Some(Trouble::NameAfterValue),
        Some(Name::Field(_)) if has_no_value && word.len() > 1 => Some(Trouble::NameAfterValue),
        Some(Name::Heading) => Some(Trouble::NotUnderstood),
        _ => None,
    }
}

/// A chess square such as `e2`. Only the knight has them.
fn square<'a>(kind: Kind, word: &str) -> Option<Token<'a>> {
    let file = word.bytes().next()?.to_ascii_lowercase();
    if kind != Kind::Knight || !file.is_ascii_lowercase() {
        return None;
    }
    match word[1..].parse() {
        Ok(rank @ 1..) => Some(Token::Square(file - b'a', rank)),
        _ => None,
    }
}

/// Passes over the rest of a type, as in `int[]` or `vector<int>`; or of `Sample Input`.
fn skip_suffix(name: Option<Name>, text: &str) -> &str {
    let suffixes: &[&str] = match name {
        Some(Name::Filler) => &["[]", "<int>", "<long long>", "!"],
        Some(Name::Heading) => &[" Input", " input", " INPUT"],
        _ => &[],
    };
    strip_any(text, suffixes).unwrap_or(text)
}

/// Passes over the number in `Locker 2: 10` or `Example 2`, which is part of the name.
fn skip_numbering<'a>(name: Option<Name>, word: &str, text: &'a str) -> &'a str {
    let (number, rest) = split_word(text.trim_start_matches([' ', '#']));
    if number.is_empty() || !number.bytes().all(|byte| byte.is_ascii_digit()) {
        return text;
    }
    let is_part_of_name = match name {
        Some(Name::Heading) => {
            let rest = rest.trim_start_matches(' ');
            rest.is_empty() || rest.starts_with(['\n', ':', '.'])
        }
        Some(Name::Locker) => {
            // `A` and `L2` each say which locker already.
            let needs_number = word.len() > 1 && !word.ends_with(char::is_numeric);
            needs_number && (is_assigned(rest) || rest.starts_with(['\t', ',', ';']))
        }
        _ => false,
    };
    if is_part_of_name { rest } else { text }
}

/// Takes the words that run on from the first. A phrase means what its last word does.
fn finish_phrase(kind: Kind, mut name: Option<Name>, mut rest: &str) -> (Option<Name>, &str) {
    let mut is_phrase = false;
    while name != Some(Name::Filler)
        && let Some((word, after)) = next_word(kind, rest)
    {
        let next_name = Name::of(kind, word);
        // Two names stay apart, as in the header `row col`, unless they share a value, as in `start row = 6`.
        let are_two_names = !is_phrase && name.is_some() && next_name.is_some();
        if are_two_names && !is_assigned(after) {
            break;
        }
        name = next_name;
        rest = after;
        is_phrase = true;
    }
    (name, rest)
}

/// The word after one space or full stop, and the rest. Numbers and squares are no words.
fn next_word(kind: Kind, text: &str) -> Option<(&str, &str)> {
    let (word, rest) = split_word(text.strip_prefix([' ', '.'])?);
    let first = word.chars().next()?;
    if first.is_ascii_digit() || square(kind, word).is_some() {
        return None;
    }
    Some((word, rest))
}

fn is_assigned(rest: &str) -> bool {
    after_assignment(rest).is_some()
}

/// The text after an `=`, a `:` or a dash that is no minus, if one comes next.
fn after_assignment(text: &str) -> Option<&str> {
    let from_sign = skip_subscript(text).trim_start_matches([' ', '\t', '"', '\'']);
    if let Some(rest) = strip_any(from_sign, &ASSIGNMENTS) {
        return Some(rest);
    }
    // A dash touches the name, as in `L1-10`, or stands clear of the value, as in `L1 - 10`.
    text.strip_prefix('-').or_else(|| from_sign.strip_prefix("- "))
}

/// Passes over the `[]` or `[n]` that declares an array.
fn skip_subscript(text: &str) -> &str {
    let inside = text.strip_prefix('[').map(split_word);
    inside.and_then(|(_, rest)| rest.strip_prefix(']')).unwrap_or(text)
}

fn strip_any<'a>(text: &'a str, prefixes: &[&str]) -> Option<&'a str> {
    prefixes.iter().find_map(|prefix| text.strip_prefix(prefix))
}

fn split_word(text: &str) -> (&str, &str) {
    let length = text.find(|letter| !is_in_word(letter)).unwrap_or(text.len());
    text.split_at(length)
}
