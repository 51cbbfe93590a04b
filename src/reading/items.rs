//! Cuts normalised text into numbers, words and bracketed groups. Nesting and size are capped as it goes.

use super::names::Name;
use super::number::scan_whole;
use super::{Kind, Misread, Trouble};
use crate::reading::fault::excerpt;

const DEEPEST: usize = 16;
/// Enough for a million entries, each with a name or a number of its own.
const MOST_ITEMS: usize = 2_050_000;

pub struct Item<'a> {
    pub line: usize,
    pub text: &'a str,
    pub value: Value<'a>,
}

pub enum Value<'a> {
    Number(i128),
    /// `8x8`.
    Dimensions(i64, i64),
    /// `e2`, as its file from 0 and its rank.
    Square(u8, u16),
    /// One or more words. `assigned` if `=`, `:` or a dash follows.
    Word {
        name: Option<Name>,
        assigned: bool,
    },
    Group(Vec<Item<'a>>),
    /// A fault, unless it turns out to stand in a title.
    Unreadable(fn(String) -> Trouble),
}

impl Item<'_> {
    pub fn number(&self) -> Option<i128> {
        if let Value::Number(number) = self.value {
            Some(number)
        } else {
            None
        }
    }

    pub fn group(&self) -> Option<&[Self]> {
        if let Value::Group(items) = &self.value {
            Some(items)
        } else {
            None
        }
    }

    pub fn name(&self) -> Option<Name> {
        if let Value::Word { name, .. } = self.value {
            name
        } else {
            None
        }
    }

    pub fn is_word(&self) -> bool {
        matches!(self.value, Value::Word { .. })
    }

    /// The complaint about an item that is not wanted where it stands.
    pub fn misplaced(&self) -> Misread {
        let trouble = match self.value {
            Value::Unreadable(trouble) => trouble,
            Value::Word { .. } => Trouble::NotUnderstood,
            _ => Trouble::Surplus,
        };
        trouble(excerpt(self.text)).at(self.line)
    }
}

pub fn items(kind: Kind, text: &str) -> Result<Vec<Item<'_>>, Misread> {
    let mut cutter = Cutter {
        kind,
        text,
        rest: text,
        line: 1,
        count: 0,
    };
    cutter.until(None, 0)
}

struct Cutter<'a> {
    kind: Kind,
    text: &'a str,
    rest: &'a str,
    line: usize,
    count: usize,
}

/// Indic and Thai vowel signs belong to their word, though not all of them are letters.
fn is_in_word(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_' || ('\u{900}'..='\u{e7f}').contains(&letter)
}

fn is_separator(letter: char) -> bool {
    " \t,;|&\"'`".contains(letter)
}

fn split_word(text: &str) -> (&str, &str) {
    text.split_at(text.find(|letter| !is_in_word(letter)).unwrap_or(text.len()))
}

/// The text after an `=`, a `:` or a dash that is no minus, if one comes next.
fn after_assignment(text: &str) -> Option<&str> {
    let sign = text.trim_start_matches([' ', '\t', '"', '\'']);
    let dash = || text.strip_prefix('-').or_else(|| sign.strip_prefix("- "));
    ["[] =", "[]=", "=>", "->", ":=", "=", ":", "→"]
        .iter()
        .find_map(|form| sign.strip_prefix(form))
        .or_else(dash)
}

