//! A report in sentences, for the command and the page alike.

use serde::{Deserialize, Serialize};

use super::calling::Way;
use super::calling::signatures::usual_parameters;
use super::case::{KnightCase, TestCase};
use super::diagnosis::{Diagnosis, LEAST_CASES, Measure, RightUntil};
use super::report::{Failure, Report, Tested, Verdict};
use super::runner::{Ending, Progress};
use crate::api::judge::{self, Claim, Judgement, Known};
use crate::puzzles::knight::Piece;
use crate::puzzles::verdict::{self, Clue};
use crate::reading::fields::Kind;
use crate::words::figures::{abridged, grouped};
use crate::words::testing::{Sentence, tell};
use crate::words::{Language, Suspicion, Wording};

/// A shorter time is mostly the program's start, and says nothing of its method.
const NOTABLE_SECONDS: f64 = 1.0;
/// No method needs long for a case whose numbers are all at most this.
const TINY: i128 = 3;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Explanation {
    /// The verdict in a few words.
    pub title: String,
    /// What was tried, and where it failed.
    pub summary: Vec<String>,
    /// What is known of the cause.
    pub why: Vec<String>,
    /// How the program was called.
    pub called: Vec<String>,
}

impl Explanation {
    pub fn new(report: &Report, language: Language) -> Self {
        let tested = report.tested();
        let sentences = |words: fn(&Tested, Language) -> Vec<String>| {
            tested.map(|tested| words(tested, language)).unwrap_or_default()
        };
        Self {
            title: title(report).text(language).into(),
            summary: match report {
                Report::NotRun { cause, .. } => vec![cause.clone()],
                _ => sentences(summary),
            },
            why: sentences(why),
            called: sentences(called),
        }
    }
}

fn title(report: &Report) -> Sentence {
    match report.verdict() {
        _ if report.tested().is_some_and(|tested| !tested.fits()) => Sentence::TitleNoFit,
        _ if report.tested().and_then(Tested::obstacle).is_some() => Sentence::TitleNotRun,
        _ if report.tested().is_some_and(Tested::has_syntax_error) => Sentence::TitleSyntaxError,
        Verdict::Right => Sentence::TitleRight,
        Verdict::Wrong => Sentence::TitleWrong,
        Verdict::Unreadable => Sentence::TitleUnreadable,
        Verdict::Crashed => Sentence::TitleCrashed,
        Verdict::TooSlow => Sentence::TitleTooSlow,
        Verdict::DoesNotCompile => Sentence::TitleDoesNotCompile,
        Verdict::NotRun => Sentence::TitleNotRun,
    }
}

fn summary(tested: &Tested, language: Language) -> Vec<String> {
    let Some(Failure { smallest, .. }) = &tested.failure else {
        let passed = tell!(language, PassedAll, tested.tried);
        let limits = limits(tested).text(language).into();
        return [passed, limits]
            .into_iter()
            .chain(slowest_pass(tested, language))
            .collect();
    };
    if let Some(obstacle) = tested.obstacle() {
        return vec![obstacle.words(language)];
    }
    if tested.has_syntax_error() {
        return vec![tell!(language, CouldNotStart)];
    }
    if !tested.fits() && tested.calling.has_nothing_to_call {
        let parameters = usual_parameters(tested.kind);
        return vec![
            tell!(language, NothingToCall),
            tell!(language, UsualParameters, parameters),
        ];
    }
    if !tested.fits() {
        return vec![tell!(language, NoFit), tell!(language, NoFitCauses)];
    }

    let case = smallest.case.words(language);
    let mut sentences = match smallest.run.ending {
        Ending::TimedOut => vec![tell!(language, RanTooLong, tested.time_limit.as_secs_f64(), case)],
        _ => vec![tell!(language, SmallestCase, case)],
    };
    if tested.tried > 1 {
        sentences.push(tell!(language, PassedBefore, grouped(tested.tried - 1)));
    }
    if smallest.run.ending == Ending::TimedOut {
        sentences.extend(slowest_pass(tested, language));
    }
    sentences
}

fn limits(tested: &Tested) -> Sentence {
    match tested.kind {
        Kind::Knight => Sentence::LimitsKnight,
        Kind::Partition => Sentence::LimitsPartition,
        Kind::Lockers if tested.calling.way.is_for_two_lockers() => Sentence::LimitsTwoLockers,
        Kind::Lockers => Sentence::LimitsLockers,
        Kind::Gap => Sentence::LimitsGap,
    }
}

fn slowest_pass(tested: &Tested, language: Language) -> Option<String> {
    let (case, time) = tested.slowest_pass.as_ref()?;
    let seconds = format!("{:.1}", time.as_secs_f64());
    (time.as_secs_f64() >= NOTABLE_SECONDS).then(|| tell!(language, SlowestPass, seconds, case.words(language)))
}

