//! All the pages' states, and the one entry for every action.

use std::rc::Rc;

use fastrand::Rng;

use super::code::{CodeAction, Workbench};
use super::editor::{Edit, Editor};
use super::pages::knight::{KnightAction, KnightState};
use super::pages::lockers::{ListEdit, LockersAction, LockersState};
use super::pages::partition::{PartitionAction, PartitionState};
use super::pages::play::round::RoundAction;
use super::pages::play::{PlayAction, PlayState};
use super::pages::slides::{self, SlideAction};
use super::slides::notebook::{Notebook, Subject};
use super::slides::{Command, place};
use super::store::Store;
use super::undo::Burst;
use crate::api::examples;
use crate::reading::fields::{Field, Kind};
use crate::reading::link::{Link, LongValue, Page};
use crate::reading::named::Named;
use crate::words::Language;

const LANGUAGE_KEY: &str = "language";

/// Something that happened. It says nothing of the state, which may have moved on since the view was drawn.
#[derive(Clone)]
pub enum Action {
    /// The address changed. A bare link shows its page as it was left.
    Open(Link),
    /// Long values that the current link only named have been found.
    FillIn(Vec<LongValue>),
    /// The language for later visits. It is shown once its words have arrived.
    ChooseLanguage(Language),
    /// An edit of the current page's input.
    Edit(Edit),
    Knight(KnightAction),
    Partition(PartitionAction),
    Lockers(LockersAction),
    Play(PlayAction),
    Code(CodeAction),
    Slide(SlideAction),
    /// Another tab has stored this text under this key.
    Stored(String, String),
}

pub struct Session {
    /// One for each page, so that switching pages keeps its input.
    editors: Vec<Editor>,
    page: Page,
    pub language: Language,
    pub knight: KnightState,
    pub partition: PartitionState,
    pub lockers: LockersState,
    pub play: PlayState,
    /// The notes on the slides that were shown last.
    pub notebook: Rc<Notebook>,
    /// One for each problem.
    workbenches: Vec<Rc<Workbench>>,
    store: Box<dyn Store>,
    /// Gives the seeds of random marks and new puzzles.
    rng: Rng,
}

/// The language that was chosen, or else the first known one of the browser's `tags`.
pub fn preferred_language(store: &dyn Store, tags: &[String]) -> Language {
    let chosen = store.load(LANGUAGE_KEY).unwrap_or_default();
    let known = chosen.iter().chain(tags).find_map(|tag| Language::of_tag(tag));
    known.unwrap_or(Language::English)
}

impl Session {
    pub fn new(store: Box<dyn Store>, language_tags: &[String], seed: u64) -> Self {
        Self {
            editors: Page::ALL
                .iter()
                .copied()
                .map(examples::first)
                .map(Editor::new)
                .collect(),
            page: Page::ALL[0],
            language: preferred_language(store.as_ref(), language_tags),
            knight: KnightState::default(),
            partition: PartitionState::default(),
            lockers: LockersState::default(),
            play: PlayState::default(),
            notebook: Notebook::empty(Subject::Lesson(Link::bare(Page::Play)), seed).into(),
            workbenches: Kind::ALL
                .iter()
                .map(|&kind| Workbench::new(kind, &*store).into())
                .collect(),
            store,
            rng: Rng::with_seed(seed),
        }
    }

    /// Gives a page the link that it had before a reload.
    pub fn restore(&mut self, link: Link) {
        let page = link.page;
        self.editors[place(page)] = Editor::new(link);
    }

    /// Gives a page the text that its paste box had before a reload.
    pub fn restore_paste(&mut self, kind: Kind, text: String) {
        self.editors[place(Page::Solver(kind))].restore_paste(text);
    }

    /// The current page's input.
    pub fn editor(&self) -> &Editor {
        &self.editors[place(self.page)]
    }

    pub fn link(&self) -> &Link {
        self.editor().link()
    }

    /// The programs for the current page's problem.
    pub fn workbench(&self) -> &Rc<Workbench> {
        &self.workbenches[self.page.kind() as usize]
    }

    pub fn can_undo(&self) -> bool {
        self.undo_takes_back() || self.editor().links().can_undo()
    }

    /// Whether Undo would take back a withdrawal by hand, and leave the link alone.
    fn undo_takes_back(&self) -> bool {
        self.page == Page::Solver(Kind::Lockers) && self.lockers.can_take_back()
    }

    /// Every page's input, in the order of the pages.
    pub fn editors(&self) -> &[Editor] {
        &self.editors
    }

    fn links(&self) -> impl Iterator<Item = &Link> {
        self.editors.iter().map(Editor::link)
    }

