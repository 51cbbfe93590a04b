//! Sorting, and the only two splits that can win.

use super::{Beyond, Worked, Working, fits_long_long};
use crate::puzzles::gap::{Gap, Split};

/// A longer list is shown by half this many values from each end.
const MOST_VALUES: usize = 12;
/// Splits are counted up to here.
pub const MOST_SPLITS: u128 = 10_u128.pow(18);

/// The sorted list, cut in two places.
#[derive(Debug, PartialEq)]
pub struct TwoSplits {
    pub count: usize,
    pub k: usize,
    /// Each value that is shown, after its place in the sorted list.
    pub shown: Vec<(usize, i64)>,
    /// The k smallest, and the k largest.
    pub candidates: [Split; 2],
    pub difference: i128,
    /// How many splits there are in all, unless they are more than `MOST_SPLITS`.
    pub splits: Option<u128>,
}

pub fn worked(gap: &Gap) -> Worked {
    let sorted = gap.sorted();
    let count = sorted.len();
    let is_near_an_end = |place: usize| place.min(count - 1 - place) < MOST_VALUES / 2;
    let placed = sorted.iter().copied().enumerate();
    let splits = TwoSplits {
        count,
        k: gap.k(),
        shown: placed.filter(|&(place, _)| is_near_an_end(place)).collect(),
        candidates: gap.candidates(),
        difference: gap.difference(),
        splits: ways_to_choose(count, gap.k()),
    };
    let magnitude = sorted.iter().map(|&value| i128::from(value).abs()).sum();
    let limits = [(Beyond::LongLongRange, !fits_long_long(magnitude))];
    Worked::with_limits(Working::Gap(splits), &limits)
}

fn ways_to_choose(count: usize, k: usize) -> Option<u128> {
    let mut ways = 1;
    for chosen in 0..k.min(count - k) {
        ways = ways * (count - chosen) as u128 / (chosen + 1) as u128;
        if ways > MOST_SPLITS {
            return None;
        }
    }
    Some(ways)
}
