//! A program that is ready to run, in any of the ways to call it.

use std::io;
use std::time::Duration;

use super::calling::Way;
use super::case::TestCase;
use super::harness::{Build, Crash, Messages, returned_and_printed};
use super::runner::{Ending, Job, Progress, Run, Runner};
use crate::reading::fields::Kind;

pub struct Program<R> {
    pub runner: R,
    /// There are none for a command, which has no harness.
    messages: Option<Messages>,
}

/// What came of compiling.
pub enum Compiled<R> {
    Ready { program: Program<R>, has_calls: bool },
    Refused { errors: String },
}

impl<R: Runner> Program<R> {
    /// The program that the runner was made for.
    pub fn of_command(runner: R) -> Self {
        Self { runner, messages: None }
    }

    /// Tries each build of a file until one compiles.
    pub async fn compile(mut runner: R, attempts: &[Build], file_name: &str) -> io::Result<Compiled<R>> {
        runner.show(Progress::Compiling);
        let mut errors = String::new();
        for build in attempts {
            let messages = Messages::new(build, file_name);
            if let Err(message) = runner.compile(build).await? {
                errors = messages.cleaned(&message);
                continue;
            }
            let messages = Some(messages);
            return Ok(Compiled::Ready {
                program: Self { runner, messages },
                has_calls: build.has_calls,
            });
        }
        Ok(Compiled::Refused { errors })
    }

    /// A function's output is what it returned. What it printed beside that counts as error output.
    pub async fn run(&mut self, way: &Way, case: &TestCase, time_limit: Duration) -> io::Result<Outcome> {
        let job = Job {
            function: way.function().map(String::from),
            input: way.input(case),
            time_limit,
        };
        let mut run = self.runner.run(job).await?;
        let crash = match &run.ending {
            Ending::Failed(status) => Crash::in_text(&[&run.errors, status.as_str()].join("\n")),
            _ => None,
        };
        if way.function().is_some() {
            set_printing_aside(&mut run, case);
        }
        if let Some(messages) = &self.messages {
            run.errors = messages.cleaned(end_of(&run.errors));
        }
        Ok(Outcome { run, crash })
    }
}

/// A run, with the kind of its crash where that is known.
pub struct Outcome {
    pub run: Run,
    pub crash: Option<Crash>,
}

fn set_printing_aside(run: &mut Run, case: &TestCase) {
    let (returned, printed) = returned_and_printed(&run.output);
    let answer = match returned {
        _ if run.ending != Ending::Finished => "",
        "" if case.kind() == Kind::Partition => "[]",
        // A function that returns nothing may print its answer.
        "" => {
            run.output = printed;
            return;
        }
        returned => returned,
    };
    run.errors = [printed.trim_end(), &run.errors].join("\n");
    run.output = answer.into();
}

/// No report shows more of the error output.
fn end_of(errors: &str) -> &str {
    const MOST_BYTES: usize = 20_000;

    let least = errors.len().saturating_sub(MOST_BYTES);
    let start = (least..errors.len()).find(|&at| errors.is_char_boundary(at));
    &errors[start.unwrap_or(errors.len())..]
}
