//! The paste box: the text that it was given, and how far that has been read.

use std::rc::Rc;

use super::pasted::{Pasted, PastedCase};
use crate::reading::link::Link;
use crate::reading::misread::{Misread, Trouble};

#[derive(Clone, Default, PartialEq)]
pub struct PasteBox {
    /// Shared, since there may be 32 MB of it. Unlike `Rc<str>`, this equals its own clone without a look at the bytes.
    pub text: Rc<String>,
    /// Whether the text differs from the one before by no more than a keystroke.
    pub is_typed: bool,
    /// An empty box is waiting for a text, but an empty file is worth a message.
    is_file: bool,
    /// A later edit came before the text had been read, so it no longer will be.
    is_overtaken: bool,
    /// The text is from before a reload. It is read again for its cases, but the fields have moved on since.
    pub is_restored: bool,
    /// `None` until the text has been read.
    pub outcome: Option<Rc<Result<Pasted, Misread>>>,
}

impl PasteBox {
    /// The box once it holds this text in place of its own.
    pub fn given(&self, text: String) -> Self {
        // A Thai or Hindi letter takes three bytes.
        let is_typed = (1..=3).contains(&text.len().abs_diff(self.text.len()));
        Self {
            text: text.into(),
            is_typed,
            ..Self::default()
        }
    }

    pub fn restored(text: String) -> Self {
        Self {
            text: text.into(),
            is_restored: true,
            is_overtaken: true,
            ..Self::default()
        }
    }

    pub fn of_file(contents: Result<String, Misread>) -> Self {
        match contents {
            Ok(text) => Self {
                text: text.into(),
                is_file: true,
                ..Self::default()
            },
            Err(misread) => Self {
                outcome: Some(Rc::new(Err(misread))),
                ..Self::default()
            },
        }
    }

    pub fn needs_reading(&self) -> bool {
        let has_text = self.is_file || !self.text.trim().is_empty();
        has_text && self.outcome.is_none() && (self.is_restored || !self.is_overtaken)
    }

    /// Whether the text will replace the page's problem, once it has been read.
    pub fn is_unread(&self) -> bool {
        self.needs_reading() && !self.is_restored
    }

    /// Whether the text is newer than the page's claim, so that a verdict beside it would be taken for its own.
    pub fn outdates_claim(&self) -> bool {
        let is_unusable = self.misread().is_some() || self.pasted().is_some_and(|pasted| pasted.first_link().is_none());
        self.is_unread() || (is_unusable && !self.is_overtaken)
    }

    /// Whether a whole program has just been pasted or opened here.
    pub fn holds_program(&self) -> bool {
        !self.is_typed && !self.is_overtaken && self.misread() == Some(&Trouble::Program.into())
    }

    pub fn overtake(&mut self) {
        self.is_overtaken = true;
    }

    pub fn misread(&self) -> Option<&Misread> {
        self.outcome.as_deref()?.as_ref().err()
    }

    pub fn pasted(&self) -> Option<&Pasted> {
        self.outcome.as_deref()?.as_ref().ok()
    }

    /// The case that the page's fields hold, if they still hold one.
    pub fn still_in(&self, link: &Link) -> Option<&PastedCase> {
        self.pasted()?.case_in(link)
    }
}
