//! The way from the marks to a solution, a deduction at a time.

use super::remark::Remark;
use crate::model::game::Game;
use crate::model::tasks::Walkthrough;
use crate::puzzles::partition::Puzzle;
use crate::puzzles::partition::play::deduce::Deduction;
use crate::words::{Language, Wording, say};

/// How far a replay has come.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ReplayPosition {
    /// After so many steps, the last of which is explained.
    After(usize),
    /// The whole solution, with nothing explained.
    Solution,
}

/// A replay as it is shown.
#[derive(Clone, Copy)]
pub struct Replay<'a> {
    pub position: ReplayPosition,
    /// `None` while it is being worked out.
    pub walkthrough: Option<&'a Walkthrough>,
}

impl<'a> Replay<'a> {
    pub fn steps(self) -> &'a [Deduction] {
        match self.walkthrough {
            Some(Walkthrough::Steps(steps)) => steps,
            _ => &[],
        }
    }

    pub fn steps_shown(self) -> &'a [Deduction] {
        match self.position {
            ReplayPosition::After(count) => self.steps().get(..count).unwrap_or(self.steps()),
            ReplayPosition::Solution => self.steps(),
        }
    }

    pub fn explained(self) -> Option<&'a Deduction> {
        match self.position {
            ReplayPosition::After(_) => self.steps_shown().last(),
            ReplayPosition::Solution => None,
        }
    }

    /// The game that the steps shown would make.
    pub fn game(self, puzzle: &Puzzle) -> Game {
        Game::start(puzzle).following(puzzle, self.steps_shown())
    }

    pub fn remark(self, language: Language) -> Remark {
        if let Some(deduction) = self.explained() {
            return Remark::of_deduction(deduction, language);
        }
        let words = match self.walkthrough {
            Some(Walkthrough::Unsettled(cause)) => cause.words(language),
            Some(Walkthrough::Unsolvable) => say!(language, HintUnsolvable),
            _ if self.position == ReplayPosition::After(0) => say!(language, WatchStart),
            _ => String::new(),
        };
        Remark::plain(words)
    }
}
