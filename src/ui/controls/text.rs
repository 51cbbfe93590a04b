//! The kinds of paragraph.

use yew::prelude::*;

pub fn paragraph(class: &'static str, text: &str) -> Html {
    html! {
        <p {class}>{text}</p>
    }
}

pub fn prose(text: &str) -> Html {
    paragraph("", text)
}

/// Smaller and quieter than prose.
pub fn note(text: &str) -> Html {
    paragraph("note", text)
}

pub fn error(text: &str) -> Html {
    paragraph("error", text)
}

/// HTML from a worker, whose templates have escaped all its text.
pub fn written(html: &str) -> Html {
    Html::from_html_unchecked(html.to_owned().into())
}
