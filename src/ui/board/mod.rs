//! The one board that serves every page. It knows no rules: it draws a scene, and reports strokes.

mod events;
mod frame;
mod shared_scene;
mod squares;

use gloo::events::EventListener;
pub use shared_scene::{SharedScene, use_scene};
use web_sys::Element;
use yew::prelude::*;

use super::controls::buttons::{Icon, icon_button};
use crate::model::cursor::{Cursor, Gesture};
use crate::model::picture::has_cells;
use crate::model::stroke::Stroke;
use crate::puzzles::grid::{Cell, Size};
use crate::words::{Language, Phrase};
use squares::Squares;

/// Boards up to this side have cells that a finger can hit on any phone.
const LONGEST_WITHOUT_ZOOM: usize = 10;
const MOST_ZOOM: usize = 64;
/// Zooming stops when about so many cells are left along a side.
const FEWEST_CELLS_IN_VIEW: usize = 6;

#[derive(PartialEq, Properties)]
pub struct BoardProps {
    pub scene: SharedScene,
    pub language: Language,
    pub label: Phrase,
    /// Whether the tool in hand works on sides, so that Shift and an arrow leaves the cursor where it is.
    #[prop_or_default]
    pub on_sides: bool,
    /// Whether a swipe draws. If not, it scrolls, unless it starts on a piece.
    #[prop_or(true)]
    pub is_drawing: bool,
    pub on_stroke: Callback<Stroke>,
    /// How the tool in hand is used. It is said below the board until a cell is pointed at.
    #[prop_or_default]
    pub how_to: Option<String>,
    /// Whether what the board should show is still on its way.
    #[prop_or_default]
    pub is_working: bool,
    /// What moves over the squares.
    #[prop_or_default]
    pub overlay: Html,
    /// Controls that belong just below the squares.
    #[prop_or_default]
    pub children: Html,
}

pub struct BoardView {
    cursor: Cursor,
    zoom: usize,
    must_show_cursor: bool,
    frame: NodeRef,
    squares: NodeRef,
    cursor_mark: NodeRef,
    touch_listener: Option<EventListener>,
}

pub enum Message {
    Gesture(Gesture),
    Zoom(usize),
}

impl Component for BoardView {
    type Message = Message;
    type Properties = BoardProps;

    fn create(context: &Context<Self>) -> Self {
        Self {
            cursor: Cursor::new(context.props().scene.size()),
            zoom: 1,
            must_show_cursor: false,
            frame: NodeRef::default(),
            squares: NodeRef::default(),
            cursor_mark: NodeRef::default(),
            touch_listener: None,
        }
    }

    fn changed(&mut self, context: &Context<Self>, before: &BoardProps) -> bool {
        let size = context.props().scene.size();
        if size != before.scene.size() {
            self.cursor.resize(size);
            self.zoom = 1;
        }
        if context.props().how_to != before.how_to {
            self.cursor.pointed = None;
        }
        true
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        let props = context.props();
        match message {
            Message::Gesture(gesture) => {
                let shown_before = (self.cursor.cell, self.cursor.pointed);
                if let Some(stroke) = self.cursor.follow(gesture, props.on_sides) {
                    props.on_stroke.emit(stroke);
                }
                self.must_show_cursor = matches!(gesture, Gesture::Key { .. });
                self.must_show_cursor || (self.cursor.cell, self.cursor.pointed) != shown_before
            }
            Message::Zoom(zoom) => {
                if self.zoom == 1
                    && let Some(focus) = props.scene.focus()
                {
                    self.cursor.cell = focus;
                }
                self.zoom = zoom;
                self.must_show_cursor = true;
                true
            }
        }
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let BoardProps { scene, language, .. } = context.props();
        let size @ Size { rows, cols } = scene.size();
        let style = format!(
            "--rows:{rows};--cols:{cols};--zoom:{};--margin:{}",
            self.zoom,
            scene.margin()
        );
        let state = match (context.props().is_working, scene.is_preview()) {
            (_, true) => "preview",
            (true, false) => "working",
            (false, false) => "done",
        };
        html! {
            <div class={if has_cells(size) { "board" } else { "board large" }} {style}>
                <div
                    class={if self.zoom > 1 { "frame zoomed" } else { "frame" }}
                    ref={&self.frame}
                    data-testid="board"
                    data-state={state}
                >
                    <div class="sheet">
                        {frame::axes(size, self.zoom)}
                        {self.view_squares(context)}
                        <p id="board-keys">{language.text(Phrase::BoardKeys)}</p>
                    </div>
                </div>
                {context.props().children.clone()}
                if let Some(legend) = scene.legend(*language, self.zoom) {
                    {frame::legend(legend)}
                }
                <div class="below">
                    {self.view_reading(context.props())}
                    if size.longest_side() > LONGEST_WITHOUT_ZOOM {
                        {self.view_zoom(context)}
                    }
                </div>
            </div>
        }
    }

