//! Feeds jobs to one worker, as `model::schedule` decides. A job lives as long as its ticket, so no stale reply is
//! heard.

use std::cell::RefCell;
use std::rc::Rc;

use gloo::events::{EventListener, EventListenerOptions};
use gloo::timers::callback::Timeout;
use gloo::utils::document;
use js_sys::{Array, Uint8Array};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Event, MessageEvent, Worker};

use crate::model::schedule::{JobId, Next, Schedule};
use crate::model::tasks::Job;

/// How long a job that is in the way may run on. Most end sooner than a new worker would start.
const GRACE_MS: u32 = 80;

/// What becomes of a job.
pub enum News {
    /// The share of it that is done.
    Progress(f64),
    /// Its output, encoded.
    Done(Vec<u8>),
    Stopped,
    Failed,
}

type Listener = Rc<dyn Fn(News)>;

/// An encoded job, and who waits for it.
struct Submitted {
    bytes: Vec<u8>,
    listener: Listener,
}

/// A running worker. Dropping it is the only way to interrupt it, and is needed after a panic.
struct Connection {
    worker: Worker,
    _listeners: [EventListener; 2],
}

impl Drop for Connection {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}

struct Runner {
    schedule: Schedule<Submitted>,
    connection: Option<Connection>,
    /// Runs while the worker's job is in the way.
    grace: Option<Timeout>,
}

// Listeners are called only after the borrow has ended, since they may submit and drop jobs.
thread_local! {
    static RUNNER: RefCell<Runner> = const {
        RefCell::new(Runner {
            schedule: Schedule::new(),
            connection: None,
            grace: None,
        })
    };
}

/// Keeps a job wanted.
pub struct Ticket(JobId);

impl Drop for Ticket {
    fn drop(&mut self) {
        RUNNER.with_borrow_mut(|runner| runner.schedule.remove(self.0));
        dispatch_soon();
    }
}

pub fn submit(job: &Job, listener: Listener) -> Ticket {
    let bytes = postcard::to_allocvec(job).unwrap_or_default();
    let id = RUNNER.with_borrow_mut(|runner| runner.schedule.add(job.rank(), Submitted { bytes, listener }));
    dispatch_soon();
    Ticket(id)
}

pub fn stop() {
    halt(|| News::Stopped);
}

/// Takes up again whatever was stopped or failed.
pub fn resume() {
    for listener in RUNNER.with_borrow_mut(|runner| runner.set_halted(false)) {
        listener(News::Progress(0.0));
    }
    dispatch_soon();
}

fn halt(news: fn() -> News) {
    RUNNER.with_borrow_mut(Runner::discard_worker);
    for listener in RUNNER.with_borrow_mut(|runner| runner.set_halted(true)) {
        listener(news());
    }
}

/// Waits until the current render has made all its requests.
fn dispatch_soon() {
    wasm_bindgen_futures::spawn_local(async { dispatch() });
}

fn dispatch() {
    if RUNNER.with_borrow_mut(Runner::take_next_step).is_err() {
        halt(|| News::Failed);
    }
}

fn interrupt() {
    RUNNER.with_borrow_mut(Runner::discard_worker);
    dispatch();
}

impl Runner {
    /// Fails if the worker cannot be reached.
    fn take_next_step(&mut self) -> Result<(), JsValue> {
        match self.schedule.advance() {
            Next::Wait => self.grace = None,
            Next::StartWorker => self.connection = Some(connect()?),
            Next::Send(job) => {
                let worker = &self.connection.as_ref().ok_or(JsValue::NULL)?.worker;
                let bytes = Uint8Array::from(job.bytes.as_slice());
                worker.post_message_with_transfer(&bytes, &Array::of1(&bytes.buffer()))?;
            }
            Next::Interrupt => {
                self.grace.get_or_insert_with(|| Timeout::new(GRACE_MS, interrupt));
            }
        }
        Ok(())
    }

    fn discard_worker(&mut self) {
        self.connection = None;
        self.grace = None;
        self.schedule.worker_is_gone();
    }

    /// Returns who should hear of it.
    fn set_halted(&mut self, is_halted: bool) -> Vec<Listener> {
        self.schedule.set_halted(is_halted);
        self.schedule.jobs().map(|job| job.listener.clone()).collect()
    }

    /// Who should hear of a message from the worker, and what.
    fn receive(&mut self, message: &JsValue) -> Option<(Listener, News)> {
        if let Some(share_done) = message.as_f64() {
            let job = self.schedule.running()?;
            return Some((job.listener.clone(), News::Progress(share_done)));
        }
        self.grace = None;
        let job = self.schedule.worker_is_free()?;
        Some((job.listener, News::Done(Uint8Array::new(message).to_vec())))
    }
}

/// The worker comes from the page's own release folder, so the two always match.
fn connect() -> Result<Connection, JsValue> {
    let root = document().document_element().ok_or(JsValue::NULL)?;
    let address = root.get_attribute("data-worker").ok_or(JsValue::NULL)?;
    let worker = Worker::new(&address)?;
    let active = EventListenerOptions::enable_prevent_default();
    let listeners = [
        EventListener::new(&worker, "message", on_message),
        EventListener::new_with_options(&worker, "error", active, on_error),
    ];
    Ok(Connection {
        worker,
        _listeners: listeners,
    })
}

fn on_message(event: &Event) {
    let message = event.unchecked_ref::<MessageEvent>().data();
    if let Some((listener, news)) = RUNNER.with_borrow_mut(|runner| runner.receive(&message)) {
        listener(news);
    }
    dispatch();
}

fn on_error(event: &Event) {
    event.prevent_default();
    halt(|| News::Failed);
}
