//! A puzzle without colour, for a worksheet.

use crate::model::picture::paths::{inner_lines, outline, path_along};
use crate::model::picture::{centre, line, terrain};
use crate::puzzles::grid::Cell;
use crate::puzzles::partition::{Puzzle, Solution, Wall};

/// The room around the grid that its outline needs.
pub const PAPER_MARGIN: f64 = 8.0;

const INK: &str = "#000";
const WALL_THICKNESS: f64 = 17.0;

/// With a solution, its borders are drawn in place of the walls, which lie along them.
pub fn on_paper(puzzle: &Puzzle, solution: Option<&Solution>) -> String {
    let size = puzzle.size();
    let mut svg = line(&inner_lines(size), INK, 1.5, r#"stroke-dasharray="2 7""#);
    svg += &terrain::holes(puzzle.holes());
    svg += &line(&outline(size), INK, 8.0, "");

    if let Some(solution) = solution {
        let owner = |cell: Cell| solution.owners()[size.index(cell)];
        let borders = Vec::from_iter(Wall::all(size).filter(|side| owner(side.0) != owner(side.1)));
        svg += &line(&path_along(&borders), INK, 9.0, r#"class="borders""#);
    } else {
        svg += &terrain::walls(puzzle.walls(), WALL_THICKNESS);
    }
    for &mark in puzzle.marks() {
        svg += &terrain::mark(centre(mark), 25.0, 4.5);
    }
    format!(r#"<g transform="translate({PAPER_MARGIN} {PAPER_MARGIN})">{svg}</g>"#)
}
