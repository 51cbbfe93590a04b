//! Names a program's mistake only if it explains several different failures.
//!
//! On a tiny case many mistakes give the same number, so the smallest failure alone says little.

use std::io;
use std::mem::discriminant;

use super::case::{KnightCase, TestCase};
use super::trial::{Tester, Trial, TrialVerdict};
use crate::api::judge::{self, Claim, Judgement, Known};
use crate::puzzles::verdict::Mistake;

/// A mistake must explain at least so many failing cases.
pub const LEAST_FAILURES: usize = 3;
/// The search ends at so many failing cases, or after so many runs.
const MOST_FAILURES: usize = 6;
const MOST_RUNS: usize = 30;
/// A longer list is slow to run, and shows no more.
const MOST_ENTRIES: usize = 1000;

/// What a program's wrong answers have in common.
pub struct Diagnosis {
    /// The mistakes that explain all of them.
    pub causes: Vec<Mistake>,
    /// How many were compared.
    pub failures: usize,
}

impl Diagnosis {
    /// Compares the smallest failure with those among `further` cases, taken evenly from the small to the large.
    pub fn find(tester: &mut Tester, smallest: &Trial, further: &[TestCase]) -> io::Result<Self> {
        let mut explanations = Vec::from_iter(mistakes_in(smallest, tester.modulus));
        let is_of_use = |case: &&TestCase| **case != smallest.case && tells_mistakes_apart(case);
        let further: Vec<&TestCase> = further.iter().filter(is_of_use).collect();

        for &case in further.iter().step_by(further.len().div_ceil(MOST_RUNS).max(1)) {
            let trial = tester.run(case.clone())?;
            match trial.verdict {
                TrialVerdict::Wrong => explanations.extend(mistakes_in(&trial, tester.modulus)),
                // The cases only grow.
                TrialVerdict::TooSlow => break,
                _ => {}
            }
            if explanations.len() == MOST_FAILURES {
                break;
            }
        }
        Ok(Self {
            causes: in_common(&explanations),
            failures: explanations.len(),
        })
    }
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

/// The mistakes that give a wrong answer. `None` if it can show none: a partition, or a probability printed as zero.
fn mistakes_in(failure: &Trial, modulus: Option<i128>) -> Option<Vec<Mistake>> {
    let problem = failure.case.draft(modulus).checked().ok()?;
    let claim = Claim::read(&problem, &failure.run.output).ok()?;
    let is_zero = matches!(&claim, Claim::Knight(_, claimed) if claimed.is_zero());
    match claim.judge(Known::Nothing, &mut judge::deadline(&problem, None)).ok()? {
        Judgement::Number(verdict) if is_zero && verdict.mistakes().is_empty() => None,
        Judgement::Number(verdict) => Some(verdict.mistakes().into()),
        Judgement::Regions { .. } => None,
    }
}

/// The last case is the largest, so it tells best which jump is at fault.
fn in_common(explanations: &[Vec<Mistake>]) -> Vec<Mistake> {
    let Some(last) = explanations.last().filter(|_| explanations.len() >= LEAST_FAILURES) else {
        return Vec::new();
    };
    let explains_all = |mistake: &Mistake| {
        let is_alike = |other: &Mistake| discriminant(other) == discriminant(mistake);
        explanations.iter().all(|mistakes| mistakes.iter().any(is_alike))
    };
    last.iter().copied().filter(explains_all).collect()
}
