//! Holds this build to what each release answered. `tests/released/<commit>/` is recorded from that release's own
//! programs, and never edited. `e2e/released.spec.js` does the same for links and stored data.

use std::fs;
use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};

use serde_json::Value;

/// Sentences for people, and the number of cases that a program was given. They may change, but not be dropped.
const MAY_CHANGE: [&str; 5] = ["message", "reason", "remarks", "errors", "tried"];

/// The records in the file of this name, from every release that has one.
fn records(file: &str) -> Vec<Value> {
    let releases = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/released");
    let mut records = Vec::new();
    for release in fs::read_dir(releases).unwrap() {
        let text = fs::read_to_string(release.unwrap().path().join(file)).unwrap_or_default();
        records.extend(text.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()));
    }
    assert!(!records.is_empty());
    records
}

/// Whether `now` says all that `then` said. An object may gain fields.
fn keeps(then: &Value, now: &Value) -> bool {
    match (then, now) {
        (Value::Object(then), Value::Object(now)) => then.iter().all(|(name, then)| match now.get(name) {
            Some(_) if MAY_CHANGE.contains(&name.as_str()) => true,
            Some(now) => keeps(then, now),
            None => false,
        }),
        (Value::Array(then), Value::Array(now)) => {
            then.len() == now.len() && then.iter().zip(now).all(|(then, now)| keeps(then, now))
        }
        _ => then == now,
    }
}

fn assert_replies_are_kept(file: &str) {
    for record in records(file) {
        let reply = knightfold::respond(&record["request"].to_string());
        let reply: Value = serde_json::from_str(&reply).unwrap();
        assert!(keeps(&record["reply"], &reply), "{record}\nnow gets {reply}");
    }
}

/// The command's output, with a blank for the sentence that explains a wrong answer. It may change, as `remarks` may.
fn without_remarks(output: &str) -> String {
    let Some((before, remarks)) = output.split_once("Your answer: Wrong.\nThis ") else {
        return output.into();
    };
    let (_, after) = remarks.split_once('\n').unwrap();
    format!("{before}Your answer: Wrong.\nThis …\n{after}")
}

fn recorded_command(record: &Value) -> Command {
    let arguments = record["arguments"].as_array().unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_knightfold"));
    command.args(arguments.iter().map(|argument| argument.as_str().unwrap()));
    command
}

#[test]
fn a_request_keeps_its_reply() {
    assert_replies_are_kept("requests.jsonl");
}

#[test]
fn a_seed_keeps_its_puzzle() {
    assert_replies_are_kept("seeds.jsonl");
}

#[test]
fn a_command_line_keeps_its_output_and_its_exit_status() {
    for record in records("commands.jsonl") {
        let mut command = recorded_command(&record);
        command.stdin(Stdio::piped());
        command.stdout(Stdio::piped());
        command.stderr(Stdio::null());

        let mut child = command.spawn().unwrap();
        let input = record["input"].as_str().unwrap();
        child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
        let result = child.wait_with_output().unwrap();

        assert_eq!(record["status"], result.status.code().unwrap(), "{record}");
        let output = String::from_utf8(result.stdout).unwrap();
        let recorded = record["output"].as_str().unwrap();
        assert_eq!(without_remarks(recorded), without_remarks(&output), "{record}");
    }
}

#[test]
fn a_tested_program_keeps_its_report() {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("released");
    fs::create_dir_all(&folder).unwrap();
    for record in records("programs.jsonl") {
        fs::write(folder.join("mine.py"), record["mine.py"].as_str().unwrap()).unwrap();
        let result = recorded_command(&record).current_dir(&folder).output().unwrap();

        assert_eq!(record["status"], result.status.code().unwrap(), "{record}");
        let report: Value = serde_json::from_slice(&result.stdout).unwrap();
        assert!(keeps(&record["report"], &report), "{record}\nnow gets {report}");
    }
}
