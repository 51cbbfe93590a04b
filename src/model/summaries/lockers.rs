//! The best way to withdraw, stage by stage.

use serde::{Deserialize, Serialize};

use super::rows::{self, Row};
use super::{Bars, MOST_BARS, series};
use crate::puzzles::lockers::{Lockers, Stretch, Withdrawal};
use crate::words::figures::grouped;
use crate::words::{Language, say};

/// Up to this many withdrawals are shown one by one.
const MOST_STEPS: usize = 40;
/// More are shown a row of tokens at a time, after a few single ones.
const STEPS_BEFORE_GROUPS: usize = 5;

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
    pub modulus: Option<i128>,
    /// How many withdrawals may be made.
    pub withdrawals: i64,
    /// `unreduced`, written out.
    pub sum: String,
    pub bars: Bars,
    pub rows: Vec<Row>,
    pub first_steps: Vec<Withdrawal>,
    pub stages: Vec<Stage>,
    /// Whether the stages are groups, and not single withdrawals.
    pub is_grouped: bool,
}

impl LockersSummary {
    pub fn new(lockers: &Lockers) -> Self {
        let bars = if lockers.coins().len() <= MOST_BARS {
            Bars::new(lockers.coins())
        } else {
            Bars::new(lockers.fullest_first())
        };
        let stretches = lockers.stretches();
        let rows = rows::for_lockers(&bars.heights(), &final_levels(lockers, &stretches));

        let mut first_steps = lockers.first_withdrawals(MOST_STEPS + 1);
        let is_grouped = first_steps.len() > MOST_STEPS;
        let stages = if is_grouped {
            first_steps.truncate(STEPS_BEFORE_GROUPS);
            grouped_stages(lockers, &stretches, &rows)
        } else {
            single_stages(lockers, &first_steps)
        };
        let unreduced = stages.last().map_or(0, |last| last.total);
        Self {
            total: lockers.reduced(unreduced),
            unreduced,
            modulus: lockers.modulus(),
            withdrawals: lockers.withdrawals(),
            sum: series::of_stretches(&stretches),
            bars,
            rows,
            first_steps,
            stages,
            is_grouped,
        }
    }

    /// The line under the answer: its sum, the total with grouped digits where that helps, and any modulus.
    pub fn working(&self, language: Language) -> String {
        /// From here on, a total is hard to read without its digits grouped.
        const LEAST_GROUPED: i128 = 1_000_000;
        const LONGEST_EQUATION: usize = 64;

        let total = grouped(self.unreduced);
        let equation = format!("{} = {total}", self.sum);
        let is_helpful = self.sum != total && equation.chars().count() <= LONGEST_EQUATION;
        match self.modulus {
            Some(modulus) => {
                let before = if is_helpful { equation } else { total };
                format!("{before}, {}", say!(language, WithModulus, grouped(modulus)))
            }
            None if is_helpful && self.unreduced >= LEAST_GROUPED => equation,
            None => self.sum.clone(),
        }
    }

    /// What each bar holds after so many stages. Of equal lockers, the first gives first.
    pub fn left_after(&self, stages: usize) -> Vec<i64> {
        let mut left = self.bars.heights();
        let Some(stage) = self.stages[..stages].last() else {
            return left;
        };
        let reaching = (left.iter_mut().zip(&self.bars.shown)).filter(|(coins, _)| **coins >= stage.to);
        for (turn, (coins, bar)) in reaching.enumerate() {
            // Sampled bars are sorted, so a locker's place is its turn to give.
            let turn = if self.bars.is_sampled() { bar.place } else { turn };
            *coins = stage.to - i64::from(turn < stage.givers);
        }
        left
    }

    /// What all the lockers, drawn or not, have paid from a row after so many stages.
    pub fn paid_from(&self, row: Row, stages: usize) -> i128 {
        let mut paid = 0;
        let mut total_before = 0;
        for stage in &self.stages[..stages] {
            if row.contains(stage.to) {
                paid += stage.total - total_before;
            }
            total_before = stage.total;
        }
        paid
    }
}

/// Where the lockers that give end: at one level, or at two if the last round is partial.
fn final_levels(lockers: &Lockers, stretches: &[Stretch]) -> Vec<i64> {
    match stretches.last() {
        None => Vec::new(),
        Some(last) if last.lockers as usize == holding(lockers, last.to) => vec![last.to - 1],
        Some(last) => vec![last.to, last.to - 1],
    }
}

/// How many lockers start with at least so many coins.
fn holding(lockers: &Lockers, least: i64) -> usize {
    lockers.fullest_first().partition_point(|&coins| coins >= least)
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

/// A stage for each row that gives.
fn grouped_stages(lockers: &Lockers, stretches: &[Stretch], rows: &[Row]) -> Vec<Stage> {
    let mut stages = Vec::new();
    for row in rows {
        let within_row = |stretch: &Stretch| Stretch {
            lockers: stretch.lockers,
            from: stretch.from.min(row.from),
            to: stretch.to.max(row.to),
        };
        let group: Vec<Stretch> = stretches
            .iter()
            .map(within_row)
            .filter(|part| part.from >= part.to)
            .collect();
        if let Some(last) = group.last() {
            push_stage(&mut stages, lockers, &group, last.lockers as usize);
        }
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
        all_gave: givers == holding(lockers, to),
        withdrawals,
        total,
    });
}
