//! The paste box: the text that it was given, and the link that the text stands for.

use std::rc::Rc;

use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;

use crate::reading::draft::Draft;
use crate::reading::fields::Field;
use crate::reading::link::Link;
use crate::reading::link_fields::LinkFields;
use crate::reading::misread::Misread;
use crate::reading::offers::Offer;
use crate::reading::{letters, text};
use crate::words::{Language, Wording};

/// A text's or a file's bytes. They are shared, since there may be 32 MB of them.
pub type Bytes = Rc<ByteBuf>;

#[derive(Clone, Default, PartialEq)]
pub struct PasteBox {
    pub bytes: Bytes,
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
    /// The box once it holds these bytes in place of its own.
    pub fn given(&self, bytes: Vec<u8>) -> Self {
        // A Thai or Hindi letter takes three bytes.
        let is_typed = (1..=3).contains(&bytes.len().abs_diff(self.bytes.len()));
        Self {
            bytes: Rc::new(bytes.into()),
            is_typed,
            ..Self::default()
        }
    }

    pub fn of_file(bytes: Vec<u8>) -> Self {
        Self {
            bytes: Rc::new(bytes.into()),
            is_file: true,
            ..Self::default()
        }
    }

    pub fn is_unread(&self) -> bool {
        let has_text = self.is_file || !self.bytes.trim_ascii().is_empty();
        has_text && self.outcome.is_none() && !self.is_overtaken
    }

    pub fn overtake(&mut self) {
        self.is_overtaken = true;
    }

    pub fn misread(&self) -> Option<&Misread> {
        self.outcome.as_deref()?.as_ref().err()
    }

    /// What was read, as long as the page's fields still hold it.
    pub fn still_in(&self, link: &Link) -> Option<&Pasted> {
        let pasted = self.outcome.as_deref()?.as_ref().ok()?;
        let is_current = pasted.link.with_defaults().problem() == link.with_defaults().problem();
        is_current.then_some(pasted)
    }
}

/// A text as the page takes it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pasted {
    pub link: Link,
    /// The problem in words, in each language. A link with a bad field has none.
    read_as: Vec<String>,
    pub offers: Vec<(Offer, Link)>,
}

impl Pasted {
    /// `beside` is the page's link, whose numbers complete a text that is only a list.
    pub fn read(beside: &Link, bytes: &[u8]) -> Result<Self, Misread> {
        let kind = beside.page.kind();
        let text = letters::decode(bytes)?;
        if let Some(link) = text::link_in(kind, &text) {
            return Ok(Self {
                read_as: link.draft().as_ref().map(in_each_language).unwrap_or_default(),
                link,
                offers: Vec::new(),
            });
        }

        let reading = text::read_beside(kind, &text, &LinkFields::of_problem(beside).values)?;
        let claim = reading.claim.unwrap_or_default();
        let link = |draft: &Draft| Link::from(draft).with_typed(Field::Claim, &claim);
        Ok(Self {
            link: link(&reading.draft),
            read_as: in_each_language(&reading.draft),
            offers: reading
                .offers
                .iter()
                .map(|(offer, draft)| (*offer, link(draft)))
                .collect(),
        })
    }

    pub fn read_as(&self, language: Language) -> Option<&String> {
        self.read_as.get(language as usize)
    }
}

fn in_each_language(draft: &Draft) -> Vec<String> {
    Language::ALL.map(|language| draft.words(language)).into()
}
