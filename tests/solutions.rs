//! The programs in `solutions/`, run as a student would run them.
//!
//! Each goes through `knightfold test`. A reference solution also gets the cases that the tester lacks, and its answers
//! to these are judged as claims.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;

use fastrand::Rng;
use serde_json::{Value, json};

const EXTENSIONS: [&str; 4] = ["py", "cpp", "java", "js"];
const REFERENCES: [&str; 5] = ["knight", "knight_memo", "partition", "lockers", "gap"];
/// How many seeded cases a program gets of a kind that the tester never makes.
const SEEDED_CASES: usize = 10;
/// A longer line would not read in the lesson's panel.
const MOST_COLUMNS: usize = 56;
const BILLION: i64 = 1_000_000_000;

/// The bug that one problem's programs in `with_bug/` share.
struct Bug {
    problem: &'static str,
    cause: Option<&'static str>,
    /// The case that the tester shows.
    smallest: fn() -> Case,
    /// A text and what replaces it, for each of `EXTENSIONS`.
    mends: [(&'static str, &'static str); 4],
}

/// Row 0 and column 0 count as off the board.
const EDGE_EXCLUDED: Bug = Bug {
    problem: "knight",
    cause: Some("edge_excluded"),
    smallest: || knight(3, 1, 0, 1),
    mends: [
        ("0 < a < n and 0 < b", "0 <= a < n and 0 <= b"),
        ("0 < a && a < n && 0 < b", "0 <= a && a < n && 0 <= b"),
        ("0 < a && a < n && 0 < b", "0 <= a && a < n && 0 <= b"),
        ("0 < a && a < n && 0 < b", "0 <= a && a < n && 0 <= b"),
    ],
};

/// The search goes back without freeing the cells of the shape that it lifts.
#[rustfmt::skip]
const CELLS_NOT_FREED: Bug = Bug {
    problem: "partition",
    cause: None,
    smallest: || partition(&[[0, 0], [0, 1], [0, 2]]),
    mends: [
        ("regions.pop()", "regions.pop(); used.difference_update(shape)"),
        ("regions.pop_back();", "regions.pop_back(); for (Cell cell : shape) used.erase(cell);"),
        ("regions.remove(i);", "regions.remove(i); used.removeAll(shape);"),
        ("regions.pop();", "regions.pop(); for (const cell of shape) used.delete(cell);"),
    ],
};

/// The withdrawals that remain at the level pay nothing.
const REMAINDER_FORGOTTEN: Bug = Bug {
    problem: "lockers",
    cause: None,
    smallest: || lockers(&[1, 1], 1),
    mends: [
        ("total = 0", "total = (orders - needed(inventory, level)) * level"),
        ("total = 0", "total = (orders - needed(inventory, level)) * level"),
        ("total = 0", "total = (orders - needed(inventory, level)) * level"),
        ("total = 0n", "total = (k - needed(coins, level)) * level"),
    ],
};

/// The k largest values are never chosen.
const ONLY_SMALLEST: Bug = Bug {
    problem: "gap",
    cause: Some("only_smallest"),
    smallest: || gap(&[1, 1, 2], 2),
    mends: [
        ("values.sort()", "values.sort(); k = min(k, len(values) - k)"),
        ("i < k", "i < min(k, count - k)"),
        ("i < k", "i < Math.min(k, count - k)"),
        ("i < k", "i < Math.min(k, count - k)"),
    ],
};

const BUGS: [Bug; 4] = [EDGE_EXCLUDED, CELLS_NOT_FREED, REMAINDER_FORGOTTEN, ONLY_SMALLEST];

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

fn solutions() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("solutions")
}

fn reference(name: &str, extension: &str) -> PathBuf {
    solutions().join(format!("{name}.{extension}"))
}

fn with_bug(problem: &str, extension: &str) -> PathBuf {
    solutions().join(format!("with_bug/{problem}.{extension}"))
}

/// An empty folder of this name.
fn scratch(name: &str) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("solutions").join(name);
    let _ = fs::remove_dir_all(&folder);
    fs::create_dir_all(&folder).unwrap();
    folder
}

/// The tester's report. The limit is long, so that a busy machine fails no test.
fn report(problem: &str, file: &Path) -> Value {
    let mut command = Command::new(env!("CARGO_BIN_EXE_knightfold"));
    command.args(["test", problem, "--json", "--time-limit", "60"]);
    let output = command.arg(file).output().unwrap();
    serde_json::from_slice(&output.stdout).unwrap_or_else(|_| panic!("{file:?}: {output:?}"))
}

fn assert_passes_the_tester(problem: &str, file: &Path) {
    let report = report(problem, file);
    assert_eq!(report["verdict"], "right", "{file:?}: {report}");
    assert!(report["tried"].as_u64().unwrap() > 100, "{file:?}: {report}");
}

fn assert_succeeds(command: &mut Command) {
    let status = command.status();
    assert!(matches!(status, Ok(it) if it.success()), "{command:?}: {status:?}");
}

fn strict_cpp_compiler() -> Command {
    let mut compiler = Command::new("g++");
    compiler.args(["-std=c++17", "-Wall", "-Wextra", "-Werror"]);
    compiler
}

/// The command that runs a source file. Whatever it needs is put into `folder`.
fn program(source: &Path, folder: &Path) -> Command {
    let command = |name: &str, arguments: &[&str]| {
        let mut command = Command::new(name);
        command.current_dir(folder).args(arguments);
        command
    };
    match source.extension().unwrap().to_str().unwrap() {
        "py" => command("python3", &[source.to_str().unwrap()]),
        "cpp" => {
            let compiled = folder.join("program");
            // Signed overflow ends the program, so that it cannot pass by luck.
            assert_succeeds(strict_cpp_compiler().args(["-ftrapv", "-o"]).arg(&compiled).arg(source));
            Command::new(compiled)
        }
        "java" => {
            assert_succeeds(command("javac", &["-d", "."]).arg(source));
            command("java", &["-cp", ".", "Main"])
        }
        "js" => command("node", &[source.to_str().unwrap()]),
        other => panic!("no way to run a .{other} file"),
    }
}

