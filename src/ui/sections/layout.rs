//! How a page is laid out.

use yew::prelude::*;

use crate::model::editor::Edit;
use crate::ui::controls::text::paragraph;
use crate::ui::controls::undo::{UndoControls, use_undo_keys};
use crate::ui::page_props::PageProps;

#[derive(PartialEq, Properties)]
pub struct PageLayoutProps {
    /// Tells the style sheet which page this is, and whether it has a board or a chart.
    pub class: &'static str,
    pub question: AttrValue,
    pub answer: Html,
    /// The picture, with its own controls.
    #[prop_or_default]
    pub stage: Html,
    /// What the undo keys act on.
    #[prop_or_default]
    pub undo: Option<UndoControls>,
    /// The panel beside the stage.
    pub children: Html,
}

#[function_component]
pub fn PageLayout(props: &PageLayoutProps) -> Html {
    use_undo_keys(props.undo.clone());
    html! {
        <div class={format!("page {}", props.class)}>
            <div class="lead">
                {paragraph("question", &props.question)}
                {props.answer.clone()}
            </div>
            <div class="stage">{props.stage.clone()}</div>
            <div class="panel">{props.children.clone()}</div>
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
