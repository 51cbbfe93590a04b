//! Checks someone's own answer to any of the problems.

use serde::{Deserialize, Serialize};

use crate::puzzles::claim::{Claimed, Verdict};
use crate::puzzles::deadline::Deadline;
use crate::puzzles::gap::Gap;
use crate::puzzles::grid::Cell;
use crate::puzzles::knight::{self, Knight, mistakes};
use crate::puzzles::lockers::Lockers;
use crate::puzzles::partition::check::{Broken, Rule, broken_rules};
use crate::puzzles::partition::{self, Outcome, Puzzle};
use crate::reading::fault::{Cause, Fault, Field, Form};
use crate::reading::{Problem, claim};
use crate::words::{Language, Wording, say};

/// The clock for a problem: `seconds`, or its usual limit.
pub fn deadline<'a>(problem: &Problem, seconds: Option<f64>) -> Deadline<'a> {
    match problem {
        Problem::Knight(knight) => knight.deadline(seconds.unwrap_or(knight::TIME_LIMIT)),
        _ => Deadline::limited(seconds.unwrap_or(partition::TIME_LIMIT)),
    }
}

/// A problem with an answer of the right form for it.
pub enum Claim<'a> {
    Knight(&'a Knight, Claimed),
    Partition(&'a Puzzle, Vec<Vec<Cell>>),
    Lockers(&'a Lockers, Claimed),
    Gap(&'a Gap, Claimed),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Judgement {
    Number(Verdict),
    Regions {
        puzzle: Puzzle,
        regions: Vec<Vec<Cell>>,
        broken: Vec<Broken>,
    },
}

impl<'a> Claim<'a> {
    pub fn read(problem: &'a Problem, text: &str) -> Result<Self, Fault> {
        Ok(match problem {
            Problem::Knight(knight) => Self::Knight(knight, claim::number(text, Form::Probability)?),
            Problem::Partition(puzzle) => Self::Partition(puzzle, claim::regions(text, puzzle.size)?),
            Problem::Lockers(lockers) => Self::Lockers(lockers, claim::number(text, Form::Total)?),
            Problem::Gap(gap) => Self::Gap(gap, claim::number(text, Form::Total)?),
        })
    }

    pub fn judge(self, deadline: &mut Deadline) -> Result<Judgement, Fault> {
        Ok(match self {
            Self::Knight(knight, claim) => Judgement::Number(mistakes::judge(
                knight,
                knight::survival(knight, deadline)?,
                &claim,
                deadline,
            )?),
            Self::Lockers(lockers, claim) => Judgement::Number(lockers.judge(&claim)),
            Self::Gap(gap, claim) => Judgement::Number(gap.judge(&claim)),
            Self::Partition(puzzle, regions) => {
                let broken = match regions.is_empty().then(|| partition::solve(puzzle, deadline)) {
                    None => broken_rules(puzzle, &regions),
                    Some(Outcome::Solved(_)) => vec![Broken {
                        rule: Rule::Solvable,
                        cells: Vec::new(),
                    }],
                    Some(Outcome::Unsolvable(_)) => Vec::new(),
                    Some(Outcome::Unknown) => return Err(Cause::Undecided.on(Field::Claim)),
                };
                Judgement::Regions {
                    puzzle: puzzle.clone(),
                    regions,
                    broken,
                }
            }
        })
    }
}

impl Judgement {
    pub fn is_right(&self) -> bool {
        match self {
            Self::Number(verdict) => matches!(verdict, Verdict::Right { .. }),
            Self::Regions { broken, .. } => broken.is_empty(),
        }
    }

    /// A sentence for each cause or broken rule.
    pub fn remarks(&self, language: Language) -> Vec<String> {
        match self {
            Self::Number(Verdict::Right { hides_every_digit }) => {
                Vec::from_iter(hides_every_digit.then(|| say!(language, HidesEveryDigit)))
            }
            Self::Number(Verdict::Wrong(causes)) if causes.is_empty() => vec![say!(language, NoKnownMistake)],
            Self::Number(Verdict::Wrong(causes)) => causes.iter().map(|cause| cause.words(language)).collect(),
            Self::Regions { puzzle, broken, .. } => {
                broken.iter().map(|broken| (puzzle, broken).words(language)).collect()
            }
        }
    }
}
