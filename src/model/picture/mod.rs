//! What is drawn, as data and as SVG. The page and the saved pictures share it.

pub mod drawing;
pub mod gap;
pub mod knight;
pub mod lockers;
mod paths;
pub mod poster;
pub mod raster;
pub mod regions;
pub mod splits;
mod terrain;
pub mod tiles;

use std::fmt::Display;

use crate::model::colour::{Colour, TEXT_COLOUR};
use crate::puzzles::grid::{Cell, Size};
use crate::words::{Language, say};

/// Boards up to this side are DOM cells; larger ones, a canvas.
const LONGEST_IN_CELLS: usize = 32;
/// Up to this side, cells have room for a label without zooming.
pub const LONGEST_LABELLED: usize = 16;
/// A cell's side in a scene's SVG.
pub const UNIT: f64 = 100.0;

/// Mid-tones, which show on a light page and on a dark one.
pub const ACCENT: &str = "#3b82d6";
pub const ALERT: &str = "#e5484d";
pub const AMBER: &str = "#e08a00";

/// A board is usually shown about so many pixels wide.
const USUAL_PIXELS: f64 = 560.0;
/// Lines grow no thicker on boards below this side.
const SHORTEST_SCALED_SIDE: usize = 4;
/// How far the baseline lies below the middle of a line of digits, in font sizes.
const BASELINE_DROP: f64 = 0.35;
/// The attributes that round a line's ends and corners.
const ROUNDED: &str = r#"stroke-linecap="round" stroke-linejoin="round""#;

/// A board as it is drawn. The board component knows no rules: it shows this, and reports strokes.
pub trait Scene {
    fn size(&self) -> Size;
    fn fill(&self, cell: Cell) -> Colour;
    /// A short text in the cell, shown where it fits.
    fn label(&self, cell: Cell) -> String;
    /// Whether a piece or a mark stands in the cell. Its label makes way, and a finger can drag it.
    fn is_occupied(&self, cell: Cell) -> bool;
    /// All that there is to say about the cell.
    fn reading(&self, cell: Cell, language: Language) -> String;
    /// SVG elements to lay over the cells.
    fn figures(&self) -> String;

    /// Each cell's fill, in reading order, as it is shown at this zoom.
    fn pixels(&self, _zoom: usize) -> Vec<[u8; 4]> {
        self.size().cells().map(|cell| self.fill(cell).0).collect()
    }

    /// How many letters the longest line of any label has.
    fn longest_label(&self) -> usize {
        if !has_cells(self.size()) {
            return 0;
        }
        let longest_line = |cell: Cell| self.label(cell).lines().map(str::len).max();
        self.size().cells().filter_map(longest_line).max().unwrap_or(0)
    }

    /// The room around the cells that the figures need, in cells.
    fn margin(&self) -> f64 {
        0.0
    }

    /// The cell to zoom in on.
    fn focus(&self) -> Option<Cell> {
        None
    }

    /// Whether such scenes follow each other frame by frame.
    fn is_animated(&self) -> bool {
        false
    }

    /// Whether the colours are only a sketch of what is on its way.
    fn is_preview(&self) -> bool {
        false
    }

    /// The region that the cell belongs to, on a board that has them.
    fn region(&self, _: Cell) -> Option<usize> {
        None
    }

    fn legend(&self, _: Language, _zoom: usize) -> Option<Legend> {
        None
    }
}

/// The key to a scene's colours.
pub struct Legend {
    pub title: String,
    /// Evenly spaced, from low to high.
    pub colours: Vec<Colour>,
    /// What the first colour stands for.
    pub low: String,
    /// What the last colour stands for.
    pub high: String,
    pub note: Option<LegendNote>,
}

/// What else a legend says, with the sign that stands for it on the board.
pub struct LegendNote {
    pub sign: &'static str,
    pub colour: &'static str,
    pub words: String,
}

/// A cell's row and column, in words.
fn place(cell: Cell, language: Language) -> String {
    say!(language, CellAt, cell.row, cell.col)
}

/// Whether the page gives each cell of such a board an element of its own.
pub fn has_cells(size: Size) -> bool {
    size.longest_side() <= LONGEST_IN_CELLS
}

/// The x and y of a cell's middle.
fn centre(cell: Cell) -> (f64, f64) {
    (middle(cell.col), middle(cell.row))
}

/// The x of a column's middle, or the y of a row's.
fn middle(index: usize) -> f64 {
    (index as f64 + 0.5) * UNIT
}

/// The width of a line of one pixel or so, so that strokes look alike on every board.
fn hairline(size: Size) -> f64 {
    let side = size.longest_side().max(SHORTEST_SCALED_SIDE);
    side as f64 * UNIT / USUAL_PIXELS
}

/// A stroked path with any `extra` attributes, or nothing for an empty one.
fn line(path: &str, colour: &str, width: f64, extra: &str) -> String {
    if path.is_empty() {
        return String::new();
    }
    format!(r#"<path d="{path}" fill="none" stroke="{colour}" stroke-width="{width:.1}" {ROUNDED} {extra}/>"#)
}

/// The one way that text gets into SVG. `y` is the height of its middle.
fn text(x: f64, y: f64, size: f64, anchor: &str, colour: &str, content: &dyn Display) -> String {
    let content = escape(&content.to_string());
    let y = y + BASELINE_DROP * size;
    format!(
        r#"<text x="{x:.1}" y="{y:.1}" font-size="{size:.1}" text-anchor="{anchor}" fill="{colour}">{content}</text>"#
    )
}

fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

fn rectangle(x: f64, y: f64, width: f64, height: f64, colour: &str, opacity: f64) -> String {
    format!(
        r#"<rect x="{x:.1}" y="{y:.1}" width="{width:.1}" height="{height:.1}" fill="{colour}" fill-opacity="{opacity:.2}"/>"#
    )
}

/// The least of 1, 2, 5, 10, 20, … that is at least `least`.
pub fn round_step(least: f64) -> f64 {
    let exponent = least.max(1.0).log10().floor();
    let decade = 10_f64.powf(exponent);
    for step in [decade, 2.0 * decade, 5.0 * decade] {
        if step >= least {
            return step;
        }
    }
    10.0 * decade
}

/// The row or column numbers to show along a side, when about `room` of them fit along the board's longest.
pub fn ticks(side: usize, size: Size, room: usize) -> impl Iterator<Item = usize> {
    let step = round_step(size.longest_side() as f64 / room as f64);
    (0..side).step_by(step as usize)
}
