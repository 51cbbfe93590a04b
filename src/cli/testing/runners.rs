//! The tester's two runners in the command: for a file, and for any command line.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;
use std::{fs, io};

use indicatif::ProgressBar;
use tempfile::TempDir;

use super::process::{Limits, Process};
use super::signals::Signals;
use super::toolchain::Toolchain;
use crate::api::ENGLISH;
use crate::tester::harness::{Build, FUNCTION_VARIABLE};
use crate::tester::runner::{Ending, Job, Progress, Run, Runner};
use crate::tester::source::CodeLanguage;
use crate::words::Wording;

const COMPILING: Limits = Limits {
    time: Duration::from_secs(120),
    limits_output: false,
};

/// What ties a test to the person at the terminal.
#[derive(Clone)]
pub struct Terminal {
    pub signals: Signals,
    pub bar: ProgressBar,
}

impl Terminal {
    fn show(&self, progress: Progress) {
        self.bar.set_message(progress.words(ENGLISH));
    }
}

/// Runs a command line as it is given.
pub struct CommandRunner<'a> {
    pub words: &'a [OsString],
    pub terminal: Terminal,
}

impl Runner for CommandRunner<'_> {
    async fn compile(&mut self, _: &Build) -> io::Result<Result<(), String>> {
        Err(io::Error::other("a command is run as it is"))
    }

    async fn run(&mut self, job: Job) -> io::Result<Run> {
        let mut command = Command::new(&self.words[0]);
        command.args(&self.words[1..]);
        let limits = limits(&job);
        Process::start(command, &self.terminal.signals)?.run_once(job.input, limits)
    }

    fn show(&mut self, progress: Progress) {
        self.terminal.show(progress);
    }
}

/// Compiles and runs a file in a temporary folder.
pub struct FileRunner {
    /// A process that waits for its case, and the function that it was started for. It stands first, so that it ends
    /// before its folder goes.
    waiting: Option<(String, Process)>,
    toolchain: Toolchain,
    folder: TempDir,
    students_folder: PathBuf,
    build: Option<Build>,
    terminal: Terminal,
}

impl FileRunner {
    pub fn new(file: &Path, language: CodeLanguage, terminal: Terminal) -> io::Result<Self> {
        let mut students_folder = std::path::absolute(file)?;
        students_folder.pop();
        Ok(Self {
            waiting: None,
            toolchain: Toolchain::find(language)?,
            folder: TempDir::with_prefix("knightfold-")?,
            students_folder,
            build: None,
            terminal,
        })
    }

    fn start(&self, mut command: Command) -> io::Result<Process> {
        command.current_dir(self.folder.path());
        Process::start(command, &self.terminal.signals)
    }

    /// `function` is empty for the whole program.
    fn start_program(&self, function: &str) -> io::Result<Process> {
        let build = self.build.as_ref().expect("a program is compiled before it runs");
        let script = build.file_to_run(!function.is_empty());
        let mut command = self
            .toolchain
            .starting(self.folder.path(), script, &self.students_folder);
        command.env(FUNCTION_VARIABLE, function);
        self.start(command)
    }

    fn run_in_lasting_process(&mut self, function: String, input: &str, limits: Limits) -> io::Result<Run> {
        let process = match self.waiting.take() {
            Some((_, process)) => process,
            None => self.start_program(&function)?,
        };
        let case = format!("{function}\n{}\n{input}", input.len());
        let (run, process) = process.run_case(case, limits)?;
        self.waiting = process.map(|process| (function, process));
        Ok(run)
    }

    /// The next case's process starts beside this one, since starting is most of the time.
    fn run_in_new_process(&mut self, function: String, input: String, limits: Limits) -> io::Result<Run> {
        let process = match self.waiting.take() {
            Some((waits_for, process)) if waits_for == function => process,
            _ => self.start_program(&function)?,
        };
        let next = self.start_program(&function)?;
        self.waiting = Some((function, next));
        process.run_once(input, limits)
    }
}

impl Runner for FileRunner {
    async fn compile(&mut self, build: &Build) -> io::Result<Result<(), String>> {
        for file in build.files() {
            let path = self.folder.path().join(&file.name);
            fs::create_dir_all(path.parent().expect("it is in the folder"))?;
            fs::write(path, &file.text)?;
        }
        for command in self.toolchain.compiling(build) {
            let run = self.start(command)?.run_once(String::new(), COMPILING)?;
            match run.ending {
                Ending::Finished => {}
                Ending::TimedOut => return Err(io::Error::other("the compiler did not finish in two minutes.")),
                _ => return Ok(Err(run.errors)),
            }
        }
        self.toolchain.finish(self.folder.path())?;
        self.build = Some(build.clone());
        Ok(Ok(()))
    }

    async fn run(&mut self, job: Job) -> io::Result<Run> {
        let limits = limits(&job);
        let function = job.function.unwrap_or_default();
        if self.toolchain.stays_running() {
            self.run_in_lasting_process(function, &job.input, limits)
        } else {
            self.run_in_new_process(function, job.input, limits)
        }
    }

    fn show(&mut self, progress: Progress) {
        self.terminal.show(progress);
    }
}

fn limits(job: &Job) -> Limits {
    Limits {
        time: job.time_limit,
        limits_output: job.limits_output(),
    }
}
