//! The one board that serves every page. It knows no rules: it draws a scene, and reports strokes.

use web_sys::Element;
use yew::prelude::*;

use super::controls::{MINUS, PLUS, icon_button, row};
use super::squares::{Shown, Squares};
use crate::model::picture::{LONGEST_IN_CELLS, Legend, ticks};
use crate::model::stroke::{Spot, Stroke};
use crate::puzzles::grid::{Cell, Offset, Size};
use crate::words::figures::joined;
use crate::words::{Language, Phrase};

/// Boards up to this side have cells that a finger can hit on any phone.
const LONGEST_WITHOUT_ZOOM: usize = 10;
const MOST_ZOOM: usize = 64;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub scene: Shown,
    pub language: Language,
    pub label: Phrase,
    /// Whether the tool in hand works on sides, so that Shift and an arrow leaves the cursor where it is.
    #[prop_or_default]
    pub on_sides: bool,
    pub on_stroke: Callback<Stroke>,
}

pub struct Board {
    squares: NodeRef,
    cursor_mark: NodeRef,
    cursor: Cell,
    /// The cell being read, and whether the keyboard chose it.
    pointed: Option<(Cell, bool)>,
    stroke: Option<Stroke>,
    zoom: usize,
    must_show_cursor: bool,
}

pub enum Message {
    Press(PointerEvent),
    Move(PointerEvent),
    Release,
    Leave,
    Key(KeyboardEvent),
    Zoom(usize),
}

impl Board {
    fn spot(&self, size: Size, event: &PointerEvent) -> Option<Spot> {
        let area = self.squares.cast::<Element>()?.get_bounding_client_rect();
        // The middle of the pixel, which matters where a cell is no larger than one.
        let (x, y) = (
            f64::from(event.client_x()) + 0.5 - area.left(),
            f64::from(event.client_y()) + 0.5 - area.top(),
        );
        Some(Spot {
            down: y / area.height() * size.rows as f64,
            right: x / area.width() * size.cols as f64,
        })
    }

    fn press_key(&mut self, props: &Props, event: &KeyboardEvent) -> Option<()> {
        let size = props.scene.0.size();
        let page = size.rows.div_ceil(10) as isize;
        let (down, right): Offset = match event.key().as_str() {
            _ if event.ctrl_key() || event.meta_key() || event.alt_key() => return None,
            "ArrowUp" => (-1, 0),
            "ArrowDown" => (1, 0),
            "ArrowLeft" => (0, -1),
            "ArrowRight" => (0, 1),
            "PageUp" => (-page, 0),
            "PageDown" => (page, 0),
            "Home" => (0, -(size.cols as isize)),
            "End" => (0, size.cols as isize),
            "Enter" | " " => (0, 0),
            _ => return None,
        };
        event.prevent_default();
        let along = |at: usize, by: isize, side: usize| at.saturating_add_signed(by).min(side - 1);
        let (from, to) = (
            self.cursor,
            Cell::new(
                along(self.cursor.row, down, size.rows),
                along(self.cursor.col, right, size.cols),
            ),
        );
        let is_drag = event.shift_key() && from != to;
        if is_drag || (down, right) == (0, 0) {
            let mut stroke = Stroke::new(size, Spot::centre(from))?;
            stroke.extend(Spot::centre(to));
            props.on_stroke.emit(stroke.ended());
        }
        self.cursor = if is_drag && props.on_sides { from } else { to };
        (self.pointed, self.must_show_cursor) = (Some((self.cursor, true)), true);
        Some(())
    }
}

impl Component for Board {
    type Message = Message;
    type Properties = Props;

    fn create(_: &Context<Self>) -> Self {
        let (squares, cursor_mark, cursor) = Default::default();
        Self {
            squares,
            cursor_mark,
            cursor,
            pointed: None,
            stroke: None,
            zoom: 1,
            must_show_cursor: false,
        }
    }

