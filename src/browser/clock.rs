//! The player's date, and dates in the player's language.

use js_sys::{Date, Object, Reflect};

use crate::model::daily::day::Day;
use crate::words::Language;

/// `Sunday 27 December`
pub const LONG_DATE: &[(&str, &str)] = &[("weekday", "long"), ("day", "numeric"), ("month", "long")];
/// `27 December 2026`
pub const DATE_WITH_YEAR: &[(&str, &str)] = &[("day", "numeric"), ("month", "long"), ("year", "numeric")];
/// `December 2026`
pub const MONTH: &[(&str, &str)] = &[("month", "long"), ("year", "numeric")];
/// `S`
pub const WEEKDAY: &[(&str, &str)] = &[("weekday", "narrow")];

/// Today where the player is.
pub fn today() -> Day {
    let now = Date::new_0();
    let number = now.get_full_year() * 10_000 + (now.get_month() + 1) * 100 + now.get_date();
    Day::from_number(number).unwrap_or_default()
}

/// `form` holds the options of `Intl.DateTimeFormat`.
pub fn written(day: Day, form: &[(&str, &str)], language: Language) -> String {
    let options = Object::new();
    for (name, value) in form.iter().chain(&[("timeZone", "UTC")]) {
        let _ = Reflect::set(&options, &(*name).into(), &(*value).into());
    }
    let locale = match language {
        Language::English => "en-GB",
        _ => language.code(),
    };
    // A date without a time is read as UTC.
    Date::new(&day.to_string().into())
        .to_locale_date_string(locale, &options)
        .into()
}
