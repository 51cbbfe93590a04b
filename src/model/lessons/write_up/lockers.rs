//! The search for the lockers' level, and what they pay down to it.

use maud::{Markup, html};

use super::{WriteUp, prose};
use crate::model::lessons::lockers::{Guess, LevelSearch};
use crate::words::Language;
use crate::words::figures::{grouped, joined};
use crate::words::lessons::{Passage, teach};

/// A longer search is shown by half this many guesses from each end.
const MOST_GUESSES: usize = 6;
/// A longer series is shown by its first and last terms.
const MOST_TERMS: i128 = 4;

pub fn write_up(language: Language, search: &LevelSearch) -> WriteUp {
    let body = html! {
        @if !search.guesses.is_empty() {
            (prose(&teach!(language, LockersSearch, grouped(search.withdrawals))))
            (guesses(language, search))
        }
        (prose(&teach!(language, LockersLevel, grouped(search.level))))
        (payments(language, search))
    };
    let cost = teach!(language, LockersCostHere, search.guesses.len(), grouped(search.lockers));
    WriteUp::of_body(body, cost)
}

fn guesses(language: Language, search: &LevelSearch) -> Markup {
    let row = |guess: &Guess| {
        let is_enough = guess.needed <= search.withdrawals;
        let reply = if is_enough { Passage::GuessYes } else { Passage::GuessNo };
        html! {
            tr.result[guess.level == search.level] {
                td { (number(guess.level)) }
                td { (number(guess.needed)) }
                td { (reply.text(language)) }
            }
        }
    };
    let mut rows: Vec<Markup> = search.guesses.iter().map(row).collect();
    if rows.len() > MOST_GUESSES {
        let middle = MOST_GUESSES / 2..rows.len() - MOST_GUESSES / 2;
        rows.splice(middle, [html! { tr { td { "…" } td { "…" } td {} } }]);
    }
    html! {
        table {
            thead {
                tr {
                    @for title in [Passage::GuessLevel, Passage::GuessNeeds, Passage::GuessEnough] {
                        th scope="col" { (title.text(language)) }
                    }
                }
            }
            tbody {
                @for row in rows { (row) }
            }
        }
    }
}

fn payments(language: Language, search: &LevelSearch) -> Markup {
    let row = |name: String, paid: i128| html! { div { dt { (name) } dd { (number(paid)) } } };
    html! {
        dl.payments {
            @for series in &search.series {
                (row(terms(series.coins, search.level + 1), series.pays))
            }
            @if search.others > 0 {
                (row(teach!(language, LockersOthers, grouped(search.others)), search.others_pay))
            }
            @if search.left_over > 0 {
                @let name = teach!(language, LockersLeftOver, grouped(search.left_over), grouped(search.level));
                (row(name, search.left_over * search.level))
            }
            (row(teach!(language, LockersTotal), search.total))
            @if let Some(reduced) = search.reduced {
                (row(teach!(language, LockersReduced), reduced))
            }
        }
    }
}

/// A number that is too long for its line breaks between groups of digits.
fn number(value: i128) -> Markup {
    html! {
        @for group in grouped(value).split_inclusive(',') { (group) wbr; }
    }
}

/// `9 + 8 + 7`, or `14 + … + 7`.
fn terms(first: i128, last: i128) -> String {
    if first - last < MOST_TERMS {
        return joined((last..=first).rev().map(grouped), " + ");
    }
    format!("{} + … + {}", grouped(first), grouped(last))
}
