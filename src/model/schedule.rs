//! Which job a worker should run. It decides; `browser::runner` carries out.

/// Tells a job from every other that was ever added.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct JobId(u64);

/// What the runner should do now.
#[derive(Debug, PartialEq)]
pub enum Next<'a, Job> {
    /// Nothing, until the worker or the page says more.
    Wait,
    StartWorker,
    Send(&'a Job),
    /// The worker runs something other than the most urgent job. It is discarded unless it finishes soon.
    Interrupt,
}

#[derive(Clone, Copy, PartialEq)]
enum WorkerState {
    Absent,
    Starting,
    Idle,
    Running(JobId),
}

struct Queued<Job> {
    id: JobId,
    /// The lowest goes first.
    rank: u8,
    /// Stopped or failed, until someone asks for it again.
    is_halted: bool,
    job: Job,
}

/// The jobs that someone still wants, and what the worker is doing.
pub struct Schedule<Job> {
    queue: Vec<Queued<Job>>,
    worker: WorkerState,
    jobs_added: u64,
}

impl<Job> Schedule<Job> {
    pub const fn new() -> Self {
        Self {
            queue: Vec::new(),
            worker: WorkerState::Absent,
            jobs_added: 0,
        }
    }

    pub fn add(&mut self, rank: u8, job: Job) -> JobId {
        self.jobs_added += 1;
        let id = JobId(self.jobs_added);
        self.queue.push(Queued {
            id,
            rank,
            is_halted: false,
            job,
        });
        id
    }

    /// Takes a job out. Nothing more is heard of it, even if it is running.
    pub fn remove(&mut self, id: JobId) -> Option<Job> {
        let place = self.queue.iter().position(|queued| queued.id == id)?;
        Some(self.queue.remove(place).job)
    }

    pub fn jobs(&self) -> impl Iterator<Item = &Job> {
        self.queue.iter().map(|queued| &queued.job)
    }

    /// Decides the next step, and takes it as done.
    pub fn advance(&mut self) -> Next<'_, Job> {
        let wanted = self.queue.iter().filter(|queued| !queued.is_halted);
        let most_urgent = wanted.min_by_key(|queued| queued.rank);
        match (self.worker, most_urgent) {
            (WorkerState::Absent, Some(_)) => {
                self.worker = WorkerState::Starting;
                Next::StartWorker
            }
            (WorkerState::Idle, Some(queued)) => {
                self.worker = WorkerState::Running(queued.id);
                Next::Send(&queued.job)
            }
            (WorkerState::Running(id), Some(queued)) if queued.id == id => Next::Wait,
            (WorkerState::Running(_), _) => Next::Interrupt,
            _ => Next::Wait,
        }
    }

    /// The job that the worker runs, if it is still wanted.
    pub fn running(&self) -> Option<&Job> {
        let is_running = |queued: &&Queued<Job>| self.worker == WorkerState::Running(queued.id);
        Some(&self.queue.iter().find(is_running)?.job)
    }

    /// The worker has started, or has finished a job. That job is handed back, if it is still wanted.
    pub fn worker_is_free(&mut self) -> Option<Job> {
        match std::mem::replace(&mut self.worker, WorkerState::Idle) {
            WorkerState::Running(id) => self.remove(id),
            _ => None,
        }
    }

    /// The worker was discarded. A wanted job that it ran will start again.
    pub fn worker_is_gone(&mut self) {
        self.worker = WorkerState::Absent;
    }

    /// Holds back all the jobs that there are now, or lets them go again.
    pub fn set_halted(&mut self, is_halted: bool) {
        for queued in &mut self.queue {
            queued.is_halted = is_halted;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A schedule whose worker has started on this job.
    fn running(rank: u8, job: &'static str) -> (Schedule<&'static str>, JobId) {
        let mut schedule = Schedule::new();
        assert_eq!(schedule.advance(), Next::Wait);
        let id = schedule.add(rank, job);
        assert_eq!(schedule.advance(), Next::StartWorker);
        assert_eq!(schedule.advance(), Next::Wait);
        assert_eq!(schedule.worker_is_free(), None);
        assert_eq!(schedule.advance(), Next::Send(&job));
        (schedule, id)
    }

    #[test]
    fn the_most_urgent_goes_first_and_equals_go_in_order() {
        let (mut schedule, _) = running(0, "answer");
        for (rank, job) in [(2, "curve"), (1, "heatmap"), (1, "earlier heatmap")] {
            schedule.add(rank, job);
        }
        assert_eq!(schedule.advance(), Next::Wait);
        assert_eq!(schedule.worker_is_free(), Some("answer"));
        for job in ["heatmap", "earlier heatmap", "curve"] {
            assert_eq!(schedule.advance(), Next::Send(&job));
            assert_eq!(schedule.worker_is_free(), Some(job));
        }
        assert_eq!(schedule.advance(), Next::Wait);
    }

    #[test]
    fn nothing_is_heard_of_a_dropped_job() {
        let (mut schedule, old) = running(0, "old");
        schedule.remove(old);
        schedule.add(0, "new");
        assert_eq!(schedule.advance(), Next::Interrupt);
        assert_eq!(schedule.running(), None);
        assert_eq!(schedule.worker_is_free(), None);
        assert_eq!(schedule.advance(), Next::Send(&"new"));
    }

    #[test]
    fn a_job_that_made_way_starts_again() {
        let (mut schedule, _) = running(5, "count");
        schedule.add(0, "answer");
        assert_eq!(schedule.advance(), Next::Interrupt);
        schedule.worker_is_gone();
        assert_eq!(schedule.advance(), Next::StartWorker);
        schedule.worker_is_free();
        assert_eq!(schedule.advance(), Next::Send(&"answer"));
        schedule.worker_is_free();
        assert_eq!(schedule.advance(), Next::Send(&"count"));
    }

    #[test]
    fn stopped_jobs_wait_to_be_asked_for_while_new_ones_run() {
        let (mut schedule, _) = running(0, "stopped");
        schedule.worker_is_gone();
        schedule.set_halted(true);
        assert_eq!(schedule.advance(), Next::Wait);

        schedule.add(3, "new");
        assert_eq!(schedule.advance(), Next::StartWorker);
        schedule.worker_is_free();
        assert_eq!(schedule.advance(), Next::Send(&"new"));
        schedule.worker_is_free();

        schedule.set_halted(false);
        assert_eq!(schedule.advance(), Next::Send(&"stopped"));
    }
}
