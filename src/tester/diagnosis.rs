//! What a program's failures have in common.
//!
//! On a tiny case many mistakes give the same number, so the smallest failure alone says little. A mistake is named
//! only if it explains every wrong answer. Otherwise it may still be known how far the program is right.

use std::io;
use std::mem::discriminant;

use serde::{Deserialize, Serialize};

use super::case::{KnightCase, TestCase};
use super::mistakes::mistakes_in;
use super::runner::Runner;
use super::trial::{Record, Tester, Trial, TrialVerdict};
use crate::puzzles::verdict::Mistake;
use crate::reading::draft::Problem;

/// A mistake must explain at least so many wrong answers, and a bound must hold on so many right ones.
pub const LEAST_CASES: usize = 3;
/// The search for further failures ends at so many, or after so many runs.
const MOST_FAILURES: usize = 5;
const MOST_RUNS: usize = 16;
/// A longer list is slow to run, and shows no more.
const MOST_ENTRIES: usize = 1000;
/// A total with fewer bits is far from any overflow.
const LEAST_TOTAL_BITS: i128 = 29;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Diagnosis {
    /// The mistakes that explain all the wrong answers.
    pub causes: Vec<Mistake>,
    /// How many wrong answers were compared.
    pub compared: usize,
    pub right_until: Option<RightUntil>,
}

/// All the cases that were tried up to some size were right.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct RightUntil {
    pub measure: Measure,
    /// The largest size that was right.
    pub size: i128,
    pub cases: usize,
}

/// A way to measure a case.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Measure {
    Moves,
    Side,
    /// How many bits the lockers' whole total has.
    TotalBits,
    Entries,
}

impl Diagnosis {
    /// Runs some of the `further` cases, taken evenly from the small to the large, and compares all failures so far.
    pub async fn find(tester: &mut Tester<impl Runner>, smallest: &Trial, further: &[TestCase]) -> io::Result<Self> {
        for case in with_one_move_fewer(&smallest.case) {
            tester.run(case).await?;
        }
        find_further_failures(tester, further).await?;

        let is_wrong = |record: &&Record| record.verdict == TrialVerdict::Wrong;
        let mut wrong: Vec<&Record> = tester.history.iter().filter(is_wrong).collect();
        wrong.sort_by_key(|record| tells_mistakes_apart(&record.case));
        let explain = |record: &Record| mistakes_in(&record.case.problem(tester.calling.modulus), &record.answer);
        let explanations: Vec<Vec<Mistake>> = wrong.into_iter().filter_map(explain).collect();
        Ok(Self {
            causes: in_common(&explanations),
            compared: explanations.len(),
            right_until: right_until(&tester.history),
        })
    }
}

/// The smallest failure is on a small board. These show whether fewer moves are right on larger ones too.
fn with_one_move_fewer(case: &TestCase) -> Vec<TestCase> {
    match case {
        TestCase::Knight(knight) if knight.moves > 1 => [(5, [0, 1]), (8, [6, 3])]
            .map(|(n, start)| TestCase::knight(n, knight.moves - 1, start))
            .into(),
        _ => Vec::new(),
    }
}

async fn find_further_failures(tester: &mut Tester<impl Runner>, further: &[TestCase]) -> io::Result<()> {
    let is_of_use = |case: &&TestCase| tells_mistakes_apart(case) && !tester.has_tried(case);
    let further: Vec<&TestCase> = further.iter().filter(is_of_use).collect();
    let mut failures = 0;
    for &case in further.iter().step_by(further.len().div_ceil(MOST_RUNS).max(1)) {
        let verdict = tester.run(case.clone()).await?.verdict;
        failures += usize::from(verdict != TrialVerdict::Right);
        // The cases only grow.
        if failures == MOST_FAILURES || verdict == TrialVerdict::TooSlow {
            break;
        }
    }
    Ok(())
}

/// From a line of symmetry, or in very few moves, leaving out one jump gives the same answer as leaving out another.
fn tells_mistakes_apart(case: &TestCase) -> bool {
    let &TestCase::Knight(KnightCase { n, moves, row, col }) = case else {
        return case.entries() <= MOST_ENTRIES;
    };
    let last = n - 1;
    let is_on_a_line_of_symmetry = row == col || [row + col, 2 * row, 2 * col].contains(&last);
    !is_on_a_line_of_symmetry && moves >= 3 && n >= 5
}

/// The last case tells best which jump is at fault.
fn in_common(explanations: &[Vec<Mistake>]) -> Vec<Mistake> {
    let Some(last) = explanations.last().filter(|_| explanations.len() >= LEAST_CASES) else {
        return Vec::new();
    };
    let explains_all = |mistake: &Mistake| {
        let is_alike = |other: &Mistake| discriminant(other) == discriminant(mistake);
        explanations.iter().all(|mistakes| mistakes.iter().any(is_alike))
    };
    last.iter().copied().filter(explains_all).collect()
}

fn right_until(history: &[Record]) -> Option<RightUntil> {
    // Each measure, with the least size that says something: on a smaller board, a knight can hardly move.
    let telling = [
        (Measure::Moves, 1),
        (Measure::Side, 5),
        (Measure::TotalBits, LEAST_TOTAL_BITS),
        (Measure::Entries, 2),
    ];
    let bound = |(measure, least): (Measure, i128)| measure.bound(history).filter(|bound| bound.size >= least);
    telling.into_iter().filter_map(bound).max_by_key(|bound| bound.cases)
}

impl Measure {
    fn of(self, case: &TestCase) -> Option<i128> {
        match (self, case) {
            (Self::Moves, TestCase::Knight(knight)) => Some(knight.moves),
            (Self::Side, TestCase::Knight(knight)) => Some(knight.n),
            (Self::Entries, TestCase::Lockers(..) | TestCase::Gap(..)) => Some(case.entries() as i128),
            (Self::TotalBits, TestCase::Lockers(..)) => match case.problem(None) {
                Problem::Lockers(lockers) => Some(i128::from(lockers.total().ilog2()) + 1),
                _ => None,
            },
            _ => None,
        }
    }

    fn bound(self, history: &[Record]) -> Option<RightUntil> {
        let sizes = |is_right: bool| {
            let alike = move |record: &&Record| (record.verdict == TrialVerdict::Right) == is_right;
            history
                .iter()
                .filter(alike)
                .filter_map(move |record| self.of(&record.case))
        };
        let least_failing = sizes(false).min()?;
        let below: Vec<i128> = sizes(true).filter(|&size| size < least_failing).collect();
        let bound = RightUntil {
            measure: self,
            size: *below.iter().max()?,
            cases: below.len(),
        };
        (bound.cases >= LEAST_CASES).then_some(bound)
    }
}
