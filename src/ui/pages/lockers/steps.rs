//! The best way's withdrawals, listed.

use yew::prelude::*;

use crate::model::summaries::LockersSummary;
use crate::ui::controls::text::note;
use crate::words::figures::grouped;
use crate::words::{Language, Phrase, say};

/// One row of a table: what was done, and the coins that it took.
struct StepRow {
    words: String,
    coins: i128,
}

/// `stages` is how many of them the picture shows, if it shows the best way.
pub fn view(language: Language, summary: &LockersSummary, stages: Option<usize>) -> Html {
    let current = stages.and_then(|stages| stages.checked_sub(1));
    let singles = single_steps(language, summary);
    html! {
        if summary.stages.is_empty() {
            {note(language.text(Phrase::NothingTaken))}
        } else if summary.is_grouped {
            {table(language.text(Phrase::FirstSteps), singles, None)}
            {table(language.text(Phrase::GroupedSteps), groups(language, summary), current)}
        } else {
            {table(language.text(Phrase::AllSteps), singles, current)}
        }
    }
}

fn single_steps(language: Language, summary: &LockersSummary) -> Vec<StepRow> {
    let mut steps = Vec::new();
    for (step, number) in summary.first_steps.iter().zip(1..) {
        let words = say!(language, FromLocker, number, grouped(step.locker + 1));
        steps.push(StepRow {
            words,
            coins: step.taken.into(),
        });
    }
    steps
}

fn groups(language: Language, summary: &LockersSummary) -> Vec<StepRow> {
    let mut steps = Vec::new();
    let mut withdrawals_before = 0;
    let mut total_before = 0;
    for stage in &summary.stages {
        let mut range = grouped(stage.from);
        if stage.to != stage.from {
            range = format!("{range} → {}", grouped(stage.to));
        }
        let withdrawals = grouped(stage.withdrawals - withdrawals_before);
        steps.push(StepRow {
            words: say!(language, GroupOfSteps, withdrawals, range),
            coins: stage.total - total_before,
        });
        withdrawals_before = stage.withdrawals;
        total_before = stage.total;
    }
    steps
}

/// `current` is the step that the picture has just reached.
fn table(title: &str, steps: Vec<StepRow>, current: Option<usize>) -> Html {
    html! {
        <table class="steps">
            <caption>{title}</caption>
            <tbody>
                for (place, StepRow { words, coins }) in steps.into_iter().enumerate() {
                    <tr aria-current={(current == Some(place)).then_some("step")}>
                        <th scope="row">{words}</th>
                        <td>{grouped(coins)}</td>
                    </tr>
                }
            </tbody>
        </table>
    }
}
