//! The rows in which all lockers stack their tokens. A token is one withdrawal, and its row says what it pays.

use serde::{Deserialize, Serialize};

use super::{FEW_LOCKERS, evenly_spaced};

/// Up to so many coins in the fullest locker, every token has a row to itself.
const MOST_SINGLE_ROWS: i64 = 16;
/// With more, the rows are split until there are so many.
const USUAL_ROWS: i64 = 10;
/// Of a long list, so many lockers end a row.
const MOST_ROW_ENDS: usize = 4;

/// The tokens that pay `from` down to `to`: a single one, or a run drawn as one.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Row {
    pub from: i64,
    pub to: i64,
}

impl Row {
    pub fn tokens(self) -> i64 {
        self.from - self.to + 1
    }

    pub fn is_run(self) -> bool {
        self.from > self.to
    }

    pub fn contains(self, pays: i64) -> bool {
        (self.to..=self.from).contains(&pays)
    }

    /// As so many rows: singles from both ends, and what remains between them.
    fn split(self, count: i64) -> Vec<Self> {
        let single = |pays: i64| Self { from: pays, to: pays };
        let middle = Self {
            from: self.from - count / 2,
            to: self.to + (count - 1) / 2,
        };
        let mut rows: Vec<Self> = (middle.from + 1..=self.from).rev().map(single).collect();
        rows.push(middle);
        rows.extend((self.to..middle.to).rev().map(single));
        rows
    }
}

/// The rows for these lockers, from the top down to 1. Each of a few lockers, and each level, is the top of a row.
pub fn for_lockers(coins: &[i64], levels: &[i64]) -> Vec<Row> {
    let mut ends = coins.to_vec();
    ends.sort_unstable();
    let fullest = ends[ends.len() - 1];
    if fullest == 0 {
        return Vec::new();
    }
    let whole = Row { from: fullest, to: 1 };
    if fullest <= MOST_SINGLE_ROWS {
        return whole.split(fullest);
    }

    if ends.len() > FEW_LOCKERS {
        ends = evenly_spaced(ends.len(), MOST_ROW_ENDS)
            .map(|place| ends[place])
            .collect();
    }
    ends.extend(levels);
    let bands = cut(&[whole], &ends);
    let lowest_level = levels.iter().copied().min().unwrap_or(fullest);
    let shares = share_out(&bands, lowest_level);
    bands
        .iter()
        .zip(shares)
        .flat_map(|(band, share)| band.split(share))
        .collect()
}

/// How many rows each band gets. Those above the level are shown token by token, if all of them can be.
fn share_out(bands: &[Row], level: i64) -> Vec<i64> {
    let in_full = |band: &Row| if band.to > level { band.tokens() } else { 1 };
    let mut shares: Vec<i64> = bands.iter().map(in_full).collect();
    if shares.iter().sum::<i64>() > USUAL_ROWS {
        shares.fill(1);
    }

    let mut spare = USUAL_ROWS - shares.iter().sum::<i64>();
    for place in (0..bands.len()).cycle().take(bands.len() * USUAL_ROWS as usize) {
        if spare > 0 && shares[place] < bands[place].tokens() {
            shares[place] += 1;
            spare -= 1;
        }
    }
    shares
}

/// The rows, split so that none reaches across any of these heights.
pub fn cut(rows: &[Row], heights: &[i64]) -> Vec<Row> {
    let mut rows = rows.to_vec();
    for &height in heights {
        if let Some(place) = rows.iter().position(|row| (row.to..row.from).contains(&height)) {
            let below = Row {
                from: height,
                to: rows[place].to,
            };
            rows[place].to = height + 1;
            rows.insert(place + 1, below);
        }
    }
    rows
}
