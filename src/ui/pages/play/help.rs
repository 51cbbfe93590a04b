//! Help in a game: a hint in stages, and the replay of a whole solution.

use yew::prelude::*;

use crate::model::pages::play::hint::HintStep;
use crate::model::pages::play::replay::{Replay, ReplayPosition};
use crate::model::pages::play::round::{Round, RoundAction};
use crate::ui::controls::transport::Transport;
use crate::ui::page_props::PageProps;
use crate::words::{Phrase, say};

/// Time to read a deduction.
const PACE_MS: u32 = 2200;

/// One button leads through the stages, so that it keeps the focus. It stays, idle, once the game is won.
pub fn hint_panel(page: &PageProps, round: &Round, step: &HintStep) -> Html {
    let button = if round.shows_win() {
        html! { <button aria-disabled="true">{page.text(Phrase::Hint)}</button> }
    } else {
        page.button(step.button(), RoundAction::PressHint(step.clone()))
    };
    panel(button, step.words(&round.puzzle, round.game(), page.language))
}

pub fn replay_panel(page: &PageProps, replay: Replay) -> Html {
    let button = page.button(Phrase::BackToGame, RoundAction::BackToGame);
    panel(button, replay.words(page.language))
}

fn panel(button: Html, words: String) -> Html {
    html! {
        <div class="hint">
            {button}
            <div class="live" role="status">
                <p class="prose" data-testid="hint">{words}</p>
            </div>
        </div>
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
