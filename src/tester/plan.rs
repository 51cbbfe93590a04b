//! The cases to try: the smallest in order, then the known edge cases, then random ones that grow to the limits,
//! and then each boundary at a small, a middle and a large size.

use fastrand::Rng;

use super::case::{
    LARGEST_VALUE, LONGEST_BOARD, MOST_COINS, MOST_COINS_OF_TWO, MOST_KNIGHT_MOVES, MOST_LOCKERS, MOST_MARKS,
    MOST_VALUES, TestCase,
};
use crate::api::examples::edge_cases;
use crate::puzzles::grid::{Cell, Pair, Size};
use crate::reading::fields::Kind;
use crate::reading::link::{Link, Page};

/// Few enough that a Python program gets through them in seconds.
const RANDOM_CASES: u32 = 100;

pub fn cases(kind: Kind, seed: u64) -> Vec<TestCase> {
    let mut rng = Rng::with_seed(seed);
    let growing = (1..=RANDOM_CASES).map(|step| random(kind, &mut rng, f64::from(step) / f64::from(RANDOM_CASES)));
    let fixed = smallest(kind).into_iter().chain(known_edges(kind));

    let mut cases = Vec::new();
    for case in fixed.chain(growing).chain(boundaries(kind, seed)).chain(largest(kind)) {
        if case.is_within_limits() && !cases.contains(&case) {
            cases.push(case);
        }
    }
    cases
}

/// The cases for a program that knows only two lockers and two withdrawals.
pub fn of_two_lockers(seed: u64) -> Vec<TestCase> {
    let mut rng = Rng::with_seed(seed);
    let mut pairs = every_list(2, &[1, 2, 3, 4, 5]);
    for most in [20, 1000, MOST_COINS_OF_TWO] {
        pairs.extend((0..10).map(|_| random_list(&mut rng, 2, most)));
        pairs.extend(every_list(2, &[1, most - 2, most - 1, most]));
    }

    let mut cases = Vec::new();
    for case in pairs.iter().map(|pair| TestCase::TwoLockers([pair[0], pair[1]])) {
        if !cases.contains(&case) {
            cases.push(case);
        }
    }
    cases
}

fn smallest(kind: Kind) -> Vec<TestCase> {
    let mut cases = Vec::new();
    match kind {
        Kind::Knight => {
            for (n, moves) in [(1, 0), (1, 1), (2, 0), (2, 1), (3, 1), (2, 2), (3, 2)] {
                let starts = Size::square(n).cells().map(Cell::pair);
                cases.extend(starts.map(|start| TestCase::knight(n as i128, moves, start)));
            }
        }
        // Three marks make 84 puzzles, many of them mirror images.
        Kind::Partition => {
            cases.extend([1, 2].into_iter().flat_map(every_puzzle));
            cases.extend(every_puzzle(3).into_iter().step_by(3));
        }
        Kind::Lockers => {
            for coins in [1, 2].into_iter().flat_map(|count| every_list(count, &[1, 2, 3])) {
                cases.extend((1..=4).map(|k| TestCase::Lockers(coins.clone(), k)));
            }
        }
        Kind::Gap => {
            for values in [every_list(2, &[1, 2, 3]), every_list(3, &[1, 3])].concat() {
                cases.extend((1..=2).map(|k| TestCase::Gap(values.clone(), k)));
            }
        }
    }
    cases
}

/// Each way to place n marks on n×n cells.
pub fn every_puzzle(n: usize) -> Vec<TestCase> {
    let cells: Vec<Pair> = Size::square(n).cells().map(Cell::pair).collect();
    let placements = every_list(n, &cells).into_iter();
    placements
        .filter(|marks| marks.is_sorted_by(|a, b| a < b))
        .map(TestCase::Partition)
        .collect()
}

fn every_list<T: Copy>(count: usize, entries: &[T]) -> Vec<Vec<T>> {
    let mut lists = vec![Vec::new()];
    for _ in 0..count {
        let longer = |list: Vec<T>| entries.iter().map(move |&entry| [&list[..], &[entry]].concat());
        lists = lists.into_iter().flat_map(longer).collect();
    }
    lists
}

fn known_edges(kind: Kind) -> impl Iterator<Item = TestCase> {
    edge_cases(kind).iter().filter_map(move |(_, query)| {
        let draft = Link::new(Page::Solver(kind), query).draft().ok()?;
        TestCase::of_draft(&draft)
    })
}

