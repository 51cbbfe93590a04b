//! What the page asks of the tester's worker, and what comes back.

use std::io;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::reading::fields::Kind;
use crate::tester::calling::signatures::fitting_functions;
use crate::tester::discovery::Choice;
use crate::tester::harness::NOT_WIDENED;
use crate::tester::report::{Report, Tested};
use crate::tester::runner::Runner;
use crate::tester::source::Source;
use crate::tester::{self, Options, USUAL_SECONDS};
use crate::words::testing::tell;
use crate::words::{Language, Wording};

/// What the page's compiler says of a program that a judge's compiler would take.
const UNSUPPORTED: [&str; 7] = [
    NOT_WIDENED,
    "with exceptions disabled",
    "variable-sized object may not be initialized",
    "fatal error: 'ext/",
    "fatal error: 'bits/",
    "fatal error: 'sys/",
    "undefined symbol: __cxa",
];

#[derive(Serialize, Deserialize)]
pub struct TestOrder {
    pub kind: Kind,
    pub source: Source,
    pub choice: Choice,
    /// For the words on the progress.
    pub language: Language,
    /// The encoded finding of the test before, whose failing case is tried first.
    pub earlier: Vec<u8>,
}

/// The report on one file.
#[derive(Serialize, Deserialize)]
pub struct Finding {
    pub report: Report,
    /// The functions that the user may choose to have called.
    pub functions: Vec<String>,
}

impl Finding {
    pub fn decode(bytes: &[u8]) -> Option<Self> {
        postcard::from_bytes(bytes).ok()
    }
}

impl TestOrder {
    /// `slowness` says how many times longer this runtime takes on this computer than a judge does.
    pub async fn carry_out(&self, runner: impl Runner, slowness: f64) -> io::Result<Finding> {
        let fitting = fitting_functions(self.kind, &self.source.outline());
        let functions: Vec<String> = fitting.iter().map(|function| function.full_name()).collect();
        let earlier = Finding::decode(&self.earlier);
        let failure = earlier
            .as_ref()
            .and_then(|earlier| earlier.report.tested()?.own_failure());
        let options = Options {
            kind: self.kind,
            choice: match &self.choice {
                // The student has renamed it since.
                Choice::Function(name) if !functions.contains(name) => Choice::Automatic,
                choice => choice.clone(),
            },
            modulus: None,
            seed: 0,
            time_limit: Duration::from_secs_f64((USUAL_SECONDS * slowness.max(1.0)).round()),
            first_case: failure.map(|failure| failure.smallest.case.clone()),
        };

        let report = match tester::test_file(runner, &self.source, &options).await? {
            Report::DoesNotCompile { errors } if UNSUPPORTED.iter().any(|sign| errors.contains(sign)) => {
                let cause = tell!(self.language, NeedsOtherCompiler);
                Report::NotRun { cause, errors }
            }
            report => report,
        };
        let report = match report.tested().and_then(Tested::obstacle) {
            Some(obstacle) => Report::NotRun {
                cause: obstacle.words(self.language),
                errors: report.errors(),
            },
            None => report,
        };
        Ok(Finding { report, functions })
    }
}
