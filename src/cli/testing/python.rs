//! The command that runs a Python file: as a script, or as a judge runs its `class Solution`.

use std::ffi::OsString;
use std::path::Path;
use std::process::Command;
use std::{fs, io};

use crate::reading::fields::Kind;

const PYTHON: &str = if cfg!(windows) { "python" } else { "python3" };
const JUDGE: &str = include_str!("judge.py");

/// The method that a judge calls.
fn method(kind: Kind) -> Option<&'static str> {
    match kind {
        Kind::Knight => Some("knightProbability"),
        Kind::Lockers => Some("maxProfit"),
        Kind::Partition | Kind::Gap => None,
    }
}

pub fn has_judges_class(kind: Kind, file: &Path) -> io::Result<bool> {
    let explained = |error| io::Error::other(format!("cannot read “{}”: {error}", file.display()));
    let bytes = fs::read(file).map_err(explained)?;
    let source = String::from_utf8_lossy(&bytes);
    let has_line = |start: &str| {
        source
            .lines()
            .any(|line| line.trim_start_matches([' ', '\t', '\u{feff}']).starts_with(start))
    };
    Ok(method(kind).is_some_and(|method| has_line("class Solution") && has_line(&format!("def {method}"))))
}

pub fn as_judge_runs(kind: Kind, file: &Path) -> io::Result<Vec<OsString>> {
    let method = method(kind).unwrap_or_default();
    Ok(vec![
        interpreter()?,
        "-c".into(),
        JUDGE.into(),
        file.into(),
        method.into(),
    ])
}

pub fn as_script(file: &Path) -> io::Result<Vec<OsString>> {
    Ok(vec![interpreter()?, file.into()])
}

/// Python's own path. What stands on PATH is often a version manager's script, which takes longer than most cases.
fn interpreter() -> io::Result<OsString> {
    let mut python = Command::new(PYTHON);
    python.args(["-c", "import sys; print(sys.executable)"]);
    let explained = |error| io::Error::other(format!("cannot run “{PYTHON}”: {error}"));
    let path = python.output().map_err(explained)?.stdout;
    Ok(String::from_utf8_lossy(&path).trim_end().into())
}
