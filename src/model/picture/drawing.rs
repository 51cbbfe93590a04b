//! A whole picture for a slide, with the box that it fills.

use super::raster::Raster;
use super::{Scene, UNIT, middle, text, ticks, tiles};
use crate::model::colour::TEXT_COLOUR;
use crate::puzzles::grid::Size;

/// The numbers of a board's rows and columns have a font of this share of its longest side.
const AXIS_SHARE: f64 = 0.04;
const MOST_TICKS: usize = 12;

pub struct Drawing {
    pub left: f64,
    pub top: f64,
    pub width: f64,
    pub height: f64,
    pub elements: String,
}

impl Drawing {
    pub fn new(width: f64, height: f64, elements: String) -> Self {
        Self {
            left: 0.0,
            top: 0.0,
            width,
            height,
            elements,
        }
    }

    /// A picture of lockers or of a gap.
    pub fn of_tiles(height: f64, elements: String) -> Self {
        Self::new(tiles::WIDTH, height, elements)
    }

    pub fn of_scene(scene: &dyn Scene) -> Self {
        let elements = Raster::new(scene, 1).svg() + &scene.figures();
        Self::of_board(scene.size(), scene.margin(), elements).with_axes(scene.size())
    }

    /// `margin` is the room around the squares, in squares.
    pub fn of_board(size: Size, margin: f64, elements: String) -> Self {
        Self {
            left: -margin * UNIT,
            top: -margin * UNIT,
            width: (size.cols as f64 + 2.0 * margin) * UNIT,
            height: (size.rows as f64 + 2.0 * margin) * UNIT,
            elements,
        }
    }

    /// Numbers a board's columns above it, and its rows beside it.
    pub fn with_axes(mut self, size: Size) -> Self {
        let font = AXIS_SHARE * UNIT * size.longest_side().max(4) as f64;
        for col in ticks(size.cols, size, MOST_TICKS) {
            self.elements += &text(middle(col), self.top - font, font, "middle", TEXT_COLOUR, &col);
        }
        for row in ticks(size.rows, size, MOST_TICKS) {
            self.elements += &text(self.left - font / 2.0, middle(row), font, "end", TEXT_COLOUR, &row);
        }
        let digits = (size.rows - 1).to_string().len() as f64;
        let beside = font * (0.7 + 0.7 * digits);
        let above = 1.7 * font;
        let rim = 0.2 * font;
        Self {
            left: self.left - beside,
            top: self.top - above,
            width: self.width + beside + rim,
            height: self.height + above + rim,
            ..self
        }
    }

    pub fn aspect(&self) -> f64 {
        self.width / self.height
    }

    pub fn svg(&self) -> String {
        let view = format!("{} {} {} {}", self.left, self.top, self.width, self.height);
        format!(r#"<svg viewBox="{view}" aria-hidden="true">{}</svg>"#, self.elements)
    }
}
