//! A page's input: its link with every field as it was typed, the undo history, and the paste box.

use std::rc::Rc;

use super::code::guess_language;
use super::paste_box::PasteBox;
use super::pasted::Pasted;
use super::slides::place::{self, Place};
use super::undo::{Burst, Undo};
use crate::api::examples;
use crate::reading::fields::{Field, Type};
use crate::reading::link::{Link, Page};
use crate::reading::misread::Misread;
use crate::reading::named::{Named, named};
use crate::reading::number;
use crate::tester::source::CodeLanguage;

/// Two hundred lists of a million entries would not fit, so a link with long values remembers only this many.
const MOST_LONG_REMEMBERED: usize = 2;

/// A browser takes seconds to lay out a much longer text.
pub const LONGEST_SHOWN: usize = 20_000;

/// What can be done to any page's input.
#[derive(Clone)]
pub enum Edit {
    Type(Field, String),
    /// The focus has left the field, or the typing has paused.
    EndTyping,
    /// Counts a number up or down.
    Nudge(Field, i128),
    /// Sets a field at one go, as a button does.
    Set(Field, String),
    /// Takes a whole other problem, such as an example.
    Replace(Link),
    /// The same, and turns to the tab that shows it.
    Explore(Link),
    /// The paste box was given a text.
    Paste(String),
    /// The paste box was given a file.
    OpenFile(Result<String, Misread>),
    /// This text of the paste box has been read.
    Read(Rc<String>, Rc<Result<Pasted, Misread>>),
    Undo,
    Redo,
    ChooseTab(Tab),
    /// Ends an exercise: the reader has tried, or gives up.
    Reveal,
}

/// The parts of a solver page.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tab {
    Explore,
    Learn,
    Check,
    Code,
}

named!(Tab: Explore => "explore", Learn => "learn", Check => "check", Code => "code");

pub struct Editor {
    links: Undo<Link>,
    paste_box: PasteBox,
    tab: Tab,
    /// Where the Learn tab is.
    pub place: Place,
    /// The field whose typing made the latest change.
    typed_in: Option<Field>,
}

impl Editor {
    pub fn new(link: Link) -> Self {
        Self {
            links: Undo::new(link),
            paste_box: PasteBox::default(),
            tab: Tab::Explore,
            place: Place::default(),
            typed_in: None,
        }
    }

    pub fn links(&self) -> &Undo<Link> {
        &self.links
    }

    pub fn link(&self) -> &Link {
        self.links.now()
    }

    pub fn paste_box(&self) -> &PasteBox {
        &self.paste_box
    }

    pub fn restore_paste(&mut self, text: String) {
        self.paste_box = PasteBox::restored(text);
    }

    pub fn tab(&self) -> Tab {
        self.tab
    }

    /// It names the tab, unless that is the one that the link opens with anyway.
    pub fn address(&self) -> String {
        let link = self.link();
        let usual = if link.has(Field::Claim) {
            Tab::Check
        } else {
            Tab::Explore
        };
        match self.tab == usual || link.page == Page::Play || link.is_exercise() {
            true => link.address(),
            false if self.tab == Tab::Learn => self.place.onto(link.with(Field::Tab, self.tab.name())).address(),
            false => link.with(Field::Tab, self.tab.name()).address(),
        }
    }

    /// Empties the paste box if it holds a program in a known language, and gives that program.
    pub fn take_program(&mut self) -> Option<(CodeLanguage, String)> {
        let text = Some(&self.paste_box.text).filter(|_| self.paste_box.holds_program())?;
        let program = (guess_language(text)?, text.to_string());
        self.paste_box = PasteBox::default();
        self.tab = Tab::Code;
        Some(program)
    }

    /// Shows the tab and the slide that an address names. One that names none has a problem to show, which the
    /// editor or a lesson would hide.
    pub fn follow_tab(&mut self, link: &Link) {
        let is_at_slide = place::FIELDS.iter().any(|&field| link.has(field));
        match Tab::named(link.text(Field::Tab)).or(is_at_slide.then_some(Tab::Learn)) {
            Some(Tab::Learn) => {
                self.tab = Tab::Learn;
                self.place = Place::of(link);
            }
            Some(tab) => self.tab = tab,
            None if matches!(self.tab, Tab::Code | Tab::Learn) && !link.is_bare() => self.tab = Tab::Explore,
            None => {}
        }
    }

    /// Puts the page's first example in an exercise's place, so that the tabs come back and give nothing away.
    pub fn leave_exercise(&mut self) {
        if self.link().is_exercise() {
            self.change(examples::first(self.link().page), Burst::Alone);
        }
    }

    pub fn typed_in(&self) -> Option<Field> {
        self.typed_in
    }

