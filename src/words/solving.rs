//! What the solvers and the checkers find, in words.

use super::figures::{abridged, grouped, region_name};
use super::{Language, Phrase, Wording, say, worded};
use crate::puzzles::grid::{Cell, Offset};
use crate::puzzles::knight::Piece;
use crate::puzzles::partition::Puzzle;
use crate::puzzles::partition::check::{Broken, Rule};
use crate::puzzles::partition::generate::Style;
use crate::puzzles::partition::play::deduce::{Because, Deduction, Level, Snag};
use crate::puzzles::partition::play::hint::Unsettled;
use crate::puzzles::partition::refute::{Obstacle, Reason};
use crate::puzzles::verdict::{Clue, Mistake};

worded!(Level: Easy => Easy, Medium => Medium, Hard => Hard);
worded!(Style: Walls => FieldWalls, Holes => FieldHoles);
worded!(Unsettled: OutOfTime => OutOfTime, Rejected => Rejected);

/// A mistake that would give someone's wrong answers.
pub struct Suspicion {
    pub mistake: Mistake,
    /// The sentence may count its jumps.
    pub piece: Piece,
    /// How many wrong answers it explains.
    pub matches: usize,
}

impl Wording for Suspicion {
    fn words(&self, language: Language) -> String {
        let matches = self.matches;
        let phrase = match self.mistake {
            Mistake::EquallyLikelyPaths => Phrase::EquallyLikelyPaths,
            Mistake::NotDivided => Phrase::NotDivided,
            Mistake::MovesOffByOne => Phrase::MovesOffByOne,
            Mistake::MayReturn => Phrase::MayReturn,
            Mistake::OneBasedStart => Phrase::OneBasedStart,
            Mistake::OutOfFloatRange => Phrase::OutOfFloatRange,
            Mistake::EdgeExcluded => Phrase::EdgeExcluded,
            Mistake::EdgeIncluded => Phrase::EdgeIncluded,
            Mistake::JumpMissing(missing) => return say!(language, JumpMissing, jump_text(missing), "", matches),
            Mistake::JumpRepeated { twice, missing } => {
                return say!(language, JumpRepeated, jump_text(twice), jump_text(missing), matches);
            }
            Mistake::InPlace => Phrase::InPlace,
            Mistake::WalksOverflow32 => Phrase::WalksOverflow32,
            Mistake::WalksOverflow64 => Phrase::WalksOverflow64,
            Mistake::ChanceOfFalling => Phrase::ChanceOfFalling,
            Mistake::AsPercentage => Phrase::AsPercentage,
            Mistake::Overflow32 => Phrase::Overflow32,
            Mistake::Overflow64 => Phrase::Overflow64,
            Mistake::KOffByOne => Phrase::KOffByOne,
            Mistake::BelowZero => Phrase::BelowZero,
            Mistake::HalvedAfterModulus => Phrase::HalvedAfterModulus,
            Mistake::NoRefill => Phrase::NoRefill,
            Mistake::NeverDecreases => Phrase::NeverDecreases,
            Mistake::ModulusMissing => Phrase::ModulusMissing,
            Mistake::ModulusApplied => Phrase::ModulusApplied,
            Mistake::FloatRounding => Phrase::FloatRounding,
            Mistake::OnlySmallest => Phrase::OnlySmallest,
            Mistake::OnlyLargest => Phrase::OnlyLargest,
            Mistake::LargestMinusSmallest => Phrase::LargestMinusSmallest,
            Mistake::SignKept => Phrase::SignKept,
        };
        language.fill(phrase, &[&self.piece.jumps().len(), &"", &matches])
    }
}

fn jump_text((down, right): Offset) -> String {
    format!("({down:+},{right:+})")
}

impl Wording for Clue {
    fn words(&self, language: Language) -> String {
        match *self {
            Self::NotFinite => say!(language, ClueNotFinite),
            Self::Negative => say!(language, ClueNegative),
            Self::AboveOne => say!(language, ClueAboveOne),
            Self::TooFewDigits => say!(language, ClueTooFewDigits),
            Self::TooShortToExplain => say!(language, ClueTooShortToExplain),
            Self::RightTo(digits) => say!(language, ClueRightTo, digits),
            Self::NotWhole => say!(language, ClueNotWhole),
            Self::NotReduced => say!(language, ClueNotReduced),
            Self::TooLarge(by) => say!(language, ClueTooLarge, grouped(by)),
            Self::TooSmall(by) => say!(language, ClueTooSmall, grouped(by)),
        }
    }
}