    fn changed(&mut self, context: &Context<Self>, before: &Props) -> bool {
        let size = context.props().scene.0.size();
        if size != before.scene.0.size() {
            self.cursor = Cell::new(self.cursor.row.min(size.rows - 1), self.cursor.col.min(size.cols - 1));
            (self.pointed, self.stroke, self.zoom) = (None, None, 1);
        }
        true
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        let (props, size) = (context.props(), context.props().scene.0.size());
        match message {
            Message::Press(event) if event.button() == 0 && event.is_primary() => {
                let _ = self
                    .squares
                    .cast::<Element>()
                    .map(|squares| squares.set_pointer_capture(event.pointer_id()));
                self.stroke = self.spot(size, &event).and_then(|spot| Stroke::new(size, spot));
                if let Some(stroke) = &self.stroke {
                    (self.cursor, self.pointed) = (stroke.cells[0], Some((stroke.cells[0], false)));
                    // A finger may be the first of a pinch, so it does nothing until it moves or lifts.
                    if event.pointer_type() != "touch" {
                        props.on_stroke.emit(stroke.clone());
                    }
                }
            }
            // A second finger means a pinch, not a stroke.
            Message::Press(_) => self.stroke = None,
            Message::Move(event) => {
                let Some(spot) = self.spot(size, &event) else {
                    return false;
                };
                if let Some(stroke) = &mut self.stroke
                    && stroke.extend(spot)
                {
                    self.cursor = stroke.cells[stroke.cells.len() - 1];
                    props.on_stroke.emit(stroke.clone());
                }
                let pointed = spot.cell(size).map(|cell| (cell, false));
                return std::mem::replace(&mut self.pointed, pointed) != pointed;
            }
            Message::Release => self
                .stroke
                .take()
                .into_iter()
                .for_each(|stroke| props.on_stroke.emit(stroke.ended())),
            Message::Leave => self.stroke = None,
            Message::Key(event) => return self.press_key(props, &event).is_some(),
            Message::Zoom(zoom) => (self.zoom, self.must_show_cursor) = (zoom, true),
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (
            Props {
                scene, language, label, ..
            },
            link,
        ) = (context.props(), context.link());
        let (
            size,
            zoom,
            Cell {
                row: cursor_row,
                col: cursor_col,
            },
        ) = (scene.0.size(), self.zoom, self.cursor);
        let in_cells = size.longest_side() <= LONGEST_IN_CELLS;
        let axis = |class: &'static str, side: usize| {
            let tick = |at: usize| html! { <span style={format!("--at:{at}")}>{at}</span> };
            html! { <div {class} aria-hidden="true">{for ticks(side, size, if size.longest_side() > 100 { 8 } else { 16 } * zoom)
            .map(tick)}</div> }
        };
        let zoom_button = |phrase: Phrase, path: &'static str, to: usize| {
            icon_button(
                language.text(phrase),
                path,
                (1..=MOST_ZOOM.min((size.longest_side() + 1) / 6)).contains(&to),
                link.callback(move |()| Message::Zoom(to)),
            )
        };
        let zoom_buttons = [
            zoom_button(Phrase::ZoomOut, MINUS, zoom / 2),
            zoom_button(Phrase::ZoomIn, PLUS, zoom * 2),
        ];
        let reading = self.pointed.map(|(cell, _)| scene.0.reading(cell, *language));
        let is_spoken = !in_cells && self.pointed.is_some_and(|(_, by_key)| by_key);
        html! {
            <div class="board" style={format!("--rows:{};--cols:{};--zoom:{zoom}", size.rows, size.cols)}>
                <div class={if zoom > 1 { "frame zoomed" } else { "frame" }}>
                    <div class="sheet">
                        {axis("axis across", size.cols)}
                        {axis("axis down", size.rows)}
                        <div class="squares" ref={&self.squares} tabindex="0" role={if in_cells { "grid" } else { "application" }}
                            aria-label={language.text(*label)} aria-describedby="board-keys"
                            aria-activedescendant={in_cells.then(|| format!("cell-{cursor_row}-{cursor_col}"))}
                            onpointerdown={link.callback(Message::Press)} onpointermove={link.callback(Message::Move)}
                            onpointerup={link.callback(|_| Message::Release)} onpointercancel={link.callback(|_| Message::Leave)}
                            onkeydown={link.callback(Message::Key)}>
                            <Squares scene={scene.clone()} language={*language} {zoom} />
                            <div class="cursor" ref={&self.cursor_mark} style={format!("--row:{cursor_row};--col:{cursor_col}")} />
                        </div>
                    </div>
                </div>
                <div class="below">
                    <p class="reading" data-testid="reading" aria-live={if is_spoken { "polite" } else { "off" }}>{for reading}</p>
                    {for (size.longest_side() > LONGEST_WITHOUT_ZOOM).then(|| row(zoom_buttons))}
                </div>
                <p id="board-keys">{language.text(Phrase::BoardKeys)}</p>
                {for scene.0.legend(*language).map(legend)}
            </div>
        }
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        let frame = self
            .squares
            .cast::<Element>()
            .and_then(|squares| squares.closest(".frame").ok()?);
        if std::mem::take(&mut self.must_show_cursor)
            && let Some((frame, cursor)) = frame.zip(self.cursor_mark.cast::<Element>())
        {
            let (view, mark) = (frame.get_bounding_client_rect(), cursor.get_bounding_client_rect());
            let off_centre = |mark: f64, view: f64, length: f64| {
                Some(mark - view - length / 2.0).filter(|by| by.abs() > 0.3 * length)
            };
            let (right, down) = (
                off_centre(mark.x(), view.x(), view.width()),
                off_centre(mark.y(), view.y(), view.height()),
            );
            frame.scroll_by_with_x_and_y(right.unwrap_or(0.0), down.unwrap_or(0.0));
        }
    }
}

fn legend(
    Legend {
        title,
        colours,
        low,
        high,
    }: Legend,
) -> Html {
    let style = format!(
        "background:linear-gradient(to right,{})",
        joined(colours.iter().map(|colour| colour.css()), ",")
    );
    html! { <div class="legend" data-testid="legend"><p>{title}</p><div><span>{low}</span><i {style} /><span>{high}</span></div></div> }
}

type Hear<State> = Box<dyn Fn(&State, &Stroke)>;

/// A callback that gives each stroke with the state from before it began.
#[hook]
pub fn use_strokes<State: Clone + 'static>(state: &State, hear: Hear<State>) -> Callback<Stroke> {
    let (origin, state) = (use_mut_ref(|| None::<(u32, State)>), state.clone());
    Callback::from(move |stroke: Stroke| {
        let before = origin
            .take()
            .filter(|(number, _)| *number == stroke.number)
            .map_or_else(|| state.clone(), |(_, before)| before);
        hear(&before, &stroke);
        origin.replace((!stroke.is_over).then_some((stroke.number, before)));
    })
}
