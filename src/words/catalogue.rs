//! The text that a first visit does not need: the translations, the lessons, and what the tester says. The page
//! fetches it on demand.
//!
//! A catalogue is a file of lines `Name: text`, in the order of an enum. A line that starts with `#` is a comment.

use std::sync::OnceLock;

use super::Language;

/// `entries! { Type: Name, … }` makes the enum that a catalogue follows.
macro_rules! entries {
    ($type:ident: $($name:ident,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum $type {
            $($name),*
        }

        #[cfg(test)]
        impl $type {
            pub const ALL: &[Self] = &[$(Self::$name),*];
        }
    };
}
pub(super) use entries;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Catalogue {
    Phrases(Language),
    Lessons(Language),
    Testing(Language),
}

/// A catalogue's texts, once it is loaded.
type Texts = OnceLock<Vec<&'static str>>;

static PHRASES: [Texts; Language::ALL.len()] = [const { Texts::new() }; _];
static LESSONS: [Texts; Language::ALL.len()] = [const { Texts::new() }; _];
static TESTING: [Texts; Language::ALL.len()] = [const { Texts::new() }; _];

impl Catalogue {
    /// Its place in the release's folder.
    pub fn file(self) -> String {
        match self {
            Self::Phrases(language) => format!("words/{}.txt", language.code()),
            Self::Lessons(language) => format!("words/lessons/{}.txt", language.code()),
            Self::Testing(language) => format!("words/testing/{}.txt", language.code()),
        }
    }

    /// The English phrases are part of the program.
    pub fn is_loaded(self) -> bool {
        self == Self::Phrases(Language::English) || self.texts().get().is_some()
    }

    pub fn load(self, file: &'static str) {
        self.texts()
            .get_or_init(|| named_texts(file).map(|(_, text)| text).collect());
    }

    /// `None` until it is loaded.
    pub(super) fn entry(self, place: usize) -> Option<&'static str> {
        if let Some(file) = self.built_in() {
            self.load(file);
        }
        self.texts().get()?.get(place).copied()
    }

    fn texts(self) -> &'static Texts {
        match self {
            Self::Phrases(language) => &PHRASES[language as usize],
            Self::Lessons(language) => &LESSONS[language as usize],
            Self::Testing(language) => &TESTING[language as usize],
        }
    }

    /// Only the page fetches its texts. The other programs have those that they need from the start.
    fn built_in(self) -> Option<&'static str> {
        let is_built_in = match self {
            Self::Phrases(_) => cfg!(any(test, feature = "worker", feature = "tester")),
            Self::Lessons(_) => cfg!(any(test, feature = "worker")),
            Self::Testing(_) => cfg!(any(test, feature = "cli", feature = "tester")),
        };
        match self {
            _ if !is_built_in => None,
            Self::Phrases(Language::English) => None,
            Self::Phrases(Language::Hindi) => Some(include_str!("hi.txt")),
            Self::Phrases(Language::Thai) => Some(include_str!("th.txt")),
            Self::Lessons(Language::English) => Some(include_str!("lessons/en.txt")),
            Self::Lessons(Language::Hindi) => Some(include_str!("lessons/hi.txt")),
            Self::Lessons(Language::Thai) => Some(include_str!("lessons/th.txt")),
            Self::Testing(Language::English) => Some(include_str!("testing/en.txt")),
            Self::Testing(Language::Hindi) => Some(include_str!("testing/hi.txt")),
            Self::Testing(Language::Thai) => Some(include_str!("testing/th.txt")),
        }
    }
}

fn named_texts(file: &str) -> impl Iterator<Item = (&str, &str)> {
    let lines = file.lines().filter(|line| !line.starts_with('#'));
    lines.filter_map(|line| line.split_once(": "))
}

#[cfg(test)]
mod tests {
    use std::fmt::Debug;

    use super::*;
    use crate::words::Phrase;
    use crate::words::lessons::Passage;
    use crate::words::testing::Sentence;

    fn assert_follows(catalogue: Catalogue, entries: &[impl Debug]) {
        let names = Vec::from_iter(named_texts(catalogue.built_in().unwrap()).map(|(name, _)| name));
        for (name, entry) in names.iter().zip(entries) {
            assert_eq!(*name, format!("{entry:?}"), "in {}", catalogue.file());
        }
        assert_eq!(names.len(), entries.len(), "in {}", catalogue.file());
    }

    #[test]
    fn each_catalogue_has_every_entry_in_order() {
        for language in Language::ALL {
            assert_follows(Catalogue::Lessons(language), Passage::ALL);
            assert_follows(Catalogue::Testing(language), Sentence::ALL);
            if language != Language::English {
                assert_follows(Catalogue::Phrases(language), Phrase::ALL);
            }
        }
    }
}