/// In each language, the reference solution must solve `cases`.
fn assert_all_solve(name: &str, cases: &[Case]) {
    let folder = scratch(name);
    let input = folder.join("input");
    for extension in EXTENSIONS {
        let source = reference(name, extension);
        let mut program = program(&source, &folder);
        for case in cases {
            fs::write(&input, &case.input).unwrap();
            let output = program.stdin(File::open(&input).unwrap()).output().unwrap();
            assert!(output.status.success(), "{source:?} on {:.200}: {output:?}", case.input);

            let mut request = case.request.clone();
            request["claim"] = String::from_utf8(output.stdout).unwrap().into();
            let reply: Value = serde_json::from_str(&knightfold::respond(&request.to_string())).unwrap();
            assert_eq!(reply["verdict"], "right", "{source:?} on {:.200}: {reply}", case.input);
        }
    }
}

fn knight_cases() -> [Case; 5] {
    [
        knight(1, 0, 0, 0),
        knight(3, 1, 1, 1),
        knight(3, 2, 0, 0),
        // 8^K is too large for a double.
        knight(8, 342, 0, 0),
        knight(25, 100, 12, 12),
    ]
}

#[test]
fn the_knight_programs_are_right() {
    assert_all_solve("knight", &knight_cases());
}

#[test]
fn the_memoised_knight_programs_are_right() {
    assert_all_solve("knight_memo", &knight_cases());
}

#[test]
fn the_partition_programs_are_right() {
    let cases = [
        partition(&[[0, 0]]),
        partition(&[[0, 0], [0, 1], [1, 0]]),
        partition(&[[0, 0], [0, 3], [1, 0], [1, 1], [2, 2]]),
        // A region must branch.
        partition(&[[0, 1], [0, 2], [1, 1], [1, 4], [2, 1]]),
        // The cell that is shut in comes last.
        partition(&[[1, 1], [2, 2], [3, 4], [4, 3], [4, 4]]),
    ];
    assert_all_solve("partition", &cases);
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
    // The tester has no empty lockers, and never asks for more than all the coins.
    for most in [9, BILLION].into_iter().cycle().take(SEEDED_CASES) {
        let count = random.i64(1..9);
        cases.push(lockers(&random_list(&mut random, count, 0, most), random.i64(1..=most)));
    }
    assert_all_solve("lockers", &cases);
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
    // The tester has no negative values.
    for _ in 0..SEEDED_CASES {
        let count = random.i64(2..=100);
        cases.push(gap(
            &random_list(&mut random, count, -100_000, 100_000),
            random.i64(1..count),
        ));
    }
    assert_all_solve("gap", &cases);
}

fn assert_references_pass_the_tester(extension: &str) {
    for name in ["knight", "knight_memo", "partition", "lockers", "gap"] {
        assert_passes_the_tester(name.trim_end_matches("_memo"), &reference(name, extension));
    }
}

#[test]
fn the_cpp_programs_pass_the_tester() {
    assert_references_pass_the_tester("cpp");
}

#[test]
#[ignore = "slow: a process or a virtual machine for each of many cases"]
fn the_other_programs_pass_the_tester() {
    for extension in EXTENSIONS.into_iter().filter(|&extension| extension != "cpp") {
        assert_references_pass_the_tester(extension);
    }
}

#[test]
fn each_bug_comes_back_as_a_small_case_that_fails() {
    for bug in BUGS {
        for extension in EXTENSIONS {
            let file = with_bug(bug.problem, extension);
            let report = report(bug.problem, &file);
            assert_eq!(report["verdict"], "wrong", "{file:?}: {report}");
            assert_eq!(report["causes"], json!(Vec::from_iter(bug.cause)), "{file:?}");
            for (field, value) in (bug.smallest)().request.as_object().unwrap() {
                assert_eq!(&report["request"][field], value, "{file:?}: {report}");
            }
        }
    }
}

#[test]
#[ignore = "slow: sixteen more whole runs of the tester"]
fn one_line_mends_each_bug() {
    let folder = scratch("mended");
    for bug in BUGS {
        for (extension, (wrong, right)) in EXTENSIONS.into_iter().zip(bug.mends) {
            let file = with_bug(bug.problem, extension);
            let source = fs::read_to_string(&file).unwrap();
            assert_eq!(source.matches(wrong).count(), 1, "{file:?}: {wrong}");
            let mended = folder.join(file.file_name().unwrap());
            fs::write(&mended, source.replace(wrong, right)).unwrap();
            assert_passes_the_tester(bug.problem, &mended);
        }
    }
}

#[test]
fn no_warning_gives_away_a_bug_in_cpp() {
    let files = BUGS.map(|bug| with_bug(bug.problem, "cpp"));
    assert_succeeds(strict_cpp_compiler().arg("-fsyntax-only").args(files));
}

#[test]
fn every_line_fits_the_panel() {
    for extension in EXTENSIONS {
        let references = REFERENCES.map(|name| reference(name, extension));
        let with_bugs = BUGS.map(|bug| with_bug(bug.problem, extension));
        for file in references.iter().chain(&with_bugs) {
            for line in fs::read_to_string(file).unwrap().lines() {
                assert!(line.len() <= MOST_COLUMNS, "too long in {file:?}: {line}");
            }
        }
    }
}
