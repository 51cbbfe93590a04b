//! Progress and Stop, while the worker is at a task.

use yew::prelude::*;

use super::buttons::button;
use crate::browser::runner;
use crate::ui::work::Status;
use crate::words::{Language, Phrase};

/// Shows the first of the tasks that is not done.
pub fn activity(language: Language, statuses: &[Status]) -> Html {
    match statuses.iter().find(|&&status| status != Status::Idle) {
        Some(&Status::Busy(share_done)) => busy(language, share_done),
        Some(Status::Stopped) => halted(language, Phrase::Stopped),
        Some(Status::Failed) => halted(language, Phrase::WorkerFailed),
        Some(Status::Idle) | None => Html::default(),
    }
}

fn busy(language: Language, share_done: f64) -> Html {
    let percent = (100.0 * share_done) as u32;
    html! {
        <div class="activity busy">
            <progress aria-label={language.text(Phrase::Working)} max="100" value={percent.to_string()} />
            {button(language.text(Phrase::Stop), Callback::from(|()| runner::stop()))}
        </div>
    }
}

fn halted(language: Language, cause: Phrase) -> Html {
    html! {
        <div class="activity">
            <span role="alert">{language.text(cause)}</span>
            {try_again(language)}
        </div>
    }
}

pub fn try_again(language: Language) -> Html {
    button(language.text(Phrase::TryAgain), Callback::from(|()| runner::resume()))
}
