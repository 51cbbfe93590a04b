//! A partition puzzle being solved by hand: the player's work, what it amounts to, and its saved form.

pub mod saved;
pub mod spent;
mod standing;
pub mod stored_games;

use std::rc::Rc;

pub use standing::{Standing, Violation};

use super::stroke::{Stroke, toggle};
use crate::puzzles::grid::Cell;
use crate::puzzles::partition::play::deduce::Deduction;
use crate::puzzles::partition::{Puzzle, Region, Wall};

/// What a press on the grid does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlayTool {
    Paint,
    Borders,
    Erase,
}

/// What the player has drawn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    /// Each cell's region, in reading order. A mark is always painted in its own.
    pub painted: Vec<Option<Region>>,
    /// Sorted, and never where the puzzle has a wall or a hole.
    pub borders: Vec<Wall>,
    /// While a guess is tried: the game as it was before.
    pub before_guess: Option<Rc<Game>>,
}

impl Game {
    pub fn start(puzzle: &Puzzle) -> Self {
        Self {
            painted: puzzle.size().cells().map(|cell| puzzle.mark_at(cell)).collect(),
            borders: Vec::new(),
            before_guess: None,
        }
    }

    pub fn owner(&self, puzzle: &Puzzle, cell: Cell) -> Option<Region> {
        self.painted[puzzle.size().index(cell)]
    }

    /// Whether nothing is drawn yet. To start a guess is not a move.
    pub fn is_untouched(&self, puzzle: &Puzzle) -> bool {
        self.guessing_from(None) == Self::start(puzzle)
    }

    pub fn is_guessing(&self) -> bool {
        self.before_guess.is_some()
    }

    /// The same drawing, as part of a guess that began at `before`, or of none.
    pub fn guessing_from(&self, before: Option<Rc<Self>>) -> Self {
        Self {
            before_guess: before,
            ..self.clone()
        }
    }

    /// A mark keeps its own region, and a hole has none.
    fn paint(&mut self, puzzle: &Puzzle, cell: Cell, region: Option<Region>) {
        if puzzle.mark_at(cell).is_none() && !puzzle.is_hole(cell) {
            self.painted[puzzle.size().index(cell)] = region;
        }
    }

    fn painting(&self, puzzle: &Puzzle, cells: &[Cell], region: Option<Region>) -> Self {
        let mut game = self.clone();
        for &cell in cells {
            game.paint(puzzle, cell, region);
        }
        game
    }

    pub fn erasing(&self, puzzle: &Puzzle, cells: &[Cell], borders: &[Wall]) -> Self {
        let mut game = self.painting(puzzle, cells, None);
        game.borders.retain(|border| !borders.contains(border));
        game
    }

    /// The game with each deduction's cell painted.
    pub fn following(&self, puzzle: &Puzzle, deductions: &[Deduction]) -> Self {
        let mut game = self.clone();
        for deduction in deductions {
            game.paint(puzzle, deduction.cell, Some(deduction.region));
        }
        game
    }

    /// Whether the first side that the stroke passes has a border. Such a stroke is aimed at borders, not at paint.
    fn meets_border_first(&self, stroke: &Stroke) -> bool {
        stroke.edges.first().is_some_and(|edge| self.borders.contains(edge))
    }

    /// The game after a stroke. With Paint, a press on a painted cell clears it.
    pub fn after(&self, puzzle: &Puzzle, tool: PlayTool, brush: Region, stroke: &Stroke) -> Self {
        match tool {
            PlayTool::Paint if stroke.cells.len() == 1 && self.owner(puzzle, stroke.first_cell()).is_some() => {
                let cleared: &[Cell] = if stroke.is_over { &stroke.cells } else { &[] };
                self.erasing(puzzle, cleared, &[])
            }
            PlayTool::Paint => self.painting(puzzle, &stroke.cells, Some(brush)),
            PlayTool::Erase if self.meets_border_first(stroke) => self.erasing(puzzle, &[], &stroke.edges),
            PlayTool::Erase => self.erasing(puzzle, &stroke.cells, &stroke.edges),
            PlayTool::Borders => {
                let mut edges = stroke.edges.clone();
                edges.retain(|&edge| puzzle.is_open_side(edge));
                Self {
                    borders: toggle(&self.borders, &edges),
                    ..self.clone()
                }
            }
        }
    }
}
