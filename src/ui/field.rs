//! A field of the link. What is typed goes into the link as it is, so it is never rewritten under the cursor.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::controls::{MINUS, PLUS, Sift, block, note};
use super::desk::Desk;
use crate::model::link::Link;
use crate::model::undo::Burst;
use crate::reading::fault::{Cause, Fault, Field};
use crate::reading::number;
use crate::words::{Phrase, Wording};

/// A browser takes seconds to lay out a much longer text.
pub const LONGEST_SHOWN: usize = 20_000;

pub struct Input {
    pub id: String,
    pub label: String,
    pub text: String,
    pub error: Option<String>,
    pub set: Callback<String>,
}

impl Input {
    /// Changing a field shows the last move again, since the step may no longer exist.
    pub fn of(desk: &Desk, field: Field, faults: &[Fault]) -> Self {
        let is_optional = matches!(field, Field::Holes | Field::Walls | Field::Modulus | Field::Claim);
        let set = move |link: &Link, text: String| {
            let link = if field == Field::Moves {
                link.without(&[Field::Step])
            } else {
                link.clone()
            };
            if is_optional {
                link.with_optional(field, &text)
            } else {
                link.with(field, text)
            }
        };
        // A start on a hole is the fault of the row as much as of the column.
        let is_at_fault = |fault: &&Fault| fault.field == field || (fault.field, field) == (Field::Start, Field::Row);
        let text = desk.link.text(field);
        Self {
            id: field.key().into(),
            label: field.words(desk.language),
            text: if text.len() > LONGEST_SHOWN {
                String::new()
            } else {
                text.into()
            },
            error: faults
                .iter()
                .find(is_at_fault)
                .map(|fault| fault.cause.words(desk.language)),
            set: desk.on(Burst::Typing(field), set),
        }
    }

    /// One line, with buttons and arrow keys that count up and down.
    pub fn number(self, least: i128) -> Html {
        let value = number::whole(&self.text);
        let nudge = self.set.reform(move |by: i128| {
            value
                .map_or(least, |value| value.saturating_add(by).max(least))
                .to_string()
        });
        let onkeydown = nudge.sift(|event: KeyboardEvent| {
            let by = [("ArrowUp", 1), ("ArrowDown", -1)]
                .into_iter()
                .find(|(key, _)| *key == event.key())?
                .1;
            event.prevent_default();
            Some(by)
        });
        let stepper = |sign: &str, path: &'static str, by: i128| {
            html! {
                <button class="icon" tabindex="-1" aria-label={format!("{} {sign} 1", self.label)} onclick={nudge.reform(move |_| by)}>
                    <svg viewBox="0 0 24 24" aria-hidden="true"><path d={path} /></svg>
                </button>
            }
        };
        let control = block(
            "stepper",
            [
                stepper("−", MINUS, -1),
                self.control("input", Some(onkeydown)),
                stepper("+", PLUS, 1),
            ],
        );
        self.labelled(control)
    }

    pub fn line(self) -> Html {
        self.labelled(self.control("input", None))
    }

    pub fn lines(self) -> Html {
        self.labelled(self.control("textarea", None))
    }

    fn control(&self, tag: &'static str, onkeydown: Option<Callback<KeyboardEvent>>) -> Html {
        // A textarea has the same `value`.
        let oninput = self
            .set
            .reform(|event: InputEvent| event.target_unchecked_into::<HtmlInputElement>().value());
        // A long paste goes straight to the link, and never into the control.
        let onpaste = self.set.sift(|event: Event| {
            let text = wasm_bindgen::JsCast::unchecked_ref::<web_sys::ClipboardEvent>(&event)
                .clipboard_data()?
                .get_data("text")
                .ok()?;
            (text.len() > LONGEST_SHOWN)
                .then(|| event.prevent_default())
                .map(|()| text)
        });
        html! {
            <@{tag} id={self.id.clone()} value={self.text.clone()} autocomplete="off" autocapitalize="off" spellcheck="false"
                aria-invalid={self.error.is_some().to_string()} aria-describedby={format!("{}-error", self.id)}
                {oninput} {onpaste} {onkeydown} />
        }
    }

    fn labelled(&self, control: Html) -> Html {
        html! {
            <div class="field">
                <label for={self.id.clone()}>{&self.label}</label>
                {control}
                <p class="error" id={format!("{}-error", self.id)}>{for self.error.as_ref()}</p>
            </div>
        }
    }
}

/// A field that holds a list. One too long to show is only described, and typing replaces it.
pub fn list_field(desk: &Desk, field: Field, faults: &[Fault]) -> Html {
    let is_long = desk.link.text(field).len() > LONGEST_SHOWN;
    block(
        "list",
        [Input::of(desk, field, faults).lines()]
            .into_iter()
            .chain(is_long.then(|| note(desk.text(Phrase::LongList)))),
    )
}

/// Whether nothing is wrong but that something has yet to be typed.
pub fn is_only_missing(fault: &Fault) -> bool {
    match &fault.cause {
        Cause::Entry { cause, .. } => **cause == Cause::Missing,
        cause => matches!(cause, Cause::Missing | Cause::Empty),
    }
}
