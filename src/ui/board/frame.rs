//! What surrounds a board's squares: the numbered axes, the scrolling frame, and the legend.

use web_sys::Element;
use yew::prelude::*;

use crate::model::picture::{Legend, ticks};
use crate::puzzles::grid::Size;
use crate::words::figures::joined;

/// How many numbers of up to two digits fit along a side. Half as many longer ones do.
const ROOM_FOR_TICKS: usize = 16;
const LONGEST_WITH_SHORT_TICKS: usize = 100;
/// The frame stays put while the cursor is within this share of it from the middle.
const CALM_SHARE: f64 = 0.3;

pub fn axes(size: Size, zoom: usize) -> Html {
    let mut room = ROOM_FOR_TICKS * zoom;
    if size.longest_side() > LONGEST_WITH_SHORT_TICKS {
        room /= 2;
    }
    let axis = |class: &'static str, side: usize| {
        html! {
            <div {class} aria-hidden="true">
                for at in ticks(side, size, room) {
                    <span style={format!("--at:{at}")}>{at}</span>
                }
            </div>
        }
    };
    html! {
        <>
            {axis("axis across", size.cols)}
            {axis("axis down", size.rows)}
        </>
    }
}

pub fn legend(legend: Legend) -> Html {
    let colours = joined(legend.colours.iter().map(|colour| colour.css()), ",");
    html! {
        <div class="legend" data-testid="legend">
            <p>{legend.title}</p>
            <div>
                <span>{legend.low}</span>
                <i style={format!("background:linear-gradient(to right,{colours})")} />
                <span>{legend.high}</span>
            </div>
            if let Some(remark) = legend.note {
                <p class="remark" data-sign={remark.sign} style={format!("--sign:{}", remark.colour)}>{remark.words}</p>
            }
        </div>
    }
}

/// Scrolls the frame so that the cursor is in its middle, unless it is near there already.
pub fn bring_into_view(frame: &Element, cursor: &Element) {
    let view = frame.get_bounding_client_rect();
    let mark = cursor.get_bounding_client_rect();
    let right = scroll_to_centre(mark.x() - view.x(), view.width());
    let down = scroll_to_centre(mark.y() - view.y(), view.height());
    frame.scroll_by_with_x_and_y(right, down);
}

fn scroll_to_centre(at: f64, length: f64) -> f64 {
    let off_centre = at - length / 2.0;
    if off_centre.abs() > CALM_SHARE * length {
        off_centre
    } else {
        0.0
    }
}
