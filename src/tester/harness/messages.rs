//! Makes a compiler's or an interpreter's messages the student's own: their file, their lines, and none of the harness.

use regex_lite::Regex;
use serde::{Deserialize, Serialize};

use super::{Build, java};
use crate::words::testing::Sentence;
use crate::words::{Language, Wording};

/// A line with one of these is about the harness or the language's own insides.
const FOREIGN: [&str; 7] = [
    "<built-in>",
    "knightfold_judge",
    "knightfoldCall",
    "node:internal",
    "Node.js v",
    "<command-line>",
    "/include/",
];

/// What a crash means, where the language's own message does not say so plainly.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Crash {
    /// It failed while it read its input.
    Misread,
    IndexOutOfRange,
    BadAddress,
    DivisionByZero,
    MissingReturn,
    EndlessRecursion,
    OutOfMemory,
    Python2,
    /// It needs a library that is not here. That is no fault of its own.
    MissingLibrary,
    /// It does what a runtime in the page cannot. That is no fault of its own either.
    BeyondRuntime,
}

/// Each crash, with the words by which the languages, the system and the browsers report it.
#[rustfmt::skip]
const SIGNS: [(Crash, &[&str]); 10] = [
    (Crash::BeyondRuntime, &["signature mismatch", "too many arguments", "to convert to C ssize_t"]),
    (Crash::Python2, &["name 'xrange'", "name 'raw_input'", "name 'long'", "call to 'print'"]),
    (Crash::Misread, &[
        "invalid literal for int", "values to unpack", "EOFError", "StopIteration",
        "NumberFormatException", "NoSuchElementException", "InputMismatchException",
    ]),
    (Crash::EndlessRecursion, &[
        "RecursionError", "StackOverflowError", "Maximum call stack", "stack overflow", "too much recursion",
    ]),
    (Crash::IndexOutOfRange, &[
        "index out of range", "IndexOutOfBounds", "out_of_range",
        "this->size()' failed", "!this->empty()' failed", "libc++ Hardening",
    ]),
    (Crash::MissingReturn, &["ended without a return"]),
    (Crash::OutOfMemory, &["MemoryError", "bad_alloc", "out of memory"]),
    (Crash::MissingLibrary, &[
        "ModuleNotFoundError", "Cannot find module",
        "PriorityQueue is not defined", "PriorityQueue' is not defined", " _ is not defined", "'_' is not defined",
    ]),
    (Crash::DivisionByZero, &["SIGFPE", "divide by zero", "remainder by zero"]),
    (Crash::BadAddress, &["SIGSEGV", "SIGBUS", "out of bounds"]),
];

/// Whether an interpreter says that it cannot parse the file. It uses the same name for a text that the program parses.
pub fn reports_a_syntax_error(text: &str) -> bool {
    let has_any = |signs: &[&str]| signs.iter().any(|sign| text.contains(sign));
    has_any(&["SyntaxError", "IndentationError", "TabError"])
        && !has_any(&["JSON", "BigInt", "<string>", "<unknown>", "<input>", "(native)"])
}

impl Crash {
    /// The crash that these messages report.
    pub fn in_text(text: &str) -> Option<Self> {
        let is_reported = |(_, signs): &&(Self, &[&str])| signs.iter().any(|sign| text.contains(sign));
        SIGNS.iter().find(is_reported).map(|&(crash, _)| crash)
    }

    /// The crash in a few words, for a table.
    pub fn label(self) -> Sentence {
        match self {
            Self::Misread => Sentence::Misread,
            Self::IndexOutOfRange => Sentence::IndexOutOfRange,
            Self::BadAddress => Sentence::BadAddress,
            Self::DivisionByZero => Sentence::DivisionByZero,
            Self::MissingReturn => Sentence::MissingReturn,
            Self::EndlessRecursion => Sentence::EndlessRecursion,
            Self::OutOfMemory => Sentence::OutOfMemory,
            Self::Python2 => Sentence::Python2,
            Self::MissingLibrary => Sentence::MissingLibrary,
            Self::BeyondRuntime => Sentence::BeyondRuntime,
        }
    }
}

impl Wording for Crash {
    fn words(&self, language: Language) -> String {
        let sentence = match self {
            Self::Misread => Sentence::CrashMisread,
            Self::IndexOutOfRange => Sentence::CrashIndex,
            Self::BadAddress => Sentence::CrashAddress,
            Self::DivisionByZero => Sentence::CrashDivision,
            Self::MissingReturn => Sentence::CrashReturn,
            Self::EndlessRecursion => Sentence::CrashRecursion,
            Self::OutOfMemory => Sentence::CrashMemory,
            Self::Python2 => Sentence::CrashPython2,
            Self::MissingLibrary => Sentence::CrashLibrary,
            Self::BeyondRuntime => Sentence::CrashRuntime,
        };
        sentence.text(language).into()
    }
}

/// How the messages about one build are rewritten.
pub struct Messages {
    /// The build's copies of the student's file, with any folder before them.
    copies: Regex,
    students_name: String,
}

impl Messages {
    pub fn new(build: &Build, students_name: &str) -> Self {
        let copies = [&build.program].into_iter().chain(&build.definitions);
        let names: Vec<String> = copies.map(|file| regex_lite::escape(&file.name)).collect();
        let pattern = format!(r#"(?:[^\s"(]*[/\\])?(?:{})"#, names.join("|"));
        Self {
            copies: Regex::new(&pattern).expect("the names are escaped"),
            students_name: students_name.into(),
        }
    }

    pub fn cleaned(&self, text: &str) -> String {
        let is_own = |line: &&str| !FOREIGN.iter().any(|sign| line.contains(sign));
        let own = Vec::from_iter(text.lines().filter(is_own)).join("\n");
        let renamed = self.copies.replace_all(&own, regex_lite::NoExpand(&self.students_name));
        without_java_imports(renamed.trim())
    }
}

/// The compiler quotes the first line with the imports before it, and points at a place in it on the next line.
fn without_java_imports(text: &str) -> String {
    let indent = " ".repeat(java::IMPORTS.len());
    text.replace(java::IMPORTS, "").replace(&indent, "")
}
