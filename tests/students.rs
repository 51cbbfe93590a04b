//! `knightfold test`, on files as students write them. `programs/expected.jsonl` says what each must get.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

use serde_json::{Value, json};

fn programs() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/programs")
}

/// An empty folder of this name.
fn folder(name: &str) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    let _ = fs::remove_dir_all(&folder);
    fs::create_dir_all(&folder).unwrap();
    folder
}

fn command_in(folder: &Path, line: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_knightfold"));
    command.current_dir(folder).arg("test").args(line.split(' '));
    command
}

fn text_of(output: &Output) -> String {
    String::from_utf8([&output.stdout[..], &output.stderr].concat()).unwrap()
}

/// What a person sees. The limit is long, so that a busy machine fails no test.
fn words(line: &str) -> String {
    let mut command = command_in(&programs(), line);
    text_of(&command.args(["--time-limit", "60"]).output().unwrap())
}

fn report(line: &str) -> Value {
    serde_json::from_str(&words(&format!("{line} --json"))).unwrap()
}

/// N + K for the knight, and otherwise the number of entries.
fn size(request: &Value) -> u64 {
    let list = ["coins", "values", "marks"]
        .iter()
        .find_map(|name| request[name].as_array());
    match list {
        Some(list) => list.len() as u64,
        None => request["n"].as_u64().unwrap() + request["moves"].as_u64().unwrap(),
    }
}

/// What each file with this extension must get: first the right programs, then the others.
fn expectations(extension: &str) -> (Vec<Value>, Vec<Value>) {
    let lines = fs::read_to_string(programs().join("expected.jsonl")).unwrap();
    let all = lines.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
    let chosen = all.filter(|it| it["file"].as_str().unwrap().ends_with(extension));
    chosen.partition(|it| it["verdict"] == "right")
}

fn assert_gets(expected: &Value) {
    let [problem, file] = ["problem", "file"].map(|name| expected[name].as_str().unwrap());
    let report = report(&format!("{problem} {file}"));
    assert_eq!(report["verdict"], expected["verdict"], "{file}: {report}");
    assert_eq!(report["run_as"], expected["run_as"], "{file}");
    assert_eq!(report["causes"], json!(Vec::from_iter(expected.get("cause"))), "{file}");
    if let Some(most) = expected["size"].as_u64() {
        assert!(size(&report["request"]) <= most, "{file}: {report}");
    }
    let errors = report["errors"].as_str().unwrap_or_default();
    assert!(
        errors.contains(expected["error"].as_str().unwrap_or_default()),
        "{errors}"
    );
    assert!(!errors.contains("knightfold"), "{errors}");
}

/// A right program runs on every case, which takes seconds. So only the first of them is tested here.
fn assert_judged_rightly(extension: &str) {
    let (right, others) = expectations(extension);
    assert_gets(&right[0]);
    assert!(!others.is_empty());
    others.iter().for_each(assert_gets);
}

#[test]
fn python_files_are_judged_as_they_stand() {
    assert_judged_rightly(".py");
}

#[test]
fn c_files_are_judged_as_they_stand() {
    assert_judged_rightly(".c");
}

#[test]
fn cpp_files_are_judged_as_they_stand() {
    assert_judged_rightly(".cpp");
}

#[test]
fn java_files_are_judged_as_they_stand() {
    assert_judged_rightly(".java");
}

#[test]
fn javascript_files_are_judged_as_they_stand() {
    assert_judged_rightly(".js");
}

#[test]
#[ignore = "slow: a whole run of the tester for each program"]
fn the_other_right_programs_pass() {
    for extension in [".py", ".c", ".cpp", ".java", ".js"] {
        let (right, _) = expectations(extension);
        right[1..].iter().for_each(assert_gets);
    }
}

#[test]
fn where_nothing_fits_the_input_is_shown_and_nobody_is_blamed() {
    let text = words("knight knight_other_order.py");
    assert!(text.starts_with("The test could not call the program."), "{text}");
    assert!(
        text.contains("Input:\n    1 0 0 0\n") && text.contains("--layout"),
        "{text}"
    );
    assert!(!text.contains("Wrong"), "{text}");
}

#[test]
fn the_user_may_choose_the_layout_or_the_function() {
    let forced = report("knight knight_other_order.py --layout n-row-col-k");
    assert_eq!([&forced["verdict"], &forced["run_as"]], ["wrong", "n-row-col-k"]);
    let helper = report("lockers lockers_pointer.c --function series");
    assert_eq!([&helper["verdict"], &helper["run_as"]], ["wrong", "series(a, b)"]);

    assert!(words("gap gap_prints.c --function none").contains("no function “none”"));
    assert!(words("gap gap_prints.c --layout two-lockers").contains("the layouts of this problem are count-k-list"));
}

#[test]
fn the_help_lists_every_layout() {
    let help = words("--help");
    for problem in ["knight", "partition", "lockers", "gap"] {
        let refusal = words(&format!("{problem} mine.py --layout none"));
        let (_, names) = refusal.trim().trim_end_matches('.').split_once(" are ").unwrap();
        for name in names.split(", ").filter(|name| !name.starts_with("t-")) {
            assert!(help.contains(&format!(" {name} ")), "{name}");
        }
    }
}

