//! The gap page.

use yew::prelude::*;

use crate::model::export::Export;
use crate::model::picture::bars::{self, GAP_HEIGHT, WIDTH};
use crate::model::summaries::GapSummary;
use crate::model::tasks::GapTask;
use crate::puzzles::gap::Split;
use crate::reading::fields::Field;
use crate::ui::controls::chart::{drawing, key};
use crate::ui::controls::text::note;
use crate::ui::page_props::PageProps;
use crate::ui::sections::check::use_check;
use crate::ui::sections::fields::{link_field, number_fields};
use crate::ui::sections::headline::Headline;
use crate::ui::sections::layout::link_undo;
use crate::ui::sections::share::{Picture, Share, Subject};
use crate::ui::sections::solver::SolverLayout;
use crate::ui::work::use_task;
use crate::words::figures::grouped;
use crate::words::{Language, Phrase, say};

const KEY: [Phrase; 2] = [Phrase::KeyChosen, Phrase::KeyRest];
/// In the order of a summary's candidates.
const CANDIDATE_TITLES: [Phrase; 2] = [Phrase::Smallest, Phrase::Largest];

#[function_component]
pub fn GapPage(page: &PageProps) -> Html {
    let language = page.language;
    let work = use_task(Some(GapTask(page.link.problem())));
    let check = use_check(page);
    let summary = work.success();
    let faults = work.failure().cloned().unwrap_or_default();

    let headline = match summary {
        Some(summary) => Headline::total(summary.difference),
        None => Headline::of_faults(&faults, language).unwrap_or(Headline::Pending(work.status)),
    };
    let stage = html! {
        if let Some(summary) = summary {
            {candidate(language, summary, 0)}
            {candidate(language, summary, 1)}
            {key(language, KEY, &summary.bars)}
        }
    };
    let picture = summary.map(|summary| picture(language, summary));
    let exports = Vec::from_iter(summary.map(|_| (Phrase::SaveJson, Export::Reply(page.link.clone()))));
    html! {
        <SolverLayout
            page={page.clone()}
            class="gap-page"
            question={Phrase::GapHeadline}
            rule={Phrase::GapQuestion}
            answer={headline.view(language, Phrase::DifferenceLabel, &[work.status])}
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
    let title = language.fill(CANDIDATE_TITLES[place], &[&grouped(summary.k)]);
    let wins = split.difference() == summary.difference;
    html! {
        <section class="candidate" data-testid="candidate" data-wins={wins.to_string()}>
            <h2>
                {&title}
                if wins {
                    <span class="badge">{language.text(Phrase::Wins)}</span>
                }
            </h2>
            {note(&sums(language, split))}
            {drawing(&title, WIDTH, GAP_HEIGHT, &bars::split(summary, place))}
        </section>
    }
}

fn sums(language: Language, split: Split) -> String {
    let [chosen, rest, difference] = [split.chosen, split.rest, split.difference()].map(grouped);
    say!(language, SplitSums, chosen, rest, difference)
}

fn picture(language: Language, summary: &GapSummary) -> Picture {
    let winner = summary.winner();
    Picture {
        subject: Subject::Bars {
            elements: bars::split(summary, winner),
            height: GAP_HEIGHT,
            key: KEY,
        },
        caption: sums(language, summary.candidates[winner]),
    }
}
