//! The answer in large type, with the hooks that programs read it by.

use yew::prelude::*;

use super::field::is_only_missing;
use super::work::{Status, activity};
use crate::reading::fault::Fault;
use crate::words::figures::grouped;
use crate::words::{Language, Phrase, Wording};

pub enum Answer {
    Incomplete(String),
    Error(String),
    Pending(Status),
    Done {
        value: String,
        shown: String,
        aside: String,
    },
}

impl Answer {
    /// `None` if there are no faults.
    pub fn of_faults(faults: &[Fault], language: Language) -> Option<Self> {
        let worst = faults.iter().find(|fault| !is_only_missing(fault));
        worst
            .map(|fault| Self::Error(fault.words(language)))
            .or_else(|| Some(Self::Incomplete(faults.first()?.words(language))))
    }

    pub fn number(value: String, aside: String) -> Self {
        Self::Done {
            shown: value.clone(),
            value,
            aside,
        }
    }

    /// A long total is repeated in groups, unless there is something else to say.
    pub fn whole(value: i128, aside: Option<String>) -> Self {
        Self::number(
            value.to_string(),
            aside
                .or((value >= 1_000_000).then(|| grouped(value)))
                .unwrap_or_default(),
        )
    }

    /// `statuses` are those of all the page's tasks, the answer's own first.
    pub fn view(self, language: Language, label: Phrase, statuses: &[Status]) -> Html {
        let text = |phrase: Phrase| language.text(phrase).to_owned();
        let (state, value, shown, aside) = match self {
            Self::Incomplete(message) => ("incomplete", None, String::new(), message),
            Self::Error(message) => ("error", None, String::new(), message),
            Self::Pending(Status::Stopped) => ("stopped", None, "–".into(), String::new()),
            Self::Pending(Status::Failed) => ("error", None, String::new(), text(Phrase::WorkerFailed)),
            Self::Pending(_) => ("working", None, text(Phrase::Working), String::new()),
            Self::Done { value, shown, aside } => ("done", Some(value), shown, aside),
        };
        // The type shrinks so that a long answer stays on its line.
        let style = format!("--letters:{}", shown.chars().count().clamp(12, 30));
        html! {
            <div class="answer">
                <div data-testid="answer" data-state={state} data-value={value} role="status" aria-atomic="true" aria-busy={(state == "working").to_string()}>
                    <p class="label">{text(label)}</p>
                    <p class="value" {style}>{shown}</p>
                    <p class="aside">{aside}</p>
                </div>
                {activity(language, statuses)}
            </div>
        }
    }
}
