//! The gap page.

use yew::prelude::*;

use crate::model::export::Export;
use crate::model::picture::gap::{self, BOTH_HEIGHT, HEIGHT, VALUES_HEIGHT};
use crate::model::picture::tiles::WIDTH;
use crate::model::summaries::GapSummary;
use crate::model::tasks::GapTask;
use crate::reading::fields::Field;
use crate::ui::controls::chart::{drawing, sampling};
use crate::ui::controls::text::note;
use crate::ui::page_props::PageProps;
use crate::ui::sections::answer_line::AnswerLine;
use crate::ui::sections::check::use_check;
use crate::ui::sections::fields::{link_field, number_fields};
use crate::ui::sections::layout::link_undo;
use crate::ui::sections::share::{Picture, Share, Subject};
use crate::ui::sections::solver::SolverLayout;
use crate::ui::work::use_task;
use crate::words::figures::grouped;
use crate::words::{Language, Phrase, say};

#[function_component]
pub fn GapPage(page: &PageProps) -> Html {
    let language = page.language;
    let work = use_task(Some(GapTask(page.link.problem())));
    let check = use_check(page);
    let summary = work.success();
    let faults = work.failure().cloned().unwrap_or_default();

    let answer_line = match summary {
        Some(summary) => AnswerLine::number(summary.difference.to_string(), summary.subtraction()),
        None => AnswerLine::of_faults(&faults, page).unwrap_or(AnswerLine::Pending(work.status)),
    };
    let stage = html! {
        if let Some(summary) = summary {
            if page.link.is_exercise() {
                {drawing(page.text(Phrase::ValuesShown), WIDTH, VALUES_HEIGHT, &gap::values(&summary.bars))}
                {sampling(language, &summary.bars)}
            } else {
                {candidate(language, summary, 0)}
                {candidate(language, summary, 1)}
                {note(page.text(Phrase::GapHint))}
            }
        }
    };
    let picture = summary.map(|summary| picture(language, summary));
    let exports = Vec::from_iter(summary.map(|_| (Phrase::SaveJson, Export::Reply(page.link.clone()))));
    html! {
        <SolverLayout
            page={page.clone()}
            class="gap-page"
            question={Phrase::GapQuestion}
            rule={Phrase::GapRule}
            answer={answer_line}
            answer_label={Phrase::DifferenceLabel}
            statuses={vec![work.status]}
            fields={html! { <>{link_field(page, Field::Values, &faults)}{number_fields(page, &faults)}</> }}
            {stage}
            explore={link_undo(page).buttons(language)}
            share={html! { <Share page={page.clone()} {picture} {exports} /> }}
            {check}
        />
    }
}

fn candidate(language: Language, summary: &GapSummary, place: usize) -> Html {
    let split = summary.candidates[place];
    let [chosen, rest, difference] = [split.chosen, split.rest, split.difference()].map(grouped);
    let sums = say!(language, SplitSums, chosen, rest, difference);
    html! {
        <section class="candidate" data-testid="candidate" data-wins={summary.wins(place).to_string()}>
            <h2>
                {gap::title(summary, place, language)}
                if summary.wins(place) {
                    <span class="badge">{language.text(Phrase::Wins)}</span>
                }
            </h2>
            {drawing(&sums, WIDTH, HEIGHT, &gap::split(summary, place, language))}
        </section>
    }
}

fn picture(language: Language, summary: &GapSummary) -> Picture {
    let label = language.text(Phrase::DifferenceLabel);
    Picture {
        subject: Subject::Bars {
            elements: gap::both(summary, language),
            height: BOTH_HEIGHT,
        },
        caption: format!("{label}: {} = {}", summary.subtraction(), grouped(summary.difference)),
    }
}
