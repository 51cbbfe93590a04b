//! A game's clock, which counts only the seconds in which the page is in view; and the watch on the date.

use gloo::events::EventListener;
use gloo::timers::callback::Interval;
use gloo::utils::document;
use yew::prelude::*;

use crate::model::pages::play::PlayAction;
use crate::model::pages::play::round::{Round, RoundAction};
use crate::ui::controls::buttons::Icon;
use crate::ui::page_props::PageProps;
use crate::words::Phrase;

const SECOND_MS: u32 = 1000;
/// How soon a page at rest notices midnight.
const WAIT_MS: u32 = 20_000;

#[hook]
pub fn use_ticks(page: &PageProps, is_running: bool) {
    let tick = page.on(RoundAction::Tick);
    use_effect_with(is_running, move |is_running| {
        let tick_in_view = move || {
            if !document().hidden() {
                tick.emit(());
            }
        };
        let interval = is_running.then(|| Interval::new(SECOND_MS, tick_in_view));
        move || drop(interval)
    });
}

/// Each action brings the session up to date, so the page sends one now and then.
#[hook]
pub fn use_calendar(page: &PageProps) {
    let wait = page.on(PlayAction::Wait);
    let come_back = page.on(PlayAction::ComeBack);
    use_effect_with((), move |()| {
        come_back.emit(());
        let interval = Interval::new(WAIT_MS, move || wait.emit(()));
        let listener = EventListener::new(&document(), "visibilitychange", move |_| {
            if !document().hidden() {
                come_back.emit(());
            }
        });
        move || drop((interval, listener))
    });
}

/// A press hides the time, or shows it again.
pub fn view(page: &PageProps, round: &Round, is_hidden: bool) -> Html {
    let label = page.text(if is_hidden {
        Phrase::ShowTimer
    } else {
        Phrase::HideTimer
    });
    html! {
        <button class="timer" title={label} onclick={page.on(PlayAction::ToggleTimer).reform(drop)}>
            {Icon::CLOCK.view()}
            <span class="unseen">{label}</span>
            if !is_hidden {
                <span role="timer">{round.spent.clock()}</span>
            }
        </button>
    }
}
