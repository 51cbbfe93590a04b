//! The known mistakes that would give one wrong answer.

use crate::api::judge::{self, Claim, Judgement, Known};
use crate::puzzles::verdict::{Clue, Mistake, Verdict};
use crate::reading::draft::Problem;

/// `None` if the answer can show none: a partition, a probability printed as zero, or one with too few digits.
pub fn mistakes_in(problem: &Problem, answer: &str) -> Option<Vec<Mistake>> {
    let claim = Claim::read(problem, answer).ok()?;
    let is_zero = matches!(&claim, Claim::Knight(_, claimed) if claimed.is_zero());
    match claim.judge(Known::Nothing, &mut judge::deadline(problem, None)).ok()? {
        Judgement::Number(Verdict::Unexplained(Some(Clue::TooShortToExplain))) => None,
        Judgement::Number(verdict) if is_zero && verdict.mistakes().is_empty() => None,
        Judgement::Number(verdict) => Some(verdict.mistakes().into()),
        Judgement::Regions { .. } => None,
    }
}
