//! Request → reply. `docs/api.md` is the contract; its messages are in English.

pub mod judge;
pub mod reply;
pub mod request;

use crate::puzzles::claim::Verdict;
use crate::puzzles::deadline::Deadline;
use crate::puzzles::knight::{self, Knight, exact, lifetime};
use crate::puzzles::partition::generate::{Order, generate};
use crate::puzzles::partition::{self, Outcome, Puzzle, count};
use crate::reading::fault::Fault;
use crate::reading::{self, Draft, Problem};
use crate::words::{Language, Wording};
use judge::Judgement;
use reply::{Blame, BrokenRule, Refusal, Reply, cells};
use request::{Options, Request, Source};

const ENGLISH: Language = Language::English;

/// Answers one JSON request with one JSON reply, as `knightfold json` does for each line.
/// A bad request gets a reply too.
///
/// ```
/// let reply = knightfold::respond(r#"{"problem": "knight", "n": 3, "moves": 2, "start": [0, 0], "exact": true}"#);
/// assert_eq!(reply, r#"{"probability":"0.0625","exact":"1/16"}"#);
///
/// let reply = knightfold::respond(r#"{"problem": "gap", "values": [1, 2], "k": 3}"#);
/// assert_eq!(reply, r#"{"error":{"field":"k","message":"k: must be a whole number from 0 to 2."}}"#);
/// ```
pub fn respond(request: &str) -> String {
    reply::to_json(&Request::from_json(request).map_err(Refusal::from).and_then(answer))
}

pub fn answer(request: Request) -> Result<Reply, Refusal> {
    match request {
        Request::Generate(order) => Ok(generated(order)),
        Request::Solve(Source::Fields(draft), options) => Ok(solve(&draft, &options)?),
        Request::Solve(Source::Text(kind, text), mut options) => {
            let reading = reading::read(kind, &text)?;
            options.claim = options.claim.or(reading.claim);
            let reply =
                solve(&reading.draft, &options).map_err(|fault| Refusal::from(fault).offering(reading.offers))?;
            Ok(Reply {
                read_as: Some(reply::Understood {
                    draft: reading.draft,
                    claim: options.claim,
                }),
                ..reply
            })
        }
    }
}

fn solve(draft: &Draft, options: &Options) -> Result<Reply, Fault> {
    let problem = draft.checked()?;
    let mut deadline = judge::deadline(&problem, options.time_limit);
    // A claim that cannot be read is refused before any long work.
    let claim = options
        .claim
        .as_deref()
        .map(|text| judge::Claim::read(&problem, text))
        .transpose()?;
    let mut reply = match &problem {
        Problem::Knight(knight) => knight_reply(knight, options, &mut deadline)?,
        Problem::Partition(puzzle) => partition_reply(puzzle, options, &mut deadline),
        Problem::Lockers(lockers) => Reply {
            total: Some(lockers.reduced(lockers.total()).to_string()),
            ..Reply::default()
        },
        Problem::Gap(gap) => Reply {
            difference: Some(gap.difference().to_string()),
            ..Reply::default()
        },
    };
    if let Some(claim) = claim {
        add_verdict(
            &mut reply,
            claim.judge(&mut judge::deadline(&problem, options.time_limit))?,
        );
    }
    Ok(reply)
}

fn knight_reply(knight: &Knight, options: &Options, deadline: &mut Deadline) -> Result<Reply, Fault> {
    Ok(Reply {
        exact: options.exact.then(|| exact::fraction(knight)).transpose()?,
        probability: Some(knight::survival(knight, deadline)?.to_string()),
        expected_moves: options
            .expected_moves
            .then(|| lifetime::expected_moves(knight, deadline))
            .transpose()?
            .map(|mean| mean.to_string()),
        ..Reply::default()
    })
}

fn partition_reply(puzzle: &Puzzle, options: &Options, deadline: &mut Deadline) -> Reply {
    let none = options.count.then_some(0);
    match partition::solve(puzzle, deadline) {
        Outcome::Solved(solution) => {
            let census = options
                .count
                .then(|| count::census(puzzle, &solution, u64::MAX, 0, deadline));
            let counted = |complete: bool| {
                census
                    .as_ref()
                    .filter(|census| census.complete == complete)
                    .map(|census| census.count)
            };
            let regions = Some(solution.regions(puzzle).iter().map(|region| cells(region)).collect());
            Reply {
                status: Some("solved"),
                regions,
                count: counted(true),
                count_at_least: counted(false),
                ..Reply::default()
            }
        }
        Outcome::Unsolvable(reason) => Reply {
            status: Some("unsolvable"),
            reason: Some((puzzle, &reason).words(ENGLISH)),
            blame: Some(Blame {
                kind: reason.obstacle,
                marks: cells(&reason.marks),
                cells: cells(&reason.cells),
            }),
            count: none,
            ..Reply::default()
        },
        Outcome::Unknown => Reply {
            status: Some("unknown"),
            count_at_least: none,
            ..Reply::default()
        },
    }
}

fn generated(order: Order) -> Reply {
    let generated = generate(order);
    Reply {
        marks: Some(cells(&generated.puzzle.marks)),
        walls: Some(
            generated
                .puzzle
                .walls
                .iter()
                .map(|wall| cells(&[wall.0, wall.1]))
                .collect(),
        ),
        regions: Some(
            generated
                .solution
                .regions(&generated.puzzle)
                .iter()
                .map(|region| cells(region))
                .collect(),
        ),
        level: Some(generated.level),
        ..Reply::default()
    }
}

fn add_verdict(reply: &mut Reply, judgement: Judgement) {
    reply.verdict = Some(if judgement.is_right() { "right" } else { "wrong" });
    reply.remarks = Some(judgement.remarks(ENGLISH));
    match judgement {
        Judgement::Number(Verdict::Right { .. }) => reply.causes = Some(Vec::new()),
        Judgement::Number(Verdict::Wrong(causes)) => reply.causes = Some(causes),
        Judgement::Regions { broken, .. } => {
            reply.broken = Some(
                broken
                    .iter()
                    .map(|broken| BrokenRule {
                        rule: broken.rule,
                        cells: cells(&broken.cells),
                    })
                    .collect(),
            );
        }
    }
}
