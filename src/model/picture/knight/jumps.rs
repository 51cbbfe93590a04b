//! The jumps from one square: an arrow to each number that is added, and a cross where each other jump is lost.

use super::chess_figures::landing_point;
use crate::model::picture::{ALERT, UNIT, centre, hairline, line};
use crate::puzzles::grid::Cell;
use crate::puzzles::knight::Board;

/// The lines' width in hairlines, and the most that it may come to.
const HAIRLINES: f64 = 2.0;
const WIDEST_LINE: f64 = 12.0;

/// An arrow runs from one square's rim to the other's, and so covers neither number.
const RIM: f64 = 0.39 * UNIT;
const BARB_LENGTH: f64 = 14.0;
const BARB_SPREAD: f64 = 8.0;
const CROSS_SIDE: f64 = 14.0;
/// The side of the frame around a square.
const FRAME_SIDE: f64 = 84.0;

/// The SVG elements for the jumps from a square. With a `boldness` of 1, the lines leave the numbers below readable.
pub fn figures(board: &Board, from: Cell, boldness: f64) -> String {
    let mut landing = frame(from);
    let mut lost = String::new();
    let mut crosses = String::new();
    for &(down, right) in board.piece().jumps().iter() {
        let place = (from.row as isize + down, from.col as isize + right);
        let arrow = Arrow::new(centre(from), landing_point(board, place));
        if board.landing(from, (down, right)).is_some() {
            landing += &arrow.with_head();
        } else {
            lost += &arrow.shaft(0.0);
            crosses += &arrow.cross();
        }
    }
    let width = boldness * line_width(board);

    // White under every line lets it show on any colour.
    let mut svg = line(&format!("{landing}{lost}{crosses}"), "#fff", 1.8 * width, "");
    svg += &line(&landing, "#111", width, "");
    svg += &line(&lost, ALERT, width, r#"stroke-dasharray="4 10""#);
    svg += &line(&crosses, ALERT, width, "");
    svg
}

/// A frame around each square where someone's own table differs.
pub fn differences(board: &Board, squares: &[Cell]) -> String {
    let frames: String = squares.iter().map(|&square| frame(square)).collect();
    let width = 2.0 * line_width(board);
    line(&frames, "#fff", 1.6 * width, "") + &line(&frames, ALERT, width, "")
}

fn line_width(board: &Board) -> f64 {
    (HAIRLINES * hairline(board.size())).min(WIDEST_LINE)
}

fn frame(cell: Cell) -> String {
    let (x, y) = centre(cell);
    let left = x - FRAME_SIDE / 2.0;
    let top = y - FRAME_SIDE / 2.0;
    format!("M{left} {top}h{FRAME_SIDE}v{FRAME_SIDE}h-{FRAME_SIDE}z")
}

/// One jump as it is drawn. Its methods give the paths of its parts.
struct Arrow {
    from: (f64, f64),
    to: (f64, f64),
    /// Its direction, scaled so that a step along it crosses one unit of the longer axis.
    dx: f64,
    dy: f64,
}

impl Arrow {
    fn new(from: (f64, f64), to: (f64, f64)) -> Self {
        let dx = to.0 - from.0;
        let dy = to.1 - from.1;
        let longer = dx.abs().max(dy.abs());
        Self {
            from,
            to,
            dx: dx / longer,
            dy: dy / longer,
        }
    }

    /// The shaft, which stops so far short of the end.
    fn shaft(&self, short_by: f64) -> String {
        let tail_x = self.from.0 + RIM * self.dx;
        let tail_y = self.from.1 + RIM * self.dy;
        let tip_x = self.to.0 - short_by * self.dx;
        let tip_y = self.to.1 - short_by * self.dy;
        format!("M{tail_x:.0} {tail_y:.0}L{tip_x:.0} {tip_y:.0}")
    }

    fn with_head(&self) -> String {
        let mut path = self.shaft(RIM);
        for spread in [BARB_SPREAD, -BARB_SPREAD] {
            let back_x = (-BARB_LENGTH * self.dx + spread * self.dy).round();
            let back_y = (-BARB_LENGTH * self.dy - spread * self.dx).round();
            path += &format!("l{back_x} {back_y}m{} {}", -back_x, -back_y);
        }
        path
    }

    fn cross(&self) -> String {
        let left = self.to.0 - CROSS_SIDE / 2.0;
        let top = self.to.1 - CROSS_SIDE / 2.0;
        format!("M{left:.0} {top:.0}l{CROSS_SIDE} {CROSS_SIDE}m0-{CROSS_SIDE}l-{CROSS_SIDE} {CROSS_SIDE}")
    }
}
