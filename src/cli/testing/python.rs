//! The command that runs a Python file: as a script, or as a judge runs its `class Solution`.

use std::ffi::OsString;
use std::path::Path;
use std::process::Command;
use std::{fs, io};

use crate::reading::fields::Kind;

/// The commands by which systems start Python.
const NAMES: [&str; 3] = ["python3", "python", "py"];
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
    let mut command = as_script(file)?;
    command.extend(method(kind).map(OsString::from));
    Ok(command)
}

/// `-B` keeps Python from writing its caches beside the file.
pub fn as_script(file: &Path) -> io::Result<Vec<OsString>> {
    Ok(vec![
        interpreter()?,
        "-B".into(),
        "-c".into(),
        JUDGE.into(),
        file.into(),
    ])
}

fn interpreter() -> io::Result<OsString> {
    NAMES.into_iter().find_map(own_path).ok_or_else(|| {
        let names = NAMES.join(", ");
        io::Error::other(format!(
            "cannot find Python 3.8 or newer. None of these starts it: {names}."
        ))
    })
}

/// The path of the Python that this command starts. What stands on PATH is often a version manager's script, which
/// takes longer than most cases, or a stub that starts no Python at all.
fn own_path(name: &str) -> Option<OsString> {
    const PRINT_PATH: &str =
        "import sys; assert sys.version_info >= (3, 8); sys.stdout.buffer.write(sys.executable.encode())";

    let answer = Command::new(name).args(["-c", PRINT_PATH]).output().ok()?;
    let path = String::from_utf8(answer.stdout).ok()?;
    Path::new(&path).is_file().then(|| path.into())
}
