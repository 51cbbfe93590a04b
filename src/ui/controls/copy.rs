//! A button that copies a text. Where there is no clipboard, as on plain http, it shows the text, selected.

use gloo::timers::callback::Timeout;
use web_sys::HtmlTextAreaElement;
use yew::platform::spawn_local;
use yew::prelude::*;

use crate::browser::files;
use crate::words::{Language, Phrase};

/// How long the button says that it worked.
const SUCCESS_MS: u32 = 1500;

pub fn copy_button(language: Language, label: Phrase, text: String) -> Html {
    named_copy_button(language, language.text(label).into(), text)
}

pub fn named_copy_button(language: Language, label: String, text: String) -> Html {
    html! {
        <CopyButton {language} {label} {text} />
    }
}

#[derive(PartialEq, Properties)]
struct CopyProps {
    language: Language,
    label: AttrValue,
    text: AttrValue,
}

#[derive(Clone, Copy, PartialEq)]
enum Copying {
    Idle,
    Done,
    Refused,
}

#[function_component]
fn CopyButton(props: &CopyProps) -> Html {
    let state = use_state(|| Copying::Idle);
    let text_box = use_node_ref();
    use_aftermath(*state, state.setter(), text_box.clone());

    let text = props.text.clone();
    let set_state = state.setter();
    let onclick = move |_| {
        let copying = files::copy(&text);
        let set_state = set_state.clone();
        spawn_local(async move { set_state.set(if copying.await { Copying::Done } else { Copying::Refused }) });
    };
    let label = &props.label;
    let status = match *state {
        Copying::Idle => "",
        Copying::Done => props.language.text(Phrase::Copied),
        Copying::Refused => props.language.text(Phrase::CopyFailed),
    };
    html! {
        <span class="action">
            <button type="button" {onclick}>{label}</button>
            <span role="status">{status}</span>
            if *state == Copying::Refused {
                <textarea ref={text_box} readonly=true aria-label={label} value={&props.text} />
            }
        </span>
    }
}

/// Selects the text after a refusal, and lets a success fade.
#[hook]
fn use_aftermath(state: Copying, set_state: UseStateSetter<Copying>, text_box: NodeRef) {
    use_effect_with(state, move |&state| {
        if let Some(text_box) = text_box.cast::<HtmlTextAreaElement>() {
            let _ = text_box.focus();
            text_box.select();
        }
        let timer = (state == Copying::Done).then(|| Timeout::new(SUCCESS_MS, move || set_state.set(Copying::Idle)));
        move || drop(timer)
    });
}
