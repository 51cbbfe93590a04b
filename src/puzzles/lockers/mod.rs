//! Lockers that refill with one coin fewer. Taking from the fullest each time drains them all to one level.

mod mistakes;

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::checks::{LARGEST_ENTRY, checked_list, within};
use super::invalid::{Invalid, Parameter};

/// The problem: the coins in each locker, and how many withdrawals may be made.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lockers {
    coins: Vec<i64>,
    fullest_first: Vec<i64>,
    withdrawals: i64,
    modulus: Option<i128>,
}

/// One withdrawal: it takes `taken`, and leaves one fewer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Withdrawal {
    pub locker: usize,
    pub taken: i64,
}

/// A stretch of withdrawals in which the same `lockers` take turns, each giving from `from` down to `to` coins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stretch {
    pub lockers: i64,
    pub from: i64,
    pub to: i64,
}

impl Stretch {
    /// How many withdrawals the stretch makes.
    pub fn withdrawals(self) -> i128 {
        let rounds = self.from - self.to + 1;
        i128::from(self.lockers) * i128::from(rounds)
    }

    /// How many coins the stretch takes: the sum of an arithmetic series.
    pub fn taken(self) -> i128 {
        self.withdrawals() * i128::from(self.from + self.to) / 2
    }
}

/// A locker, ordered by its turn to give: the fullest is least, and of equals the first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct RankedLocker {
    coins: Reverse<i64>,
    locker: usize,
}

impl Lockers {
    /// Refuses an empty or overlong list, or any number that is out of range.
    pub fn new(coins: &[i128], withdrawals: i128, modulus: Option<i128>) -> Result<Self, Invalid> {
        let coins = checked_list(Parameter::Coins, coins, 0)?;
        let withdrawals = within(Parameter::Withdrawals, withdrawals, 0, LARGEST_ENTRY)?;
        if let Some(modulus) = modulus {
            within(Parameter::Modulus, modulus, 1, LARGEST_ENTRY)?;
        }

        let mut fullest_first = coins.clone();
        fullest_first.sort_unstable();
        fullest_first.reverse();

        Ok(Self {
            coins,
            fullest_first,
            withdrawals,
            modulus,
        })
    }

    /// The coins in each locker, in the order given.
    pub fn coins(&self) -> &[i64] {
        &self.coins
    }

    /// The coins in each locker, the most first.
    pub fn fullest_first(&self) -> &[i64] {
        &self.fullest_first
    }

    /// How many withdrawals may be made.
    pub fn withdrawals(&self) -> i64 {
        self.withdrawals
    }

    pub fn modulus(&self) -> Option<i128> {
        self.modulus
    }

    /// The withdrawals that take something, grouped: at most one stretch a locker, and one more.
    pub fn stretches(&self) -> Vec<Stretch> {
        self.stretches_of(self.withdrawals)
    }

    fn stretches_of(&self, withdrawals: i64) -> Vec<Stretch> {
        let mut stretches = Vec::new();
        let mut withdrawals_left = withdrawals;

        for (index, &level) in self.fullest_first.iter().enumerate() {
            // This locker and all fuller ones now hold `level` coins. They take turns until the next one joins them.
            let lockers = index as i64 + 1;
            let next_level = self.fullest_first.get(index + 1).copied().unwrap_or(0);
            let rounds = (level - next_level).min(withdrawals_left / lockers);
            let level_reached = level - rounds;
            if rounds > 0 {
                stretches.push(Stretch {
                    lockers,
                    from: level,
                    to: level_reached + 1,
                });
                withdrawals_left -= rounds * lockers;
            }

            if level_reached > next_level {
                // Too few withdrawals are left for a whole round.
                if withdrawals_left > 0 {
                    stretches.push(Stretch {
                        lockers: withdrawals_left,
                        from: level_reached,
                        to: level_reached,
                    });
                }
                break;
            }
        }
        stretches
    }

    /// The most coins that can be taken, before the modulus.
    pub fn total(&self) -> i128 {
        self.total_of(self.withdrawals)
    }

