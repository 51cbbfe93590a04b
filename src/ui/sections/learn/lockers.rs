//! The lockers' lesson: the exchange argument, and the level.

use yew::prelude::*;

use super::parts::{Lesson, lesson_prose};
use crate::model::lessons::lockers::{Guess, LevelSearch};
use crate::words::Language;
use crate::words::figures::{grouped, joined};
use crate::words::lessons::{Passage, teach};

/// A longer search is shown by half this many guesses from each end.
const MOST_GUESSES: usize = 6;
/// A longer series is shown by its first and last terms.
const MOST_TERMS: i128 = 4;

pub const LESSON: Lesson = Lesson {
    idea: &[Passage::LockersIdea, Passage::LockersMethod],
    formula: Some("c + (c − 1) + … + (L + 1)\n= (c + L + 1) × (c − L) ÷ 2"),
    why: &[Passage::LockersWhy, Passage::LockersWhyNext],
    cost: Passage::LockersCost,
    mistakes: &[
        Passage::LockersOnce,
        Passage::LockersHeap,
        Passage::LockersOverflow,
        Passage::LockersHalving,
    ],
};

pub fn working(language: Language, search: &LevelSearch) -> Html {
    html! {
        <>
            if !search.guesses.is_empty() {
                {lesson_prose(&teach!(language, LockersSearch, grouped(search.withdrawals)))}
                {guesses(language, search)}
            }
            {lesson_prose(&teach!(language, LockersLevel, grouped(search.level)))}
            {payments(language, search)}
        </>
    }
}

pub fn cost(language: Language, search: &LevelSearch) -> String {
    teach!(language, LockersCostHere, search.guesses.len(), grouped(search.lockers))
}

fn guesses(language: Language, search: &LevelSearch) -> Html {
    let row = |guess: &Guess| {
        let is_enough = guess.needed <= search.withdrawals;
        let reply = if is_enough { Passage::GuessYes } else { Passage::GuessNo };
        html! {
            <tr class={classes!((guess.level == search.level).then_some("result"))}>
                <td>{number(guess.level)}</td>
                <td>{number(guess.needed)}</td>
                <td>{reply.text(language)}</td>
            </tr>
        }
    };
    let mut rows: Vec<Html> = search.guesses.iter().map(row).collect();
    if rows.len() > MOST_GUESSES {
        let middle = MOST_GUESSES / 2..rows.len() - MOST_GUESSES / 2;
        rows.splice(middle, [html! { <tr><td>{"…"}</td><td>{"…"}</td><td /></tr> }]);
    }
    html! {
        <table>
            <thead>
                <tr>
                    for title in [Passage::GuessLevel, Passage::GuessNeeds, Passage::GuessEnough] {
                        <th scope="col">{title.text(language)}</th>
                    }
                </tr>
            </thead>
            <tbody>{for rows}</tbody>
        </table>
    }
}

fn payments(language: Language, search: &LevelSearch) -> Html {
    let mut rows = Vec::new();
    for series in &search.series {
        rows.push((terms(series.coins, search.level + 1), series.pays));
    }
    if search.others > 0 {
        rows.push((
            teach!(language, LockersOthers, grouped(search.others)),
            search.others_pay,
        ));
    }
    if search.left_over > 0 {
        let name = teach!(
            language,
            LockersLeftOver,
            grouped(search.left_over),
            grouped(search.level)
        );
        rows.push((name, search.left_over * search.level));
    }
    rows.push((teach!(language, LockersTotal), search.total));
    rows.extend(
        search
            .reduced
            .map(|reduced| (teach!(language, LockersReduced), reduced)),
    );
    html! {
        <dl class="payments">
            for (name, paid) in rows {
                <div><dt>{name}</dt><dd>{number(paid)}</dd></div>
            }
        </dl>
    }
}

/// A number that is too long for its line breaks between groups of digits.
fn number(value: i128) -> Html {
    let digits = grouped(value);
    digits
        .split_inclusive(',')
        .map(|group| html! { <>{group}<wbr /></> })
        .collect()
}

/// `9 + 8 + 7`, or `14 + … + 7`.
fn terms(first: i128, last: i128) -> String {
    if first - last < MOST_TERMS {
        return joined((last..=first).rev().map(grouped), " + ");
    }
    format!("{} + … + {}", grouped(first), grouped(last))
}
