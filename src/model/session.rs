//! Every page's link, so that switching pages keeps each one's input.

use super::examples;
use super::link::{Link, Page};
use super::undo::{Edit, Undo};

pub struct Session {
    pages: [Undo<Link>; 5],
    current: usize,
}

impl Default for Session {
    fn default() -> Self {
        Self {
            pages: Page::ALL.map(|page| Undo::new(examples::first(page))),
            current: 0,
        }
    }
}

impl Session {
    pub fn current(&self) -> &Undo<Link> {
        &self.pages[self.current]
    }

    pub fn links(&self) -> impl Iterator<Item = &Link> {
        self.pages.iter().map(|page| &page.now)
    }

    /// Says whether the edit deserves an entry in the browser's history. A bare link shows its page as it was left.
    pub fn apply(&mut self, edit: Edit<Link>) -> bool {
        let before = self.current;
        if let Edit::Change(link, _) = &edit {
            self.current = self
                .pages
                .iter()
                .position(|known| known.now.page == link.page)
                .unwrap_or(before);
            if link.is_bare() {
                return self.current != before;
            }
        }
        let page = &mut self.pages[self.current];
        let is_new = page.apply(edit);
        // Two hundred lists of a million entries would not fit.
        if page.now.long_values().next().is_some() {
            page.keep_last(2);
        }
        is_new || self.current != before
    }
}
