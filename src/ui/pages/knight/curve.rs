//! Survival against moves, and what becomes of it in the long run.

use yew::prelude::*;

use crate::model::forms::knight::HeatmapSettings;
use crate::model::pages::knight::KnightAction;
use crate::model::picture::knight::curve::{HEIGHT, WIDTH, chart};
use crate::puzzles::knight::results::curve::SurvivalCurve;
use crate::puzzles::knight::results::heatmap::Heatmap;
use crate::puzzles::knight::results::simulation::Tally;
use crate::puzzles::wide_float::WideFloat;
use crate::reading::fault::Fault;
use crate::reading::named::Scale;
use crate::ui::controls::chart::drawing;
use crate::ui::controls::choices::switch;
use crate::ui::controls::text::error;
use crate::ui::page_props::PageProps;
use crate::words::figures::{grouped, percentage};
use crate::words::{Phrase, Wording, say};

const SCALES: [(Scale, Phrase); 2] = [
    (Scale::Linear, Phrase::Linear),
    (Scale::Logarithmic, Phrase::Logarithmic),
];
const SHARE_DIGITS: u32 = 7;
const TALLY_DIGITS: u32 = 4;

/// `curve` is `None` while it is on its way. The chart keeps its height, so that the controls below it stay put.
/// `map` is the heatmap of the move that is marked.
pub fn view(
    page: &PageProps,
    curve: Option<&Result<SurvivalCurve, Fault>>,
    observed: &Tally,
    settings: &HeatmapSettings,
    moves: u64,
    map: Option<&Heatmap>,
) -> Html {
    let &HeatmapSettings { step, scale, .. } = settings;
    let title = page.text(Phrase::CurveTitle);
    let elements = match curve {
        Some(Ok(survival)) => chart(survival, observed, step, scale, page.language),
        _ => String::new(),
    };
    let on_board = map.map(|map| percentage(map.on_board, TALLY_DIGITS));
    html! {
        <section class="curve" data-testid="outlook">
            <h2>{title}</h2>
            {drawing(title, WIDTH, HEIGHT, &elements)}
            // After the last move, this would only repeat the answer.
            <dl class={classes!("figures-list", (step == moves).then_some("withheld"))} data-testid="tally">
                {figure(&say!(page.language, OnBoard, grouped(step)), on_board)}
            </dl>
            if let Some(Err(fault)) = curve {
                {error(&fault.words(page.language))}
            }
        </section>
    }
}

pub fn scale_switch(page: &PageProps, scale: Scale) -> Html {
    let choose = page.send(KnightAction::ChooseScale);
    html! {
        <div class="toolbar">
            <span aria-hidden="true">{page.text(Phrase::FieldScale)}</span>
            {switch(page.language, Phrase::FieldScale, &SCALES, scale, choose)}
        </div>
    }
}

pub fn long_run(page: &PageProps, curve: Option<&SurvivalCurve>) -> Html {
    let expected_moves = curve.map(|curve| curve.expected_moves.to_string());
    let share = curve.and_then(|curve| curve.long_run_share);
    html! {
        <dl class="figures-list" data-testid="long-run">
            {figure(page.text(Phrase::ExpectedMoves), expected_moves)}
            {figure(page.text(Phrase::LongRun), share.map(|share| percentage(WideFloat::from(share), SHARE_DIGITS)))}
        </dl>
    }
}

fn figure(name: &str, value: Option<String>) -> Html {
    html! {
        <div>
            <dt>{name}</dt>
            <dd>{value.as_deref().unwrap_or("–")}</dd>
        </div>
    }
}