    fn rendered(&mut self, context: &Context<Self>, is_first: bool) {
        if is_first && let Some(squares) = self.squares.cast::<Element>() {
            let link = context.link().clone();
            let is_finger_drawing = move || {
                link.get_component()
                    .is_some_and(|board| board.cursor.is_finger_drawing())
            };
            self.touch_listener = Some(events::consume_touch_moves(&squares, is_finger_drawing));
        }
        if std::mem::take(&mut self.must_show_cursor)
            && let Some(frame) = self.frame.cast::<Element>()
            && let Some(cursor) = self.cursor_mark.cast::<Element>()
        {
            frame::bring_into_view(&frame, &cursor);
        }
    }
}

impl BoardView {
    /// The squares, which are one tab stop and hear all the board's events.
    fn view_squares(&self, context: &Context<Self>) -> Html {
        let props = context.props();
        let size = props.scene.size();
        let Cell { row, col } = self.cursor.cell;
        let has_cells = has_cells(size);
        let report = context.link().callback(Message::Gesture);
        let presses = events::presses(
            self.squares.clone(),
            props.scene.clone(),
            props.is_drawing,
            report.clone(),
        );
        html! {
            <div
                class={if props.is_drawing { "squares drawing-on" } else { "squares" }}
                style={format!("--label-letters:{}", props.scene.longest_label())}
                ref={&self.squares}
                tabindex="0"
                role={if has_cells { "grid" } else { "application" }}
                aria-label={props.language.text(props.label)}
                aria-describedby="board-keys"
                aria-activedescendant={has_cells.then(|| squares::cell_id(self.cursor.cell))}
                onpointerdown={presses}
                onpointermove={events::moves(self.squares.clone(), size, report.clone())}
                onpointerup={report.reform(|_| Gesture::Release)}
                onpointercancel={report.reform(|_| Gesture::Cancel)}
                onblur={report.reform(|_| Gesture::Cancel)}
                onkeydown={events::keys(size, report)}
            >
                <Squares scene={props.scene.clone()} language={props.language} zoom={self.zoom} />
                {props.overlay.clone()}
                <div class="cursor" ref={&self.cursor_mark} style={format!("--row:{row};--col:{col}")} />
            </div>
        }
    }

    /// The cell that is pointed at, in words. A canvas has no cells to speak for themselves, so there it is announced.
    fn view_reading(&self, props: &BoardProps) -> Html {
        let is_canvas = !has_cells(props.scene.size());
        let is_spoken = is_canvas && self.cursor.pointed.is_some_and(|pointed| pointed.is_by_key);
        html! {
            <p class="reading" data-testid="reading" aria-live={if is_spoken { "polite" } else { "off" }}>
                if let Some(pointed) = self.cursor.pointed {
                    {props.scene.reading(pointed.cell, props.language)}
                } else if let Some(how_to) = &props.how_to {
                    {how_to}
                }
            </p>
        }
    }

    fn view_zoom(&self, context: &Context<Self>) -> Html {
        let props = context.props();
        let most = MOST_ZOOM.min((props.scene.size().longest_side() + 1) / FEWEST_CELLS_IN_VIEW);
        let button = |label: Phrase, icon: Icon, zoom: usize| {
            let press = context.link().callback(move |()| Message::Zoom(zoom));
            icon_button(props.language.text(label), icon, (1..=most).contains(&zoom), press)
        };
        html! {
            <div class="row">
                {button(Phrase::ZoomOut, Icon::MINUS, self.zoom / 2)}
                {button(Phrase::ZoomIn, Icon::PLUS, self.zoom * 2)}
            </div>
        }
    }
}
