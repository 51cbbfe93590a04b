//! The paste box: the text that it was given, and how far that has been read.

use std::rc::Rc;

use super::pasted::{Pasted, PastedCase};
use crate::reading::link::Link;
use crate::reading::misread::Misread;

#[derive(Clone, Default, PartialEq)]
pub struct PasteBox {
    /// Shared, since there may be 32 MB of it.
    pub text: Rc<str>,
    /// Whether the text differs from the one before by no more than a keystroke.
    pub is_typed: bool,
    /// An empty box is waiting for a text, but an empty file is worth a message.
    is_file: bool,
    /// A later edit came before the text had been read, so it no longer will be.
    is_overtaken: bool,
    /// `None` until the text has been read.
    pub outcome: Option<Rc<Result<Pasted, Misread>>>,
}

impl PasteBox {
    /// The box once it holds this text in place of its own.
    pub fn given(&self, text: &str) -> Self {
        // A Thai or Hindi letter takes three bytes.
        let is_typed = (1..=3).contains(&text.len().abs_diff(self.text.len()));
        Self {
            text: text.into(),
            is_typed,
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

    pub fn is_unread(&self) -> bool {
        let has_text = self.is_file || !self.text.trim().is_empty();
        has_text && self.outcome.is_none() && !self.is_overtaken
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
