//! Small controls and pieces of layout, as plain functions.

use web_sys::HtmlSelectElement;
use yew::prelude::*;

use crate::model::lists::Bars;
use crate::model::undo::Edit;
use crate::words::figures::grouped;
use crate::words::{Language, Phrase, say};

pub const PLUS: &str = "M5 12h14M12 5v14";
pub const MINUS: &str = "M5 12h14";
pub const PREVIOUS: &str = "M15 6l-6 6 6 6";
pub const NEXT: &str = "M9 6l6 6-6 6";
pub const CROSS: &str = "M6 6l12 12M18 6L6 18";

/// As `Callback::reform`, for inputs that do not always call for an output.
pub trait Sift<Output> {
    fn sift<Input: 'static>(&self, pick: impl Fn(Input) -> Option<Output> + 'static) -> Callback<Input>;
}

impl<Output: 'static> Sift<Output> for Callback<Output> {
    fn sift<Input: 'static>(&self, pick: impl Fn(Input) -> Option<Output> + 'static) -> Callback<Input> {
        let callback = self.clone();
        Callback::from(move |input| pick(input).into_iter().for_each(|output| callback.emit(output)))
    }
}

pub fn button(label: &str, press: Callback<()>) -> Html {
    html! { <button onclick={press.reform(drop)}>{label}</button> }
}

/// A button drawn as a path in a box of 24. An idle one keeps its focus, which `disabled` would take away.
pub fn icon_button(label: &str, path: &'static str, is_enabled: bool, press: Callback<()>) -> Html {
    let (label, onclick) = (
        AttrValue::from(label.to_owned()),
        press.sift(move |_| is_enabled.then_some(())),
    );
    html! {
        <button class="icon" aria-label={&label} title={&label} aria-disabled={(!is_enabled).then_some("true")} {onclick}>
            <svg viewBox="0 0 24 24" aria-hidden="true"><path d={path} /></svg>
        </button>
    }
}

pub fn undo_buttons<T: 'static>(language: Language, can_undo: bool, can_redo: bool, edit: &Callback<Edit<T>>) -> Html {
    let undo = icon_button(
        language.text(Phrase::Undo),
        "M9 14L4 9l5-5M4 9h10a6 6 0 010 12h-3",
        can_undo,
        edit.reform(|()| Edit::Undo),
    );
    let redo = icon_button(
        language.text(Phrase::Redo),
        "M15 14l5-5-5-5M20 9H10a6 6 0 000 12h3",
        can_redo,
        edit.reform(|()| Edit::Redo),
    );
    row([undo, redo])
}

/// Ctrl+Z, and Ctrl+Shift+Z or Ctrl+Y, outside text fields.
pub fn undo_keys<T: 'static>(edit: &Callback<Edit<T>>) -> Callback<KeyboardEvent> {
    edit.sift(|event: KeyboardEvent| {
        let edit = match event.key().to_ascii_lowercase().as_str() {
            _ if !(event.ctrl_key() || event.meta_key()) => return None,
            "z" if !event.shift_key() => Edit::Undo,
            "z" | "y" => Edit::Redo,
            _ => return None,
        };
        event.prevent_default();
        Some(edit)
    })
}

/// One of a few choices, all in view.
pub fn switch<T: Copy + PartialEq + 'static>(
    language: Language,
    label: Phrase,
    choices: &[(T, Phrase)],
    chosen: T,
    choose: Callback<T>,
) -> Html {
    let buttons = choices
        .iter()
        .map(|&(choice, name)| (language.text(name), choice == chosen, choose.reform(move |_| choice)));
    pressable_group(language.text(label), buttons.collect())
}

fn pressable_group(label: &'static str, buttons: Vec<(&'static str, bool, Callback<MouseEvent>)>) -> Html {
    let button = |(name, is_pressed, onclick): (&'static str, bool, _)| html! { <button aria-pressed={is_pressed.to_string()} {onclick}>{name}</button> };
    html! { <div class="switch" role="group" aria-label={label}>{for buttons.into_iter().map(button)}</div> }
}

pub fn select(label: &'static str, options: &[String], chosen: usize, choose: Callback<usize>) -> Html {
    let onchange = choose.sift(|event: Event| {
        event
            .target_unchecked_into::<HtmlSelectElement>()
            .selected_index()
            .try_into()
            .ok()
    });
    let option = |(index, name): (usize, &String)| html! { <option selected={index == chosen}>{name}</option> };
    html! { <select aria-label={label} {onchange}>{for options.iter().enumerate().map(option)}</select> }
}

pub fn checkbox(label: &'static str, checked: bool, toggle: Callback<()>) -> Html {
    html! { <label class="checkbox"><input type="checkbox" {checked} onchange={toggle.reform(drop)} />{label}</label> }
}

pub fn row(items: impl IntoIterator<Item = Html>) -> Html {
    block("row", items)
}

pub fn block(class: &'static str, items: impl IntoIterator<Item = Html>) -> Html {
    html! { <div {class}>{in_order(items)}</div> }
}

/// Yew matches children without keys from the end, so adding one would rebuild those before it and drop their focus.
fn in_order(items: impl IntoIterator<Item = Html>) -> Html {
    items
        .into_iter()
        .enumerate()
        .map(|(place, item)| html! { <key={place}>{item}</> })
        .collect()
}

pub fn paragraph(class: &'static str, text: &str) -> Html {
    html! { <p {class}>{text}</p> }
}

pub fn note(text: &str) -> Html {
    paragraph("note", text)
}

pub fn heading(text: &str) -> Html {
    html! { <h2>{text}</h2> }
}

/// A screen reader hears what changes here.
pub fn live(items: impl IntoIterator<Item = Html>) -> Html {
    html! { <div class="live" role="status">{in_order(items)}</div> }
}

/// SVG elements from `model::picture`, which escapes all text.
pub fn drawing(label: &str, width: f64, height: f64, elements: &str) -> Html {
    let svg = Html::from_html_unchecked(
        format!(r#"<svg viewBox="0 0 {width} {height}" aria-hidden="true">{elements}</svg>"#).into(),
    );
    html! { <div class="drawing" role="img" aria-label={label.to_owned()}>{svg}</div> }
}

/// What a bar chart's two tones stand for, and how far it is summarised.
pub fn key(language: Language, [strong, faint]: [Phrase; 2], bars: &Bars) -> Html {
    let sampled = bars
        .is_sampled()
        .then(|| note(&say!(language, Sampled, grouped(bars.count), bars.bars.len())));
    block(
        "key",
        [
            paragraph("strong", language.text(strong)),
            paragraph("faint", language.text(faint)),
        ]
        .into_iter()
        .chain(sampled),
    )
}

/// A page: the question and the answer, the stage with its board, and the panel beside it.
pub fn page(
    question: &str,
    answer: Html,
    stage: Vec<Html>,
    panel: Vec<Html>,
    keys: Option<Callback<KeyboardEvent>>,
) -> Html {
    html! {
        <div class="page">
            {block("lead", [paragraph("question", question), answer])}
            <div class="stage" onkeydown={keys}>{in_order(stage)}</div>
            {block("panel", panel)}
        </div>
    }
}
