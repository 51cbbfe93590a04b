//! Checks someone's own answer to any of the problems.

use serde::{Deserialize, Serialize};

use crate::puzzles::claim::Claimed;
use crate::puzzles::deadline::Deadline;
use crate::puzzles::gap::Gap;
use crate::puzzles::grid::Cell;
use crate::puzzles::knight::diagnosis::mistakes;
use crate::puzzles::knight::{self, Knight, Piece};
use crate::puzzles::lockers::Lockers;
use crate::puzzles::partition::check::{Broken, Rule, broken_rules};
use crate::puzzles::partition::{self, Outcome, Puzzle};
use crate::puzzles::total;
use crate::puzzles::verdict::{Mistake, Verdict};
use crate::puzzles::wide_float::WideFloat;
use crate::reading::claim;
use crate::reading::draft::Problem;
use crate::reading::fault::{Cause, Fault, Form};
use crate::reading::fields::Field;
use crate::words::{Language, Suspicion, Wording, say};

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
    /// No regions at all claim that there is no solution.
    Partition(&'a Puzzle, Vec<Vec<Cell>>),
    Lockers(&'a Lockers, Claimed),
    Gap(&'a Gap, Claimed),
}

/// A slow answer that has been worked out already.
pub enum Known {
    Nothing,
    Chance(WideFloat),
    Outcome(Outcome),
}

/// What was found of a claim.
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
            Problem::Partition(puzzle) => Self::Partition(puzzle, claim::regions(text, puzzle)?),
            Problem::Lockers(lockers) => Self::Lockers(lockers, claim::number(text, Form::Total)?),
            Problem::Gap(gap) => Self::Gap(gap, claim::number(text, Form::Total)?),
        })
    }

    /// The verdict alone, with no search for mistakes. `None` if it takes an answer that is not `known`.
    pub fn is_right(&self, known: &Known) -> Option<bool> {
        match (self, known) {
            (Self::Knight(_, claim), Known::Chance(chance)) => Some(claim.matches(*chance)),
            (Self::Partition(puzzle, regions), _) if !regions.is_empty() => {
                Some(broken_rules(puzzle, regions).is_empty())
            }
            (Self::Partition(..), Known::Outcome(Outcome::Solved(_))) => Some(false),
            (Self::Partition(..), Known::Outcome(Outcome::Unsolvable(_))) => Some(true),
            (Self::Lockers(lockers, claim), _) => Some(claim.whole() == Some(lockers.reduced(lockers.total()))),
            (Self::Gap(gap, claim), _) => Some(claim.whole() == Some(gap.difference())),
            (Self::Knight(..) | Self::Partition(..), _) => None,
        }
    }

    /// Works out whatever the judgement needs and `known` lacks.
    pub fn judge(self, known: Known, deadline: &mut Deadline) -> Result<Judgement, Fault> {
        Ok(match self {
            Self::Knight(knight, claim) => {
                let chance = match known {
                    Known::Chance(chance) => chance,
                    _ => knight::survival(knight, deadline).map_err(Fault::unvouched)?,
                };
                Judgement::Number(mistakes::judge(knight, chance, &claim, deadline))
            }
            Self::Partition(puzzle, regions) => Judgement::Regions {
                broken: rules_broken_by(puzzle, &regions, known, deadline)?,
                puzzle: puzzle.clone(),
                regions,
            },
            Self::Lockers(lockers, claim) => Judgement::Number(total::judge(lockers, &claim)),
            Self::Gap(gap, claim) => Judgement::Number(total::judge(gap, &claim)),
        })
    }
}

fn rules_broken_by(
    puzzle: &Puzzle,
    regions: &[Vec<Cell>],
    known: Known,
    deadline: &mut Deadline,
) -> Result<Vec<Broken>, Fault> {
    if !regions.is_empty() {
        return Ok(broken_rules(puzzle, regions));
    }
    let outcome = match known {
        Known::Outcome(outcome) => outcome,
        _ => partition::solve(puzzle, deadline),
    };
    match outcome {
        Outcome::Solved(_) => Ok(vec![Broken {
            rule: Rule::Solvable,
            cells: Vec::new(),
        }]),
        Outcome::Unsolvable(_) => Ok(Vec::new()),
        Outcome::Unknown => Err(Cause::Undecided.on(Field::Claim)),
        Outcome::Rejected => Err(Cause::Rejected.on(Field::Claim)),
    }
}

impl Judgement {
    pub fn is_right(&self) -> bool {
        match self {
            Self::Number(verdict) => matches!(verdict, Verdict::Right { .. }),
            Self::Regions { broken, .. } => broken.is_empty(),
        }
    }

    /// Whether the claim is wrong for no known reason, so that a smaller case would say more.
    pub fn is_unexplained(&self) -> bool {
        matches!(self, Self::Number(Verdict::Unexplained(_)))
    }

    /// Whether this mistake would give the claim.
    pub fn finds(&self, mistake: Mistake) -> bool {
        matches!(self, Self::Number(verdict) if verdict.mistakes().contains(&mistake))
    }

    /// A sentence for each mistake or broken rule.
    pub fn remarks(&self, piece: Piece, language: Language) -> Vec<String> {
        let sentence = |&mistake: &Mistake| {
            let matches = 1;
            Suspicion {
                mistake,
                piece,
                matches,
            }
            .words(language)
        };
        let sentences = |mistakes: &[Mistake]| mistakes.iter().map(sentence).collect();
        match self {
            Self::Number(Verdict::Right {
                hides_every_digit: true,
            }) => vec![say!(language, HidesEveryDigit)],
            Self::Number(Verdict::Right { .. }) => Vec::new(),
            Self::Number(Verdict::Unexplained(None)) => vec![say!(language, NoKnownMistake)],
            Self::Number(Verdict::Unexplained(Some(clue))) => {
                vec![say!(language, NoKnownMistake), clue.words(language)]
            }
            Self::Number(Verdict::Wrong(mistakes)) => sentences(mistakes),
            Self::Number(Verdict::WrongWithMistakesUntried(mistakes)) => {
                [sentences(mistakes), vec![say!(language, MistakesUntried)]].concat()
            }
            Self::Regions { puzzle, broken, .. } => {
                broken.iter().map(|broken| (puzzle, broken).words(language)).collect()
            }
        }
    }
}
