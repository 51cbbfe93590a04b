//! Tests someone's own program: finds out how to call it, runs it until it fails, and explains the smallest failure.
//!
//! It knows nothing of processes or workers. The command and the page each give it a [`Runner`], and so they give the
//! same verdicts.
//!
//! | module | job |
//! | --- | --- |
//! | `source` | the functions that a file declares |
//! | `harness` | what each language needs around the file, and what its messages mean |
//! | `calling`, `discovery` | the layouts and the orders of arguments; the search for the program's own |
//! | `plan`, `shrink`, `diagnosis` | the cases to try; the smallest that fails; what the failures have in common |
//! | `program`, `marking`, `trial` | one run; the answer in its output; the verdict on it |
//! | `report`, `explanation`, `class` | the findings as data and JSON; in sentences; for many files |

pub mod calling;
pub mod case;
pub mod class;
mod diagnosis;
pub mod discovery;
pub mod explanation;
pub mod harness;
mod marking;
mod mistakes;
mod plan;
mod program;
pub mod report;
pub mod runner;
mod shrink;
pub mod source;
mod trial;

use std::io;
use std::time::Duration;

use calling::signatures::callable_functions;
use case::TestCase;
use diagnosis::Diagnosis;
use discovery::{Candidates, Choice, discover};
use harness::Build;
use program::{Compiled, Program};
use report::{Failure, Report, Tested};
use runner::{Progress, Runner};
use source::Source;
use trial::{Tester, Trial, TrialVerdict};

use crate::reading::fields::Kind;

/// The time that one case may take, unless the user says otherwise.
pub const USUAL_SECONDS: f64 = 5.0;

/// What the user has asked for.
pub struct Options {
    pub kind: Kind,
    pub choice: Choice,
    pub modulus: Option<i128>,
    pub seed: u64,
    /// For one case.
    pub time_limit: Duration,
    /// A case that failed in an earlier test. It is tried before the others.
    pub first_case: Option<TestCase>,
}

/// Tests a file as it stands.
pub async fn test_file(runner: impl Runner, source: &Source, options: &Options) -> io::Result<Report> {
    let outline = source.outline();
    let mut functions = match &options.choice {
        Choice::Automatic => callable_functions(options.kind, &outline, None),
        Choice::Function(name) => callable_functions(options.kind, &outline, Some(name)),
        Choice::Layout(_) => Vec::new(),
    };
    if let Choice::Function(name) = &options.choice
        && functions.is_empty()
    {
        let cause = format!("--function: the file has no function “{name}” whose parameters fit this problem.");
        return Err(io::Error::other(cause));
    }

    let attempts = Build::attempts(source, &outline, &functions);
    let (program, has_calls) = match Program::compile(runner, &attempts, &source.name).await? {
        Compiled::Ready { program, has_calls } => (program, has_calls),
        Compiled::Refused { errors } => return Ok(Report::DoesNotCompile { errors }),
    };
    if !has_calls {
        functions.clear();
    }
    let candidates = Candidates::new(options.kind, Some(&outline), &functions, &options.choice);
    test(program, &candidates, options).await
}

/// Tests the program that the runner was made for. It must read its input.
pub async fn test_command(runner: impl Runner, options: &Options) -> io::Result<Report> {
    let candidates = Candidates::new(options.kind, None, &[], &options.choice);
    test(Program::of_command(runner), &candidates, options).await
}

async fn test(mut program: Program<impl Runner>, candidates: &Candidates, options: &Options) -> io::Result<Report> {
    let &Options {
        kind,
        modulus,
        seed,
        time_limit,
        ..
    } = options;
    program.runner.show(Progress::FindingHowToCall);
    let calling = discover(&mut program, kind, candidates, modulus, time_limit).await?;
    let has_two_lockers = calling.way.is_for_two_lockers();
    let mut plan = match has_two_lockers {
        true => plan::of_two_lockers(seed),
        false => plan::cases(kind, seed),
    };
    if let Some(first) = &options.first_case
        && matches!(first, TestCase::TwoLockers(_)) == has_two_lockers
    {
        plan.retain(|case| case != first);
        plan.insert(0, first.clone());
    }
    let mut tester = Tester {
        program,
        calling,
        time_limit,
        history: Vec::new(),
    };

    let Some((mut passed, mut trial)) = first_failure(&mut tester, &plan, 0).await? else {
        return Ok(Report::Tested(Tested::new(kind, tester, plan.len(), None).into()));
    };
    let further = &plan[passed..];

    // A slow program may be wrong as well, and that matters more.
    if trial.verdict == TrialVerdict::TooSlow && !trial.case.is_small() {
        let small = Vec::from_iter(further.iter().filter(|case| case.is_small()).cloned());
        if let Some((more, other)) = first_failure(&mut tester, &small, passed).await?
            && other.verdict != TrialVerdict::TooSlow
        {
            passed += more;
            trial = other;
        }
    }
    let failure = examine(&mut tester, trial, further).await?;
    let tested = Tested::new(kind, tester, passed + 1, Some(failure));
    Ok(Report::Tested(tested.into()))
}

/// The first of these cases that fails, and how many passed before it. So many others have been `tried` already.
async fn first_failure(
    tester: &mut Tester<impl Runner>,
    cases: &[TestCase],
    tried: usize,
) -> io::Result<Option<(usize, Trial)>> {
    let total = tried + cases.len();
    for (passed, case) in cases.iter().enumerate() {
        let done = tried + passed;
        tester.program.runner.show(Progress::Trying { done, total });
        let trial = tester.run(case.clone()).await?;
        if trial.verdict != TrialVerdict::Right {
            return Ok(Some((passed, trial)));
        }
    }
    Ok(None)
}

/// Shrinks a failure, and compares it with those among the `further` cases.
async fn examine(tester: &mut Tester<impl Runner>, trial: Trial, further: &[TestCase]) -> io::Result<Failure> {
    tester.program.runner.show(Progress::Shrinking);
    let smallest = shrink::smallest(tester, trial).await?;

    let mut diagnosis = Diagnosis::default();
    if matches!(smallest.verdict, TrialVerdict::Wrong | TrialVerdict::Crashed) && !tester.calling.is_guess {
        tester.program.runner.show(Progress::Comparing);
        diagnosis = Diagnosis::find(tester, &smallest, further).await?;
    }
    Ok(Failure { smallest, diagnosis })
}
