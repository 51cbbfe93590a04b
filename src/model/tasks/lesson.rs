//! The worked example of the Learn tab.

use serde::{Deserialize, Serialize};

use super::knight::in_place;
use super::{LONGEST_LIST_IN_PLACE, Report, Task};
use crate::model::lessons::Worked;
use crate::puzzles::deadline::Deadline;
use crate::reading::draft::Problem;
use crate::reading::link::Link;

/// A link's problem, worked through as its lesson teaches.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct LessonTask(pub Link);

impl Task for LessonTask {
    /// `None` while the problem is unfinished or at fault.
    type Output = Option<Worked>;

    fn run(&self, report: Report) -> Self::Output {
        let problem = self.0.checked().ok()?;
        Worked::new(&problem, &mut Deadline::unlimited().reporting(report)).ok()
    }

    fn at_once(&self) -> Option<Self::Output> {
        let address = self.0.address();
        if self.0.has_long_values() || address.len() > LONGEST_LIST_IN_PLACE {
            return None;
        }
        match &self.0.checked() {
            Ok(problem @ Problem::Knight(knight)) => {
                in_place(knight, |deadline| Worked::new(problem, deadline)).map(Some)
            }
            _ => Some(self.run(&|_| {})),
        }
    }
}
