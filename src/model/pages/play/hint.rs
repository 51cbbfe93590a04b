//! A hint, given in stages so that the player can stop at any of them.

use super::remark::Remark;
use crate::model::game::Game;
use crate::model::picture::regions::{Sign, Signs};
use crate::puzzles::grid::Cell;
use crate::puzzles::partition::Puzzle;
use crate::puzzles::partition::play::deduce::{Because, Deduction, Snag};
use crate::puzzles::partition::play::hint::{Hint, Mistake, Unsettled};
use crate::words::figures::{abridged, region_name};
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

    /// What the hint says and points at, if it has been asked for.
    pub fn remark(&self, puzzle: &Puzzle, game: &Game, language: Language) -> Option<Remark> {
        let remark = match self {
            Self::Unasked => return None,
            Self::Where(deduction) => where_to_look(puzzle, game, deduction, language),
            Self::Why(deduction) => {
                let mut remark = Remark::of_deduction(deduction, language);
                remark.signs.framed = where_to_look(puzzle, game, deduction, language).signs.framed;
                remark
            }
            Self::Reveal(_) => Remark::plain(say!(language, HintNone)),
            Self::Mistake(mistake) => what_to_take_back(mistake, language),
            Self::Unsolvable => Remark::plain(say!(language, HintUnsolvable)),
            Self::Unsettled(cause) => Remark::plain(cause.words(language)),
        };
        Some(remark)
    }
}

/// Borders are crossed and named as such, since the paint beside them may be right.
fn what_to_take_back(mistake: &Mistake, language: Language) -> Remark {
    let mut parts = Vec::new();
    if !mistake.cells.is_empty() {
        parts.push(abridged(&mistake.cells, " "));
    }
    for border in &mistake.borders {
        parts.push(say!(language, HintBorder, border.0, border.1));
    }
    let shown = say!(language, TakeBackCrossed, Sign::Cross);
    let spoken = say!(language, HintMistake, abridged(parts, ", "));
    let mut remark = Remark::fault(shown, spoken, Signs::crossing(&mistake.cells, &mistake.borders));
    if !mistake.is_least {
        remark.add(language.text(Phrase::HintMaybeLess));
    }
    remark
}

/// What leads to a deduction, without giving away whose its cell is.
fn where_to_look(puzzle: &Puzzle, game: &Game, deduction: &Deduction, language: Language) -> Remark {
    let mut signs = Remark::of_deduction(deduction, language).signs;
    signs.trial = None;
    let shown = match deduction.because {
        Because::OnlyWay | Because::OnlyWayOut { .. } | Because::Bottleneck | Because::Bridge { .. } => {
            let is_in_region = |&cell: &Cell| game.owner(puzzle, cell) == Some(deduction.region);
            signs.cells.clear();
            signs.framed.extend(puzzle.size().cells().filter(is_in_region));
            say!(language, LookAtRegion, region_name(deduction.region))
        }
        Because::WhatIf {
            snag: Snag::Cramped(cramped),
            ..
        } => {
            signs.framed.insert(puzzle.mark(cramped));
            say!(language, LookAtBoth, Sign::Star, region_name(cramped))
        }
        Because::Pocket { .. } | Because::WhatIf { .. } => say!(language, LookAtBoth, Sign::Star, Sign::Diamond),
        Because::OnlyMark | Because::Revealed => say!(language, LookAtCell, Sign::Star),
    };
    let places = signs.cells.keys().chain(&signs.framed);
    Remark {
        shown,
        spoken: say!(language, HintLook, abridged(places, " ")),
        signs,
        is_fault: false,
    }
}
