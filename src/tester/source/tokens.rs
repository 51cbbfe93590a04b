//! Cuts a program into words, literals, signs and bracketed groups, and drops its comments.

use std::ops::Range;

use regex_lite::Regex;

use super::CodeLanguage;

/// A deeper bracket counts as a plain sign, so that no text can exhaust the stack.
const DEEPEST_BRACKET: usize = 100;

const PYTHON_COMMENT: &str = r"#.*";
const PYTHON_STRING: &str = r#"(?s:"""(?:\\.|.)*?"""|'''(?:\\.|.)*?''')"#;
const SLASH_COMMENT: &str = r"//.*|/\*(?s:.*?)\*/";
/// A line for the preprocessor, with any lines that continue it.
const DIRECTIVE: &str = r"#(?:\\\r?\n|.)*";
/// JavaScript's template, or Java's text block.
const LONG_STRING: &str = r#"(?s:`(?:\\.|.)*?`|"""(?:\\.|.)*?""")"#;
const SHORT_STRING: &str = r#""(?:\\.|.)*?"|'(?:\\.|.)*?'"#;
/// C++ may group digits with apostrophes.
const NUMBER: &str = r"\d(?:[\w.]|'\d)*";
const WORD: &str = r"[\w$\x{80}-\x{10FFFF}]+";
const SIGN: &str = r"=>|::|[=!<>]=|\S";

/// A word, a literal or a sign; or a pair of brackets with all that is between them.
#[derive(Debug)]
pub struct Token<'a> {
    /// For a group, its opening bracket.
    pub text: &'a str,
    /// Its place in the file.
    pub span: Range<usize>,
    /// Its distance from the start of its line, if it is the first token there.
    pub indent: Option<usize>,
    pub inner: Vec<Token<'a>>,
}

impl<'a> Token<'a> {
    pub fn is_word(&self) -> bool {
        let starts_a_word = |letter: char| letter.is_alphabetic() || matches!(letter, '_' | '$');
        self.text.starts_with(starts_a_word)
    }

    pub fn is_any_of(&self, texts: &[&str]) -> bool {
        texts.contains(&self.text)
    }
}

/// These tokens and all those inside them, in the order of the text.
pub fn flattened<'t, 'a>(tokens: &'t [Token<'a>]) -> Vec<&'t Token<'a>> {
    let mut all = Vec::new();
    for token in tokens {
        all.push(token);
        all.extend(flattened(&token.inner));
    }
    all
}

pub fn tokens(language: CodeLanguage, text: &str) -> Vec<Token<'_>> {
    let mut tree = Tree::default();
    let mut previous_end = 0;
    let mut starts_line = true;
    for found in pattern(language).captures_iter(text) {
        let whole = found.get(0).expect("a match has its whole");
        let gap = &text[previous_end..whole.start()];
        let indent = gap.rsplit('\n').next().unwrap_or(gap).len();
        starts_line |= gap.contains('\n');
        previous_end = whole.end();
        if found.name("comment").is_some() {
            continue;
        }
        tree.add(Token {
            text: whole.as_str(),
            span: whole.range(),
            indent: std::mem::take(&mut starts_line).then_some(indent),
            inner: Vec::new(),
        });
    }
    tree.finished()
}

fn pattern(language: CodeLanguage) -> Regex {
    let (comment, long_string) = match language {
        CodeLanguage::Python => (PYTHON_COMMENT.into(), PYTHON_STRING),
        CodeLanguage::C | CodeLanguage::Cpp => (format!("{SLASH_COMMENT}|{DIRECTIVE}"), LONG_STRING),
        CodeLanguage::Java | CodeLanguage::JavaScript => (format!("{SLASH_COMMENT}|#!.*"), LONG_STRING),
    };
    let pattern = format!("(?<comment>{comment})|{long_string}|{SHORT_STRING}|{NUMBER}|{WORD}|{SIGN}");
    Regex::new(&pattern).expect("the pattern is valid")
}

/// The tokens so far, as they are put into their groups.
#[derive(Default)]
struct Tree<'a> {
    outermost: Vec<Token<'a>>,
    /// The groups that are not yet closed, the innermost last.
    open: Vec<Token<'a>>,
}

impl<'a> Tree<'a> {
    fn add(&mut self, token: Token<'a>) {
        if token.is_any_of(&["(", "[", "{"]) && self.open.len() < DEEPEST_BRACKET {
            self.open.push(token);
        } else if token.is_any_of(&[")", "]", "}"])
            && let Some(mut group) = self.open.pop()
        {
            group.span.end = token.span.end;
            self.append(group);
        } else {
            self.append(token);
        }
    }

    fn append(&mut self, token: Token<'a>) {
        match self.open.last_mut() {
            Some(group) => group.inner.push(token),
            None => self.outermost.push(token),
        }
    }

    fn finished(mut self) -> Vec<Token<'a>> {
        while let Some(unclosed) = self.open.pop() {
            self.append(unclosed);
        }
        self.outermost
    }
}
