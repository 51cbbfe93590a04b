//! The gap page.

use yew::prelude::*;

use crate::model::export::Export;
use crate::model::lists::GapSummary;
use crate::model::picture::bars::{self, GAP_HEIGHT, WIDTH};
use crate::model::tasks::Split;
use crate::reading::Kind;
use crate::reading::fault::Field;
use crate::ui::answer::Answer;
use crate::ui::check::use_check;
use crate::ui::controls::{block, drawing, key, note, page};
use crate::ui::desk::Desk;
use crate::ui::field::{Input, list_field};
use crate::ui::folds::Folds;
use crate::ui::share::{Subject, share};
use crate::ui::work::use_task;
use crate::words::figures::grouped;
use crate::words::{Language, Phrase, say};

const KEY: [Phrase; 2] = [Phrase::KeyChosen, Phrase::KeyRest];

#[function_component]
pub fn GapPage(desk: &Desk) -> Html {
    let (language, work, check) = (
        desk.language,
        use_task(Some(Split(desk.link.problem()))),
        use_check(desk),
    );
    let summary = work.success();
    let faults = work.failure().map_or(&[][..], Vec::as_slice);
    let answer = Answer::of_faults(faults, language).unwrap_or_else(|| {
        summary.map_or(Answer::Pending(work.status), |summary| {
            Answer::whole(summary.difference, None)
        })
    });
    let stage = summary.map(|summary| {
        vec![
            candidate(language, summary, 0),
            candidate(language, summary, 1),
            key(language, KEY, &summary.bars),
        ]
    });

    let winner = summary.map(|summary| Subject::Bars(bars::split(summary, summary.winner()), GAP_HEIGHT, KEY));
    let caption = summary
        .map(|summary| sums(language, summary, summary.winner()))
        .unwrap_or_default();
    let exports = Vec::from_iter(summary.map(|_| (Phrase::SaveJson, Export::Reply(desk.link.clone()))));
    let folds = Folds {
        kind: Kind::Gap,
        check: check.view(desk),
        options: None,
        share: share(desk, winner, caption, exports),
        how: &[Phrase::GapHow],
    };
    let panel = vec![
        list_field(desk, Field::Values, faults),
        block("fields", [Input::of(desk, Field::K, faults).number(0)]),
        folds.view(desk),
    ];
    page(
        desk.text(Phrase::GapQuestion),
        answer.view(language, Phrase::DifferenceLabel, &[work.status]),
        stage.unwrap_or_default(),
        panel,
        None,
    )
}

fn sums(language: Language, summary: &GapSummary, index: usize) -> String {
    let split = summary.candidates[index];
    say!(
        language,
        SplitSums,
        grouped(split.chosen),
        grouped(split.rest),
        grouped(split.difference())
    )
}

fn candidate(language: Language, summary: &GapSummary, index: usize) -> Html {
    let title = language.fill([Phrase::Smallest, Phrase::Largest][index], &[&grouped(summary.k)]);
    let wins = summary.candidates[index].difference() == summary.difference;
    html! {
        <section class="candidate" data-testid="candidate" data-wins={wins.to_string()}>
            <h2>{&title}{for wins.then(|| html! { <span class="badge">{language.text(Phrase::Wins)}</span> })}</h2>
            {note(&sums(language, summary, index))}
            {drawing(&title, WIDTH, GAP_HEIGHT, &bars::split(summary, index))}
        </section>
    }
}
