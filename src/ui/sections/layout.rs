//! How a page is laid out.

use yew::prelude::*;

use crate::model::editor::Edit;
use crate::ui::controls::buttons::Icon;
use crate::ui::controls::menu::Menu;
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
    pub rule: AttrValue,
    /// What follows the rule, and on a phone comes before the stage.
    pub lead: Html,
    /// The picture, with its own controls.
    pub stage: Html,
    /// What the undo keys act on.
    pub undo: Option<UndoControls>,
    /// What the header's Share button offers.
    pub share: Option<Html>,
    /// The panel below the lead.
    pub children: Html,
}

#[function_component]
pub fn PageLayout(props: &PageLayoutProps) -> Html {
    use_undo_keys(props.undo.clone());
    html! {
        <div class={format!("page {}", props.class)}>
            <div class="lead">
                <h1 class="question" tabindex="-1">{&props.question}</h1>
                {paragraph("rule-text", &props.rule)}
                {props.lead.clone()}
            </div>
            <div class="stage">{props.stage.clone()}</div>
            <div class="panel">{props.children.clone()}</div>
            if let Some(share) = props.share.clone() {
                {in_header(html! {
                    <Menu label={props.language.text(Phrase::Share)} icon={Icon::SHARE}>{share}</Menu>
                })}
            }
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
