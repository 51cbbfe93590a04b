//! A slide's buttons, each with the effect that the worker has given it.

use gloo::utils::window;
use yew::prelude::*;

use crate::browser::address;
use crate::model::pages::slides::SlideAction;
use crate::model::slides::notes::Note;
use crate::model::slides::{Button, Effect, Slide};
use crate::ui::controls::copy::named_copy_button;
use crate::ui::page_props::PageProps;
use crate::ui::sections::share::ExportButton;

/// Each keeps its element, and so its focus, when others come or go after it.
pub fn buttons(page: &PageProps, slide: &Slide, class: &'static str, buttons: &[Button]) -> Html {
    html! {
        <div {class}>
            for (place, own) in buttons.iter().enumerate() {
                <key={place}>{button(page, slide, own)}</>
            }
        </div>
    }
}

fn button(page: &PageProps, slide: &Slide, button: &Button) -> Html {
    let language = page.language;
    let label = button.label.clone();
    let press = match button.effect.clone() {
        Effect::Copy(text) => return named_copy_button(language, label, text),
        Effect::CopyLink(link) => return named_copy_button(language, label, address::absolute(&link)),
        Effect::Save(export) => return html! { <ExportButton {language} {label} {export} /> },
        // Its form hands the answer in.
        Effect::Note(Note::HandIn) | Effect::Nothing => Callback::noop(),
        Effect::Note(note) => page.on(SlideAction::Note(slide.number, note)),
        Effect::Command(command) => page.on(SlideAction::Command(command)),
        Effect::Print => Callback::from(|()| _ = window().print()),
    };
    html! {
        <button
            type={if button.effect == Effect::Note(Note::HandIn) { "submit" } else { "button" }}
            aria-pressed={button.is_pressed.map(|is_pressed| is_pressed.to_string())}
            aria-disabled={(button.effect == Effect::Nothing).then_some("true")}
            onclick={press.reform(drop)}
        >
            <span>{label}</span>
        </button>
    }
}
