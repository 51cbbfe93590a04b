//! The hook through which a component asks for a task's output. The output always belongs to the task as given now.

use std::cell::RefCell;
use std::rc::Rc;

use serde::de::DeserializeOwned;
use yew::prelude::*;

use crate::browser::runner::{self, News, Ticket};
use crate::model::tasks::Task;

#[derive(Clone, Copy, PartialEq)]
pub enum Status {
    /// There is no task, or it is done.
    Idle,
    /// This share of it is done.
    Busy(f64),
    Stopped,
    Failed,
}

impl Status {
    pub fn is_halted(self) -> bool {
        matches!(self, Self::Stopped | Self::Failed)
    }

    /// For the button that asks for the task. Asking again changes nothing, so a halted task must also be resumed.
    pub fn resuming<Input: 'static>(self, ask: Callback<Input>) -> Callback<Input> {
        Callback::from(move |input| {
            if self.is_halted() {
                runner::resume();
            }
            ask.emit(input);
        })
    }
}

/// How a task stands.
pub struct Work<Output> {
    pub status: Status,
    pub output: Option<Rc<Output>>,
}

impl<Output> Work<Output> {
    pub fn get(&self) -> Option<&Output> {
        self.output.as_deref()
    }

    fn without_output(status: Status) -> Self {
        Self { status, output: None }
    }

    fn done(output: Output) -> Self {
        Self {
            status: Status::Idle,
            output: Some(Rc::new(output)),
        }
    }
}

impl<Success, Failure> Work<Result<Success, Failure>> {
    pub fn success(&self) -> Option<&Success> {
        self.get()?.as_ref().ok()
    }

    pub fn failure(&self) -> Option<&Failure> {
        self.get()?.as_ref().err()
    }
}

impl<Output: DeserializeOwned> From<News> for Work<Output> {
    fn from(news: News) -> Self {
        match news {
            News::Progress(share_done) => Self::without_output(Status::Busy(share_done)),
            News::Done(bytes) => match postcard::from_bytes(&bytes) {
                Ok(output) => Self::done(output),
                Err(_) => Self::without_output(Status::Failed),
            },
            News::Stopped => Self::without_output(Status::Stopped),
            News::Failed => Self::without_output(Status::Failed),
        }
    }
}

/// A task's work, with the ticket that keeps the worker at it.
struct Started<Output> {
    work: Rc<RefCell<Work<Output>>>,
    _ticket: Option<Ticket>,
}

#[hook]
pub fn use_task<T: Task>(task: Option<T>) -> Work<T::Output> {
    let redraw = use_force_update();
    let started = use_memo(task, |task| start(task.as_ref(), redraw));
    let work = started.work.borrow();
    Work {
        status: work.status,
        output: work.output.clone(),
    }
}

/// For an output that changes the session: `report` hears of it, with its task, for as long as that is given.
#[hook]
pub fn use_reported_task<T: Task>(task: Option<T>, report: Callback<(T, Rc<T::Output>)>) -> Status {
    let work = use_task(task.clone());
    let done = task.zip(work.output);
    use_effect(move || {
        if let Some(done) = done {
            report.emit(done);
        }
    });
    work.status
}

/// Does the task in place if it can, and otherwise hands it to the worker.
fn start<T: Task>(task: Option<&T>, redraw: UseForceUpdateHandle) -> Started<T::Output> {
    let work = Rc::new(RefCell::new(Work::without_output(Status::Idle)));
    let mut ticket = None;
    if let Some(output) = task.and_then(Task::at_once) {
        work.replace(Work::done(output));
    } else if let Some(task) = task {
        work.replace(Work::without_output(Status::Busy(0.0)));
        let shared = work.clone();
        let listen = move |news: News| {
            shared.replace(news.into());
            redraw.force_update();
        };
        ticket = Some(runner::submit(&task.clone().into(), Rc::new(listen)));
    }
    Started { work, _ticket: ticket }
}
