//! Runs the solvers for a request, and puts what they find into a reply.

use std::time::Duration;

use web_time::Instant;

use super::ENGLISH;
use super::examples::small_cases;
use super::json::Understood;
use super::judge::{self, Claim, Judgement, Known};
use super::offers::{Usual, offered};
use super::reply::{
    Answer, Blame, BrokenRule, Cells, ClaimCheck, Count, Findings, HoledGrid, PartitionStatus, Refusal, Reply,
    mistake_name,
};
use super::request::{Request, Source};
use crate::puzzles::deadline::Deadline;
use crate::puzzles::knight::results::{exact, lifetime, table};
use crate::puzzles::knight::{self, Knight};
use crate::puzzles::partition::generate::{Order, generate};
use crate::puzzles::partition::{self, Outcome, Puzzle, Solution, count};
use crate::reading::draft::{Draft, Problem};
use crate::reading::fault::{Cause, Fault};
use crate::reading::fields::{Field, Kind};
use crate::reading::named::Named;
use crate::reading::text::{self, Case};
use crate::reading::values::{Value, Values};
use crate::words::figures::{joined, regions_drawing};
use crate::words::{Phrase, Wording};

/// Once a text's cases have taken this long, the later ones get no slow search for their mistakes.
const TIME_TO_EXPLAIN: Duration = Duration::from_secs(3);

/// How hard the mistake behind a wrong claim is sought.
#[derive(Clone, Copy, PartialEq)]
enum Explaining {
    InFull,
    OnlyIfQuick,
}

pub fn answer(request: Request) -> Reply {
    match request {
        Request::Generate(order) => generated(order),
        Request::Solve(Source::Fields(draft), settings) => {
            solve(&draft, &settings, Explaining::InFull).unwrap_or_else(Reply::refusing)
        }
        Request::Solve(Source::Text(kind, text), settings) => solve_text(kind, text, settings),
    }
}

fn solve_text(kind: Kind, text: String, settings: Values) -> Reply {
    let mut cases = match text::read(kind, &text) {
        Ok(cases) => cases,
        Err(misread) => return Reply::refusing(misread),
    };
    // The text may be 32 MB, and the solvers need the room.
    drop(text);

    // The request's own claim comes before the text's.
    if let Some(claim) = settings.text(Field::Claim)
        && let Err(misread) = text::claim_anew(kind, &mut cases, claim)
    {
        return Reply::refusing(Refusal::new(Field::Claim, &misread.words(ENGLISH)));
    }
    let began = Instant::now();
    let mut replies = Vec::new();
    for case in cases {
        let explaining = if began.elapsed() < TIME_TO_EXPLAIN {
            Explaining::InFull
        } else {
            Explaining::OnlyIfQuick
        };
        replies.push(solve_case(case, &settings, explaining));
    }
    match replies.len() {
        1 => replies.remove(0),
        _ => Reply::Several { cases: replies },
    }
}

fn solve_case(case: Case, settings: &Values, explaining: Explaining) -> Reply {
    let mut settings = settings.clone();
    if let Some(claim) = &case.claim {
        settings.set(Field::Claim, Value::Text(claim.clone()));
    }
    let reply = match &case.draft {
        Ok(draft) => solve(draft, &settings, explaining).unwrap_or_else(Reply::refusing),
        Err(misread) => Reply::refusing(misread.clone()),
    };

    let usual = match &reply {
        Reply::Answered { check: Some(check), .. } if !check.is_right => Usual::Contradicted,
        Reply::Answered { .. } => Usual::Sound,
        _ if !case.draft.as_ref().is_ok_and(|draft| draft.checked().is_ok()) => Usual::Invalid,
        Reply::Refused { error } if error.field == Field::Claim.name() => Usual::Contradicted,
        _ => Usual::Sound,
    };
    let reply = reply.offering(offered(case.alternatives, case.claim.as_deref(), usual));
    match case.draft {
        Ok(draft) => reply.read_as(Understood {
            draft,
            claim: case.claim,
        }),
        Err(_) => reply,
    }
}

fn solve(draft: &Draft, settings: &Values, explaining: Explaining) -> Result<Reply, Fault> {
    let problem = draft.checked()?;
    // One clock runs for the whole request.
    let deadline = &mut judge::deadline(&problem, settings.seconds(Field::TimeLimit));
    // A claim that cannot be read is refused before any long work.
    let claim = match settings.text(Field::Claim) {
        Some(text) => Some(Claim::read(&problem, text)?),
        None => None,
    };

    let (answer, known) = match &problem {
        Problem::Knight(knight) => knight_answer(knight, settings, deadline)?,
        Problem::Partition(puzzle) => partition_answer(puzzle, settings, deadline),
        Problem::Lockers(lockers) => {
            let total = lockers.reduced(lockers.total()).to_string();
            (Answer::Lockers { total }, Known::Nothing)
        }
        Problem::Gap(gap) => {
            let difference = gap.difference().to_string();
            (Answer::Gap { difference }, Known::Nothing)
        }
    };
    if explaining == Explaining::OnlyIfQuick {
        *deadline = Deadline::limited(0.0);
    }
    let check = match claim {
        Some(claim) => Some(claim_check(claim.judge(known, deadline)?, draft)),
        None => None,
    };
    Ok(Reply::Answered {
        answer,
        check,
        read_as: None,
        offers: Vec::new(),
    })
}

