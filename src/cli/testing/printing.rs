//! A report, or a class's table, as lines for a person.

use crate::api::ENGLISH;
use crate::api::reply::Reply;
use crate::cli::printing::answer_lines;
use crate::tester::class::ClassTable;
use crate::tester::explanation::Explanation;
use crate::tester::report::{Report, Tested, cut};
use crate::words::testing::Sentence;

/// So much of any text is shown.
const MOST_LINES: usize = 12;
const LONGEST_LINE: usize = 300;
const LONGEST_LINK: usize = 2000;

pub fn report_lines(report: &Report) -> Vec<String> {
    let explanation = Explanation::new(report, ENGLISH);
    let mut lines = vec![format!("{}.", explanation.title)];
    lines.extend(explanation.summary);
    let Some(tested) = report.tested() else {
        lines.extend(block("The compiler says", &report.errors()));
        return lines;
    };

    lines.extend(failure_lines(tested));
    lines.extend(block("Why", &explanation.why.join("\n")));
    lines.extend(block("Its other output ends with", &report.errors()));
    lines.push(String::new());
    lines.push(explanation.called.join(" "));
    lines
        .push("To call it in another way, use --function NAME or --layout NAME. Use --help to see the layouts.".into());
    lines.extend(link_line(tested));
    lines
}

/// The smallest failing case, and both answers.
fn failure_lines(tested: &Tested) -> Vec<String> {
    let (Some(trial), Some(details)) = (tested.shown_trial(), tested.details()) else {
        return Vec::new();
    };
    let way = &tested.calling.way;
    let (given, got) = match way.function() {
        Some(_) => ("The call", "Your function gave"),
        None => ("Input", "Your program printed"),
    };
    let mut lines = block(given, &way.shown(&trial.case));
    lines.extend(block(got, &details.got));
    if let Reply::Answered { answer, .. } = details.reply {
        lines.extend(block("The right answer is", &answer_lines(answer)[0]));
    }
    lines
}

fn link_line(tested: &Tested) -> Option<String> {
    let link = tested.own_failure().and(tested.details())?.link;
    Some(if link.len() <= LONGEST_LINK {
        format!("To see a picture of this case, paste this into the page: {link}")
    } else {
        "The case is too long to show. Run the test again with --json to get the whole case and its link.".into()
    })
}

/// A heading with an indented text below it, or nothing for an empty text.
fn block(heading: &str, text: &str) -> Vec<String> {
    if text.is_empty() {
        return Vec::new();
    }
    let indented = |line: &str| format!("    {}", cut(line, LONGEST_LINE));
    let mut lines = vec![format!("\n{heading}:")];
    lines.extend(text.lines().take(MOST_LINES).map(indented));
    if text.lines().count() > MOST_LINES {
        lines.push("    …".into());
    }
    lines
}

pub fn table_lines(table: &ClassTable) -> Vec<String> {
    let rows = [&table.headings].into_iter().chain(&table.rows);
    let rows: Vec<[String; 4]> = rows
        .map(|row| row.each_ref().map(|cell| cut(cell, LONGEST_LINE)))
        .collect();
    let width = |column: usize| rows.iter().map(|row| row[column].chars().count()).max().unwrap_or(0);
    let [files, verdicts, cases] = [0, 1, 2].map(width);
    let aligned = |[file, verdict, case, mistake]: &[String; 4]| {
        let line = format!("{file:files$}  {verdict:verdicts$}  {case:cases$}  {mistake}");
        line.trim_end().to_owned()
    };

    let mut lines: Vec<String> = rows.iter().map(aligned).collect();
    lines.extend(counts(Sentence::HeadingVerdicts, &table.verdicts));
    lines.extend(counts(Sentence::HeadingMistakes, &table.mistakes));
    lines.push("\nTo see the whole report for a file, test only that file.".into());
    lines
}

fn counts(heading: Sentence, counts: &[(String, usize)]) -> Vec<String> {
    if counts.is_empty() {
        return Vec::new();
    }
    let lines = counts.iter().map(|(label, count)| format!("{count:5}  {label}"));
    [format!("\n{}:", heading.text(ENGLISH))]
        .into_iter()
        .chain(lines)
        .collect()
}
