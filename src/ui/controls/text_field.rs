//! A labelled box to type in, with its error below.

use js_sys::JsString;
use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, Element, HtmlInputElement};
use yew::prelude::*;

use super::buttons::Icon;
use crate::model::editor::LONGEST_SHOWN;

#[derive(Clone, PartialEq)]
pub enum Entry {
    Line,
    Lines,
    /// One line, with buttons and arrow keys that report a step up or down.
    Stepper(Callback<i128>),
}

#[derive(PartialEq, Properties)]
pub struct TextFieldProps {
    pub id: AttrValue,
    /// The name of its field in a link.
    #[prop_or_default]
    pub link_name: Option<&'static str>,
    pub label: AttrValue,
    pub text: AttrValue,
    pub error: Option<String>,
    pub entry: Entry,
    #[prop_or_default]
    pub is_read_only: bool,
    /// For a field whose error the answer does not repeat.
    #[prop_or_default]
    pub announces_error: bool,
    pub on_type: Callback<String>,
}

#[function_component]
pub fn TextField(props: &TextFieldProps) -> Html {
    let control = match &props.entry {
        Entry::Line => text_box(props, "input", None),
        Entry::Lines => text_box(props, "textarea", None),
        Entry::Stepper(nudge) => stepper(props, nudge),
    };
    html! {
        <div class="field">
            <label for={&props.id}>{&props.label}</label>
            {control}
            <p class="error" id={error_id(props)} aria-live={props.announces_error.then_some("polite")}>
                {for props.error.as_ref()}
            </p>
        </div>
    }
}

fn error_id(props: &TextFieldProps) -> String {
    format!("{}-error", props.id)
}

fn text_box(props: &TextFieldProps, tag: &'static str, onkeydown: Option<Callback<KeyboardEvent>>) -> Html {
    // A textarea has the same `value`.
    let typed = |event: InputEvent| event.target_unchecked_into::<HtmlInputElement>().value();
    html! {
        <@{tag}
            id={&props.id}
            data-field={props.link_name}
            value={&props.text}
            style={format!("--letters:{}", props.text.len().max(1))}
            readonly={props.is_read_only}
            autocomplete="off"
            autocapitalize="off"
            spellcheck="false"
            aria-invalid={props.error.is_some().to_string()}
            aria-describedby={error_id(props)}
            oninput={props.on_type.reform(typed)}
            onpaste={catch_long_paste(props.on_type.clone())}
            {onkeydown}
        />
    }
}

/// `None` if the clipboard holds no text.
pub fn pasted_text(event: &Event) -> Option<String> {
    let clipboard = event.unchecked_ref::<ClipboardEvent>().clipboard_data()?;
    clipboard.get_data("text").ok().filter(|text| !text.is_empty())
}

/// A long paste is reported as if it had been typed, and never gets into the box.
fn catch_long_paste(on_type: Callback<String>) -> Callback<Event> {
    Callback::from(move |event: Event| {
        if let Some(text) = pasted_text(&event)
            && text.len() > LONGEST_SHOWN
        {
            event.prevent_default();
            on_type.emit(in_place_of_selection(&event.target_unchecked_into(), &text));
        }
    })
}

/// The box's text with this one where the cursor is. A browser counts places in UTF-16, as its own strings do.
fn in_place_of_selection(text_box: &HtmlInputElement, text: &str) -> String {
    let held = JsString::from(text_box.value());
    let start = text_box.selection_start().ok().flatten().unwrap_or_default();
    let end = text_box.selection_end().ok().flatten().unwrap_or(start);
    let before = String::from(held.slice(0, start));
    let after = String::from(held.slice(end, held.length()));
    [&before, text, &after].concat()
}

fn stepper(props: &TextFieldProps, nudge: &Callback<i128>) -> Html {
    // The arrow keys do the same, so the buttons are no tab stops.
    let step_button = |sign: char, icon: Icon, by: i128| {
        let label = format!("{} {sign} 1", props.label);
        html! {
            <button class="icon" tabindex="-1" aria-label={label} onclick={nudge.reform(move |_| by)}>
                {icon.view()}
            </button>
        }
    };
    html! {
        <div class="stepper">
            {step_button('−', Icon::MINUS, -1)}
            {text_box(props, "input", Some(arrow_keys(nudge.clone())))}
            {step_button('+', Icon::PLUS, 1)}
        </div>
    }
}

fn arrow_keys(nudge: Callback<i128>) -> Callback<KeyboardEvent> {
    Callback::from(move |event: KeyboardEvent| {
        let by = match event.key().as_str() {
            "ArrowUp" => 1,
            "ArrowDown" => -1,
            _ => return,
        };
        event.prevent_default();
        nudge.emit(by);
    })
}

/// A text field has the browser's own undo and paste.
pub fn is_in_text_field(event: &Event) -> bool {
    let fields = "input:not([type]), textarea, [contenteditable], [contenteditable] *";
    let target = event.target_dyn_into::<Element>();
    target.is_some_and(|target| target.matches(fields) == Ok(true))
}
