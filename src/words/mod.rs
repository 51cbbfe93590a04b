//! Every sentence shown, in each language. Errors, reasons and hints arrive here as data.
//!
//! A sentence has numbered slots, `{0}`; and `{0|cell|cells}` picks a form by whether slot 0 is 1.

pub mod catalogue;
mod en;
mod faults;
pub mod figures;
pub mod lessons;
mod problems;
mod solving;
pub mod testing;

use std::fmt::{Display, Write};

use serde::{Deserialize, Serialize};

use catalogue::Catalogue;
pub use en::Phrase;
pub use problems::{judges, piece_name, question};
pub use solving::Suspicion;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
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

/// Data that can be put into words.
pub trait Wording {
    fn words(&self, language: Language) -> String;
}

/// `worded!(Type: Variant => Phrase, …)`, for an enum whose variants each stand for one fixed sentence.
macro_rules! worded {
    ($type:ident: $($variant:ident => $phrase:ident),* $(,)?) => {
        impl Wording for $type {
            fn words(&self, language: Language) -> String {
                let phrase = match self {
                    $(Self::$variant => $crate::words::Phrase::$phrase),*
                };
                language.text(phrase).into()
            }
        }
    };
}
use worded;

impl Language {
    pub const ALL: [Self; 3] = [Self::English, Self::Hindi, Self::Thai];

    pub fn code(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Hindi => "hi",
            Self::Thai => "th",
        }
    }

    pub fn own_name(self) -> &'static str {
        match self {
            Self::English => "English",
            Self::Hindi => "हिन्दी",
            Self::Thai => "ไทย",
        }
    }

    /// The language of a tag such as `hi-IN`.
    pub fn of_tag(tag: &str) -> Option<Self> {
        let code = tag.split('-').next()?;
        Self::ALL.into_iter().find(|language| language.code() == code)
    }

    /// In English until the language's catalogue is loaded.
    pub fn text(self, phrase: Phrase) -> &'static str {
        let translated = Catalogue::Phrases(self).entry(phrase as usize);
        translated.unwrap_or(en::text(phrase))
    }

    /// The phrase with a value in each of its slots.
    pub fn fill(self, phrase: Phrase, values: &[&dyn Display]) -> String {
        filled(self.text(phrase), values)
    }
}

fn filled(text: &str, values: &[&dyn Display]) -> String {
    let mut sentence = String::with_capacity(64);
    let mut rest = text;
    while let Some((before, opened)) = rest.split_once('{')
        && let Some((slot, after)) = opened.split_once('}')
    {
        sentence += before;
        fill_slot(&mut sentence, slot, values);
        rest = after;
    }
    sentence + rest
}

/// `slot` is what stands between the braces: `0`, or `0|cell|cells`.
fn fill_slot(sentence: &mut String, slot: &str, values: &[&dyn Display]) {
    let number = usize::from(slot.as_bytes()[0] - b'0');
    let value = values.get(number).copied().unwrap_or(&"");
    let forms = slot.get(2..).unwrap_or_default();
    match forms.split_once('|') {
        Some((singular, _)) if value.to_string() == "1" => *sentence += singular,
        Some((_, plural)) => *sentence += plural,
        None => _ = write!(sentence, "{value}"),
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    fn slots(text: &str) -> BTreeSet<&str> {
        text.split('{').skip(1).map(|slot| &slot[..1]).collect()
    }

    fn assert_translated(text_in: impl Fn(Language) -> &'static str) {
        let english = text_in(Language::English);
        for (language, script) in [
            (Language::Hindi, '\u{900}'..='\u{97f}'),
            (Language::Thai, '\u{e00}'..='\u{e7f}'),
        ] {
            let text = text_in(language);
            assert_eq!(slots(text), slots(english), "{english:?} in {language:?}");
            assert!(
                !text.chars().any(|c| c.is_numeric() && script.contains(&c)),
                "{english:?} in {language:?}"
            );
            assert!(
                text.chars().any(|c| script.contains(&c)),
                "{english:?} is not in {language:?}"
            );
        }
    }

    #[test]
    fn translations_keep_every_slot_and_use_ascii_digits() {
        for &phrase in Phrase::ALL {
            assert_translated(|language| language.text(phrase));
        }
        for &passage in lessons::Passage::ALL {
            assert_translated(|language| passage.text(language));
        }
        for &sentence in testing::Sentence::ALL {
            assert_translated(|language| sentence.text(language));
        }
    }

    #[test]
    fn slots_are_filled_once_and_choose_their_plural() {
        assert_eq!(
            say!(Language::English, NotUnderstood, "{0}"),
            "“{0}” is not a number or a name that this problem uses."
        );
        assert!(say!(Language::English, KnightNumbers, 1).starts_with("the text has 1 number."));
        assert!(say!(Language::English, KnightNumbers, 3).starts_with("the text has 3 numbers."));
    }
}
