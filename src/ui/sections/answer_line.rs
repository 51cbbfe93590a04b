//! The answer in large type, with the hooks that programs read it by.

use yew::prelude::*;

use super::fields::fault_words;
use crate::reading::fault::Fault;
use crate::ui::controls::activity::{activity, try_again};
use crate::ui::page_props::PageProps;
use crate::ui::work::Status;
use crate::words::figures::joined;
use crate::words::{Language, Phrase};

/// The type shrinks between these lengths, so that a long answer stays on its line.
const LETTERS_AT_FULL_SIZE: usize = 6;
const LETTERS_AT_LEAST_SIZE: usize = 40;

#[derive(PartialEq)]
pub enum AnswerLine {
    /// Something has yet to be given.
    Incomplete(String),
    Error(String),
    Pending(Status),
    Done {
        /// The answer as programs read it.
        value: String,
        shown: String,
        aside: String,
    },
}

impl AnswerLine {
    /// `None` if there are no faults. Each error gets a line, since the fields have no room for their own.
    pub fn of_faults(faults: &[Fault], page: &PageProps) -> Option<Self> {
        let errors = faults.iter().filter(|fault| !fault.is_only_missing());
        match joined(errors.map(|fault| fault_words(page, fault)), "\n") {
            errors if errors.is_empty() => Some(Self::Incomplete(fault_words(page, faults.first()?))),
            errors => Some(Self::Error(errors)),
        }
    }

    pub fn number(value: String, aside: String) -> Self {
        Self::Done {
            shown: value.clone(),
            value,
            aside,
        }
    }

    fn state(&self) -> &'static str {
        match self {
            Self::Incomplete(_) => "incomplete",
            Self::Error(_) | Self::Pending(Status::Failed) => "error",
            Self::Pending(Status::Stopped) => "stopped",
            Self::Pending(_) => "working",
            Self::Done { .. } => "done",
        }
    }

    fn is_working(&self) -> bool {
        matches!(self, Self::Pending(Status::Idle | Status::Busy(_)))
    }

    fn value(&self) -> Option<String> {
        match self {
            Self::Done { value, .. } => Some(value.clone()),
            _ => None,
        }
    }

    fn shown(&self, language: Language) -> &str {
        match self {
            Self::Incomplete(_) | Self::Error(_) | Self::Pending(Status::Failed) => "",
            Self::Pending(Status::Stopped) => "–",
            Self::Pending(_) => language.text(Phrase::Working),
            Self::Done { shown, .. } => shown,
        }
    }

    fn aside(&self, language: Language) -> &str {
        match self {
            Self::Incomplete(aside) | Self::Error(aside) | Self::Done { aside, .. } => aside,
            Self::Pending(Status::Failed) => language.text(Phrase::WorkerFailed),
            Self::Pending(_) => "",
        }
    }

    /// With the progress of the first of `statuses` that is not done.
    pub fn view(&self, language: Language, label: Phrase, statuses: &[Status]) -> Html {
        let shown = self.shown(language);
        let letters = shown.chars().count().clamp(LETTERS_AT_FULL_SIZE, LETTERS_AT_LEAST_SIZE);
        html! {
            <div class="answer">
                <div
                    data-testid="answer"
                    data-state={self.state()}
                    data-value={self.value()}
                    role="status"
                    aria-atomic="true"
                    aria-busy={self.is_working().to_string()}
                >
                    <p class="unseen">{language.text(label)}</p>
                    <p class="value" style={format!("--letters:{letters}")}>{shown}</p>
                    <p class="aside">{self.aside(language)}</p>
                </div>
                if *self == Self::Pending(Status::Failed) {
                    <div class="activity">{try_again(language)}</div>
                } else {
                    {activity(language, statuses)}
                }
            </div>
        }
    }
}
