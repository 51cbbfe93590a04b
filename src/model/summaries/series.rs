//! Sums written out, as short as they need to be.

use crate::puzzles::lockers::Stretch;
use crate::words::figures::grouped;

/// A sum is cut short after so many letters.
const LONGEST: usize = 44;
const AND_SO_ON: &str = " + …";
/// More withdrawals than this are written as series.
const MOST_TERMS: i128 = 10;

/// `11 + 10 + 9 + 9`. Nothing adds up to `0`.
pub fn of_terms(terms: &[i64]) -> String {
    let Some((&first, later)) = terms.split_first() else {
        return "0".into();
    };
    abridged(grouped(first), later.iter().map(|&number| term(number)))
}

/// What these stretches take: term by term, or as `(11 + … + 5) + 2 × (4 + … + 1)`.
pub fn of_stretches(stretches: &[Stretch]) -> String {
    let withdrawals: i128 = stretches.iter().map(|stretch| stretch.withdrawals()).sum();
    if withdrawals <= MOST_TERMS {
        let terms: Vec<i64> = stretches.iter().flat_map(terms).collect();
        let sum = of_terms(&terms);
        if !sum.ends_with(AND_SO_ON) {
            return sum;
        }
    }
    let first = series(&stretches[0], stretches.len() == 1);
    abridged(first, stretches[1..].iter().map(|stretch| series(stretch, false)))
}

/// Every whole number from one down to the other: `9`, `9 + 8` or `9 + … + 5`.
pub fn of_run(from: i64, to: i64) -> String {
    match from - to {
        0 => grouped(from),
        1 => format!("{} + {}", grouped(from), grouped(to)),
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

/// As many terms as fit. The last is not shown after the dots, where it would read as the end of a run.
fn abridged(first: String, later: impl Iterator<Item = String>) -> String {
    let mut sum = first;
    for term in later {
        let longer = format!("{sum} + {term}");
        if longer.chars().count() > LONGEST {
            return sum + AND_SO_ON;
        }
        sum = longer;
    }
    sum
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
