//! The gap's lesson: why only two splits matter.

use std::ops::Range;

use yew::prelude::*;

use super::parts::{Lesson, formula, lesson_prose};
use crate::model::lessons::gap::{MOST_SPLITS, TwoSplits};
use crate::model::summaries::series;
use crate::puzzles::gap::Split;
use crate::words::Language;
use crate::words::figures::grouped;
use crate::words::lessons::{Passage, teach};

pub const LESSON: Lesson = Lesson {
    idea: &[Passage::GapIdea, Passage::GapMethod],
    formula: None,
    why: &[Passage::GapWhy, Passage::GapWhyNext],
    cost: Passage::GapCost,
    mistakes: &[
        Passage::GapOneEnd,
        Passage::GapBothEnds,
        Passage::GapSign,
        Passage::GapOverflow,
    ],
};

pub fn working(language: Language, splits: &TwoSplits) -> Html {
    let &TwoSplits { count, k, .. } = splits;
    let [smallest, largest] = splits.candidates;
    html! {
        <>
            {lesson_prose(&teach!(language, GapSmallest, grouped(k)))}
            {values(splits, 0..k)}
            {sums(smallest)}
            {lesson_prose(&teach!(language, GapLargest, grouped(k)))}
            {values(splits, count - k..count)}
            {sums(largest)}
            {lesson_prose(&teach!(language, GapAnswer, grouped(splits.difference)))}
        </>
    }
}

pub fn cost(language: Language, splits: &TwoSplits) -> String {
    match splits.splits {
        Some(count) => teach!(language, GapCostHere, grouped(count)),
        None => teach!(language, GapCostHuge, grouped(MOST_SPLITS)),
    }
}

/// The sorted list, with the values at the chosen places marked.
fn values(splits: &TwoSplits, chosen: Range<usize>) -> Html {
    let mut chips = Vec::new();
    let mut next_place = 0;
    for &(place, value) in &splits.shown {
        if place > next_place {
            chips.push(html! { {"… "} });
        }
        let tag = if chosen.contains(&place) { "mark" } else { "span" };
        chips.push(html! { <@{tag}>{grouped(value)}{" "}</@> });
        next_place = place + 1;
    }
    html! {
        <p class="chips">{for chips}</p>
    }
}

/// `|6 − 23| = 17`
fn sums(split: Split) -> Html {
    let chosen = grouped(split.chosen);
    let rest = series::term(split.rest);
    let difference = grouped(split.difference());
    formula(&format!("|{chosen} − {rest}| = {difference}"))
}
