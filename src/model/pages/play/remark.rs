//! What the page says about the board, and the signs that go with it. There is one remark at a time, so that a sign
//! means one thing.

use crate::model::game::Violation;
use crate::model::picture::regions::{Sign, Signs, Trial};
use crate::puzzles::grid::Cell;
use crate::puzzles::partition::Puzzle;
use crate::puzzles::partition::check::Rule;
use crate::puzzles::partition::play::deduce::{Because, Deduction, Snag};
use crate::words::figures::abridged;
use crate::words::{Language, Wording, say};

#[derive(Debug, Default, PartialEq)]
pub struct Remark {
    /// For the eye: it names cells by their signs.
    pub shown: String,
    /// For screen readers: it names cells by row and column.
    pub spoken: String,
    pub signs: Signs,
    /// Whether it is about something wrong in the game.
    pub is_fault: bool,
}

impl Remark {
    /// A sentence that points at nothing.
    pub fn plain(words: String) -> Self {
        Self {
            shown: words.clone(),
            spoken: words,
            ..Self::default()
        }
    }

    /// A deduction's reason, with a star on its cell and a diamond on any second one.
    pub fn of_deduction(deduction: &Deduction, language: Language) -> Self {
        let sign = |cell: Cell| {
            if cell == deduction.cell {
                Sign::Star
            } else {
                Sign::Diamond
            }
        };
        let mut signs = Signs::default();
        for cell in [Some(deduction.cell), second_cell(deduction)].into_iter().flatten() {
            signs.cells.insert(cell, sign(cell));
        }
        if let Because::WhatIf { rival, .. } = deduction.because {
            signs.trial = Some(Trial {
                rival,
                forced: deduction.forced.clone(),
            });
        }
        Self {
            shown: deduction.words_naming(language, &|cell| sign(cell).to_string()),
            spoken: deduction.words(language),
            signs,
            is_fault: false,
        }
    }

    /// The first violation, and how many more there are.
    pub fn of_violations(puzzle: &Puzzle, violations: &[Violation], language: Language) -> Self {
        let Some((first, others)) = violations.split_first() else {
            return Self::default();
        };
        let mut remark = Self::of_violation(puzzle, first, language);
        if !others.is_empty() {
            remark.add(&say!(language, ViolationsMore, others.len()));
        }
        remark
    }

    fn of_violation(puzzle: &Puzzle, violation: &Violation, language: Language) -> Self {
        let cross = Sign::Cross;
        let region_size = puzzle.region_size();
        match violation {
            Violation::Rule(broken) => {
                let spoken = (puzzle, broken).words(language);
                let shown = match broken.rule {
                    Rule::WrongSize => say!(language, ViolationSize, cross, broken.cells.len(), region_size),
                    Rule::Disconnected => say!(language, ViolationCutOff, cross),
                    Rule::CrossesWall => say!(language, ViolationWall, cross),
                    // Paint can break no other rule.
                    _ => spoken.clone(),
                };
                Self::fault(shown, spoken, Signs::crossing(&broken.cells, &[]))
            }
            Violation::Room { cells, marks } => {
                let shown = say!(language, BadRoom, cells.len(), marks, cross, region_size);
                let spoken = say!(language, BadRoom, cells.len(), marks, cells[0], region_size);
                Self::fault(shown, spoken, Signs::crossing(cells, &[]))
            }
            Violation::BorderInside(borders) => {
                let beside = borders.iter().flat_map(|border| [border.0, border.1]);
                let spoken = say!(language, BorderInside, abridged(beside, " "));
                Self::fault(
                    say!(language, ViolationBorder, cross),
                    spoken,
                    Signs::crossing(&[], borders),
                )
            }
        }
    }

    pub fn fault(shown: String, spoken: String, signs: Signs) -> Self {
        Self {
            shown,
            spoken,
            signs,
            is_fault: true,
        }
    }

    /// Goes on with another sentence.
    pub fn add(&mut self, sentence: &str) {
        self.shown = format!("{} {sentence}", self.shown);
        self.spoken = format!("{} {sentence}", self.spoken);
    }
}

/// The cell that a reason speaks of besides its own.
fn second_cell(deduction: &Deduction) -> Option<Cell> {
    match deduction.because {
        Because::OnlyWayOut { detached } | Because::Bridge { detached } => Some(detached),
        Because::Pocket { stranded, .. } => Some(stranded),
        Because::WhatIf { snag, .. } => match snag {
            Snag::Stranded(stranded) => Some(stranded),
            Snag::Cramped(_) => None,
        },
        Because::OnlyWay | Because::OnlyMark | Because::Bottleneck | Because::Revealed => None,
    }
}
