//! Every sentence shown, in each language. Errors, reasons and hints arrive here as data.
//!
//! A sentence has numbered slots, `{0}`; and `{0|cell|cells}` picks a form by whether slot 0 is 1.

mod en;
pub mod figures;
mod hi;
mod sentences;
mod th;

use std::fmt::{Display, Write};

pub use en::Phrase;
pub use sentences::Wording;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    English,
    Hindi,
    Thai,
}

/// `say!(language, Phrase, slots…)`: the sentence, with its slots filled.
macro_rules! say {
    ($language:expr, $phrase:ident $(, $slot:expr)* $(,)?) => {
        $language.fill($crate::words::Phrase::$phrase, &[$(&$slot),*])
    };
}
pub(crate) use say;

impl Language {
    pub const ALL: [Self; 3] = [Self::English, Self::Hindi, Self::Thai];

    pub fn code(self) -> &'static str {
        ["en", "hi", "th"][self as usize]
    }

    pub fn own_name(self) -> &'static str {
        ["English", "हिन्दी", "ไทย"][self as usize]
    }

    /// The language of a tag such as `hi-IN`.
    pub fn of_tag(tag: &str) -> Option<Self> {
        Self::ALL
            .into_iter()
            .find(|language| tag.split('-').next() == Some(language.code()))
    }

    /// Each translation is an exhaustive `match`, so a missing one does not compile.
    pub fn text(self, phrase: Phrase) -> &'static str {
        match self {
            Self::English => en::text(phrase),
            Self::Hindi => hi::text(phrase),
            Self::Thai => th::text(phrase),
        }
    }

    pub fn fill(self, phrase: Phrase, slots: &[&dyn Display]) -> String {
        let (mut sentence, mut rest) = (String::with_capacity(64), self.text(phrase));
        while let Some((before, (slot, after))) = rest.split_once('{').and_then(|(b, s)| Some((b, s.split_once('}')?)))
        {
            let (number, forms) = (usize::from(slot.as_bytes()[0] - b'0'), &slot[1..]);
            let value = slots.get(number).copied().unwrap_or(&"");
            sentence += before;
            if forms.is_empty() {
                let _ = write!(sentence, "{value}");
            } else {
                sentence.extend(forms.split('|').nth(if value.to_string() == "1" { 1 } else { 2 }));
            }
            rest = after;
        }
        sentence + rest
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    fn slots(text: &str) -> BTreeSet<&str> {
        text.split('{').skip(1).map(|slot| &slot[..1]).collect()
    }

    #[test]
    fn translations_keep_every_slot_and_use_ascii_digits() {
        for &phrase in Phrase::ALL {
            let english = Language::English.text(phrase);
            for (language, script) in [
                (Language::Hindi, '\u{900}'..='\u{97f}'),
                (Language::Thai, '\u{e00}'..='\u{e7f}'),
            ] {
                let text = language.text(phrase);
                assert_eq!(slots(text), slots(english), "{phrase:?} in {language:?}");
                assert!(
                    !text.chars().any(|c| c.is_numeric() && script.contains(&c)),
                    "{phrase:?} in {language:?}"
                );
                assert!(
                    text.chars().any(|c| script.contains(&c)),
                    "{phrase:?} is not in {language:?}"
                );
            }
        }
    }

    #[test]
    fn slots_are_filled_once_and_choose_their_plural() {
        assert_eq!(
            say!(Language::English, NotUnderstood, "{0}"),
            "“{0}” is not a number or a name that this problem uses."
        );
        assert!(say!(Language::English, KnightNumbers, 1).starts_with("Found 1 number;"));
        assert!(say!(Language::English, KnightNumbers, 3).starts_with("Found 3 numbers;"));
    }
}
