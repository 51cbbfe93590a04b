//! Runs the program in the way that was found, and keeps the verdict on each case.

use std::io;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::calling::Calling;
use super::case::TestCase;
use super::harness::Crash;
use super::marking::{self, Mark};
use super::program::{Outcome, Program};
use super::runner::{Ending, Run, Runner};

/// How the program fared on a case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum TrialVerdict {
    Right,
    Wrong,
    /// The output holds no answer.
    Unreadable,
    /// An exit other than 0, or endless output.
    Crashed,
    TooSlow,
}

/// A case, what the program did on it, and the verdict.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Trial {
    pub case: TestCase,
    pub run: Run,
    pub crash: Option<Crash>,
    /// The part of the output that was taken for the answer.
    pub answer: String,
    pub verdict: TrialVerdict,
}

/// What is kept of every trial.
pub struct Record {
    pub case: TestCase,
    pub answer: String,
    pub verdict: TrialVerdict,
    pub time: Duration,
}

/// A program, the way to call it, and how it has fared so far.
pub struct Tester<R> {
    pub program: Program<R>,
    pub calling: Calling,
    pub time_limit: Duration,
    pub history: Vec<Record>,
}

impl<R: Runner> Tester<R> {
    pub async fn run(&mut self, case: TestCase) -> io::Result<Trial> {
        let Calling {
            way,
            answer_place,
            modulus,
            ..
        } = &self.calling;
        let Outcome { run, crash } = self.program.run(way, &case, self.time_limit).await?;
        let Mark { answer, is_right } = marking::mark(&case.problem(*modulus), &run.output, *answer_place);
        let verdict = match (&run.ending, is_right) {
            (Ending::TimedOut, _) => TrialVerdict::TooSlow,
            (Ending::Failed(_) | Ending::Flooded, _) => TrialVerdict::Crashed,
            (Ending::Finished, None) => TrialVerdict::Unreadable,
            (Ending::Finished, Some(false)) => TrialVerdict::Wrong,
            (Ending::Finished, Some(true)) => TrialVerdict::Right,
        };
        self.history.push(Record {
            case: case.clone(),
            answer: answer.clone(),
            verdict,
            time: run.time,
        });
        Ok(Trial {
            case,
            run,
            crash,
            answer,
            verdict,
        })
    }

    pub fn has_tried(&self, case: &TestCase) -> bool {
        self.history.iter().any(|record| record.case == *case)
    }
}
