//! Judges a claim about a whole number, such as the coins taken or a gap.

use super::claim::Claimed;
use super::verdict::{Causes, Clue, Mistake, Verdict};

/// The modulus that judges ask for.
pub const USUAL_MODULUS: i128 = 1_000_000_007;

/// What is left of a number in a signed integer that is too narrow for it.
pub type Wrap = fn(i128) -> i128;

/// Each width of integer that overflows.
pub const OVERFLOWS: [(Mistake, Wrap); 2] = [
    (Mistake::Overflow32, |number| (number as i32).into()),
    (Mistake::Overflow64, |number| (number as i64).into()),
];

/// A problem whose answer is one whole number.
pub trait Total {
    /// The answer, before any modulus.
    fn total(&self) -> i128;

    fn modulus(&self) -> Option<i128>;

    /// What each of the problem's own mistakes gives, before any modulus.
    fn wrong_totals(&self, claimed: i128) -> Vec<(Mistake, i128)>;

    /// What a mistake about the modulus itself gives.
    fn wrongly_reduced(&self) -> Option<(Mistake, i128)>;
}

/// Whether a claim is the answer; and if not, the mistakes that would have led to it.
pub fn judge(problem: &impl Total, claim: &Claimed) -> Verdict {
    let Some(claimed) = claim.whole() else {
        return Verdict::Unexplained(why_not_whole(claim));
    };
    let total = problem.total();
    let modulus = problem.modulus();
    let answer = modulus.map_or(total, |modulus| total.rem_euclid(modulus));
    if claimed == answer {
        return Verdict::Right {
            hides_every_digit: false,
        };
    }

    let mut wrong_totals = problem.wrong_totals(claimed);
    wrong_totals.extend(OVERFLOWS.map(|(overflow, wrap)| (overflow, wrap(total))));
    wrong_totals.push((Mistake::FloatRounding, total as f64 as i128));

    let mut causes = Causes::default();
    for (mistake, wrong) in wrong_totals {
        if reduces_to(wrong, modulus, claimed) {
            causes.add(mistake);
        }
    }
    // Languages print a large double with just enough digits to tell it from the next.
    if modulus.is_none() && (total as f64).to_string() == claimed.to_string() {
        causes.add(Mistake::FloatRounding);
    }
    if let Some((mistake, wrong)) = problem.wrongly_reduced()
        && wrong == claimed
    {
        causes.add(mistake);
    }
    Verdict::wrong(causes, clue(claimed, total, modulus))
}

/// Whether `total` leaves this remainder in some language: C and Java keep the sign, and Python does not.
fn reduces_to(total: i128, modulus: Option<i128>, remainder: i128) -> bool {
    match modulus {
        Some(modulus) => remainder == total.rem_euclid(modulus) || remainder == total % modulus,
        None => remainder == total,
    }
}

/// There is no clue in a whole number that is only too long to hold.
fn why_not_whole(claim: &Claimed) -> Option<Clue> {
    let Claimed::Decimal { digits, exponent, .. } = claim else {
        return Some(Clue::NotFinite);
    };
    let trailing_zeros = digits.len() - digits.trim_end_matches('0').len();
    (exponent + (trailing_zeros as i64) < 0).then_some(Clue::NotWhole)
}

fn clue(claimed: i128, total: i128, modulus: Option<i128>) -> Option<Clue> {
    if claimed < 0 {
        return Some(Clue::Negative);
    }
    match modulus {
        Some(modulus) if claimed >= modulus => Some(Clue::NotReduced),
        // Remainders say nothing of which total was the larger.
        Some(modulus) if total >= modulus => None,
        _ if claimed > total => Some(Clue::TooLarge(claimed - total)),
        _ => Some(Clue::TooSmall(total - claimed)),
    }
}
