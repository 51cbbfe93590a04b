//! Drawings from `model::picture`, which escapes all their text.

use yew::prelude::*;

use super::text::note;
use crate::model::summaries::Bars;
use crate::words::figures::grouped;
use crate::words::{Language, say};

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

/// Says so if a picture draws only a sample of its list.
pub fn sampling(language: Language, bars: &Bars) -> Html {
    html! {
        if bars.is_sampled() {
            {note(&say!(language, Sampled, grouped(bars.count), bars.shown.len()))}
        }
    }
}
