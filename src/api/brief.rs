//! A problem's answer and a claim's verdict at a glance, for where many are needed: cases in a list, or other readings.

use serde::{Deserialize, Serialize};

use super::judge::{Claim, Known};
use crate::puzzles::deadline::Deadline;
use crate::puzzles::knight;
use crate::puzzles::partition::{self, Outcome};
use crate::reading::draft::Problem;
use crate::words::{Language, Wording, say};

/// No more time is spent on one glance.
const SECONDS: f64 = 1.0;

/// A problem's answer, and whether a claim agrees with it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Brief {
    pub answer: Gist,
    /// `None` without a claim, or without the answer that it takes to judge one. An unreadable claim is not right.
    pub is_right: Option<bool>,
}

/// An answer without its details.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Gist {
    Number(String),
    Solved,
    Unsolvable,
    /// Time ran out, or the checker refused the solution that was found.
    Unknown,
}

impl Brief {
    pub fn new(problem: &Problem, claim: Option<&str>) -> Self {
        let (answer, known) = solve(problem, SECONDS);
        let is_right = claim.and_then(|text| match Claim::read(problem, text) {
            Ok(claim) => claim.is_right(&known),
            Err(_) => Some(false),
        });
        Self { answer, is_right }
    }
}

/// The answer within a time limit, and what a claim is judged by.
pub fn solve(problem: &Problem, seconds: f64) -> (Gist, Known) {
    match problem {
        Problem::Knight(knight) => match knight::survival(knight, &mut knight.deadline(seconds)) {
            Ok(chance) => (Gist::Number(chance.to_string()), Known::Chance(chance)),
            Err(_) => (Gist::Unknown, Known::Nothing),
        },
        Problem::Partition(puzzle) => {
            let outcome = partition::solve(puzzle, &mut Deadline::limited(seconds));
            let gist = match outcome {
                Outcome::Solved(_) => Gist::Solved,
                Outcome::Unsolvable(_) => Gist::Unsolvable,
                Outcome::Unknown | Outcome::Rejected => Gist::Unknown,
            };
            (gist, Known::Outcome(outcome))
        }
        Problem::Lockers(lockers) => {
            let total = lockers.reduced(lockers.total());
            (Gist::Number(total.to_string()), Known::Nothing)
        }
        Problem::Gap(gap) => (Gist::Number(gap.difference().to_string()), Known::Nothing),
    }
}

impl Gist {
    /// As a reply's `probability`, `total`, `difference` or `status`.
    pub fn value(&self) -> &str {
        match self {
            Self::Number(number) => number,
            Self::Solved => "solved",
            Self::Unsolvable => "unsolvable",
            Self::Unknown => "unknown",
        }
    }
}

impl Wording for Gist {
    fn words(&self, language: Language) -> String {
        match self {
            Self::Number(number) => number.clone(),
            Self::Solved => say!(language, Solved),
            Self::Unsolvable => say!(language, NoSolution),
            Self::Unknown => say!(language, Unknown),
        }
    }
}
