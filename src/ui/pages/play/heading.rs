//! What stands above the board: which puzzle this is, and the ways to the day's others.

use yew::prelude::*;

use crate::browser::clock::{self, DATE_WITH_YEAR, LONG_DATE};
use crate::model::daily::Daily;
use crate::model::pages::play::first_steps::STEPS;
use crate::model::pages::play::{PlayAction, PlayState};
use crate::ui::page_props::PageProps;
use crate::words::{Language, Phrase, Wording, say};

pub fn title(page: &PageProps, state: &PlayState, progress: Html) -> Html {
    html! {
        <div class="puzzle-title">
            <h2>{name(state, page.language)}</h2>
            <div class="progress">{progress}</div>
        </div>
    }
}

fn name(state: &PlayState, language: Language) -> String {
    let [this_year, ..] = state.today.parts();
    match (state.daily, state.first_step, state.level) {
        (Some(Daily { day, .. }), ..) if day.parts()[0] == this_year => clock::written(day, LONG_DATE, language),
        (Some(Daily { day, .. }), ..) => clock::written(day, DATE_WITH_YEAR, language),
        (_, Some(step), _) => say!(language, LearnTheRule, step + 1, STEPS.len()),
        (.., Some(level)) => say!(language, PuzzleOfLevel, level.words(language)),
        _ => say!(language, Puzzle),
    }
}

/// The three puzzles of the day that is shown, and the way back to today.
pub fn levels(page: &PageProps, state: &PlayState) -> Html {
    let level = |daily: Daily| {
        let is_shown = state.daily == Some(daily);
        let onclick = page.on(PlayAction::Daily(daily)).reform(drop);
        html! {
            <button aria-pressed={is_shown.to_string()} {onclick}>
                {daily.level.words(page.language)}
                if state.record.get(daily).is_some() {
                    {" ✓"}
                }
            </button>
        }
    };
    let day = state.daily.map(|daily| daily.day);
    html! {
        <>
            <div class="row" role="group" aria-label={page.text(Phrase::FieldLevel)}>
                {for day.into_iter().flat_map(Daily::all).map(level)}
            </div>
            if day != Some(state.today) {
                {page.button(if day.is_some() { Phrase::Today } else { Phrase::Daily }, PlayAction::Today)}
            }
        </>
    }
}
