//! A process that is held to a limit on its time and its output, and that leaves no other process behind.

use std::io::{self, Read, Write};
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::{Arc, Mutex, MutexGuard};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use super::signals::Signals;
use crate::tester::harness::CASE_END;
use crate::tester::runner::{Ending, Run};

/// No answer is nearly so long.
const MOST_OUTPUT: usize = 1 << 20;
/// How often a running program is looked at.
const TICK: Duration = Duration::from_micros(500);
/// How long the pipes may stay open once the program has been stopped.
const PIPE_GRACE: Duration = Duration::from_millis(500);

/// It is stopped when it is dropped.
pub struct Process {
    child: Child,
    /// It stays open in a process that takes case after case.
    input: Option<ChildStdin>,
    output: Pipe,
    errors: Pipe,
    signals: Signals,
    is_stopped: bool,
}

#[derive(Clone, Copy)]
pub struct Limits {
    pub time: Duration,
    /// Whether endless output ends the run.
    pub limits_output: bool,
}

impl Process {
    pub fn start(mut command: Command, signals: &Signals) -> io::Result<Self> {
        command.stdin(Stdio::piped());
        command.stdout(Stdio::piped());
        command.stderr(Stdio::piped());
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);

        let mut child = command.spawn().map_err(|error| {
            let name = command.get_program().display();
            io::Error::other(format!("cannot run “{name}”: {error}"))
        })?;
        Ok(Self {
            input: child.stdin.take(),
            output: Pipe::drain(child.stdout.take().expect("it is piped")),
            errors: Pipe::drain(child.stderr.take().expect("it is piped")),
            child,
            signals: signals.clone(),
            is_stopped: false,
        })
    }

    /// Gives it all its input, and waits for its end.
    pub fn run_once(mut self, input: String, limits: Limits) -> io::Result<Run> {
        let mut pipe = self.input.take().expect("it is piped");
        // A program need not read all its input.
        thread::spawn(move || pipe.write_all(input.as_bytes()));
        let (ending, time) = self.watch(limits)?;
        Ok(self.ended(ending, time))
    }

    /// Gives one case to a harness that takes many. The process comes back if it is ready for another.
    pub fn run_case(mut self, input: String, limits: Limits) -> io::Result<(Run, Option<Self>)> {
        let pipe = self.input.as_mut().expect("it is piped");
        // The harness reads a whole case before it runs the program. If it has ended instead, its status says why.
        let _ = pipe.write_all(input.as_bytes());
        let (ending, time) = self.watch(limits)?;
        if ending != Ending::Finished || !self.has_ended_a_case() {
            return Ok((self.ended(ending, time), None));
        }

        self.output.bytes().pop();
        let run = Run {
            ending,
            time,
            output: self.output.take_text(),
            errors: self.errors.take_text(),
        };
        Ok((run, Some(self)))
    }

    fn has_ended_a_case(&self) -> bool {
        self.input.is_some() && self.output.bytes().last() == Some(&CASE_END)
    }

    fn watch(&mut self, limits: Limits) -> io::Result<(Ending, Duration)> {
        let mut began = Instant::now();
        let ending = loop {
            // A pause is not the program's time.
            let before_pause = Instant::now();
            self.signals.pause_if_asked(&self.child)?;
            began += before_pause.elapsed();

            if self.signals.asks_to_end() {
                return Err(io::ErrorKind::Interrupted.into());
            }
            if limits.limits_output && self.output.bytes().len() >= MOST_OUTPUT {
                break Ending::Flooded;
            }
            match self.child.try_wait()? {
                Some(status) if status.success() => break Ending::Finished,
                Some(status) => break Ending::Failed(status.to_string()),
                None if self.has_ended_a_case() => break Ending::Finished,
                None if began.elapsed() > limits.time => break Ending::TimedOut,
                None => thread::sleep(TICK),
            }
        };
        Ok((ending, began.elapsed()))
    }

    fn ended(mut self, ending: Ending, time: Duration) -> Run {
        self.stop();
        self.output.wait_for_end();
        self.errors.wait_for_end();
        Run {
            ending,
            time,
            output: self.output.take_text(),
            errors: self.errors.take_text(),
        }
    }

    /// Ends the process, and whatever it has started. These calls fail where all have ended already.
    fn stop(&mut self) {
        if std::mem::replace(&mut self.is_stopped, true) {
            return;
        }
        #[cfg(unix)]
        {
            use rustix::process::{Pid, Signal, kill_process_group};
            let _ = kill_process_group(Pid::from_child(&self.child), Signal::KILL);
        }
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.stop();
    }
}

/// A pipe that a thread reads as it fills, so that the program never waits. Only its end is kept.
struct Pipe {
    bytes: Arc<Mutex<Vec<u8>>>,
    reader: JoinHandle<()>,
}

impl Pipe {
    fn drain(mut source: impl Read + Send + 'static) -> Self {
        let bytes: Arc<Mutex<Vec<u8>>> = Arc::default();
        let shared = bytes.clone();
        let reader = thread::spawn(move || {
            let mut chunk = [0; 1 << 14];
            while let Ok(length @ 1..) = source.read(&mut chunk) {
                let mut bytes = shared.lock().expect("no holder panics");
                bytes.extend(&chunk[..length]);
                if bytes.len() > 2 * MOST_OUTPUT {
                    bytes.drain(..MOST_OUTPUT);
                }
            }
        });
        Self { bytes, reader }
    }

    fn bytes(&self) -> MutexGuard<'_, Vec<u8>> {
        self.bytes.lock().expect("no holder panics")
    }

    fn wait_for_end(&self) {
        let began = Instant::now();
        while !self.reader.is_finished() && began.elapsed() < PIPE_GRACE {
            thread::sleep(TICK);
        }
    }

    fn take_text(&self) -> String {
        let bytes = std::mem::take(&mut *self.bytes());
        String::from_utf8_lossy(&bytes).into()
    }
}
