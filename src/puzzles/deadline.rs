//! The observer that every long computation takes: a deadline, and someone to tell of progress.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use web_time::Instant;

/// Reading the clock costs as much as hundreds of cell updates, so it is read once in this many.
const WORK_BETWEEN_CHECKS: usize = 100_000;
/// Progress is reported no more often than this.
const TIME_BETWEEN_REPORTS: Duration = Duration::from_millis(100);

/// The time limit passed before the computation was done.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct OutOfTime;

/// A time limit that runs from its creation. A computation calls [`Self::spend`] as it goes, and stops on an error.
pub struct Deadline<'a> {
    began: Instant,
    limit: Option<Duration>,
    work_done: u64,
    /// The work at which the attempt that is running [`Self::within`] an allowance is abandoned.
    work_limit: u64,
    /// The work done since the clock was last read.
    unchecked_work: usize,
    /// The time from `began` to the last report.
    last_report: Duration,
    /// How far the work has come, if it has said.
    share_done: Option<f64>,
    report: Option<&'a dyn Fn(f64)>,
}

impl<'a> Deadline<'a> {
    /// A deadline that never passes.
    pub fn unlimited() -> Self {
        Self {
            began: Instant::now(),
            limit: None,
            work_done: 0,
            work_limit: u64::MAX,
            unchecked_work: 0,
            last_report: Duration::ZERO,
            share_done: None,
            report: None,
        }
    }

    /// A deadline so many seconds from now. A number that no `Duration` can hold sets no limit.
    pub fn limited(seconds: f64) -> Self {
        Self {
            limit: Duration::try_from_secs_f64(seconds).ok(),
            ..Self::unlimited()
        }
    }

    /// The same deadline, which now and then tells `report` the progress, from 0 to 1.
    pub fn reporting(self, report: &'a dyn Fn(f64)) -> Self {
        Self {
            report: Some(report),
            ..self
        }
    }

    /// All the work that has been spent.
    pub fn work_done(&self) -> u64 {
        self.work_done
    }

    /// The result of `attempt`, or `None` if it was abandoned because it spent more work than its `allowance`.
    pub fn within<T>(
        &mut self,
        allowance: u64,
        attempt: impl FnOnce(&mut Self) -> Result<T, OutOfTime>,
    ) -> Result<Option<T>, OutOfTime> {
        let outer_limit = self.work_limit;
        let own_limit = self.work_done.saturating_add(allowance);

        self.work_limit = outer_limit.min(own_limit);
        let outcome = attempt(self);
        self.work_limit = outer_limit;

        match outcome {
            Err(OutOfTime) if self.work_done > own_limit => Ok(None),
            outcome => outcome.map(Some),
        }
    }

    /// Says how far the work has come. Where nobody says, progress is the share of the time limit used.
    pub fn reached(&mut self, share_done: f64) {
        self.share_done = Some(share_done);
    }

    /// Accounts for `work`, measured roughly in cells touched.
    pub fn spend(&mut self, work: usize) -> Result<(), OutOfTime> {
        self.work_done += work as u64;
        if self.work_done > self.work_limit {
            return Err(OutOfTime);
        }

        self.unchecked_work = self.unchecked_work.saturating_add(work);
        if self.unchecked_work < WORK_BETWEEN_CHECKS {
            return Ok(());
        }

        let elapsed = self.began.elapsed();
        if self.limit.is_some_and(|limit| elapsed >= limit) {
            return Err(OutOfTime);
        }
        self.unchecked_work = 0;

        if let Some(report) = self.report
            && elapsed >= self.last_report + TIME_BETWEEN_REPORTS
        {
            self.last_report = elapsed;
            report(self.progress(elapsed).min(1.0));
        }
        Ok(())
    }

    fn progress(&self, elapsed: Duration) -> f64 {
        if let Some(share_done) = self.share_done {
            return share_done;
        }
        match self.limit {
            Some(limit) => elapsed.div_duration_f64(limit),
            None => 0.0,
        }
    }
}
