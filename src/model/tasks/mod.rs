//! The work that pages ask for. A cheap task is done in place, within the frame; the rest go to the worker.

mod checking;
mod knight;
mod lists;
mod partition;
mod slide;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::daily::earlier::EarlierGames;
use super::export::Export;
pub use super::forms::knight::HeatmapTask;
use crate::puzzles::partition::generate::Order;
pub use checking::{OffersTask, PasteTask, VerdictTask};
pub use knight::{CompareTask, CurveTask, FractionTask, SurvivalTask};
pub use lists::{GapTask, LockersTask};
pub use partition::{
    CountTask, HintTask, PartitionTask, ReviewTask, SheetTask, UniqueTask, Walkthrough, WalkthroughTask,
};
pub use slide::SlideTask;

/// Hears the share of the work that is done.
pub type Report<'a> = &'a dyn Fn(f64);

/// A computation, with all that it needs. Equal tasks have equal outputs.
pub trait Task: Clone + PartialEq + Into<Job> + 'static {
    type Output: Serialize + DeserializeOwned;

    fn run(&self, report: Report) -> Self::Output;

    /// The output, if it can be had within a frame.
    fn at_once(&self) -> Option<Self::Output> {
        None
    }
}

macro_rules! jobs {
    ($($variant:ident($task:ident),)*) => {
        /// Any task, on its way to the worker.
        #[derive(Serialize, Deserialize)]
        pub enum Job {
            $($variant($task)),*
        }

        enum Urgency {
            $($variant),*
        }

        impl Job {
            /// The lowest goes first.
            pub fn rank(&self) -> u8 {
                match self {
                    $(Self::$variant(_) => Urgency::$variant as u8),*
                }
            }

            /// The task's output, encoded.
            pub fn run(&self, report: Report) -> postcard::Result<Vec<u8>> {
                match self {
                    $(Self::$variant(task) => postcard::to_allocvec(&task.run(report))),*
                }
            }
        }

        $(impl From<$task> for Job {
            fn from(task: $task) -> Self {
                Self::$variant(task)
            }
        })*
    };
}

/// Which worker does a job. An errand never has to interrupt the solving that is still wanted.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Lane {
    Solving,
    Errands,
}

impl Lane {
    pub const ALL: [Self; 2] = [Self::Solving, Self::Errands];
}

impl Job {
    pub fn lane(&self) -> Lane {
        match self {
            Self::Offers(_)
            | Self::Verdict(_)
            | Self::Compare(_)
            | Self::Export(_)
            | Self::Slide(_)
            | Self::Dates(_) => Lane::Errands,
            _ => Lane::Solving,
        }
    }
}

// The most urgent first.
jobs! {
    Paste(PasteTask),
    Survival(SurvivalTask),
    Partition(PartitionTask),
    Lockers(LockersTask),
    Gap(GapTask),
    NewPuzzle(Order),
    Sheet(SheetTask),
    Unique(UniqueTask),
    Hint(HintTask),
    Walkthrough(WalkthroughTask),
    Export(Export),
    Offers(OffersTask),
    Verdict(VerdictTask),
    Slide(SlideTask),
    Compare(CompareTask),
    Heatmap(HeatmapTask),
    Fraction(FractionTask),
    Curve(CurveTask),
    Count(CountTask),
    Review(ReviewTask),
    Dates(EarlierGames),
}

impl Task for Export {
    type Output = Option<String>;

    fn run(&self, _: Report) -> Self::Output {
        self.text()
    }
}
