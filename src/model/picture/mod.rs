//! What is drawn, as data and as SVG. The page and the saved pictures share it.

pub mod bars;
pub mod chessboard;
pub mod curve;
pub mod poster;
pub mod regions;

use std::fmt::Display;

use crate::puzzles::grid::{Cell, Size};
use crate::words::{Language, say};

/// Boards up to this side are DOM cells; larger ones, a canvas.
pub const LONGEST_IN_CELLS: usize = 32;
/// Up to this side, cells have room for a label without zooming.
pub const LONGEST_LABELLED: usize = 16;
/// A cell's side in a scene's SVG.
pub const UNIT: f64 = 100.0;

/// Mid-tones, which show on a light page and on a dark one.
pub const ACCENT: &str = "#3b82d6";
pub const ALERT: &str = "#e5484d";
pub const AMBER: &str = "#e08a00";

/// Red, green, blue and opacity. What shows through is the page's own light or dark paper.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Colour(pub [u8; 4]);

impl Colour {
    pub fn hex(self) -> String {
        format!("#{:06x}", u32::from_be_bytes(self.0) >> 8)
    }

    pub fn css(self) -> String {
        format!("#{:08x}", u32::from_be_bytes(self.0))
    }

    /// The text colour that has most contrast on this one, by WCAG's luminance.
    pub fn ink(self) -> &'static str {
        let [red, green, blue, opacity] = self.0.map(|part| ((f32::from(part) / 255.0 + 0.055) / 1.055).powf(2.4));
        match 0.2126 * red + 0.7152 * green + 0.0722 * blue {
            _ if opacity < 0.99 => "currentColor",
            luminance if luminance > 0.179 => "#000",
            _ => "#fff",
        }
    }
}

/// A board as it is drawn. The board component knows no rules: it shows this, and reports strokes.
pub trait Scene {
    fn size(&self) -> Size;
    fn fill(&self, cell: Cell) -> Colour;
    /// A short text in the cell, shown where it fits.
    fn label(&self, cell: Cell) -> String;
    /// Whether a piece stands in the cell's middle, so that its label must make way.
    fn is_occupied(&self, cell: Cell) -> bool;
    /// All that there is to say about the cell.
    fn reading(&self, cell: Cell, language: Language) -> String;
    /// SVG elements to lay over the cells.
    fn figures(&self) -> String;

    /// Each cell's fill, in reading order.
    fn pixels(&self) -> Vec<[u8; 4]> {
        self.size().cells().map(|cell| self.fill(cell).0).collect()
    }

    /// Whether such scenes follow each other frame by frame.
    fn is_animated(&self) -> bool {
        false
    }

    fn region(&self, _: Cell) -> Option<usize> {
        None
    }

    fn legend(&self, _: Language) -> Option<Legend> {
        None
    }
}

pub struct Legend {
    pub title: String,
    pub colours: Vec<Colour>,
    pub low: String,
    pub high: String,
}

fn place(cell: Cell, language: Language) -> String {
    say!(language, CellAt, cell.row, cell.col)
}

fn centre(cell: Cell) -> (f64, f64) {
    ((cell.col as f64 + 0.5) * UNIT, (cell.row as f64 + 0.5) * UNIT)
}

/// How many cells wide a line of one pixel or so is, so that strokes look alike on every board.
fn hairline(size: Size) -> f64 {
    size.longest_side().max(4) as f64 * UNIT / 560.0
}

fn line(path: &str, colour: &str, width: f64, extra: &str) -> String {
    if path.is_empty() {
        return String::new();
    }
    format!(
        r#"<path d="{path}" fill="none" stroke="{colour}" stroke-width="{width:.1}" stroke-linecap="round" stroke-linejoin="round" {extra}/>"#
    )
}

/// The one way that text gets into SVG.
fn text(x: f64, y: f64, size: f64, anchor: &str, colour: &str, content: &dyn Display) -> String {
    let content = content
        .to_string()
        .replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;");
    format!(
        r#"<text x="{x:.1}" y="{:.1}" font-size="{size:.1}" text-anchor="{anchor}" fill="{colour}">{content}</text>"#,
        y + 0.35 * size
    )
}

fn rectangle(x: f64, y: f64, width: f64, height: f64, colour: &str, opacity: f64) -> String {
    format!(
        r#"<rect x="{x:.1}" y="{y:.1}" width="{width:.1}" height="{height:.1}" fill="{colour}" fill-opacity="{opacity:.2}"/>"#
    )
}

/// The least of 1, 2, 5, 10, 20, … that is at least `least`.
pub fn round_step(least: f64) -> f64 {
    let decade = 10_f64.powf(least.max(1.0).log10().floor());
    [1.0, 2.0, 5.0]
        .into_iter()
        .map(|factor| factor * decade)
        .find(|&step| step >= least)
        .unwrap_or(10.0 * decade)
}

/// The row or column numbers to show along a side, when about `room` of them fit along the board's longest.
pub fn ticks(side: usize, size: Size, room: usize) -> impl Iterator<Item = usize> {
    (0..side).step_by(round_step(size.longest_side() as f64 / room as f64) as usize)
}
