//! What lies over a partition's cells, as SVG: lines, walls, marks and signs.

use std::collections::BTreeSet;

use super::RegionScene;
use crate::model::picture::regions::Sign;
use crate::model::picture::{ACCENT, ALERT, AMBER, LONGEST_IN_CELLS, Scene, TEXT_COLOUR, UNIT, centre, line, text};
use crate::puzzles::grid::{Cell, Size};
use crate::puzzles::partition::{Region, Wall};
use crate::words::figures::region_name;

// Paths from the top left corner of a cell.
const HATCHED_BOX: &str = "m10 10h80v80h-80zm0 26l26-26m28 80l26-26";
const FRAME: &str = "m14 14h72v72h-72z";
const DOT: &str = "m50 50h0";

/// A mark is dark with a white rim, on any page.
const MARK_STYLE: &str = r##"fill="#20242b" stroke="#fff" stroke-width="3""##;
/// The frame of a mark's cell lies around its badge, which would hide any other.
const BADGE_FRAME: &str = r#"x="-61" y="-61" width="122" height="122" rx="34""#;
/// Past this side the cells are small, so a mark fills more of its own.
const LONGEST_WITH_SMALL_MARKS: usize = 12;
/// The same for a game's marks, which hold two lines.
const LONGEST_WITH_SMALL_BADGES: usize = 8;
/// How far a sign moves up and to the right, to leave a mark in its cell readable.
const SIGN_SHIFT: f64 = 32.0;

impl RegionScene {
    /// Marks come after all lines, so that none strikes through their text.
    pub(super) fn draw(&self) -> String {
        let mut svg = self.draw_grid();
        svg += &off_paper(&self.draw_outlines());
        svg += &self.draw_walls();
        svg += &off_paper(&self.draw_borders());
        svg += &off_paper(&self.draw_highlights());
        for region in self.layout.regions() {
            svg += &match self.count(region) {
                Some(count) => self.draw_badge(region, &count),
                None => self.draw_disc(region),
            };
        }
        svg + &off_paper(&self.draw_signs())
    }

    /// The width of the line between two regions. The other bold lines are multiples of it.
    fn bold(&self) -> f64 {
        (3.0 * self.hairline).min(16.0)
    }

    /// The same for a game's walls and borders, which must not look slight beside a small grid's large cells.
    fn game_bold(&self) -> f64 {
        self.bold().max(3.6)
    }

