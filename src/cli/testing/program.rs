//! Runs someone's program once, within a limit on its time and its output, and leaves none of its processes behind.

use std::ffi::OsString;
use std::io::{self, Read, Write};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use super::signals::Signals;

/// No answer is nearly so long.
const MOST_OUTPUT: usize = 1 << 20;
/// How often a running program is looked at.
const TICK: Duration = Duration::from_millis(1);
/// How long the pipes may stay open once the program has been stopped.
const PIPE_GRACE: Duration = Duration::from_millis(500);

/// A command line, and the time that it may take on one case.
pub struct Program {
    command: Vec<OsString>,
    pub time_limit: Duration,
    signals: Signals,
}

/// What came of one run.
pub struct Run {
    pub ending: Ending,
    pub time: Duration,
    pub output: String,
    /// The end of its error output.
    pub errors: String,
}

/// How a run came to its end.
#[derive(Clone, Copy)]
pub enum Ending {
    Exited(ExitStatus),
    /// It was stopped for writing without end.
    Flooded,
    TimedOut,
}

impl Program {
    pub fn new(command: Vec<OsString>, time_limit: Duration) -> io::Result<Self> {
        Ok(Self {
            command,
            time_limit,
            signals: Signals::listen()?,
        })
    }

    pub fn run(&self, input: String) -> io::Result<Run> {
        let mut began = Instant::now();
        let mut child = self.start()?;
        let mut stdin = child.stdin.take().expect("it is piped");
        // A program need not read all its input.
        thread::spawn(move || stdin.write_all(input.as_bytes()));
        let output = Pipe::drain(child.stdout.take().expect("it is piped"));
        let errors = Pipe::drain(child.stderr.take().expect("it is piped"));

        let ending = self.watch(&mut child, &mut began, &output);
        let time = began.elapsed();
        stop(&mut child)?;

        let output = output.into_text();
        Ok(Run {
            ending: if output.len() >= MOST_OUTPUT {
                Ending::Flooded
            } else {
                ending?
            },
            time,
            output,
            errors: errors.into_text(),
        })
    }

    fn start(&self) -> io::Result<Child> {
        let name = &self.command[0];
        let mut command = Command::new(name);
        command.args(&self.command[1..]);
        command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        let explained = |error| io::Error::other(format!("cannot run “{}”: {error}", name.display()));
        command.spawn().map_err(explained)
    }

    /// A pause is not the program's time, so it moves `began` on.
    fn watch(&self, child: &mut Child, began: &mut Instant, output: &Pipe) -> io::Result<Ending> {
        loop {
            let before_pause = Instant::now();
            self.signals.pause_if_asked(child)?;
            *began += before_pause.elapsed();

            if self.signals.asks_to_end() {
                return Err(io::ErrorKind::Interrupted.into());
            }
            if let Some(status) = child.try_wait()? {
                return Ok(Ending::Exited(status));
            }
            if output.is_full() {
                return Ok(Ending::Flooded);
            }
            if began.elapsed() > self.time_limit {
                return Ok(Ending::TimedOut);
            }
            thread::sleep(TICK);
        }
    }
}

/// Ends the program, and whatever it has started.
fn stop(child: &mut Child) -> io::Result<()> {
    #[cfg(unix)]
    {
        use rustix::process::{Pid, Signal, kill_process_group};
        // This fails where all have ended already.
        let _ = kill_process_group(Pid::from_child(child), Signal::KILL);
    }
    child.kill()?;
    child.wait().map(drop)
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

    fn is_full(&self) -> bool {
        self.bytes.lock().expect("no holder panics").len() >= MOST_OUTPUT
    }

    fn into_text(self) -> String {
        let began = Instant::now();
        while !self.reader.is_finished() && began.elapsed() < PIPE_GRACE {
            thread::sleep(TICK);
        }
        String::from_utf8_lossy(&self.bytes.lock().expect("no holder panics")).into()
    }
}
