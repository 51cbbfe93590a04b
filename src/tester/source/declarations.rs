//! Recognises the statements that declare a class or a function, in each language.

use super::CodeLanguage;
use super::tokens::Token;

const CLASS_WORDS: [&str; 6] = ["class", "struct", "namespace", "enum", "interface", "record"];
/// These stand before brackets, and name no function.
const NO_NAMES: [&str; 10] = [
    "if",
    "for",
    "while",
    "switch",
    "catch",
    "function",
    "async",
    "operator",
    "decltype",
    "__attribute__",
];

/// What a statement declares.
pub enum Declaration<'t, 'a> {
    Class {
        name: &'a str,
        body: &'t [Token<'a>],
    },
    Function {
        /// All that stands before its name.
        lead: &'t [Token<'a>],
        name: &'a str,
        parameters: &'t [Token<'a>],
    },
}

impl<'t, 'a> Declaration<'t, 'a> {
    pub fn of(language: CodeLanguage, statement: &'t [Token<'a>]) -> Option<Self> {
        match language {
            CodeLanguage::Python => Self::in_python(statement),
            CodeLanguage::JavaScript => Self::assigned_function(statement).or_else(|| Self::with_braces(statement)),
            _ => Self::with_braces(statement),
        }
    }

    fn in_python(statement: &'t [Token<'a>]) -> Option<Self> {
        if !statement[0].is_any_of(&["@", "def", "class"]) {
            return None;
        }
        let keyword = statement.iter().position(|token| token.is_any_of(&["def", "class"]))?;
        let [name, rest @ ..] = &statement[keyword + 1..] else {
            return None;
        };
        if statement[keyword].text == "class" {
            let colon = rest.iter().position(|token| token.text == ":")?;
            return Some(Self::Class {
                name: name.text,
                body: &rest[colon + 1..],
            });
        }
        Some(Self::Function {
            lead: &statement[..keyword],
            name: name.text,
            parameters: &rest.first()?.inner,
        })
    }

    /// `const name = function (…) {…}`, `name = (…) => …` or `name = parameter => …`.
    fn assigned_function(statement: &'t [Token<'a>]) -> Option<Self> {
        let equals = statement.iter().position(|token| token.text == "=")?;
        let (name, lead) = statement[..equals].split_last()?;
        if lead.last().is_some_and(|token| token.text == ".") {
            return None;
        }
        let parameters = match &statement[equals + 1..] {
            [first, rest @ ..] if first.text == "function" => &rest.iter().find(|token| token.text == "(")?.inner,
            [group, arrow, ..] if arrow.text == "=>" && group.text == "(" => &group.inner,
            [only, arrow, ..] if arrow.text == "=>" => std::slice::from_ref(only),
            _ => return None,
        };
        Some(Self::Function {
            lead,
            name: name.text,
            parameters,
        })
    }

    /// `class Name … {…}` or `… name(…) … {…}`.
    fn with_braces(statement: &'t [Token<'a>]) -> Option<Self> {
        let (body, head) = statement.split_last()?;
        if body.text != "{" || head.iter().any(|token| token.text == "=") {
            return None;
        }
        let names_a_function = |&at: &usize| {
            let is_annotation = at > 0 && head[at - 1].text == "@";
            head[at].is_word() && !head[at].is_any_of(&NO_NAMES) && !is_annotation && head[at + 1].text == "("
        };
        if let Some(at) = (0..head.len().saturating_sub(1)).find(names_a_function) {
            return Some(Self::Function {
                lead: &head[..at],
                name: head[at].text,
                parameters: &head[at + 1].inner,
            });
        }
        let keyword = head.iter().rposition(|token| token.is_any_of(&CLASS_WORDS))?;
        Some(Self::Class {
            name: head.get(keyword + 1)?.text,
            body: &body.inner,
        })
    }
}
