//! Holes, walls and marks. Each has one look: on every page, in both themes, and on paper.

use super::line;
use super::paths::{SQUARE, path_around, path_at_each};
use crate::model::colour::{Colour, TEXT_COLOUR};
use crate::puzzles::grid::Cell;
use crate::puzzles::partition::Wall;

/// It is darker than light paper, and lighter than dark paper.
pub const HOLE: Colour = Colour([0x56, 0x5e, 0x6c, 0xff]);
/// The edge of a mark, and the text in it.
pub const OUTLINE: &str = "#20242b";
const STRIPE: &str = "#8b93a1";
const WALL: &str = "#a4abb7";

/// From the top left corner of a cell.
const STRIPES: &str = "m2 25l23-23m-23 48l48-48m-48 73l73-73m-73 96l96-96m-73 96l73-73m-48 73l48-48m-23 48l23-23";

/// A hole is a dark cell with stripes.
pub fn holes(holes: &[Cell]) -> String {
    if holes.is_empty() {
        return String::new();
    }
    let squares = path_at_each(holes, SQUARE);
    format!(r#"<path class="holes" d="{squares}" fill="{}"/>"#, HOLE.hex())
        + &line(&path_at_each(holes, STRIPES), STRIPE, 3.0, "")
}

/// A wall is a grey bar with an edge. Every other line is solid, so none can pass for one.
pub fn walls(walls: &[Wall], thickness: f64) -> String {
    bars(walls, thickness, &format!(r#"class="walls" fill="{WALL}""#))
}

/// A wall that a puzzle does not need is only a dashed edge.
pub fn spare_walls(walls: &[Wall], thickness: f64) -> String {
    let dashes = format!("{thickness:.1} {:.1}", thickness / 2.0);
    bars(
        walls,
        thickness,
        &format!(r#"class="spare-walls" fill="none" stroke-dasharray="{dashes}""#),
    )
}

fn bars(walls: &[Wall], thickness: f64, style: &str) -> String {
    if walls.is_empty() {
        return String::new();
    }
    let path = path_around(walls, thickness);
    format!(
        r#"<path d="{path}" {style} stroke="{TEXT_COLOUR}" stroke-width="{:.1}"/>"#,
        thickness / 4.5
    )
}

/// A mark is a white circle with a dark edge.
pub fn mark((x, y): (f64, f64), radius: f64, edge: f64) -> String {
    format!(r##"<circle cx="{x}" cy="{y}" r="{radius}" fill="#fff" stroke="{OUTLINE}" stroke-width="{edge:.1}"/>"##)
}
