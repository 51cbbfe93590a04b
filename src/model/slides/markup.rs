//! The pieces of HTML that slides are made of. The templates escape all text, and so do the drawings.

use maud::{Markup, PreEscaped, html};

use super::{Feedback, Stage};
use crate::model::picture::drawing::Drawing;
use crate::words::lessons::unbroken;

/// A paragraph for each passage. What stands between `**` is a new term, and is bold.
pub fn paragraphs(passages: &[String]) -> String {
    let markup = html! {
        @for passage in passages {
            p {
                @for (place, part) in unbroken(passage).split("**").enumerate() {
                    @if place % 2 == 1 { strong { (part) } } @else { (part) }
                }
            }
        }
    };
    markup.into_string()
}

/// Passages that are folded away under a title.
pub fn fold(title: &str, passages: &[String]) -> String {
    let markup = html! {
        details {
            summary { (title) }
            div.folded { (PreEscaped(paragraphs(passages))) }
        }
    };
    markup.into_string()
}

/// A drawing that screen readers know by its label.
pub fn image(drawing: &Drawing, label: &str) -> Markup {
    html! {
        div.drawing role="img" aria-label=(label) { (PreEscaped(drawing.svg())) }
    }
}

impl Stage {
    pub fn showing(drawing: &Drawing, label: &str) -> Self {
        Self {
            picture: image(drawing, label).into_string(),
            style: format!("--aspect:{:.3};", drawing.aspect()),
            ..Self::default()
        }
    }
}

impl Feedback {
    pub fn right(passages: &[String]) -> Self {
        Self::new(Some(true), passages)
    }

    pub fn wrong(passages: &[String]) -> Self {
        Self::new(Some(false), passages)
    }

    pub fn remark(passages: &[String]) -> Self {
        Self::new(None, passages)
    }

    fn new(is_right: Option<bool>, passages: &[String]) -> Self {
        Self {
            is_right,
            text: paragraphs(passages),
        }
    }
}