    fn total_of(&self, withdrawals: i64) -> i128 {
        self.stretches_of(withdrawals).into_iter().map(Stretch::taken).sum()
    }

    /// A total after the modulus, if there is one.
    pub fn reduced(&self, total: i128) -> i128 {
        match self.modulus {
            Some(modulus) => total % modulus,
            None => total,
        }
    }

    /// The first withdrawals that take something, one by one. Of equal lockers, the first gives.
    pub fn first_withdrawals(&self, most: usize) -> Vec<Withdrawal> {
        let mut candidates = self.fullest_lockers(most);
        let mut withdrawals = Vec::new();

        for _ in 0..self.withdrawals.min(most as i64) {
            let Some(fullest) = candidates.iter_mut().min() else {
                break;
            };
            let Reverse(taken) = fullest.coins;
            if taken == 0 {
                break;
            }
            fullest.coins = Reverse(taken - 1);
            withdrawals.push(Withdrawal {
                locker: fullest.locker,
                taken,
            });
        }
        withdrawals
    }

    /// The only lockers that the first `count` withdrawals can touch, in no order.
    fn fullest_lockers(&self, count: usize) -> Vec<RankedLocker> {
        let mut candidates = Vec::with_capacity(self.coins.len());
        for (locker, &coins) in self.coins.iter().enumerate() {
            candidates.push(RankedLocker {
                coins: Reverse(coins),
                locker,
            });
        }

        if candidates.len() > count {
            candidates.select_nth_unstable(count);
            candidates.truncate(count);
        }
        candidates
    }
}

#[cfg(test)]
mod tests {
    use proptest::collection::vec;
    use proptest::prelude::*;

    use super::*;

    fn total(coins: &[i128], withdrawals: i128) -> i128 {
        Lockers::new(coins, withdrawals, None).unwrap().total()
    }

    /// Tries every locker for every withdrawal.
    fn best_total(coins: &mut [i128], withdrawals: i128) -> i128 {
        if withdrawals == 0 {
            return 0;
        }

        let mut best = 0;
        for locker in 0..coins.len() {
            let held = coins[locker];
            coins[locker] = (held - 1).max(0);
            best = best.max(held + best_total(coins, withdrawals - 1));
            coins[locker] = held;
        }
        best
    }

    /// What each withdrawal of the stretches takes.
    fn spelt_out(stretches: &[Stretch]) -> Vec<i64> {
        let mut amounts = Vec::new();
        for stretch in stretches {
            for taken in (stretch.to..=stretch.from).rev() {
                amounts.extend(std::iter::repeat_n(taken, stretch.lockers as usize));
            }
        }
        amounts
    }

    proptest! {
        #![proptest_config(crate::seeded::cases(500))]

        #[test]
        fn no_order_of_withdrawals_takes_more(mut coins in vec(0_i128..6, 3), withdrawals in 0_i128..8) {
            let best = best_total(&mut coins, withdrawals);
            prop_assert_eq!(total(&coins, withdrawals), best);
        }

        #[test]
        fn the_stretches_and_the_steps_tell_the_same_story(coins in vec(0_i128..20, 1..9), withdrawals in 0_i128..90) {
            let lockers = Lockers::new(&coins, withdrawals, None).unwrap();
            let steps = lockers.first_withdrawals(90);

            let amounts: Vec<i64> = steps.iter().map(|step| step.taken).collect();
            prop_assert_eq!(spelt_out(&lockers.stretches()), amounts);

            let first_three = &steps[..steps.len().min(3)];
            prop_assert_eq!(lockers.first_withdrawals(3), first_three);
        }
    }

    #[test]
    fn the_largest_total_fits() {
        let most = i128::from(LARGEST_ENTRY);
        assert_eq!(total(&[most], most), most * (most + 1) / 2);
        assert_eq!(total(&[most; 1000], most), most * (2 * most - most / 1000 + 1) / 2);
        assert_eq!(total(&[2_000_000_000; 2], 2), 4_000_000_000);
    }
}
