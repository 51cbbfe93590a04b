//! The hook through which a component asks for a task's output. The output always belongs to the task as given now.

use std::cell::RefCell;
use std::rc::Rc;

use yew::prelude::*;

use super::controls::button;
use crate::browser::runner::{self, News};
use crate::model::tasks::Task;
use crate::words::{Language, Phrase};

#[derive(Clone, Copy, PartialEq)]
pub enum Status {
    /// There is no task, or it is done.
    Idle,
    Busy(f64),
    Stopped,
    Failed,
}

pub struct Work<Output> {
    pub status: Status,
    pub output: Option<Rc<Output>>,
}

impl<Output> Work<Output> {
    pub fn get(&self) -> Option<&Output> {
        self.output.as_deref()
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

#[hook]
pub fn use_task<T: Task>(task: Option<T>) -> Work<T::Output> {
    let redraw = use_force_update();
    let started = use_memo(task, move |task| {
        let output = task.as_ref().and_then(Task::at_once).map(Rc::new);
        let for_worker = task.clone().filter(|_| output.is_none());
        let status = if for_worker.is_some() {
            Status::Busy(0.0)
        } else {
            Status::Idle
        };
        let work = Rc::new(RefCell::new(Work { status, output }));
        let shared = work.clone();
        let listen = move |news: News| {
            let (status, output) = match news {
                News::Progress(share_done) => (Status::Busy(share_done), None),
                News::Done(bytes) => postcard::from_bytes(&bytes)
                    .map_or((Status::Failed, None), |output| (Status::Idle, Some(Rc::new(output)))),
                News::Stopped => (Status::Stopped, None),
                News::Failed => (Status::Failed, None),
            };
            shared.replace(Work { status, output });
            redraw.force_update();
        };
        (
            work,
            for_worker.map(|task| runner::submit(&task.into(), Rc::new(listen))),
        )
    });
    let work = started.0.borrow();
    Work {
        status: work.status,
        output: work.output.clone(),
    }
}

/// Progress and Stop for the first of the tasks that is not done.
pub fn activity(language: Language, statuses: &[Status]) -> Html {
    let text = |phrase: Phrase| language.text(phrase);
    let halted = |phrase: Phrase| {
        html! { <div class="activity"><span role="alert">{text(phrase)}</span>{button(text(Phrase::Continue), Callback::from(|()| runner::resume()))}</div> }
    };
    match statuses.iter().find(|&&status| status != Status::Idle) {
        Some(&Status::Busy(share_done)) => html! {
            <div class="activity busy">
                <progress aria-label={text(Phrase::Working)} max="100" value={format!("{}", (100.0 * share_done) as u32)} />
                {button(text(Phrase::Stop), Callback::from(|()| runner::stop()))}
            </div>
        },
        Some(Status::Stopped) => halted(Phrase::Stopped),
        Some(Status::Failed) => halted(Phrase::WorkerFailed),
        Some(Status::Idle) | None => Html::default(),
    }
}
