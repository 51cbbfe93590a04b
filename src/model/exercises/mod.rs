//! Exercises: a problem as a question for someone who works on paper, alone or in a practice set.

pub mod answering;
pub mod by_hand;
mod hints;
pub mod practice;
mod questions;
pub mod statement;

use std::rc::Rc;

use self::answering::{Mark, buttons, entry};
use super::slides::markup::paragraphs;
use super::slides::notes::{Note, Notes};
use super::slides::place::Course;
use super::slides::{Activity, Button, Command, Entry, Feedback, Slide};
use crate::reading::draft::Problem;
use crate::reading::fault::excerpt;
use crate::reading::link::Link;
use crate::words::lessons::teach;
use crate::words::{Language, Wording, say};

/// What the button "There is no solution" hands in.
const NO_SOLUTION: &str = "[]";

/// A problem, as it is put to a student.
pub struct Question {
    pub link: Link,
    pub problem: Problem,
    pub language: Language,
}

/// The exercise that a link holds. Only the solver's page shows its answer.
pub fn slide(link: &Link, notes: &Notes, language: Language, report: &dyn Fn(f64)) -> Slide {
    let question = match link.checked() {
        Ok(problem) => Question {
            link: link.problem(),
            problem,
            language,
        },
        Err(faults) => return invalid(faults.iter().map(|fault| fault.words(language)), language),
    };
    let mark = notes.handed_in().map(|answer| question.mark(answer, report));
    let is_right = mark == Some(Mark::Right);
    let mut slide = question.marked_slide(notes, mark);

    slide.title = teach!(language, Exercise);
    slide.courses = vec![Button::new(
        teach!(language, OpenLesson),
        Command::Open(Course::Example),
    )];
    for button in &mut slide.activity.buttons {
        if button.effect == Note::ShowAnswer.into() {
            button.effect = Command::Reveal.into();
        }
    }
    if is_right {
        let see_why = Button::new(teach!(language, SeeWhy), Command::Reveal);
        slide.activity.buttons.push(see_why);
    }
    // The regions of a large grid are too many to paint.
    slide.activity.entry.get_or_insert(Entry {
        label: teach!(language, TypeRegions),
        has_lines: true,
        is_read_only: is_right,
    });
    slide
}

fn invalid(faults: impl Iterator<Item = String>, language: Language) -> Slide {
    let mut text = vec![teach!(language, ExerciseInvalid)];
    text.extend(faults);
    Slide {
        title: teach!(language, Exercise),
        text: paragraphs(&text),
        activity: Activity {
            buttons: vec![Button::new(teach!(language, OpenProblem), Command::Reveal)],
            ..Activity::default()
        },
        ..Slide::default()
    }
}

impl Question {
    /// The slide of a question that is small enough to be answered at once.
    pub fn slide(&self, notes: &Notes) -> Slide {
        self.marked_slide(notes, notes.handed_in().map(|answer| self.mark(answer, &|_| {})))
    }

    fn marked_slide(&self, notes: &Notes, mark: Option<Mark>) -> Slide {
        let language = self.language;
        let is_right = mark == Some(Mark::Right);
        let is_over = is_right || notes.is_shown;
        let mut stage = self.stage(notes, is_right);
        let mut activity = Activity {
            prompt: self.prompt(),
            entry: Some(entry(language, is_over)),
            buttons: buttons(language, is_over),
            feedback: self.feedback(notes, mark),
        };
        if let Problem::Partition(puzzle) = &self.problem {
            activity.entry = None;
            stage.puzzle = (!is_over).then(|| Rc::new(puzzle.clone()));
            let label = teach!(language, ThereIsNoSolution);
            let no_solution = match is_over {
                true => Button::idle(label),
                false => Button::new(label, Note::Answer(NO_SOLUTION.into())),
            };
            activity.buttons.insert(1, no_solution);
        }
        if !is_over {
            activity.buttons.extend(self.undoing(notes));
        }
        activity.buttons.extend(self.downloads());
        Slide {
            text: self.text(),
            stage,
            activity,
            ..Slide::default()
        }
    }

    fn feedback(&self, notes: &Notes, mark: Option<Mark>) -> Option<Feedback> {
        let language = self.language;
        Some(match mark {
            Some(Mark::Right) => Feedback::right(&[say!(language, Right)]),
            _ if notes.is_shown => Feedback::remark(&[self.answer_words()]),
            Some(Mark::Wrong(hint)) if matches!(self.problem, Problem::Partition(_)) => {
                Feedback::wrong(&[teach!(language, NotYet, hint)])
            }
            Some(Mark::Wrong(hint)) => {
                let given = excerpt(notes.handed_in()?);
                Feedback::wrong(&[teach!(language, NotTheAnswer, given, hint)])
            }
            Some(Mark::Unjudged(cause)) => Feedback::remark(&[cause]),
            None => return None,
        })
    }
}
