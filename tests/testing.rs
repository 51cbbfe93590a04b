//! `knightfold test`, on the reference solutions with bugs planted in them, and on programs that misbehave.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};

use serde_json::{Value, json};

/// A slip of the pen in a reference solution, and what the test must make of it.
struct Bug {
    /// Such as `knight.py`.
    solution: &'static str,
    right: &'static str,
    wrong: &'static str,
    /// The smallest case that fails, as the program reads it.
    smallest: &'static str,
    cause: Option<&'static str>,
}

#[rustfmt::skip]
const BUGS: &[Bug] = &[
    bug("knight.py", "0 <= r + dr < n and 0 <= c", "0 < r + dr < n and 0 < c", "3 1 0 1", None),
    bug("knight.py", "range(k)", "range(k + 1)", "1 0 0 0", Some("moves_off_by_one")),
    bug("knight.py", "total / 8", "total", "3 1 0 0", Some("not_divided")),
    bug("knight.py", "(2, -1), (1, -2)]", "(2, -1), (-1, 2), (1, -2)]", "3 1 0 2", None),
    bug("knight.cpp", "j < 8", "j < 7", "3 1 1 0", Some("jump_missing")),
    bug("knight.cpp", "-1, 1, 2};", "-1, 1, -2};", "3 1 1 0", Some("jump_repeated")),
    bug("knight.cpp", "setprecision(12)", "fixed << setprecision(4)", "3 4 0 0", None),
    bug("lockers.py", "middle + 1", "middle + 2", "2 1\n1 1", None),
    bug("lockers.py", "(k - needed(level)) * level", "0", "2 1\n1 1", None),
    bug("lockers.cpp", "Big total", "int total", "1 3\n715827884", Some("overflow_32")),
    bug("lockers.cpp", "c + level + 1", "c + level", "1 1\n1", None),
    bug("gap.py", "max(gap_at(k), gap_at(count - k))", "gap_at(k)", "3 2\n1 1 2", Some("only_smallest")),
    bug("gap.py", "sorted(map(int, input().split()))", "list(map(int, sorted(input().split())))", "3 1\n2 10 3", None),
    bug("gap.cpp", "sort(values.begin(), values.end());", "", "3 1\n2 1 2", None),
    bug("gap.cpp", "max(gap_at(k), gap_at(count - k))", "gap_at(count - k)", "3 1\n1 1 2", Some("only_largest")),
    bug("partition.py", "(1, 0), (0, -1)]", "(1, 0)]", "2\n0 1\n1 1", None),
    bug("partition.py", "if first in shape and shape <= free", "if first in shape", "3\n0 0\n0 2\n1 2", None),
];

const fn bug(
    solution: &'static str,
    right: &'static str,
    wrong: &'static str,
    smallest: &'static str,
    cause: Option<&'static str>,
) -> Bug {
    Bug {
        solution,
        right,
        wrong,
        smallest,
        cause,
    }
}

fn reference(solution: &str) -> String {
    fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join("solutions").join(solution)).unwrap()
}

fn saved(name: &str, source: &str) -> PathBuf {
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    fs::write(&path, source).unwrap();
    path
}

/// The command that runs a source file of this name.
fn program(name: &str, source: &str) -> Vec<String> {
    let path = saved(name, source);
    if name.ends_with(".py") {
        return vec!["python3".into(), path.display().to_string()];
    }
    let compiled = path.with_extension("out");
    let mut compiler = Command::new("g++");
    assert!(compiler.arg("-o").arg(&compiled).arg(&path).status().unwrap().success());
    vec![compiled.display().to_string()]
}

fn knightfold_test(arguments: &[&str]) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_knightfold"));
    command.arg("test").args(arguments).output().unwrap()
}

/// The JSON report, once its exit code has been checked. The limit is long, so that a busy machine fails no test.
fn report(problem: &str, arguments: &[&str]) -> Value {
    let limit: &[&str] = if arguments.contains(&"--time-limit") {
        &[]
    } else {
        &["--time-limit", "60"]
    };
    let output = knightfold_test(&[&[problem, "--json"], limit, arguments].concat());
    let report: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!(output.status.code(), Some(i32::from(report["verdict"] != "right")));
    report
}

