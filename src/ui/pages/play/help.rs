//! Help in a game: a hint in stages, and the replay of a whole solution.

use yew::prelude::*;

use crate::model::game::spent::Spent;
use crate::model::pages::play::PlayAction;
use crate::model::pages::play::hint::HintStep;
use crate::model::pages::play::remark::Remark;
use crate::model::pages::play::replay::{Replay, ReplayPosition};
use crate::model::pages::play::round::{Round, RoundAction};
use crate::model::picture::regions::Sign;
use crate::ui::controls::text::note;
use crate::ui::controls::transport::Transport;
use crate::ui::page_props::PageProps;
use crate::ui::work::Status;
use crate::words::{Phrase, say};

/// Time to read a deduction.
const PACE_MS: u32 = 2200;

/// One button leads through the stages, and then on to the next puzzle, so that it keeps the focus.
pub fn hint_panel(page: &PageProps, round: &Round, step: &HintStep, remark: &Remark, status: Status) -> Html {
    if round.shows_win() {
        return finish(page, round.spent);
    }
    let onclick = status
        .resuming(page.on(RoundAction::PressHint(step.clone())))
        .reform(drop);
    let button = html! { <button class="primary" {onclick}>{page.text(step.button())}</button> };
    panel(button, remark, page.text(Phrase::HintOffer))
}

fn finish(page: &PageProps, spent: Spent) -> Html {
    let language = page.language;
    let help = match spent.hints {
        _ if spent.has_seen_solution => say!(language, AfterSolution),
        0 => say!(language, NoHints),
        hints => say!(language, HintsUsed, hints),
    };
    let onclick = page.on(PlayAction::NewPuzzle).reform(drop);
    let button = html! { <button class="primary" {onclick}>{page.text(Phrase::Next)}</button> };
    html! {
        <div class={classes!("hint", "finish")}>
            {button}
            <p data-testid="finish">
                if spent.seconds > 0 {
                    <b>{spent.clock()}</b>
                }
                if spent != Spent::default() {
                    {help}
                }
            </p>
            <p class="unseen" role="status" />
        </div>
    }
}

pub fn replay_panel(page: &PageProps, remark: &Remark) -> Html {
    let button = page.button(Phrase::BackToGame, RoundAction::BackToGame);
    panel(button, remark, page.text(Phrase::GameIsKept))
}

/// The `standby` text is shown while there is nothing to remark.
fn panel(button: Html, remark: &Remark, standby: &str) -> Html {
    html! {
        <div class={classes!("hint", remark.is_fault.then_some("at-fault"))}>
            {button}
            if remark.shown.is_empty() {
                {note(standby)}
            } else {
                <p data-testid="hint" aria-hidden="true">{with_signs(&remark.shown)}</p>
            }
            <p class="unseen" role="status">{&remark.spoken}</p>
        </div>
    }
}

/// The sentence, with each sign coloured as it is on the board.
fn with_signs(sentence: &str) -> Html {
    let glyphs = Sign::ALL.map(Sign::glyph);
    let words = sentence.split(glyphs);
    let mut signs = sentence.matches(glyphs);
    html! {
        for words in words {
            {words}
            if let Some(sign) = signs.next() {
                <b data-sign={sign.to_owned()}>{sign}</b>
            }
        }
    }
}

/// Each replay has its own `number`, and so starts playing afresh.
pub fn replay_transport(page: &PageProps, replay: Replay, number: u32) -> Html {
    let position = replay.steps_shown().len();
    let last = replay.steps().len();
    html! {
        if last > 0 {
            <Transport
                key={number}
                language={page.language}
                label={Phrase::Watch}
                {position}
                {last}
                caption={say!(page.language, OutOf, position, last)}
                pace_ms={PACE_MS}
                starts_playing={position == 0}
                seek={page.send(|steps| RoundAction::SeekReplay(ReplayPosition::After(steps)))}
            />
        }
    }
}
