//! The usual wrong solutions, carried out.

use super::{Lockers, Stretch};
use crate::puzzles::total::{OVERFLOWS, Total, USUAL_MODULUS};
use crate::puzzles::verdict::Mistake;

/// Halves a product, as some program does.
type Halve<'a> = &'a dyn Fn(i128) -> i128;

/// The ways in which programs write the sum of a stretch.
const FORMULAS: [fn(Stretch, Halve) -> i128; 3] = [
    |stretch, halve| i128::from(stretch.lockers) * halve(doubled_series(stretch)),
    |stretch, halve| halve(i128::from(stretch.lockers) * doubled_series(stretch)),
    |stretch, halve| {
        let triangle = |side: i64| halve(i128::from(side) * i128::from(side + 1));
        i128::from(stretch.lockers) * (triangle(stretch.from) - triangle(stretch.to - 1))
    },
];

impl Total for Lockers {
    fn total(&self) -> i128 {
        self.total_of(self.withdrawals)
    }

    fn modulus(&self) -> Option<i128> {
        self.modulus
    }

    fn wrong_totals(&self, _: i128) -> Vec<(Mistake, i128)> {
        let always_fullest = i128::from(self.fullest_first[0]) * i128::from(self.withdrawals);
        let mut totals = vec![
            (Mistake::NoRefill, self.total_without_refills()),
            (Mistake::NeverDecreases, always_fullest),
            (Mistake::KOffByOne, self.total_of((self.withdrawals - 1).max(0))),
            (Mistake::KOffByOne, self.total_of(self.withdrawals + 1)),
            (Mistake::BelowZero, self.total() - self.debts()),
        ];

        let series = SeriesCuts::new(self);
        if let Some(modulus) = self.modulus {
            for total in series.totals(&|product| product % modulus / 2) {
                totals.push((Mistake::HalvedAfterModulus, total));
            }
        }
        for (overflow, wrap) in OVERFLOWS {
            for total in series.totals(&|product| wrap(product) / 2) {
                // The sum may be kept in a wider integer than the product.
                totals.extend([(overflow, wrap(total)), (overflow, total)]);
            }
        }
        totals
    }

    fn wrongly_reduced(&self) -> Option<(Mistake, i128)> {
        Some(match self.modulus {
            Some(_) => (Mistake::ModulusMissing, self.total()),
            None => (Mistake::ModulusApplied, self.total() % USUAL_MODULUS),
        })
    }
}

impl Lockers {
    fn total_without_refills(&self) -> i128 {
        let opened = self.withdrawals.min(self.coins.len() as i64) as usize;
        self.fullest_first[..opened].iter().copied().map(i128::from).sum()
    }

    /// What the withdrawals that find every locker empty would lose, if these paid 0, then −1, and so on.
    fn debts(&self) -> i128 {
        let all_coins: i128 = self.coins.iter().copied().map(i128::from).sum();
        let spare = (i128::from(self.withdrawals) - all_coins).max(0);
        let lockers = self.coins.len() as i128;
        let rounds = spare / lockers;
        lockers * rounds * (rounds - 1) / 2 + spare % lockers * rounds
    }
}

/// The total as programs cut it into arithmetic series.
struct SeriesCuts {
    /// One for each stretch, as a sweep over the sorted lockers finds them.
    by_stretch: Vec<Stretch>,
    /// One for each locker, as a search for the final level finds them.
    by_locker: Vec<Stretch>,
    /// What a last, unfinished round takes. It needs no halving.
    last_round: i128,
}

impl SeriesCuts {
    fn new(lockers: &Lockers) -> Self {
        let holding = |least: i64| lockers.fullest_first.iter().take_while(move |&&coins| coins >= least);
        let mut by_stretch = lockers.stretches();
        let unfinished = by_stretch.pop_if(|last| last.lockers < holding(last.from).count() as i64);

        let mut by_locker = Vec::new();
        if let Some(&Stretch { to, .. }) = by_stretch.last() {
            by_locker.extend(holding(to).map(|&from| Stretch { lockers: 1, from, to }));
        }
        Self {
            by_stretch,
            by_locker,
            last_round: unfinished.map_or(0, Stretch::taken),
        }
    }

    /// The total by each cut and each formula.
    fn totals(&self, halve: Halve) -> Vec<i128> {
        let mut totals = Vec::new();
        for cut in [&self.by_stretch, &self.by_locker] {
            for formula in FORMULAS {
                let sum: i128 = cut.iter().map(|&stretch| formula(stretch, halve)).sum();
                totals.push(sum + self.last_round);
            }
        }
        totals
    }
}

/// (first + last)·count, for one locker.
fn doubled_series(Stretch { from, to, .. }: Stretch) -> i128 {
    i128::from(from + to) * i128::from(from - to + 1)
}

#[cfg(test)]
mod tests {
    use proptest::collection::vec;
    use proptest::prelude::*;

    use super::*;

    /// Takes from the fullest each time, with nothing to stop it at 0.
    fn total_below_zero(mut coins: Vec<i128>, withdrawals: i128) -> i128 {
        let mut total = 0;
        for _ in 0..withdrawals {
            let fullest = coins.iter_mut().max().unwrap();
            total += *fullest;
            *fullest -= 1;
        }
        total
    }

    proptest! {
        #![proptest_config(crate::seeded::cases(500))]

        #[test]
        fn every_series_is_right_when_it_is_halved_exactly(coins in vec(0_i128..20, 1..6), withdrawals in 0_i128..70) {
            let lockers = Lockers::new(&coins, withdrawals, None).unwrap();
            let totals = SeriesCuts::new(&lockers).totals(&|product| product / 2);
            prop_assert_eq!(totals, [lockers.total(); 6]);
        }

        #[test]
        fn paying_below_zero_is_what_a_loop_gives(coins in vec(0_i128..9, 1..6), withdrawals in 0_i128..70) {
            let lockers = Lockers::new(&coins, withdrawals, None).unwrap();
            let looped = (Mistake::BelowZero, total_below_zero(coins, withdrawals));
            prop_assert!(lockers.wrong_totals(0).contains(&looped));
        }
    }
}
