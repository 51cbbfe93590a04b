//! Takes each case's answer from what follows a label such as `Output`.

use super::prose::up_to_prose;
use crate::reading::fields::Kind;
use crate::reading::letters::has_digit;
use crate::reading::misread::{Misread, Trouble};

/// The captions of a judge's button, which are copied along with an example.
const COPY_BUTTONS: [&str; 5] = ["Copy", "copy", "复制", "コピー", "คัดลอก"];
/// The answer stands after the last of these, as in `Case #1: 21`.
const SIGNS: [&str; 4] = [":", "=", " - ", "≈"];
/// What follows one of these only remarks on the answer.
const REMARKS: [&str; 3] = [" //", " # ", " ("];

/// One claim for each of so many cases, or none at all.
pub fn claims(kind: Kind, output: Option<&str>, cases: usize) -> Result<Vec<String>, Misread> {
    let output = without_button(output.unwrap_or_default());
    let claims = match kind {
        _ if output.is_empty() => return Ok(Vec::new()),
        Kind::Partition => partitions(output, cases),
        _ => numbers(output, cases),
    };
    if claims.len() != cases {
        return Err(Trouble::AnswerCount { cases }.into());
    }
    Ok(claims.into_iter().map(String::from).collect())
}

/// Parts a text into its first answer, and whatever follows that.
pub fn split_after_first(kind: Kind, text: &str) -> (&str, &str) {
    let end = if kind == Kind::Partition && text.contains("\n\n") {
        "\n\n"
    } else {
        "\n"
    };
    without_button(text).split_once(end).unwrap_or((text, ""))
}

pub fn without_button(text: &str) -> &str {
    let text = text.trim();
    let rest = COPY_BUTTONS.iter().find_map(|caption| text.strip_prefix(caption));
    rest.unwrap_or(text).trim_start()
}

/// A line for each case, or one line for them all. An explanation may follow, but no further number.
fn numbers(output: &str, cases: usize) -> Vec<&str> {
    let mut lines = output.lines().filter(|line| !line.trim().is_empty());
    let mut claims: Vec<&str> = lines.by_ref().take(cases).map(number_on).collect();
    if cases > 1 {
        claims.retain(|claim| has_digit(claim) || !claim.contains(' '));
        if let [only] = claims[..] {
            return only
                .split([' ', ','])
                .filter(|word| !word.is_empty())
                .take(cases + 1)
                .collect();
        }
    }

    let is_number = |line: &&str| line.trim().parse::<f64>().is_ok();
    let first_paragraph = output.split("\n\n").next().unwrap_or_default();
    claims.extend(first_paragraph.lines().nth(cases).filter(is_number));
    claims
}

fn number_on(line: &str) -> &str {
    let remark = REMARKS.iter().filter_map(|remark| line.find(remark));
    let end = remark.filter(|&start| has_digit(&line[..start])).min();
    let line = &line[..end.unwrap_or(line.len())];

    let after_sign = |sign: &&str| Some(line.rfind(sign)? + sign.len());
    let start = SIGNS.iter().filter_map(after_sign).max().unwrap_or(0);
    line[start..].trim_matches([' ', '\t', '`', '"', '\'', '$', ',', ';', '>', '。', '।'])
}

/// Several answers are parted by blank lines, or each starts with its YES or NO, or each is one line.
fn partitions(output: &str, cases: usize) -> Vec<&str> {
    let output = match up_to_prose(output).trim() {
        "" => output,
        data => data,
    };
    if cases == 1 {
        return vec![output];
    }
    for end in ["\n\n", "\n"] {
        let answers: Vec<&str> = output.split(end).take(cases + 1).collect();
        if answers.len() == cases {
            return answers;
        }
    }

    let mut answers = Vec::new();
    let mut start = 0;
    for (place, _) in output.match_indices('\n') {
        let line = output[place + 1..].lines().next().unwrap_or_default().trim();
        if answers.len() < cases && ["yes", "no"].iter().any(|word| line.eq_ignore_ascii_case(word)) {
            answers.push(&output[start..place]);
            start = place + 1;
        }
    }
    answers.push(&output[start..]);
    answers
}
