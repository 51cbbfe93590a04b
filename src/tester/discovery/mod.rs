//! Finds a program's own way by trying each candidate on a few cases.

mod candidates;
mod probes;
#[cfg(test)]
mod tests;

use std::collections::BTreeSet;
use std::io;
use std::time::Duration;

use candidates::Candidate;
pub use candidates::{Candidates, Choice};

use crate::puzzles::total::USUAL_MODULUS;
use crate::reading::fields::Kind;
use crate::tester::calling::{Calling, Way};
use crate::tester::case::TestCase;
use crate::tester::harness::Crash;
use crate::tester::marking::{self, AnswerPlace};
use crate::tester::program::{Outcome, Program};
use crate::tester::runner::{Ending, Runner};

/// A way fits if it has so many points.
const LEAST_POINTS: u32 = probes::RIGHT;
/// Fewer points may be luck, and count less than what the program's text says.
const DECISIVE_POINTS: u32 = 3 * probes::RIGHT;
/// A way is given up after so many cases without any answer.
const MOST_SILENT_CASES: usize = 2;
/// Numbers in another order may make a program hang. So once the time of its start is known, a small case gets only
/// this much more than a few times that.
const SPARE_TIME: Duration = Duration::from_secs(1);
const START_FACTOR: u32 = 4;

/// How far a program got, from the worst to the best.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Reach {
    FailedToRead,
    CrashedOrHung,
    GaveNoAnswer,
    Answered,
}

/// How well a candidate fits.
struct Fit<'a> {
    candidate: &'a Candidate,
    answer_place: AnswerPlace,
    points: u32,
    is_perfect: bool,
    /// Every case got the same answer.
    is_constant: bool,
    reach: Reach,
}

/// The answers at one place of the output, over the cases so far.
#[derive(Default)]
struct Tally {
    points: u32,
    answers: BTreeSet<String>,
}

struct Search<'a, 'p, R> {
    program: &'p mut Program<R>,
    kind: Kind,
    time_limit: Duration,
    /// The time of the first run.
    start: Option<Duration>,
    fits: Vec<Fit<'a>>,
}

/// `modulus` is the one that the user has given.
pub async fn discover(
    program: &mut Program<impl Runner>,
    kind: Kind,
    candidates: &Candidates,
    modulus: Option<i128>,
    time_limit: Duration,
) -> io::Result<Calling> {
    let mut search = Search {
        program,
        kind,
        time_limit,
        start: None,
        fits: Vec::new(),
    };
    search.try_round(&candidates.first).await?;
    if candidates.may_misread_silently || search.fits.iter().any(|fit| fit.reach == Reach::FailedToRead) {
        search.try_round(&candidates.other_lines).await?;
    }
    search.try_round(&candidates.other_functions).await?;

    let (mut calling, judges_modulus) = search.conclusion(candidates);
    calling.modulus = modulus.or(judges_modulus);
    let may_reduce = kind == Kind::Lockers && !calling.way.is_for_two_lockers() && !calling.is_guess;
    if may_reduce && calling.modulus.is_none() {
        calling.modulus = own_modulus(program, &calling, time_limit).await?;
    }
    Ok(calling)
}

