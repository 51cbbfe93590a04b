//! How a page is laid out.

use yew::prelude::*;

use crate::model::editor::Edit;
use crate::ui::controls::buttons::Icon;
use crate::ui::controls::menu::Menu;
use crate::ui::controls::tabs::{PANEL_ID, Tabs};
use crate::ui::controls::text::paragraph;
use crate::ui::controls::undo::{UndoControls, use_undo_keys};
use crate::ui::header::in_header;
use crate::ui::page_props::PageProps;
use crate::words::{Language, Phrase};

#[derive(PartialEq, Properties)]
pub struct PageLayoutProps {
    pub language: Language,
    /// Tells the style sheet which page this is.
    pub class: &'static str,
    pub question: AttrValue,
    /// The line below the question.
    #[prop_or_default]
    pub subtitle: Option<&'static str>,
    #[prop_or_default]
    pub tabs: Option<Tabs>,
    /// What the undo keys act on.
    pub undo: Option<UndoControls>,
    /// What the header's Share button offers.
    pub share: Option<Html>,
    /// All that is below the question.
    pub children: Html,
}

#[function_component]
pub fn PageLayout(props: &PageLayoutProps) -> Html {
    use_undo_keys(props.undo.clone());
    let tabs = props.tabs.as_ref();
    html! {
        <div class={format!("page {}", props.class)}>
            <div class="top">
                <h1 class="question" tabindex="-1">{&props.question}</h1>
                {for props.subtitle.map(|subtitle| paragraph("subtitle", subtitle))}
                {for tabs.map(Tabs::view)}
            </div>
            <div
                id={PANEL_ID}
                role={tabs.map(|_| "tabpanel")}
                tabindex={tabs.map(|_| "0")}
                aria-labelledby={tabs.map(Tabs::chosen_id)}
            >
                {props.children.clone()}
            </div>
            if let Some(share) = props.share.clone() {
                {in_header(html! {
                    <Menu label={props.language.text(Phrase::Share)} icon={Icon::SHARE}>{share}</Menu>
                })}
            }
        </div>
    }
}

/// A picture with its own controls, and a column beside it. On a phone, the `lead` comes before the picture.
pub fn staged(rule: &str, lead: Html, stage: Html, panel: Html) -> Html {
    html! {
        <div class="staged">
            <div class="lead">
                {paragraph("rule-text", rule)}
                {lead}
            </div>
            <div class="stage">{stage}</div>
            <div class="panel">{panel}</div>
        </div>
    }
}

/// Undo and redo for the edits of a page's link.
pub fn link_undo(page: &PageProps) -> UndoControls {
    UndoControls {
        can_undo: page.can_undo,
        can_redo: page.can_redo,
        undo: page.on(Edit::Undo),
        redo: page.on(Edit::Redo),
    }
}
