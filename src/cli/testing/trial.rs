//! One run of the program on one case, and the verdict on it.

use std::io;
use std::time::Duration;

use serde::Serialize;

use super::case::TestCase;
use super::program::{Ending, Program, Run};
use crate::api::brief;
use crate::api::judge::{Claim, Known};
use crate::puzzles::wide_float::WideFloat;
use crate::reading::fields::Kind;

/// How the program fared on a case. The names are those of the report's JSON.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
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
pub struct Trial {
    pub case: TestCase,
    pub run: Run,
    pub verdict: TrialVerdict,
}

/// A program, and the problem that it is to solve.
pub struct Tester {
    pub kind: Kind,
    pub modulus: Option<i128>,
    pub program: Program,
    pub slowest_pass: Option<Timing>,
}

/// How long the program took on a case.
pub struct Timing {
    /// As `TestCase::size` words it.
    pub size: String,
    pub time: Duration,
}

impl Tester {
    pub fn new(kind: Kind, modulus: Option<i128>, program: Program) -> Self {
        Self {
            kind,
            modulus,
            program,
            slowest_pass: None,
        }
    }

    pub fn run(&mut self, case: TestCase) -> io::Result<Trial> {
        let run = self.program.run(case.input())?;
        let verdict = match run.ending {
            Ending::Exited(status) if status.success() => self.judge(&case, &run.output),
            Ending::Exited(_) | Ending::Flooded => TrialVerdict::Crashed,
            Ending::TimedOut => TrialVerdict::TooSlow,
        };
        let is_slowest = self.slowest_pass.as_ref().is_none_or(|slowest| run.time > slowest.time);
        if verdict == TrialVerdict::Right && is_slowest {
            self.slowest_pass = Some(Timing {
                size: case.size(),
                time: run.time,
            });
        }
        Ok(Trial { case, run, verdict })
    }

    fn judge(&self, case: &TestCase, output: &str) -> TrialVerdict {
        let problem = case
            .draft(self.modulus)
            .checked()
            .expect("a case within the limits is valid");
        let Ok(claim) = Claim::read(&problem, output) else {
            return TrialVerdict::Unreadable;
        };
        let (_, known) = brief::solve(&problem, f64::INFINITY);
        if claim.is_right(&known) == Some(true) || is_rounded_as_judges_allow(&claim, &known) {
            TrialVerdict::Right
        } else {
            TrialVerdict::Wrong
        }
    }
}

/// Whether a probability is the answer rounded to five decimals. Python prints that as `6e-05` or `0.1`, so its digits
/// alone do not show how precise it is.
fn is_rounded_as_judges_allow(claim: &Claim, known: &Known) -> bool {
    const DECIMALS: i64 = 5;

    let (Claim::Knight(_, claimed), Known::Chance(chance)) = (claim, known) else {
        return false;
    };
    let units = chance.times_ten_to(DECIMALS).to_f64().round();
    claimed.equals(WideFloat::from(units).times_ten_to(-DECIMALS))
}
