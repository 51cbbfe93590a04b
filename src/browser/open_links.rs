//! The solver pages' links, and the texts that were pasted into them, kept in `sessionStorage` so that a reload loses none of them.

use gloo::utils::window;
use web_sys::Storage;

use crate::reading::fields::Kind;
use crate::reading::link::{Link, Page};
use crate::reading::named::Named;

/// A longer text is a list, which is kept as its link's value. The storage holds about five million letters.
const LONGEST_KEPT_TEXT: usize = 500_000;

/// A box whose text is no part of a link.
#[derive(Clone, Copy)]
pub enum TextBox {
    Paste(Kind),
    Table,
}

impl TextBox {
    pub fn load(self) -> Option<String> {
        storage()?.get_item(&self.key()).ok()?
    }

    /// A text that cannot be kept still replaces the one before it.
    pub fn keep(self, text: &str) {
        let Some(storage) = storage() else { return };
        let _ = storage.remove_item(&self.key());
        if !text.is_empty() && text.len() <= LONGEST_KEPT_TEXT {
            let _ = storage.set_item(&self.key(), text);
        }
    }

    fn key(self) -> String {
        match self {
            Self::Paste(kind) => format!("knightfold/1/paste/{}", kind.name()),
            Self::Table => "knightfold/1/table".into(),
        }
    }
}

pub fn all() -> Vec<Link> {
    Kind::ALL.iter().filter_map(|&kind| load(kind)).collect()
}

/// Without storage, a reload keeps only the link in the address.
pub fn keep(link: &Link) {
    if let Page::Solver(kind) = link.page
        && let Some(storage) = storage()
    {
        let _ = storage.set_item(&key(kind), &link.address());
    }
}

fn load(kind: Kind) -> Option<Link> {
    let address = storage()?.get_item(&key(kind)).ok()??;
    Link::parse(&address)
}

fn key(kind: Kind) -> String {
    format!("knightfold/1/link/{}", kind.name())
}

fn storage() -> Option<Storage> {
    window().session_storage().ok()?
}
