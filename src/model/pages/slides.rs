//! What happens on a slide: the reader's notes go into the notebook, and commands into the page's editor.

use std::rc::Rc;

use fastrand::Rng;

use crate::model::editor::{Edit, Editor, Tab};
use crate::model::slides::Command;
use crate::model::slides::notebook::{Notebook, Subject};
use crate::model::slides::notes::Note;
use crate::model::slides::place::{Course, Place};
use crate::model::store::Store;
use crate::model::stroke::Stroke;
use crate::puzzles::partition::Puzzle;
use crate::reading::fields::Field;
use crate::reading::named::Named;

/// Seeds are kept short enough to read out.
const SEEDS: std::ops::Range<u32> = 1000..1_000_000;

/// A note names its slide, since the reader may have turned to the next one while this one is still shown.
#[derive(Clone)]
pub enum SlideAction {
    Note(usize, Note),
    Paint(usize, Rc<Puzzle>, Stroke),
    Command(Command),
}

pub fn reduce(action: SlideAction, notebook: &mut Notebook, editor: &mut Editor, store: &dyn Store, rng: &mut Rng) {
    match action {
        SlideAction::Note(slide, note) => {
            if editor.link().is_exercise() {
                keep_claim_in_link(&note, notebook, editor);
            }
            notebook.pages[slide].add(note);
            notebook.save(store);
        }
        SlideAction::Paint(slide, puzzle, stroke) => {
            notebook.paint(slide, &puzzle, &stroke);
            notebook.save(store);
        }
        SlideAction::Command(command) => obey(command, notebook, editor, store, rng),
    }
}

/// An exercise's box shows the link's claim, which may have come with the link.
fn keep_claim_in_link(note: &Note, notebook: &mut Notebook, editor: &mut Editor) {
    match note {
        Note::Type(text) => editor.apply(Edit::Type(Field::Claim, text.clone())),
        _ => notebook.pages[0].draft = editor.link().text(Field::Claim).into(),
    }
}

fn obey(command: Command, notebook: &mut Notebook, editor: &mut Editor, store: &dyn Store, rng: &mut Rng) {
    let new_seed = rng.u32(SEEDS).to_string();
    match command {
        Command::GoTo(slide) => editor.place.slide = slide,
        Command::Turn { by, count } => {
            let last = count.saturating_sub(1);
            editor.place.slide = editor.place.slide.min(last).saturating_add_signed(by).min(last);
        }
        Command::Open(course) => open(course, editor),
        Command::ResumePractice => {
            let last = store.load(&last_practice_key(editor)).ok().flatten();
            open(Course::Practice(last.unwrap_or(new_seed)), editor);
        }
        Command::NewPractice => open(Course::Practice(new_seed), editor),
        Command::StartAgain => {
            *notebook = Notebook::empty(notebook.subject.clone(), rng.u64(..));
            notebook.save(store);
            editor.place.slide = 0;
        }
        Command::Reveal => editor.apply(Edit::Reveal),
        Command::Explore(link) => editor.apply(Edit::Explore(link)),
        Command::FixCode(..) | Command::WriteCode(..) => editor.apply(Edit::ChooseTab(Tab::Code)),
    }
}

/// A lesson stays at its step when it takes another problem.
fn open(course: Course, editor: &mut Editor) {
    let is_practice = |course: &Course| matches!(course, Course::Practice(_));
    let slide = match is_practice(&course) || is_practice(&editor.place.course) {
        true => 0,
        false => editor.place.slide,
    };
    editor.place = Place { course, slide };
    editor.leave_exercise();
    editor.apply(Edit::ChooseTab(Tab::Learn));
}

/// Takes up the notebook that the page now needs, unless that is open already.
pub fn follow(notebook: &mut Rc<Notebook>, editor: &Editor, store: &dyn Store, rng: &mut Rng) {
    if editor.tab() != Tab::Learn && !editor.link().is_exercise() {
        return;
    }
    let subject = Subject::of(editor.link(), &editor.place.course);
    if subject == notebook.subject {
        return;
    }
    if let Subject::Practice(link) = &subject {
        // The notebook says so if storage is out of order.
        let _ = store.save(&last_practice_key(editor), link.text(Field::Practice));
    }
    *notebook = Rc::new(Notebook::open(subject, rng.u64(..), store));
}

fn last_practice_key(editor: &Editor) -> String {
    format!("last-practice/{}", editor.link().page.name())
}
