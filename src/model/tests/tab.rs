//! A browser tab without the browser: a session, its storage, and the tasks that its views would run.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use super::{drag, link};
use crate::model::daily::day::Day;
use crate::model::editor::Edit;
use crate::model::pages::play::PlayAction;
use crate::model::pages::play::request::PlayRequest;
use crate::model::pages::play::round::{Round, RoundAction};
use crate::model::session::{Action, Session};
use crate::model::store::{Store, Unavailable};
use crate::model::tasks::{PasteTask, Task};
use crate::puzzles::grid::Cell;
use crate::reading::fields::Field;

/// A store whose clones share their texts, as tabs do.
#[derive(Clone, Default)]
pub struct MemoryStore(Rc<RefCell<BTreeMap<String, String>>>);

impl Store for MemoryStore {
    fn load(&self, key: &str) -> Result<Option<String>, Unavailable> {
        Ok(self.0.borrow().get(key).cloned())
    }

    fn save(&self, key: &str, text: &str) -> Result<(), Unavailable> {
        self.0.borrow_mut().insert(key.into(), text.into());
        Ok(())
    }

    fn remove(&self, key: &str) -> Result<(), Unavailable> {
        self.0.borrow_mut().remove(key);
        Ok(())
    }

    fn keys(&self) -> Result<Vec<String>, Unavailable> {
        Ok(self.0.borrow().keys().cloned().collect())
    }
}

pub fn run<T: Task>(task: &T) -> T::Output {
    task.run(&|_| {})
}

pub struct Tab {
    pub session: Session,
}

impl Tab {
    /// A first visit.
    pub fn at(address: &str) -> Self {
        Self::with_store(MemoryStore::default(), address)
    }

    pub fn with_store(store: impl Store + 'static, address: &str) -> Self {
        Self::on_day(store, Day::default(), address)
    }

    pub fn on_day(store: impl Store + 'static, today: Day, address: &str) -> Self {
        let mut session = Session::new(Box::new(store), &[], 1);
        session.play.today = today;
        let mut tab = Self { session };
        tab.open(address);
        tab
    }

    /// Says whether the browser's history would gain an entry.
    pub fn send(&mut self, action: impl Into<Action>) -> bool {
        self.session.apply(action.into())
    }

    pub fn open(&mut self, address: &str) {
        self.send(Action::Open(link(address)));
    }

    pub fn address(&self) -> String {
        self.session.link().address()
    }

    pub fn type_in(&mut self, field: Field, text: &str) -> bool {
        self.send(Edit::Type(field, text.into()))
    }

    /// Gives the paste box a text. Returns the edit that arrives once it has been read.
    pub fn start_paste(&mut self, text: &str) -> Edit {
        self.send(Edit::Paste(text.into()));
        let task = PasteTask::new(self.session.link(), self.session.editor().paste_box().text.clone());
        let outcome = Rc::new(run(&task));
        Edit::Read(task.text, outcome)
    }

    pub fn paste(&mut self, text: &str) {
        let read = self.start_paste(text);
        self.send(read);
    }

    /// The action that arrives once the puzzle that the link orders has been made, if it orders one.
    pub fn made_puzzle(&self) -> Option<PlayAction> {
        let PlayRequest::Make(order) = self.session.play.request else {
            return None;
        };
        Some(PlayAction::Made(order, Rc::new(run(&order))))
    }

    pub fn round(&self) -> &Round {
        self.session.play.round().unwrap()
    }

    pub fn play(&mut self, action: RoundAction) {
        self.send(PlayAction::Round(action));
    }

    pub fn paint(&mut self, from: Cell, to: Cell) {
        let stroke = drag(self.round().puzzle.size(), from, to);
        self.play(RoundAction::Stroke(stroke));
    }

    /// Each cell's region in the game, in reading order, with a dot where it has none.
    pub fn regions(&self) -> String {
        let round = self.round();
        let mut text = String::new();
        for owner in round.game().standing(&round.puzzle).owners {
            match owner {
                Some(region) => text += &region.index().to_string(),
                None => text.push('.'),
            }
        }
        text
    }
}
