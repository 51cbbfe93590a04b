//! The lessons. Each is a list of steps, and a step makes its slide from the problem and the reader's notes.

mod code;
mod gap;
mod knight;
mod lockers;
mod partition;
mod quiz;

use super::slides::markup::paragraphs;
use super::slides::notes::Notes;
use super::slides::place::Course;
use super::slides::{Button, Command, Slide, Slider};
use crate::puzzles::gap::Gap;
use crate::puzzles::knight::Knight;
use crate::puzzles::lockers::Lockers;
use crate::puzzles::partition::Puzzle;
use crate::reading::draft::Problem;
use crate::reading::fields::Kind;
use crate::reading::link::{Link, Page};
use crate::words::lessons::{Passage, teach};
use crate::words::{Language, say};

/// A step's name, and what makes its slide.
type Step<Problem> = (Passage, fn(&Problem, Reader) -> Slide);

/// A problem that has a lesson.
trait Lesson: Sized + 'static {
    /// The fields of the example's link.
    const EXAMPLE: &str;
    const STEPS: &[Step<Self>];
    /// Says which problems are small enough.
    const LIMITS: Passage;

    fn is_small_enough(&self) -> bool;
}

/// What a step knows of its reader.
#[derive(Clone, Copy)]
pub struct Reader<'a> {
    /// The notes on every step.
    pages: &'a [Notes],
    step: usize,
    seed: u64,
    language: Language,
}

impl<'a> Reader<'a> {
    pub fn new(pages: &'a [Notes], step: usize, seed: u64, language: Language) -> Self {
        Self {
            pages,
            step,
            seed,
            language,
        }
    }

    fn notes(self) -> &'a Notes {
        &self.pages[self.step]
    }

    /// A slider from 0 to `last`. It stands at `start` until the reader moves it.
    fn slider(self, start: usize, last: usize, pace_ms: u32) -> Slider {
        let position = self.notes().position.unwrap_or(start).min(last);
        Slider {
            position,
            last,
            caption: say!(self.language, OutOf, position, last),
            pace_ms,
            starts: 0,
        }
    }
}

/// A prompt that speaks of Play is left out where there is nothing to play.
fn prompt_to_play(prompt: Passage, slider: &Slider, language: Language) -> String {
    match slider.last {
        0 => String::new(),
        _ => prompt.text(language).into(),
    }
}

/// The reader's step of a lesson. It works on their `own` problem if they ask for that, and it is small enough.
pub fn slide(kind: Kind, own: Option<&Link>, reader: Reader) -> Slide {
    let language = reader.language;
    let on_own = own.and_then(|link| step_of(&link.checked().ok()?, reader));
    let mut slide = on_own.unwrap_or_else(|| on_example(kind, own.is_some(), reader));

    let other = match own {
        Some(_) => Button::new(teach!(language, UseExample), Command::Open(Course::Example)),
        None => Button::new(teach!(language, UseOwnProblem), Command::Open(Course::OwnProblem)),
    };
    slide.courses = vec![other, Button::new(teach!(language, Practice), Command::ResumePractice)];
    slide
}

fn on_example(kind: Kind, stands_in: bool, reader: Reader) -> Slide {
    let (example, limits) = match kind {
        Kind::Knight => (Knight::EXAMPLE, Knight::LIMITS),
        Kind::Partition => (Puzzle::EXAMPLE, Puzzle::LIMITS),
        Kind::Lockers => (Lockers::EXAMPLE, Lockers::LIMITS),
        Kind::Gap => (Gap::EXAMPLE, Gap::LIMITS),
    };
    let problem = Link::new(Page::Solver(kind), example).checked().ok();
    let slide = problem.and_then(|problem| step_of(&problem, reader));
    let mut slide = slide.expect("each example suits its lesson");
    if stands_in {
        let notice = [
            teach!(reader.language, OwnDoesNotSuit),
            limits.text(reader.language).into(),
        ];
        slide.text = format!(r#"<div class="stands-in">{}</div>{}"#, paragraphs(&notice), slide.text);
    }
    slide
}

/// `None` if the problem is too large.
fn step_of(problem: &Problem, reader: Reader) -> Option<Slide> {
    match problem {
        Problem::Knight(knight) => step(knight, reader),
        Problem::Partition(puzzle) => step(puzzle, reader),
        Problem::Lockers(lockers) => step(lockers, reader),
        Problem::Gap(gap) => step(gap, reader),
    }
}

fn step<P: Lesson>(problem: &P, mut reader: Reader) -> Option<Slide> {
    if !problem.is_small_enough() {
        return None;
    }
    reader.step = reader.step.min(P::STEPS.len() - 1);
    let (_, make_slide) = P::STEPS[reader.step];
    let names = P::STEPS.iter().map(|(name, _)| name.text(reader.language).into());
    Some(Slide {
        steps: names.collect(),
        number: reader.step,
        ..make_slide(problem, reader)
    })
}
