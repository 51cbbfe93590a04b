//! A board as pixels.

use std::collections::BTreeMap;
use std::fmt::Write;

use super::{Scene, UNIT};
use crate::model::colour::Colour;
use crate::puzzles::grid::{Cell, Size};

/// A colour for each cell, in reading order.
pub struct Raster {
    pub size: Size,
    pub pixels: Vec<[u8; 4]>,
}

impl Raster {
    pub fn new(scene: &dyn Scene, zoom: usize) -> Self {
        Self {
            size: scene.size(),
            pixels: scene.pixels(zoom),
        }
    }

    /// The same picture in at most so many columns. Each pixel is the mean of a block, so no thin line is lost.
    pub fn within(self, most_cols: usize) -> Self {
        let block = self.size.cols.div_ceil(most_cols.max(1));
        if block == 1 {
            return self;
        }
        let size = Size {
            rows: self.size.rows.div_ceil(block),
            cols: self.size.cols.div_ceil(block),
        };
        let pixels = size.cells().map(|cell| self.mean(cell, block)).collect();
        Self { size, pixels }
    }

    /// The mean colour of the block of this side, at this place among the blocks.
    fn mean(&self, place: Cell, side: usize) -> [u8; 4] {
        let rows = place.row * side..self.size.rows.min((place.row + 1) * side);
        let cols = place.col * side..self.size.cols.min((place.col + 1) * side);
        let count = rows.len() * cols.len();
        let mut sums = [0; 4];
        for row in rows {
            for pixel in &self.pixels[row * self.size.cols..][cols.clone()] {
                for (sum, &part) in sums.iter_mut().zip(pixel) {
                    *sum += usize::from(part);
                }
            }
        }
        sums.map(|sum| (sum / count) as u8)
    }

    /// SVG with one path for each colour, through all its runs. Unlike a nested image, that is sharp in any viewer.
    pub fn svg(&self) -> String {
        let mut paths: BTreeMap<[u8; 4], String> = BTreeMap::new();
        for (row, line) in self.pixels.chunks(self.size.cols).enumerate() {
            let mut col = 0;
            for run in line.chunk_by(|a, b| a == b) {
                let _ = write!(paths.entry(run[0]).or_default(), "M{col} {row}h{}", run.len());
                col += run.len();
            }
        }

        let mut svg = format!(r#"<g transform="scale({UNIT}) translate(0 .5)" shape-rendering="crispEdges">"#);
        for (pixel, path) in paths {
            let colour = Colour(pixel);
            let _ = write!(
                svg,
                r#"<path stroke="{}" stroke-opacity="{:.2}" d="{path}"/>"#,
                colour.hex(),
                colour.opacity()
            );
        }
        svg + "</g>"
    }
}
