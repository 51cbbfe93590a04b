//! What a test has found, as data and as the JSON that `docs/scripts/test-reports.md` describes.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::calling::Calling;
use super::case::TestCase;
use super::diagnosis::Diagnosis;
use super::harness::{Crash, reports_a_syntax_error};
use super::trial::{Record, Tester, Trial, TrialVerdict};
use crate::api::json::Understood;
use crate::api::reply::{Reply, mistake_name};
use crate::api::request::{Request, Source};
use crate::api::{ENGLISH, answer};
use crate::puzzles::verdict::Mistake;
use crate::reading::fields::{Field, Kind};
use crate::reading::link::Link;
use crate::reading::named::{Named, named};
use crate::reading::values::{Value, Values};
use crate::words::Wording;

/// So much of a program's output is passed on.
const MOST_LETTERS_KEPT: usize = 4000;
/// So many lines of its errors are passed on: a compiler's first, and a run's last.
const MOST_ERROR_LINES: usize = 12;
const LONGEST_ERROR_LINE: usize = 300;

/// The outcome of a whole test.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Report {
    /// The file could not be read, or its language's tools are missing. It is no fault of the program.
    NotRun {
        cause: String,
        /// From a compiler that lacks what the program needs.
        errors: String,
    },
    DoesNotCompile {
        errors: String,
    },
    Tested(Box<Tested>),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tested {
    pub kind: Kind,
    pub calling: Calling,
    pub time_limit: Duration,
    /// The planned cases that were run, a failing one included.
    pub tried: usize,
    /// The slowest case that was right, and its time.
    pub slowest_pass: Option<(TestCase, Duration)>,
    pub failure: Option<Failure>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Failure {
    pub smallest: Trial,
    pub diagnosis: Diagnosis,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Verdict {
    Right,
    Wrong,
    Unreadable,
    Crashed,
    TooSlow,
    DoesNotCompile,
    NotRun,
}

named!(Verdict:
    Right => "right",
    Wrong => "wrong",
    Unreadable => "unreadable",
    Crashed => "crashed",
    TooSlow => "too_slow",
    DoesNotCompile => "does_not_compile",
    NotRun => "not_run",
);

/// A report as JSON.
#[derive(Serialize)]
struct Summary<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    file: Option<&'a str>,
    verdict: &'static str,
    tried: usize,
    run_as: Option<String>,
    causes: Vec<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    errors: Option<String>,
    #[serde(flatten)]
    details: Option<Details>,
}

/// The smallest failure: its problem, what the program printed, and the right reply.
#[derive(Serialize)]
pub struct Details {
    request: Understood,
    pub got: String,
    pub reply: Reply,
    pub link: String,
}

impl Report {
    pub fn tested(&self) -> Option<&Tested> {
        match self {
            Self::Tested(tested) => Some(tested),
            _ => None,
        }
    }

    pub fn failure(&self) -> Option<&Failure> {
        self.tested()?.failure.as_ref()
    }

    pub fn verdict(&self) -> Verdict {
        match self {
            Self::NotRun { .. } => Verdict::NotRun,
            Self::DoesNotCompile { .. } => Verdict::DoesNotCompile,
            Self::Tested(tested) => tested.verdict(),
        }
    }

    pub fn causes(&self) -> &[Mistake] {
        self.failure().map_or(&[], |failure| &failure.diagnosis.causes)
    }

    /// The lines that say most: the first of a compiler's message, or the last of a run's error output.
    pub fn errors(&self) -> String {
        let lines: Vec<&str> = match (self, self.failure()) {
            (Self::NotRun { errors, .. } | Self::DoesNotCompile { errors }, _) => {
                errors.lines().take(MOST_ERROR_LINES).collect()
            }
            (_, Some(failure)) => failure.smallest.run.errors.trim().lines().collect(),
            (_, None) => Vec::new(),
        };
        let last = &lines[lines.len().saturating_sub(MOST_ERROR_LINES)..];
        Vec::from_iter(last.iter().map(|line| cut(line, LONGEST_ERROR_LINE))).join("\n")
    }

    /// The line of the student's file at which it went wrong, if the errors name one.
    pub fn error_line(&self, file_name: &str) -> Option<u32> {
        let errors = self.errors();
        let number_after = |(at, label): (usize, &str)| {
            let mut numbers = errors[at + label.len()..].split(|letter: char| !letter.is_ascii_digit());
            numbers.next()?.parse().ok()
        };
        // Python names the innermost call last, and the others name it first.
        let in_python = errors
            .rmatch_indices(&format!("{file_name}\", line "))
            .find_map(number_after);
        in_python.or_else(|| errors.match_indices(&format!("{file_name}:")).find_map(number_after))
    }

    /// `file` is given where there are several.
    pub fn to_json(&self, file: Option<&str>) -> String {
        let tested = self.tested();
        let mut errors = self.errors();
        if let Some(crash) = self.failure().and_then(|failure| failure.smallest.crash) {
            errors = format!("{errors}\n{}", crash.words(ENGLISH)).trim().into();
        }
        if let Self::NotRun { cause, .. } = self {
            errors = format!("{cause}\n{errors}").trim().into();
        }
        let summary = Summary {
            file,
            verdict: self.verdict().name(),
            tried: tested.map_or(0, |tested| tested.tried),
            run_as: tested.filter(|tested| tested.fits()).map(Tested::run_as),
            causes: self.causes().iter().map(mistake_name).collect(),
            errors: (self.verdict() != Verdict::Right).then_some(errors),
            details: tested.and_then(Tested::details),
        };
        serde_json::to_string(&summary).expect("a report has only string keys")
    }
}

impl Tested {
    pub(super) fn new<R>(kind: Kind, tester: Tester<R>, tried: usize, failure: Option<Failure>) -> Self {
        let is_right = |record: &Record| record.verdict == TrialVerdict::Right;
        let passes = tester.history.into_iter().filter(is_right);
        let slowest = passes.max_by_key(|record| record.time);
        Self {
            kind,
            calling: tester.calling,
            time_limit: tester.time_limit,
            tried,
            slowest_pass: slowest.map(|record| (record.case, record.time)),
            failure,
        }
    }

    /// Whether a way to call the program was found. One that crashes or hangs in every way has a fault of its own,
    /// unless it does so in reading.
    pub fn fits(&self) -> bool {
        let Some(Failure { smallest, .. }) = &self.failure else {
            return true;
        };
        let may_be_our_fault = matches!(smallest.verdict, TrialVerdict::Wrong | TrialVerdict::Unreadable)
            || smallest.crash == Some(Crash::Misread);
        !(self.calling.is_guess && may_be_our_fault)
    }

    /// The crash, if it shows only that the program cannot be tested here.
    pub fn obstacle(&self) -> Option<Crash> {
        let crash = self.failure.as_ref()?.smallest.crash;
        crash.filter(|crash| matches!(crash, Crash::MissingLibrary | Crash::BeyondRuntime))
    }

    /// Whether the program could not start, so that no case has a part in its failure.
    pub fn has_syntax_error(&self) -> bool {
        let is_reported = |trial: &Trial| trial.crash.is_none() && reports_a_syntax_error(&trial.run.errors);
        let crash = self.failure.as_ref().filter(|_| self.verdict() == Verdict::Crashed);
        self.slowest_pass.is_none() && crash.is_some_and(|crash| is_reported(&crash.smallest))
    }

    /// The failure on a case, unless it may be due to the test and not to the program.
    pub fn own_failure(&self) -> Option<&Failure> {
        self.failure
            .as_ref()
            .filter(|_| self.fits() && self.obstacle().is_none() && !self.has_syntax_error())
    }

    /// The case that the program was given, if it helps to see it.
    pub fn shown_trial(&self) -> Option<&Trial> {
        let has_not_run = self.obstacle().is_some() || self.has_syntax_error();
        let is_of_no_use = has_not_run || (self.calling.has_nothing_to_call && self.printed_nothing());
        Some(&self.failure.as_ref()?.smallest).filter(|_| !is_of_no_use)
    }

    fn printed_nothing(&self) -> bool {
        let output = self.failure.as_ref().map(|failure| &failure.smallest.run.output);
        output.is_none_or(|output| output.trim().is_empty())
    }

    fn verdict(&self) -> Verdict {
        match self.failure.as_ref().map(|failure| failure.smallest.verdict) {
            None | Some(TrialVerdict::Right) => Verdict::Right,
            Some(TrialVerdict::Wrong) if self.fits() => Verdict::Wrong,
            Some(TrialVerdict::Wrong | TrialVerdict::Unreadable) => Verdict::Unreadable,
            Some(TrialVerdict::Crashed) => Verdict::Crashed,
            Some(TrialVerdict::TooSlow) => Verdict::TooSlow,
        }
    }

    fn run_as(&self) -> String {
        let way = self.calling.way.name(self.kind);
        match self.calling.modulus {
            Some(modulus) => format!("{way}, modulo {modulus}"),
            None => way,
        }
    }

    pub fn details(&self) -> Option<Details> {
        let smallest = &self.failure.as_ref()?.smallest;
        let draft = smallest.case.draft(self.calling.modulus);
        let mut settings = Values::default();
        let mut link = Link::from(&draft);
        if self.verdict() == Verdict::Wrong {
            settings.set(Field::Claim, Value::Text(smallest.answer.clone()));
            link = link.with(Field::Claim, &smallest.answer);
        }
        Some(Details {
            reply: answer(Request::Solve(Source::Fields(draft.clone()), settings)),
            request: Understood { draft, claim: None },
            got: smallest.run.output.trim().chars().take(MOST_LETTERS_KEPT).collect(),
            link: link.whole_address(),
        })
    }
}

/// A line cut short, and without what would steer a terminal.
pub fn cut(line: &str, most_letters: usize) -> String {
    let mut letters = line.chars().filter(|&letter| letter == '\t' || !letter.is_control());
    let start: String = letters.by_ref().take(most_letters).collect();
    start + if letters.next().is_some() { "…" } else { "" }
}