fn why(tested: &Tested, language: Language) -> Vec<String> {
    let Some(Failure { smallest, diagnosis }) = tested.own_failure() else {
        return Vec::new();
    };
    let mut sentences = match &smallest.run.ending {
        Ending::TimedOut => vec![faster_method(&smallest.case).text(language).into()],
        Ending::Flooded => vec![tell!(language, Flooded)],
        Ending::Failed(_) if smallest.crash.is_some() => Vec::from_iter(smallest.crash.map(|it| it.words(language))),
        Ending::Failed(status) if smallest.run.errors.is_empty() => vec![tell!(language, EndedWith, status)],
        Ending::Failed(_) => Vec::new(),
        Ending::Finished => why_wrong(tested, &smallest.case, &smallest.answer, diagnosis, language),
    };
    if let Some(bound) = diagnosis.right_until.filter(|_| diagnosis.causes.is_empty()) {
        sentences.extend(right_until(bound, language));
    }
    sentences
}

fn faster_method(case: &TestCase) -> Sentence {
    match case {
        TestCase::Knight(knight) if knight.moves > TINY => Sentence::FasterKnight,
        TestCase::Partition(marks) if marks.len() as i128 > TINY => Sentence::FasterPartition,
        TestCase::Lockers(coins, k) if *k > TINY || coins.iter().any(|&coins| coins > TINY) => Sentence::FasterLockers,
        TestCase::Gap(values, _) if values.len() as i128 > TINY => Sentence::FasterGap,
        _ => Sentence::EndlessLoop,
    }
}

/// The rules that a partition breaks, or what a number's wrong answers have in common.
fn why_wrong(tested: &Tested, case: &TestCase, answer: &str, found: &Diagnosis, language: Language) -> Vec<String> {
    let problem = case.problem(tested.calling.modulus);
    let judged = |claim: Claim| claim.judge(Known::Nothing, &mut judge::deadline(&problem, None));
    let clue = match Claim::read(&problem, answer).and_then(judged) {
        Err(_) => return vec![tell!(language, NoAnswerFound)],
        Ok(regions @ Judgement::Regions { .. }) => {
            let mut remarks = regions.remarks(Piece::KNIGHT, language);
            remarks.dedup();
            return remarks;
        }
        Ok(Judgement::Number(verdict::Verdict::Unexplained(clue))) => clue,
        Ok(Judgement::Number(_)) => None,
    };

    if found.causes.is_empty() {
        let is_telling = |clue: &Clue| !matches!(clue, Clue::TooShortToExplain);
        let unnamed = match found.compared {
            ..LEAST_CASES => tell!(language, TooFewFailures),
            _ => tell!(language, NoCommonMistake),
        };
        let clue = clue.filter(is_telling).map(|clue| clue.words(language));
        return [unnamed].into_iter().chain(clue).collect();
    }
    let certain = |&mistake| {
        let suspicion = Suspicion {
            mistake,
            piece: Piece::KNIGHT,
            matches: found.compared,
        };
        suspicion.words(language)
    };
    let evidence = tell!(language, ExplainsAll, found.compared);
    found.causes.iter().map(certain).chain([evidence]).collect()
}

fn right_until(RightUntil { measure, size, .. }: RightUntil, language: Language) -> Vec<String> {
    let sentence = match measure {
        Measure::Moves => Sentence::RightUntilMoves,
        Measure::Side => Sentence::RightUntilSide,
        Measure::TotalBits => Sentence::RightUntilTotal,
        Measure::Entries => Sentence::RightUntilEntries,
    };
    // A product on the way may be twice the total, or more.
    let fact = match (measure, size) {
        (Measure::TotalBits, ..=32) => Some(tell!(language, RangeOfInt)),
        (Measure::TotalBits, 50..) => Some(tell!(language, RangeOfDouble)),
        _ => None,
    };
    let bound = sentence.fill(language, &[&grouped(size)]);
    [bound].into_iter().chain(fact).collect()
}

fn called(tested: &Tested, language: Language) -> Vec<String> {
    if tested.has_syntax_error() {
        return Vec::new();
    }
    let way = &tested.calling.way;
    let name = way.name(tested.kind);
    let how = match way {
        Way::Function { .. } => tell!(language, CalledFunction, name),
        Way::Input(_) => tell!(language, GaveInput, name),
    };
    let modulus = tested.calling.modulus;
    let reduced = modulus.map(|modulus| tell!(language, WithModulus, grouped(modulus)));
    [how].into_iter().chain(reduced).collect()
}

impl Wording for TestCase {
    fn words(&self, language: Language) -> String {
        let listed = |list: &[i128]| abridged(list, ", ");
        match self {
            Self::Knight(KnightCase { n, moves, row, col }) => tell!(language, CaseKnight, n, moves, row, col),
            Self::Partition(marks) => {
                let marks = marks.iter().map(|[row, col]| format!("({row},{col})"));
                tell!(language, CasePartition, marks.len(), abridged(marks, " "))
            }
            Self::Lockers(coins, k) => tell!(language, CaseLockers, grouped(coins.len()), listed(coins), grouped(*k)),
            Self::TwoLockers(coins) => tell!(language, CaseLockers, 2, listed(coins), 2),
            Self::Gap(values, k) => tell!(language, CaseGap, values.len(), listed(values), k),
        }
    }
}

impl Wording for Progress {
    fn words(&self, language: Language) -> String {
        match *self {
            Self::Compiling => tell!(language, Compiling),
            Self::FindingHowToCall => tell!(language, FindingHowToCall),
            Self::Trying { done, total } => tell!(language, Trying, done + 1, total),
            Self::Shrinking => tell!(language, Shrinking),
            Self::Comparing => tell!(language, Comparing),
        }
    }
}
