//! The `knightfold` command, as a person and a script use it.

use std::io::Write;
use std::process::{Command, Stdio};

const KNIGHTFOLD: &str = env!("CARGO_BIN_EXE_knightfold");

/// The exit code, standard output and standard error.
fn run(command: &mut Command, input: Vec<u8>) -> (i32, String, String) {
    let mut child = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let mut stdin = child.stdin.take().unwrap();
    std::thread::spawn(move || stdin.write_all(&input));
    let output = child.wait_with_output().unwrap();
    (
        output.status.code().unwrap(),
        String::from_utf8(output.stdout).unwrap(),
        String::from_utf8(output.stderr).unwrap(),
    )
}

fn knightfold(arguments: &str, input: &[u8]) -> (i32, String, String) {
    run(Command::new(KNIGHTFOLD).args(arguments.split(' ')), input.into())
}

#[test]
fn the_answer_comes_first_and_then_how_the_text_was_read() {
    let expected = "0.0625\nExact fraction: 1/16\nRead as: 3×3 board, 2 moves from row 0, column 0\n";
    assert_eq!(
        knightfold("knight 3 2 0 0 --exact", b""),
        (0, expected.into(), String::new())
    );
    assert!(knightfold("gap -1,3 -2 k=1", b"").1.starts_with("6\n"));
    assert!(
        knightfold("lockers --claim 32", b"20 12\r\n")
            .1
            .starts_with("39\nYour answer: Wrong.\nThis may be from a program that uses each locker only once.")
    );
    assert!(
        knightfold("partition --count", b"XX\n..")
            .1
            .starts_with("[[(0,0), (1,0)], [(0,1), (1,1)]]\nA B\nA B\nThis solution is unique.")
    );
    assert!(
        knightfold("--version", b"").1.contains(env!("CARGO_PKG_VERSION"))
            && knightfold("--help", b"").1.contains("knight 3 2 0 0")
    );
}

#[test]
fn a_generated_puzzle_can_be_piped_to_the_solver() {
    for order in [
        "generate 5 --level easy",
        "generate 8 --seed 2",
        "generate 7 --style holes",
    ] {
        assert!(
            knightfold("partition --count", knightfold(order, b"").1.as_bytes())
                .1
                .contains("is unique")
        );
    }
}

#[test]
fn bad_input_goes_to_standard_error_with_exit_2() {
    let (code, output, error) = knightfold("knight 3 2 3 3", b"");
    assert_eq!((code, output.as_str()), (2, ""));
    assert!(
        error.starts_with("knightfold: start: (3,3) is outside the grid")
            && error.contains("Count rows and columns from 1?")
    );
}

#[test]
fn a_value_may_start_with_a_minus() {
    let (code, puzzle, _) = knightfold("generate 5 --seed -5", b"");
    assert_eq!((code, puzzle), (0, knightfold("generate 5 --seed=-5", b"").1));
    assert!(knightfold("knight 8 400 0 0 --claim -nan", b"").1.contains("Wrong"));
    assert!(knightfold("generate -5", b"").2.contains("from 4 to 10"));
    assert!(
        knightfold("knight 3 2 0 0 --time-limit -1", b"")
            .2
            .contains("0 or more")
    );
}

#[test]
fn a_blank_line_is_called_blank() {
    let (_, output, _) = knightfold("json", b"{\"problem\":\"lockers\",\"coins\":[10,11]}\r\n \r\n\n");
    let blank =
        r#"{"error":{"field":"problem","message":"problem: the line is blank. Send one JSON object per line."}}"#;
    assert_eq!(Vec::from_iter(output.lines()), [r#"{"total":"21"}"#, blank, blank]);
}

#[test]
fn each_reply_to_utf_16_asks_for_utf_8() {
    for mark in ["\u{feff}", ""] {
        for to_bytes in [u16::to_le_bytes, u16::to_be_bytes] {
            let text = format!("{mark}{{}}\r\n{{}}\r\n");
            let input: Vec<u8> = text.encode_utf16().flat_map(to_bytes).collect();
            let (_, output, _) = knightfold("json", &input);
            assert!(output.lines().count() >= 2);
            assert!(output.lines().all(|reply| reply.contains("in UTF-8")), "{output}");
        }
    }
}

#[cfg(target_os = "linux")]
#[test]
fn every_line_gets_a_reply_under_a_cap_on_memory() {
    let huge = |start: &str, piece: &str, megabytes: usize, end: &str| {
        [start, &piece.repeat((megabytes << 20) / piece.len()), end]
            .concat()
            .into_bytes()
    };
    let lines = [
        (b"{".to_vec(), "not valid JSON"),
        (vec![0xff, 0xfe], "not in UTF-8"),
        (huge("", "x", 100, ""), "limit of 32 MB"),
        (huge(r#"{"problem":"gap","values":"#, "[", 30, ""), "not valid JSON"),
        (
            huge(r#"{"problem":"lockers","coins":["#, "1,", 30, "1]}"),
            "limit is 1,000,000",
        ),
        (
            huge(r#"{"problem":"lockers","text":""#, "1 ", 30, r#""}"#),
            "limit is 1,000,000",
        ),
        (
            huge(r#"{"problem":"partition","text":""#, "[1]", 30, r#""}"#),
            "limit is",
        ),
        (
            huge(r#"{"problem":"gap","#, r#""a":1,"#, 30, r#""k":1}"#),
            "no repeated field",
        ),
        (
            br#"{"problem":"lockers","coins":[10,11]}"#.to_vec(),
            r#"{"total":"21"}"#,
        ),
    ];
    let input = lines
        .iter()
        .flat_map(|(line, _)| [line, &b"\n"[..]])
        .collect::<Vec<_>>()
        .concat();
    let (code, output, _) = run(
        Command::new("sh").args(["-c", r#"ulimit -v 600000 && exec "$0" json"#, KNIGHTFOLD]),
        input,
    );
    assert_eq!((code, output.lines().count()), (0, lines.len()));
    for (reply, (_, expected)) in output.lines().zip(lines) {
        assert!(reply.contains(expected), "{reply} lacks {expected}");
    }
}

#[test]
fn a_file_is_decoded_by_its_byte_order_mark() {
    let utf_16 = |text: &str, to_bytes: fn(u16) -> [u8; 2]| Vec::from_iter(text.encode_utf16().flat_map(to_bytes));
    for to_bytes in [u16::to_le_bytes, u16::to_be_bytes] {
        for text in ["\u{feff}३ 2 0 0\r\n", "3 2\r\n0 0\r\n"] {
            assert!(knightfold("knight", &utf_16(text, to_bytes)).1.starts_with("0.0625\n"));
        }
        let (code, _, error) = knightfold("knight", &utf_16("३ 2 0 0", to_bytes));
        assert!(code == 2 && error.contains("not UTF-8 text"), "{error}");
    }
}

#[test]
fn cases_and_offers_are_printed_with_their_answers() {
    let (code, output, _) = knightfold("gap", b"2\n2 1\n1 5\n2 1\n3 3");
    assert!(code == 0 && output.starts_with("Case 1 of 2\n4\n") && output.contains("\n\nCase 2 of 2\n0\n"));

    let (_, output, _) = knightfold("knight 3 1 1 2 --claim 0.0625", b"");
    assert!(output.contains("This is right if the problem is read in another way") && !output.contains("Wrong"));
    assert!(output.ends_with("2 moves from row 0, column 0. Its answer is 0.0625, the same as yours.\n"));
}
