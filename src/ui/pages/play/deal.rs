//! The choice of the next puzzle.

use yew::prelude::*;

use crate::model::pages::play::PlayAction;
use crate::model::pages::play::deal::{Choice, Deal};
use crate::puzzles::partition::generate::{SIDES, Style};
use crate::puzzles::partition::play::deduce::Level;
use crate::reading::named::Named;
use crate::ui::controls::choices::select;
use crate::ui::page_props::PageProps;
use crate::words::{Language, Phrase, Wording};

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
