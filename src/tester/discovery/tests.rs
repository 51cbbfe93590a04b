//! The search for a program's own way, on programs that are closures.

use std::io;
use std::time::Duration;

use super::{Candidates, Choice, discover};
use crate::api::brief;
use crate::reading::fields::Kind;
use crate::tester::calling::Calling;
use crate::tester::case::TestCase;
use crate::tester::harness::Build;
use crate::tester::program::Program;
use crate::tester::runner::{Ending, Job, Progress, Run, Runner};
use crate::tester::source::Outline;

/// It reads numbers as `cin` does: across lines, and zeros after the end.
struct Closure<F>(F);

impl<F: Fn(&[i128]) -> String> Runner for Closure<F> {
    async fn compile(&mut self, _: &Build) -> io::Result<Result<(), String>> {
        unreachable!("a closure is not compiled")
    }

    async fn run(&mut self, job: Job) -> io::Result<Run> {
        let mut numbers: Vec<i128> = job.input.split_whitespace().map(|word| word.parse().unwrap()).collect();
        numbers.extend([0; 4]);
        Ok(Run {
            ending: Ending::Finished,
            time: Duration::ZERO,
            output: self.0(&numbers),
            errors: String::new(),
        })
    }

    fn show(&mut self, _: Progress) {}
}

/// The program's text tells nothing, but that it reads its input.
fn calling_of(program: impl Fn(&[i128]) -> String) -> Calling {
    let outline = Outline {
        reads_input: true,
        ..Outline::default()
    };
    let candidates = Candidates::new(Kind::Knight, Some(&outline), &[], &Choice::Automatic);
    let mut program = Program::of_command(Closure(program));
    pollster::block_on(discover(&mut program, Kind::Knight, &candidates, None, Duration::MAX)).unwrap()
}

/// Zero for a start off the board.
fn chance(n: i128, moves: i128, row: i128, col: i128) -> f64 {
    let case = TestCase::knight(n, moves, [row, col]);
    if !case.is_within_limits() {
        return 0.0;
    }
    let (answer, _) = brief::solve(&case.problem(None), f64::INFINITY);
    answer.value().parse().unwrap()
}

#[test]
fn a_right_program_is_called_in_its_own_order_or_not_judged() {
    let places = (0..4).flat_map(|n| (0..4).map(move |k| (n, k)));
    for (n, k) in places.filter(|(n, k)| n != k) {
        let square: Vec<usize> = (0..4).filter(|place| ![n, k].contains(place)).collect();
        // A row and its column stand together.
        if square[1] != square[0] + 1 {
            continue;
        }
        let calling = calling_of(|read| chance(read[n], read[k], read[square[0]], read[square[1]]).to_string());
        let found = (!calling.is_guess).then(|| calling.way.name(Kind::Knight));
        let expected = match (n, k) {
            (0, 1) => Some("n-k-row-col"),
            (0, 3) => Some("n-row-col-k"),
            _ => None,
        };
        assert_eq!(found.as_deref(), expected, "N at {n}, K at {k}");
    }
}

#[test]
fn a_program_with_a_bug_is_called_in_its_own_layout() {
    type Bug = fn(i128, i128, i128, i128) -> f64;
    let bugs: [Bug; 6] = [
        |n, k, row, col| chance(n, k + 1, row, col),
        |n, k, row, col| chance(n, k, row, col) * 8_f64.powi(k as i32),
        |n, k, row, col| 1.0 - chance(n, k, row, col),
        |n, k, row, col| chance(n, k.min(1), row, col),
        |n, k, row, col| chance(n, k, row, col) * (k + 1) as f64,
        |n, k, row, col| (chance(n, k, row, col) * 10.0).round() / 10.0,
    ];
    for (number, bug) in bugs.into_iter().enumerate() {
        for (layout, skipped, [k, row, col], origin) in [
            ("n-k-row-col", 0, [1, 2, 3], 0),
            ("t-n-k-row-col", 1, [1, 2, 3], 0),
            ("n-row-col-k", 0, [3, 1, 2], 0),
            ("t-n-row-col-k-from-1", 1, [3, 1, 2], 1),
        ] {
            let calling = calling_of(|read| {
                let read = &read[skipped..];
                format!(
                    "The answer is {}",
                    bug(read[0], read[k], read[row] - origin, read[col] - origin)
                )
            });
            assert!(!calling.is_guess, "bug {number} in {layout}");
            assert_eq!(calling.way.name(Kind::Knight), layout, "bug {number}");
        }
    }
}
