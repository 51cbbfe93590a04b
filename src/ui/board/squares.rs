//! A board's cells and the figures over them. They are redrawn only for a new scene, not for the pointer.

use gloo::timers::callback::Timeout;
use web_sys::HtmlCanvasElement;
use yew::prelude::*;

use super::shared_scene::SharedScene;
use crate::browser::canvas;
use crate::model::picture::raster::Raster;
use crate::model::picture::{LONGEST_LABELLED, UNIT, has_cells};
use crate::puzzles::grid::Cell;
use crate::ui::controls::chart::svg;
use crate::words::Language;

/// How long an animation must rest before its cells are relabelled for screen readers.
const REST_MS: u32 = 80;
/// The style sheet fits so many letters in a square, as in `12.5%`. A longer label may need smaller type.
const MOST_USUAL_LETTERS: usize = 5;

#[derive(PartialEq, Properties)]
pub struct SquaresProps {
    pub scene: SharedScene,
    pub language: Language,
    pub zoom: usize,
}

impl SquaresProps {
    /// Cells too small for a label leave their colour to a canvas: restyling hundreds takes more than a frame.
    fn is_painted(&self) -> bool {
        let size = self.scene.size();
        !has_cells(size) || size.longest_side() > LONGEST_LABELLED * self.zoom
    }
}

#[function_component]
pub fn Squares(props: &SquaresProps) -> Html {
    let scene = &props.scene;
    let size = scene.size();
    let has_cells = has_cells(size);
    let may_lag = has_cells && props.is_painted() && scene.is_animated();
    let in_cells = use_lagging(scene, may_lag);
    html! {
        <>
            if props.is_painted() {
                <Painting scene={scene.clone()} zoom={props.zoom} />
            }
            if has_cells {
                <Cells scene={in_cells} language={props.language} zoom={props.zoom} />
            }
            {svg(size.cols as f64 * UNIT, size.rows as f64 * UNIT, &scene.figures())}
        </>
    }
}

/// The last scene that stayed for a while, if it `may_lag`; otherwise the scene itself.
#[hook]
fn use_lagging(scene: &SharedScene, may_lag: bool) -> SharedScene {
    let rested = use_state_eq(|| None::<SharedScene>);
    let set_rested = rested.setter();
    use_effect_with(may_lag.then(|| scene.clone()), move |resting| {
        let resting = resting.clone();
        let timer = Timeout::new(REST_MS, move || set_rested.set(resting));
        move || drop(timer)
    });
    match &*rested {
        Some(rested) if may_lag && rested.size() == scene.size() => rested.clone(),
        _ => scene.clone(),
    }
}

#[derive(PartialEq, Properties)]
struct PaintingProps {
    scene: SharedScene,
    zoom: usize,
}

#[function_component]
fn Painting(props: &PaintingProps) -> Html {
    let canvas = use_node_ref();
    let to_paint = canvas.clone();
    use_effect_with((props.scene.clone(), props.zoom), move |(scene, zoom)| {
        if let Some(canvas) = to_paint.cast::<HtmlCanvasElement>() {
            let _ = canvas::paint(&canvas, Raster::new(&**scene, *zoom));
        }
    });
    html! {
        <canvas ref={canvas} aria-hidden="true" />
    }
}

#[function_component]
fn Cells(props: &SquaresProps) -> Html {
    let size = props.scene.size();
    html! {
        for row in 0..size.rows {
            <div role="row">
                {for (0..size.cols).map(|col| grid_cell(props, Cell::new(row, col)))}
            </div>
        }
    }
}

pub fn cell_id(cell: Cell) -> String {
    format!("cell-{}-{}", cell.row, cell.col)
}

fn grid_cell(props: &SquaresProps, cell: Cell) -> Html {
    let scene = &props.scene;
    let mut style = None;
    let mut label = String::new();
    if !props.is_painted() {
        let fill = scene.fill(cell);
        label = scene.label(cell);
        let mut declarations = format!("background:{};color:{}", fill.css(), fill.ink());
        let letters = letters_across(&label, scene.is_occupied(cell));
        if letters > MOST_USUAL_LETTERS {
            declarations += &format!(";font-size:min(1em,var(--label-room)/{letters})");
        }
        style = Some(declarations);
    }
    // Speech control finds a cell by what it shows, so its name begins with that.
    let mut name = scene.reading(cell, props.language);
    if !label.is_empty() {
        name = format!("{label}, {name}");
    }
    html! {
        <div
            role="gridcell"
            id={cell_id(cell)}
            data-cell={format!("{},{}", cell.row, cell.col)}
            data-region={scene.region(cell).map(|region| region.to_string())}
            data-occupied={scene.is_occupied(cell).then_some("")}
            aria-label={name}
            {style}
        >
            if let Some((digits, exponent)) = wrapping_parts(&label, scene.is_occupied(cell)) {
                <span>{digits}</span>
                <span>{exponent}</span>
            } else {
                {label}
            }
        </div>
    }
}

/// A narrow square puts the exponent of `3.5e-12` on a second line, unless a piece takes that room.
fn wrapping_parts(label: &str, is_occupied: bool) -> Option<(&str, &str)> {
    let may_wrap = label.len() > MOST_USUAL_LETTERS + 1 && !is_occupied;
    label
        .find("e-")
        .filter(|_| may_wrap)
        .map(|exponent| label.split_at(exponent))
}

/// How many letters of a label must fit on one line.
fn letters_across(label: &str, is_occupied: bool) -> usize {
    match wrapping_parts(label, is_occupied) {
        Some((digits, exponent)) => digits.len().max(exponent.len()),
        None => label.lines().map(str::len).max().unwrap_or(0),
    }
}
