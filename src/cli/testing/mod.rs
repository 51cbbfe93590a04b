//! `knightfold test`: gives the tester the processes that it needs, and prints what it finds.

mod printing;
mod process;
mod runners;
mod signals;
mod toolchain;

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::Path;
use std::process::ExitCode;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};
use pollster::block_on;

use super::arguments::Test;
use super::printing::BAD_INPUT;
use crate::api::ENGLISH;
use crate::reading::fields::Kind;
use crate::tester::calling::Framing;
use crate::tester::class::ClassTable;
use crate::tester::discovery::Choice;
use crate::tester::report::{Report, Verdict};
use crate::tester::source::{CodeLanguage, MOST_BYTES, Source};
use crate::tester::{self, Options, USUAL_SECONDS};
use runners::{CommandRunner, FileRunner, Terminal};
use signals::Signals;

/// What a shell reports for a program that Ctrl-C has ended.
const INTERRUPTED: u8 = 130;

/// Exits with 0 when all programs pass, 1 on a failure, and 2 on a bad call.
pub fn run(test: &Test) -> ExitCode {
    match test_and_print(test) {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::FAILURE,
        Err(error) if error.kind() == io::ErrorKind::Interrupted => INTERRUPTED.into(),
        Err(error) => {
            eprintln!("knightfold: {error}");
            BAD_INPUT.into()
        }
    }
}

/// Whether all programs pass.
fn test_and_print(test: &Test) -> io::Result<bool> {
    let options = options(test)?;
    let terminal = Terminal {
        signals: Signals::listen()?,
        bar: spinner(),
    };
    enlarge_stacks();
    if test.files.len() > 1 || test.csv.is_some() {
        return test_class(test, &options, &terminal);
    }

    let report = match test.files.first() {
        Some(file) => test_file(file, &options, terminal)?,
        None => {
            let words = &test.command;
            block_on(tester::test_command(CommandRunner { words, terminal }, &options))?
        }
    };
    print(&match test.json {
        true => vec![report.to_json(None)],
        false => printing::report_lines(&report),
    })?;
    Ok(report.verdict() == Verdict::Right)
}

fn options(test: &Test) -> io::Result<Options> {
    let kind = test.problem;
    if test.modulus.is_some() && kind != Kind::Lockers {
        return Err(io::Error::other("--modulus: only the lockers problem has a modulus."));
    }
    let layouts: Vec<String> = Framing::all(kind).into_iter().map(Framing::name).collect();
    let choice = match (&test.function, &test.layout) {
        (Some(name), _) => Choice::Function(name.clone()),
        (_, Some(name)) if layouts.contains(name) => Choice::Layout(name.clone()),
        (_, Some(_)) => {
            let names = layouts.join(", ");
            return Err(io::Error::other(format!(
                "--layout: the layouts of this problem are {names}."
            )));
        }
        (None, None) => Choice::Automatic,
    };
    Ok(Options {
        kind,
        choice,
        modulus: test.modulus,
        seed: test.seed as u64,
        time_limit: test.time_limit.unwrap_or(Duration::from_secs_f64(USUAL_SECONDS)),
        first_case: None,
    })
}

fn test_class(test: &Test, options: &Options, terminal: &Terminal) -> io::Result<bool> {
    let mut reports = Vec::new();
    for file in &test.files {
        let name = file.display().to_string();
        let place = reports.len() + 1;
        terminal
            .bar
            .set_prefix(format!("File {place} of {}: ", test.files.len()));
        let report = match test_file(file, options, terminal.clone()) {
            Ok(report) => report,
            Err(error) if error.kind() == io::ErrorKind::Interrupted => return Err(error),
            Err(error) => Report::NotRun {
                cause: error.to_string(),
                errors: String::new(),
            },
        };
        if test.json {
            terminal.bar.suspend(|| print(&[report.to_json(Some(&name))]))?;
        }
        reports.push((name, report));
    }
    terminal.bar.finish_and_clear();

    let table = ClassTable::new(&reports, ENGLISH);
    if !test.json {
        print(&printing::table_lines(&table))?;
    }
    if let Some(path) = &test.csv {
        fs::write(path, table.to_csv()).map_err(|error| explained("write", path, &error))?;
    }
    Ok(reports.iter().all(|(_, report)| report.verdict() == Verdict::Right))
}

fn test_file(file: &Path, options: &Options, terminal: Terminal) -> io::Result<Report> {
    let source = read_source(file)?;
    let runner = FileRunner::new(file, source.language, terminal)?;
    block_on(tester::test_file(runner, &source, options))
}

fn read_source(file: &Path) -> io::Result<Source> {
    let name = file.file_name().unwrap_or_default().display().to_string();
    let language = CodeLanguage::of_file(&name).ok_or_else(|| {
        let cause = "it is not a .py, .c, .cpp, .java or .js file. For any other program, put its command after “--”.";
        explained("test", file, &cause)
    })?;

    let mut bytes = Vec::new();
    let read = File::open(file).and_then(|opened| opened.take(MOST_BYTES as u64 + 1).read_to_end(&mut bytes));
    if read.map_err(|error| explained("read", file, &error))? > MOST_BYTES {
        return Err(explained("test", file, &"it is larger than 256 KB."));
    }
    let text = super::decoded(&bytes);
    Ok(Source { name, language, text })
}

fn explained(verb: &str, file: &Path, cause: &dyn std::fmt::Display) -> io::Error {
    io::Error::other(format!("cannot {verb} “{}”: {cause}", file.display()))
}

/// A reader that has gone away must not turn a failure into a success.
fn print(lines: &[String]) -> io::Result<()> {
    match writeln!(io::stdout(), "{}", lines.join("\n")) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        result => result,
    }
}

/// It is drawn only on a terminal, and is gone once it is dropped.
fn spinner() -> ProgressBar {
    let style = ProgressStyle::with_template("{spinner} {prefix}{wide_msg}");
    let bar = ProgressBar::new_spinner().with_style(style.expect("the template is valid"));
    bar.enable_steady_tick(Duration::from_millis(100));
    bar
}

/// Judges give a program a far larger stack than a shell does. The programs inherit this limit.
fn enlarge_stacks() {
    #[cfg(unix)]
    {
        use rustix::process::{Resource, getrlimit, setrlimit};
        const JUDGES_BYTES: u64 = 256 << 20;

        let mut limit = getrlimit(Resource::Stack);
        limit.current = Some(limit.maximum.unwrap_or(u64::MAX).min(JUDGES_BYTES));
        // If this fails, the usual stack serves nearly all programs.
        let _ = setrlimit(Resource::Stack, limit);
    }
}
