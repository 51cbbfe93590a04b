//! The browser's events on a board, as gestures. Each is read as it happens: Yew may hold messages back, and by then
//! it is too late to prevent a default or to measure the board.

use gloo::events::{EventListener, EventListenerOptions};
use web_sys::Element;
use yew::prelude::*;

use super::shared_scene::SharedScene;
use crate::model::cursor::{Gesture, Pointer};
use crate::model::picture::has_cells;
use crate::model::stroke::Spot;
use crate::puzzles::grid::Size;

/// Page Up and Page Down cross the board in so many presses.
const PAGES: usize = 10;

/// `is_drawing` says whether the tool in hand draws wherever a finger goes.
pub fn presses(
    squares: NodeRef,
    scene: SharedScene,
    is_drawing: bool,
    report: Callback<Gesture>,
) -> Callback<PointerEvent> {
    Callback::from(move |event: PointerEvent| {
        let Some(squares) = squares.cast::<Element>() else {
            return;
        };
        // A second finger means a pinch, and on a Mac, Ctrl means a menu.
        if event.button() != 0 || !event.is_primary() || event.ctrl_key() {
            return report.emit(Gesture::Cancel);
        }
        let _ = squares.set_pointer_capture(event.pointer_id());

        let spot = spot(&squares, scene.size(), &event);
        let is_on_piece = spot.cell(scene.size()).is_some_and(|cell| scene.is_occupied(cell));
        let has_cells = has_cells(scene.size());
        let pointer = if event.pointer_type() == "mouse" {
            Pointer::Mouse
        } else if is_drawing || (is_on_piece && has_cells) {
            Pointer::DrawingFinger
        } else {
            Pointer::ScrollingFinger
        };
        report.emit(Gesture::Press(spot, pointer));
    })
}

pub fn moves(squares: NodeRef, size: Size, report: Callback<Gesture>) -> Callback<PointerEvent> {
    Callback::from(move |event: PointerEvent| {
        if let Some(squares) = squares.cast::<Element>() {
            let gesture = if event.buttons() == 0 {
                Gesture::Hover
            } else {
                Gesture::Drag
            };
            report.emit(gesture(spot(&squares, size, &event)));
        }
    })
}

/// Chromium takes a quick stroke for a fling, though nothing scrolls, and spends the next tap on stopping it. Consuming
/// the stroke's moves prevents that. Yew's own listener for them is passive, and cannot.
pub fn consume_touch_moves(squares: &Element, is_finger_drawing: impl Fn() -> bool + 'static) -> EventListener {
    let options = EventListenerOptions::enable_prevent_default();
    EventListener::new_with_options(squares, "touchmove", options, move |event| {
        if event.cancelable() && is_finger_drawing() {
            event.prevent_default();
        }
    })
}

pub fn keys(size: Size, report: Callback<Gesture>) -> Callback<KeyboardEvent> {
    Callback::from(move |event: KeyboardEvent| {
        let goes_to_corner = event.ctrl_key() && matches!(event.key().as_str(), "Home" | "End");
        if (event.ctrl_key() && !goes_to_corner) || event.meta_key() || event.alt_key() {
            return report.emit(Gesture::Cancel);
        }
        let page = size.rows.div_ceil(PAGES) as isize;
        let row = size.cols as isize;
        let column = if goes_to_corner { size.rows as isize } else { 0 };
        let offset = match event.key().as_str() {
            "ArrowUp" => (-1, 0),
            "ArrowDown" => (1, 0),
            "ArrowLeft" => (0, -1),
            "ArrowRight" => (0, 1),
            "PageUp" => (-page, 0),
            "PageDown" => (page, 0),
            "Home" => (-column, -row),
            "End" => (column, row),
            "Enter" | " " => (0, 0),
            _ => return,
        };
        event.prevent_default();
        report.emit(Gesture::Key {
            offset,
            is_shifted: event.shift_key(),
        });
    })
}

fn spot(squares: &Element, size: Size, event: &PointerEvent) -> Spot {
    let area = squares.get_bounding_client_rect();
    // The middle of the pixel, which matters where a cell is no larger than one.
    let x = f64::from(event.client_x()) + 0.5 - area.left();
    let y = f64::from(event.client_y()) + 0.5 - area.top();
    Spot {
        down: y / area.height() * size.rows as f64,
        right: x / area.width() * size.cols as f64,
    }
}
