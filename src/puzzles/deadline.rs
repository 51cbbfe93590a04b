//! The observer that every long computation takes: a deadline, and someone to tell of progress.

use std::time::Duration;

use web_time::Instant;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OutOfTime;

/// Reading the clock costs as much as hundreds of cell updates, so it is read once in this many.
const WORK_BETWEEN_LOOKS: usize = 100_000;
const TIME_BETWEEN_REPORTS: Duration = Duration::from_millis(100);

pub struct Deadline<'a> {
    began: Instant,
    limit: Option<Duration>,
    work: usize,
    reported: Duration,
    share_done: Option<f64>,
    report: Option<&'a dyn Fn(f64)>,
}

impl<'a> Deadline<'a> {
    pub fn unlimited() -> Self {
        Self {
            began: Instant::now(),
            limit: None,
            work: 0,
            reported: Duration::ZERO,
            share_done: None,
            report: None,
        }
    }

    pub fn limited(seconds: f64) -> Self {
        Self {
            limit: Duration::try_from_secs_f64(seconds).ok(),
            ..Self::unlimited()
        }
    }

    pub fn reporting(self, report: &'a dyn Fn(f64)) -> Self {
        Self {
            report: Some(report),
            ..self
        }
    }

    /// Says how far the work has come. Where nobody says, progress is the share of the time limit used.
    pub fn reached(&mut self, share_done: f64) {
        self.share_done = Some(share_done);
    }

    /// Accounts for `work`, measured roughly in cells touched.
    pub fn spend(&mut self, work: usize) -> Result<(), OutOfTime> {
        self.work = self.work.saturating_add(work);
        if self.work < WORK_BETWEEN_LOOKS {
            return Ok(());
        }
        let elapsed = self.began.elapsed();
        if self.limit.is_some_and(|limit| elapsed >= limit) {
            return Err(OutOfTime);
        }
        self.work = 0;
        if let Some(report) = self.report.filter(|_| elapsed >= self.reported + TIME_BETWEEN_REPORTS) {
            self.reported = elapsed;
            let share_of_time = self.limit.map_or(0.0, |limit| elapsed.div_duration_f64(limit));
            report(self.share_done.unwrap_or(share_of_time).min(1.0));
        }
        Ok(())
    }
}