impl<'a> Cutter<'a> {
    fn until(&mut self, closer: Option<char>, depth: usize) -> Result<Vec<Item<'a>>, Misread> {
        let (mut items, opened) = (Vec::<Item>::new(), self.line);
        if depth > DEEPEST {
            return Err(Trouble::TooDeep.at(self.line));
        }
        while let Some(next) = self.rest.chars().next() {
            let (start, line) = (self.rest, self.line);
            let (behind, after) = (self.behind(), &start[next.len_utf8()..]);
            let starts_line = items.last().is_none_or(|last| last.line < line);
            let value = match next {
                _ if next == '\n' || is_separator(next) => {
                    (self.rest, self.line) = (after, line + usize::from(next == '\n'));
                    continue;
                }
                // A full stop ends a sentence, or joins the names of a call.
                '.' if !after.starts_with(|c: char| c.is_ascii_digit() || c == '.') => {
                    self.rest = after;
                    continue;
                }
                // Comments, and the line in which Excel names its separator.
                _ if start.starts_with("//")
                    || (starts_line && ["# ", "sep="].iter().any(|s| start.starts_with(s))) =>
                {
                    self.rest = &start[start.find('\n').unwrap_or(start.len())..];
                    continue;
                }
                ')' | ']' | '}' if closer == Some(next) => {
                    self.rest = after;
                    items.shrink_to_fit();
                    return Ok(items);
                }
                ')' | ']' | '}' => return Err(Trouble::Unbalanced.at(line)),
                '(' | '[' | '{' => {
                    self.rest = after;
                    Value::Group(self.until(Some(if next == '(' { ')' } else { (next as u8 + 2).into() }), depth + 1)?)
                }
                _ if is_in_word(next) && !next.is_ascii_digit() => self.word(),
                _ => self.number(items.last().filter(|_| !starts_line)),
            };
            let text = &start[..start.len() - self.rest.len()];
            self.count += 1;
            if self.count > MOST_ITEMS {
                return Err(Trouble::TooManyValues.into());
            }
            match value {
                // A call stands for its arguments.
                Value::Group(arguments)
                    if next == '(' && behind.ends_with(is_in_word) && items.last().is_some_and(is_callee) =>
                {
                    items.pop();
                    items.extend(arguments);
                }
                Value::Word {
                    name: Some(Name::Filler),
                    ..
                } => {}
                value => items.push(Item { line, text, value }),
            }
        }
        if closer.is_some() {
            Err(Trouble::Unbalanced.at(opened))
        } else {
            Ok(items)
        }
    }

    fn behind(&self) -> &'a str {
        &self.text[..self.text.len() - self.rest.len()]
    }

    fn number(&mut self, before: Option<&Item>) -> Value<'a> {
        let start = self.rest;
        let ends = |rest: &str| {
            let full_stop = rest
                .strip_prefix('.')
                .is_some_and(|rest| rest.trim_start_matches(' ').chars().next().is_none_or(|c| c == '\n'));
            full_stop
                || rest
                    .chars()
                    .next()
                    .is_none_or(|c| is_separator(c) || "\n)]}".contains(c))
        };
        // In `Locker 1 100`, the space does not group digits.
        let one_number = before.is_some_and(|label| match label.value {
            Value::Word {
                name: Some(name),
                assigned,
            } => name.is_one_number() && (assigned || name != Name::Locker),
            _ => false,
        });
        let scanned = scan_whole(start, one_number);
        if let Some((Some(rows), rest)) = scanned
            && let Some((cols, rest)) = second_dimension(rest)
        {
            self.rest = rest;
            return Value::Dimensions(rows.try_into().unwrap_or(i64::MAX), cols.try_into().unwrap_or(i64::MAX));
        }
        let (value, rest) = match scanned {
            Some((Some(number), rest))
                if ends(rest) && !looks_grouped(self.behind(), &start[..start.len() - rest.len()], rest) =>
            {
                (Value::Number(number), rest)
            }
            Some((Some(_), rest)) if ends(rest) => (Value::Unreadable(Trouble::Grouping), rest),
            Some((None, rest)) => (Value::Unreadable(Trouble::NotWhole), rest),
            _ => {
                let end = start
                    .char_indices()
                    .skip(1)
                    .find(|&(_, c)| is_separator(c) || "\n()[]{}".contains(c));
                (
                    Value::Unreadable(Trouble::NotUnderstood),
                    &start[end.map_or(start.len(), |(at, _)| at)..],
                )
            }
        };
        self.rest = rest;
        value
    }

    fn word(&mut self) -> Value<'a> {
        let (word, mut rest) = split_word(self.rest);
        let mut name = Name::of(self.kind, word);
        if let Some(square) = self.square(word).filter(|_| after_assignment(rest).is_none()) {
            self.rest = rest;
            return square;
        }
        // The rest of a type, as in `int[]` or `vector<int>`; or of `Sample Input`.
        let tails: &[&str] = match name {
            Some(Name::Filler) => &["[]", "<int>", "<long long>"],
            Some(Name::Heading) => &[" Input", " input"],
            _ => &[],
        };
        rest = tails.iter().find_map(|tail| rest.strip_prefix(tail)).unwrap_or(rest);
        // The number in `Locker 2: 10` or `Example 2` is part of the name.
        let (number, after) = split_word(rest.trim_start_matches([' ', '#']));
        let is_numbered = match name {
            Some(Name::Heading) => after
                .trim_start_matches(' ')
                .chars()
                .next()
                .is_none_or(|c| "\n:.".contains(c)),
            Some(Name::Locker) => {
                word.len() > 1
                    && !word.ends_with(char::is_numeric)
                    && (after_assignment(after).is_some() || after.starts_with(['\t', ',', ';']))
            }
            _ => false,
        };
        if is_numbered && !number.is_empty() && number.bytes().all(|digit| digit.is_ascii_digit()) {
            rest = after;
        }
        // Words run together into a phrase, unless each is a name of its own, as in the header `row col`.
        let mut is_phrase = false;
        while let Some((next, after)) = rest.strip_prefix([' ', '.']).map(split_word)
            && next.starts_with(|c: char| !c.is_ascii_digit())
            && self.square(next).is_none()
            && let next_name = Name::of(self.kind, next)
            && name != Some(Name::Filler)
            && (name.is_none() || next_name.is_none() || is_phrase || after_assignment(after).is_some())
        {
            (name, rest, is_phrase) = (next_name, after, true);
        }
        let assignment = after_assignment(rest);
        self.rest = assignment.unwrap_or(rest);
        Value::Word {
            name,
            assigned: assignment.is_some(),
        }
    }

    fn square(&self, word: &str) -> Option<Value<'a>> {
        let file = word
            .bytes()
            .next()
            .filter(|file| self.kind == Kind::Knight && file.is_ascii_alphabetic())?;
        let rank = word[1..].parse().ok().filter(|&rank| rank > 0)?;
        Some(Value::Square(file.to_ascii_lowercase() - b'a', rank))
    }
}

fn is_callee(word: &Item) -> bool {
    word.is_word() && !word.name().is_some_and(Name::is_list)
}

fn second_dimension(text: &str) -> Option<(i128, &str)> {
    let cols = text
        .strip_prefix(['x', 'X', '×'])
        .or_else(|| text.strip_prefix(" x "))
        .or_else(|| text.strip_prefix(" × "))?;
    scan_whole(cols, false).and_then(|(cols, rest)| Some((cols?, rest)))
}

/// `1 000` and a quoted `"1,500"` are hardly two numbers, though nothing names them as one.
fn looks_grouped(behind: &str, digits: &str, rest: &str) -> bool {
    let after_digit = |separator: char| {
        behind
            .strip_suffix(separator)
            .is_some_and(|head| head.ends_with(char::is_numeric))
    };
    let in_quotes = || {
        rest.starts_with('"')
            && behind
                .trim_end_matches(|c: char| c.is_numeric() || c == ',' || c == '-')
                .ends_with('"')
    };
    digits.len() == 3 && ((after_digit(' ') && digits.starts_with('0')) || (after_digit(',') && in_quotes()))
}
