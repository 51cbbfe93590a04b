//! A puzzle in black and white, for a worksheet.

use crate::model::picture::paths::{SQUARE, inner_lines, outline, path_along, path_around, path_at_each};
use crate::model::picture::{centre, line};
use crate::puzzles::grid::Cell;
use crate::puzzles::partition::{Puzzle, Solution, Wall};

/// The room around the grid that its outline needs.
pub const PAPER_MARGIN: f64 = 8.0;

const INK: &str = "#000";
/// A wall is a hollow bar, so that a pencilled border cannot pass for one.
const WALL_THICKNESS: f64 = 17.0;

/// With a solution, its borders are drawn in place of the walls, which lie along them.
pub fn on_paper(puzzle: &Puzzle, solution: Option<&Solution>) -> String {
    let size = puzzle.size();
    let mut svg = line(&inner_lines(size), INK, 1.5, r#"stroke-dasharray="2 7""#);
    svg += &format!(r#"<path d="{}" fill="{INK}"/>"#, path_at_each(puzzle.holes(), SQUARE));
    svg += &line(&outline(size), INK, 8.0, "");

    let hollow = format!(r##"fill="#fff" stroke="{INK}" stroke-width="4.5""##);
    if let Some(solution) = solution {
        let owner = |cell: Cell| solution.owners()[size.index(cell)];
        let borders = Vec::from_iter(Wall::all(size).filter(|side| owner(side.0) != owner(side.1)));
        svg += &line(&path_along(&borders), INK, 9.0, r#"class="borders""#);
    } else {
        let walls = path_around(puzzle.walls(), WALL_THICKNESS);
        svg += &format!(r#"<path d="{walls}" {hollow}/>"#);
    }
    for (x, y) in puzzle.marks().iter().copied().map(centre) {
        svg += &format!(r#"<circle cx="{x}" cy="{y}" r="25" {hollow}/>"#);
    }
    format!(r#"<g transform="translate({PAPER_MARGIN} {PAPER_MARGIN})">{svg}</g>"#)
}
