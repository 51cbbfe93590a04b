//! Undo and redo, by button and by key.

use yew::prelude::*;

use super::buttons::{Icon, icon_button};
use crate::words::{Language, Phrase};

/// A history to move in: a page's links, or a game's moves.
#[derive(Clone, PartialEq)]
pub struct UndoControls {
    pub can_undo: bool,
    pub can_redo: bool,
    pub undo: Callback<()>,
    pub redo: Callback<()>,
}

impl UndoControls {
    pub fn buttons(&self, language: Language) -> Html {
        html! {
            <div class="row">
                {icon_button(language.text(Phrase::Undo), Icon::UNDO, self.can_undo, self.undo.clone())}
                {icon_button(language.text(Phrase::Redo), Icon::REDO, self.can_redo, self.redo.clone())}
            </div>
        }
    }

    /// Ctrl+Z, and Ctrl+Shift+Z or Ctrl+Y.
    pub fn keys(&self) -> Callback<KeyboardEvent> {
        let controls = self.clone();
        Callback::from(move |event: KeyboardEvent| {
            if !event.ctrl_key() && !event.meta_key() {
                return;
            }
            let step = match event.key().to_ascii_lowercase().as_str() {
                "z" if !event.shift_key() => &controls.undo,
                "z" | "y" => &controls.redo,
                _ => return,
            };
            event.prevent_default();
            step.emit(());
        })
    }
}
