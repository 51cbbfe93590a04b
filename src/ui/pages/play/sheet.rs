//! A worksheet: numbered puzzles, six to a page, with the rule on top and the key on a page of its own.

use gloo::utils::window;
use yew::prelude::*;

use super::deal::choices;
use crate::browser::address;
use crate::model::editor::Edit;
use crate::model::pages::play::deal::Deal;
use crate::model::pages::play::{PUZZLES_A_PAGE, PlayAction};
use crate::model::picture::UNIT;
use crate::model::picture::regions::{PAPER_MARGIN, on_paper};
use crate::model::tasks::SheetTask;
use crate::puzzles::partition::generate::{Generated, Style};
use crate::reading::fields::Field;
use crate::ui::controls::activity::activity;
use crate::ui::controls::chart::drawing;
use crate::ui::controls::choices::select;
use crate::ui::controls::copy::copy_button;
use crate::ui::controls::text::{note, prose};
use crate::ui::page_props::PageProps;
use crate::ui::work::use_task;
use crate::words::{Language, Phrase, Wording, say};

const COUNTS: [usize; 4] = [6, 12, 18, 24];

#[derive(PartialEq, Properties)]
pub struct WorksheetProps {
    pub page: PageProps,
    pub sheet: SheetTask,
    pub deal: Deal,
}

#[function_component]
pub fn Worksheet(WorksheetProps { page, sheet, deal }: &WorksheetProps) -> Html {
    let language = page.language;
    let work = use_task(Some(*sheet));
    let numbered = Vec::from_iter((1..).zip(work.get().into_iter().flatten()));
    html! {
        <div class="worksheet">
            <div class="sheet-controls">
                <h1 class="question" tabindex="-1">{page.text(Phrase::Worksheet)}</h1>
                <div class="row">
                    {count_choice(page, sheet.count)}
                    {choices(page, *deal)}
                    {page.button(Phrase::OtherPuzzles, PlayAction::NewSheet(sheet.count))}
                </div>
                <div class="row">
                    <button class="primary" disabled={numbered.is_empty()} onclick={|_| _ = window().print()}>
                        {page.text(Phrase::Print)}
                    </button>
                    {copy_button(language, Phrase::CopyLink, address::absolute(&page.link.address()))}
                    {page.button(Phrase::BackToGame, PlayAction::LeaveSheet)}
                </div>
                {activity(language, &[work.status])}
                <div class="live" role="status">
                    if (1..sheet.count).contains(&numbered.len()) {
                        {note(&say!(language, SheetIsShort, numbered.len()))}
                    }
                </div>
            </div>
            for puzzles in numbered.chunks(PUZZLES_A_PAGE) {
                {puzzle_page(language, deal.style, puzzles)}
            }
            if !numbered.is_empty() {
                {key_page(language, &numbered)}
            }
        </div>
    }
}

/// A link may ask for a number that is not on offer.
fn count_choice(page: &PageProps, count: usize) -> Html {
    let mut counts = Vec::from(COUNTS);
    if let Err(place) = counts.binary_search(&count) {
        counts.insert(place, count);
    }
    let names = counts
        .into_iter()
        .map(|count| (count, say!(page.language, PuzzleCount, count)));
    let choose = page.send(|count: usize| Edit::Set(Field::Sheet, count.to_string()));
    select(page.text(Phrase::FieldSheet), names.collect(), count, choose)
}

fn puzzle_page(language: Language, style: Style, puzzles: &[(usize, &Generated)]) -> Html {
    let rule = match style {
        Style::Walls => Phrase::SheetRuleWalls,
        Style::Holes => Phrase::SheetRuleHoles,
    };
    let figure = |&(number, made): &(usize, &Generated)| {
        let caption = say!(
            language,
            SheetCaption,
            made.puzzle.region_size(),
            made.level.words(language)
        );
        figure(language, number, &caption, made, false)
    };
    html! {
        <section class="paper">
            <div class="paper-top">
                <h2>{language.text(Phrase::PlayQuestion)}</h2>
                <p class="name-line">{language.text(Phrase::SheetName)}</p>
            </div>
            {prose(language.text(rule))}
            <div class="figures">{for puzzles.iter().map(figure)}</div>
        </section>
    }
}

fn key_page(language: Language, puzzles: &[(usize, &Generated)]) -> Html {
    let across = if puzzles.len() <= 2 * PUZZLES_A_PAGE { 3 } else { 4 };
    html! {
        <section class="paper key" style={format!("--across:{across}")}>
            <h2>{language.text(Phrase::SheetKey)}</h2>
            <div class="figures">
                {for puzzles.iter().map(|&(number, made)| figure(language, number, "", made, true))}
            </div>
        </section>
    }
}

fn figure(language: Language, number: usize, caption: &str, made: &Generated, is_solved: bool) -> Html {
    let side = made.puzzle.size().rows as f64 * UNIT + 2.0 * PAPER_MARGIN;
    let elements = on_paper(&made.puzzle, is_solved.then_some(&made.solution));
    html! {
        <figure>
            <figcaption><b>{number}</b>{" "}{caption}</figcaption>
            {drawing(&say!(language, PuzzleNumber, number), side, side, &elements)}
        </figure>
    }
}
