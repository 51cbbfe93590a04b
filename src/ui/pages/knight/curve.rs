//! Survival against moves, and what becomes of it in the long run.

use std::rc::Rc;

use yew::prelude::*;

use crate::model::forms::knight::HeatmapSettings;
use crate::model::pages::knight::KnightAction;
use crate::model::picture::curve::{HEIGHT, WIDTH, chart};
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

#[derive(PartialEq, Properties)]
pub struct CurveProps {
    pub page: PageProps,
    /// `None` while it is on its way.
    pub curve: Option<Result<SurvivalCurve, Fault>>,
    pub observed: Tally,
    pub settings: HeatmapSettings,
    /// The heatmap of the move that is marked.
    pub map: Option<Rc<Heatmap>>,
}

/// It keeps its height while it waits, so that the controls below it stay put.
#[function_component]
pub fn Curve(props: &CurveProps) -> Html {
    let page = &props.page;
    let HeatmapSettings { step, scale, .. } = props.settings;
    let mut elements = String::new();
    let mut expected_moves = None;
    let mut long_run = None;
    if let Some(Ok(survival)) = &props.curve {
        elements = chart(survival, &props.observed, step, scale, page.language);
        expected_moves = Some(survival.expected_moves.to_string());
        long_run = survival
            .long_run_share
            .map(|share| percentage(WideFloat::from(share), SHARE_DIGITS));
    }
    let title = page.text(Phrase::CurveTitle);
    let choose_scale = page.send(KnightAction::ChooseScale);
    html! {
        <section class="curve" data-testid="outlook">
            <div class="toolbar">
                <h2>{title}</h2>
                {switch(page.language, Phrase::FieldScale, &SCALES, scale, choose_scale)}
            </div>
            {drawing(title, WIDTH, HEIGHT, &elements)}
            <dl>
                <div data-testid="tally">
                    <dt>{say!(page.language, OnBoard, grouped(step))}</dt>
                    <dd>{props.map.as_ref().map_or("–".into(), |map| percentage(map.on_board, TALLY_DIGITS))}</dd>
                </div>
                {figure(page.text(Phrase::ExpectedMoves), expected_moves)}
                {figure(page.text(Phrase::LongRun), long_run)}
            </dl>
            if let Some(Err(fault)) = &props.curve {
                {error(&fault.words(page.language))}
            }
        </section>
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
