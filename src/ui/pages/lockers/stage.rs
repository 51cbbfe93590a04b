//! The lockers as a picture that can be stepped through.

use yew::prelude::*;

use super::by_hand;
use crate::model::pages::lockers::{LockersAction, LockersState};
use crate::model::picture::lockers::{Cabinet, HEIGHT};
use crate::model::picture::tiles::WIDTH;
use crate::model::summaries::LockersSummary;
use crate::ui::controls::chart::{drawing, sampling};
use crate::ui::controls::text::note;
use crate::ui::controls::transport::Transport;
use crate::ui::page_props::PageProps;
use crate::words::figures::grouped;
use crate::words::{Language, Phrase, say};

const PACE_MS: u32 = 700;

pub struct LockersStage {
    pub view: Html,
    /// The picture's SVG elements, which a saved picture has too.
    pub elements: String,
}

pub fn stage(page: &PageProps, state: &LockersState, summary: &LockersSummary) -> LockersStage {
    let language = page.language;
    let left = state.left_of(&summary.bars.heights());
    let cabinet = Cabinet::new(summary, state.way(summary, &left));
    let elements = cabinet.svg(language);
    let own_way = state.own_way(summary);

    let mut hint = vec![page.text(if cabinet.labels_tokens() {
        Phrase::TokensHint
    } else {
        Phrase::RowsHint
    })];
    if own_way.is_none() {
        hint.push(page.text(Phrase::RowTotalsHint));
    }
    if cabinet.has_runs() {
        hint.push(page.text(Phrase::RunsHint));
    }
    if own_way.is_some() {
        hint.push(page.text(Phrase::ByHandHint));
    }
    let hint = note(&hint.join(" "));
    let view = html! {
        <>
            <div class="cabinet">
                {drawing(&cabinet.label(language), WIDTH, HEIGHT, &elements)}
                if own_way.is_some() {
                    {by_hand::doors(page, &cabinet, &left)}
                }
            </div>
            // A withdrawal by hand brings a fresh transport, which is not playing.
            {transport(page, state, summary, own_way.as_ref().map_or(0, |way| way.withdrawals))}
            if let Some(way) = own_way {
                {by_hand::score(page, summary, &way, (!state.shows_own).then_some(hint))}
            } else {
                {hint}
                {sampling(language, &summary.bars)}
            }
        </>
    };
    LockersStage { view, elements }
}

fn transport(page: &PageProps, state: &LockersState, summary: &LockersSummary, key: usize) -> Html {
    let language = page.language;
    let stages = state.stages_shown(summary);
    let caption = if state.shows_own {
        say!(language, OfTheBest, grouped(summary.unreduced))
    } else {
        progress_words(language, summary, stages)
    };
    html! {
        <div class="best-way">
            <Transport
                {key}
                {language}
                label={Phrase::FieldWithdrawals}
                position={stages}
                last={summary.stages.len()}
                {caption}
                pace_ms={PACE_MS}
                seek={page.send(LockersAction::Seek)}
            />
        </div>
    }
}

/// The withdrawals and the coins after so many stages.
pub fn progress_words(language: Language, summary: &LockersSummary, stages: usize) -> String {
    match summary.stages[..stages].last() {
        Some(stage) => say!(language, SoFar, grouped(stage.withdrawals), grouped(stage.total)),
        None => say!(language, SoFar, 0, 0),
    }
}
