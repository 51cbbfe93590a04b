//! The name, the pages' tabs, the page's own menu, and the choice of language.

use gloo::utils::{document, window};
use yew::prelude::*;

use super::controls::choices::{drop_down, select};
use crate::model::editor::Editor;
use crate::model::session::Session;
use crate::words::{Language, Phrase, Wording};

/// Where a page puts a control of its own.
const SLOT: &str = "page-menu";

/// Draws a page's control in the header.
pub fn in_header(control: Html) -> Html {
    match document().get_element_by_id(SLOT) {
        Some(slot) => create_portal(control, slot),
        None => Html::default(),
    }
}

pub fn header(session: &Session, choose_language: Callback<Language>) -> Html {
    let language = session.language;
    let tab = |editor: &Editor| {
        let link = editor.link();
        let current = (link.page == session.link().page).then_some("page");
        html! {
            <a href={editor.address()} aria-current={current}>{link.page.words(language)}</a>
        }
    };
    let languages = Language::ALL.map(|choice| (choice, choice.own_name().into()));
    html! {
        <header>
            <span class="brand" translate="no">{"Knightfold"}</span>
            <nav aria-label={language.text(Phrase::Pages)}>
                {for session.editors().iter().map(tab)}
                {page_list(session)}
            </nav>
            <div id={SLOT} class={SLOT} />
            <div class="language">
                <span aria-hidden="true">{language.code()}</span>
                {select(language.text(Phrase::LanguageLabel), languages.into(), language, choose_language)}
            </div>
        </header>
    }
}

/// A phone has no room for the name and all the tabs, so there it gets a list.
fn page_list(session: &Session) -> Html {
    let editors = session.editors();
    let names = editors.iter().map(|editor| editor.link().page.words(session.language));
    let addresses = Vec::from_iter(editors.iter().map(Editor::address));
    let current = editors
        .iter()
        .position(|editor| editor.link().page == session.link().page);
    let go = Callback::from(move |place: usize| _ = window().location().set_hash(&addresses[place]));
    drop_down(session.language.text(Phrase::Pages), names.collect(), current, go)
}
