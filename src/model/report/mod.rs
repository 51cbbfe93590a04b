//! A report or a class's table, written out as HTML.
//!
//! The tester's worker does that, so that the page's download holds none of it.

mod picture;

use std::rc::Rc;

use maud::{Markup, html};
use serde::{Deserialize, Serialize};

use self::picture::picture;
use super::code::Findings;
use super::code::order::Finding;
use crate::api::brief;
use crate::reading::link::Link;
use crate::reading::named::Named;
use crate::tester::calling::Framing;
use crate::tester::class::ClassTable;
use crate::tester::discovery::Choice;
use crate::tester::explanation::Explanation;
use crate::tester::harness::Crash;
use crate::tester::report::{Report, Tested, cut};
use crate::tester::source::{CodeLanguage, Source};
use crate::words::testing::{Sentence, tell};
use crate::words::{Language, Wording};

/// So much of an input or an answer is shown.
const MOST_LINES: usize = 8;
const LONGEST_LINE: usize = 200;

/// Findings, to be shown: those of one file, or else the table of all.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Showing {
    pub findings: Rc<Findings>,
    pub file: Option<usize>,
    pub language: Language,
}

#[derive(Default, PartialEq, Serialize, Deserialize)]
pub struct WrittenReport {
    /// Its templates have escaped all its text.
    pub html: String,
    /// As the command prints it.
    pub json: String,
    pub error_line: Option<u32>,
    /// The failing case, as the program was given it.
    pub input: Option<String>,
    /// The page with that case.
    pub link: Option<Link>,
    /// How the program was called.
    pub called: String,
    /// The ways to call it, with their names.
    pub choices: Vec<(Choice, String)>,
    pub csv: Option<String>,
}

impl Showing {
    pub fn write(&self) -> WrittenReport {
        let Findings { sources, encoded, .. } = &*self.findings;
        let finding =
            |place: usize| Finding::decode(&encoded[place]).unwrap_or_else(|| not_run(&sources[place], self.language));
        match self.file {
            Some(place) => one_file(&sources[place], &finding(place), self.language),
            None => {
                let names = sources.iter().map(|source| source.name.clone());
                let reports = (0..sources.len()).map(|place| finding(place).report);
                class(&Vec::from_iter(names.zip(reports)), self.language)
            }
        }
    }
}

fn not_run(source: &Source, language: Language) -> Finding {
    let report = Report::NotRun {
        cause: match source.language {
            CodeLanguage::Java => tell!(language, JavaNeedsCommand),
            _ => tell!(language, RuntimeFailed),
        },
        errors: String::new(),
    };
    Finding {
        report,
        functions: Vec::new(),
    }
}

fn one_file(source: &Source, Finding { report, functions }: &Finding, language: Language) -> WrittenReport {
    let explanation = Explanation::new(report, language);
    let tested = report.tested();
    let errors = report.errors();
    let error_line = report.error_line(&source.name);
    let crash = report.failure().and_then(|failure| failure.smallest.crash);
    let html = html! {
        div data-verdict=(report.verdict().name()) {
            h2 { (explanation.title) }
            p { (explanation.summary.join(" ")) }
            @if let Some(tested) = tested { (answers(tested, language)) }
            @for sentence in &explanation.why { p.why { (sentence) } }
            @if crash == Some(Crash::EndlessRecursion) { p { (tell!(language, BrowsersStack)) } }
            @if let Some(line) = error_line { p { (tell!(language, ErrorIsAt, line)) } }
            @if !errors.is_empty() { (quoted(errors_heading(report), &errors, language)) }
            @if let Some(drawn) = tested.and_then(|tested| drawn_case(tested, language)) { div.pictures { (drawn) } }
        }
    };
    WrittenReport {
        html: html.into_string(),
        json: report.to_json(None),
        error_line,
        input: tested.and_then(|tested| Some(tested.calling.way.shown(&tested.shown_trial()?.case))),
        link: tested.and_then(link_to_case),
        called: explanation.called.join(" "),
        choices: tested
            .map(|tested| choices(tested, functions, language))
            .unwrap_or_default(),
        csv: None,
    }
}

