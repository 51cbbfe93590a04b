//! The player's record: the streak, the last seven days or a whole month, and the best times.

use std::rc::Rc;

use yew::prelude::*;

use crate::browser::clock::{self, DATE_WITH_YEAR, MONTH, WEEKDAY};
use crate::browser::focus;
use crate::model::daily::Daily;
use crate::model::daily::day::Day;
use crate::model::daily::record::Record;
use crate::model::pages::play::PlayAction;
use crate::puzzles::partition::play::deduce::Level;
use crate::reading::named::Named;
use crate::ui::controls::buttons::{Icon, icon_button};
use crate::ui::controls::text::note;
use crate::ui::page_props::PageProps;
use crate::words::{Phrase, Wording, say};

const WEEK: i32 = 7;

#[derive(PartialEq, Properties)]
pub struct RecordProps {
    pub page: PageProps,
    pub record: Rc<Record>,
    pub today: Day,
    /// The day whose puzzle is on the board.
    pub shown: Option<Day>,
    /// The level at which a day opens.
    pub level: Level,
}

#[function_component]
pub fn RecordCard(props: &RecordProps) -> Html {
    let RecordProps { page, today, .. } = props;
    // A day of the month that the calendar shows, while it is open.
    let month = use_state(|| None::<Day>);
    let set_month = month.setter();
    let show_month = Callback::from(move |month| set_month.set(month));
    let toggled = month.is_none().then(|| props.shown.unwrap_or(*today).min(*today));

    // On a phone, the calendar opens below the window.
    use_effect_with(month.is_some(), |&is_open| {
        if is_open {
            focus::reveal(".record");
        }
    });

    let streak = match props.record.streak(*today) {
        0 => say!(page.language, NoStreak),
        days => say!(page.language, Streak, days),
    };
    html! {
        <section class="record" data-testid="record">
            <div class="toolbar">
                <h2>{streak}</h2>
                <button aria-expanded={month.is_some().to_string()} onclick={show_month.reform(move |_| toggled)}>
                    {page.text(Phrase::Calendar)}
                </button>
            </div>
            if let Some(month) = *month {
                {calendar(props, month.first_of_month(), &show_month)}
            } else {
                {days(props, today.plus(1 - WEEK), (1 - WEEK..=0).map(|days| today.plus(days)).collect())}
            }
            {best_times(props)}
        </section>
    }
}

fn calendar(props: &RecordProps, first: Day, show_month: &Callback<Option<Day>>) -> Html {
    let page = &props.page;
    let month = Vec::from_iter(first.month());
    let after = first.plus(month.len() as i32);
    let turn = |label: Phrase, icon: Icon, day: Day| {
        icon_button(
            page.text(label),
            icon,
            day <= props.today,
            show_month.reform(move |()| Some(day)),
        )
    };
    html! {
        <>
            <div class="toolbar">
                {turn(Phrase::EarlierMonth, Icon::PREVIOUS, first.plus(-1))}
                <p role="status">{clock::written(first, MONTH, page.language)}</p>
                {turn(Phrase::LaterMonth, Icon::NEXT, after)}
            </div>
            {days(props, first.plus(-(first.weekday() as i32)), month)}
            {note(page.text(Phrase::CalendarKey))}
        </>
    }
}

/// Days in rows of seven. The first column is that of `first_column`'s weekday.
fn days(props: &RecordProps, first_column: Day, days: Vec<Day>) -> Html {
    let skipped = (0..WEEK).take_while(|&column| first_column.plus(column) != days[0]);
    html! {
        <div class="days">
            for column in 0..WEEK {
                <small aria-hidden="true">{clock::written(first_column.plus(column), WEEKDAY, props.page.language)}</small>
            }
            {for skipped.map(|_| html! { <span /> })}
            {for days.iter().map(|&day| day_button(props, day))}
        </div>
    }
}

/// A day is filled if it counts for the streak, and has a dot for each puzzle that is solved.
fn day_button(props: &RecordProps, day: Day) -> Html {
    let RecordProps { page, record, .. } = props;
    let solved = record.solved_on(day);
    let is_kept = record.is_kept(day);
    let date = clock::written(day, DATE_WITH_YEAR, page.language);
    let label = match solved {
        1.. if !is_kept => say!(page.language, DaySolvedLater, date, solved),
        _ => say!(page.language, DaySolved, date, solved),
    };
    let open = page.on(PlayAction::Daily(Daily {
        day,
        level: props.level,
    }));
    html! {
        <button
            aria-label={label}
            aria-current={(day == props.today).then_some("date")}
            data-kept={is_kept.then_some("")}
            data-shown={(props.shown == Some(day)).then_some("")}
            data-dots={"•".repeat(solved)}
            disabled={day > props.today && solved == 0}
            onclick={open.reform(|_| focus::scroll_to_top())}
        >
            {day.parts()[2]}
        </button>
    }
}

fn best_times(props: &RecordProps) -> Html {
    let language = props.page.language;
    html! {
        <div class="best-times">
            {note(language.text(Phrase::BestTimes))}
            <dl>
                for &level in Level::ALL.iter() {
                    <div>
                        <dt>{level.words(language)}</dt>
                        <dd>{props.record.best(level).map_or("–".into(), |spent| spent.clock())}</dd>
                    </div>
                }
            </dl>
        </div>
    }
}
