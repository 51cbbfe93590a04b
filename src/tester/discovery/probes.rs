//! The few cases that tell the ways to call a program apart, and how much an answer to one shows.
//!
//! No two numbers of a case can change places unnoticed. Some cases are so easy that most bugs leave them right.

use crate::api::brief;
use crate::reading::fields::Kind;
use crate::tester::calling::Way;
use crate::tester::case::TestCase;

use crate::tester::marking::{self, AnswerPlace};
use crate::tester::mistakes::mistakes_in;

/// The points for an answer that is right, that a known mistake gives, and that is near the right one.
pub const RIGHT: u32 = 8;
const EXPLAINED: u32 = 3;
const NEAR: u32 = 2;
/// An answer is near if it differs by at most this share.
const NEAR_SHARE: f64 = 0.05;

pub fn cases(kind: Kind, way: &Way) -> [TestCase; 6] {
    // A program that reads K first would take the count of cases, which is 1, for one move. So K must be far from 1.
    let has_count = matches!(way, Way::Input(framing) if framing.has_count);
    let few = if has_count { 3 } else { 1 };
    match kind {
        // With no moves, the first row and the last show whether the program counts from 0 or from 1.
        Kind::Knight => [
            (7, few, [5, 2]),
            (8, 0, [7, 3]),
            (9, 0, [0, 4]),
            (6, few + 1, [3, 5]),
            (8, 3, [1, 4]),
            (6, 4, [1, 2]),
        ]
        .map(|(n, moves, start)| TestCase::knight(n, moves, start)),
        Kind::Lockers if way.is_for_two_lockers() => {
            [[6, 13], [9, 9], [20, 4], [11, 12], [17, 16], [3, 8]].map(TestCase::TwoLockers)
        }
        Kind::Lockers => [
            (vec![12, 30, 19], 5),
            (vec![7, 7, 7], 2),
            (vec![31, 26], 1),
            (vec![23], 4),
            (vec![41, 38, 40, 9], 7),
            (vec![15, 11, 18, 14, 17], 12),
        ]
        .map(|(coins, k)| TestCase::Lockers(coins, k)),
        Kind::Gap => [
            (vec![21, 34, 55], 1),
            (vec![48, 13, 29, 71, 36], 2),
            (vec![30, 30, 30, 30, 30], 1),
            (vec![15, 62, 27, 44], 3),
            (vec![17, 26, 38, 49, 53, 65], 2),
            (vec![83, 19, 57, 24, 68, 41], 4),
        ]
        .map(|(values, k)| TestCase::Gap(values, k)),
        Kind::Partition => [
            vec![[0, 0], [0, 1]],
            vec![[0, 0], [1, 0]],
            vec![[0, 0], [1, 0], [2, 0]],
            vec![[0, 0], [0, 1], [0, 2]],
            vec![[0, 0], [1, 1], [2, 2]],
            vec![[0, 2], [1, 0], [2, 1]],
        ]
        .map(TestCase::Partition),
    }
}

/// Totals past the usual modulus, which every method gets quickly and exactly. The first still fits in 32 bits.
pub fn past_the_modulus() -> [TestCase; 2] {
    [
        TestCase::Lockers(vec![1_000_000; 1100], 1020),
        TestCase::Lockers(vec![1_000_000], 5000),
    ]
}

/// The points for a right answer. With no moves it is 1, wherever the other numbers stand, so it shows less.
pub fn worth(case: &TestCase) -> u32 {
    if has_no_moves(case) { RIGHT / 2 } else { RIGHT }
}

fn has_no_moves(case: &TestCase) -> bool {
    matches!(case, TestCase::Knight(knight) if knight.moves == 0)
}

/// The answer at this place of the output, and the points that it gives to the way. `None` if there is no answer.
pub fn points(case: &TestCase, output: &str, place: AnswerPlace) -> Option<(String, u32)> {
    let problem = case.problem(None);
    let mark = marking::mark(&problem, output, place);
    let number = mark.answer.parse::<f64>().ok();
    let is_near = |claimed: f64| {
        let answer = brief::solve(&problem, f64::INFINITY).0.value().parse::<f64>();
        answer.is_ok_and(|answer| (claimed - answer).abs() <= NEAR_SHARE * answer)
    };
    let is_explained = || mistakes_in(&problem, &mark.answer).is_some_and(|mistakes| !mistakes.is_empty());

    let points = match mark.is_right? {
        true => worth(case),
        // A program that is given its numbers in another order often prints 0 or 1.
        false if number == Some(0.0) || number == Some(1.0) => 0,
        // Too many programs give a likely number where the knight does not move.
        false if has_no_moves(case) => 0,
        // It is no accident if the output reads as regions of this grid.
        false if case.kind() == Kind::Partition || is_explained() => EXPLAINED,
        false if number.is_some_and(is_near) => NEAR,
        false => 0,
    };
    Some((mark.answer, points))
}
