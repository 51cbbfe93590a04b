//! What every page is given: its input, the language, and where to send actions.

use std::rc::Rc;

use yew::prelude::*;

use super::controls::buttons::button;
use crate::browser::focus;
use crate::model::code::Workbench;
use crate::model::editor::{Edit, Tab};
use crate::model::paste_box::PasteBox;
use crate::model::session::{Action, Session};
use crate::model::slides::notebook::Notebook;
use crate::model::slides::place::Place;
use crate::reading::fields::Field;
use crate::reading::link::Link;
use crate::words::{Language, Phrase};

#[derive(Clone, PartialEq, Properties)]
pub struct PageProps {
    pub link: Link,
    pub language: Language,
    pub can_undo: bool,
    pub can_redo: bool,
    pub tab: Tab,
    pub place: Place,
    pub notebook: Rc<Notebook>,
    pub paste_box: PasteBox,
    pub workbench: Rc<Workbench>,
    /// The field whose typing made the latest change.
    pub typed_in: Option<Field>,
    dispatch: Callback<Action>,
}

impl PageProps {
    pub fn new(session: &Session, dispatch: Callback<Action>) -> Self {
        let editor = session.editor();
        Self {
            link: editor.link().clone(),
            language: session.language,
            can_undo: session.can_undo(),
            can_redo: editor.links().can_redo(),
            tab: editor.tab(),
            place: editor.place.clone(),
            notebook: session.notebook.clone(),
            paste_box: editor.paste_box().clone(),
            workbench: session.workbench().clone(),
            typed_in: editor.typed_in(),
            dispatch,
        }
    }

    pub fn text(&self, phrase: Phrase) -> &'static str {
        self.language.text(phrase)
    }

    /// A callback that makes an action of its input, and sends it.
    pub fn send<Input, A: Into<Action>>(&self, make: impl Fn(Input) -> A + 'static) -> Callback<Input> {
        self.dispatch.reform(move |input| make(input).into())
    }

    /// A callback that sends this action.
    pub fn on(&self, action: impl Into<Action>) -> Callback<()> {
        let action = action.into();
        self.dispatch.reform(move |()| action.clone())
    }

    /// A callback that opens another problem, and brings its picture into view.
    pub fn open(&self, link: Link) -> Callback<()> {
        self.on(Edit::Replace(link)).reform(|()| focus::show_stage())
    }

    pub fn button(&self, label: Phrase, action: impl Into<Action>) -> Html {
        button(self.text(label), self.on(action))
    }
}
