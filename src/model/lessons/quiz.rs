//! A question within a lesson, whose answer is typed and checked.

use super::Reader;
use crate::model::exercises::answering::{Mark, buttons, entry};
use crate::model::slides::{Activity, Feedback};
use crate::reading::claim;
use crate::reading::fault::Form;
use crate::words::lessons::teach;
use crate::words::{Wording, say};

/// What the lessons' questions count.
const UNITS: [&str; 5] = ["questions", "seconds", "secs", "sec", "s"];

pub struct Quiz<'a> {
    pub question: String,
    /// What is said once the answer is right, or has been shown.
    pub explanation: String,
    pub mark: &'a dyn Fn(&str) -> Mark,
}

impl Quiz<'_> {
    /// Whether the answer is right, or has been shown.
    pub fn is_over(&self, reader: Reader) -> bool {
        let notes = reader.notes();
        notes.is_shown || notes.handed_in().map(self.mark) == Some(Mark::Right)
    }

    pub fn activity(self, reader: Reader) -> Activity {
        let language = reader.language;
        let is_over = self.is_over(reader);
        let feedback = match reader.notes().handed_in().map(self.mark) {
            Some(Mark::Right) => Some(Feedback::right(&[format!(
                "{} {}",
                say!(language, Right),
                self.explanation
            )])),
            _ if is_over => Some(Feedback::remark(&[self.explanation])),
            Some(Mark::Wrong(hint)) => Some(Feedback::wrong(&[teach!(language, NotYet, hint)])),
            Some(Mark::Unjudged(cause)) => Some(Feedback::remark(&[cause])),
            None => None,
        };
        Activity {
            prompt: self.question,
            entry: Some(entry(language, is_over)),
            buttons: buttons(language, is_over),
            feedback,
        }
    }
}

/// Marks a whole number. `hint` is told the wrong number that was given.
pub fn mark_whole(text: &str, answer: i128, reader: Reader, hint: impl Fn(Option<i128>) -> String) -> Mark {
    let number = UNITS.iter().find_map(|unit| text.strip_suffix(unit)).unwrap_or(text);
    match claim::number(number, Form::Total) {
        Ok(claimed) if claimed.whole() == Some(answer) => Mark::Right,
        Ok(claimed) => Mark::Wrong(hint(claimed.whole())),
        Err(fault) => Mark::Unjudged(fault.words(reader.language)),
    }
}
