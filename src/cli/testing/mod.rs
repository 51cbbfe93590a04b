//! `knightfold test`: runs someone's own program until it fails, and finds the smallest case on which it does.

mod case;
mod diagnosis;
mod plan;
mod program;
mod python;
mod report;
mod shrink;
mod signals;
mod trial;

use std::io;
use std::process::ExitCode;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};

use super::arguments::Test;
use super::printing::BAD_INPUT;
use crate::puzzles::total::USUAL_MODULUS;
use crate::reading::fields::Kind;
use diagnosis::Diagnosis;
use program::Program;
use report::Report;
use trial::{Tester, TrialVerdict};

/// What a shell reports for a program that Ctrl-C has ended.
const INTERRUPTED: u8 = 130;

/// Exits with 0 when all cases pass, 1 on a failure, and 2 on a bad call.
pub fn run(test: Test) -> io::Result<ExitCode> {
    let report = match tester(&test).and_then(|tester| search(tester, test.seed)) {
        Ok(report) => report,
        Err(error) if error.kind() == io::ErrorKind::Interrupted => return Ok(INTERRUPTED.into()),
        Err(error) => {
            eprintln!("knightfold: {error}");
            return Ok(BAD_INPUT.into());
        }
    };
    // A reader that has gone away must not turn a failure into a success.
    if let Err(error) = report.print(test.json)
        && error.kind() != io::ErrorKind::BrokenPipe
    {
        return Err(error);
    }
    Ok(if report.failure.is_some() {
        ExitCode::FAILURE
    } else {
        ExitCode::SUCCESS
    })
}

fn tester(test: &Test) -> io::Result<Tester> {
    let kind = test.problem;
    if test.modulus.is_some() && kind != Kind::Lockers {
        return Err(io::Error::other("--modulus: only the lockers have one."));
    }
    let mut modulus = test.modulus;
    let command = match &test.file {
        Some(file) if python::has_judges_class(kind, file)? => {
            modulus = modulus.or((kind == Kind::Lockers).then_some(USUAL_MODULUS));
            python::as_judge_runs(kind, file)?
        }
        Some(file) => python::as_script(file)?,
        None => test.command.clone(),
    };
    let program = Program::new(command, test.time_limit)?;
    Ok(Tester::new(kind, modulus, program))
}

/// Tries the planned cases in order, and shrinks the first that fails.
fn search(mut tester: Tester, seed: i128) -> io::Result<Report> {
    let plan = plan::cases(tester.kind, seed as u64);
    let progress = progress_bar(plan.len());
    let mut failure = None;
    let mut tried = 0;
    let mut diagnosis = None;
    for case in plan.iter().cloned() {
        progress.set_message(case.size());
        let trial = tester.run(case)?;
        tried += 1;
        progress.inc(1);
        if trial.verdict != TrialVerdict::Right {
            progress.set_message("a case fails; looking for a smaller one");
            let smallest = shrink::smallest(&mut tester, trial)?;
            if smallest.verdict == TrialVerdict::Wrong {
                progress.set_message("comparing further failing cases");
                diagnosis = Some(Diagnosis::find(&mut tester, &smallest, &plan[tried - 1..])?);
            }
            failure = Some(smallest);
            break;
        }
    }
    Ok(Report {
        tester,
        tried,
        failure,
        diagnosis,
    })
}

/// It is drawn only on a terminal, and is gone once it is dropped.
fn progress_bar(cases: usize) -> ProgressBar {
    let style = ProgressStyle::with_template("{spinner} {bar:24} {pos}/{len} {wide_msg}");
    let bar = ProgressBar::new(cases as u64).with_style(style.expect("the template is valid"));
    bar.enable_steady_tick(Duration::from_millis(100));
    bar
}
