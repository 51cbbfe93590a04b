//! The gap page.

use yew::prelude::*;

use crate::model::export::Export;
use crate::model::picture::gap::{self, BOTH_HEIGHT, HEIGHT};
use crate::model::picture::tiles::WIDTH;
use crate::model::summaries::GapSummary;
use crate::model::summaries::series::term;
use crate::model::tasks::GapTask;
use crate::reading::fields::Field;
use crate::ui::controls::chart::drawing;
use crate::ui::controls::text::{note, prose};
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
            {candidate(language, summary, 0)}
            {candidate(language, summary, 1)}
            {note(page.text(Phrase::GapHint))}
        }
    };
    let picture = summary.map(|summary| picture(language, summary));
    let exports = Vec::from_iter(summary.map(|_| (Phrase::SaveJson, Export::Reply(page.link.clone()))));
    html! {
        <SolverLayout
            page={page.clone()}
            class="gap-page"
            rule={Phrase::GapRule}
            answer={answer_line}
            answer_label={Phrase::DifferenceLabel}
            statuses={vec![work.status]}
            fields={html! { <>{link_field(page, Field::Values, &faults)}{number_fields(page, &faults)}</> }}
            {stage}
            explore={explore(page, summary)}
            share={html! { <Share page={page.clone()} {picture} is_valid={summary.is_some()} {exports} /> }}
            {check}
        />
    }
}

/// The method, and what it gives for each of the two splits.
fn explore(page: &PageProps, summary: Option<&GapSummary>) -> Html {
    let language = page.language;
    let row = |summary: &GapSummary, place: usize| {
        let split = summary.candidates[place];
        html! {
            <tr aria-current={summary.wins(place).then_some("true")}>
                <th scope="row">{gap::title(summary, place, language)}</th>
                <td>{format!("|{} − {}| = {}", grouped(split.chosen), term(split.rest), grouped(split.difference()))}</td>
            </tr>
        }
    };
    html! {
        <>
            {link_undo(page).buttons(language)}
            {prose(page.text(Phrase::GapMethod))}
            if let Some(summary) = summary {
                <table class="steps">
                    <caption>{page.text(Phrase::GapSplits)}</caption>
                    <tbody>{row(summary, 0)}{row(summary, 1)}</tbody>
                </table>
            }
        </>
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
