//! Lockers that refill with one coin fewer. Taking from the fullest each time drains them all to one level.

use serde::{Deserialize, Serialize};

use super::checks::{LARGEST_ENTRY, checked_list, within};
use super::claim::{Claimed, Mistake, Verdict, judge_total};
use super::invalid::{Invalid, Parameter};

pub const USUAL_WITHDRAWALS: i128 = 2;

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
    pub fn withdrawals(self) -> i128 {
        i128::from(self.lockers) * i128::from(self.from - self.to + 1)
    }

    pub fn taken(self) -> i128 {
        self.withdrawals() * i128::from(self.from + self.to) / 2
    }
}

impl Lockers {
    pub fn new(coins: &[i128], withdrawals: i128, modulus: Option<i128>) -> Result<Self, Invalid> {
        let coins = checked_list(Parameter::Coins, coins, 0)?;
        let mut fullest_first = coins.clone();
        fullest_first.sort_unstable();
        fullest_first.reverse();
        Ok(Self {
            coins,
            fullest_first,
            withdrawals: within(Parameter::Withdrawals, withdrawals, 0, LARGEST_ENTRY)?,
            modulus: modulus
                .map(|modulus| within(Parameter::Modulus, modulus, 1, LARGEST_ENTRY.into()))
                .transpose()?,
        })
    }

    pub fn coins(&self) -> &[i64] {
        &self.coins
    }

    pub fn withdrawals(&self) -> i64 {
        self.withdrawals
    }

    pub fn modulus(&self) -> Option<i128> {
        self.modulus
    }

    pub fn fullest_first(&self) -> &[i64] {
        &self.fullest_first
    }

    /// The withdrawals that take something, grouped: at most one stretch a locker, and one more.
    pub fn stretches(&self) -> Vec<Stretch> {
        let (coins, mut left, mut stretches) = (self.fullest_first(), self.withdrawals, Vec::new());
        for (lockers, (index, &from)) in (1..).zip(coins.iter().enumerate()) {
            let drop = from - coins.get(index + 1).unwrap_or(&0);
            let rounds = drop.min(left / lockers);
            if rounds > 0 {
                stretches.push(Stretch {
                    lockers,
                    from,
                    to: from - rounds + 1,
                });
                left -= rounds * lockers;
            }
            if rounds < drop {
                stretches.extend((left > 0).then_some(Stretch {
                    lockers: left,
                    from: from - rounds,
                    to: from - rounds,
                }));
                break;
            }
        }
        stretches
    }

    /// Before the modulus.
    pub fn total(&self) -> i128 {
        self.stretches().into_iter().map(Stretch::taken).sum()
    }

    pub fn reduced(&self, total: i128) -> i128 {
        self.modulus.map_or(total, |modulus| total % modulus)
    }

    /// The first withdrawals that take something, one by one. Of equal lockers, the first gives.
    pub fn first_withdrawals(&self, most: usize) -> Vec<Withdrawal> {
        let mut lockers: Vec<(i64, usize)> = self.coins.iter().map(|coins| -coins).zip(0..).collect();
        if lockers.len() > most {
            lockers.select_nth_unstable(most);
            lockers.truncate(most);
        }
        let withdraw = || {
            let (minus_coins, locker) = lockers.iter_mut().min().filter(|fullest| fullest.0 < 0)?;
            *minus_coins += 1;
            Some(Withdrawal {
                locker: *locker,
                taken: 1 - *minus_coins,
            })
        };
        std::iter::from_fn(withdraw)
            .take(self.withdrawals.min(most as i64) as usize)
            .collect()
    }

    pub fn judge(&self, claim: &Claimed) -> Verdict {
        let coins = self.fullest_first();
        let once_each = coins
            .iter()
            .take(self.withdrawals.min(coins.len() as i64) as usize)
            .map(|&c| i128::from(c));
        let totals = [
            (Mistake::NoRefill, once_each.sum()),
            (
                Mistake::NeverDecreases,
                i128::from(coins[0]) * i128::from(self.withdrawals),
            ),
        ];
        judge_total(claim, self.total(), self.modulus, &totals)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Tries every locker for every withdrawal.
    fn best(coins: &mut [i128], withdrawals: i128) -> i128 {
        let try_locker = |locker: usize| {
            let held = coins[locker];
            coins[locker] = (held - 1).max(0);
            let total = held + best(coins, withdrawals - 1);
            coins[locker] = held;
            total
        };
        if withdrawals == 0 {
            0
        } else {
            (0..3).map(try_locker).max().unwrap()
        }
    }

    #[test]
    fn no_order_of_withdrawals_takes_more() {
        let mut rng = fastrand::Rng::with_seed(1);
        for _ in 0..500 {
            let (mut coins, withdrawals) = ([(); 3].map(|_| rng.i128(0..6)), rng.i128(0..8));
            let lockers = Lockers::new(&coins, withdrawals, None).unwrap();
            assert_eq!(lockers.total(), best(&mut coins, withdrawals), "{lockers:?}");
        }
    }

    #[test]
    fn the_stretches_and_the_steps_tell_the_same_story() {
        let mut rng = fastrand::Rng::with_seed(2);
        for _ in 0..500 {
            let coins: Vec<i128> = (0..rng.usize(1..9)).map(|_| rng.i128(0..20)).collect();
            let lockers = Lockers::new(&coins, rng.i128(0..90), None).unwrap();
            let steps = lockers.first_withdrawals(90);
            let rounds = |s: Stretch| {
                (s.to..=s.from)
                    .rev()
                    .flat_map(move |taken| vec![taken; s.lockers as usize])
            };
            assert!(
                lockers
                    .stretches()
                    .into_iter()
                    .flat_map(rounds)
                    .eq(steps.iter().map(|step| step.taken)),
                "{lockers:?}"
            );
            assert_eq!(lockers.first_withdrawals(3), steps[..steps.len().min(3)]);
        }
    }

    #[test]
    fn the_largest_total_fits() {
        let most = i128::from(LARGEST_ENTRY);
        assert_eq!(
            Lockers::new(&[most], most, None).unwrap().total(),
            most * (most + 1) / 2
        );
        assert_eq!(
            Lockers::new(&[most; 1000], most, None).unwrap().total(),
            most * (2 * most - most / 1000 + 1) / 2
        );
        assert_eq!(
            Lockers::new(&[2_000_000_000; 2], 2, None).unwrap().total(),
            4_000_000_000
        );
    }
}
