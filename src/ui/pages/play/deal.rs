//! The choice of the next puzzle.

use yew::prelude::*;

use crate::model::pages::play::deal::{Choice, Deal};
use crate::model::pages::play::{PlayAction, PlayState};
use crate::puzzles::partition::generate::{SIDES, Style};
use crate::puzzles::partition::play::deduce::Level;
use crate::reading::named::Named;
use crate::ui::controls::choices::select;
use crate::ui::controls::text::note;
use crate::ui::page_props::PageProps;
use crate::words::{Language, Phrase, Wording, say};

pub fn new_puzzle(page: &PageProps, state: &PlayState) -> Html {
    html! {
        <div class="new-puzzle">
            <div class="row">
                {choices(page, state.next_deal())}
                {page.button(Phrase::NewPuzzle, PlayAction::NewPuzzle)}
            </div>
            <div class="live" role="status">
                if let (true, Some(level)) = (state.is_substitute, state.level) {
                    {note(&say!(page.language, NearestLevel, level.words(page.language)))}
                }
            </div>
        </div>
    }
}

/// The size, the style and the level.
pub fn choices(page: &PageProps, deal: Deal) -> Html {
    let sides = SIDES.map(|side| (side, format!("{side} × {side}"))).collect();
    let choose_side = page.send(|side| PlayAction::Choose(Choice::Side(side)));
    let choose_style = page.send(|style| PlayAction::Choose(Choice::Style(style)));
    let choose_level = page.send(|level| PlayAction::Choose(Choice::Level(level)));
    html! {
        <>
            {select(page.text(Phrase::GridSize), sides, deal.side, choose_side)}
            {select(page.text(Phrase::FieldStyle), all::<Style>(page.language), deal.style, choose_style)}
            {select(page.text(Phrase::FieldLevel), all::<Level>(page.language), deal.level, choose_level)}
        </>
    }
}

fn all<T: Named + Wording>(language: Language) -> Vec<(T, String)> {
    T::ALL.iter().map(|&choice| (choice, choice.words(language))).collect()
}

/// Today where the player is, as in 20261231.
pub fn today() -> u32 {
    let now = js_sys::Date::new_0();
    now.get_full_year() * 10_000 + (now.get_month() + 1) * 100 + now.get_date()
}
