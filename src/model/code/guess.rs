//! Tells a pasted program from other texts, and guesses its language.

use crate::reading::fields::Kind;
use crate::reading::text;
use crate::tester::calling::signatures::callable_functions;
use crate::tester::source::{CodeLanguage, MOST_BYTES, Source};

/// What only a program in each language has. The first language with any of its signs is taken.
#[rustfmt::skip]
const SIGNS: [(CodeLanguage, &[&str]); 5] = [
    (CodeLanguage::Cpp, &["<bits/", "<iostream>", "using namespace", "std::", "vector<", "public:"]),
    (CodeLanguage::Java, &["import java.", "System.out", "\npublic "]),
    (CodeLanguage::Python, &["\ndef ", "(input(", " input(", "\nimport sys"]),
    (CodeLanguage::JavaScript, &["function ", "function(", ") =>", "console.log", "require("]),
    (CodeLanguage::C, &["#include", "int main", "(int"]),
];
/// A program starts with one of these, and a statement or an example does not.
const FIRST_WORDS: &str =
    "class def import from package public using int long double static const var let function typedef struct export";

pub fn guess_language(text: &str) -> Option<CodeLanguage> {
    if text.len() > MOST_BYTES {
        return None;
    }
    let is_comment = |line: &str| ["//", "/*", "*", "# "].iter().any(|start| line.starts_with(start));
    let lines = text.lines().map(str::trim_start).filter(|line| !is_comment(line));
    let code: String = lines.flat_map(|line| ["\n", line]).collect();
    let is_shown = |(_, signs): &&(CodeLanguage, &[&str])| signs.iter().any(|sign| code.contains(sign));
    SIGNS.iter().find(is_shown).map(|&(language, _)| language)
}

/// Whether a text is a solution to be tested, and not an example with some code around it.
pub fn is_solution(kind: Kind, text: &str) -> bool {
    let Some(language) = guess_language(text) else {
        return false;
    };
    let source = Source {
        name: String::new(),
        language,
        text: text.into(),
    };
    let outline = source.outline();
    if !outline.reads_input && callable_functions(kind, &outline, None).is_empty() {
        return false;
    }
    let tokens = source.tokens();
    let first = tokens
        .iter()
        .find(|token| token.is_word() || token.text.starts_with(char::is_numeric));
    let starts_as_code = first.is_some_and(|first| FIRST_WORDS.split(' ').any(|word| word == first.text));
    starts_as_code || !text::read(kind, text).is_ok_and(|cases| cases.iter().any(|case| case.draft.is_ok()))
}