/// Why this puzzle has no solution.
impl Wording for (&Puzzle, &Reason) {
    fn words(&self, language: Language) -> String {
        let &(puzzle, reason) = self;
        let region_size = puzzle.region_size();
        let marks = reason.marks.len();
        let cells = reason.cells.len();
        let places = abridged(&reason.marks, " ");
        match reason.obstacle {
            Obstacle::TooLittleRoom => {
                let reached = grouped(cells + marks);
                let needed = grouped(marks * region_size);
                if marks == 1 {
                    say!(language, MarkCramped, places, reached, needed)
                } else {
                    say!(language, MarksCramped, marks, places, reached, needed)
                }
            }
            Obstacle::OutOfReach => say!(language, OutOfReach, cells, abridged(&reason.cells, " "), region_size),
            Obstacle::TooFewMarks => {
                let room = grouped(marks * (region_size - 1));
                say!(language, TooFewMarks, marks, places, grouped(cells), room)
            }
            Obstacle::TooFewExits if reason.fit_inside == 0 => say!(language, AllNeedExits, marks, places, cells),
            Obstacle::TooFewExits => say!(language, TooFewExits, marks, places, marks - reason.fit_inside, cells),
            Obstacle::Search => say!(language, OnlySearch),
        }
    }
}

/// A rule of this puzzle that some regions break.
impl Wording for (&Puzzle, &Broken) {
    fn words(&self, language: Language) -> String {
        let &(puzzle, broken) = self;
        let cells = abridged(&broken.cells, " ");
        match broken.rule {
            Rule::Uncovered => say!(language, Uncovered, cells),
            Rule::Overlap => say!(language, Overlap, cells),
            Rule::CoversHole => say!(language, CoversHole, cells),
            Rule::WrongSize => say!(language, WrongSize, cells, broken.cells.len(), puzzle.region_size()),
            Rule::NoMark => say!(language, NoMark, cells),
            Rule::SeveralMarks => say!(language, SeveralMarks, cells),
            Rule::Disconnected => say!(language, Disconnected, cells),
            Rule::CrossesWall => say!(language, CrossesWall, cells),
            Rule::Solvable => say!(language, Solvable),
        }
    }
}

/// With each cell's row and column.
impl Wording for Deduction {
    fn words(&self, language: Language) -> String {
        self.words_naming(language, &|cell| cell.to_string())
    }
}

impl Deduction {
    /// The reason, in which each cell goes by the `name` given to it.
    pub fn words_naming(&self, language: Language, name: &dyn Fn(Cell) -> String) -> String {
        let cell = name(self.cell);
        let region = region_name(self.region);
        match self.because {
            Because::OnlyWay => say!(language, OnlyWay, region, cell),
            Because::OnlyWayOut { detached } => say!(language, OnlyWayOut, region, cell, name(detached)),
            Because::OnlyMark => say!(language, OnlyMark, region, cell),
            Because::Bottleneck => say!(language, Bottleneck, region, cell),
            Because::Bridge { detached } => say!(language, Bridge, region, cell, name(detached)),
            Because::Pocket { rival, stranded } => {
                say!(language, Pocket, region, cell, region_name(rival), name(stranded))
            }
            Because::WhatIf { rival, moves, snag } => {
                let rival = region_name(rival);
                let snag = match snag {
                    Snag::Stranded(stranded) => say!(language, SnagStranded, name(stranded)),
                    Snag::Cramped(cramped) => say!(language, SnagCramped, region_name(cramped)),
                };
                match moves {
                    0 => say!(language, WhatIfAtOnce, region, cell, rival, snag),
                    _ => say!(language, WhatIf, region, cell, rival, snag, moves),
                }
            }
            Because::Revealed => say!(language, Revealed, region, cell),
        }
    }
}
