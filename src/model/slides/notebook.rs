//! The reader's notes on all the slides of one course or exercise.

use super::notes::Notes;
use super::place::Course;
use crate::model::game::{Game, PlayTool, saved};
use crate::model::store::Store;
use crate::model::stroke::Stroke;
use crate::puzzles::partition::{Puzzle, Region};
use crate::reading::fields::Field;
use crate::reading::link::Link;

/// No course has more slides.
const MOST_SLIDES: usize = 8;

/// What a notebook is about.
#[derive(Clone, Debug, PartialEq)]
pub enum Subject {
    /// With the problem that it works on. Each lesson starts afresh, so nothing is stored.
    Lesson(Link),
    /// Only the painting is stored. A typed answer is in the link.
    Exercise(Link),
    Practice(Link),
}

impl Subject {
    pub fn of(link: &Link, course: &Course) -> Self {
        let bare = Link::bare(link.page);
        match course {
            _ if link.is_exercise() => Self::Exercise(link.as_exercise()),
            Course::Example => Self::Lesson(bare),
            Course::OwnProblem => Self::Lesson(link.problem()),
            Course::Practice(seed) => Self::Practice(bare.with(Field::Practice, seed)),
        }
    }

    fn key(&self) -> Option<String> {
        match self {
            Self::Lesson(_) => None,
            Self::Exercise(link) | Self::Practice(link) => Some(format!("notes{}", link.address())),
        }
    }
}

#[derive(Clone, PartialEq)]
pub struct Notebook {
    pub subject: Subject,
    /// One for each slide.
    pub pages: Vec<Notes>,
    /// Makes the lesson's simulation differ from one visit to the next.
    pub seed: u64,
    /// The storage is blocked or full.
    pub is_unsaved: bool,
    /// The region that a stroke from an empty cell paints.
    brush: Region,
    /// The latest stroke's number, and the game before it.
    stroke: Option<(u32, Game)>,
}

impl Notebook {
    pub fn empty(subject: Subject, seed: u64) -> Self {
        Self {
            subject,
            pages: vec![Notes::default(); MOST_SLIDES],
            seed,
            is_unsaved: false,
            brush: Region::new(0),
            stroke: None,
        }
    }

    /// Goes on with the stored notes, if there are any.
    pub fn open(subject: Subject, seed: u64, store: &dyn Store) -> Self {
        let mut notebook = Self::empty(subject, seed);
        if let Some(key) = notebook.subject.key()
            && let Ok(Some(text)) = store.load(&key)
        {
            notebook.take_stored(&key, &text);
        }
        notebook
    }

    /// Takes up a text that this tab or another has stored, if it is this notebook's.
    pub fn take_stored(&mut self, key: &str, text: &str) {
        if self.subject.key().as_deref() != Some(key) {
            return;
        }
        if let Subject::Exercise(_) = self.subject {
            self.pages[0].painting = text.into();
            self.pages[0].has_changed = true;
            return;
        }
        for (notes, line) in self.pages.iter_mut().zip(text.lines()) {
            *notes = Notes::read(line);
        }
    }

    pub fn save(&mut self, store: &dyn Store) {
        let Some(key) = self.subject.key() else { return };
        let text = match self.subject {
            Subject::Exercise(_) => self.pages[0].painting.clone(),
            _ => self.pages.iter().map(|notes| notes.write() + "\n").collect(),
        };
        self.is_unsaved = match text.is_empty() {
            true => store.remove(&key).is_err(),
            false => store.save(&key, &text).is_err(),
        };
    }

    /// A stroke that begins on a region paints with it. Its whole effect is worked out from the game before it.
    pub fn paint(&mut self, slide: usize, puzzle: &Puzzle, stroke: &Stroke) {
        let notes = &mut self.pages[slide];
        let game = painted(puzzle, &notes.painting);
        let before = match self.stroke.take() {
            Some((number, before)) if number == stroke.number => before,
            _ => game.clone(),
        };
        let held = Some(self.brush).filter(|brush| brush.index() < puzzle.marks().len());
        self.brush = before
            .owner(puzzle, stroke.first_cell())
            .or(held)
            .unwrap_or(Region::new(0));

        let after = before.after(puzzle, PlayTool::Paint, self.brush, stroke);
        if after != game {
            notes.painting = saved::write(&after);
            notes.has_changed = true;
        }
        self.stroke = Some((stroke.number, before));
    }
}

/// The game that a painting holds. An empty one has only the marks.
pub fn painted(puzzle: &Puzzle, painting: &str) -> Game {
    saved::read(puzzle, painting).unwrap_or_else(|| Game::start(puzzle))
}