fn knight_answer(knight: &Knight, settings: &Values, deadline: &mut Deadline) -> Result<(Answer, Known), Fault> {
    if settings.flag(Field::Exact) {
        exact::check_limit(knight)?;
    }
    let quantity = settings.choice(Field::Table);
    if quantity.is_some() && !table::is_within_limits(knight) {
        return Err(Cause::PastTableLimit.on(Field::Table));
    }
    // The chance comes first, so that the holes are not blamed for time that the rest has used.
    let chance = knight::survival(knight, deadline).map_err(Fault::unvouched)?;
    let mut expected_moves = None;
    if settings.flag(Field::ExpectedMoves) {
        let mean = lifetime::expected_moves(knight, deadline).map_err(|_| Cause::OutOfTime.on(Field::ExpectedMoves))?;
        expected_moves = Some(mean.to_string());
    }
    let mut exact = None;
    if settings.flag(Field::Exact) {
        exact = Some(exact::fraction(knight, deadline)?);
    }
    let mut table = None;
    if let Some(quantity) = quantity {
        let rows = table::table(knight, quantity, deadline).map_err(|_| Cause::OutOfTime.on(Field::Table))?;
        let written = rows.iter().map(|row| row.iter().map(ToString::to_string).collect());
        table = Some(written.collect());
    }
    let answer = Answer::Knight {
        probability: chance.to_string(),
        exact,
        expected_moves,
        table,
    };
    Ok((answer, Known::Chance(chance)))
}

fn partition_answer(puzzle: &Puzzle, settings: &Values, deadline: &mut Deadline) -> (Answer, Known) {
    let outcome = partition::solve(puzzle, deadline);
    let mut count = None;
    if settings.flag(Field::Count) {
        count = Some(count_solutions(puzzle, &outcome, deadline));
    }
    let status = match &outcome {
        Outcome::Solved(solution) => PartitionStatus::Solved {
            regions: regions(puzzle, solution),
            drawing: regions_drawing(puzzle.size(), solution.owners()),
        },
        Outcome::Unsolvable(reason) => PartitionStatus::Unsolvable {
            reason: (puzzle, reason).words(ENGLISH),
            blame: Blame {
                kind: reason.obstacle.name(),
                marks: Cells(reason.marks.clone()),
                cells: Cells(reason.cells.clone()),
            },
        },
        Outcome::Unknown => PartitionStatus::Unknown,
        Outcome::Rejected => PartitionStatus::Rejected {
            reason: ENGLISH.text(Phrase::Rejected),
        },
    };
    (Answer::Partition { status, count }, Known::Outcome(outcome))
}

fn count_solutions(puzzle: &Puzzle, outcome: &Outcome, deadline: &mut Deadline) -> Count {
    let first = match outcome {
        Outcome::Solved(first) => first,
        Outcome::Unsolvable(_) => return Count::Exactly(0),
        Outcome::Unknown | Outcome::Rejected => return Count::AtLeast(0),
    };
    let census = count::census(puzzle, first, u64::MAX, 0, deadline);
    if census.complete {
        Count::Exactly(census.count)
    } else {
        Count::AtLeast(census.count)
    }
}

fn regions(puzzle: &Puzzle, solution: &Solution) -> Vec<Cells> {
    solution.regions(puzzle).into_iter().map(Cells).collect()
}

fn generated(order: Order) -> Reply {
    let generated = generate(order);
    let puzzle = &generated.puzzle;
    Reply::Generated {
        marks: Cells(puzzle.marks().to_vec()),
        walls: puzzle.walls().iter().map(|wall| Cells(vec![wall.0, wall.1])).collect(),
        regions: regions(puzzle, &generated.solution),
        level: generated.level.name(),
        grid: (!puzzle.holes().is_empty()).then(|| HoledGrid {
            rows: puzzle.size().rows,
            cols: puzzle.size().cols,
            holes: Cells(puzzle.holes().into()),
        }),
    }
}

fn claim_check(judgement: Judgement, draft: &Draft) -> ClaimCheck {
    let is_right = judgement.is_right();
    let mut remarks = judgement.remarks(draft.values().piece(), ENGLISH);
    if judgement.is_unexplained() {
        let cases = small_cases(draft.kind(), Some(draft));
        let cases = joined(cases.iter().map(|case| case.words(ENGLISH)), " · ");
        remarks.push(format!("{} {cases}", ENGLISH.text(Phrase::TrySmallCases)));
    }
    let findings = match judgement {
        Judgement::Number(verdict) => Findings::Causes(verdict.mistakes().iter().map(mistake_name).collect()),
        Judgement::Regions { broken, .. } => {
            let rules = broken.into_iter().map(|broken| BrokenRule {
                rule: broken.rule.name(),
                cells: Cells(broken.cells),
            });
            Findings::Broken(rules.collect())
        }
    };
    ClaimCheck {
        is_right,
        findings,
        remarks,
    }
}
