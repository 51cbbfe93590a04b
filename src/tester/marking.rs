//! Finds the answer in what a program printed, among any prompts and words, and marks it as a judge would.

use serde::{Deserialize, Serialize};

use crate::api::brief;
use crate::api::judge::{Claim, Known};
use crate::puzzles::claim::Claimed;
use crate::puzzles::wide_float::WideFloat;
use crate::reading::draft::Problem;

/// Regions may come after so many prompts and headings.
const MOST_PROMPTS: usize = 30;
/// Only so much of the end of a long output is searched for numbers.
const MOST_WORDS: usize = 200;

/// Which of the numbers in the output is the answer: how many more come after it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct AnswerPlace(usize);

impl AnswerPlace {
    /// A knight's program may repeat all four of its numbers after the answer, and the board's side twice.
    pub const ALL: [Self; 6] = [Self(0), Self(1), Self(2), Self(3), Self(4), Self(5)];
}

pub struct Mark {
    /// The part of the output that was taken for the answer.
    pub answer: String,
    /// `None` if the output holds no answer.
    pub is_right: Option<bool>,
}

pub fn mark(problem: &Problem, output: &str, place: AnswerPlace) -> Mark {
    let texts = match problem {
        Problem::Partition(_) => endings(output),
        _ if place == AnswerPlace::default() => Vec::from_iter([output].into_iter().chain(number_at(output, place))),
        _ => Vec::from_iter(number_at(output, place)),
    };
    let (_, known) = brief::solve(problem, f64::INFINITY);
    let marked = |text: &str| Some(is_right(&Claim::read(problem, text).ok()?, &known));
    let readable: Vec<(&str, bool)> = texts.iter().filter_map(|text| Some((*text, marked(text)?))).collect();

    // A prompt may read as a part of the regions, so a right reading wins.
    let right = readable.iter().find(|(_, is_right)| *is_right);
    let chosen = right.or(readable.first());
    Mark {
        answer: chosen.map_or("", |(text, _)| text.trim()).into(),
        is_right: chosen.map(|&(_, is_right)| is_right),
    }
}

/// The output, and what follows each of its first colons and line ends.
fn endings(output: &str) -> Vec<&str> {
    let cuts = output.match_indices([':', '\n']).take(MOST_PROMPTS);
    let rests = cuts.map(|(at, _)| &output[at + 1..]);
    [output].into_iter().chain(rests).collect()
}

fn number_at(output: &str, AnswerPlace(later): AnswerPlace) -> Option<&str> {
    let words = output.rsplit(|letter: char| letter.is_whitespace() || "=:>?".contains(letter));
    words.take(MOST_WORDS).filter_map(number_in).nth(later)
}

/// A word's number, without a prompt that touches it and without the sentence's punctuation.
fn number_in(word: &str) -> Option<&str> {
    let word = word.trim_end_matches(['.', ',', '!', ')', ']']);
    let unsigned = word.trim_start_matches('-').to_ascii_lowercase();
    if matches!(unsigned.as_str(), "nan" | "inf" | "infinity") {
        return Some(word);
    }
    let digit = word.find(|letter: char| letter.is_ascii_digit())?;
    let start = word[..digit].trim_end_matches(['-', '.']).len();
    Some(&word[start..])
}

fn is_right(claim: &Claim, known: &Known) -> bool {
    match (claim, known) {
        _ if claim.is_right(known) == Some(true) => true,
        (Claim::Knight(_, claimed), Known::Chance(chance)) => is_as_near_as_judges_ask(claimed, *chance),
        _ => false,
    }
}

/// Whether a probability is the answer rounded to five decimals, or differs from it as the sums of a `float` do.
/// Python prints the former as `6e-05` or `0.1`, so its digits alone do not show how precise it is.
fn is_as_near_as_judges_ask(claimed: &Claimed, chance: WideFloat) -> bool {
    const DECIMALS: i64 = 5;
    const ABSOLUTE_ERROR: f64 = 1e-6;
    const RELATIVE_ERROR: f64 = 5e-6;

    let units = chance.times_ten_to(DECIMALS).to_f64().round();
    let is_rounded = claimed.equals(WideFloat::from(units).times_ten_to(-DECIMALS));

    let chance = chance.to_f64();
    let is_near = |size: WideFloat| (size.to_f64() - chance).abs() <= ABSOLUTE_ERROR + RELATIVE_ERROR * chance;
    is_rounded || claimed.size().is_some_and(is_near)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tester::case::TestCase;

    fn marked(case: &TestCase, output: &str, later: usize) -> (String, Option<bool>) {
        let Mark { answer, is_right } = mark(&case.problem(None), output, AnswerPlace(later));
        (answer, is_right)
    }

    #[test]
    fn a_number_is_found_among_prompts_and_words() {
        let case = TestCase::knight(3, 2, [0, 0]);
        for (output, later) in [
            ("Enter N (1-25): Enter K: The probability is 0.0625.\n", 0),
            ("Size of the board0.0625", 0),
            ("debug 1\ndebug 2\nCase #1: 0.0625\n", 0),
            ("P = 0.0625 after 2 moves on 3x3 from (0, 0)", 4),
            ("0.0625\nTime: 0.001s", 1),
        ] {
            assert_eq!(marked(&case, output, later), ("0.0625".into(), Some(true)), "{output}");
        }
        assert_eq!(marked(&case, "It is -0.0625", 0), ("-0.0625".into(), Some(false)));
        assert_eq!(marked(&case, "After 2 moves it is NaN", 0), ("NaN".into(), Some(false)));
        assert_eq!(marked(&case, "No idea", 0), (String::new(), None));
    }

    #[test]
    fn regions_are_found_after_prompts() {
        let case = TestCase::Partition(vec![[0, 0], [0, 1]]);
        let prompts = "Enter n: Mark 1: Mark 2: ";
        assert_eq!(marked(&case, &format!("{prompts}A B\nA B"), 0).1, Some(true));
        assert_eq!(marked(&case, &format!("{prompts}A A\nB B"), 0).1, Some(false));
    }

    #[test]
    fn the_error_of_a_float_is_allowed_and_four_decimals_are_not() {
        let case = TestCase::knight(3, 4, [0, 0]);
        assert_eq!(marked(&case, "0.0039062502328", 0).1, Some(true));
        assert_eq!(marked(&case, "0.0039", 0).1, Some(false));
    }
}
