//! Feeds jobs to one worker, the most urgent first. A job lives as long as its ticket, so no stale reply is heard.

use std::cell::RefCell;
use std::rc::Rc;

use gloo::events::{EventListener, EventListenerOptions};
use gloo::timers::callback::Timeout;
use gloo::utils::document;
use js_sys::{Array, Uint8Array};
use wasm_bindgen::JsCast;
use web_sys::{MessageEvent, Worker};

use crate::model::tasks::Job;

/// How long an unwanted job may run on. Most end sooner than a new worker would start.
const GRACE_MS: u32 = 80;

pub enum News {
    Progress(f64),
    Done(Vec<u8>),
    Stopped,
    Failed,
}

type Listener = Rc<dyn Fn(News)>;

struct Entry {
    id: u64,
    rank: u8,
    bytes: Vec<u8>,
    listener: Listener,
    /// Stopped or failed, until someone asks for it again.
    is_halted: bool,
}

struct Connection {
    worker: Worker,
    is_ready: bool,
    running: Option<u64>,
    grace: Option<Timeout>,
    _listeners: [EventListener; 2],
}

impl Drop for Connection {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}

#[derive(Default)]
struct Runner {
    entries: Vec<Entry>,
    connection: Option<Connection>,
    last_id: u64,
}

thread_local! {
    static RUNNER: RefCell<Runner> = RefCell::default();
}

pub struct Ticket(u64);

impl Drop for Ticket {
    fn drop(&mut self) {
        RUNNER.with_borrow_mut(|runner| runner.entries.retain(|entry| entry.id != self.0));
        dispatch_soon();
    }
}

pub fn submit(job: &Job, listener: Listener) -> Ticket {
    let (rank, bytes) = (job.rank(), postcard::to_allocvec(job).unwrap_or_default());
    dispatch_soon();
    RUNNER.with_borrow_mut(|runner| {
        runner.last_id += 1;
        runner.entries.push(Entry {
            id: runner.last_id,
            rank,
            bytes,
            listener,
            is_halted: false,
        });
        Ticket(runner.last_id)
    })
}

pub fn stop() {
    halt(|| News::Stopped);
}

/// Takes up again whatever was stopped or failed.
pub fn resume() {
    set_halted(false)
        .into_iter()
        .for_each(|listener| listener(News::Progress(0.0)));
    dispatch_soon();
}

/// Discards the worker, which is the only way to interrupt it, and is needed after a panic.
fn halt(news: fn() -> News) {
    RUNNER.with_borrow_mut(|runner| runner.connection = None);
    set_halted(true).into_iter().for_each(|listener| listener(news()));
}

fn set_halted(is_halted: bool) -> Vec<Listener> {
    RUNNER.with_borrow_mut(|runner| {
        runner.entries.iter_mut().for_each(|entry| entry.is_halted = is_halted);
        runner.entries.iter().map(|entry| entry.listener.clone()).collect()
    })
}

/// Waits until the current render has made all its requests.
fn dispatch_soon() {
    wasm_bindgen_futures::spawn_local(async { dispatch() });
}

fn dispatch() {
    if RUNNER.with_borrow_mut(Runner::dispatch).is_none() {
        halt(|| News::Failed);
    }
}

impl Runner {
    /// `None` if the worker cannot be reached.
    fn dispatch(&mut self) -> Option<()> {
        let wanted = self
            .entries
            .iter()
            .filter(|entry| !entry.is_halted)
            .min_by_key(|entry| entry.rank);
        if wanted.is_some() && self.connection.is_none() {
            self.connection = Some(connect()?);
        }
        let Some(connection) = self.connection.as_mut().filter(|connection| connection.is_ready) else {
            return Some(());
        };
        match (connection.running, wanted) {
            (None, Some(entry)) => {
                let bytes = Uint8Array::from(entry.bytes.as_slice());
                connection
                    .worker
                    .post_message_with_transfer(&bytes, &Array::of1(&bytes.buffer()))
                    .ok()?;
                connection.running = Some(entry.id);
            }
            (running, wanted) if running == wanted.map(|entry| entry.id) => connection.grace = None,
            _ => {
                let interrupt = || {
                    RUNNER.with_borrow_mut(|runner| runner.connection = None);
                    dispatch();
                };
                connection
                    .grace
                    .get_or_insert_with(|| Timeout::new(GRACE_MS, interrupt));
            }
        }
        Some(())
    }

    /// Who should hear of a message from the worker, and what.
    fn receive(&mut self, message: &wasm_bindgen::JsValue) -> Option<(Listener, News)> {
        let connection = self.connection.as_mut()?;
        connection.is_ready = true;
        let index = self
            .entries
            .iter()
            .position(|entry| Some(entry.id) == connection.running);
        if let Some(share_done) = message.as_f64() {
            return Some((self.entries[index?].listener.clone(), News::Progress(share_done)));
        }
        (connection.running, connection.grace) = (None, None);
        Some((
            self.entries.remove(index?).listener,
            News::Done(Uint8Array::new(message).to_vec()),
        ))
    }
}

/// The worker comes from the page's own release folder, so the two always match.
fn connect() -> Option<Connection> {
    let address = document().document_element()?.get_attribute("data-worker")?;
    let worker = Worker::new(&address).ok()?;
    let on_message = EventListener::new(&worker, "message", |event| {
        let message = event.unchecked_ref::<MessageEvent>().data();
        if let Some((listener, news)) = RUNNER.with_borrow_mut(|runner| runner.receive(&message)) {
            listener(news);
        }
        dispatch();
    });
    let on_error = EventListener::new_with_options(
        &worker,
        "error",
        EventListenerOptions::enable_prevent_default(),
        |event| {
            event.prevent_default();
            halt(|| News::Failed);
        },
    );
    Some(Connection {
        worker,
        is_ready: false,
        running: None,
        grace: None,
        _listeners: [on_message, on_error],
    })
}
