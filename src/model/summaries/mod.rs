//! The answers to lockers and gap, in a form small enough to draw whatever the list's length.

mod gap;
mod lockers;
pub mod rows;
pub mod series;

use serde::{Deserialize, Serialize};

pub use gap::{GapSummary, Side};
pub use lockers::{LockersSummary, Stage};

const MOST_BARS: usize = 30;
/// Up to so many lockers have a field each, a door each, and can be withdrawn from by hand.
pub const FEW_LOCKERS: usize = 12;

/// A list as bars: all of it, or evenly spaced entries of the sorted list.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Bars {
    /// The length of the whole list.
    pub count: usize,
    pub shown: Vec<Bar>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Bar {
    /// In the list.
    place: usize,
    height: i64,
}

impl Bars {
    fn new(list: &[i64]) -> Self {
        let places = evenly_spaced(list.len(), MOST_BARS);
        Self {
            count: list.len(),
            shown: places
                .map(|place| Bar {
                    place,
                    height: list[place],
                })
                .collect(),
        }
    }

    pub fn is_sampled(&self) -> bool {
        self.shown.len() < self.count
    }

    pub fn heights(&self) -> Vec<i64> {
        self.shown.iter().map(|bar| bar.height).collect()
    }
}

/// At most so many places of a list, with its first and its last.
fn evenly_spaced(count: usize, most: usize) -> impl Iterator<Item = usize> {
    let shown = count.min(most);
    (0..shown).map(move |place| place * (count - 1) / (shown - 1).max(1))
}
