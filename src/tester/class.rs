//! The reports on a whole class's files, as one table.

use serde::{Deserialize, Serialize};

use super::explanation::Explanation;
use super::report::{Report, Tested, Verdict, cut};
use crate::words::testing::{Sentence, mistake_label};
use crate::words::{Language, Wording};

const LONGEST_CELL: usize = 120;
/// A spreadsheet takes a cell that starts with one of these for a formula.
const FORMULA_STARTS: [char; 6] = ['=', '+', '-', '@', '\t', '\r'];
/// Without it, Excel does not read the file as UTF-8.
const BYTE_ORDER_MARK: &str = "\u{feff}";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ClassTable {
    pub headings: [String; 4],
    /// For each file: its name, the verdict, the smallest failing case, and the mistake.
    pub rows: Vec<[String; 4]>,
    /// How many files have each verdict, the commonest first.
    pub verdicts: Vec<(String, usize)>,
    /// How many files have each mistake, the commonest first.
    pub mistakes: Vec<(String, usize)>,
}

impl ClassTable {
    pub fn new(reports: &[(String, Report)], language: Language) -> Self {
        let headings = [
            Sentence::HeadingFile,
            Sentence::HeadingVerdict,
            Sentence::HeadingCase,
            Sentence::HeadingMistake,
        ];
        let rows: Vec<[String; 4]> = reports
            .iter()
            .map(|(file, report)| row(file, report, language))
            .collect();
        let mistakes = reports.iter().flat_map(|(_, report)| mistakes(report, language));
        Self {
            headings: headings.map(|heading| heading.text(language).into()),
            verdicts: counted(rows.iter().map(|[_, verdict, ..]| verdict.clone())),
            mistakes: counted(mistakes),
            rows,
        }
    }

    pub fn to_csv(&self) -> String {
        let mut writer = csv::Writer::from_writer(Vec::from(BYTE_ORDER_MARK));
        for row in [&self.headings].into_iter().chain(&self.rows) {
            let written = writer.write_record(row.iter().map(|cell| as_text(cell)));
            written.expect("memory can be written");
        }
        let bytes = writer.into_inner().expect("memory can be written");
        String::from_utf8(bytes).expect("every cell is text")
    }
}

fn row(file: &str, report: &Report, language: Language) -> [String; 4] {
    let failure = report.tested().and_then(Tested::own_failure);
    let case = failure.map(|failure| failure.smallest.case.words(language));
    let mistake = match report {
        Report::NotRun { cause, .. } => cause.clone(),
        Report::DoesNotCompile { errors } => first_error(errors),
        _ if report.verdict() == Verdict::Crashed && mistakes(report, language).is_empty() => {
            last_error(&report.errors())
        }
        _ => mistakes(report, language).join("; "),
    };
    let title = Explanation::new(report, language).title;
    [
        file.into(),
        title,
        case.unwrap_or_default(),
        cut(&mistake, LONGEST_CELL),
    ]
}

fn first_error(errors: &str) -> String {
    let after_label = errors.lines().find_map(|line| Some(line.split_once("error: ")?.1));
    after_label.unwrap_or(errors).into()
}

/// A stack's frames are indented, and the error itself is not.
fn last_error(errors: &str) -> String {
    let error = errors.lines().rfind(|line| line.starts_with(char::is_alphabetic));
    error.unwrap_or_default().into()
}

/// A short name for each mistake that the report names, or for its kind of crash.
fn mistakes(report: &Report, language: Language) -> Vec<String> {
    let fits = report.tested().is_some_and(|tested| tested.fits());
    let crash = report.failure().and_then(|failure| failure.smallest.crash);
    let causes = report.causes().iter().map(mistake_label);
    let labels = causes.chain(crash.filter(|_| fits).map(|crash| crash.label()));
    labels.map(|label| label.text(language).into()).collect()
}

fn counted(labels: impl Iterator<Item = String>) -> Vec<(String, usize)> {
    let mut counts: Vec<(String, usize)> = Vec::new();
    for label in labels {
        match counts.iter_mut().find(|(known, _)| *known == label) {
            Some((_, count)) => *count += 1,
            None => counts.push((label, 1)),
        }
    }
    counts.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
    counts
}

fn as_text(cell: &str) -> String {
    let guard = if cell.starts_with(FORMULA_STARTS) { "'" } else { "" };
    [guard, cell].concat()
}
