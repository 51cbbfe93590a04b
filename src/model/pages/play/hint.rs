//! A hint, given in stages so that the player can stop at any of them.

use crate::model::game::Game;
use crate::puzzles::deadline::OutOfTime;
use crate::puzzles::grid::Cell;
use crate::puzzles::partition::deduce::{Because, Deduction, Snag};
use crate::puzzles::partition::hint::Hint;
use crate::puzzles::partition::{Puzzle, Wall};
use crate::words::figures::abridged;
use crate::words::{Language, Phrase, Wording, say};

/// How much of a hint has been asked for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum HintStage {
    Where,
    Why,
}

/// What the hint shows now. Its button leads on from there.
#[derive(Clone, Debug, PartialEq)]
pub enum HintStep {
    /// Nothing yet.
    Unasked,
    /// The cells to look at.
    Where(Deduction),
    /// The deduction in words.
    Why(Deduction),
    /// No deduction applies, and a cell of a solution is on offer.
    Reveal(Deduction),
    Mistake {
        cells: Vec<Cell>,
        borders: Vec<Wall>,
    },
    Unsolvable,
    OutOfTime,
}

impl HintStep {
    pub fn new(stage: HintStage, hint: &Result<Hint, OutOfTime>) -> Self {
        match hint.clone() {
            Ok(Hint::Move(deduction)) if deduction.because == Because::Revealed => Self::Reveal(deduction),
            Ok(Hint::Move(deduction)) if stage == HintStage::Where => Self::Where(deduction),
            Ok(Hint::Move(deduction)) => Self::Why(deduction),
            Ok(Hint::Mistake { cells, borders }) => Self::Mistake { cells, borders },
            Ok(Hint::Unsolvable) => Self::Unsolvable,
            Ok(Hint::Finished) => Self::Unasked,
            Err(OutOfTime) => Self::OutOfTime,
        }
    }

    pub fn button(&self) -> Phrase {
        match self {
            Self::Unasked | Self::Unsolvable | Self::OutOfTime => Phrase::Hint,
            Self::Where(_) => Phrase::HintWhy,
            Self::Why(_) => Phrase::HintDo,
            Self::Reveal(_) => Phrase::HintReveal,
            Self::Mistake { .. } => Phrase::HintTakeBack,
        }
    }

    pub fn words(&self, puzzle: &Puzzle, game: &Game, language: Language) -> String {
        match self {
            Self::Unasked => String::new(),
            Self::Where(_) => say!(language, HintLook, abridged(self.cells_to_note(puzzle, game), " ")),
            Self::Why(deduction) => deduction.words(language),
            Self::Reveal(_) => say!(language, HintNone),
            Self::Mistake { .. } => say!(language, HintMistake, abridged(self.cells_to_blame(), " ")),
            Self::Unsolvable => say!(language, HintUnsolvable),
            Self::OutOfTime => say!(language, OutOfTime),
        }
    }

    pub fn cells_to_note(&self, puzzle: &Puzzle, game: &Game) -> Vec<Cell> {
        match self {
            Self::Where(deduction) => where_to_look(puzzle, game, deduction),
            Self::Why(deduction) => {
                let mut cells = where_to_look(puzzle, game, deduction);
                cells.push(deduction.cell);
                cells
            }
            _ => Vec::new(),
        }
    }

    pub fn cells_to_blame(&self) -> Vec<Cell> {
        let Self::Mistake { cells, borders } = self else {
            return Vec::new();
        };
        let beside_borders = borders.iter().flat_map(|border| [border.0, border.1]);
        cells.iter().copied().chain(beside_borders).collect()
    }
}

/// The cells that lead to a deduction, without giving away whose its cell is.
fn where_to_look(puzzle: &Puzzle, game: &Game, deduction: &Deduction) -> Vec<Cell> {
    let cell = deduction.cell;
    match deduction.because {
        Because::OnlyWay | Because::Bottleneck => {
            let is_in_region = |&other: &Cell| game.owner(puzzle, other) == Some(deduction.region);
            puzzle.size().cells().filter(is_in_region).collect()
        }
        Because::Pocket { stranded, .. } => vec![cell, stranded],
        Because::WhatIf { snag, .. } => match snag {
            Snag::Stranded(stranded) => vec![cell, stranded],
            Snag::Cramped(region) => vec![cell, puzzle.mark(region)],
        },
        Because::OnlyMark | Because::Revealed => vec![cell],
    }
}