fn report_on(problem: &str, command: &[String]) -> Value {
    match command {
        [_, script] => report(problem, &[script]),
        _ => report(problem, &["--", &command[0]]),
    }
}

fn ask(request: &Value) -> Value {
    serde_json::from_str(&knightfold::respond(&request.to_string())).unwrap()
}

fn output_of(command: &[String], input: &str) -> String {
    let mut program = Command::new(&command[0]);
    program.args(&command[1..]).stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut child = program.spawn().unwrap();
    writeln!(child.stdin.take().unwrap(), "{input}").unwrap();
    String::from_utf8(child.wait_with_output().unwrap().stdout).unwrap()
}

/// A request as a program reads it.
fn input_of(request: &Value) -> String {
    let spaced = |list: &Value| {
        list.to_string()
            .replace("],[", "\n")
            .replace(',', " ")
            .replace(['[', ']'], "")
    };
    let with_count = |list: &Value, k: &str| format!("{} {k}\n{}", list.as_array().unwrap().len(), spaced(list));
    match request["problem"].as_str().unwrap() {
        "knight" => format!("{} {} {}", request["n"], request["moves"], spaced(&request["start"])),
        "partition" => with_count(&request["marks"], ""),
        "lockers" => with_count(&request["coins"], &request["withdrawals"].to_string()),
        _ => with_count(&request["values"], &request["k"].to_string()),
    }
}

/// Whether two inputs have the same numbers, but that a large one may be a thirtieth larger.
fn is_near(found: &str, smallest: &str) -> bool {
    let numbers = |input: &str| Vec::from_iter(input.split_whitespace().map(|word| word.parse::<u64>().unwrap()));
    let [found, smallest] = [found, smallest].map(numbers);
    let is_near = |(found, &least): (&u64, &u64)| (least..=least + least / 30).contains(found);
    found.len() == smallest.len() && found.iter().zip(&smallest).all(is_near)
}

#[test]
fn each_planted_bug_comes_back_as_a_small_case_that_fails() {
    for (number, bug) in BUGS.iter().enumerate() {
        let source = reference(bug.solution);
        assert!(source.contains(bug.right), "{}", bug.right);
        let command = program(
            &format!("bug-{number}-{}", bug.solution),
            &source.replace(bug.right, bug.wrong),
        );
        let (problem, _) = bug.solution.split_once('.').unwrap();
        let report = report_on(problem, &command);

        assert_eq!(report["verdict"], "wrong", "{}: {report}", bug.wrong);
        let found = input_of(&report["request"]);
        assert!(is_near(&found, bug.smallest), "{}: {found}", bug.wrong);
        let checked = ask(&json!({"problem": problem, "text": found, "claim": output_of(&command, &found)}));
        assert_eq!(checked["verdict"], "wrong", "{}", bug.wrong);

        let by_link = ask(&json!({"problem": problem, "text": report["link"]}));
        assert_eq!(by_link["verdict"], "wrong", "{report}");
        if let Some(cause) = bug.cause {
            assert!(report["reply"]["causes"].to_string().contains(cause), "{report}");
        }
    }
}

#[test]
fn a_program_that_reduces_its_totals_is_taken_to_have_the_usual_modulus() {
    let reduced = |modulus: &str| reference("lockers.py").replace("print(total)", &format!("print(total % {modulus})"));
    let usual = python_report("lockers", "usual.py", &reduced("(10**9 + 7)"));
    assert_eq!(usual["verdict"], "right");
    assert_eq!(usual["run_as"], "count-k-list, modulo 1000000007");
    assert_eq!(
        python_report("lockers", "other.py", &reduced("10**9"))["verdict"],
        "wrong"
    );
}

/// It takes one coin at a time, and uses names that it does not import.
const JUDGES_CLASS: &str = "
class Solution:
    def maxProfit(self, inventory: List[int], orders: int) -> int:
        print('debugging', Counter(inventory))
        heap = [-coins for coins in inventory]
        heapq.heapify(heap)
        total = 0
        for _ in range(orders):
            total -= heapreplace(heap, heap[0] + 1)
        return pow(total, 1, 10**9 + 7)
";

