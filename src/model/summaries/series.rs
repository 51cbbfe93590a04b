//! Sums written out, as short as they need to be.

use crate::puzzles::lockers::Stretch;
use crate::words::figures::{grouped, joined};

/// A sum is written in the first form that has no more letters than this.
const LONGEST: usize = 44;
const MOST_TERMS: usize = 10;

/// `11 + 10 + 9 + 9`, or `11 + … + 9`. Nothing adds up to `0`.
pub fn of_terms(terms: &[i64]) -> String {
    match terms {
        [] => "0".into(),
        [first, _, .., last] if !fits(&in_full(terms)) => format!("{} + … + {}", grouped(*first), term(*last)),
        _ => in_full(terms),
    }
}

/// What these stretches take: term by term, as `(11 + … + 5) + 2 × (4 + … + 1)`, or by its ends alone.
pub fn of_stretches(stretches: &[Stretch]) -> String {
    let withdrawals: i128 = stretches.iter().map(|stretch| stretch.withdrawals()).sum();
    if withdrawals <= MOST_TERMS as i128 {
        let terms: Vec<i64> = stretches.iter().flat_map(terms).collect();
        if terms.len() <= 2 || fits(&in_full(&terms)) {
            return of_terms(&terms);
        }
    }

    let is_alone = stretches.len() == 1;
    if stretches.len() <= MOST_TERMS {
        let sum = joined(stretches.iter().map(|stretch| series(stretch, is_alone)), " + ");
        if is_alone || fits(&sum) {
            return sum;
        }
    }
    let last = stretches[stretches.len() - 1];
    format!("{} + … + {}", grouped(stretches[0].from), grouped(last.to))
}

/// Every whole number from one down to the other: `9`, `9 + 8` or `9 + … + 5`.
pub fn of_run(from: i64, to: i64) -> String {
    match from - to {
        0 => grouped(from),
        1 => in_full(&[from, to]),
        _ => format!("{} + … + {}", grouped(from), grouped(to)),
    }
}

/// A number as it stands after a sign: a negative one in brackets.
pub fn term(number: impl Into<i128>) -> String {
    let number = number.into();
    if number < 0 {
        format!("({})", grouped(number))
    } else {
        grouped(number)
    }
}

fn in_full(terms: &[i64]) -> String {
    let mut sum = grouped(terms.first().copied().unwrap_or(0));
    for &later in terms.iter().skip(1) {
        sum += &format!(" + {}", term(later));
    }
    sum
}

fn fits(sum: &str) -> bool {
    sum.chars().count() <= LONGEST
}

fn terms(stretch: &Stretch) -> impl Iterator<Item = i64> {
    let rounds = (stretch.to..=stretch.from).rev();
    rounds.flat_map(|pays| std::iter::repeat_n(pays, stretch.lockers as usize))
}

fn series(stretch: &Stretch, is_alone: bool) -> String {
    let mut run = of_run(stretch.from, stretch.to);
    if stretch.from > stretch.to && !(is_alone && stretch.lockers == 1) {
        run = format!("({run})");
    }
    if stretch.lockers == 1 {
        return run;
    }
    format!("{} × {run}", grouped(stretch.lockers))
}