    /// The faint lines between all rows and columns, and the bold one around them.
    fn draw_grid(&self) -> String {
        let size = self.size();
        let (width, height) = extent(size);
        let across = (1..size.rows).map(|row| format!("M0 {row}00h{width}"));
        let down = (1..size.cols).map(|col| format!("M{col}00 0v{height}"));
        let inner: String = across.chain(down).collect();
        let outer = format!("M0 0h{width}v{height}H0z");
        line(&inner, TEXT_COLOUR, self.hairline.min(4.0), r#"opacity=".2""#)
            + &line(&outer, TEXT_COLOUR, self.bold(), "")
    }

    /// The regions' outlines: thin towards empty cells, and bold towards each other. A wall takes their place.
    fn draw_outlines(&self) -> String {
        let mut thin = Vec::new();
        let mut bold = Vec::new();
        for side in Wall::all(self.size()) {
            let a = self.owner(side.0);
            let b = self.owner(side.1);
            if a == b || self.layout.has_wall(side) {
                continue;
            }
            if a.is_some() && b.is_some() {
                bold.push(side);
            } else {
                thin.push(side);
            }
        }
        let svg = line(&path_along(&thin), TEXT_COLOUR, self.hairline, r#"opacity=".45""#);
        svg + &line(&path_along(&bold), TEXT_COLOUR, self.bold(), "")
    }

    /// A wall is a hollow bar, and every other line is solid. In a game it is grey, so that the player's work leads.
    fn draw_walls(&self) -> String {
        let walls = self.layout.walls();
        if walls.is_empty() {
            return String::new();
        }
        let (thickness, style) = if self.is_game() {
            (
                2.0 * self.game_bold(),
                r#"fill="currentColor" fill-opacity=".22" stroke-opacity=".7""#.into(),
            )
        } else {
            (2.4 * self.bold(), format!(r#"fill="{AMBER}""#))
        };
        let path = path_around(walls, thickness);
        let edge = thickness / 5.5;
        format!(r#"<path class="walls" d="{path}" {style} stroke="{TEXT_COLOUR}" stroke-width="{edge:.1}"/>"#)
    }

    fn draw_borders(&self) -> String {
        let width = 2.8 * self.game_bold();
        let mut svg = line(&path_along(&self.borders), ACCENT, width, r#"class="borders""#);
        svg += &line(&path_along(&self.signs.borders), ALERT, width, "");
        for border in &self.signs.borders {
            let (left, top) = centre(border.0);
            let (right, bottom) = centre(border.1);
            svg += &Sign::Cross.draw((left.midpoint(right), top.midpoint(bottom)));
        }
        svg
    }

    fn draw_highlights(&self) -> String {
        let mut svg = line(&path_at_each(&self.blamed, HATCHED_BOX), ALERT, 0.9 * self.bold(), "");
        let mut framed = self.signs.framed.clone();
        framed.retain(|&cell| !self.is_occupied(cell));
        svg += &line(&path_at_each(&framed, FRAME), AMBER, 6.0, "");
        svg += &line(&path_at_each(&self.dotted, DOT), TEXT_COLOUR, 18.0, "");
        svg
    }

    fn draw_signs(&self) -> String {
        let mut svg = String::new();
        for (&cell, sign) in &self.signs.cells {
            let (x, y) = centre(cell);
            let shift = if self.is_occupied(cell) { SIGN_SHIFT } else { 0.0 };
            svg += &sign.draw((x + shift, y - shift));
        }
        svg
    }

    /// A mark outside a game, with the region's name where that can be read.
    fn draw_disc(&self, region: Region) -> String {
        let longest_side = self.size().longest_side();
        let (x, y) = centre(self.layout.mark(region));
        let radius = if longest_side > LONGEST_WITH_SMALL_MARKS {
            40.0
        } else {
            28.0
        };
        let disc = format!(r#"<circle cx="{x}" cy="{y}" r="{radius}" {MARK_STYLE}/>"#);
        if longest_side > LONGEST_IN_CELLS {
            return disc;
        }

        let name = region_name(region);
        let font_scale = if name.len() == 1 { 1.15 } else { 0.9 };
        disc + &text(x, y, radius * font_scale, "middle", "#fff", &name)
    }

    /// A mark in a game: its letter above its count. It is drawn 100 wide, and scaled to leave some of its cell.
    fn draw_badge(&self, region: Region, count: &str) -> String {
        /// The count's font size times its length may be this much, and then it fits in any typeface.
        const COUNT_ROOM: f64 = 150.0;
        const COUNT_FONT: f64 = 36.0;

        let (x, y) = centre(self.layout.mark(region));
        let scale = if self.size().longest_side() > LONGEST_WITH_SMALL_BADGES {
            0.8
        } else {
            0.64
        };
        let mut plate = String::new();
        if self.signs.framed.contains(&self.layout.mark(region)) {
            plate += &off_paper(&format!(r#"<rect {BADGE_FRAME} fill="{AMBER}"/>"#));
        }
        plate += &format!(r#"<rect x="-50" y="-50" width="100" height="100" rx="24" {MARK_STYLE}/>"#);
        let letter = text(0.0, -21.0, 44.0, "middle", "#fff", &region_name(region));
        let count_font = COUNT_FONT.min(COUNT_ROOM / count.len() as f64);
        let count = off_paper(&text(0.0, 23.0, count_font, "middle", "#fff", &count));
        format!(r#"<g class="badge" transform="translate({x} {y}) scale({scale})">{plate}{letter}{count}</g>"#)
    }
}

/// Groups what is no part of the puzzle itself, so that the play page can print without it.
fn off_paper(elements: &str) -> String {
    format!(r#"<g class="work">{elements}</g>"#)
}

/// The grid's width and height in the picture.
fn extent(size: Size) -> (f64, f64) {
    (size.cols as f64 * UNIT, size.rows as f64 * UNIT)
}

/// The path command that moves to the cell's top left corner. `UNIT` is 100, so two zeros scale a row or a column.
fn move_to(cell: Cell) -> String {
    format!("M{}00 {}00", cell.col, cell.row)
}

/// A path along each wall, which is the left or the top side of its second cell.
fn path_along(walls: &[Wall]) -> String {
    let mut path = String::new();
    for &Wall(first, second) in walls {
        path += &move_to(second);
        path += if first.row == second.row { "v100" } else { "h100" };
    }
    path
}

/// A path around a bar of this thickness along each wall. Its ends are pointed, so that bars meet without overlap.
fn path_around(walls: &[Wall], thickness: f64) -> String {
    let half = (thickness / 2.0 * 10.0).round() / 10.0;
    let length = UNIT - 2.0 * half;
    let upright = format!("l{half} {half}v{length:.1}l-{half} {half}-{half}-{half}v-{length:.1}z");
    let flat = format!("l{half} {half}h{length:.1}l{half}-{half}-{half}-{half}h-{length:.1}z");

    let mut path = String::new();
    for &Wall(first, second) in walls {
        path += &move_to(second);
        path += if first.row == second.row { &upright } else { &flat };
    }
    path
}

/// A path of `shape` in each cell.
fn path_at_each(cells: &BTreeSet<Cell>, shape: &str) -> String {
    let mut path = String::new();
    for &cell in cells {
        path += &move_to(cell);
        path += shape;
    }
    path
}