fn link_to_case(tested: &Tested) -> Option<Link> {
    let case = &tested.own_failure()?.smallest.case;
    Some(Link::from(&case.draft(tested.calling.modulus)))
}

fn errors_heading(report: &Report) -> Sentence {
    match report {
        Report::DoesNotCompile { .. } => Sentence::CompilerSays,
        _ => Sentence::OtherOutput,
    }
}

/// What the program was given, what it gave, and what it should have.
fn answers(tested: &Tested, language: Language) -> Markup {
    let Some(trial) = tested.shown_trial() else {
        return html! {};
    };
    let way = &tested.calling.way;
    let (right, _) = brief::solve(&trial.case.problem(tested.calling.modulus), f64::INFINITY);
    let output = trial.run.output.trim();
    let has_number = matches!(right, brief::Gist::Number(_));
    let is_answer_shown = has_number && !trial.answer.is_empty();
    html! {
        @if way.function().is_none() { (quoted(Sentence::GivenInput, &abridged(&way.shown(&trial.case)), language)) }
        @if has_number {
            dl.answers {
                @if is_answer_shown {
                    div.own { dt { (tell!(language, OwnAnswer)) } dd { (cut(&trial.answer, LONGEST_LINE)) } }
                }
                div { dt { (tell!(language, RightAnswer)) } dd { (right.words(language)) } }
            }
        }
        @if !output.is_empty() && (!is_answer_shown || output != trial.answer) {
            (quoted(Sentence::OwnOutput, &abridged(output), language))
        }
    }
}

fn drawn_case(tested: &Tested, language: Language) -> Option<Markup> {
    let answer = &tested.own_failure()?.smallest.answer;
    picture(&link_to_case(tested)?, answer, language)
}

fn quoted(heading: Sentence, text: &str, language: Language) -> Markup {
    html! {
        section.quoted {
            h3 { (heading.text(language)) }
            pre { (text) }
        }
    }
}

fn abridged(text: &str) -> String {
    let mut lines: Vec<String> = text
        .lines()
        .take(MOST_LINES)
        .map(|line| cut(line, LONGEST_LINE))
        .collect();
    lines.extend(text.lines().nth(MOST_LINES).map(|_| "…".into()));
    lines.join("\n")
}

fn choices(tested: &Tested, functions: &[String], language: Language) -> Vec<(Choice, String)> {
    let call = |name: &String| (Choice::Function(name.clone()), tell!(language, ChooseFunction, name));
    let run = |name: String| (Choice::Layout(name.clone()), tell!(language, ChooseLayout, name));
    let mut choices = vec![(Choice::Automatic, tell!(language, ChooseAutomatic))];
    choices.extend(functions.iter().map(call));
    choices.extend(Framing::all(tested.kind).into_iter().map(Framing::name).map(run));
    choices
}

fn class(reports: &[(String, Report)], language: Language) -> WrittenReport {
    let table = ClassTable::new(reports, language);
    let html = html! {
        table.class {
            thead { tr { @for heading in &table.headings { th scope="col" { (heading) } } } }
            tbody {
                @for (place, ([file, verdict, case, mistake], (_, report))) in table.rows.iter().zip(reports).enumerate() {
                    tr data-file=(place) data-verdict=(report.verdict().name()) {
                        th scope="row" { button type="button" { (file) } }
                        td.verdict-name { (verdict) }
                        td { (case) }
                        td { (mistake) }
                    }
                }
            }
        }
        div.counts {
            (counts(Sentence::HeadingVerdicts, &table.verdicts, language))
            (counts(Sentence::HeadingMistakes, &table.mistakes, language))
        }
    };
    let lines = reports.iter().map(|(file, report)| report.to_json(Some(file)));
    WrittenReport {
        html: html.into_string(),
        json: Vec::from_iter(lines).join("\n"),
        csv: Some(table.to_csv()),
        ..WrittenReport::default()
    }
}

fn counts(heading: Sentence, counts: &[(String, usize)], language: Language) -> Markup {
    html! {
        @if !counts.is_empty() {
            section {
                h2 { (heading.text(language)) }
                ul { @for (label, count) in counts { li { b { (count) } " " (label) } } }
            }
        }
    }
}
