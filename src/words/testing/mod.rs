//! What the tester says of a program. A first visit does not need it, so it is kept apart from the other phrases.

mod sentence;

use std::fmt::Display;

pub use sentence::Sentence;

use super::catalogue::Catalogue;
use super::{Language, filled};
use crate::puzzles::verdict::Mistake;

/// `tell!(language, Sentence, slots…)`: the sentence, with its slots filled.
macro_rules! tell {
    ($language:expr, $sentence:ident $(, $slot:expr)* $(,)?) => {
        $crate::words::testing::Sentence::$sentence.fill($language, &[$(&$slot),*])
    };
}
pub(crate) use tell;

impl Sentence {
    /// Empty until the language's catalogue is loaded.
    pub fn text(self, language: Language) -> &'static str {
        Catalogue::Testing(language).entry(self as usize).unwrap_or_default()
    }

    /// The sentence with a value in each of its slots.
    pub fn fill(self, language: Language, values: &[&dyn Display]) -> String {
        filled(self.text(language), values)
    }
}

/// A mistake in a few words, for a table.
pub fn mistake_label(mistake: &Mistake) -> Sentence {
    match mistake {
        Mistake::EquallyLikelyPaths => Sentence::EquallyLikelyPaths,
        Mistake::NotDivided => Sentence::NotDivided,
        Mistake::MovesOffByOne => Sentence::MovesOffByOne,
        Mistake::MayReturn => Sentence::MayReturn,
        Mistake::OneBasedStart => Sentence::OneBasedStart,
        Mistake::OutOfFloatRange => Sentence::OutOfFloatRange,
        Mistake::EdgeExcluded => Sentence::EdgeExcluded,
        Mistake::EdgeIncluded => Sentence::EdgeIncluded,
        Mistake::JumpMissing(_) => Sentence::JumpMissing,
        Mistake::JumpRepeated { .. } => Sentence::JumpRepeated,
        Mistake::InPlace => Sentence::InPlace,
        Mistake::ChanceOfFalling => Sentence::ChanceOfFalling,
        Mistake::AsPercentage => Sentence::AsPercentage,
        Mistake::Overflow32 | Mistake::WalksOverflow32 => Sentence::Overflow32,
        Mistake::Overflow64 | Mistake::WalksOverflow64 => Sentence::Overflow64,
        Mistake::KOffByOne => Sentence::KOffByOne,
        Mistake::BelowZero => Sentence::BelowZero,
        Mistake::HalvedAfterModulus => Sentence::HalvedAfterModulus,
        Mistake::NoRefill => Sentence::NoRefill,
        Mistake::NeverDecreases => Sentence::NeverDecreases,
        Mistake::ModulusMissing => Sentence::ModulusMissing,
        Mistake::ModulusApplied => Sentence::ModulusApplied,
        Mistake::FloatRounding => Sentence::FloatRounding,
        Mistake::OnlySmallest => Sentence::OnlySmallest,
        Mistake::OnlyLargest => Sentence::OnlyLargest,
        Mistake::LargestMinusSmallest => Sentence::LargestMinusSmallest,
        Mistake::SignKept => Sentence::SignKept,
    }
}
