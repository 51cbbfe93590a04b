//! Cuts normalised text into numbers, words and bracketed groups. Nesting and size are capped as it goes.

mod numeric;
mod word;

use super::draining::Draining;
use super::names::{Name, computes, makes_list, mentions_total};
use crate::reading::fault::excerpt;
use crate::reading::fields::Kind;
use crate::reading::letters::{is_indic_or_thai, place_of};
use crate::reading::misread::{Misread, Trouble};

/// Brackets may nest so deep.
const DEEPEST: usize = 16;
/// Enough for a million entries, each with a name or a number of its own.
const MOST_ITEMS: usize = 2_050_000;
/// A list grows one place at a time up to this length. Spare places in a million short groups would double their size.
const LONGEST_EXACT_LIST: usize = 4;

/// A token, and where it was written. A text may have millions, so its size matters.
pub struct Item<'a> {
    /// The line on which it starts, from 1.
    pub line: usize,
    pub text: &'a str,
    pub token: Token<'a>,
}

/// What a piece of text is.
pub enum Token<'a> {
    Number(Packed),
    /// `8x8`.
    Dimensions(i64, i64),
    /// `e2`, as its file from 0 and its rank.
    Square(u8, u16),
    /// One or more words. `assigned` if `=`, `:` or a dash follows.
    Word {
        name: Option<Name>,
        assigned: bool,
    },
    /// What stands between two brackets.
    Group(Vec<Item<'a>>),
    /// A fault, unless it turns out to stand in a title.
    Unreadable(fn(String) -> Trouble),
}

/// A number without the alignment of `i128`, which would make each item a third larger.
#[derive(Clone, Copy)]
#[repr(Rust, packed(8))]
pub struct Packed(i128);

impl<'a> Item<'a> {
    pub fn of_number(line: usize, text: &'a str, number: i128) -> Self {
        let token = Token::Number(Packed(number));
        Self { line, text, token }
    }

    pub fn number(&self) -> Option<i128> {
        match self.token {
            Token::Number(Packed(number)) => Some(number),
            _ => None,
        }
    }

    pub fn group(&self) -> Option<&[Self]> {
        match &self.token {
            Token::Group(items) => Some(items),
            _ => None,
        }
    }

    pub fn name(&self) -> Option<Name> {
        match self.token {
            Token::Word { name, .. } => name,
            _ => None,
        }
    }

    pub fn is_word(&self) -> bool {
        matches!(self.token, Token::Word { .. })
    }

    pub fn is_assigned(&self) -> bool {
        matches!(self.token, Token::Word { assigned: true, .. })
    }

    /// The complaint about an item that is not wanted where it stands.
    pub fn misplaced(&self) -> Misread {
        let trouble = match self.token {
            Token::Unreadable(trouble) => trouble,
            Token::Word { .. } if mentions_total(self.text) => Trouble::SumRow,
            Token::Word { .. } => Trouble::NotUnderstood,
            _ => Trouble::Surplus,
        };
        trouble(excerpt(self.text)).at(self.line)
    }
}

/// A text's items, without its comments and the words that say nothing.
pub fn items(kind: Kind, text: &str) -> Result<Vec<Item<'_>>, Misread> {
    items_from_line(kind, text, 1)
}

/// As `items`, for a text that starts on this line of a longer one.
pub fn items_from_line(kind: Kind, text: &str, line: usize) -> Result<Vec<Item<'_>>, Misread> {
    let mut cutter = Cutter {
        kind,
        text,
        rest: text,
        line,
        depth: 0,
        count: 0,
    };
    cutter.items_until(None)
}

/// A place in a text that is being cut.
struct Cutter<'a> {
    kind: Kind,
    text: &'a str,
    /// The end of `text` that is not cut yet.
    rest: &'a str,
    line: usize,
    /// How many brackets are open.
    depth: usize,
    /// How many items have been cut, at any depth.
    count: usize,
}

impl<'a> Cutter<'a> {
    /// The items up to a closing bracket, or without one up to the end of the text.
    fn items_until(&mut self, closer: Option<char>) -> Result<Vec<Item<'a>>, Misread> {
        let first_line = self.line;
        let mut items = Vec::new();
        while let Some(next) = self.rest.chars().next() {
            let previous = last_on_line(&items, self.line);
            if self.skip_spacing(next) || self.skip_comment(previous) {
                continue;
            }
            if closer == Some(next) {
                self.step_over(next);
                items.shrink_to_fit();
                return Ok(items);
            }

            let follows_name = next == '(' && self.behind().ends_with(is_in_word);
            let is_call = follows_name && items.last().is_some_and(is_callee);
            let item = self.item(next, previous)?;
            if follows_name && items.pop_if(|name| makes_list(name.text)).is_some() {
                items.push(unwrapped(item));
            } else if follows_name && let Some(name) = items.pop_if(|name| computes(name.text)) {
                items.push(self.computed(&name));
            } else if is_call && let Token::Group(arguments) = item.token {
                // A call stands for its arguments.
                items.pop();
                items.extend(Draining::new(arguments));
            } else if item.name() != Some(Name::Filler) {
                if items.len() < LONGEST_EXACT_LIST {
                    items.reserve_exact(1);
                }
                items.push(item);
            }
        }

