//! The two candidates of a gap, each as its two sides.

use serde::{Deserialize, Serialize};

use super::Bars;
use super::series::term;
use crate::puzzles::gap::{Gap, Split};
use crate::words::figures::grouped;

/// A side with more values than this is drawn as the sum of its negative ones and the sum of the others.
const MOST_PIECES: usize = 30;

/// The values on one side of a split.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Side {
    pub count: usize,
    /// Every value, the smallest first; or none, if there are too many.
    pub values: Vec<i64>,
    /// The sum of the negative values.
    pub below_zero: i128,
    pub sum: i128,
}

impl Side {
    fn new(sorted: &[i64]) -> Self {
        let wide = sorted.iter().map(|&value| i128::from(value));
        let is_short = sorted.len() <= MOST_PIECES;
        Self {
            count: sorted.len(),
            values: if is_short { sorted.to_vec() } else { Vec::new() },
            below_zero: wide.clone().filter(|&value| value < 0).sum(),
            sum: wide.sum(),
        }
    }

    /// Whether its values are known one by one.
    pub fn is_listed(&self) -> bool {
        self.values.len() == self.count
    }

    /// What is laid end to end to reach the sum, the negative first.
    pub fn pieces(&self) -> Vec<i128> {
        if self.is_listed() {
            return self.values.iter().map(|&value| value.into()).collect();
        }
        vec![self.below_zero, self.sum - self.below_zero]
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GapSummary {
    pub difference: i128,
    pub k: usize,
    pub bars: Bars,
    /// The k smallest, and the k largest.
    pub candidates: [Split; 2],
    /// For each candidate, the chosen values and the rest.
    pub sides: [[Side; 2]; 2],
}

impl GapSummary {
    pub fn new(gap: &Gap) -> Self {
        let sorted = gap.sorted();
        let (smallest, above) = sorted.split_at(gap.k());
        let (below, largest) = sorted.split_at(sorted.len() - gap.k());
        Self {
            difference: gap.difference(),
            k: gap.k(),
            bars: Bars::new(sorted),
            candidates: gap.candidates(),
            sides: [[smallest, above].map(Side::new), [largest, below].map(Side::new)],
        }
    }

    /// With the reader's own split, as its chosen values and the others, in place of the first candidate.
    pub fn of_own_split(gap: &Gap, [chosen, rest]: &[Vec<i64>; 2]) -> Self {
        let mut summary = Self::new(gap);
        let [chosen, rest] = [Side::new(chosen), Side::new(rest)];
        summary.candidates[0] = Split {
            chosen: chosen.sum,
            rest: rest.sum,
        };
        // The second candidate sets the scale. With every value on one side, that never changes.
        summary.sides = [[chosen, rest], [Side::new(gap.sorted()), Side::new(&[])]];
        summary
    }

    /// Whether the candidate at this place reaches the largest difference.
    pub fn wins(&self, candidate: usize) -> bool {
        self.candidates[candidate].difference() == self.difference
    }

    /// The answer as the first winner's greater sum less its other.
    pub fn subtraction(&self) -> String {
        let Split { chosen, rest } = self.candidates[usize::from(!self.wins(0))];
        format!("{} − {}", grouped(chosen.max(rest)), term(chosen.min(rest)))
    }
}