#[test]
fn a_judges_class_runs_as_it_stands_and_is_told_where_it_is_too_slow() {
    let file = saved("heap.py", JUDGES_CLASS);
    let report = report("lockers", &["--time-limit", "3", file.to_str().unwrap()]);
    assert_eq!(report["verdict"], "too_slow", "{report}");
    assert_eq!(report["request"]["modulus"], 1_000_000_007);
    assert!(report["request"]["withdrawals"].as_u64().unwrap() > 1000, "{report}");
    assert!(report["errors"].as_str().unwrap().contains("debugging"));

    let in_words = knightfold_test(&["lockers", "--time-limit", "1", file.to_str().unwrap()]).stdout;
    assert!(String::from_utf8(in_words).unwrap().contains("binary search"));
}

#[test]
fn a_crash_shows_the_end_of_the_error_output() {
    let source = "class Solution:\n    def knightProbability(self, n, k, row, column):\n        return 1 / k";
    let output = knightfold_test(&["knight", saved("crash.py", source).to_str().unwrap()]);
    let text = String::from_utf8(output.stdout).unwrap();
    assert_eq!(output.status.code(), Some(1));
    for part in [
        "Crashed",
        "knightProbability(1, 0, 0, 0)\n",
        "line 3, in knightProbability",
        "ZeroDivisionError",
        "#/knight?n=1&k=0",
    ] {
        assert!(text.contains(part), "{text} lacks {part}");
    }
    assert!(!text.contains("runpy"), "{text}");
}

#[cfg(unix)]
#[test]
fn misbehaviour_is_reported_as_what_it_is() {
    for (script, verdict) in [
        ("echo hello", "unreadable"),
        ("true", "unreadable"),
        ("echo 7", "wrong"),
        ("echo 0; exit 3", "crashed"),
        ("kill -SEGV $$", "crashed"),
        ("yes", "crashed"),
    ] {
        assert_eq!(
            report("gap", &["--", "sh", "-c", script])["verdict"],
            verdict,
            "{script}"
        );
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_hang_leaves_no_process_behind() {
    let list = saved("children.txt", "");
    let script = format!("sleep 1000 & echo $! >> {}; wait", list.display());
    let report = report("gap", &["--time-limit", "1", "--", "sh", "-c", &script]);
    assert_eq!(report["verdict"], "too_slow");

    let children = fs::read_to_string(list).unwrap();
    assert!(!children.is_empty());
    for child in children.lines() {
        // A process that has ended has no command line, even before anyone has waited for it.
        assert!(
            fs::read(format!("/proc/{child}/cmdline"))
                .unwrap_or_default()
                .is_empty()
        );
    }
}

#[test]
fn the_same_seed_gives_the_same_report() {
    let source = reference("gap.cpp").replace("long long gap = 0", "short gap = 0");
    let command = program("seeded.cpp", &source);
    let run = || report("gap", &["--seed", "5", "--", &command[0]]);
    let first = run();
    assert_eq!((&first["verdict"], &first), (&json!("wrong"), &run()));
}

#[test]
fn a_bad_call_exits_with_2() {
    for (arguments, cause) in [
        ("knight", "FILE"),
        ("chess mine.py", "possible values"),
        ("knight no-such-file.py", "cannot read"),
        ("knight ./mine", "after “--”"),
        ("knight -- ./no-such-program", "cannot run"),
        ("gap --modulus 7 -- true", "only the lockers"),
        ("lockers --modulus 0 -- true", "from 1 to 10^18"),
        ("gap --time-limit -1 -- true", "above 0"),
    ] {
        let output = knightfold_test(&Vec::from_iter(arguments.split(' ')));
        let error = String::from_utf8(output.stderr).unwrap();
        assert!(
            output.status.code() == Some(2) && error.contains(cause),
            "{arguments}: {error}"
        );
    }
}

/// The report on a Python file of this name.
fn python_report(problem: &str, name: &str, source: &str) -> Value {
    report(problem, &[saved(name, source).to_str().unwrap()])
}

const KNIGHTS_METHOD: &str = "
class Solution:
    def knightProbability(self, n, k, row, column):
        @cache
        def stay(left, r, c):
            if not (0 <= r < n and 0 <= c < n):
                return 0
            if left == 0:
                return 1
            jumps = [(1, 2), (2, 1), (-1, 2), (-2, 1), (1, -2), (2, -1), (-1, -2), (-2, -1)]
            return sum(stay(left - 1, r + down, c + right) for down, right in jumps) / 8
        return stay(k, row, column)
";

#[test]
fn a_right_class_passes_whatever_surrounds_it() {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("ชั้นเรียน");
    fs::create_dir_all(folder.join("sub")).unwrap();
    fs::write(folder.join("random.py"), "raise RuntimeError('not the library')").unwrap();
    fs::write(folder.join("sub/helper.py"), "DECIMALS = 5").unwrap();
    let method = KNIGHTS_METHOD.replace(
        "return stay(k, row, column)",
        "return round(mean([stay(k, row, column)]), helper.DECIMALS)",
    );
    let driver = "print(len(sys.stdin.buffer.read()))\nsys.exit(0)";
    fs::write(folder.join("sub/mine.py"), format!("import helper\n{method}\n{driver}")).unwrap();

    let mut command = Command::new(env!("CARGO_BIN_EXE_knightfold"));
    command.args(["test", "knight", "--time-limit", "60", "sub/mine.py"]);
    let output = command.current_dir(&folder).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stdout));
    assert_eq!(fs::read_dir(folder.join("sub")).unwrap().count(), 2);
}

