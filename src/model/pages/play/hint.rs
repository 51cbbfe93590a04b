//! A hint, given in stages so that the player can stop at any of them.

use crate::model::game::Game;
use crate::puzzles::grid::Cell;
use crate::puzzles::partition::Puzzle;
use crate::puzzles::partition::deduce::{Because, Deduction, Snag};
use crate::puzzles::partition::hint::{Hint, Mistake, Unsettled};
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
    Mistake(Mistake),
    Unsolvable,
    Unsettled(Unsettled),
}

impl HintStep {
    pub fn new(stage: HintStage, hint: &Result<Hint, Unsettled>) -> Self {
        match hint.clone() {
            Ok(Hint::Move(deduction)) if deduction.because == Because::Revealed => Self::Reveal(deduction),
            Ok(Hint::Move(deduction)) if stage == HintStage::Where => Self::Where(deduction),
            Ok(Hint::Move(deduction)) => Self::Why(deduction),
            Ok(Hint::Mistake(mistake)) => Self::Mistake(mistake),
            Ok(Hint::Unsolvable) => Self::Unsolvable,
            Ok(Hint::Finished) => Self::Unasked,
            Err(cause) => Self::Unsettled(cause),
        }
    }

    pub fn button(&self) -> Phrase {
        match self {
            Self::Unasked | Self::Unsolvable | Self::Unsettled(_) => Phrase::Hint,
            Self::Where(_) => Phrase::HintWhy,
            Self::Why(_) => Phrase::HintDo,
            Self::Reveal(_) => Phrase::HintReveal,
            Self::Mistake(_) => Phrase::HintTakeBack,
        }
    }

    pub fn words(&self, puzzle: &Puzzle, game: &Game, language: Language) -> String {
        match self {
            Self::Unasked => String::new(),
            Self::Where(_) => say!(language, HintLook, abridged(self.cells_to_note(puzzle, game), " ")),
            Self::Why(deduction) => deduction.words(language),
            Self::Reveal(_) => say!(language, HintNone),
            Self::Mistake(mistake) => mistake_words(mistake, language),
            Self::Unsolvable => say!(language, HintUnsolvable),
            Self::Unsettled(cause) => cause.words(language),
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
        let Self::Mistake(Mistake { cells, borders, .. }) = self else {
            return Vec::new();
        };
        let beside_borders = borders.iter().flat_map(|border| [border.0, border.1]);
        cells.iter().copied().chain(beside_borders).collect()
    }
}

/// Borders are named as such, since the paint beside them may be right.
fn mistake_words(mistake: &Mistake, language: Language) -> String {
    let mut parts = Vec::new();
    if !mistake.cells.is_empty() {
        parts.push(abridged(&mistake.cells, " "));
    }
    for border in &mistake.borders {
        parts.push(say!(language, HintBorder, border.0, border.1));
    }
    let words = say!(language, HintMistake, abridged(parts, ", "));
    if mistake.is_least {
        return words;
    }
    format!("{words} {}", language.text(Phrase::HintMaybeLess))
}

/// The cells that lead to a deduction, without giving away whose its cell is.
fn where_to_look(puzzle: &Puzzle, game: &Game, deduction: &Deduction) -> Vec<Cell> {
    let cell = deduction.cell;
    match deduction.because {
        Because::OnlyWay | Because::OnlyWayOut { .. } | Because::Bottleneck | Because::Bridge { .. } => {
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
