//! The `knightfold` command: a thin shell over the request API.

mod arguments;
mod json_lines;
mod printing;
mod testing;

use std::io::{self, Read};
use std::process::ExitCode;

use arguments::{Arguments, Command, ProblemArguments};

use crate::api::answer;
use crate::api::reply::Reply;
use crate::api::request::{Request, Source};
use crate::reading::draft::checked_order;
use crate::reading::fields::{Field, GENERATE, Kind};
use crate::reading::letters::MOST_BYTES;
use crate::reading::misread::{Misread, Trouble};
use crate::reading::typed;
use crate::reading::values::{Value, Values};

/// Runs the `knightfold` command with this process's arguments. Bad input exits with 2.
pub fn run_command() -> ExitCode {
    match run(Arguments::of_this_process().command) {
        Ok(code) => code,
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("knightfold: {error}");
            ExitCode::FAILURE
        }
    }
}

fn run(command: Command) -> io::Result<ExitCode> {
    let none = Values::default();
    let reply = match command {
        Command::Knight {
            problem,
            exact,
            expected_moves,
            table,
        } => {
            let mut settings = none
                .with(Field::Exact, Value::Flag(exact))
                .with(Field::ExpectedMoves, Value::Flag(expected_moves));
            if let Some(quantity) = table {
                settings.set(Field::Table, Value::Text(quantity));
            }
            solve(Kind::Knight, problem, settings)?
        }
        Command::Partition { problem, count } => {
            solve(Kind::Partition, problem, none.with(Field::Count, Value::Flag(count)))?
        }
        Command::Lockers(problem) => solve(Kind::Lockers, problem, none)?,
        Command::Gap(problem) => solve(Kind::Gap, problem, none)?,
        Command::Generate { n, level, style, seed } => generate(n, level, style, seed),
        Command::Test(test) => return Ok(testing::run(&test)),
        Command::Json => {
            json_lines::serve(io::stdin().lock(), io::stdout().lock())?;
            return Ok(ExitCode::SUCCESS);
        }
    };
    printing::print(reply)
}

fn solve(kind: Kind, problem: ProblemArguments, mut settings: Values) -> io::Result<Reply> {
    if let Some(claim) = problem.claim {
        settings.set(Field::Claim, Value::Text(claim));
    }
    if let Some(seconds) = problem.time_limit {
        match typed::seconds(Field::TimeLimit, seconds.trim_start()) {
            Ok(seconds) => settings.set(Field::TimeLimit, seconds),
            Err(fault) => return Ok(Reply::refusing(fault)),
        }
    }
    Ok(match text_given(&problem.text)? {
        Some(text) => answer(Request::Solve(Source::Text(kind, text), settings)),
        None => Reply::refusing(Misread::from(Trouble::TooLarge)),
    })
}

/// The words of the command line, or without any, standard input. `None` if that is past the limit.
fn text_given(words: &[String]) -> io::Result<Option<String>> {
    if !words.is_empty() {
        return Ok(Some(words.join(" ")));
    }
    let mut bytes = Vec::new();
    io::stdin().take(MOST_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok((bytes.len() <= MOST_BYTES).then(|| decoded(&bytes)))
}

/// UTF-8, unless a byte-order mark says UTF-16.
fn decoded(bytes: &[u8]) -> String {
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    text.into()
}

fn generate(side: i128, level: String, style: Option<String>, seed: i128) -> Reply {
    let mut values = Values::default()
        .with(Field::N, Value::Whole(side))
        .with(Field::Level, Value::Text(level))
        .with(Field::Seed, Value::Whole(seed));
    if let Some(style) = style {
        values.set(Field::Style, Value::Text(style));
    }
    match checked_order(GENERATE, values) {
        Ok(order) => answer(Request::Generate(order)),
        Err(fault) => Reply::refusing(fault),
    }
}
