//! The text of the lessons and the exercises. Only the worker needs it, so it is kept apart from the other phrases.

mod passage;

use std::fmt::Display;

pub use passage::Passage;

use super::catalogue::Catalogue;
use super::{Language, filled};

/// `teach!(language, Passage, slots…)`: the passage, with its slots filled.
macro_rules! teach {
    ($language:expr, $passage:ident $(, $slot:expr)* $(,)?) => {
        $crate::words::lessons::Passage::$passage.fill($language, &[$(&$slot),*])
    };
}
pub(crate) use teach;

impl Passage {
    pub fn text(self, language: Language) -> &'static str {
        Catalogue::Lessons(language).entry(self as usize).unwrap_or_default()
    }

    /// The passage with a value in each of its slots.
    pub fn fill(self, language: Language, values: &[&dyn Display]) -> String {
        filled(self.text(language), values)
    }
}

/// The text, with spaces that keep `k − 1` and `k = 4` each on one line.
pub fn unbroken(text: &str) -> String {
    let mut text = text.to_owned();
    for sign in ['−', '=', '≈'] {
        text = text.replace(&format!(" {sign} "), &format!("\u{a0}{sign}\u{a0}"));
    }
    text
}
