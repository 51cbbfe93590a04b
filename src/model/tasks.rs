//! The work that pages ask for. A cheap task is done in place, within the frame; the rest go to the worker.

use std::rc::Rc;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;

use super::export::Export;
use super::form;
use super::link::Link;
use super::lists::{GapSummary, LockersSummary, gap, lockers};
use crate::api::judge::{self, Claim, Judgement};
use crate::puzzles::deadline::{Deadline, OutOfTime};
use crate::puzzles::knight::curve::SurvivalCurve;
use crate::puzzles::knight::heatmap::{Heatmap, Quantity};
use crate::puzzles::knight::{self, Knight, exact};
use crate::puzzles::partition::count::{Census, census};
use crate::puzzles::partition::deduce::Deduction;
use crate::puzzles::partition::generate::{Generated, Order, generate};
use crate::puzzles::partition::hint::{Hint, hint, walkthrough};
use crate::puzzles::partition::{self, Outcome, Puzzle, Solution, Wall};
use crate::puzzles::wide_float::WideFloat;
use crate::reading::fault::{Fault, Field};
use crate::reading::{self, Draft, Kind, Misread, Offer, letters};
use crate::words::{Language, Wording};

pub type Report<'a> = &'a dyn Fn(f64);

pub trait Task: Clone + PartialEq + Into<Job> + 'static {
    type Output: Serialize + DeserializeOwned;

    fn run(&self, report: Report) -> Self::Output;

    /// The output, if it can be had within a frame.
    fn at_once(&self) -> Option<Self::Output> {
        None
    }
}

macro_rules! jobs {
    ($($task:ident),*) => {
        /// Any task, on its way to the worker.
        #[derive(Serialize, Deserialize)]
        pub enum Job {
            $($task($task)),*
        }

        enum Urgency {
            $($task),*
        }

        impl Job {
            /// The lowest goes first.
            pub fn rank(&self) -> u8 {
                match self {
                    $(Self::$task(_) => Urgency::$task as u8),*
                }
            }

            /// The task's output, encoded.
            pub fn run(&self, report: Report) -> postcard::Result<Vec<u8>> {
                match self {
                    $(Self::$task(task) => postcard::to_allocvec(&task.run(report))),*
                }
            }
        }

        $(impl From<$task> for Job {
            fn from(task: $task) -> Self {
                Self::$task(task)
            }
        })*
    };
}

// The most urgent first.
jobs!(
    Read, Survive, Solve, Drain, Split, Order, Advise, Walk, Export, Judge, Shade, Reduce, Forecast, Count
);

/// The boards that are drawn as DOM cells are tried in place, for a few milliseconds.
fn in_place<T>(knight: &Knight, work: impl FnOnce(&mut Deadline) -> Result<T, OutOfTime>) -> Option<Result<T, Fault>> {
    (knight.board().size().area() <= 1024)
        .then(|| work(&mut Deadline::limited(0.02)).ok().map(Ok))
        .flatten()
}

fn knight_deadline<'a>(knight: &Knight, report: Report<'a>) -> Deadline<'a> {
    knight.deadline(knight::TIME_LIMIT).reporting(report)
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Survive(pub Rc<Knight>);

impl Task for Survive {
    type Output = Result<WideFloat, Fault>;

    fn run(&self, report: Report) -> Self::Output {
        Ok(knight::survival(&self.0, &mut knight_deadline(&self.0, report))?)
    }

    fn at_once(&self) -> Option<Self::Output> {
        in_place(&self.0, |deadline| knight::survival(&self.0, deadline))
    }
}

/// The heatmap after so many of the knight's moves.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Shade(pub Rc<Knight>, pub u64, pub Quantity);

impl Task for Shade {
    type Output = Result<Rc<Heatmap>, Fault>;

    fn run(&self, report: Report) -> Self::Output {
        Ok(Heatmap::new(&self.0.after(self.1), self.2, &mut knight_deadline(&self.0, report))?.into())
    }

    fn at_once(&self) -> Option<Self::Output> {
        in_place(&self.0, |deadline| {
            Heatmap::new(&self.0.after(self.1), self.2, deadline).map(Rc::new)
        })
    }
}

/// The exact fraction.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Reduce(pub Rc<Knight>);

impl Task for Reduce {
    type Output = Option<String>;

    fn run(&self, _: Report) -> Self::Output {
        exact::fraction(&self.0).ok()
    }
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Forecast(pub Rc<Knight>);

impl Task for Forecast {
    type Output = Result<SurvivalCurve, Fault>;