    pub fn apply(&mut self, edit: Edit) {
        match edit {
            Edit::Type(field, text) => self.type_in(field, &text),
            Edit::EndTyping => self.links.end_typing(),
            Edit::Nudge(field, by) => self.nudge(field, by),
            Edit::Set(field, text) => self.set(field, &text, Burst::Alone),
            Edit::Replace(link) => self.change(link, Burst::Alone),
            Edit::Explore(link) => {
                self.change(link, Burst::Alone);
                self.tab = Tab::Explore;
            }
            Edit::Paste(text) => {
                self.paste_box = self.paste_box.given(text);
                self.tab = Tab::Check;
            }
            Edit::OpenFile(contents) => self.paste_box = PasteBox::of_file(contents),
            Edit::Read(text, outcome) if self.paste_box.needs_reading() && text == self.paste_box.text => {
                self.take_pasted(outcome)
            }
            Edit::Read(..) => {}
            Edit::Undo => self.travel(Undo::undo),
            Edit::Redo => self.travel(Undo::redo),
            Edit::ChooseTab(tab) => self.tab = tab,
            Edit::Reveal => {
                self.tab = Tab::Explore;
                self.show_claim(self.link().has(Field::Claim));
                self.links.adjust(self.link().without(Field::Quiz));
            }
        }
    }

    fn show_claim(&mut self, has_claim: bool) {
        if has_claim {
            self.tab = Tab::Check;
        }
    }

    /// Goes to another problem in the history, and shows it the way that this one was shown.
    fn travel(&mut self, step: fn(&mut Undo<Link>)) {
        let before = self.link().clone();
        step(&mut self.links);
        self.links.adjust(shown_like(self.link(), &before));
        self.typed_in = None;
    }

    /// Follows the address. The browser's Back and Forward count as undo and redo, so that undoing goes on from there.
    pub fn open(&mut self, link: Link) {
        self.show_claim(link.has(Field::Claim) && link != *self.link());
        // The example that a page starts with was never shown, so there is no going back to it.
        if self.links.steps() == 0 {
            self.links.adjust(link.clone());
            self.paste_box.overtake();
        }
        let is_this_link = |other: &Link| says_the_same(other, &link);
        if self.links.previous().is_some_and(is_this_link) {
            self.links.undo();
        } else if self.links.next().is_some_and(is_this_link) {
            self.links.redo();
        }
        self.change(link, Burst::Alone);
    }

    /// Undo covers the problem and the claim, and not how they are shown.
    pub fn change(&mut self, link: Link, burst: Burst) {
        if says_the_same(&link, self.link()) {
            return self.links.adjust(link);
        }
        self.links.change(link, burst);
        self.paste_box.overtake();
        self.typed_in = None;
        if self.link().has_long_values() {
            self.links.keep_last(MOST_LONG_REMEMBERED);
        }
    }

    pub fn set(&mut self, field: Field, text: &str, burst: Burst) {
        let mut link = self.link().with_defaults().with_typed(field, text);
        // The move that was shown may no longer exist.
        if field == Field::Moves {
            link = link.without(Field::Step);
        }
        self.change(link, burst);
    }

    fn type_in(&mut self, field: Field, text: &str) {
        // A paste that is too long to show is undone by itself.
        let is_long = text.len().max(self.link().text(field).len()) > LONGEST_SHOWN;
        self.set(field, text, if is_long { Burst::Alone } else { Burst::Typing(field) });
        self.typed_in = Some(field);
    }

    fn nudge(&mut self, field: Field, by: i128) {
        let link = self.link().with_defaults();
        if let Type::Whole { least, .. } = link.page.kind().spec(field).holds {
            self.type_in(field, &nudged(link.text(field), by, least));
        }
    }

    fn take_pasted(&mut self, outcome: Rc<Result<Pasted, Misread>>) {
        if let Ok(pasted) = &*outcome
            && let Some(link) = pasted.first_link()
            && !self.paste_box.is_restored
        {
            let burst = if self.paste_box.is_typed {
                Burst::Typing(Field::Text)
            } else {
                Burst::Alone
            };
            self.change(link.clone(), burst);
        }
        self.paste_box.outcome = Some(outcome);
    }
}

/// Whether two links hold the same problem and the same claim.
fn says_the_same(a: &Link, b: &Link) -> bool {
    a.full_problem() == b.full_problem() && a.get(Field::Claim) == b.get(Field::Claim)
}

/// The link with the other's heatmap, scale and secrecy. It is at the same move, unless the number of moves differs.
fn shown_like(link: &Link, other: &Link) -> Link {
    let mut link = link.without(Field::Step);
    for field in [Field::View, Field::Scale, Field::Quiz] {
        link = link.with_typed(field, other.text(field));
    }
    if link.with_defaults().get(Field::Moves) == other.with_defaults().get(Field::Moves) {
        link = link.with_typed(Field::Step, other.text(Field::Step));
    }
    link
}

/// The number in a text, counted up or down. What is no number becomes the least.
pub fn nudged(text: &str, by: i128, least: i128) -> String {
    match number::whole(text) {
        Some(number) => number.saturating_add(by).max(least).to_string(),
        None => least.to_string(),
    }
}
