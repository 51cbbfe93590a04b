//! The chessboard with its switches and its scrubber.

use std::rc::Rc;

use yew::prelude::*;

use crate::model::forms::knight::{HeatmapSettings, piece_of};
use crate::model::pages::knight::{KnightAction, KnightTool};
use crate::puzzles::knight::Quantity;
use crate::puzzles::knight::results::curve::stops;
use crate::puzzles::knight::results::heatmap::Heatmap;
use crate::reading::fault::Fault;
use crate::ui::board::{BoardView, SharedScene};
use crate::ui::controls::choices::switch;
use crate::ui::controls::text::error;
use crate::ui::controls::transport::Transport;
use crate::ui::page_props::PageProps;
use crate::ui::sections::layout::link_undo;
use crate::words::figures::grouped;
use crate::words::{Phrase, Wording, piece_name, say};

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

#[derive(PartialEq, Properties)]
pub struct KnightStageProps {
    pub page: PageProps,
    pub tool: KnightTool,
    pub settings: HeatmapSettings,
    pub moves: Option<u64>,
    pub scene: Option<SharedScene>,
    pub overlay: Html,
    /// `None` while it is on its way.
    pub heatmap: Option<Result<Rc<Heatmap>, Fault>>,
}

#[function_component]
pub fn KnightStage(props: &KnightStageProps) -> Html {
    let KnightStageProps { page, settings, .. } = props;
    let language = page.language;
    let mut faults = Vec::from_iter(&settings.faults);
    if let Some(Err(fault)) = &props.heatmap {
        faults.push(fault);
    }
    html! {
        <>
            if let Some(scene) = props.scene.clone() {
                <BoardView
                    {scene}
                    {language}
                    label={Phrase::BoardLabel}
                    how_to={how_to(props)}
                    is_working={props.moves.is_some() && props.heatmap.is_none()}
                    overlay={props.overlay.clone()}
                    is_drawing={props.tool == KnightTool::Dig}
                    on_stroke={page.send(KnightAction::Stroke)}
                >
                    if let Some(moves) = props.moves {
                        {scrubber(page, moves, settings.step, matches!(props.heatmap, Some(Ok(_))))}
                    }
                </BoardView>
            }
            <div class="live" role="status">
                {for faults.iter().map(|fault| error(&fault.words(language)))}
            </div>
        </>
    }
}

/// It stands in the panel, which leaves the board its height.
pub fn toolbar(page: &PageProps, quantity: Quantity, tool: KnightTool) -> Html {
    let language = page.language;
    let choose_quantity = page.send(KnightAction::ChooseQuantity);
    html! {
        <div class="toolbar">
            {switch(language, Phrase::FieldView, &QUANTITIES, quantity, choose_quantity)}
            {switch(language, Phrase::Tool, &TOOLS, tool, page.send(KnightAction::ChooseTool))}
            {link_undo(page).buttons(language)}
        </div>
    }
}

fn how_to(props: &KnightStageProps) -> String {
    let language = props.page.language;
    match props.tool {
        KnightTool::Place => say!(language, HowToPlace, piece_name(piece_of(&props.page.link), language)),
        KnightTool::Inspect => say!(language, HowToInspect),
        KnightTool::Dig => say!(language, HowToDig),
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
