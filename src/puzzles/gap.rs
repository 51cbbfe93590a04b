//! Splitting a list into k values and the rest so that the sums differ most.

use serde::{Deserialize, Serialize};

use super::checks::{LARGEST_ENTRY, checked_list, within};
use super::invalid::{Invalid, Parameter};
use super::total::{OVERFLOWS, Total};
use super::verdict::Mistake;

/// The problem: a list of values, and how many of them to choose.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Gap {
    sorted: Vec<i64>,
    k: usize,
}

/// The sums on the two sides of a split.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Split {
    pub chosen: i128,
    pub rest: i128,
}

impl Split {
    /// How far apart the two sums are.
    pub fn difference(self) -> i128 {
        (self.chosen - self.rest).abs()
    }
}

impl Gap {
    /// Refuses an empty or overlong list, a value that is out of range, or a `k` that the list cannot supply.
    pub fn new(values: &[i128], k: i128) -> Result<Self, Invalid> {
        let mut sorted = checked_list(Parameter::Values, values, -LARGEST_ENTRY)?;
        let k = within(Parameter::K, k, 0, sorted.len())?;
        sorted.sort_unstable();
        Ok(Self { sorted, k })
    }

    /// The values, smallest first.
    pub fn sorted(&self) -> &[i64] {
        &self.sorted
    }

    pub fn k(&self) -> usize {
        self.k
    }

    /// The k smallest, and the k largest. |2·chosen − total| is convex in the chosen sum, so one of these wins.
    pub fn candidates(&self) -> [Split; 2] {
        self.candidates_of(self.k)
    }

    fn candidates_of(&self, k: usize) -> [Split; 2] {
        let total = sum(&self.sorted);
        let smallest = sum(&self.sorted[..k]);
        let largest = sum(&self.sorted[self.sorted.len() - k..]);

        let split = |chosen: i128| Split {
            chosen,
            rest: total - chosen,
        };
        [split(smallest), split(largest)]
    }

    /// The answer: the greatest difference of any split.
    pub fn difference(&self) -> i128 {
        self.difference_of(self.k)
    }

    fn difference_of(&self, k: usize) -> i128 {
        let [smallest, largest] = self.candidates_of(k);
        smallest.difference().max(largest.difference())
    }
}

impl Total for Gap {
    fn total(&self) -> i128 {
        self.difference()
    }

    fn modulus(&self) -> Option<i128> {
        None
    }

    fn wrong_totals(&self, claimed: i128) -> Vec<(Mistake, i128)> {
        let [smallest, largest] = self.candidates();
        // Whoever claims a negative number has left out the absolute value as well.
        let as_claimed = |difference: i128| if claimed < 0 { difference } else { difference.abs() };
        let mut totals = vec![
            (Mistake::OnlySmallest, as_claimed(smallest.rest - smallest.chosen)),
            (Mistake::OnlyLargest, as_claimed(largest.chosen - largest.rest)),
            (Mistake::LargestMinusSmallest, largest.chosen - smallest.chosen),
            (Mistake::KOffByOne, self.difference_of(self.k.saturating_sub(1))),
            (
                Mistake::KOffByOne,
                self.difference_of(self.sorted.len().min(self.k + 1)),
            ),
        ];
        for split in [smallest, largest] {
            if split.difference() > 0 {
                totals.push((Mistake::SignKept, -split.difference()));
            }
        }
        for (overflow, wrap) in OVERFLOWS {
            let wrapped = |difference: i128| wrap(difference).abs();
            let larger = wrapped(smallest.difference()).max(wrapped(largest.difference()));
            totals.extend([(overflow, wrapped(self.difference())), (overflow, larger)]);
        }
        totals
    }

    fn wrongly_reduced(&self) -> Option<(Mistake, i128)> {
        None
    }
}

fn sum(values: &[i64]) -> i128 {
    values.iter().map(|&value| i128::from(value)).sum()
}

#[cfg(test)]
mod tests {
    use proptest::collection::vec;
    use proptest::prelude::*;

    use super::*;

    /// Tries every subset of `k` values.
    fn best_difference(values: &[i128], k: u32) -> i128 {
        let subsets = 0_u32..1 << values.len();
        subsets
            .filter(|subset| subset.count_ones() == k)
            .map(|subset| difference(values, subset))
            .max()
            .unwrap()
    }

    /// The difference when the bits of `subset` say which values are chosen.
    fn difference(values: &[i128], subset: u32) -> i128 {
        let mut balance = 0;
        for (index, value) in values.iter().enumerate() {
            if (subset >> index) & 1 == 1 {
                balance += value;
            } else {
                balance -= value;
            }
        }
        i128::abs(balance)
    }

    /// A short list, and any k that it can supply.
    fn values_and_k() -> impl Strategy<Value = (Vec<i128>, u32)> {
        vec(-20_i128..20, 1..10).prop_flat_map(|values| {
            let k = 0..=values.len() as u32;
            (Just(values), k)
        })
    }

    proptest! {
        #![proptest_config(crate::seeded::cases(500))]

        #[test]
        fn no_subset_does_better((values, k) in values_and_k()) {
            let gap = Gap::new(&values, k.into()).unwrap();
            prop_assert_eq!(gap.difference(), best_difference(&values, k));
        }
    }
}