#[test]
fn without_a_known_mistake_the_report_says_how_far_the_program_is_right() {
    for (line, sentence) in [
        ("knight knight_two_moves.py", "right up to K = 2"),
        ("knight knight_small_array.cpp", "right up to N = 8"),
        ("lockers lockers_true_division.py", "the total is below 2^53"),
    ] {
        let text = words(line);
        assert!(text.contains(sentence), "{text}");
    }
}

#[test]
fn a_missing_tool_is_named() {
    for (file, tool) in [("gap_with_count.cpp", "g++"), ("knight_package.java", "javac")] {
        let mut command = command_in(&programs(), &format!("gap {file}"));
        let output = command.env("PATH", "").output().unwrap();
        assert_eq!(output.status.code(), Some(2));
        assert!(text_of(&output).contains(tool), "{output:?}");
    }
}

#[test]
fn a_class_gets_one_table_whatever_its_files_do() {
    let class = folder("class");
    let temporary = folder("class-temporary");
    let only_smallest = fs::read_to_string(programs().join("gap_prints.c")).unwrap();
    let files = [
        ("hangs.c", "int maxDifference(int *v, int n, int k) { for (;;); }"),
        ("broken.c", "int main() { return 0 }"),
        ("=1+1.c", only_smallest.as_str()),
        ("สมศรี.c", only_smallest.as_str()),
        ("notes.txt", ""),
    ];
    for (name, text) in files {
        fs::write(class.join(name), text).unwrap();
    }
    let names = files.map(|(name, _)| name).join(" ");
    let mut command = command_in(&class, &format!("gap --time-limit 2 --csv table.csv {names}"));
    let output = command.env("TMPDIR", &temporary).output().unwrap();

    assert_eq!(output.status.code(), Some(1));
    assert!(
        text_of(&output).contains("2  Tries only the k smallest values"),
        "{output:?}"
    );
    let table = fs::read_to_string(class.join("table.csv")).unwrap();
    let starts = [
        "\u{feff}File,Verdict,Smallest failing case,Mistake",
        "hangs.c,Too slow,",
        "broken.c,Does not compile,,expected",
        "'=1+1.c,Wrong answer,\"3 values (1, 1, 2) and k = 2\",Tries only",
        "สมศรี.c,Wrong answer,",
        "notes.txt,Not tested,",
    ];
    assert_eq!(table.lines().count(), starts.len());
    for (line, start) in table.lines().zip(starts) {
        assert!(line.starts_with(start), "{line}");
    }
    assert_eq!(fs::read_dir(class).unwrap().count(), files.len() + 1);
    assert_eq!(fs::read_dir(temporary).unwrap().count(), 0);
}

#[test]
fn as_json_each_file_of_a_class_has_a_line() {
    let lines = words("gap --json gap_prints.c gap_list_then_k.py");
    let reports = lines.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
    let found: Vec<Value> = reports.map(|it| json!([it["file"], it["verdict"]])).collect();
    assert_eq!(
        found,
        [json!(["gap_prints.c", "wrong"]), json!(["gap_list_then_k.py", "right"])]
    );
}

#[cfg(target_os = "linux")]
#[test]
fn no_process_of_any_language_is_left_behind() {
    let temporary = folder("left-behind");
    for line in [
        "gap gap_text_sort.js",
        "gap gap_name_error.py",
        "knight knight_scanner_edge.java",
    ] {
        let output = command_in(&programs(), line)
            .env("TMPDIR", &temporary)
            .output()
            .unwrap();
        assert_eq!(output.status.code(), Some(1));
    }
    let processes = fs::read_dir("/proc").unwrap().map(|entry| entry.unwrap().path());
    let mut folders = processes.filter_map(|process| fs::read_link(process.join("cwd")).ok());
    assert_eq!(folders.find(|folder| folder.starts_with(&temporary)), None);
}

#[test]
fn what_is_no_fault_of_the_program_is_not_called_one() {
    let folder = folder("no-fault");
    let fast = "def maxMoney(self, a, b):\n    return max(a + b, 2 * max(a, b) - 1)\n";
    for (problem, source, start) in [
        ("lockers", fast, "All tests passed."),
        (
            "lockers",
            "def maxMoney(a, b): 1 / 0",
            "Crashed.\nThe smallest failing case that was found has 2 lockers",
        ),
        (
            "lockers",
            "import no_such_library\ndef f(coins, k): pass",
            "Not tested.",
        ),
        (
            "lockers",
            "def f(a, b):\n    a < b",
            "The test could not call the program.",
        ),
        (
            "knight",
            "",
            "The test could not call the program.\nThe program does not read any input",
        ),
        (
            "knight",
            "def knightProbability(n, k, r, c): return 2\ndef findProb(n, k, r, c): return 2",
            "Wrong answer.",
        ),
    ] {
        fs::write(folder.join("mine.py"), source).unwrap();
        let text = text_of(&command_in(&folder, &format!("{problem} mine.py")).output().unwrap());
        assert!(text.starts_with(start) && !text.contains("findProb"), "{text}");
    }
}
