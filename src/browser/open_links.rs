//! The solver pages' links, kept in `sessionStorage` so that a reload loses none of them.

use gloo::utils::window;
use web_sys::Storage;

use crate::reading::fields::Kind;
use crate::reading::link::{Link, Page};
use crate::reading::named::Named;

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
