//! The two problems whose input is a list: lockers and gap.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::{Report, Task};
use crate::model::summaries::{GapSummary, LockersSummary};
use crate::reading::draft::Problem;
use crate::reading::fault::Fault;
use crate::reading::fields::Field;
use crate::reading::link::Link;

/// Lists of up to this many bytes are solved in place.
const LONGEST_LIST_IN_PLACE: usize = 5000;

/// The answer to a lockers link. Its list may be too long to read in place, so the reading is part of the task.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct LockersTask(pub Link);

impl Task for LockersTask {
    type Output = Result<Rc<LockersSummary>, Vec<Fault>>;

    fn run(&self, _: Report) -> Self::Output {
        match self.0.checked()? {
            Problem::Lockers(lockers) => Ok(LockersSummary::new(&lockers).into()),
            _ => Err(Vec::new()),
        }
    }

    fn at_once(&self) -> Option<Self::Output> {
        run_if_short(self, self.0.text(Field::Coins))
    }
}

/// The answer to a gap link.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct GapTask(pub Link);

impl Task for GapTask {
    type Output = Result<GapSummary, Vec<Fault>>;

    fn run(&self, _: Report) -> Self::Output {
        match self.0.checked()? {
            Problem::Gap(gap) => Ok(GapSummary::new(&gap)),
            _ => Err(Vec::new()),
        }
    }

    fn at_once(&self) -> Option<Self::Output> {
        run_if_short(self, self.0.text(Field::Values))
    }
}

fn run_if_short<T: Task>(task: &T, list: &str) -> Option<T::Output> {
    if list.len() > LONGEST_LIST_IN_PLACE {
        return None;
    }
    Some(task.run(&|_| {}))
}
