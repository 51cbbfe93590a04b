//! Puts a student's file together with its language's harness, which does what an online judge does for it.
//!
//! Every harness follows one protocol. With no function named, the file runs as a program. With one named, its
//! arguments are on standard input, one a line, in JSON. The harness calls it, and prints what it returns between
//! [`ANSWER_START`] and [`ANSWER_END`].
//!
//! Java and Python are slow to start, so their harnesses run case after case. A case is a line with the function's name,
//! a line with the length of the input, and the input. They print [`CASE_END`] after each, unless it ends them. The other
//! harnesses run one case, and get the name in [`FUNCTION_VARIABLE`].

mod c;
mod java;
mod javascript;
mod messages;
mod wide;

pub use messages::{Crash, Messages, reports_a_syntax_error};
use serde::Serialize;
pub use wide::NOT_WIDENED;

use super::source::{CodeLanguage, Function, Outline, Source};

pub const FUNCTION_VARIABLE: &str = "KNIGHTFOLD_FUNCTION";
const ANSWER_START: char = '\u{2}';
const ANSWER_END: char = '\u{3}';
pub const CASE_END: u8 = 4;

/// The files that make a program, to be put into an empty folder.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Build {
    pub language: CodeLanguage,
    /// The student's file, as it runs as a program.
    pub program: File,
    /// For a script: the same without its own example, as it runs when a function is called.
    pub definitions: Option<File>,
    pub harness: Vec<File>,
    /// For C and C++, with spaces between them.
    pub compiler_options: String,
    /// Whether its functions can be called.
    pub has_calls: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct File {
    pub name: String,
    pub text: String,
}

impl File {
    fn new(name: impl Into<String>, text: impl Into<String>) -> Self {
        Self {
            name: name.into(),
            text: text.into(),
        }
    }
}

impl Build {
    /// The builds to try, in order, until one compiles. The errors of the last are the student's own.
    pub fn attempts(source: &Source, outline: &Outline, functions: &[Function]) -> Vec<Self> {
        match source.language {
            CodeLanguage::Python => vec![python(source, functions)],
            CodeLanguage::JavaScript => vec![javascript::build(source, functions)],
            CodeLanguage::Java => vec![java::build(source, outline)],
            CodeLanguage::C | CodeLanguage::Cpp => c::attempts(source, outline, functions),
        }
    }

    /// The file that an interpreter is given.
    pub fn file_to_run(&self, calls_function: bool) -> &File {
        self.definitions
            .as_ref()
            .filter(|_| calls_function)
            .unwrap_or(&self.program)
    }

    pub fn files(&self) -> impl Iterator<Item = &File> {
        [&self.program]
            .into_iter()
            .chain(&self.definitions)
            .chain(&self.harness)
    }
}

fn python(source: &Source, functions: &[Function]) -> Build {
    Build {
        language: source.language,
        program: File::new("knightfold_program.py", &source.text),
        definitions: Some(File::new(
            "knightfold_definitions.py",
            source.without_examples(functions),
        )),
        harness: vec![File::new("knightfold_judge.py", include_str!("judge.py"))],
        compiler_options: String::new(),
        has_calls: true,
    }
}

/// Parts a harness's output into what the function returned, and what was printed beside that.
pub fn returned_and_printed(output: &str) -> (&str, String) {
    let Some((before, rest)) = output.rsplit_once(ANSWER_START) else {
        return ("", output.into());
    };
    let (returned, after) = rest.split_once(ANSWER_END).unwrap_or((rest, ""));
    (returned, [before, after].concat())
}
