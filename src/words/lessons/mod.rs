//! The lessons' text. It is long and only the Learn tab needs it, so it is kept apart from the other phrases.

mod en;
mod hi;
mod th;

use std::fmt::Display;

pub use en::Passage;

use super::{Language, filled};

/// `teach!(language, Passage, slots…)`: the passage, with its slots filled.
macro_rules! teach {
    ($language:expr, $passage:ident $(, $slot:expr)* $(,)?) => {
        $crate::words::lessons::Passage::$passage.fill($language, &[$(&$slot),*])
    };
}
pub(crate) use teach;

impl Passage {
    /// Each translation is an exhaustive `match`, so a missing one does not compile.
    pub fn text(self, language: Language) -> &'static str {
        match language {
            Language::English => en::text(self),
            Language::Hindi => hi::text(self),
            Language::Thai => th::text(self),
        }
    }

    /// The passage with a value in each of its slots.
    pub fn fill(self, language: Language, values: &[&dyn Display]) -> String {
        filled(self.text(language), values)
    }
}