    /// Says whether the action deserves an entry in the browser's history.
    pub fn apply(&mut self, action: Action) -> bool {
        let link_before = self.link().clone();
        let steps_before = self.editor().links().steps();
        if let Action::Open(link) = &action {
            self.page = link.page;
        }
        let problem_before = self.problem();

        self.reduce(action);

        if self.problem() != problem_before {
            self.forget_last_problem();
        }
        if self.page == Page::Play && *self.link() != link_before {
            let editor = &mut self.editors[place(Page::Play)];
            self.play.follow_link(editor, &*self.store);
        }
        let editor = &self.editors[place(self.page)];
        slides::follow(&mut self.notebook, editor, &*self.store, &mut self.rng);
        self.page != link_before.page || self.editor().links().steps() != steps_before
    }

    /// The current page's problem. An edit writes out its defaults, which does not make it another.
    fn problem(&self) -> Link {
        self.link().full_problem()
    }

    fn reduce(&mut self, action: Action) {
        let solver = |kind: Kind| place(Page::Solver(kind));
        let undo_takes_back = self.undo_takes_back();
        let editors = &mut self.editors;
        match action {
            Action::Open(link) => self.open(&link),
            Action::FillIn(values) => {
                let editor = &mut editors[place(self.page)];
                editor.change(editor.link().clone().filled_in(&values), Burst::Amend);
            }
            Action::ChooseLanguage(language) => {
                // Without storage, the choice lasts until the page is closed.
                let _ = self.store.save(LANGUAGE_KEY, language.code());
            }
            Action::Edit(Edit::Undo) if undo_takes_back => self.reduce(LockersAction::TakeBack.into()),
            Action::Edit(edit) => {
                let editor = &mut editors[place(self.page)];
                editor.apply(edit);
                if let Some((language, text)) = editor.take_program() {
                    self.reduce(CodeAction::Paste(language, text).into());
                }
            }
            Action::Slide(action) => self.reduce_slide(action),
            Action::Stored(key, text) => {
                Rc::make_mut(&mut self.notebook).take_stored(&key, &text);
                self.reduce(RoundAction::Stored { key, text }.into());
            }
            Action::Code(action) => {
                let workbench = &mut self.workbenches[self.page.kind() as usize];
                Rc::make_mut(workbench).reduce(action, &*self.store);
            }
            Action::Knight(action) => self
                .knight
                .reduce(action, &mut editors[solver(Kind::Knight)], &mut self.rng),
            Action::Partition(action) => {
                let editor = &mut editors[solver(Kind::Partition)];
                self.partition.reduce(action, editor, &mut self.rng);
            }
            Action::Lockers(action) => self.lockers.reduce(action, &mut editors[solver(Kind::Lockers)]),
            Action::Play(action) => {
                let editor = &mut editors[place(Page::Play)];
                self.play.reduce(action, editor, &*self.store, &mut self.rng);
            }
        }
    }

    fn reduce_slide(&mut self, action: SlideAction) {
        match action.clone() {
            SlideAction::Command(Command::FixCode(code, bug)) => self.reduce(CodeAction::Paste(code, bug).into()),
            SlideAction::Command(Command::WriteCode(code, bug)) => self.reduce(CodeAction::PutAway(code, bug).into()),
            _ => {}
        }
        let editor = &mut self.editors[place(self.page)];
        slides::reduce(
            action,
            Rc::make_mut(&mut self.notebook),
            editor,
            &*self.store,
            &mut self.rng,
        );
    }

    fn open(&mut self, address: &Link) {
        let at_hand: Vec<LongValue> = self.links().flat_map(Link::long_values).collect();
        let editor = &mut self.editors[place(self.page)];
        let without_tab = address.without(Field::Tab);
        let link = place::FIELDS
            .iter()
            .fold(without_tab, |link, &field| link.without(field));
        if !link.is_bare() {
            editor.open(link.filled_in(&at_hand));
        } else if !address.is_bare() {
            editor.leave_exercise();
        }
        editor.follow_tab(address);
    }

    /// Drops the choices that were about the current page's problem before it changed.
    fn forget_last_problem(&mut self) {
        match self.page {
            Page::Solver(Kind::Knight) => self.knight.release = None,
            Page::Solver(Kind::Partition) => self.partition.forget_puzzle(),
            Page::Solver(Kind::Lockers) => self.lockers = LockersState::default(),
            _ => {}
        }
    }
}

/// A page's place among the editors.
fn place(page: Page) -> usize {
    let place = Page::ALL.iter().position(|&known| known == page);
    place.expect("the compiler sees to it that every page is listed")
}

/// Lets a view send a page's own action as it is.
macro_rules! action_from {
    ($($variant:ident($action:ident)),*) => {
        $(impl From<$action> for Action {
            fn from(action: $action) -> Self {
                Self::$variant(action)
            }
        })*
    };
}

action_from!(
    Edit(Edit),
    Knight(KnightAction),
    Partition(PartitionAction),
    Lockers(LockersAction),
    Play(PlayAction),
    Code(CodeAction),
    Slide(SlideAction)
);

impl From<RoundAction> for Action {
    fn from(action: RoundAction) -> Self {
        Self::Play(PlayAction::Round(action))
    }
}

impl From<ListEdit> for Action {
    fn from(edit: ListEdit) -> Self {
        Self::Lockers(LockersAction::EditList(edit))
    }
}
