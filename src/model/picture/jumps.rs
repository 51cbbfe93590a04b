//! The knight's eight jumps from one square: an arrow for each that lands, and a cross for each that is lost.

use super::{ALERT, UNIT, centre, hairline, line};
use crate::puzzles::grid::{Cell, Offset, Size};
use crate::puzzles::knight::Board;

/// The lines' width in hairlines, and the most that it may come to.
const HAIRLINES: f64 = 2.2;
const WIDEST_LINE: f64 = 12.0;

// As shares of the whole jump.
const SHAFT_START: f64 = 0.15;
const SHAFT_END: f64 = 0.86;
const BARB_LENGTH: f64 = 0.08;
const BARB_SPREAD: f64 = 0.05;

/// A jump off the board ends so many cells past the middle of the last one.
const OVERSHOOT: f64 = 0.4;
const CROSS_SIDE: f64 = 16.0;
/// The side of the frame around the square that is jumped from.
const FRAME_SIDE: f64 = 92.0;

/// The SVG elements for the jumps from a square.
pub fn figures(board: &Board, from: Cell) -> String {
    let mut landing = String::new();
    let mut lost = String::new();
    let mut crosses = String::new();
    for &jump in board.piece().jumps() {
        let arrow = Arrow::new(board.size(), from, jump);
        if board.landing(from, jump).is_some() {
            landing += &arrow.shaft();
            landing += &arrow.barb(BARB_SPREAD);
            landing += &arrow.barb(-BARB_SPREAD);
        } else {
            lost += &arrow.shaft();
            crosses += &arrow.cross();
        }
    }
    let frame = frame(from);
    let width = (HAIRLINES * hairline(board.size())).min(WIDEST_LINE);

    // White under every line lets it show on any colour.
    let mut svg = line(&format!("{landing}{lost}{crosses}{frame}"), "#fff", 2.0 * width, "");
    svg += &line(&format!("{landing}{frame}"), "#111", width, "");
    svg += &line(&lost, ALERT, width, r#"stroke-dasharray="4 12""#);
    svg += &line(&crosses, ALERT, width, "");
    svg
}

fn frame(cell: Cell) -> String {
    let (x, y) = centre(cell);
    let left = x - FRAME_SIDE / 2.0;
    let top = y - FRAME_SIDE / 2.0;
    format!("M{left} {top}h{FRAME_SIDE}v{FRAME_SIDE}h-{FRAME_SIDE}z")
}

/// One jump as it is drawn. Its methods give the paths of its parts.
struct Arrow {
    /// The middle of the square that it leaves.
    from: (f64, f64),
    /// The whole jump.
    dx: f64,
    dy: f64,
    /// The share of the jump at which it ends.
    length: f64,
}

impl Arrow {
    fn new(size: Size, from: Cell, (down, right): Offset) -> Self {
        let vertical_room = room(down, from.row, size.rows);
        let horizontal_room = room(right, from.col, size.cols);
        Self {
            from: centre(from),
            dx: right as f64 * UNIT,
            dy: down as f64 * UNIT,
            length: vertical_room.min(horizontal_room).min(SHAFT_END),
        }
    }

    /// The point at this share of the jump.
    fn point(&self, share: f64) -> (f64, f64) {
        let (x, y) = self.from;
        (x + share * self.dx, y + share * self.dy)
    }

    fn shaft(&self) -> String {
        let (tail_x, tail_y) = self.point(SHAFT_START);
        let (tip_x, tip_y) = self.point(self.length);
        format!("M{tail_x:.0} {tail_y:.0}L{tip_x:.0} {tip_y:.0}")
    }

    /// Half of the head. The sign of `spread` chooses which.
    fn barb(&self, spread: f64) -> String {
        let (tip_x, tip_y) = self.point(self.length);
        let back_x = -BARB_LENGTH * self.dx + spread * self.dy;
        let back_y = -BARB_LENGTH * self.dy - spread * self.dx;
        format!("M{tip_x:.0} {tip_y:.0}l{back_x:.0} {back_y:.0}")
    }

    fn cross(&self) -> String {
        let (tip_x, tip_y) = self.point(self.length);
        let left = tip_x - CROSS_SIDE / 2.0;
        let top = tip_y - CROSS_SIDE / 2.0;
        format!("M{left:.0} {top:.0}l{CROSS_SIDE} {CROSS_SIDE}m0-{CROSS_SIDE}l-{CROSS_SIDE} {CROSS_SIDE}")
    }
}

/// The share of a step along one axis that can be drawn: a jump off the board is cut short at the edge.
fn room(step: isize, from: usize, side: usize) -> f64 {
    let cells_ahead = if step < 0 { from } else { side - 1 - from };
    (cells_ahead as f64 + OVERSHOOT) / step.abs() as f64
}
