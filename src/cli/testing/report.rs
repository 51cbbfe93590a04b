//! What a test has found, for a person or as JSON.

use std::io::{self, Write};

use serde::Serialize;

use super::diagnosis::{Diagnosis, LEAST_FAILURES};
use super::program::Ending;
use super::trial::{Tester, Timing, Trial, TrialVerdict};
use crate::api::json::Understood;
use crate::api::reply::{ClaimCheck, Findings, Reply, mistake_name};
use crate::api::request::{Request, Source};
use crate::api::{ENGLISH, answer};
use crate::cli::printing::answer_lines;
use crate::puzzles::knight::Piece;
use crate::reading::fields::Field;
use crate::reading::link::Link;
use crate::reading::values::{Value, Values};
use crate::words::Wording;
use crate::words::figures::grouped;

/// So much of a program's output is passed on.
const MOST_LETTERS_KEPT: usize = 4000;
/// So much of any text is shown to a person.
const MOST_LINES_SHOWN: usize = 12;
const LONGEST_LINE_SHOWN: usize = 300;
const LONGEST_LINK_SHOWN: usize = 2000;
/// A shorter time is mostly the program's start, and says nothing of its method.
const NOTABLE_SECONDS: f64 = 1.0;

/// The outcome of a whole test.
pub struct Report {
    pub tester: Tester,
    /// The planned cases that were run, a failing one included.
    pub tried: usize,
    pub failure: Option<Trial>,
    /// There is one for a wrong answer.
    pub diagnosis: Option<Diagnosis>,
}

/// A report as `--json` prints it.
#[derive(Serialize)]
struct Summary {
    verdict: TrialVerdict,
    tried: usize,
    /// The mistakes that explain every wrong answer that was compared.
    causes: Vec<&'static str>,
    #[serde(flatten)]
    details: Option<Details>,
}

/// The smallest failure: its problem, what the program printed, and the right reply.
#[derive(Serialize)]
struct Details {
    request: Understood,
    got: String,
    /// The end of the program's error output.
    errors: String,
    reply: Reply,
    link: String,
}

impl Report {
    pub fn print(&self, as_json: bool) -> io::Result<()> {
        let text = match &self.failure {
            _ if as_json => serde_json::to_string(&self.summary())?,
            Some(failure) => self.failure_lines(failure).join("\n"),
            None => format!("Right on all {} cases.{}", self.tried, self.slowest_pass()),
        };
        writeln!(io::stdout(), "{text}")
    }

    fn summary(&self) -> Summary {
        let failure = self.failure.as_ref();
        Summary {
            verdict: failure.map_or(TrialVerdict::Right, |failure| failure.verdict),
            tried: self.tried,
            causes: self
                .diagnosis
                .iter()
                .flat_map(|found| &found.causes)
                .map(mistake_name)
                .collect(),
            details: failure.map(|failure| self.details(failure)),
        }
    }

    fn details(&self, failure: &Trial) -> Details {
        let draft = failure.case.draft(self.tester.modulus);
        let got: String = failure.run.output.trim().chars().take(MOST_LETTERS_KEPT).collect();
        let mut settings = Values::default();
        let mut link = Link::from(&draft);
        if failure.verdict == TrialVerdict::Wrong {
            settings.set(Field::Claim, Value::Text(failure.run.output.clone()));
            link = link.with(Field::Claim, failure.run.output.trim());
        }
        Details {
            reply: answer(Request::Solve(Source::Fields(draft.clone()), settings)),
            request: Understood { draft, claim: None },
            got,
            errors: end_of(&failure.run.errors),
            link: link.whole_address(),
        }
    }

