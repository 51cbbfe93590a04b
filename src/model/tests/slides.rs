//! A reader in front of the slides, who knows them only by what they show.

use std::rc::Rc;

use super::tab::{Tab, run};
use super::{click, drag};
use crate::model::pages::slides::SlideAction;
use crate::model::slides::notes::Note;
use crate::model::slides::{Button, Command, Effect, Slide};
use crate::model::tasks::SlideTask;
use crate::puzzles::deadline::Deadline;
use crate::puzzles::grid::Cell;
use crate::puzzles::partition::{Outcome, solve};

impl Tab {
    pub fn slide(&self) -> Rc<Slide> {
        let session = &self.session;
        run(&SlideTask::new(
            &session.notebook,
            &session.editor().place,
            session.language,
        ))
    }

    pub fn note(&mut self, note: Note) {
        self.send(SlideAction::Note(self.slide().number, note));
    }

    pub fn go_to(&mut self, slide: usize) {
        self.send(SlideAction::Command(Command::GoTo(slide)));
    }

    /// The effect of the first button whose label begins so.
    pub fn effect_of(&self, label: &str) -> Effect {
        let slide = self.slide();
        let mut buttons = slide
            .activity
            .buttons
            .iter()
            .chain(&slide.stage.pads)
            .chain(&slide.courses);
        let button = buttons.find(|button: &&Button| button.label.starts_with(label));
        button
            .unwrap_or_else(|| panic!("no {label:?} in {:?}", slide.activity))
            .effect
            .clone()
    }

    pub fn press(&mut self, label: &str) {
        match self.effect_of(label) {
            Effect::Note(note) => self.note(note),
            Effect::Command(command) => _ = self.send(SlideAction::Command(command)),
            _ => {}
        }
    }

    /// Types an answer and hands it in. Gives whether it is called right, and the words that say so.
    pub fn answer(&mut self, text: &str) -> (Option<bool>, String) {
        self.note(Note::Type(text.into()));
        self.press("Check");
        self.feedback()
    }

    pub fn feedback(&self) -> (Option<bool>, String) {
        let slide = self.slide();
        let feedback = slide.activity.feedback.as_ref();
        feedback.map_or((None, String::new()), |feedback| {
            (feedback.is_right, plain(&feedback.text))
        })
    }

    pub fn seek_end(&mut self) {
        self.note(Note::Seek(self.slide().stage.slider.as_ref().unwrap().last));
    }

    pub fn paint_slide(&mut self, from: Cell, to: Cell) {
        let slide = self.slide();
        let puzzle = slide.stage.puzzle.clone().unwrap();
        let stroke = drag(puzzle.size(), from, to);
        self.send(SlideAction::Paint(slide.number, puzzle, stroke));
    }

    /// Paints the solver's solution, a cell at a time.
    pub fn paint_solution(&mut self) {
        let slide = self.slide();
        let puzzle = slide.stage.puzzle.clone().unwrap();
        let Outcome::Solved(solution) = solve(&puzzle, &mut Deadline::unlimited()) else {
            panic!("no solution");
        };
        for (region, cells) in puzzle.regions().zip(solution.regions(&puzzle)) {
            let mark = puzzle.mark(region);
            for cell in [mark].into_iter().chain(cells.into_iter().filter(|&cell| cell != mark)) {
                self.send(SlideAction::Paint(
                    slide.number,
                    puzzle.clone(),
                    click(puzzle.size(), cell),
                ));
            }
        }
    }
}

/// HTML without its tags, and with ordinary spaces.
pub fn plain(html: &str) -> String {
    let texts = html
        .split('<')
        .map(|part| part.split_once('>').map_or(part, |(_, text)| text));
    texts.collect::<String>().replace('\u{a0}', " ")
}