#[test]
fn a_crash_that_python_does_not_explain_is_explained() {
    let endless = KNIGHTS_METHOD.replace("return stay(k", "return endless(k");
    let endless = endless + "@cache\ndef endless(k, r, c):\n    return endless(k - 1, r, c)";
    for (name, source, advice) in [
        ("endless.py", endless.as_str(), "The recursion does not end"),
        (
            "xrange.py",
            "for move in xrange(3): pass",
            "This program is written in Python 2",
        ),
        ("print.py", "print 'hello'", "This program is written in Python 2"),
    ] {
        let report = python_report("knight", name, source);
        assert_eq!(report["verdict"], "crashed");
        assert!(report["errors"].as_str().unwrap().contains(advice), "{report}");
    }
}

#[test]
fn a_mistake_is_named_only_if_it_explains_several_failures() {
    let without_a_jump = python_report("knight", "seven.py", &KNIGHTS_METHOD.replace("(2, -1), ", ""));
    assert_eq!(without_a_jump["causes"], json!(["jump_missing"]));

    let in_words = knightfold_test(&[
        "knight",
        saved("seven.py", &KNIGHTS_METHOD.replace("(2, -1), ", ""))
            .to_str()
            .unwrap(),
    ]);
    let in_words = String::from_utf8(in_words.stdout).unwrap();
    assert!(
        in_words.contains("This is from a program that leaves out the move (+2,-1)"),
        "{in_words}"
    );

    // On the smallest case, this gives the same number as a known mistake.
    let only_at_first = KNIGHTS_METHOD.replace("return stay(k, row, column)", "return stay(k, row, column) * k / 3");
    let report = python_report("knight", "scaled.py", &only_at_first);
    assert_ne!(report["reply"]["causes"], json!([]));
    assert_eq!(report["causes"], json!([]));
}

/// The report on a reference solution in C++ that prints -1 where a condition holds.
fn report_with_bug_where(problem: &str, name: &str, condition: &str) -> Value {
    let source = reference(&format!("{problem}.cpp"));
    let print = source.rfind("cout <<").unwrap();
    let line = source[..print].rfind('\n').unwrap();
    let bug = format!("\nif ({condition}) {{ std::printf(\"-1\"); return 0; }}");
    let planted = ["#include <cstdio>\n", &source[..line], &bug, &source[line..]].concat();
    report_on(problem, &program(&format!("{name}.cpp"), &planted))
}

#[test]
fn a_bug_at_a_boundary_of_a_large_case_is_found() {
    for (problem, condition) in [
        // Only with no moves is a corner safe.
        ("knight", "n > 8 && p[0][0] == 1"),
        ("gap", "values.size() > 10 && 2 * k == count"),
    ] {
        let report = report_with_bug_where(problem, &format!("boundary-{problem}"), condition);
        assert_eq!(report["verdict"], "wrong", "{condition}");
    }
}

#[test]
fn a_bug_that_a_large_sum_shows_is_shrunk_to_few_lockers() {
    let condition = "[&] { long long sum = 0; for (auto held : coins) sum += held; return sum > 2147483647; }()";
    let report = report_with_bug_where("lockers", "large-sum", condition);
    assert_eq!(report["request"]["coins"].as_array().unwrap().len(), 3, "{report}");
}

