//! Feeds each lane's jobs to its worker, as `model::schedule` decides. A job lives as long as its ticket, so no stale
//! reply is heard.

use std::cell::RefCell;
use std::rc::Rc;

use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use gloo::utils::document;
use js_sys::{Array, Uint8Array};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Event, MessageEvent, Worker};

use crate::model::schedule::{JobId, Next, Schedule};
use crate::model::tasks::{Job, Lane};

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
    lane: Lane,
    schedule: Schedule<Submitted>,
    connection: Option<Connection>,
    /// Runs while the worker's job is in the way.
    grace: Option<Timeout>,
}

// Listeners are called only after the borrow has ended, since they may submit and drop jobs.
thread_local! {
    static RUNNERS: RefCell<[Runner; Lane::ALL.len()]> = RefCell::new(Lane::ALL.map(Runner::new));
}

fn with_runner<T>(lane: Lane, act: impl FnOnce(&mut Runner) -> T) -> T {
    RUNNERS.with_borrow_mut(|runners| act(&mut runners[lane as usize]))
}

/// Keeps a job wanted.
pub struct Ticket(Lane, JobId);

impl Drop for Ticket {
    fn drop(&mut self) {
        let Self(lane, id) = *self;
        with_runner(lane, |runner| runner.schedule.remove(id));
        dispatch_soon(lane);
    }
}

pub fn submit(job: &Job, listener: Listener) -> Ticket {
    let lane = job.lane();
    let bytes = postcard::to_allocvec(job).unwrap_or_default();
    let id = with_runner(lane, |runner| {
        runner.schedule.add(job.rank(), Submitted { bytes, listener })
    });
    dispatch_soon(lane);
    Ticket(lane, id)
}

pub fn stop() {
    for lane in Lane::ALL {
        halt(lane, || News::Stopped);
    }
}

/// Takes up again whatever was stopped or failed.
pub fn resume() {
    for lane in Lane::ALL {
        for listener in with_runner(lane, |runner| runner.set_halted(false)) {
            listener(News::Progress(0.0));
        }
        dispatch_soon(lane);
    }
}

fn halt(lane: Lane, news: fn() -> News) {
    with_runner(lane, Runner::discard_worker);
    for listener in with_runner(lane, |runner| runner.set_halted(true)) {
        listener(news());
    }
}

/// Waits until the current render has made all its requests.
fn dispatch_soon(lane: Lane) {
    wasm_bindgen_futures::spawn_local(async move { dispatch(lane) });
}

fn dispatch(lane: Lane) {
    if with_runner(lane, Runner::take_next_step).is_err() {
        halt(lane, || News::Failed);
    }
}

fn interrupt(lane: Lane) {
    with_runner(lane, Runner::discard_worker);
    dispatch(lane);
}

impl Runner {
    fn new(lane: Lane) -> Self {
        Self {
            lane,
            schedule: Schedule::new(),
            connection: None,
            grace: None,
        }
    }

    /// Fails if the worker cannot be reached.
    fn take_next_step(&mut self) -> Result<(), JsValue> {
        let lane = self.lane;
        match self.schedule.advance() {
            Next::Wait => self.grace = None,
            Next::StartWorker => self.connection = Some(connect(lane)?),
            Next::Send(job) => {
                let worker = &self.connection.as_ref().ok_or(JsValue::NULL)?.worker;
                let bytes = Uint8Array::from(job.bytes.as_slice());
                worker.post_message_with_transfer(&bytes, &Array::of1(&bytes.buffer()))?;
            }
            Next::Interrupt => {
                self.grace
                    .get_or_insert_with(|| Timeout::new(GRACE_MS, move || interrupt(lane)));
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
fn connect(lane: Lane) -> Result<Connection, JsValue> {
    let root = document().document_element().ok_or(JsValue::NULL)?;
    let address = root.get_attribute("data-worker").ok_or(JsValue::NULL)?;
    let worker = Worker::new(&address)?;
    let listeners = [
        EventListener::new(&worker, "message", move |event| on_message(lane, event)),
        EventListener::new(&worker, "error", move |_| halt(lane, || News::Failed)),
    ];
    Ok(Connection {
        worker,
        _listeners: listeners,
    })
}

fn on_message(lane: Lane, event: &Event) {
    let message = event.unchecked_ref::<MessageEvent>().data();
    if let Some((listener, news)) = with_runner(lane, |runner| runner.receive(&message)) {
        listener(news);
    }
    dispatch(lane);
}
