//! The tab "Test my code": the student's program or a class's files, and what the tester has found.

mod guess;
pub mod order;
mod starters;

use std::rc::Rc;

pub use guess::{guess_language, is_solution};
use serde::{Deserialize, Serialize};
pub use starters::starter;

use super::store::Store;
use crate::reading::fields::Kind;
use crate::reading::named::Named;
use crate::tester::discovery::Choice;
use crate::tester::source::{CodeLanguage, MOST_BYTES, Source};

#[derive(Clone)]
pub enum CodeAction {
    /// The editor's text is now this.
    Type(String),
    ChooseLanguage(CodeLanguage),
    /// A whole program has been pasted.
    Paste(CodeLanguage, String),
    /// Shows the reader's own program in this language. If that is still this text, the one before it comes back.
    PutAway(CodeLanguage, String),
    /// Each file's name, and its text if it can be read.
    Open(Vec<(String, Option<String>)>),
    ChooseCall(Choice),
    /// Shows this file of the class, or else the table.
    ShowFile(Option<usize>),
    CloseClass,
    Found(Rc<Findings>),
}

/// What the tester has found out about some files.
#[derive(PartialEq, Serialize, Deserialize)]
pub struct Findings {
    pub sources: Vec<Source>,
    pub choice: Choice,
    /// One for each file, as the tester's worker has encoded it. It is empty for a file that the page cannot run.
    pub encoded: Vec<Vec<u8>>,
}

#[derive(Clone, PartialEq)]
pub struct Workbench {
    pub kind: Kind,
    /// The student's own program.
    own: Source,
    /// The text that the last opened or pasted program has replaced.
    replaced: Option<String>,
    /// Counts the changes of the text that did not come from the editor.
    pub revision: usize,
    /// Counts the times that other files have taken the place of those to be tested.
    pub batch: usize,
    /// Empty unless several files are open.
    pub class: Vec<Source>,
    /// The file of the class that is shown.
    pub shown_file: Option<usize>,
    pub choice: Choice,
    pub findings: Option<Rc<Findings>>,
    /// The files that could not be opened.
    pub refused: Vec<String>,
    /// The storage is blocked or full.
    pub is_unsaved: bool,
}

impl Workbench {
    pub fn new(kind: Kind, store: &dyn Store) -> Self {
        let stored = store.load(&language_key(kind)).ok().flatten();
        let language = stored.and_then(|name| CodeLanguage::named(&name));
        Self {
            kind,
            own: stored_program(kind, language.unwrap_or(CodeLanguage::Python), store),
            replaced: None,
            revision: 0,
            batch: 0,
            class: Vec::new(),
            shown_file: None,
            choice: Choice::Automatic,
            findings: None,
            refused: Vec::new(),
            is_unsaved: false,
        }
    }

    /// The program in the editor.
    pub fn shown(&self) -> &Source {
        self.shown_file.map_or(&self.own, |place| &self.class[place])
    }

    /// The text that Undo is to bring back, where the editor has no history of its own yet.
    pub fn earlier_text(&self) -> &str {
        let replaced = self.replaced.as_deref().filter(|_| self.shown_file.is_none());
        replaced.unwrap_or(&self.shown().text)
    }

    fn earlier_own_text(&self) -> String {
        self.replaced.clone().unwrap_or_else(|| self.own.text.clone())
    }

    /// Tells the editor's texts apart, each of which has its own undo history.
    pub fn editor_key(&self) -> String {
        match self.shown_file {
            Some(_) => format!("class/{}/{}", self.kind.name(), self.revision),
            None => code_key(self.kind, self.own.language),
        }
    }

    /// The files that Run tests.
    pub fn sources(&self) -> &[Source] {
        match self.class.is_empty() {
            true => std::slice::from_ref(&self.own),
            false => &self.class,
        }
    }

    pub fn shows_table(&self) -> bool {
        !self.class.is_empty() && self.shown_file.is_none()
    }

    /// Whether the code, or the way to call it, has changed since the findings were made.
    pub fn has_changed(&self) -> bool {
        let is_outdated =
            |findings: &Rc<Findings>| findings.sources != self.sources() || findings.choice != self.choice;
        self.findings.as_ref().is_some_and(is_outdated)
    }

