//! What every lesson is made of.

use yew::prelude::*;

use crate::api::examples::examples;
use crate::model::editor::Edit;
use crate::reading::link::Link;
use crate::ui::controls::buttons::button;
use crate::ui::controls::text::paragraph;
use crate::ui::page_props::PageProps;
use crate::words::Language;
use crate::words::lessons::Passage;

/// The part of a lesson that is the same for every problem of its kind.
pub struct Lesson {
    pub idea: &'static [Passage],
    pub formula: Option<&'static str>,
    pub why: &'static [Passage],
    pub cost: Passage,
    pub mistakes: &'static [Passage],
}

/// The text, with spaces that keep `k − 1` and `k = 4` each on one line.
pub fn unbroken(text: &str) -> String {
    let mut text = text.to_owned();
    for sign in ['−', '=', '≈'] {
        text = text.replace(&format!(" {sign} "), &format!("\u{a0}{sign}\u{a0}"));
    }
    text
}

pub fn lesson_prose(text: &str) -> Html {
    paragraph("prose", &unbroken(text))
}

pub fn passages(language: Language, passages: &[Passage]) -> Html {
    passages
        .iter()
        .map(|passage| lesson_prose(passage.text(language)))
        .collect()
}

/// Mathematics, on lines of its own.
pub fn formula(text: &str) -> Html {
    paragraph("formula", text)
}

/// A button that opens the page's first example, which is small enough to follow.
pub fn small_example(page: &PageProps) -> Html {
    let (_, query) = examples(page.link.page.kind())[0];
    let open = page.on(Edit::Replace(Link::new(page.link.page, query)));
    html! {
        <div class="row">{button(Passage::SmallExample.text(page.language), open)}</div>
    }
}
