//! What every page is given: its link, the language, and the way to change the link.

use yew::prelude::*;

use crate::model::link::Link;
use crate::model::undo::{Burst, Edit};
use crate::words::{Language, Phrase};

#[derive(Clone, PartialEq, Properties)]
pub struct Desk {
    pub link: Link,
    pub language: Language,
    pub can_undo: bool,
    pub can_redo: bool,
    pub edit: Callback<Edit<Link>>,
}

impl Desk {
    pub fn text(&self, phrase: Phrase) -> &'static str {
        self.language.text(phrase)
    }

    pub fn change(&self, link: Link, burst: Burst) {
        self.edit.emit(Edit::Change(link, burst));
    }

    /// A callback that makes a new link from this one and its input.
    pub fn on<Input: 'static>(&self, burst: Burst, make: impl Fn(&Link, Input) -> Link + 'static) -> Callback<Input> {
        let desk = self.clone();
        Callback::from(move |input| desk.change(make(&desk.link, input), burst))
    }

    pub fn button(&self, label: Phrase, make: impl Fn(&Link) -> Link + 'static) -> Html {
        super::controls::button(self.text(label), self.on(Burst::Alone, move |link, ()| make(link)))
    }
}
