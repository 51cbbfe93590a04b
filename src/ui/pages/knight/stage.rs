//! The chessboard with its switches, its scrubber and its tally.

use std::rc::Rc;

use yew::prelude::*;

use super::curve::SCALES;
use crate::model::forms::knight::HeatmapSettings;
use crate::model::pages::knight::{KnightAction, KnightTool};
use crate::puzzles::knight::curve::stops;
use crate::puzzles::knight::heatmap::{Heatmap, Quantity};
use crate::reading::fault::Fault;
use crate::ui::board::{BoardView, SharedScene};
use crate::ui::controls::choices::switch;
use crate::ui::controls::text::error;
use crate::ui::controls::transport::Transport;
use crate::ui::page_props::PageProps;
use crate::words::figures::{complement, grouped, percentage};
use crate::words::{Language, Phrase, Wording, say};

const TOOLS: [(KnightTool, Phrase); 3] = [
    (KnightTool::Place, Phrase::Place),
    (KnightTool::Inspect, Phrase::Inspect),
    (KnightTool::Dig, Phrase::Dig),
];
const QUANTITIES: [(Quantity, Phrase); 2] = [
    (Quantity::Position, Phrase::ViewPosition),
    (Quantity::Survival, Phrase::ViewSurvival),
];

/// Playing takes about this long, as far as the pace of one move allows.
const PLAYING_MS: u32 = 8000;
const FASTEST_MS: u32 = 40;
const SLOWEST_MS: u32 = 600;
const TALLY_DIGITS: u32 = 4;

#[derive(PartialEq, Properties)]
pub struct KnightStageProps {
    pub page: PageProps,
    pub tool: KnightTool,
    pub settings: HeatmapSettings,
    pub moves: Option<u64>,
    pub scene: Option<SharedScene>,
    /// `None` while it is on its way.
    pub heatmap: Option<Result<Rc<Heatmap>, Fault>>,
}

#[function_component]
pub fn KnightStage(props: &KnightStageProps) -> Html {
    let KnightStageProps { page, settings, .. } = props;
    let language = page.language;
    let mut map = None;
    let mut faults = Vec::from_iter(&settings.faults);
    match &props.heatmap {
        Some(Ok(heatmap)) => map = Some(&**heatmap),
        Some(Err(fault)) => faults.push(fault),
        None => {}
    }
    let choose_quantity = page.send(KnightAction::ChooseQuantity);
    let choose_tool = page.send(KnightAction::ChooseTool);
    let choose_scale = page.send(KnightAction::ChooseScale);
    html! {
        <>
            <div class="toolbar">
                {switch(language, Phrase::FieldView, &QUANTITIES, settings.quantity, choose_quantity)}
                {switch(language, Phrase::Tool, &TOOLS, props.tool, choose_tool)}
            </div>
            if let Some(scene) = props.scene.clone() {
                <BoardView
                    {scene}
                    {language}
                    label={Phrase::BoardLabel}
                    is_drawing={props.tool == KnightTool::Dig}
                    on_stroke={page.send(KnightAction::Stroke)}
                />
            }
            if let Some(moves) = props.moves {
                {scrubber(page, moves, settings.step, map.is_some())}
            }
            <div class="toolbar">
                {tally(language, map)}
                {switch(language, Phrase::FieldScale, &SCALES, settings.scale, choose_scale)}
            </div>
            <div class="live" role="status">
                {for faults.iter().map(|fault| error(&fault.words(language)))}
            </div>
        </>
    }
}

fn scrubber(page: &PageProps, moves: u64, step: u64, is_ready: bool) -> Html {
    let language = page.language;
    let stops = stops(moves);
    let progress = say!(language, OutOf, grouped(step), grouped(moves));
    html! {
        <Transport
            {language}
            label={Phrase::FieldStep}
            position={stops.partition_point(|&stop| stop < step)}
            last={stops.len() - 1}
            caption={format!("{} {progress}", page.text(Phrase::FieldStep))}
            pace_ms={(PLAYING_MS / stops.len() as u32).clamp(FASTEST_MS, SLOWEST_MS)}
            {is_ready}
            seek={page.send(KnightAction::Seek)}
        />
    }
}

/// How much is still on the board, and how much has fallen off.
fn tally(language: Language, map: Option<&Heatmap>) -> Html {
    let Some(&Heatmap { on_board, .. }) = map else {
        return html! { <div class="tally" /> };
    };
    html! {
        <div class="tally" data-testid="tally">
            <span>{say!(language, OnBoard, percentage(on_board, TALLY_DIGITS))}</span>
            <span>{say!(language, FallenOff, complement(on_board))}</span>
            <div><div style={format!("width:{:.1}%", 100.0 * on_board.to_f64())} /></div>
        </div>
    }
}
