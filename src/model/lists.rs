//! The lockers and gap pages: their fields, and a summary small enough to draw whatever the list's length.

use serde::{Deserialize, Serialize};

use super::form::Fields;
use super::link::{Link, is_absent};
use crate::puzzles::gap::{Gap, Split};
use crate::puzzles::lockers::{Lockers, Stretch, USUAL_WITHDRAWALS, Withdrawal};
use crate::reading::fault::{Cause, Fault, Field, LARGEST_ENTRY, MOST_ENTRIES};
use crate::reading::whole_field;
use crate::words::figures::joined;

const MOST_BARS: usize = 100;
const MOST_STEPS: usize = 40;
const MOST_GROUPS: usize = 10;

/// The entries of a list as typed. Semicolons end entries that may hold commas or spaces themselves.
pub fn entries(text: &str) -> Box<dyn Iterator<Item = &str> + '_> {
    if text.contains(';') {
        return Box::new(text.trim_end().split_terminator(';'));
    }
    Box::new(
        text.split(|c: char| c.is_whitespace() || ",，()[]{}".contains(c))
            .filter(|entry| !entry.is_empty()),
    )
}

pub fn entries_text(entries: &[String]) -> String {
    let is_plain = |entry: &String| !entry.is_empty() && entry.chars().all(|c| c.is_alphanumeric() || c == '-');
    if entries.iter().all(is_plain) {
        joined(entries, ",")
    } else {
        joined(entries.iter().map(|entry| entry.replace(';', "")), ";") + ";"
    }
}

fn numbers(link: &Link, field: Field) -> Result<Vec<i128>, Fault> {
    if is_absent(link.text(field)) {
        return Err(Cause::NotKept.on(field));
    }
    let read = |(index, entry): (usize, &str)| {
        entry
            .parse::<i64>()
            .map(i128::from)
            .or_else(|_| whole_field(field, entry).map_err(|fault| fault.at_entry(index)))
    };
    entries(link.text(field))
        .take(MOST_ENTRIES + 1)
        .enumerate()
        .map(read)
        .collect()
}

pub fn lockers(link: &Link) -> Result<Lockers, Vec<Fault>> {
    let (mut fields, most) = (Fields::new(link), LARGEST_ENTRY.into());
    let coins = fields.note(numbers(link, Field::Coins)).unwrap_or_default();
    let withdrawals = link
        .get(Field::Withdrawals)
        .and_then(|_| fields.number(Field::Withdrawals, 0, most))
        .unwrap_or(USUAL_WITHDRAWALS);
    let modulus = link
        .get(Field::Modulus)
        .filter(|text| !text.trim().is_empty())
        .and_then(|_| fields.number(Field::Modulus, 1, most));
    fields.finish(|| Lockers::new(&coins, withdrawals, modulus))
}

pub fn gap(link: &Link) -> Result<Gap, Vec<Fault>> {
    let mut fields = Fields::new(link);
    let values = fields.note(numbers(link, Field::Values)).unwrap_or_default();
    let k = fields
        .number(
            Field::K,
            0,
            if values.is_empty() { MOST_ENTRIES } else { values.len() } as i128,
        )
        .unwrap_or_default();
    fields.finish(|| Gap::new(&values, k))
}

/// A list as bars: all of it, or evenly spaced entries of the sorted list.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Bars {
    pub count: usize,
    /// Each bar's place in the list, and its height.
    pub bars: Vec<(usize, i64)>,
}

impl Bars {
    fn new(list: &[i64]) -> Self {
        let (count, shown) = (list.len(), list.len().min(MOST_BARS));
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
    /// The first withdrawal of the stage takes `from` coins, and the last `to`.
    pub from: i64,
    pub to: i64,
    /// How many lockers have given `to` coins so far, and whether that is all that can.
    pub givers: usize,
    pub all_gave: bool,
    /// Since the very start.
    pub withdrawals: i128,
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
    pub unreduced: i128,
    pub bars: Bars,
    pub first_steps: Vec<Withdrawal>,
    pub stages: Vec<Stage>,
    /// Whether the stages are groups, and not single withdrawals.
    pub is_grouped: bool,
}

impl LockersSummary {
    pub fn new(lockers: &Lockers) -> Self {
        let (sorted, stretches) = (lockers.fullest_first(), lockers.stretches());
        let mut first_steps = lockers.first_withdrawals(MOST_STEPS + 1);
        let is_grouped = first_steps.len() > MOST_STEPS;
        let mut stages: Vec<Stage> = Vec::new();
        let mut add = |group: &[Stretch], givers: usize| {
            let (from, to) = (group[0].from, group[group.len() - 1].to);
            let (withdrawals, total) = stages
                .last()
                .map_or((0, 0), |before| (before.withdrawals, before.total));
            stages.push(Stage {
                from,
                to,
                givers,
                all_gave: givers == sorted.partition_point(|&coins| coins >= to),
                withdrawals: withdrawals + group.iter().map(|stretch| stretch.withdrawals()).sum::<i128>(),
                total: total + group.iter().map(|stretch| stretch.taken()).sum::<i128>(),
            });
        };
        if is_grouped {
            first_steps.truncate(5);
            stretches
                .chunks(stretches.len().div_ceil(MOST_GROUPS))
                .for_each(|group| add(group, group[group.len() - 1].lockers as usize));
        } else {
            for round in first_steps.chunk_by(|a, b| a.taken == b.taken) {
                (1..=round.len()).for_each(|givers| {
                    add(
                        &[Stretch {
                            lockers: 1,
                            from: round[0].taken,
                            to: round[0].taken,
                        }],
                        givers,
                    )
                });
            }
        }
        let (unreduced, bars) = (
            stages.last().map_or(0, |last| last.total),
            Bars::new(if sorted.len() <= MOST_BARS {
                lockers.coins()
            } else {
                sorted
            }),
        );
        Self {
            total: lockers.reduced(unreduced),
            unreduced,
            bars,
            first_steps,
            stages,
            is_grouped,
        }
    }

    /// What each bar holds after so many stages. Of equal lockers, the first gives first.
    pub fn left_after(&self, stages: usize) -> Vec<i64> {
        let Some(stage) = self.stages[..stages].last() else {
            return self.bars.bars.iter().map(|bar| bar.1).collect();
        };
        let mut ranks = 0..;
        let left = |&(place, coins): &(usize, i64)| {
            if coins < stage.to {
                return coins;
            }
            let rank = ranks.next().filter(|_| !self.bars.is_sampled()).unwrap_or(place);
            stage.to - i64::from(rank < stage.givers)
        };
        self.bars.bars.iter().map(left).collect()
    }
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
    pub fn winner(&self) -> usize {
        usize::from(self.candidates[0].difference() < self.difference)
    }

    pub fn new(gap: &Gap) -> Self {
        Self {
            difference: gap.difference(),
            k: gap.k(),
            bars: Bars::new(gap.sorted()),
            candidates: gap.candidates(),
        }
    }
}
