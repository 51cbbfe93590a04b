//! Drawings from `model::picture`, which escapes all their text.

use yew::prelude::*;

use super::text::{note, paragraph};
use crate::model::summaries::Bars;
use crate::words::figures::grouped;
use crate::words::{Language, Phrase, say};

pub fn svg(width: f64, height: f64, elements: &str) -> Html {
    let markup = format!(r#"<svg viewBox="0 0 {width} {height}" aria-hidden="true">{elements}</svg>"#);
    Html::from_html_unchecked(markup.into())
}

/// A drawing that screen readers know by its label.
pub fn drawing(label: &str, width: f64, height: f64, elements: &str) -> Html {
    html! {
        <div class="drawing" role="img" aria-label={label.to_owned()}>{svg(width, height, elements)}</div>
    }
}

/// What a bar chart's two tones stand for, and how far it is summarised.
pub fn key(language: Language, [strong, faint]: [Phrase; 2], bars: &Bars) -> Html {
    html! {
        <div class="key">
            {paragraph("strong", language.text(strong))}
            {paragraph("faint", language.text(faint))}
            if bars.is_sampled() {
                {note(&say!(language, Sampled, grouped(bars.count), bars.bars.len()))}
            }
        </div>
    }
}
