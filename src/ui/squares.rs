//! A board's cells and the figures over them. They are redrawn only for a new scene, not for the pointer.

use std::rc::Rc;

use gloo::timers::callback::Timeout;
use web_sys::HtmlCanvasElement;
use yew::prelude::*;

use crate::browser::files;
use crate::model::picture::{LONGEST_IN_CELLS, LONGEST_LABELLED, Scene, UNIT};
use crate::puzzles::grid::{Cell, Size};
use crate::words::Language;

/// Compared by pointer, so that a redraw of the page costs the board nothing.
#[derive(Clone)]
pub struct Shown(pub Rc<dyn Scene>);

impl PartialEq for Shown {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub scene: Shown,
    pub language: Language,
    pub zoom: usize,
}

/// How long an animation must rest before its cells are relabelled for screen readers.
const REST_MS: u32 = 80;

/// Cells too small for a label leave their colour to a canvas: restyling hundreds of them takes more than a frame.
fn is_painted(size: Size, zoom: usize) -> bool {
    size.longest_side() > LONGEST_IN_CELLS.min(LONGEST_LABELLED * zoom)
}

#[function_component]
pub fn Squares(Props { scene, language, zoom }: &Props) -> Html {
    let (canvas, size, at_rest) = (use_node_ref(), scene.0.size(), use_state_eq(|| None::<Shown>));
    let is_painted = is_painted(size, *zoom);
    let has_cells = size.longest_side() <= LONGEST_IN_CELLS;
    let may_lag = is_painted && has_cells && scene.0.is_animated();
    let set_at_rest = at_rest.setter();
    use_effect_with(
        (scene.clone(), canvas.clone(), is_painted),
        move |(scene, canvas, _)| {
            let _ = canvas
                .cast::<HtmlCanvasElement>()
                .map(|canvas| files::paint(&canvas, &*scene.0));
            let resting = may_lag.then(|| scene.clone());
            let timer = Timeout::new(REST_MS, move || set_at_rest.set(resting));
            move || drop(timer)
        },
    );
    let labelled = at_rest
        .as_ref()
        .filter(|rested| may_lag && rested.0.size() == size)
        .unwrap_or(scene);
    let (width, height) = (size.cols as f64 * UNIT, size.rows as f64 * UNIT);
    let figures = format!(
        r#"<svg viewBox="0 0 {width} {height}" aria-hidden="true">{}</svg>"#,
        scene.0.figures()
    );
    html! {
        <>
            if is_painted {
                <canvas ref={canvas} aria-hidden="true" />
            }
            if has_cells {
                <Cells scene={labelled.clone()} language={*language} zoom={*zoom} />
            }
            {Html::from_html_unchecked(figures.into())}
        </>
    }
}

#[function_component]
fn Cells(
    Props {
        scene: Shown(scene),
        language,
        zoom,
    }: &Props,
) -> Html {
    let size = scene.size();
    let cell = |cell @ Cell { row, col }: Cell| {
        let fill = (!is_painted(size, *zoom)).then(|| scene.fill(cell));
        html! {
            <div role="gridcell" id={format!("cell-{row}-{col}")} data-cell={format!("{row},{col}")}
                data-region={scene.region(cell).map(|region| region.to_string())}
                data-low={scene.is_occupied(cell).then_some("")} aria-label={scene.reading(cell, *language)}
                style={fill.map(|fill| format!("background:{};color:{}", fill.css(), fill.ink()))}>
                {for fill.map(|_| scene.label(cell))}
            </div>
        }
    };
    let line = |row: usize| html! { <div role="row">{for (0..size.cols).map(|col| cell(Cell::new(row, col)))}</div> };
    (0..size.rows).map(line).collect()
}
