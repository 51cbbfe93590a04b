//! The answers to lockers and gap, in a form small enough to draw whatever the list's length.

use serde::{Deserialize, Serialize};

use crate::puzzles::gap::{Gap, Split};
use crate::puzzles::lockers::{Lockers, Stretch, Withdrawal};

const MOST_BARS: usize = 100;
/// Up to this many withdrawals are shown one by one.
const MOST_STEPS: usize = 40;
/// More are shown in this many groups, after a few single ones.
const MOST_GROUPS: usize = 10;
const STEPS_BEFORE_GROUPS: usize = 5;

/// A list as bars: all of it, or evenly spaced entries of the sorted list.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Bars {
    /// The length of the whole list.
    pub count: usize,
    /// Each bar's place in the list, and its height.
    pub bars: Vec<(usize, i64)>,
}

impl Bars {
    fn new(list: &[i64]) -> Self {
        let count = list.len();
        let shown = count.min(MOST_BARS);
        let places = (0..shown).map(|bar| bar * (count - 1) / (shown - 1).max(1));
        Self {
            count,
            bars: places.map(|place| (place, list[place])).collect(),
        }
    }

    pub fn is_sampled(&self) -> bool {
        self.bars.len() < self.count
    }
}

/// The state after one withdrawal, or after a group of them.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Stage {
    /// What the stage's first withdrawal takes.
    pub from: i64,
    /// What its last takes.
    pub to: i64,
    /// How many lockers have given `to` coins so far.
    pub givers: usize,
    /// Whether that is all that can.
    pub all_gave: bool,
    /// The withdrawals since the very start.
    pub withdrawals: i128,
    /// The coins that they took.
    pub total: i128,
}

impl Stage {
    /// No locker holds more.
    pub fn level(self) -> i64 {
        self.to - i64::from(self.all_gave)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LockersSummary {
    pub total: i128,
    /// The total before the modulus.
    pub unreduced: i128,
    pub bars: Bars,
    pub first_steps: Vec<Withdrawal>,
    pub stages: Vec<Stage>,
    /// Whether the stages are groups, and not single withdrawals.
    pub is_grouped: bool,
}

impl LockersSummary {
    pub fn new(lockers: &Lockers) -> Self {
        let mut first_steps = lockers.first_withdrawals(MOST_STEPS + 1);
        let is_grouped = first_steps.len() > MOST_STEPS;
        let stages = if is_grouped {
            first_steps.truncate(STEPS_BEFORE_GROUPS);
            grouped_stages(lockers)
        } else {
            single_stages(lockers, &first_steps)
        };
        let drawn = if lockers.coins().len() <= MOST_BARS {
            lockers.coins()
        } else {
            lockers.fullest_first()
        };
        let unreduced = stages.last().map_or(0, |last| last.total);
        Self {
            total: lockers.reduced(unreduced),
            unreduced,
            bars: Bars::new(drawn),
            first_steps,
            stages,
            is_grouped,
        }
    }

    /// What each bar holds after so many stages. Of equal lockers, the first gives first.
    pub fn left_after(&self, stages: usize) -> Vec<i64> {
        let mut left: Vec<i64> = self.bars.bars.iter().map(|&(_, coins)| coins).collect();
        let Some(stage) = self.stages[..stages].last() else {
            return left;
        };
        let reaching = (left.iter_mut().zip(&self.bars.bars)).filter(|(coins, _)| **coins >= stage.to);
        for (turn, (coins, &(place, _))) in reaching.enumerate() {
            // Sampled bars are sorted, so a locker's place is its turn to give.
            let turn = if self.bars.is_sampled() { place } else { turn };
            *coins = stage.to - i64::from(turn < stage.givers);
        }
        left
    }

    /// The most that any locker holds after so many stages.
    pub fn level_after(&self, stages: usize) -> i64 {
        match self.stages[..stages].last() {
            Some(stage) => stage.level(),
            None => self.left_after(0).into_iter().max().unwrap_or(0),
        }
    }
}

fn single_stages(lockers: &Lockers, steps: &[Withdrawal]) -> Vec<Stage> {
    let mut stages = Vec::new();
    for round in steps.chunk_by(|a, b| a.taken == b.taken) {
        let one = Stretch {
            lockers: 1,
            from: round[0].taken,
            to: round[0].taken,
        };
        for givers in 1..=round.len() {
            push_stage(&mut stages, lockers, &[one], givers);
        }
    }
    stages
}

fn grouped_stages(lockers: &Lockers) -> Vec<Stage> {
    let stretches = lockers.stretches();
    let mut stages = Vec::new();
    for group in stretches.chunks(stretches.len().div_ceil(MOST_GROUPS)) {
        let givers = group[group.len() - 1].lockers as usize;
        push_stage(&mut stages, lockers, group, givers);
    }
    stages
}

/// Adds the stage that these stretches lead to.
fn push_stage(stages: &mut Vec<Stage>, lockers: &Lockers, group: &[Stretch], givers: usize) {
    let to = group[group.len() - 1].to;
    let mut withdrawals: i128 = group.iter().map(|stretch| stretch.withdrawals()).sum();
    let mut total: i128 = group.iter().map(|stretch| stretch.taken()).sum();
    if let Some(before) = stages.last() {
        withdrawals += before.withdrawals;
        total += before.total;
    }
    stages.push(Stage {
        from: group[0].from,
        to,
        givers,
        all_gave: givers == lockers.fullest_first().partition_point(|&coins| coins >= to),
        withdrawals,
        total,
    });
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GapSummary {
    pub difference: i128,
    pub k: usize,
    pub bars: Bars,
    /// The k smallest, and the k largest.
    pub candidates: [Split; 2],
}

impl GapSummary {
    pub fn new(gap: &Gap) -> Self {
        Self {
            difference: gap.difference(),
            k: gap.k(),
            bars: Bars::new(gap.sorted()),
            candidates: gap.candidates(),
        }
    }

    /// The place of the first candidate that reaches the largest difference.
    pub fn winner(&self) -> usize {
        usize::from(self.candidates[0].difference() < self.difference)
    }
}
