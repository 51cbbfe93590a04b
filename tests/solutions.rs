//! The lessons' reference solutions, run as a student would run them. Their answers are judged as claims.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;

use fastrand::Rng;
use serde_json::{Value, json};

/// How many seeded cases each program gets, beside the edge cases.
const SEEDED_CASES: usize = 20;
/// A longer line would not read in the lesson's panel.
const MOST_COLUMNS: usize = 56;
const BILLION: i64 = 1_000_000_000;

/// One problem, as a program reads it and as a request.
struct Case {
    input: String,
    request: Value,
}

fn knight(n: u32, moves: u32, row: u32, col: u32) -> Case {
    Case {
        input: format!("{n} {moves} {row} {col}\n"),
        request: json!({"problem": "knight", "n": n, "moves": moves, "start": [row, col]}),
    }
}

fn partition(marks: &[[usize; 2]]) -> Case {
    let mut input = format!("{}\n", marks.len());
    for [row, col] in marks {
        input += &format!("{row} {col}\n");
    }
    Case {
        input,
        request: json!({"problem": "partition", "marks": marks}),
    }
}

fn lockers(coins: &[i64], k: i64) -> Case {
    Case {
        input: list_input(coins, k),
        request: json!({"problem": "lockers", "coins": coins, "withdrawals": k}),
    }
}

fn gap(values: &[i64], k: i64) -> Case {
    Case {
        input: list_input(values, k),
        request: json!({"problem": "gap", "values": values, "k": k}),
    }
}

fn list_input(list: &[i64], k: i64) -> String {
    let entries: Vec<String> = list.iter().map(i64::to_string).collect();
    format!("{} {k}\n{}\n", list.len(), entries.join(" "))
}

fn random_list(random: &mut Rng, count: i64, least: i64, most: i64) -> Vec<i64> {
    (0..count).map(|_| random.i64(least..=most)).collect()
}

fn source(problem: &str, extension: &str) -> PathBuf {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("solutions/{problem}.{extension}"));
    for line in fs::read_to_string(&path).unwrap().lines() {
        assert!(line.len() <= MOST_COLUMNS, "too long in {path:?}: {line}");
    }
    path
}

fn scratch(name: &str) -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join(name)
}

/// Signed overflow ends the program, so that it cannot pass by luck.
fn compiled(problem: &str) -> Command {
    let program = scratch(&format!("{problem}-solution"));
    let mut compiler = Command::new("g++");
    compiler.args(["-std=c++17", "-Wall", "-Wextra", "-Werror", "-ftrapv", "-o"]);
    compiler.arg(&program).arg(source(problem, "cpp"));
    assert!(compiler.status().expect("g++ is needed").success());
    Command::new(program)
}

fn interpreted(problem: &str) -> Command {
    let mut python = Command::new("python3");
    python.arg(source(problem, "py"));
    python
}

fn assert_both_solve(problem: &str, cases: &[Case]) {
    let input = scratch(&format!("{problem}-input"));
    for mut program in [interpreted(problem), compiled(problem)] {
        for case in cases {
            fs::write(&input, &case.input).unwrap();
            let output = program.stdin(File::open(&input).unwrap()).output().unwrap();
            assert!(output.status.success(), "{program:?} on {:.200}", case.input);

            let mut request = case.request.clone();
            request["claim"] = String::from_utf8(output.stdout).unwrap().into();
            let reply: Value = serde_json::from_str(&knightfold::respond(&request.to_string())).unwrap();
            assert_eq!(reply["verdict"], "right", "{program:?} on {:.200}: {reply}", case.input);
        }
    }
}

#[test]
fn the_knight_programs_are_right() {
    let mut cases = vec![
        knight(1, 0, 0, 0),
        knight(3, 1, 1, 1),
        knight(3, 2, 0, 0),
        knight(8, 342, 0, 0),
        knight(25, 100, 12, 12),
    ];
    let mut random = Rng::with_seed(1);
    for _ in 0..SEEDED_CASES {
        let n = random.u32(1..=12);
        cases.push(knight(n, random.u32(..30), random.u32(..n), random.u32(..n)));
    }
    assert_both_solve("knight", &cases);
}

#[test]
fn the_partition_programs_are_right() {
    let mut cases = vec![
        partition(&[[0, 0]]),
        partition(&[[0, 0], [0, 1], [1, 0]]),
        partition(&[[0, 0], [0, 3], [1, 0], [1, 1], [2, 2]]),
        // A region must branch.
        partition(&[[0, 1], [0, 2], [1, 1], [1, 4], [2, 1]]),
        // The cell that is shut in comes last.
        partition(&[[1, 1], [2, 2], [3, 4], [4, 3], [4, 4]]),
    ];
    let mut random = Rng::with_seed(1);
    for _ in 0..SEEDED_CASES {
        let n = random.usize(2..=5);
        let mut cells: Vec<[usize; 2]> = (0..n * n).map(|index| [index / n, index % n]).collect();
        random.shuffle(&mut cells);
        cases.push(partition(&cells[..n]));
    }
    assert_both_solve("partition", &cases);
}

#[test]
fn the_lockers_programs_are_right() {
    let mut random = Rng::with_seed(1);
    let mut cases = vec![
        lockers(&[5, 5], 0),
        lockers(&[0, 0], 3),
        lockers(&[3, 1], 99),
        lockers(&[BILLION], BILLION),
        lockers(&[BILLION; 100_000], BILLION),
        lockers(&random_list(&mut random, 100_000, 1, BILLION), BILLION),
    ];
    for most in [9, BILLION].into_iter().cycle().take(SEEDED_CASES) {
        let count = random.i64(1..9);
        cases.push(lockers(&random_list(&mut random, count, 0, most), random.i64(1..=most)));
    }
    assert_both_solve("lockers", &cases);
}

#[test]
fn the_gap_programs_are_right() {
    let mut cases = vec![
        gap(&[1, 2, 3, 9, 10], 4),
        gap(&[4, -1, 7], 0),
        gap(&[4, -1, 7], 3),
        gap(&[2 * BILLION, 2 * BILLION, 1], 1),
    ];
    let mut random = Rng::with_seed(1);
    for least in [1, -100_000].into_iter().cycle().take(SEEDED_CASES) {
        let count = random.i64(2..=100);
        cases.push(gap(
            &random_list(&mut random, count, least, 100_000),
            random.i64(1..count),
        ));
    }
    assert_both_solve("gap", &cases);
}
