//! What the pictures of lockers and gap are made of: rounded tiles, and text that keeps to its room.
//! Colours are those for white paper. On the page, the style sheet recolours each tile by its class.

use super::{ACCENT, line, text};

pub const WIDTH: f64 = 640.0;
/// A digit's width in the bold of a wide typeface, in font sizes.
const DIGIT_WIDTH: f64 = 0.7;
/// Text on a shaded tile, whose colour is the same in light and dark.
const SHADED_INK: &str = "#2b1d00";

/// How a tile looks.
#[derive(Clone, Copy)]
pub(super) struct Look {
    class: &'static str,
    fill: &'static str,
    edge: &'static str,
    edge_width: f64,
    ink: &'static str,
    weight: u32,
}

impl Look {
    /// What is left.
    pub const PLAIN: Self = Self {
        class: "plain",
        fill: "#fff",
        edge: "#aab4c2",
        edge_width: 1.2,
        ink: super::TEXT_COLOUR,
        weight: 400,
    };
    /// What is withdrawn, or chosen. Its edge and its type are heavier, so it stands out without colour.
    pub const SHADED: Self = Self {
        class: "shaded",
        fill: "#f4b532",
        edge: "#8f6200",
        edge_width: 2.5,
        ink: SHADED_INK,
        weight: 700,
    };
    pub const DOOR: Self = Self {
        class: "door",
        fill: "#dfe5ed",
        edge_width: 2.0,
        ..Self::PLAIN
    };
    /// A label that lies over other things.
    pub const PLATE: Self = Self {
        class: "plate",
        weight: 600,
        ..Self::PLAIN
    };
    /// The label of a result.
    pub const RESULT: Self = Self {
        class: "result",
        fill: "#e7eef9",
        edge: ACCENT,
        edge_width: 2.0,
        weight: 700,
        ..Self::PLAIN
    };

    /// A point that is too small for a label.
    pub const DOT: Self = Self {
        class: "dot",
        fill: ACCENT,
        edge: ACCENT,
        ..Self::PLAIN
    };

    /// For a tile so narrow that its edge would hide it.
    pub fn thin(self) -> Self {
        Self {
            edge_width: self.edge_width / 2.0,
            ..self
        }
    }
}

/// A rectangle in a picture.
#[derive(Clone, Copy)]
pub(super) struct Tile {
    pub x: f64,
    pub y: f64,
    pub width: f64,
    pub height: f64,
}

impl Tile {
    /// The height of its middle.
    pub fn middle(self) -> f64 {
        self.y + self.height / 2.0
    }

    /// The tile with this look, and these lines of text in its middle.
    pub fn draw(self, look: Look, radius: f64, lines: &[String], font: f64) -> String {
        let Self { x, y, width, height } = self;
        let radius = radius.min(width / 2.0).min(height / 2.0);
        let frame = format!(r#"x="{x:.1}" y="{y:.1}" width="{width:.1}" height="{height:.1}" rx="{radius:.1}""#);
        let paint = format!(
            r#"fill="{}" stroke="{}" stroke-width="{}""#,
            look.fill, look.edge, look.edge_width
        );
        let words = stacked(x + width / 2.0, y + height / 2.0, font, "middle", look.ink, lines);
        format!(
            r#"<g class="{}" font-weight="{}"><rect {frame} {paint}/>{words}</g>"#,
            look.class, look.weight
        )
    }

    pub fn blank(self, look: Look, radius: f64) -> String {
        self.draw(look, radius, &[], 0.0)
    }
}

/// Lines of text one below the other, with their middle at `y`.
pub(super) fn stacked(x: f64, y: f64, font: f64, anchor: &str, colour: &str, lines: &[String]) -> String {
    const LEADING: f64 = 1.1;

    let mut svg = String::new();
    let mut y = y - LEADING * font * (lines.len() as f64 - 1.0) / 2.0;
    for words in lines {
        svg += &text(x, y, font, anchor, colour, words);
        y += LEADING * font;
    }
    svg
}

/// About how wide a text is, in font sizes.
pub(super) fn ems(words: &str) -> f64 {
    let digits = |letter: char| match letter {
        ',' | ' ' => 0.5,
        '+' | '=' => 1.2,
        '…' => 1.45,
        _ => 1.0,
    };
    DIGIT_WIDTH * words.chars().map(digits).sum::<f64>()
}

/// The font in which a text fits its room, and at most `largest`.
pub(super) fn fitting(words: &str, room: f64, largest: f64) -> f64 {
    largest.min(room / ems(words))
}

pub(super) fn dashed(path: &str) -> String {
    line(path, ACCENT, 3.0, r#"class="accent" stroke-dasharray="8 7""#)
}
