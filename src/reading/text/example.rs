//! An example as a judge shows it: the input, and then an answer.

use std::ops::Range;

use crate::reading::misread::{Misread, Trouble};

/// The labels of an answer, in lower case.
const OUTPUT: [&str; 7] = [
    "your output",
    "sample output",
    "output",
    "answer",
    "आउटपुट",
    "เอาต์พุต",
    "ผลลัพธ์",
];
/// The labels of the judge's own answer.
const EXPECTED: [&str; 2] = ["expected output", "expected"];
/// The labels of what may follow an answer.
const EXPLANATION: [&str; 5] = ["explanation", "note", "व्याख्या", "स्पष्टीकरण", "คำอธิบาย"];
/// Stands for a label in a text that has none.
const ARROW: &str = "=>";
/// One example has an output and an expected one, at most.
const MOST_ANSWERS: usize = 2;

/// Where a label stands in a text: from its first letter up to what it labels.
type Label = Range<usize>;

/// Splits normalised text into a problem, and the answer that follows `Output:` or `=>`. Where a judge shows both an
/// output and the expected one, the output is the answer to check.
pub fn split_example(text: &str) -> Result<(&str, Option<&str>), Misread> {
    // Only ASCII is lowered, so a place in one text is the same place in the other.
    let lower = text.to_ascii_lowercase();
    let labels = answer_labels(&lower);

    let is_expected = |label: &Label| lower[label.start..].starts_with("expected");
    let mut answer = match &labels[..] {
        [] => return Ok((text, None)),
        [only] => only.end..text.len(),
        [first, second] if !is_expected(first) && is_expected(second) => first.end..second.start,
        [first, second] if is_expected(first) && !is_expected(second) => second.end..text.len(),
        _ => return Err(Trouble::SeveralExamples.into()),
    };
    if let Some(explanation) = first_label(&lower[..answer.end], answer.start, &EXPLANATION) {
        answer.end = explanation.start;
    }

    let input = &text[..labels[0].start];
    // The caption of a judge's button is copied along with the example.
    match text[answer].trim().trim_start_matches("Copy").trim_start() {
        "" => Ok((input, None)),
        claim => Ok((input, Some(claim))),
    }
}

/// The labels of a text's answers, up to the first that is too many.
fn answer_labels(text: &str) -> Vec<Label> {
    let words = [&OUTPUT[..], &EXPECTED].concat();
    let mut labels = Vec::new();
    let mut from = 0;
    while labels.len() <= MOST_ANSWERS
        && let Some(label) = first_label(text, from, &words)
    {
        from = label.end;
        labels.push(label);
    }

    // Several arrows give names their values.
    if labels.is_empty()
        && let Some(start) = text.find(ARROW)
        && text.rfind(ARROW) == Some(start)
    {
        labels.push(start..start + ARROW.len());
    }
    labels
}

/// The first label, at or after `from`, that is one of the words.
fn first_label(text: &str, from: usize, words: &[&str]) -> Option<Label> {
    let first_use = |word: &&str| {
        let mut uses = text[from..].match_indices(word);
        uses.find_map(|(offset, _)| as_label(text, from + offset, word))
    };
    words.iter().filter_map(first_use).min_by_key(|label| label.start)
}

/// The word at `start` is a label if it is no end of a longer one, and stands before a colon or at the end of a line.
fn as_label(text: &str, start: usize, word: &str) -> Option<Label> {
    if text[..start].ends_with(char::is_alphanumeric) {
        return None;
    }

    // Samples are numbered, as in `Sample Output 1`.
    let is_numbered = word.starts_with("sample");
    let is_padding = |letter: char| letter == ' ' || (is_numbered && letter.is_ascii_digit());
    let mut rest = text[start + word.len()..].trim_start_matches(is_padding);
    if !rest.is_empty() {
        rest = rest
            .strip_prefix([':', '=', '\n'])
            .or_else(|| rest.strip_prefix("- "))?;
    }
    Some(start..text.len() - rest.len())
}
