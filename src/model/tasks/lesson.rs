//! The worked example of the Learn tab.

use serde::{Deserialize, Serialize};

use super::{Report, Task};
use crate::model::lessons::Worked;
use crate::puzzles::deadline::Deadline;
use crate::reading::link::Link;

/// A link's problem, worked through as its lesson teaches. That is left to the worker, to keep the page small.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct LessonTask(pub Link);

impl Task for LessonTask {
    /// `None` while the problem is unfinished or at fault.
    type Output = Option<Worked>;

    fn run(&self, report: Report) -> Self::Output {
        let problem = self.0.checked().ok()?;
        Worked::new(&problem, &mut Deadline::unlimited().reporting(report)).ok()
    }
}
