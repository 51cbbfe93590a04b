//! What lies over a partition's cells, as SVG: lines, walls, marks and signs.

use super::RegionScene;
use super::signs::Trial;
use crate::model::colour::TEXT_COLOUR;
use crate::model::picture::paths::{inner_lines, outline, path_along, path_at_each};
use crate::model::picture::regions::Sign;
use crate::model::picture::terrain::{self, OUTLINE};
use crate::model::picture::{ACCENT, ALERT, AMBER, Scene, centre, has_cells, line, text};
use crate::puzzles::grid::Cell;
use crate::puzzles::partition::{Region, Wall};
use crate::words::figures::region_name;

// Paths from the top left corner of a cell.
const HATCHED_BOX: &str = "m10 10h80v80h-80zm0 26l26-26m28 80l26-26";
const QUESTION_MARK: &str = "m38 39a12 12 0 1 1 18 10q-6 4-6 11m0 13v0";
const RING: &str = "m42 50a8 8 0 1 0 16 0a8 8 0 1 0-16 0";
const FRAME: &str = "m14 14h72v72h-72z";
const TILE: &str = "m9 9h82v82h-82z";
const DOT: &str = "m50 50h0";

const GUESSED_BORDER: &str = r#"opacity=".55" stroke-dasharray="6 19""#;
const ON_TILE: &str = "#14171c";
/// Past this side the cells are small, so a mark fills more of its own.
const LONGEST_WITH_SMALL_MARKS: usize = 12;
/// The same for a game's marks, which hold two lines.
const LONGEST_WITH_SMALL_BADGES: usize = 8;
/// How far a sign moves up and to the right, to leave a mark in its cell readable.
const SIGN_SHIFT: f64 = 32.0;

impl RegionScene {
    /// Marks come after all lines, so that none strikes through their text.
    pub(super) fn draw(&self) -> String {
        let mut svg = self.draw_doubts() + &terrain::holes(self.layout.holes()) + &self.draw_grid();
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
        svg + &off_paper(&(self.draw_trial() + &self.draw_signs()))
    }

    /// The width of the line between two regions. The other bold lines are multiples of it.
    fn bold(&self) -> f64 {
        (3.0 * self.hairline).min(16.0)
    }

    /// The same for a game's walls and borders, which must not look slight beside a small grid's large cells.
    fn game_bold(&self) -> f64 {
        self.bold().max(3.6)
    }

    /// A question mark where a cell is undecided, and a ring where it is part of a guess.
    fn draw_doubts(&self) -> String {
        let guessed = line(
            &path_at_each(&self.guessed, RING),
            TEXT_COLOUR,
            3.0,
            r#"class="guessed" opacity=".6""#,
        );
        let undecided = path_at_each(&self.undecided, QUESTION_MARK);
        line(&undecided, TEXT_COLOUR, 6.0, r#"class="undecided" opacity=".7""#) + &off_paper(&guessed)
    }

    /// The faint lines between all rows and columns, and the bold one around them.
    fn draw_grid(&self) -> String {
        line(
            &inner_lines(self.size()),
            TEXT_COLOUR,
            self.hairline.min(4.0),
            r#"opacity=".2""#,
        ) + &line(&outline(self.size()), TEXT_COLOUR, self.bold(), "")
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

    fn draw_walls(&self) -> String {
        let thickness = (3.0 * self.game_bold()).min(36.0);
        let is_spare = |wall: &&Wall| self.spare_walls.contains(wall);
        let (spare, walls): (Vec<Wall>, Vec<Wall>) = self.layout.walls().iter().partition(is_spare);
        terrain::walls(&walls, thickness) + &terrain::spare_walls(&spare, thickness)
    }

    fn draw_borders(&self) -> String {
        let width = 2.8 * self.game_bold();
        let mut svg = line(&path_along(&self.borders), ACCENT, width, r#"class="borders""#);
        svg += &line(&path_along(&self.guessed_borders), ACCENT, width, GUESSED_BORDER);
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

    /// A what-if's cells, as dashed tiles in their regions' colours: the one that is tried, and the numbered moves.
    fn draw_trial(&self) -> String {
        let Some(Trial { rival, .. }) = self.signs.trial else {
            return String::new();
        };
        let tile = |cell: Cell, region: Region| {
            let path = path_at_each([&cell], TILE);
            let fill = self.colours[region.index()].hex();
            format!(
                r#"<path d="{path}" fill="{fill}" fill-opacity=".75" stroke="{TEXT_COLOUR}" stroke-width="2.5" stroke-dasharray="8 6"/>"#
            )
        };

        let starred = self.signs.cells.iter().filter(|&(_, &sign)| sign == Sign::Star);
        let mut svg: String = starred.map(|(&cell, _)| tile(cell, rival)).collect();
        for (number, (cell, region)) in self.forced_moves() {
            let (x, y) = centre(cell);
            svg += &tile(cell, region);
            svg += &text(x, y - 10.0, 42.0, "middle", ON_TILE, &number);
            svg += &text(x, y + 25.0, 24.0, "middle", ON_TILE, &region_name(region));
        }
        format!(r#"<g class="trial">{svg}</g>"#)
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
        let disc = terrain::mark((x, y), radius, self.bold().max(3.0));
        if !has_cells(self.size()) {
            return disc;
        }

        let name = region_name(region);
        let font_scale = if name.len() == 1 { 1.15 } else { 0.9 };
        disc + &text(x, y, radius * font_scale, "middle", OUTLINE, &name)
    }

    /// A mark in a game: its letter above its count. It is drawn 100 wide, and scaled to leave some of its cell.
    fn draw_badge(&self, region: Region, count: &str) -> String {
        /// The count's font size times its length may be this much, and then it fits in any typeface.
        const COUNT_ROOM: f64 = 115.0;
        const COUNT_FONT: f64 = 32.0;

        let (x, y) = centre(self.layout.mark(region));
        let scale = if self.size().longest_side() > LONGEST_WITH_SMALL_BADGES {
            0.86
        } else {
            0.72
        };
        let mut plate = String::new();
        if self.signs.framed.contains(&self.layout.mark(region)) {
            plate += &off_paper(&format!(r#"<circle r="64" fill="{AMBER}"/>"#));
        }
        plate += &terrain::mark((0.0, 0.0), 50.0, 5.0);
        let letter = text(0.0, -16.0, 46.0, "middle", OUTLINE, &region_name(region));
        let count_font = COUNT_FONT.min(COUNT_ROOM / count.len() as f64);
        let count = off_paper(&text(0.0, 22.0, count_font, "middle", OUTLINE, &count));
        format!(r#"<g class="badge" transform="translate({x} {y}) scale({scale})">{plate}{letter}{count}</g>"#)
    }
}

/// Groups what is no part of the puzzle itself, so that the play page can print without it.
fn off_paper(elements: &str) -> String {
    format!(r#"<g class="work">{elements}</g>"#)
}
