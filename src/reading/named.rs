//! Enums that are spelt out in requests, replies and links.

use crate::puzzles::knight::Quantity;
use crate::puzzles::partition::generate::Style;
use crate::puzzles::partition::play::deduce::Level;

/// An enum whose variants each have a name. The names are released, so they outlive any renaming of the variants.
pub trait Named: Copy + 'static {
    const ALL: &[Self];
    const NAMES: &[&str];

    fn name(self) -> &'static str;

    fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|known| known.name() == name)
    }
}

/// `named!(Type: Variant => "name", …)`. It does not compile if a variant is left out, so `ALL` is always complete.
macro_rules! named {
    ($type:ident: $($variant:ident $(($inner:path))? => $name:literal),* $(,)?) => {
        impl $crate::reading::named::Named for $type {
            const ALL: &[Self] = &[$(Self::$variant $(($inner))?),*];
            const NAMES: &[&str] = &[$($name),*];

            fn name(self) -> &'static str {
                match self {
                    $(Self::$variant $(($inner))? => $name),*
                }
            }
        }
    };
}
pub(crate) use named;

/// How chances are spread over colours, or along an axis.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scale {
    Linear,
    Logarithmic,
}

named!(Scale: Linear => "linear", Logarithmic => "log");
named!(Quantity: Position => "position", Survival => "survival");
named!(Level: Easy => "easy", Medium => "medium", Hard => "hard");
named!(Style: Walls => "walls", Holes => "holes");
