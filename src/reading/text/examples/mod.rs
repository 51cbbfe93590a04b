//! Finds the examples in a text: under labels, in the lines of a test, or on both sides of an arrow.

mod arrows;
mod labelled;
mod test_lines;

use crate::reading::fields::Kind;
use crate::reading::misread::{MOST_CASES, Misread, Trouble};

/// An input with its answers, each a slice of the text.
#[derive(Clone, Copy, Debug, Default)]
pub struct Example<'a> {
    pub input: &'a str,
    /// Someone's own answer.
    pub output: Option<&'a str>,
    /// The judge's answer.
    pub expected: Option<&'a str>,
    /// For the only example of a text with further numbers: all that stands before its answers.
    pub surroundings: Option<&'a str>,
}

impl<'a> Example<'a> {
    pub fn of(input: &'a str) -> Self {
        Self {
            input,
            ..Self::default()
        }
    }

    /// The answer to check.
    pub fn claim(&self) -> Option<&'a str> {
        self.output.or(self.expected)
    }
}

/// The examples of a normalised text. A text without any is one input.
pub fn find(kind: Kind, text: &str) -> Result<Vec<Example<'_>>, Misread> {
    let has_answers = |examples: &[Example]| examples.iter().any(|example| example.claim().is_some());
    let labelled = labelled::find(kind, text);
    let examples = if labelled.names_inputs && has_answers(&labelled.examples) {
        labelled.examples
    } else {
        let mut finds = [test_lines::find(text), labelled.examples, arrows::find(text)];
        let answered = finds.iter().position(|examples| has_answers(examples));
        let any = finds.iter().rposition(|examples| !examples.is_empty());
        match answered.or(any) {
            Some(best) => std::mem::take(&mut finds[best]),
            None => vec![Example::of(text)],
        }
    };

    if examples.len() > MOST_CASES {
        return Err(Trouble::TooManyCases.into());
    }
    Ok(examples)
}
