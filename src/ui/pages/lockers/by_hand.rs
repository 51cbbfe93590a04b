//! Withdrawing by hand: a button on each door, and the reader's takings beside the best.

use yew::prelude::*;

use crate::model::pages::lockers::{LockersAction, OwnWay};
use crate::model::picture::lockers::Cabinet;
use crate::model::summaries::LockersSummary;
use crate::ui::controls::buttons::{Icon, icon_button};
use crate::ui::page_props::PageProps;
use crate::words::figures::grouped;
use crate::words::{Language, Phrase, say};

/// On a phone, a narrower door is too small to tap, so its button stands below the picture.
const NARROWEST_TARGET: f64 = 48.0;

/// `left` is what each locker holds after the withdrawals by hand.
pub fn doors(page: &PageProps, cabinet: &Cabinet, left: &[i64]) -> Html {
    let class = if cabinet.slot() < NARROWEST_TARGET {
        "row"
    } else {
        "doors"
    };
    html! {
        <div {class} style={cabinet.doors_style()}>
            for (place, &coins) in left.iter().enumerate() {
                <button
                    aria-label={say!(page.language, LockerHolds, place + 1, grouped(coins))}
                    onclick={page.on(LockersAction::Withdraw(place)).reform(drop)}
                >
                    <span>{place + 1}</span>
                </button>
            }
        </div>
    }
}

/// The two sums, or a `hint` in their place. The buttons stay either way, and so does the focus.
pub fn score(page: &PageProps, summary: &LockersSummary, way: &OwnWay, hint: Option<Html>) -> Html {
    let has_begun = way.withdrawals > 0;
    html! {
        <div class="by-hand">
            <div role="status" data-testid="by-hand">{hint.unwrap_or_else(|| sums(page, summary, way))}</div>
            {icon_button(page.text(Phrase::StartAgain), Icon::RESTART, has_begun, page.on(LockersAction::StartAgain))}
        </div>
    }
}

pub fn title(language: Language, way: &OwnWay, summary: &LockersSummary) -> String {
    say!(language, YourWay, way.withdrawals, grouped(summary.withdrawals))
}

fn sums(page: &PageProps, summary: &LockersSummary, way: &OwnWay) -> Html {
    let language = page.language;
    let verdict = match summary.unreduced - way.own.total {
        0 => say!(language, MatchesBest),
        short => say!(language, ShortOfBest, grouped(short)),
    };
    html! {
        <>
            <dl>
                <dt>{title(language, way, summary)}</dt>
                <dd><strong>{way.own.equation()}</strong></dd>
                <dt>{say!(language, BestWay, way.withdrawals)}</dt>
                <dd>{way.best.equation()}</dd>
            </dl>
            if way.is_finished {
                <p><strong>{verdict}</strong></p>
            }
        </>
    }
}