    /// The language of a text that is pasted into the editor, if it is a new program and not a piece of this one.
    pub fn takes_paste(&self, text: &str) -> Option<CodeLanguage> {
        let own = self.own.language;
        let guessed = guess_language(text).filter(|_| self.class.is_empty())?;
        // Much C is also C++, and a method in Java may look like C.
        let may_be_own = own == CodeLanguage::Cpp || (own == CodeLanguage::Java && !text.contains("#include"));
        let language = if guessed == CodeLanguage::C && may_be_own {
            own
        } else {
            guessed
        };

        let is_untouched = self.own.text.trim().is_empty() || self.own.text == starter(self.kind, own);
        let is_whole = text.lines().count() > 1
            && ["return", "print", "cout", "log("]
                .iter()
                .any(|word| text.contains(word));
        (is_whole && (is_untouched || language != own)).then_some(language)
    }

    pub fn reduce(&mut self, action: CodeAction, store: &dyn Store) {
        match action {
            CodeAction::Type(text) => match self.shown_file {
                Some(place) => self.class[place].text = text,
                None => {
                    self.own.text = text;
                    self.replaced = None;
                    self.save(store);
                }
            },
            CodeAction::ChooseLanguage(language) => {
                self.start_afresh();
                self.own = stored_program(self.kind, language, store);
                self.save(store);
            }
            CodeAction::Paste(language, text) => self.replace(own_source(language, text), store),
            CodeAction::PutAway(language, text) => self.put_away(language, &text, store),
            CodeAction::Open(files) => self.open(files, store),
            CodeAction::ChooseCall(choice) => self.choice = choice,
            CodeAction::ShowFile(place) => {
                self.shown_file = place.filter(|&place| place < self.class.len());
                self.revision += 1;
            }
            CodeAction::CloseClass => self.start_afresh(),
            CodeAction::Found(findings) => self.findings = Some(findings),
        }
    }

    /// Drops all that was about the program before.
    fn start_afresh(&mut self) {
        self.batch += 1;
        self.revision += 1;
        self.replaced = None;
        self.class.clear();
        self.shown_file = None;
        self.choice = Choice::Automatic;
        self.findings = None;
        self.refused.clear();
    }

    fn put_away(&mut self, language: CodeLanguage, text: &str, store: &dyn Store) {
        let earlier = self.replaced.take().filter(|_| self.own.language == language);
        self.reduce(CodeAction::ChooseLanguage(language), store);
        if self.own.text == text {
            let own = earlier.unwrap_or_else(|| starter(self.kind, language));
            self.replace(own_source(language, own), store);
        }
    }

    fn replace(&mut self, source: Source, store: &dyn Store) {
        let earlier = match source.language == self.own.language {
            // The same text a second time must not push out the one that Undo brings back.
            true if source.text == self.own.text => self.earlier_own_text(),
            true => self.own.text.clone(),
            false => stored_program(self.kind, source.language, store).text,
        };
        self.start_afresh();
        self.replaced = Some(earlier);
        self.own = source;
        self.save(store);
    }

    fn open(&mut self, files: Vec<(String, Option<String>)>, store: &dyn Store) {
        let mut sources = Vec::new();
        let mut refused = Vec::new();
        for (name, text) in files {
            let text = text.filter(|text| text.len() <= MOST_BYTES);
            let language = CodeLanguage::of_file(&name).or_else(|| guess_language(text.as_ref()?));
            match (language, text) {
                // The editor has only this kind of line end.
                (Some(language), Some(text)) => sources.push(Source {
                    name,
                    language,
                    text: text.replace("\r\n", "\n"),
                }),
                _ => refused.push(name),
            }
        }
        if sources.len() > 1 {
            self.start_afresh();
            self.class = sources;
        } else if let Some(only) = sources.pop() {
            self.replace(only, store);
        }
        self.refused = refused;
    }

    fn save(&mut self, store: &dyn Store) {
        let Source { language, text, .. } = &self.own;
        let saved = store.save(&code_key(self.kind, *language), text);
        self.is_unsaved = saved
            .and(store.save(&language_key(self.kind), language.name()))
            .is_err();
    }
}

fn language_key(kind: Kind) -> String {
    format!("code-language/{}", kind.name())
}

fn code_key(kind: Kind, language: CodeLanguage) -> String {
    format!("code/{}/{}", kind.name(), language.name())
}

fn stored_program(kind: Kind, language: CodeLanguage, store: &dyn Store) -> Source {
    let stored = store.load(&code_key(kind, language)).ok().flatten();
    own_source(language, stored.unwrap_or_else(|| starter(kind, language)))
}

fn own_source(language: CodeLanguage, text: String) -> Source {
    Source {
        name: format!("mine.{}", language.name()),
        language,
        text,
    }
}
