//! The kinds of paragraph.

use yew::prelude::*;

pub fn paragraph(class: &'static str, text: &str) -> Html {
    html! {
        <p {class}>{text}</p>
    }
}

pub fn prose(text: &str) -> Html {
    paragraph("prose", text)
}

/// Smaller and quieter than prose.
pub fn note(text: &str) -> Html {
    paragraph("note", text)
}

pub fn error(text: &str) -> Html {
    paragraph("error", text)
}
