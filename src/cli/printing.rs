//! A reply as lines for a person. The answer comes first, alone on its line.

use std::io::{self, Write};
use std::process::ExitCode;

use crate::api::ENGLISH;
use crate::api::reply::{Answer, Cells, ClaimCheck, Count, HoledGrid, OtherReading, PartitionStatus, Refusal, Reply};
use crate::words::figures::{grouped, joined, regions_text};
use crate::words::{Phrase, Wording, say};

/// The exit code for a bad problem or a bad call.
pub const BAD_INPUT: u8 = 2;

/// Bad input goes to standard error. It exits with 2, even where other cases of its text have answers.
pub fn print(reply: Reply) -> io::Result<ExitCode> {
    let replies = match reply {
        Reply::Several { cases } => cases,
        reply => vec![reply],
    };
    let count = replies.len();
    let mut code = ExitCode::SUCCESS;
    for (place, reply) in replies.into_iter().enumerate() {
        if count > 1 {
            let gap = if place == 0 { "" } else { "\n" };
            writeln!(io::stdout(), "{gap}{}", say!(ENGLISH, CaseOf, place + 1, count))?;
        }
        match lines(reply) {
            Ok(lines) => writeln!(io::stdout(), "{}", lines.join("\n"))?,
            Err(refusal) => {
                complain(refusal);
                code = ExitCode::from(BAD_INPUT);
            }
        }
    }
    Ok(code)
}

fn lines(reply: Reply) -> Result<Vec<String>, Refusal> {
    match reply {
        Reply::Answered {
            answer,
            check,
            read_as,
            offers,
        } => {
            let mut lines = answer_lines(answer);
            if let Some(check) = check {
                lines.extend(check_lines(check, &offers));
            }
            if let Some(understood) = read_as {
                lines.push(say!(ENGLISH, ReadAs, understood.draft.words(ENGLISH)));
            }
            lines.extend(offers.iter().map(offer_line));
            Ok(lines)
        }
        Reply::Several { .. } => unreachable!("a case holds no further cases"),
        Reply::Generated {
            marks,
            walls,
            level,
            grid,
            ..
        } => Ok(puzzle_lines(&marks, &walls, grid, level)),
        Reply::Refused { error } => Err(error),
    }
}

fn complain(refusal: Refusal) {
    eprintln!("knightfold: {}", refusal.message);
    for offer in &refusal.offers {
        eprintln!("{}", offer_line(offer));
    }
}

fn offer_line(offer: &OtherReading) -> String {
    let question = offer.reading.words(ENGLISH);
    let problem = offer.read_as.draft.words(ENGLISH);
    let answer = offer.answer.words(ENGLISH);
    let agreement = if offer.makes_claim_right {
        ", the same as yours"
    } else {
        ""
    };
    format!("  {question}? Then the problem is: {problem}. Its answer is {answer}{agreement}.")
}

fn labelled(label: Phrase, value: &str) -> String {
    format!("{}: {value}", ENGLISH.text(label))
}

pub fn answer_lines(answer: Answer) -> Vec<String> {
    match answer {
        Answer::Knight {
            probability,
            exact,
            expected_moves,
            table,
        } => {
            let mut lines = vec![probability];
            if let Some(fraction) = exact {
                lines.push(labelled(Phrase::FieldExact, &fraction));
            }
            if let Some(mean) = expected_moves {
                lines.push(labelled(Phrase::ExpectedMoves, &mean));
            }
            lines.extend(table.iter().flatten().map(|row| row.join(" ")));
            lines
        }
        Answer::Partition { status, count } => partition_lines(status, count),
        Answer::Lockers { total } => vec![total],
        Answer::Gap { difference } => vec![difference],
    }
}

fn partition_lines(status: PartitionStatus, count: Option<Count>) -> Vec<String> {
    match status {
        PartitionStatus::Solved { regions, drawing } => {
            let regions: Vec<_> = regions.into_iter().map(|Cells(cells)| cells).collect();
            let mut lines = vec![regions_text(&regions), drawing];
            if let Some(count) = count {
                lines.push(count_line(count));
            }
            lines
        }
        PartitionStatus::Unsolvable { reason, .. } => vec![labelled(Phrase::NoSolution, &reason)],
        PartitionStatus::Unknown => vec![labelled(Phrase::Unknown, ENGLISH.text(Phrase::Undecided))],
        PartitionStatus::Rejected { reason } => vec![labelled(Phrase::Unknown, reason)],
    }
}

fn count_line(count: Count) -> String {
    match count {
        Count::Exactly(1) => say!(ENGLISH, Unique),
        Count::Exactly(count) => say!(ENGLISH, Solutions, grouped(count)),
        Count::AtLeast(count) => say!(ENGLISH, AtLeast, grouped(count)),
    }
}

fn check_lines(check: ClaimCheck, offers: &[OtherReading]) -> Vec<String> {
    if !check.is_right && offers.iter().any(|offer| offer.makes_claim_right) {
        return vec![labelled(Phrase::FieldClaim, ENGLISH.text(Phrase::RightOtherwise))];
    }
    let verdict = if check.is_right { Phrase::Right } else { Phrase::Wrong };
    let mut lines = vec![labelled(Phrase::FieldClaim, ENGLISH.text(verdict))];
    lines.extend(check.remarks);
    lines
}

/// A new puzzle, without its solution, in a form that `knightfold partition` reads.
fn puzzle_lines(marks: &Cells, walls: &[Cells], grid: Option<HoledGrid>, level: &str) -> Vec<String> {
    let mut lines = vec![labelled(Phrase::FieldMarks, &joined(&marks.0, " "))];
    if !walls.is_empty() {
        let walls = walls.iter().map(|Cells(cells)| format!("[{}]", joined(cells, ", ")));
        lines.push(labelled(Phrase::FieldWalls, &joined(walls, " ")));
    }
    if let Some(HoledGrid { rows, cols, holes }) = grid {
        lines.push(labelled(Phrase::FieldHoles, &joined(&holes.0, " ")));
        lines.push(labelled(Phrase::GridSize, &format!("{rows}x{cols}")));
    }
    lines.push(labelled(Phrase::FieldLevel, level));
    lines
}
