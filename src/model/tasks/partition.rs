//! Solving, counting, making, reviewing and hinting at partition puzzles.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::{Report, Task};
use crate::model::daily::earlier::{Dates, EarlierGames};
use crate::puzzles::deadline::Deadline;
use crate::puzzles::partition;
use crate::puzzles::partition::count::{Census, census};
use crate::puzzles::partition::generate::{Generated, Order, generate, series};
use crate::puzzles::partition::play::authoring::{Review, made_unique, review};
use crate::puzzles::partition::play::deduce::Deduction;
use crate::puzzles::partition::play::hint::{Hint, Unsettled, hint, walkthrough};
use crate::puzzles::partition::quick::only_solution;
use crate::puzzles::partition::{Outcome, Puzzle, Region, Solution, Wall};

/// A puzzle's solution, or the reason that it has none.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct PartitionTask {
    pub puzzle: Rc<Puzzle>,
    pub seconds: f64,
}

impl Task for PartitionTask {
    type Output = Outcome;

    fn run(&self, report: Report) -> Outcome {
        partition::solve(&self.puzzle, &mut Deadline::limited(self.seconds).reporting(report))
    }

    fn at_once(&self) -> Option<Outcome> {
        only_solution(&self.puzzle).map(Outcome::Solved)
    }
}

/// A puzzle's solutions beside the `first`.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct CountTask {
    pub puzzle: Rc<Puzzle>,
    pub first: Solution,
    pub seconds: f64,
}

impl CountTask {
    /// Nobody steps through more solutions than this.
    const ENOUGH: u64 = 1000;
    /// The solutions that are sent to the page have at most this many cells between them.
    const MOST_CELLS: usize = 250_000;

    /// Whether more time would count further.
    pub fn ran_out(census: &Census) -> bool {
        !census.complete && census.count < Self::ENOUGH
    }
}

impl Task for CountTask {
    type Output = Census;

    fn run(&self, report: Report) -> Census {
        let keep = (Self::MOST_CELLS / self.puzzle.size().area()).min(Self::ENOUGH as usize);
        let mut deadline = Deadline::limited(self.seconds).reporting(report);
        census(&self.puzzle, &self.first, Self::ENOUGH, keep, &mut deadline)
    }

    fn at_once(&self) -> Option<Census> {
        Some(Census {
            count: 1,
            complete: true,
            solutions: vec![only_solution(&self.puzzle)?],
            unsettled: Vec::new(),
        })
    }
}

impl Task for Order {
    type Output = Generated;

    fn run(&self, _: Report) -> Generated {
        generate(*self)
    }
}

impl Task for EarlierGames {
    type Output = Dates;

    fn run(&self, _: Report) -> Dates {
        self.dates()
    }
}

/// The puzzles of a worksheet.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct SheetTask {
    pub order: Order,
    pub count: usize,
}

impl Task for SheetTask {
    type Output = Vec<Generated>;

    fn run(&self, report: Report) -> Self::Output {
        series(self.order, self.count, report)
    }
}

/// The puzzle with the walls that leave it only this solution.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct UniqueTask {
    pub puzzle: Rc<Puzzle>,
    pub solution: Solution,
}

impl Task for UniqueTask {
    type Output = Puzzle;

    fn run(&self, report: Report) -> Puzzle {
        made_unique(&self.puzzle, &self.solution, report)
    }
}

/// The level and the spare walls of a puzzle that has only this solution.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct ReviewTask {
    pub puzzle: Rc<Puzzle>,
    pub solution: Solution,
}

impl Task for ReviewTask {
    type Output = Review;

    fn run(&self, report: Report) -> Review {
        review(&self.puzzle, &self.solution, report)
    }

    fn at_once(&self) -> Option<Review> {
        let is_plain = self.puzzle.walls().is_empty() && only_solution(&self.puzzle).is_some();
        is_plain.then(|| Review::of_deductions(&self.puzzle))
    }
}

/// The next hint for a player's position.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct HintTask {
    pub puzzle: Rc<Puzzle>,
    pub painted: Vec<Option<Region>>,
    pub borders: Vec<Wall>,
}

impl Task for HintTask {
    type Output = Result<Hint, Unsettled>;

    fn run(&self, report: Report) -> Self::Output {
        let mut deadline = Deadline::limited(partition::TIME_LIMIT).reporting(report);
        hint(&self.puzzle, &self.painted, &self.borders, &mut deadline)
    }
}

/// Every step from a puzzle's marks to a solution.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct WalkthroughTask(pub Rc<Puzzle>);

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub enum Walkthrough {
    Steps(Vec<Deduction>),
    Unsolvable,
    Unsettled(Unsettled),
}

impl Task for WalkthroughTask {
    type Output = Walkthrough;

    fn run(&self, report: Report) -> Walkthrough {
        let mut deadline = Deadline::limited(partition::TIME_LIMIT).reporting(report);
        match walkthrough(&self.0, &mut deadline) {
            Ok(Some(steps)) => Walkthrough::Steps(steps),
            Ok(None) => Walkthrough::Unsolvable,
            Err(cause) => Walkthrough::Unsettled(cause),
        }
    }
}