impl<'a, R: Runner> Search<'a, '_, R> {
    fn most_points(&self) -> u32 {
        self.fits.iter().map(|fit| fit.points).max().unwrap_or(0)
    }

    async fn try_round(&mut self, round: &'a [Candidate]) -> io::Result<()> {
        if self.most_points() >= LEAST_POINTS {
            return Ok(());
        }
        for candidate in round {
            if self.fits.iter().any(|fit| fit.is_perfect) {
                break;
            }
            let fit = self.measure(candidate).await?;
            self.fits.push(fit);
        }
        Ok(())
    }

    /// It stops as soon as the candidate cannot be the best.
    async fn measure(&mut self, candidate: &'a Candidate) -> io::Result<Fit<'a>> {
        let cases = probes::cases(self.kind, &candidate.way);
        let mut tallies = AnswerPlace::ALL.map(|_| Tally::default());
        let mut reach = Reach::FailedToRead;
        for (earlier, case) in cases.iter().enumerate() {
            let Outcome { run, crash } = self.run(&candidate.way, case).await?;
            if crash == Some(Crash::Misread) && reach < Reach::Answered {
                break;
            }
            reach = reach.max(match run.ending {
                Ending::Finished => Reach::GaveNoAnswer,
                _ => Reach::CrashedOrHung,
            });
            for (tally, place) in tallies.iter_mut().zip(AnswerPlace::ALL) {
                if run.ending == Ending::Finished
                    && let Some((answer, points)) = probes::points(case, &run.output, place)
                {
                    tally.points += points;
                    tally.answers.insert(answer);
                    reach = Reach::Answered;
                }
            }

            let so_far = tallies.iter().map(|tally| tally.points).max().unwrap_or(0);
            let still_possible: u32 = cases[earlier + 1..].iter().map(probes::worth).sum();
            let is_beaten = so_far + still_possible <= self.most_points() && self.most_points() > 0;
            let is_silent = reach < Reach::Answered && earlier + 1 >= MOST_SILENT_CASES;
            if is_beaten || is_silent || run.ending == Ending::TimedOut {
                break;
            }
        }
        Ok(Fit::new(candidate, &tallies, &cases, reach))
    }

    async fn run(&mut self, way: &Way, case: &TestCase) -> io::Result<Outcome> {
        let shorter = self.start.map(|start| START_FACTOR * start + SPARE_TIME);
        let limit = shorter.unwrap_or(self.time_limit).min(self.time_limit);
        let outcome = self.program.run(way, case, limit).await?;
        let has_hung = outcome.run.ending == Ending::TimedOut;
        self.start
            .get_or_insert(if has_hung { Duration::ZERO } else { outcome.run.time });
        Ok(outcome)
    }

    /// The best way, and the modulus that its judge asks for.
    fn conclusion(self, candidates: &Candidates) -> (Calling, Option<i128>) {
        let merit = |fit: &&Fit| {
            let evidence = if fit.points >= LEAST_POINTS { fit.points } else { 0 };
            (evidence >= DECISIVE_POINTS || fit.is_stated(), evidence, fit.reach)
        };
        // Of equal ones, the last in this order is taken.
        let best = self.fits.iter().rev().max_by_key(merit).expect("there is a candidate");
        // A command that prints one number, whatever it is given, is wrong in every layout.
        let ignores_input = candidates.is_command && self.fits.iter().all(|fit| fit.is_constant);
        let calling = Calling {
            way: best.candidate.way.clone(),
            answer_place: best.answer_place,
            modulus: None,
            is_guess: best.points < LEAST_POINTS && !best.is_stated() && !ignores_input,
            has_nothing_to_call: candidates.has_nothing_to_call,
        };
        (calling, best.candidate.modulus)
    }
}

impl<'a> Fit<'a> {
    fn new(candidate: &'a Candidate, tallies: &[Tally], cases: &[TestCase], reach: Reach) -> Self {
        // A fixed example's answer may be right by luck.
        let points = |tally: &Tally| if tally.answers.len() > 1 { tally.points } else { 0 };
        let places = tallies.iter().zip(AnswerPlace::ALL).rev();
        let (best, place) = places.max_by_key(|(tally, _)| points(tally)).expect("there is a place");
        let fits = points(best) >= LEAST_POINTS;
        Self {
            candidate,
            answer_place: if fits { place } else { AnswerPlace::default() },
            points: points(best),
            is_perfect: points(best) == cases.iter().map(probes::worth).sum::<u32>(),
            is_constant: tallies[0].answers.len() == 1,
            reach,
        }
    }

    fn is_stated(&self) -> bool {
        self.candidate.is_stated && (self.reach > Reach::FailedToRead || self.candidate.way.function().is_some())
    }
}

/// The usual modulus, if the program reduces its totals by it.
async fn own_modulus(
    program: &mut Program<impl Runner>,
    calling: &Calling,
    time_limit: Duration,
) -> io::Result<Option<i128>> {
    let modulus = Some(USUAL_MODULUS);
    for case in probes::past_the_modulus() {
        let Outcome { run, .. } = program.run(&calling.way, &case, time_limit).await?;
        if marking::mark(&case.problem(modulus), &run.output, calling.answer_place).is_right == Some(true) {
            return Ok(modulus);
        }
    }
    Ok(None)
}
