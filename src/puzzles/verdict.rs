//! What someone's own number is judged to be, and the known ways to arrive at a wrong one.

use std::mem::discriminant;

use serde::{Deserialize, Serialize};

use super::grid::Offset;

/// A known way to arrive at a wrong answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Mistake {
    /// Knight: the surviving walks over all walks, with a lost walk counted only once.
    EquallyLikelyPaths,
    /// Knight: the surviving walks, not divided by 8^K.
    NotDivided,
    /// Knight: one move too many or too few.
    MovesOffByOne,
    /// Knight: a knight that has left the board may come back.
    MayReturn,
    /// Knight: the start's row and column counted from 1.
    OneBasedStart,
    /// Knight: 8^K overflowed a double, or the answer underflowed.
    OutOfFloatRange,
    /// Knight: row 0 and column 0 count as off the board.
    EdgeExcluded,
    /// Knight: row N and column N count as on the board.
    EdgeIncluded,
    /// Knight: this jump is left out, and each of the others still has a chance of 1/8.
    JumpMissing(Offset),
    /// Knight: one jump stands twice, in place of another.
    JumpRepeated { twice: Offset, missing: Offset },
    /// Knight: one table is both read and written.
    InPlace,
    /// Knight: a count of walks wrapped around in 32 bits.
    WalksOverflow32,
    /// Knight: a count of walks wrapped around in 64 bits.
    WalksOverflow64,
    /// Knight: 1 − p.
    ChanceOfFalling,
    /// Knight: 100·p, without a percent sign.
    AsPercentage,
    /// The total wrapped around in 32 bits.
    Overflow32,
    /// The total wrapped around in 64 bits.
    Overflow64,
    /// Lockers and gap: k − 1 or k + 1.
    KOffByOne,
    /// Lockers: a locker goes on paying below 0.
    BelowZero,
    /// Lockers: a series' (first + last)·count is reduced, and then halved.
    HalvedAfterModulus,
    /// Lockers: each locker gives only once.
    NoRefill,
    /// Lockers: the fullest locker gives as much every time.
    NeverDecreases,
    /// Lockers: the total was not reduced by the modulus asked for.
    ModulusMissing,
    /// Lockers: the total was reduced by 10^9+7, which was not asked for.
    ModulusApplied,
    /// The total was rounded to a double.
    FloatRounding,
    /// Gap: only the k smallest values were tried.
    OnlySmallest,
    /// Gap: only the k largest values were tried.
    OnlyLargest,
    /// Gap: the sum of the k largest values, less that of the k smallest.
    LargestMinusSmallest,
    /// Gap: the difference without its absolute value.
    SignKept,
}

/// What a wrong number shows by itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Clue {
    NotFinite,
    Negative,
    /// A chance above 1.
    AboveOne,
    /// The answer rounded, but so coarsely that many others would look the same.
    TooFewDigits,
    /// A known mistake would give it, but with so few digits that may be a coincidence.
    TooShortToExplain,
    /// So many significant digits are right.
    RightTo(u32),
    NotWhole,
    /// A remainder that is as large as its modulus.
    NotReduced,
    /// A total that lies so far above the answer.
    TooLarge(i128),
    TooSmall(i128),
}

/// What a claim is judged to be.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Verdict {
    Right {
        /// The claim is a tiny answer rounded all the way to zero.
        hides_every_digit: bool,
    },
    /// With each known mistake that gives the claim. There is at least one.
    Wrong(Vec<Mistake>),
    /// With the mistakes that were found before time ran out.
    WrongWithMistakesUntried(Vec<Mistake>),
    /// Wrong, and the claim points to no known mistake.
    Unexplained(Option<Clue>),
}

impl Verdict {
    /// The verdict on a wrong claim, once every mistake has been tried.
    pub fn wrong(causes: Causes, clue: Option<Clue>) -> Self {
        if causes.0.is_empty() {
            Self::Unexplained(clue)
        } else {
            Self::Wrong(causes.0)
        }
    }

    /// The mistakes that are known to give the claim.
    pub fn mistakes(&self) -> &[Mistake] {
        match self {
            Self::Right { .. } | Self::Unexplained(_) => &[],
            Self::Wrong(mistakes) | Self::WrongWithMistakesUntried(mistakes) => mistakes,
        }
    }
}

/// The mistakes that give a claim. Many can be made in several ways, and only the first way is kept.
#[derive(Default)]
pub struct Causes(pub Vec<Mistake>);

impl Causes {
    pub fn add(&mut self, mistake: Mistake) {
        let is_alike = |known: &Mistake| discriminant(known) == discriminant(&mistake);
        if !self.0.iter().any(is_alike) {
            self.0.push(mistake);
        }
    }
}