#[cfg(unix)]
#[test]
fn a_failure_exits_with_1_though_nobody_reads_the_report() {
    let mut command = Command::new(env!("CARGO_BIN_EXE_knightfold"));
    command.args(["test", "gap", "--json", "--", "sh", "-c", "sleep 0.1; echo hello"]);
    let mut child = command.stdout(Stdio::piped()).spawn().unwrap();
    drop(child.stdout.take());
    assert_eq!(child.wait().unwrap().code(), Some(1));
}

#[cfg(target_os = "linux")]
#[test]
fn the_program_pauses_and_ends_with_the_command() {
    fn wait_until(is_so: impl Fn() -> bool) {
        let has_happened = (0..3000).any(|_| {
            std::thread::sleep(std::time::Duration::from_millis(10));
            is_so()
        });
        assert!(has_happened);
    }

    let note = saved("paused.txt", "");
    let script = format!("echo $$ > {}; exec sleep 1000", note.display());
    let mut command = Command::new(env!("CARGO_BIN_EXE_knightfold"));
    command.args(["test", "gap", "--time-limit", "600", "--", "sh", "-c", &script]);
    let mut child = command.spawn().unwrap();
    wait_until(|| fs::read_to_string(&note).unwrap().ends_with('\n'));

    let program = fs::read_to_string(&note).unwrap();
    let status = |process: &str| fs::read_to_string(format!("/proc/{}/status", process.trim())).unwrap_or_default();
    let own = child.id().to_string();
    let send = |signal: &str| {
        let kill = format!("kill -{signal} {own}");
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
    };
    send("TSTP");
    wait_until(|| status(&program).contains("(stopped)") && status(&own).contains("(stopped)"));
    send("CONT");
    wait_until(|| status(&program).contains("(sleeping)"));
    send("QUIT");
    assert_eq!(child.wait().unwrap().code(), Some(130));
    assert_eq!(status(&program), "");
}

#[cfg(unix)]
#[test]
fn a_python_that_is_only_a_stub_is_passed_over() {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("stub-path");
    let _ = fs::remove_dir_all(&folder);
    fs::create_dir_all(&folder).unwrap();
    std::os::unix::fs::symlink("/bin/true", folder.join("python3")).unwrap();
    let run = || {
        let mut command = Command::new(env!("CARGO_BIN_EXE_knightfold"));
        command.args(["test", "gap"]).arg(saved("zero.py", "print('hello')"));
        command.env("PATH", &folder).output().unwrap()
    };
    assert!(String::from_utf8_lossy(&run().stderr).contains("cannot find Python"));

    let real = output_of(&["python3".into()], "import sys; print(sys.executable)");
    std::os::unix::fs::symlink(real.trim(), folder.join("py")).unwrap();
    assert!(String::from_utf8_lossy(&run().stdout).contains("hello"));
}

#[test]
fn a_program_that_is_slow_and_wrong_is_shown_its_wrong_answer() {
    let sorts_as_text = "\
function maxProfit(coins, k) {
  let total = 0;
  while (k--) total += coins.sort()[coins.length - 1]--;
  return total % 1000000007;
}";
    let file = saved("sorts_as_text.js", sorts_as_text);
    let report = report("lockers", &["--time-limit", "2", file.to_str().unwrap()]);
    assert_eq!(report["verdict"], "wrong", "{report}");
    assert_eq!(report["request"]["coins"].as_array().unwrap().len(), 2, "{report}");
}

#[test]
fn a_syntax_error_is_blamed_on_no_case() {
    let words = |name: &str, program: &str| {
        let output = knightfold_test(&["lockers", saved(name, program).to_str().unwrap()]);
        String::from_utf8(output.stdout).unwrap()
    };
    for (name, program) in [
        ("no_colon.py", "def maxMoney(a, b)\n    return a + b\n"),
        ("no_bracket.js", "function maxMoney(a, b) { return Math.max(a, b; }\n"),
    ] {
        let words = words(name, program);
        assert!(words.starts_with("Syntax error") && words.contains(name), "{words}");
        assert!(!words.contains("2 lockers"), "{words}");
    }
    let words = words("parses.js", "function maxMoney(a, b) { return JSON.parse('['); }\n");
    assert!(words.starts_with("Crashed"), "{words}");
}
