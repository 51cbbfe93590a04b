//! What the knight page says beside its board: the tally, the recurrence, and the curve.

use yew::prelude::*;

use crate::model::knight::Scale;
use crate::model::picture::chessboard::reading_words;
use crate::model::picture::curve;
use crate::puzzles::grid::{Cell, Offset};
use crate::puzzles::knight::curve::SurvivalCurve;
use crate::puzzles::knight::heatmap::Heatmap;
use crate::puzzles::knight::{Board, JUMPS};
use crate::puzzles::wide_float::WideFloat;
use crate::ui::controls::{block, drawing, heading, note, switch};
use crate::words::figures::{complement, grouped, percentage};
use crate::words::{Language, Phrase, say};

pub const SCALE_NAMES: [(Scale, Phrase); 2] = [
    (Scale::Linear, Phrase::Linear),
    (Scale::Logarithmic, Phrase::Logarithmic),
];

/// How much is still on the board, and how much has fallen off.
pub fn tally(language: Language, map: Option<&Heatmap>) -> Html {
    let Some(&Heatmap { on_board, .. }) = map else {
        return html! { <div class="tally" /> };
    };
    html! {
        <div class="tally" data-testid="tally">
            <span>{say!(language, OnBoard, percentage(on_board, 4))}</span>
            <span>{say!(language, FallenOff, complement(on_board))}</span>
            <div><div style={format!("width:{:.1}%", 100.0 * on_board.to_f64())} /></div>
        </div>
    }
}

pub fn recurrence(
    language: Language,
    board: &Board,
    square: Cell,
    step: u64,
    now: &Heatmap,
    before: Option<&Heatmap>,
) -> Html {
    let value = reading_words(now.at(square), language);
    let term = |before: &Heatmap, jump: Offset| match board.landing(square, jump) {
        Some(cell) => {
            html! { <span class="term"><b>{reading_words(before.at(cell), language)}</b><small>{cell.to_string()}</small></span> }
        }
        None => html! { <span class="term lost"><b>{"0"}</b><small>{language.text(Phrase::OffBoard)}</small></span> },
    };
    html! {
        <section class="recurrence" data-testid="recurrence">
            {heading(&say!(language, RecurrenceTitle, square))}
            if step == 0 {
                {note(&say!(language, RecurrenceStart, value))}
            } else if let Some(before) = before {
                {note(&say!(language, RecurrenceRule, grouped(step)))}
                <div class="terms">{for JUMPS.map(|jump| term(before, jump))}</div>
                <p class="sum">{"Σ ÷ 8 = "}<b>{value}</b></p>
            }
        </section>
    }
}

/// The section keeps its height while it waits, so that the controls below it stay put.
pub fn outlook(
    language: Language,
    outlook: Option<&SurvivalCurve>,
    moves: u64,
    step: u64,
    (scale, choose): (Scale, Callback<Scale>),
) -> Html {
    let chart = outlook
        .map(|outlook| curve::chart(&outlook.curve, moves, step, scale, language))
        .unwrap_or_default();
    let expected = outlook.map(|outlook| outlook.expected_moves.to_string());
    let share = outlook
        .and_then(|outlook| outlook.long_run_share)
        .map(|share| percentage(WideFloat::from(share), 7));
    let figure = |label: Phrase, value: Option<String>| html! { <div><dt>{language.text(label)}</dt><dd>{value.unwrap_or("–".into())}</dd></div> };
    html! {
        <section class="outlook" data-testid="outlook">
            {block("toolbar", [heading(language.text(Phrase::CurveTitle)), switch(language, Phrase::CurveTitle, &SCALE_NAMES, scale, choose)])}
            {drawing(language.text(Phrase::CurveTitle), curve::WIDTH, curve::HEIGHT, &chart)}
            <dl>{figure(Phrase::ExpectedMoves, expected)}{figure(Phrase::LongRun, share)}</dl>
        </section>
    }
}
