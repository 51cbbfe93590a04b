//! A date in the player's own calendar. It has no time and no zone, so no journey can change what it means.

use std::fmt::{self, Display};

use time::{Date, Month};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Day(Date);

impl Day {
    /// From a number such as 20270131. `None` if the calendar has no such date.
    pub fn from_number(number: u32) -> Option<Self> {
        let month = Month::try_from((number / 100 % 100) as u8).ok()?;
        let date = Date::from_calendar_date((number / 10_000) as i32, month, (number % 100) as u8);
        date.ok().map(Self)
    }

    pub fn number(self) -> u32 {
        let [year, month, day] = self.parts();
        year * 10_000 + month * 100 + day
    }

    /// The year, the month from 1, and the day of the month.
    pub fn parts(self) -> [u32; 3] {
        let (year, month, day) = self.0.to_calendar_date();
        [year as u32, u8::from(month).into(), day.into()]
    }

    /// From 0 for Monday.
    pub fn weekday(self) -> usize {
        self.0.weekday().number_days_from_monday().into()
    }

    /// It stays put at the end of the calendar.
    pub fn plus(self, days: i32) -> Self {
        Date::from_julian_day(self.0.to_julian_day() + days).map_or(self, Self)
    }

    pub fn first_of_month(self) -> Self {
        self.plus(1 - i32::from(self.0.day()))
    }

    /// Every day of its month.
    pub fn month(self) -> impl Iterator<Item = Self> {
        let first = self.first_of_month();
        (0..self.0.month().length(self.0.year())).map(move |days| first.plus(days.into()))
    }
}

/// The first day on which there was a daily puzzle, anywhere on Earth.
impl Default for Day {
    fn default() -> Self {
        Self::from_number(20_261_226).expect("it is a real date")
    }
}

/// `2027-01-31`
impl Display for Day {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let [year, month, day] = self.parts();
        write!(formatter, "{year}-{month:02}-{day:02}")
    }
}
