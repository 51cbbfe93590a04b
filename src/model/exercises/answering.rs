//! Handing in an answer, and how it is marked.

use super::{Question, hints};
use crate::api::judge::{self, Claim, Judgement, Known};
use crate::model::game::saved;
use crate::model::slides::notes::Note;
use crate::model::slides::{Button, Entry};
use crate::model::summaries::{GapSummary, LockersSummary};
use crate::puzzles::claim::Claimed;
use crate::puzzles::deadline::Deadline;
use crate::puzzles::knight::results::exact;
use crate::puzzles::knight::{self, Knight};
use crate::puzzles::partition::check::{self, Rule};
use crate::puzzles::partition::{self, Outcome, Puzzle};
use crate::puzzles::verdict::Mistake;
use crate::puzzles::wide_float::WideFloat;
use crate::reading::draft::Problem;
use crate::reading::fault::{Cause, Fault, Form};
use crate::reading::fields::Field;
use crate::words::figures::grouped;
use crate::words::lessons::teach;
use crate::words::{Language, Wording, say};

#[derive(Debug, PartialEq)]
pub enum Mark {
    Right,
    /// With a hint that does not give the answer.
    Wrong(String),
    /// Neither right nor wrong, for this reason. It does not count as a try.
    Unjudged(String),
}

pub fn entry(language: Language, is_over: bool) -> Entry {
    Entry {
        label: say!(language, FieldClaim),
        has_lines: false,
        is_read_only: is_over,
    }
}

/// They keep their places once the question is over, so that a double click presses nothing else.
pub fn buttons(language: Language, is_over: bool) -> Vec<Button> {
    let buttons = [
        (teach!(language, Check), Note::HandIn),
        (teach!(language, ShowMe), Note::ShowAnswer),
    ];
    let button = |(label, note): (String, Note)| {
        if is_over {
            Button::idle(label)
        } else {
            Button::new(label, note)
        }
    };
    buttons.map(button).into()
}

/// On paper, a fraction may be written with the sign that the lessons use.
pub fn as_typed(answer: &str) -> String {
    answer.replace('÷', "/")
}

/// Whether a claim is the answer rounded, but to so few digits that many other numbers would look the same.
pub fn is_too_short(claimed: &Claimed, answer: WideFloat) -> bool {
    // A plain 0 or 1 says "impossible" or "certain". Only a 0 with many decimals is a rounded answer.
    if claimed.whole().is_some() {
        return claimed.is_zero() && !answer.is_zero() && claimed.matches(answer);
    }
    !claimed.matches(answer) && claimed.abbreviates(answer)
}

impl Question {
    /// `answer` is a typed text, or a painting.
    pub fn mark(&self, answer: &str, report: &dyn Fn(f64)) -> Mark {
        let mut deadline = judge::deadline(&self.problem, None).reporting(report);
        let marked = self.try_to_mark(answer, &mut deadline);
        marked.unwrap_or_else(|fault| Mark::Unjudged(fault.words(self.language)))
    }

    fn try_to_mark(&self, answer: &str, deadline: &mut Deadline) -> Result<Mark, Fault> {
        let language = self.language;
        let claim = match &self.problem {
            Problem::Partition(_) if answer.is_empty() => return Ok(Mark::Unjudged(teach!(language, PaintAll))),
            Problem::Partition(puzzle) => match saved::read(puzzle, answer) {
                Some(game) => Claim::Partition(puzzle, check::regions(puzzle, game.painted.into_iter())),
                None => Claim::read(&self.problem, answer)?,
            },
            _ if answer.is_empty() => return Ok(Mark::Unjudged(teach!(language, TypeFirst))),
            problem => Claim::read(problem, &as_typed(answer))?,
        };
        if let Claim::Knight(knight, claimed) = claim {
            return mark_probability(knight, claimed, language, deadline);
        }

        if let Claim::Lockers(_, claimed) | Claim::Gap(_, claimed) = &claim
            && claimed.whole().is_none()
        {
            return Err(Cause::NotOfForm(Form::Total).on(Field::Claim));
        }

        let judgement = claim.judge(Known::Nothing, deadline)?;
        Ok(match &judgement {
            _ if judgement.is_right() => Mark::Right,
            Judgement::Number(verdict) => Mark::Wrong(hints::for_total(&self.problem, verdict, language)),
            Judgement::Regions { broken, .. } if broken.iter().any(|broken| broken.rule == Rule::Uncovered) => {
                Mark::Unjudged(teach!(language, PaintAll))
            }
            Judgement::Regions { puzzle, broken, .. } => Mark::Wrong(hints::for_regions(puzzle, &broken[0], language)),
        })
    }

    /// The answer as a sentence, for a question that is small.
    pub(super) fn answer_words(&self) -> String {
        let language = self.language;
        let working = match &self.problem {
            Problem::Knight(knight) => exact::fraction(knight, &mut Deadline::unlimited()).unwrap_or_default(),
            Problem::Partition(puzzle) => return solution_words(puzzle, language),
            Problem::Lockers(lockers) => {
                format!("{} = {}", LockersSummary::new(lockers).sum, grouped(lockers.total()))
            }
            Problem::Gap(gap) => format!("{} = {}", GapSummary::new(gap).subtraction(), grouped(gap.difference())),
        };
        teach!(language, TheAnswerIs, working)
    }
}

fn solution_words(puzzle: &Puzzle, language: Language) -> String {
    match partition::solve(puzzle, &mut Deadline::unlimited()) {
        Outcome::Solved(_) => teach!(language, SolutionShown),
        Outcome::Unsolvable(reason) => format!(
            "{} {}",
            say!(language, HintUnsolvable),
            (puzzle, &reason).words(language)
        ),
        Outcome::Unknown => say!(language, OutOfTime),
        Outcome::Rejected => say!(language, Rejected),
    }
}

fn mark_probability(
    knight: &Knight,
    claimed: Claimed,
    language: Language,
    deadline: &mut Deadline,
) -> Result<Mark, Fault> {
    let answer = knight::survival(knight, deadline).map_err(Fault::unvouched)?;
    if is_too_short(&claimed, answer) {
        return Ok(Mark::Unjudged(teach!(language, TooShort)));
    }
    let given = claimed.size();
    // Many mistakes give 0 or 1, so these point to none.
    let is_telling = !matches!(claimed.whole(), Some(0 | 1));
    let judgement = Claim::Knight(knight, claimed).judge(Known::Chance(answer), deadline)?;
    let usual_hint = hints::for_usual_mistake(&judgement, language).filter(|_| is_telling);
    let is_above_one = given.is_some_and(|given| given > WideFloat::ONE);
    Ok(match usual_hint {
        _ if judgement.is_right() => Mark::Right,
        Some(hint) if !judgement.finds(Mistake::AsPercentage) => Mark::Wrong(hint),
        _ if is_above_one || judgement.finds(Mistake::AsPercentage) => Mark::Unjudged(teach!(language, PercentSign)),
        _ => Mark::Wrong(hints::for_probability(
            knight,
            given.map(|given| given > answer),
            language,
        )),
    })
}
