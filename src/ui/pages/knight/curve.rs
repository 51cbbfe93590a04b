//! Survival against moves, and what becomes of it in the long run.

use yew::prelude::*;

use crate::model::pages::knight::KnightAction;
use crate::model::picture::curve::{HEIGHT, WIDTH, chart};
use crate::puzzles::knight::curve::SurvivalCurve;
use crate::puzzles::wide_float::WideFloat;
use crate::reading::named::Scale;
use crate::ui::controls::chart::drawing;
use crate::ui::controls::choices::switch;
use crate::ui::page_props::PageProps;
use crate::words::Phrase;
use crate::words::figures::percentage;

pub const SCALES: [(Scale, Phrase); 2] = [
    (Scale::Linear, Phrase::Linear),
    (Scale::Logarithmic, Phrase::Logarithmic),
];
const SHARE_DIGITS: u32 = 7;

#[derive(PartialEq, Properties)]
pub struct CurveProps {
    pub page: PageProps,
    pub curve: Option<SurvivalCurve>,
    pub moves: u64,
    /// The move that is marked.
    pub step: u64,
    pub scale: Scale,
}

/// It keeps its height while it waits, so that the controls below it stay put.
#[function_component]
pub fn Curve(props: &CurveProps) -> Html {
    let page = &props.page;
    let mut elements = String::new();
    let mut expected_moves = None;
    let mut long_run = None;
    if let Some(survival) = &props.curve {
        elements = chart(&survival.curve, props.moves, props.step, props.scale, page.language);
        expected_moves = Some(survival.expected_moves.to_string());
        long_run = survival
            .long_run_share
            .map(|share| percentage(WideFloat::from(share), SHARE_DIGITS));
    }
    let title = page.text(Phrase::CurveTitle);
    let choose_scale = page.send(KnightAction::ChooseCurveScale);
    html! {
        <section class="outlook" data-testid="outlook">
            <div class="toolbar">
                <h2>{title}</h2>
                {switch(page.language, Phrase::CurveTitle, &SCALES, props.scale, choose_scale)}
            </div>
            {drawing(title, WIDTH, HEIGHT, &elements)}
            <dl>
                {figure(page.text(Phrase::ExpectedMoves), expected_moves)}
                {figure(page.text(Phrase::LongRun), long_run)}
            </dl>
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
