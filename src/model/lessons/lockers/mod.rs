//! The lockers' lesson: a greedy algorithm, its proof, and a binary search that makes it fast.

mod greedy;
mod level;

use super::code::{CodeStep, program};
use super::{Lesson, Step};
use crate::puzzles::lockers::Lockers;
use crate::words::lessons::Passage;

/// Within these, the withdrawals can be made by hand, and the picture has a token for each.
const MOST_LOCKERS: usize = 8;
const MOST_COINS: i64 = 16;
const MOST_WITHDRAWALS: i64 = 20;

const CODE: CodeStep = CodeStep {
    solutions: &[(Passage::StepBinarySearch, program!("lockers"))],
    with_bug: program!("with_bug/lockers"),
    cost: Passage::LockersCost,
    mistakes: &[
        Passage::LockersOnce,
        Passage::LockersHeap,
        Passage::LockersLeftOver,
        Passage::LockersOverflow,
        Passage::LockersHalving,
    ],
    limits: &[Passage::LockersInput, Passage::LockersBeyond, Passage::LongRange],
};

impl Lesson for Lockers {
    const EXAMPLE: &str = "coins=4,9,6,2&k=6";
    const STEPS: &[Step<Self>] = &[
        (Passage::StepTry, greedy::by_hand),
        (Passage::StepGreedy, greedy::exchange),
        (Passage::StepTooSlow, level::too_slow),
        (Passage::StepBinarySearch, level::search),
        (Passage::StepCode, |_, reader| CODE.slide(reader)),
    ];
    const LIMITS: Passage = Passage::LockersLimits;

    fn is_small_enough(&self) -> bool {
        (2..=MOST_LOCKERS).contains(&self.coins().len())
            && self.fullest_first()[0] <= MOST_COINS
            && (1..=MOST_WITHDRAWALS).contains(&self.withdrawals())
            && self.withdrawals() <= self.coins().iter().sum()
            && self.modulus().is_none()
    }
}
