//! Undo and redo, by button and by key.

use gloo::events::{EventListener, EventListenerOptions};
use gloo::utils::document;
use wasm_bindgen::JsCast;
use yew::prelude::*;

use super::buttons::{Icon, icon_button};
use super::text_field::is_in_text_field;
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
}

/// Ctrl+Z, and Ctrl+Shift+Z or Ctrl+Y, wherever the focus is outside a text field.
#[hook]
pub fn use_undo_keys(controls: Option<UndoControls>) {
    use_effect_with(controls, |controls| {
        let listener = controls.clone().map(|controls| {
            let options = EventListenerOptions::enable_prevent_default();
            EventListener::new_with_options(&document(), "keydown", options, move |event| {
                follow_key(&controls, event.unchecked_ref());
            })
        });
        move || drop(listener)
    });
}

fn follow_key(controls: &UndoControls, event: &KeyboardEvent) {
    if !(event.ctrl_key() || event.meta_key()) || is_in_text_field(event) {
        return;
    }
    let step = match latin_letter(event).as_str() {
        "z" if !event.shift_key() => &controls.undo,
        "z" | "y" => &controls.redo,
        _ => return,
    };
    // The browser would undo the typing in whichever field was last used.
    event.prevent_default();
    step.emit(());
}

/// The key's own letter or, on a layout such as Thai, the one in its place on an English keyboard.
fn latin_letter(event: &KeyboardEvent) -> String {
    let key = event.key();
    if key.is_ascii() {
        return key.to_ascii_lowercase();
    }
    event.code().trim_start_matches("Key").to_ascii_lowercase()
}
