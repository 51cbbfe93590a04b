//! Splitting a list into k values and the rest so that the sums differ most.

use serde::{Deserialize, Serialize};

use super::checks::{LARGEST_ENTRY, checked_list, within};
use super::claim::{Claimed, Mistake, Verdict, judge_total};
use super::invalid::{Invalid, Parameter};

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
        let total = sum(&self.sorted);
        let smallest = sum(&self.sorted[..self.k]);
        let largest = sum(&self.sorted[self.sorted.len() - self.k..]);

        let split = |chosen: i128| Split {
            chosen,
            rest: total - chosen,
        };
        [split(smallest), split(largest)]
    }

    /// The answer: the greatest difference of any split.
    pub fn difference(&self) -> i128 {
        let [smallest, largest] = self.candidates();
        smallest.difference().max(largest.difference())
    }

    /// Whether a claim is the answer; and if not, the mistakes that would have led to it.
    pub fn judge(&self, claim: &Claimed) -> Verdict {
        let [smallest, _] = self.candidates();

        // Whoever claims a negative number has left out the absolute value as well.
        let is_negative = claim.whole().is_some_and(|claimed| claimed < 0);
        let only_smallest = if is_negative {
            smallest.rest - smallest.chosen
        } else {
            smallest.difference()
        };

        let wrong_totals = [(Mistake::OnlySmallest, only_smallest)];
        judge_total(claim, self.difference(), None, &wrong_totals)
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
