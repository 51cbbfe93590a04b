//! A slide is one step of a lesson, an exercise, or a question of a practice set.
//!
//! The page keeps what the reader has done in a `Notebook`. The worker turns those notes into a `Slide`, which the page
//! only shows. So the lessons cost a first visit nothing, and they are tested with no browser.

pub mod markup;
pub mod notebook;
pub mod notes;
pub mod place;

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use self::notes::Note;
use self::place::Course;
use super::export::Export;
use crate::puzzles::partition::Puzzle;
use crate::reading::link::Link;
use crate::tester::source::CodeLanguage;

#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Slide {
    /// The names of all the slides that belong together. An exercise stands alone, and has none.
    pub steps: Vec<String>,
    /// This slide's place among them.
    pub number: usize,
    /// The ways to another course.
    pub courses: Vec<Button>,
    /// Tells the style sheet of a special layout.
    pub class: String,
    pub title: String,
    /// HTML.
    pub text: String,
    pub stage: Stage,
    pub activity: Activity,
    /// HTML: what is folded away, such as a proof.
    pub folds: String,
}

/// The picture, and the controls that belong to it.
#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Stage {
    /// HTML.
    pub picture: String,
    /// The picture's proportions, and where its pads lie, as CSS variables.
    pub style: String,
    /// The buttons that are part of the picture, such as a locker's door.
    pub pads: Vec<Button>,
    /// Whether they lie over the doors of lockers, and not below the picture.
    pub has_doors: bool,
    /// A puzzle for the reader to paint, in place of a picture.
    pub puzzle: Option<Rc<Puzzle>>,
    pub slider: Option<Slider>,
    /// What the picture shows at the moment.
    pub caption: String,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Slider {
    pub position: usize,
    pub last: usize,
    /// The position in words.
    pub caption: String,
    pub pace_ms: u32,
    /// How often the slider has been started for the reader. Each new start plays by itself.
    pub starts: usize,
}

/// What there is to do.
#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Activity {
    pub prompt: String,
    pub entry: Option<Entry>,
    pub buttons: Vec<Button>,
    pub feedback: Option<Feedback>,
}

/// A box to type in.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    pub label: String,
    pub has_lines: bool,
    pub is_read_only: bool,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Feedback {
    /// `None` for a remark that is no verdict.
    pub is_right: Option<bool>,
    /// HTML.
    pub text: String,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Button {
    pub label: String,
    pub effect: Effect,
    /// For a button that stays pressed.
    pub is_pressed: Option<bool>,
}

/// What a button does.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Effect {
    Nothing,
    Note(Note),
    Command(Command),
    Copy(String),
    /// Copies the whole link to this address.
    CopyLink(String),
    Print,
    Save(Export),
}

/// What leads away from a slide.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Command {
    GoTo(usize),
    /// Goes so many slides on or back, among `count` slides.
    Turn {
        by: isize,
        count: usize,
    },
    Open(Course),
    /// Opens the practice set that was used last, or else a new one.
    ResumePractice,
    NewPractice,
    /// Empties the notebook.
    StartAgain,
    /// Ends an exercise, and shows its answer.
    Reveal,
    Explore(Link),
    /// Opens the editor with this program, which has a bug.
    FixCode(CodeLanguage, String),
    /// Opens the editor with the reader's own program, and not with this one.
    WriteCode(CodeLanguage, String),
}

impl Button {
    pub fn new(label: impl Into<String>, effect: impl Into<Effect>) -> Self {
        Self {
            label: label.into(),
            effect: effect.into(),
            is_pressed: None,
        }
    }

    /// One that does nothing for now, and keeps its place.
    pub fn idle(label: String) -> Self {
        Self::new(label, Effect::Nothing)
    }

    pub fn pressed(self, is_pressed: bool) -> Self {
        Self {
            is_pressed: Some(is_pressed),
            ..self
        }
    }
}

impl From<Note> for Effect {
    fn from(note: Note) -> Self {
        Self::Note(note)
    }
}

impl From<Command> for Effect {
    fn from(command: Command) -> Self {
        Self::Command(command)
    }
}
