//! "Compare my table": the box for someone's own layer, and what it was found to be.

use yew::prelude::*;

use crate::model::editor::{LONGEST_SHOWN, Tab};
use crate::model::pages::knight::{KnightAction, is_comparable};
use crate::model::tasks::{CompareTask, Task};
use crate::puzzles::knight::diagnosis::tables::{Difference, LONGEST_SIDE, Likeness, Unit};
use crate::puzzles::knight::{Knight, Quantity};
use crate::ui::controls::activity::activity;
use crate::ui::controls::fold::Fold;
use crate::ui::controls::text::{note, prose};
use crate::ui::controls::text_field::{Entry, TextField};
use crate::ui::page_props::PageProps;
use crate::ui::work::Work;
use crate::words::figures::{grouped, ten_digits};
use crate::words::{Language, Phrase, Wording, say};

const MOST_LISTED: usize = 4;

pub type Comparison = Work<<CompareTask as Task>::Output>;

pub fn compare(page: &PageProps, text: &str, knight: Option<&Knight>, work: &Comparison) -> Html {
    let language = page.language;
    let moves = knight.filter(|knight| is_comparable(knight)).map(Knight::moves);
    let is_long = text.len() > LONGEST_SHOWN;
    html! {
        <Fold title={page.text(Phrase::CompareTitle)} needs_attention={!text.is_empty()}>
            <TextField
                id="table"
                label={page.text(Phrase::CompareLabel)}
                text={if is_long { String::new() } else { text.into() }}
                error={work.failure().map(|trouble| trouble.words(language))}
                announces_error=true
                entry={Entry::Lines}
                on_type={page.send(KnightAction::TypeTable)}
            />
            if is_long {
                {note(&say!(language, LongText, grouped(text.len())))}
            }
            <div class="live" role="status">
                {match (moves, work.success()) {
                    (None, _) => note(&say!(language, CompareNeedsBoard, LONGEST_SIDE)),
                    (Some(moves), Some(Some(likeness))) => finding(page, likeness, moves),
                    (_, Some(None)) => prose(page.text(Phrase::LikeNoTable)),
                    (_, None) => Html::default(),
                }}
            </div>
            {activity(language, &[work.status])}
        </Fold>
    }
}

/// The squares to mark on the board, which is done only beside the Check tab.
pub fn differences<'a>(page: &PageProps, work: &'a Comparison) -> &'a [Difference] {
    match work.success() {
        Some(Some(likeness)) if page.tab == Tab::Check => &likeness.differences,
        _ => &[],
    }
}

fn finding(page: &PageProps, likeness: &Likeness, moves: u64) -> Html {
    let language = page.language;
    let differences = &likeness.differences;
    let table = match likeness.quantity {
        Quantity::Position => Phrase::IsPositionTable,
        Quantity::Survival => Phrase::IsSurvivalTable,
    };
    let unit = match likeness.unit {
        Unit::Chances => Phrase::HoldsChances,
        Unit::Counts => Phrase::HoldsCounts,
    };
    let show = KnightAction::ShowLayer(likeness.quantity, likeness.moves);
    let verdict = if differences.is_empty() { "right" } else { "wrong" };
    html! {
        <div class="verdict" data-testid="comparison" data-verdict={verdict}>
            if differences.is_empty() {
                <strong>{page.text(Phrase::AllSquaresAgree)}</strong>
            } else {
                <strong>{say!(language, SquaresDiffer, grouped(differences.len()))}</strong>
            }
            {prose(&format!("{} {}", language.fill(table, &[&likeness.moves]), page.text(unit)))}
            {for differences.iter().take(MOST_LISTED).map(|difference| note(&difference_words(language, difference)))}
            if likeness.moves <= moves {
                {page.button(Phrase::ShowThisTable, show)}
            }
        </div>
    }
}

fn difference_words(language: Language, difference: &Difference) -> String {
    let [given, right] = [difference.given, difference.right].map(ten_digits);
    say!(language, SquareDiffers, difference.cell, given, right)
}