/// A case whose numbers reach this share of their limits' digits.
fn random(kind: Kind, rng: &mut Rng, share: f64) -> TestCase {
    let reach = |most: i128| (most as f64).powf(share).round().max(4.0) as i128;
    match kind {
        Kind::Knight => {
            let n = rng.i128(3..=5 + (share * (LONGEST_BOARD - 5) as f64) as i128);
            let moves = rng.i128(reach(MOST_KNIGHT_MOVES) / 2..=reach(MOST_KNIGHT_MOVES));
            let start = [rng.i128(0..n), rng.i128(0..n)];
            TestCase::knight(n, moves, start)
        }
        Kind::Partition => {
            let n = (3 + (4.0 * share) as usize).min(MOST_MARKS);
            let mut cells: Vec<Pair> = Size::square(n).cells().map(Cell::pair).collect();
            rng.shuffle(&mut cells);
            TestCase::Partition(cells[..n].into())
        }
        Kind::Lockers => {
            // Long lists are slow to read, so most stay short.
            let longest = reach(MOST_LOCKERS as i128);
            let longest = if rng.u8(..4) == 0 { longest } else { longest.min(8) };
            let count = rng.i128(1..=longest);
            let coins = random_list(rng, count, reach(MOST_COINS));
            let most_k = reach(MOST_COINS)
                .saturating_mul(count)
                .min(MOST_COINS)
                .min(coins.iter().sum());
            TestCase::Lockers(coins, rng.i128(1..=most_k))
        }
        Kind::Gap => {
            let count = rng.i128(2..=reach(MOST_VALUES as i128));
            TestCase::Gap(random_list(rng, count, reach(LARGEST_VALUE)), rng.i128(1..count))
        }
    }
}

/// Some lists have few distinct entries, since ties have bugs of their own.
fn random_list(rng: &mut Rng, count: i128, most: i128) -> Vec<i128> {
    let least = if rng.u8(..4) == 0 { most - 2 } else { 1 };
    (0..count).map(|_| rng.i128(least..=most)).collect()
}

/// The values of K and k at which programs go wrong, and which a random case seldom has.
fn boundaries(kind: Kind, seed: u64) -> Vec<TestCase> {
    let rng = &mut Rng::with_seed(!seed);
    let mut cases = Vec::new();
    match kind {
        Kind::Knight => {
            for n in [4, LONGEST_BOARD / 2, LONGEST_BOARD] {
                cases.extend([0, 1].map(|moves| TestCase::knight(n, moves, [n - 1, n / 2])));
            }
        }
        Kind::Lockers => {
            for count in [4, 40, 4000] {
                let coins = random_list(rng, count, 1000);
                let all = coins.iter().sum();
                cases.extend([1, count, all].map(|k| TestCase::Lockers(coins.clone(), k)));
            }
        }
        Kind::Gap => {
            for count in [4, 20, MOST_VALUES as i128] {
                let values = random_list(rng, count, LARGEST_VALUE);
                cases.extend([1, count / 2, count - 1].map(|k| TestCase::Gap(values.clone(), k)));
            }
        }
        Kind::Partition => {}
    }
    cases
}

/// The cases at the limits themselves.
fn largest(kind: Kind) -> Vec<TestCase> {
    let middle = LONGEST_BOARD / 2;
    let last = LONGEST_BOARD - 1;
    match kind {
        Kind::Knight => vec![
            TestCase::knight(LONGEST_BOARD, MOST_KNIGHT_MOVES, [middle, middle]),
            TestCase::knight(LONGEST_BOARD, MOST_KNIGHT_MOVES, [last, last]),
            TestCase::knight(3, MOST_KNIGHT_MOVES, [0, 0]),
        ],
        Kind::Partition => Vec::new(),
        Kind::Lockers => vec![
            TestCase::Lockers(vec![MOST_COINS], MOST_COINS),
            TestCase::Lockers(vec![MOST_COINS; MOST_LOCKERS], MOST_COINS),
            TestCase::Lockers(
                (0..MOST_LOCKERS as i128).map(|less| MOST_COINS - less).collect(),
                MOST_COINS,
            ),
        ],
        Kind::Gap => [1, MOST_VALUES as i128 - 1]
            .map(|k| TestCase::Gap(vec![LARGEST_VALUE; MOST_VALUES], k))
            .into(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::reading::named::Named;
    use crate::reading::text;
    use crate::tester::calling::Framing;

    #[test]
    fn a_planned_case_is_a_valid_problem_that_its_input_spells() {
        for &kind in Kind::ALL {
            for case in cases(kind, 0) {
                let draft = case.draft(None);
                assert!(draft.checked().is_ok(), "{case:?}");
                // Without an answer beside it, `1 415` above `928` could be a column of grouped numbers.
                let example = format!("Input:\n{}\nOutput: 0", Framing::all(kind)[0].input(&case));
                assert_eq!(text::read(kind, &example).unwrap()[0].draft, Ok(draft));
            }
        }
    }

    #[test]
    fn the_seed_alone_picks_the_cases() {
        for &kind in Kind::ALL {
            assert_eq!(cases(kind, 7), cases(kind, 7));
            assert_ne!(cases(kind, 7), cases(kind, 8));
        }
    }
}