    fn failure_lines(&self, failure: &Trial) -> Vec<String> {
        let details = self.details(failure);
        let mut lines = vec![self.headline(failure)];
        lines.extend(block("Input", &failure.case.input()));
        lines.extend(block("Your program printed", &details.got));
        if let Reply::Answered { answer, check, .. } = details.reply {
            lines.extend(block("The answer is", &answer_lines(answer)[0]));
            lines.extend(block("Why", &self.explanation(check).join("\n")));
        }
        lines.extend(block("Its error output ends with", &details.errors));

        lines.push(String::new());
        lines.push(if details.link.len() <= LONGEST_LINK_SHOWN {
            format!("To see it drawn, paste this into the page: {}", details.link)
        } else {
            "The case is too long to show. Run again with --json to get all of it, and its link.".into()
        });
        lines
    }

    /// The rules that a partition breaks, or what a number's wrong answers have in common.
    fn explanation(&self, check: Option<ClaimCheck>) -> Vec<String> {
        let (Some(check), Some(Diagnosis { causes, failures })) = (check, &self.diagnosis) else {
            return Vec::new();
        };
        match check.findings {
            Findings::Broken(_) => check.remarks,
            Findings::Causes(_) if !causes.is_empty() => {
                // One match may be chance, and several are not.
                let certain = |&cause| {
                    (cause, Piece::KNIGHT)
                        .words(ENGLISH)
                        .replacen("This may be", "This is", 1)
                };
                let evidence = format!("That explains all {failures} wrong answers that were compared.");
                causes.iter().map(certain).chain([evidence]).collect()
            }
            // These remarks say what the number itself shows.
            Findings::Causes(own) if own.is_empty() => check.remarks,
            Findings::Causes(_) if *failures < LEAST_FAILURES => {
                vec!["Too few cases have a wrong answer to show which mistake was made.".into()]
            }
            Findings::Causes(_) => {
                vec!["No known mistake explains all of the wrong answers that were compared.".into()]
            }
        }
    }

    fn headline(&self, failure: &Trial) -> String {
        let passed = match self.tried - 1 {
            0 => "The first case fails.".into(),
            1 => "It passed 1 case before.".into(),
            passed => format!("It passed {} cases before.", grouped(passed)),
        };
        match (failure.run.ending, failure.verdict) {
            (Ending::TimedOut, _) => format!(
                "Too slow: it ran past {:?} at {}. It may hang there, or need a faster method. {passed}{}",
                self.tester.program.time_limit,
                failure.case.size(),
                self.slowest_pass(),
            ),
            (Ending::Flooded, _) => format!("Crashed: its output did not end. {passed}"),
            (Ending::Exited(status), TrialVerdict::Crashed) => format!("Crashed, with {status}. {passed}"),
            (_, TrialVerdict::Unreadable) => {
                format!("Unreadable: it must print its answer, and nothing else. {passed}")
            }
            _ => format!("Wrong answer. {passed}"),
        }
    }

    fn slowest_pass(&self) -> String {
        match &self.tester.slowest_pass {
            Some(Timing { size, time }) if time.as_secs_f64() >= NOTABLE_SECONDS => {
                format!(
                    " The slowest case that it passed took {:.1} s, at {size}.",
                    time.as_secs_f64()
                )
            }
            _ => String::new(),
        }
    }
}

/// A heading with an indented text below it, or nothing for an empty text.
fn block(heading: &str, text: &str) -> Vec<String> {
    if text.is_empty() {
        return Vec::new();
    }
    let mut lines = vec![format!("\n{heading}:")];
    lines.extend(
        text.lines()
            .take(MOST_LINES_SHOWN)
            .map(|line| format!("    {}", shown(line))),
    );
    if text.lines().count() > MOST_LINES_SHOWN {
        lines.push("    …".into());
    }
    lines
}

/// A line cut short, and without what would steer the terminal.
fn shown(line: &str) -> String {
    let mut letters = line.chars().filter(|&letter| letter == '\t' || !letter.is_control());
    let start: String = letters.by_ref().take(LONGEST_LINE_SHOWN).collect();
    start + if letters.next().is_some() { "…" } else { "" }
}

fn end_of(errors: &str) -> String {
    let mut last_lines: Vec<String> = errors.trim().lines().rev().take(MOST_LINES_SHOWN).map(shown).collect();
    last_lines.reverse();
    last_lines.join("\n")
}
