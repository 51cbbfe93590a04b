//! A program's text, and what can be seen in it without running it.
//!
//! This is no parser: it finds names and brackets, and it accepts any text. Only the language's own compiler or
//! interpreter says whether a program is valid.

mod declarations;
mod examples;
mod outline;
mod statements;
#[cfg(test)]
mod tests;
mod tokens;

pub use outline::{Function, Outline, Parameter, Shape};
use serde::{Deserialize, Serialize};
pub use tokens::Token;

use crate::reading::named::named;

/// No solution is nearly so long.
pub const MOST_BYTES: usize = 1 << 18;

/// A programming language whose files can be tested as they stand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum CodeLanguage {
    Python,
    C,
    Cpp,
    Java,
    JavaScript,
}

// By the usual extension of their files.
named!(CodeLanguage: Python => "py", JavaScript => "js", C => "c", Cpp => "cpp", Java => "java");

impl CodeLanguage {
    pub fn title(self) -> &'static str {
        match self {
            Self::Python => "Python",
            Self::C => "C",
            Self::Cpp => "C++",
            Self::Java => "Java",
            Self::JavaScript => "JavaScript",
        }
    }

    /// The language that a file's extension stands for.
    pub fn of_file(name: &str) -> Option<Self> {
        let (_, extension) = name.rsplit_once('.')?;
        match extension.to_ascii_lowercase().as_str() {
            "py" => Some(Self::Python),
            "c" => Some(Self::C),
            "cpp" | "cc" | "cxx" | "c++" => Some(Self::Cpp),
            "java" => Some(Self::Java),
            "js" | "mjs" | "cjs" => Some(Self::JavaScript),
            _ => None,
        }
    }
}

/// A file to be tested.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Source {
    /// As messages are to name it.
    pub name: String,
    pub language: CodeLanguage,
    pub text: String,
}

impl Source {
    pub fn outline(&self) -> Outline {
        Outline::new(self.language, &self.tokens())
    }

    /// The file's tokens. Those between brackets are inside the bracket's token.
    pub fn tokens(&self) -> Vec<Token<'_>> {
        tokens::tokens(self.language, &self.text)
    }

    /// A script's text without the statements that call these functions or read input. Each line keeps its number.
    pub fn without_examples(&self, functions: &[Function]) -> String {
        let spans = examples::spans(self.language, &self.tokens(), functions);
        self.blanked(spans)
    }

    /// The text with spaces in place of these parts. Each line keeps its number.
    pub fn blanked(&self, spans: impl IntoIterator<Item = std::ops::Range<usize>>) -> String {
        let mut bytes = self.text.clone().into_bytes();
        for span in spans {
            for byte in bytes[span].iter_mut().filter(|byte| **byte != b'\n') {
                *byte = b' ';
            }
        }
        String::from_utf8(bytes).expect("tokens start and end between letters")
    }
}
