//! What the tester needs from its surroundings: the command starts processes, and the page starts workers.

use std::io;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::harness::Build;

/// Something that can compile and run a program. An error is a fault of the surroundings, and never of the program.
pub trait Runner {
    /// Makes this build the one that runs. The inner error is the compiler's message.
    async fn compile(&mut self, build: &Build) -> io::Result<Result<(), String>>;

    /// Runs the program once, with nothing left of any earlier run.
    async fn run(&mut self, job: Job) -> io::Result<Run>;

    fn show(&mut self, progress: Progress);
}

/// One run that is asked for.
#[derive(Serialize)]
pub struct Job {
    /// The full name of the function to call. Without one, the file runs as a program.
    pub function: Option<String>,
    pub input: String,
    pub time_limit: Duration,
}

impl Job {
    /// What a function prints is not its answer, so it may print as much as it likes.
    pub fn limits_output(&self) -> bool {
        self.function.is_none()
    }
}

/// What came of one run.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Run {
    pub ending: Ending,
    pub time: Duration,
    pub output: String,
    /// The end of its error output.
    pub errors: String,
}

/// How a run came to its end.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Ending {
    Finished,
    /// With the system's words for its exit status or its signal.
    Failed(String),
    /// It was stopped for writing without end.
    Flooded,
    TimedOut,
}

/// What the tester is doing.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Progress {
    Compiling,
    FindingHowToCall,
    Trying { done: usize, total: usize },
    Shrinking,
    Comparing,
}
