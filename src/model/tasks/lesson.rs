//! The worked example of the Learn tab.

use serde::{Deserialize, Serialize};

use super::{Report, Task};
use crate::model::lessons::Worked;
use crate::model::lessons::write_up::WriteUp;
use crate::puzzles::deadline::Deadline;
use crate::reading::link::Link;
use crate::words::Language;

/// A link's problem, worked through as its lesson teaches.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct LessonTask {
    pub link: Link,
    pub language: Language,
}

impl Task for LessonTask {
    /// `None` while the problem is unfinished or at fault.
    type Output = Option<WriteUp>;

    fn run(&self, report: Report) -> Self::Output {
        let problem = self.link.checked().ok()?;
        let worked = Worked::new(&problem, &mut Deadline::unlimited().reporting(report)).ok()?;
        Some(WriteUp::new(&worked, self.language))
    }
}
