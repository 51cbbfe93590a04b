//! Where the knights of a crowd are drawn.

use std::fmt::Write;

use super::chess_figures::{LOST, landing_point};
use crate::model::picture::UNIT;
use crate::puzzles::knight::Board;
use crate::puzzles::knight::results::simulation::{Crowd, Walker};

/// A crowd spreads over so much of a square's width.
const SPREAD: f64 = 0.8;
/// Steps of these two shares fill a square evenly: they are the powers of the plastic number.
const STRIDES: [f64; 2] = [0.754_877_666, 0.569_840_291];

/// The x and y of a crowd's walker. Each has its own spot within a square, and the first has the middle.
pub fn position(board: &Board, walker: Walker, number: usize) -> (f64, f64) {
    let (place, spread) = match walker {
        Walker::On(cell) => ((cell.row as isize, cell.col as isize), SPREAD),
        Walker::Lost(place) => (place, SPREAD / 3.0),
    };
    let (x, y) = landing_point(board, place);
    let [right, down] = STRIDES.map(|stride| ((0.5 + stride * number as f64).fract() - 0.5) * spread * UNIT);
    (x + right, y + down)
}

/// A dot for each walker, for a crowd too large to be followed one by one. `width` is a dot's, in pixels.
pub fn dots(board: &Board, crowd: &Crowd, width: u32) -> String {
    let mut on = String::new();
    let mut lost = String::new();
    for (number, &walker) in crowd.walkers.iter().enumerate() {
        let (x, y) = position(board, walker, number);
        let path = if let Walker::On(_) = walker { &mut on } else { &mut lost };
        let _ = write!(path, "M{} {}h0", x as i64, y as i64);
    }
    let style = format!(r#"stroke-width="{width}" stroke-linecap="round" vector-effect="non-scaling-stroke""#);
    format!(r##"<path d="{lost}" stroke="{LOST}" {style}/><path d="{on}" stroke="#14171c" {style}/>"##)
}
