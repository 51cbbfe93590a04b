//! The two splits that matter, side by side.

use std::ops::Range;

use maud::{Markup, html};

use super::{WriteUp, prose};
use crate::model::lessons::gap::{MOST_SPLITS, TwoSplits};
use crate::model::summaries::series;
use crate::puzzles::gap::Split;
use crate::words::Language;
use crate::words::figures::grouped;
use crate::words::lessons::teach;

pub fn write_up(language: Language, splits: &TwoSplits) -> WriteUp {
    let &TwoSplits { count, k, .. } = splits;
    let [smallest, largest] = splits.candidates;
    let body = html! {
        (prose(&teach!(language, GapSmallest, grouped(k))))
        (values(splits, 0..k))
        (sums(smallest))
        (prose(&teach!(language, GapLargest, grouped(k))))
        (values(splits, count - k..count))
        (sums(largest))
        (prose(&teach!(language, GapAnswer, grouped(splits.difference))))
    };
    WriteUp::of_body(body, cost(language, splits))
}

fn cost(language: Language, splits: &TwoSplits) -> String {
    match splits.splits {
        Some(count) => teach!(language, GapCostHere, grouped(count)),
        None => teach!(language, GapCostHuge, grouped(MOST_SPLITS)),
    }
}

/// The sorted list, with the values at the chosen places marked.
fn values(splits: &TwoSplits, chosen: Range<usize>) -> Markup {
    let is_shown = |wanted: usize| splits.shown.iter().any(|&(place, _)| place == wanted);
    html! {
        p.chips {
            @for &(place, value) in &splits.shown {
                @if place > 0 && !is_shown(place - 1) {
                    "… "
                }
                @if chosen.contains(&place) {
                    mark { (grouped(value)) " " }
                } @else {
                    span { (grouped(value)) " " }
                }
            }
        }
    }
}

/// `|6 − 23| = 17`
fn sums(split: Split) -> Markup {
    let chosen = grouped(split.chosen);
    let rest = series::term(split.rest);
    let difference = grouped(split.difference());
    html! { p.formula { (format!("|{chosen} − {rest}| = {difference}")) } }
}
