//! The name, the pages' tabs, and the choice of language.

use yew::prelude::*;

use super::controls::choices::select;
use crate::model::session::{Action, Session};
use crate::reading::link::Link;
use crate::words::{Language, Phrase, Wording};

pub fn header(session: &Session, dispatch: &Callback<Action>) -> Html {
    let language = session.language;
    let tab = |link: &Link| {
        let current = (link.page == session.link().page).then_some("page");
        html! {
            <a href={link.address()} aria-current={current}>{link.page.words(language)}</a>
        }
    };
    let languages = Language::ALL.map(|choice| (choice, choice.own_name().into()));
    let choose = dispatch.reform(Action::ChooseLanguage);
    html! {
        <header>
            <span class="brand" translate="no">{"Knightfold"}</span>
            <nav aria-label={language.text(Phrase::Pages)}>{for session.links().map(tab)}</nav>
            {select(language.text(Phrase::LanguageLabel), languages.into(), language, choose)}
        </header>
    }
}