    fn run(&self, report: Report) -> Self::Output {
        Ok(SurvivalCurve::new(&self.0, &mut knight_deadline(&self.0, report))?)
    }
}

/// A puzzle, and the seconds that it may take.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Solve(pub Rc<Puzzle>, pub f64);

impl Task for Solve {
    type Output = Outcome;

    fn run(&self, report: Report) -> Outcome {
        partition::solve(&self.0, &mut Deadline::limited(self.1).reporting(report))
    }
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Count(pub Rc<Puzzle>, pub Solution, pub f64);

impl Count {
    /// Nobody steps through more solutions than this.
    const ENOUGH: u64 = 1000;

    pub fn ran_out(census: &Census) -> bool {
        !census.complete && census.count < Self::ENOUGH
    }
}

impl Task for Count {
    type Output = Census;

    fn run(&self, report: Report) -> Census {
        let keep = (250_000 / self.0.size.area()).min(Self::ENOUGH as usize);
        census(
            &self.0,
            &self.1,
            Self::ENOUGH,
            keep,
            &mut Deadline::limited(self.2).reporting(report),
        )
    }
}

impl Task for Order {
    type Output = Generated;

    fn run(&self, _: Report) -> Generated {
        generate(*self)
    }
}

/// A hint for these painted cells and borders. `None` if time runs out.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Advise(pub Rc<Puzzle>, pub Vec<Option<usize>>, pub Vec<Wall>);

impl Task for Advise {
    type Output = Option<Hint>;

    fn run(&self, report: Report) -> Self::Output {
        hint(
            &self.0,
            &self.1,
            &self.2,
            &mut Deadline::limited(partition::TIME_LIMIT).reporting(report),
        )
        .ok()
    }
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Walk(pub Rc<Puzzle>);

impl Task for Walk {
    /// `None` if time runs out, and `Some(None)` if there is no solution.
    type Output = Option<Option<Vec<Deduction>>>;

    fn run(&self, report: Report) -> Self::Output {
        walkthrough(&self.0, &mut Deadline::limited(partition::TIME_LIMIT).reporting(report)).ok()
    }
}

const LONGEST_LIST_IN_PLACE: usize = 5000;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Drain(pub Link);

impl Task for Drain {
    type Output = Result<LockersSummary, Vec<Fault>>;

    fn run(&self, _: Report) -> Self::Output {
        Ok(LockersSummary::new(&lockers(&self.0)?))
    }

    fn at_once(&self) -> Option<Self::Output> {
        (self.0.text(Field::Coins).len() <= LONGEST_LIST_IN_PLACE).then(|| self.run(&|_| {}))
    }
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Split(pub Link);

impl Task for Split {
    type Output = Result<GapSummary, Vec<Fault>>;

    fn run(&self, _: Report) -> Self::Output {
        Ok(GapSummary::new(&gap(&self.0)?))
    }

    fn at_once(&self) -> Option<Self::Output> {
        (self.0.text(Field::Values).len() <= LONGEST_LIST_IN_PLACE).then(|| self.run(&|_| {}))
    }
}

/// The claim in a link. `None` while the problem is unsound.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Judge(pub Link);

impl Task for Judge {
    type Output = Option<Result<Judgement, Fault>>;

    fn run(&self, report: Report) -> Self::Output {
        let problem = form::draft(&self.0)?.checked().ok()?;
        let claim = Claim::read(&problem, self.0.text(Field::Claim));
        Some(claim.and_then(|claim| claim.judge(&mut judge::deadline(&problem, None).reporting(report))))
    }
}

/// A pasted text or an opened file.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Read(pub Kind, pub Rc<ByteBuf>);

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Pasted {
    pub link: Link,
    /// The problem in words, in each language.
    pub read_as: [String; 3],
    pub offers: Vec<(Offer, Link)>,
}

impl Task for Read {
    type Output = Result<Pasted, Misread>;

    fn run(&self, _: Report) -> Self::Output {
        let reading = reading::read(self.0, &letters::decode(&self.1)?)?;
        let link =
            |draft: &Draft| form::link(draft).with_optional(Field::Claim, reading.claim.as_deref().unwrap_or_default());
        let offers = reading
            .offers
            .iter()
            .map(|(offer, draft)| (*offer, link(draft)))
            .collect();
        Ok(Pasted {
            link: link(&reading.draft),
            read_as: Language::ALL.map(|language| reading.draft.words(language)),
            offers,
        })
    }
}

impl Task for Export {
    type Output = Option<String>;

    fn run(&self, _: Report) -> Self::Output {
        self.text()
    }
}
