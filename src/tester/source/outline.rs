//! The classes and functions that a file declares, and whether it reads any input.

use std::collections::BTreeSet;

use super::CodeLanguage;
use super::declarations::Declaration;
use super::statements::statements;
use super::tokens::{Token, flattened};

/// A deeper class holds no solution.
const DEEPEST_CLASS: usize = 4;
/// A type with one of these words is a list, whatever else it says.
const LIST_TYPES: [&str; 8] = ["*", "[", "<", "list", "List", "Sequence", "vi", "vll"];
const NUMBER_TYPES: [&str; 8] = ["int", "long", "ll", "short", "double", "size_t", "Integer", "Long"];

#[derive(Debug, Default)]
pub struct Outline {
    /// The outermost classes.
    pub classes: Vec<String>,
    /// Methods too, but no function that is inside another.
    pub functions: Vec<Function>,
    pub reads_input: bool,
    /// The words on the lines that read input, in order. Most are the variables that get the numbers.
    pub reading_words: Vec<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Function {
    /// The classes around it, the outermost first.
    pub owners: Vec<String>,
    pub name: String,
    /// Those that have no default value, without Python's `self`.
    pub parameters: Vec<Parameter>,
    /// The words before its name, such as `static` or `void`.
    pub lead: Vec<String>,
    /// The names that it calls.
    pub calls: BTreeSet<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Parameter {
    pub name: String,
    /// The words of its type, without signs or brackets.
    pub type_words: Vec<String>,
    /// `None` where the type does not say.
    pub shape: Option<Shape>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    Number,
    List,
}

impl Outline {
    pub fn new(language: CodeLanguage, tokens: &[Token]) -> Self {
        let mut outline = Self {
            reads_input: reads_input(language, tokens),
            reading_words: reading_words(language, tokens),
            ..Self::default()
        };
        outline.add_members(language, tokens, &[]);
        outline
    }

    pub fn main(&self) -> Option<&Function> {
        self.functions.iter().find(|function| function.name == "main")
    }

    fn add_members(&mut self, language: CodeLanguage, tokens: &[Token], owners: &[String]) {
        for statement in statements(language, tokens) {
            match Declaration::of(language, statement) {
                Some(Declaration::Class { name, body }) if owners.len() < DEEPEST_CLASS => {
                    if owners.is_empty() {
                        self.classes.push(name.into());
                    }
                    self.add_members(language, body, &[owners, &[name.into()]].concat());
                }
                Some(Declaration::Function { lead, name, parameters }) => {
                    // C++ may define a method outside its class.
                    let owners = match lead {
                        [.., class, colons] if colons.text == "::" => vec![class.text.into()],
                        _ => owners.to_vec(),
                    };
                    self.functions.push(Function {
                        owners,
                        name: name.into(),
                        parameters: needed_parameters(language, parameters),
                        lead: words_of(lead),
                        calls: calls_in(statement).map(String::from).collect(),
                    });
                }
                _ => {}
            }
        }
    }
}

impl Function {
    /// Such as `Solution.maxProfit`.
    pub fn full_name(&self) -> String {
        [&self.owners[..], std::slice::from_ref(&self.name)].concat().join(".")
    }

    pub fn is_declared(&self, word: &str) -> bool {
        self.lead.iter().any(|own| own == word)
    }
}

/// The words that stand before round brackets.
pub fn calls_in<'a>(tokens: &[Token<'a>]) -> impl Iterator<Item = &'a str> {
    let all = flattened(tokens);
    let calls = all.windows(2).filter(|pair| pair[0].is_word() && pair[1].text == "(");
    Vec::from_iter(calls.map(|pair| pair[0].text)).into_iter()
}

pub fn reads_input(language: CodeLanguage, tokens: &[Token]) -> bool {
    flattened(tokens).iter().any(|token| is_for_reading(language, token))
}

fn is_for_reading(language: CodeLanguage, token: &Token) -> bool {
    token.is_any_of(match language {
        CodeLanguage::Python => &["input", "raw_input", "stdin", "open", "read"],
        CodeLanguage::C | CodeLanguage::Cpp => &["cin", "scanf", "stdin", "getchar", "getchar_unlocked"],
        CodeLanguage::Java => &["in", "nextInt", "nextLong", "parseInt", "parseLong"],
        CodeLanguage::JavaScript => &["stdin", "readFileSync", "readline", "prompt"],
    })
}

fn reading_words(language: CodeLanguage, tokens: &[Token]) -> Vec<String> {
    let all = flattened(tokens);
    let lines = all.chunk_by(|_, next| next.indent.is_none());
    let reading = lines.filter(|line| line.iter().any(|token| is_for_reading(language, token)));
    let words = reading.flatten().filter(|token| token.is_word());
    words.map(|word| word.text.into()).collect()
}

fn words_of(tokens: &[Token]) -> Vec<String> {
    let words = tokens.iter().filter(|token| token.is_word());
    words.map(|word| word.text.into()).collect()
}

fn needed_parameters(language: CodeLanguage, tokens: &[Token]) -> Vec<Parameter> {
    // A comma between angle brackets is part of a type.
    let mut depth = 0;
    let parts_two = |token: &Token| {
        depth += i32::from(token.text == "<") - i32::from(token.text == ">");
        token.text == "," && depth == 0
    };
    let has_default = |tokens: &[Token]| tokens.iter().any(|token| token.text == "=");
    tokens
        .split(parts_two)
        .filter(|tokens| !has_default(tokens))
        .filter_map(|tokens| parameter(language, tokens))
        .filter(|parameter| !matches!(parameter.name.as_str(), "self" | "cls" | "void"))
        .collect()
}

fn parameter(language: CodeLanguage, tokens: &[Token]) -> Option<Parameter> {
    let mut type_words = words_of(tokens);
    let name = match language {
        CodeLanguage::Python => type_words.drain(..).next()?,
        _ => type_words.pop()?,
    };
    let has_any = |texts: &[&str]| tokens.iter().any(|token| token.is_any_of(texts) && token.text != name);
    let shape = if has_any(&LIST_TYPES) {
        Some(Shape::List)
    } else {
        has_any(&NUMBER_TYPES).then_some(Shape::Number)
    };
    Some(Parameter {
        name,
        type_words,
        shape,
    })
}
