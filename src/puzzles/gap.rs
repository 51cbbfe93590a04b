//! Splitting a list into k values and the rest so that the sums differ most.

use serde::{Deserialize, Serialize};

use super::checks::{LARGEST_ENTRY, checked_list, within};
use super::claim::{Claimed, Mistake, Verdict, judge_total};
use super::invalid::{Invalid, Parameter};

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
    pub fn difference(self) -> i128 {
        (self.chosen - self.rest).abs()
    }
}

impl Gap {
    pub fn new(values: &[i128], k: i128) -> Result<Self, Invalid> {
        let mut sorted = checked_list(Parameter::Values, values, -LARGEST_ENTRY)?;
        let k = within(Parameter::K, k, 0, sorted.len())?;
        sorted.sort_unstable();
        Ok(Self { sorted, k })
    }

    pub fn sorted(&self) -> &[i64] {
        &self.sorted
    }

    pub fn k(&self) -> usize {
        self.k
    }

    /// The k smallest, and the k largest. |2·chosen − total| is convex in the chosen sum, so one of these wins.
    pub fn candidates(&self) -> [Split; 2] {
        let sum = |values: &[i64]| values.iter().map(|&value| i128::from(value)).sum::<i128>();
        let total = sum(&self.sorted);
        [&self.sorted[..self.k], &self.sorted[self.sorted.len() - self.k..]].map(|chosen| Split {
            chosen: sum(chosen),
            rest: total - sum(chosen),
        })
    }

    pub fn difference(&self) -> i128 {
        let [smallest, largest] = self.candidates();
        smallest.difference().max(largest.difference())
    }

    pub fn judge(&self, claim: &Claimed) -> Verdict {
        let [smallest, _] = self.candidates();
        // With or without the absolute value.
        let signless = if claim.whole().is_some_and(|claimed| claimed < 0) {
            smallest.rest - smallest.chosen
        } else {
            smallest.difference()
        };
        judge_total(claim, self.difference(), None, &[(Mistake::OnlySmallest, signless)])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_subset_does_better() {
        let mut rng = fastrand::Rng::with_seed(1);
        for _ in 0..500 {
            let values: Vec<i128> = (0..rng.usize(1..10)).map(|_| rng.i128(-20..20)).collect();
            let k = rng.u32(0..=values.len() as u32);
            let subsets = (0_u32..1 << values.len()).filter(|subset| subset.count_ones() == k);
            let signed = |subset: u32| {
                values
                    .iter()
                    .zip(0..)
                    .map(|(v, i)| if subset >> i & 1 == 1 { *v } else { -v })
                    .sum::<i128>()
            };
            assert_eq!(
                Gap::new(&values, k.into()).unwrap().difference(),
                subsets.map(|s| signed(s).abs()).max().unwrap()
            );
        }
    }
}
