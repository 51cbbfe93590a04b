//! The knight's lesson: from a guess, through recursion and memoisation, to dynamic programming.

mod experiment;
mod recursion;
mod table;

use super::code::{CodeStep, program};
use super::{Lesson, Step};
use crate::puzzles::knight::{Knight, Piece};
use crate::words::lessons::Passage;

/// Within these, a table's fractions fit in its squares.
const LONGEST_SIDE: usize = 8;
const MOST_MOVES: u64 = 5;

const CODE: CodeStep = CodeStep {
    solutions: &[
        (Passage::StepMemoisation, program!("knight_memo")),
        (Passage::StepTable, program!("knight")),
    ],
    with_bug: program!("with_bug/knight"),
    cost: Passage::KnightCost,
    mistakes: &[
        Passage::KnightUnequal,
        Passage::KnightReturns,
        Passage::KnightInPlace,
        Passage::KnightLateDivision,
    ],
    limits: &[Passage::KnightInput, Passage::KnightBeyond, Passage::KnightRange],
};

impl Lesson for Knight {
    const EXAMPLE: &str = "n=4&k=3&r=0&c=0";
    const STEPS: &[Step<Self>] = &[
        (Passage::StepGuess, experiment::guess),
        (Passage::StepSimulate, experiment::simulate),
        (Passage::StepRecursion, recursion::tree),
        (Passage::StepMemoisation, recursion::memoisation),
        (Passage::StepTable, table::fill_in),
        (Passage::StepCode, |_, reader| CODE.slide(reader)),
    ];
    const LIMITS: Passage = Passage::KnightLimits;

    /// With two moves from the start, two paths lead back to it, and so a question is repeated.
    fn is_small_enough(&self) -> bool {
        self.board().piece() == Piece::KNIGHT
            && self.board().size().longest_side() <= LONGEST_SIDE
            && (1..=MOST_MOVES).contains(&self.moves())
            && self.board().landings(self.start()).count() >= 2
    }
}