        match closer {
            Some(_) => Err(Trouble::Unbalanced.at(first_line)),
            None => Ok(items),
        }
    }

    /// The call that starts with this name, and has just been cut.
    fn computed(&self, name: &Item) -> Item<'a> {
        Item {
            line: name.line,
            text: &self.behind()[place_of(name.text, self.text)..],
            token: Token::Unreadable(Trouble::Computed),
        }
    }

    /// Passes over the next letter if it only parts items, and says whether it did.
    fn skip_spacing(&mut self, next: char) -> bool {
        let is_spacing = match next {
            '\n' => {
                self.line += 1;
                true
            }
            // A full stop ends a sentence, or joins the names of a call.
            '.' => !self.rest[1..].starts_with(|letter: char| letter.is_ascii_digit() || letter == '.'),
            _ => is_separator(next),
        };
        if is_spacing {
            self.step_over(next);
        }
        is_spacing
    }

    /// Passes over a comment, or the line in which Excel names its separator, and says whether it did.
    fn skip_comment(&mut self, previous: Option<&Item>) -> bool {
        let rest = self.rest;
        let starts_line = previous.is_none();
        let is_comment =
            rest.starts_with("//") || (starts_line && (rest.starts_with("# ") || rest.starts_with("sep=")));
        if is_comment {
            let line_end = rest.find('\n').unwrap_or(rest.len());
            self.rest = &rest[line_end..];
        }
        is_comment
    }

    /// Cuts the item that starts with the letter `next`. `previous` is the one before it on its line.
    fn item(&mut self, next: char, previous: Option<&Item>) -> Result<Item<'a>, Misread> {
        let start = self.rest;
        let line = self.line;
        let token = match next {
            '(' => self.group('(', ')')?,
            '[' => self.group('[', ']')?,
            '{' => self.group('{', '}')?,
            ')' | ']' | '}' => return Err(Trouble::Unbalanced.at(line)),
            _ => self.word_or_number(next, previous),
        };

        self.count += 1;
        if self.count > MOST_ITEMS {
            return Err(Trouble::TooManyValues.into());
        }
        let text = &start[..start.len() - self.rest.len()];
        Ok(Item { line, text, token })
    }

    fn group(&mut self, opener: char, closer: char) -> Result<Token<'a>, Misread> {
        if self.depth == DEEPEST {
            return Err(Trouble::TooDeep.at(self.line));
        }
        self.step_over(opener);
        self.depth += 1;
        let inner = self.items_until(Some(closer))?;
        self.depth -= 1;
        Ok(Token::Group(inner))
    }

    fn word_or_number(&mut self, next: char, previous: Option<&Item>) -> Token<'a> {
        let (token, rest) = if is_in_word(next) && !next.is_ascii_digit() {
            word::cut(self.kind, self.behind(), self.rest)
        } else {
            numeric::cut(self.behind(), self.rest, previous)
        };
        self.rest = rest;
        token
    }

    fn step_over(&mut self, next: char) {
        self.rest = &self.rest[next.len_utf8()..];
    }

    /// The start of the text, which is cut already.
    fn behind(&self) -> &'a str {
        &self.text[..self.text.len() - self.rest.len()]
    }
}

fn last_on_line<'i, 'a>(items: &'i [Item<'a>], line: usize) -> Option<&'i Item<'a>> {
    let last = items.last()?;
    if last.line == line { Some(last) } else { None }
}

/// Whether a bracket right after this item opens a call. After a list's name, it opens the list.
fn is_callee(item: &Item) -> bool {
    item.is_word() && !item.name().is_some_and(Name::is_list)
}

/// The list in `array([1, 2])`. That of `asList(1, 2)` is the arguments themselves.
fn unwrapped(mut arguments: Item) -> Item {
    if let Token::Group(inner) = &mut arguments.token
        && inner.len() == 1
        && let Some(list) = inner.pop_if(|only| only.group().is_some())
    {
        return list;
    }
    arguments
}

fn is_in_word(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_' || is_indic_or_thai(letter)
}

/// Whether a letter parts items within a line.
fn is_separator(letter: char) -> bool {
    matches!(letter, ' ' | '\t' | ',' | ';' | '|' | '&' | '"' | '\'' | '`')
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_most_items_fit_in_100_megabytes() {
        assert!(MOST_ITEMS * size_of::<Item>() <= 100 << 20);
    }
}
