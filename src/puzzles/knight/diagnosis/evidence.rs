//! Decides whether a claim points to a mistake.
//!
//! About eighty wrong programs are tried, so a short number often agrees with one of them by chance. A wrong
//! explanation is worse than none, so a rounded claim must have enough digits to make such a coincidence rare.

use crate::puzzles::claim::Claimed;
use crate::puzzles::verdict::{Causes, Mistake};
use crate::puzzles::wide_float::WideFloat;

/// The significant digits that point to one of the twenty or so results of the other mistakes.
const DIGITS_FOR_A_MISTAKE: usize = 4;
/// The significant digits that point to one of the 64 wrong lists of jumps, whose results lie close together.
const DIGITS_FOR_A_JUMP: usize = 5;

/// What a claim shows, as it is compared with the result of each mistake.
pub struct Evidence<'a> {
    claim: &'a Claimed,
    pub causes: Causes,
    /// Whether a mistake would give the claim, but may do so by chance.
    pub has_weak_match: bool,
}

impl<'a> Evidence<'a> {
    pub fn new(claim: &'a Claimed) -> Self {
        Self {
            claim,
            causes: Causes::default(),
            has_weak_match: false,
        }
    }

    pub fn compare(&mut self, mistake: Mistake, result: WideFloat) {
        self.weigh(self.claim, mistake, result);
    }

    /// As `compare`, for a result that may be negative or not finite.
    pub fn compare_double(&mut self, mistake: Mistake, result: f64) {
        if !result.is_finite() {
            if *self.claim == Claimed::NotFinite {
                self.causes.add(mistake);
            }
        } else if result >= 0.0 || self.claim.is_zero() {
            self.compare(mistake, result.abs().into());
        } else if let Some(size) = self.claim.without_minus() {
            self.weigh(&size, mistake, result.abs().into());
        }
    }

    fn weigh(&mut self, claim: &Claimed, mistake: Mistake, result: WideFloat) {
        if !claim.matches(result) {
            return;
        }
        if is_convincing(claim, mistake, result) {
            self.causes.add(mistake);
        } else if !result.is_zero() {
            self.has_weak_match = true;
        }
    }
}

/// Whether chance would hardly have made the claim match this result.
fn is_convincing(claim: &Claimed, mistake: Mistake, result: WideFloat) -> bool {
    if claim.is_zero() {
        return match mistake {
            // They turn an ordinary answer into a tiny one.
            Mistake::WalksOverflow32 | Mistake::WalksOverflow64 => true,
            // Any program that loses walks ends near zero.
            Mistake::JumpMissing(_) | Mistake::JumpRepeated { .. } => false,
            Mistake::EdgeExcluded | Mistake::EdgeIncluded | Mistake::InPlace => false,
            _ => result.is_zero(),
        };
    }
    let least_digits = match mistake {
        Mistake::JumpMissing(_) | Mistake::JumpRepeated { .. } => DIGITS_FOR_A_JUMP,
        _ => DIGITS_FOR_A_MISTAKE,
    };
    claim.equals(result) || claim.significant_digits() >= least_digits
}
