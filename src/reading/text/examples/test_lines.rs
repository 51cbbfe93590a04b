//! Examples in the lines of a test: a call with the input as its arguments, and its answer asserted or in a comment.

use super::Example;
use crate::reading::misread::MOST_CASES;
use crate::reading::number::{Expect, scan};
use crate::reading::text::names::{computes, makes_list};

/// In lower case. A line with one of these holds the value that its call should have.
const ASSERTIONS: [&str; 4] = ["assert", "expect", "should", "=="];
/// A line with one of these shows its call's value.
const PRINTS: [&str; 6] = ["print", "cout", "log(", "puts", "writeline", PROMPT];
/// Python's prompt. The value stands on the next line.
const PROMPT: &str = ">>>";
/// What a comment may say before the answer.
const LEAD_INS: &str =
    "expected expect expects output answer ans result prints print returns return should be is gives";
const LONGEST_COMMENT: usize = 10_000;
/// Calls nest no deeper.
const DEEPEST: usize = 16;

/// A line, cut at a call's brackets.
struct Call<'a> {
    /// Up to the name that is called.
    before: &'a str,
    arguments: &'a str,
    after: &'a str,
}

/// A bracket of a line that has not closed yet.
struct OpenBracket {
    start: usize,
    /// How many numbers stand before it on the line.
    numbers_before: usize,
}

pub fn find(text: &str) -> Vec<Example<'_>> {
    let next_lines = text.lines().skip(1).chain([""]);
    let examples = text
        .lines()
        .zip(next_lines)
        .filter_map(|(line, next)| example(line, next));
    let mut examples: Vec<Example> = examples.take(MOST_CASES + 1).collect();
    if let [only] = &mut examples[..]
        && only.claim().is_none()
    {
        only.surroundings = Some(text);
    }
    examples
}

fn example<'a>(line: &'a str, next_line: &'a str) -> Option<Example<'a>> {
    if !line.contains('(') {
        return None;
    }
    let (code, comment) = split_comment(line);
    let call = innermost_call(code)?;
    let around = [call.before, call.after].concat().to_ascii_lowercase();
    let has_any = |words: &[&str]| words.iter().any(|word| around.contains(word));

    let mut example = Example::of(call.arguments);
    if has_any(&ASSERTIONS) {
        example.expected = call.asserted();
    } else if code.trim_start().starts_with(PROMPT) {
        example.output = Some(next_line).filter(|next| !next.contains(PROMPT) && !next.trim().is_empty());
    } else {
        example.output = Some(comment)
            .filter(|comment| comment.len() <= LONGEST_COMMENT)
            .and_then(commented_answer);
    }
    let is_test = example.claim().is_some() || has_any(&PRINTS) || call.is_whole_line();
    is_test.then_some(example)
}

fn split_comment(line: &str) -> (&str, &str) {
    let start = [line.find('#'), line.find("//")].into_iter().flatten().min();
    line.split_at(start.unwrap_or(line.len()))
}

/// The first call to close that has two numbers or more among its arguments.
fn innermost_call(code: &str) -> Option<Call<'_>> {
    let mut open = Vec::new();
    let mut numbers = 0;
    let mut previous = ' ';
    for (place, letter) in code.char_indices() {
        match letter {
            '(' if open.len() == DEEPEST => return None,
            '(' => open.push(OpenBracket {
                start: place,
                numbers_before: numbers,
            }),
            ')' => {
                let OpenBracket { start, numbers_before } = open.pop()?;
                let before = code[..start].trim_end_matches(is_in_name);
                let name = &code[before.len()..start];
                let is_own_function = name.starts_with(char::is_alphabetic) && !makes_list(name) && !computes(name);
                if numbers >= numbers_before + 2 && is_own_function {
                    return Some(Call {
                        before,
                        arguments: &code[start + 1..place],
                        after: &code[place + 1..],
                    });
                }
            }
            '0'..='9' if !is_in_name(previous) && previous != '.' => numbers += 1,
            _ => {}
        }
        previous = letter;
    }
    None
}

fn is_in_name(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_'
}

impl<'a> Call<'a> {
    fn is_whole_line(&self) -> bool {
        let is_path = |letter: char| is_in_name(letter) || ".:()".contains(letter);
        self.before.trim_start().chars().all(is_path) && self.after.trim_matches([' ', ';', ',']).is_empty()
    }

    /// The value that the call is compared with. A tolerance comes after it.
    fn asserted(&self) -> Option<&'a str> {
        match self.after.split_once("==") {
            Some((_, compared)) => first_value(compared),
            // In `f()-0.25`, the minus takes a difference.
            None => first_value(self.before).or_else(|| first_value(self.after.trim_start_matches('-'))),
        }
    }
}

/// The first number or bracketed list in a piece of code.
fn first_value(code: &str) -> Option<&str> {
    let mut previous = ' ';
    for (place, letter) in code.char_indices() {
        let value = &code[place..];
        if letter == '[' {
            return Some(&value[..=value.rfind(']')?]);
        }
        if !is_in_name(previous)
            && let Some((_, rest)) = scan(value, Expect::List)
        {
            return Some(&value[..value.len() - rest.len()]);
        }
        previous = letter;
    }
    None
}

/// The answer in a comment that says nothing else, as `# 315` or `// should print 315`.
fn commented_answer(comment: &str) -> Option<&str> {
    let is_padding = |letter: char| "#/ :=>→".contains(letter);
    let mut rest = comment.trim_start_matches(is_padding);
    loop {
        let length = rest.find(|letter: char| !letter.is_alphabetic()).unwrap_or(rest.len());
        let is_lead_in = LEAD_INS
            .split(' ')
            .any(|word| word.eq_ignore_ascii_case(&rest[..length]));
        match rest.strip_prefix("->") {
            Some(after_arrow) => rest = after_arrow,
            None if is_lead_in => rest = &rest[length..],
            None => break,
        }
        rest = rest.trim_start_matches(is_padding);
    }
    first_value(rest).filter(|value| value.len() == rest.trim_end().len())
}
