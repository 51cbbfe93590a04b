//! Which daily puzzles were solved, and what that took.
//!
//! Each puzzle has a key of its own, such as `daily/20270131/hard`, so two tabs never overwrite each other. Its value is
//! `opened`, or `on-time|151|3|0`, or `late|151|3|0`. The numbers are what the game took.

use super::Daily;
use super::day::Day;
use crate::model::game::spent::Spent;
use crate::model::store::Store;
use crate::puzzles::partition::play::deduce::Level;
use crate::reading::named::Named;
use crate::words::figures::joined;
use crate::words::{Language, Wording, say};

const KEY_START: &str = "daily/";
/// The puzzle was opened on its own day, and is not solved yet.
const OPENED: &str = "opened";
const ON_TIME: &str = "on-time";
const LATE: &str = "late";

/// The first time that a puzzle was solved. Playing it again changes nothing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Solve {
    /// Only such a solve counts for the streak.
    pub is_on_time: bool,
    pub spent: Spent,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Record {
    /// In the order of the puzzles.
    solves: Vec<(Daily, Solve)>,
}

impl Record {
    pub fn load(store: &dyn Store) -> Self {
        let mut record = Self::default();
        for key in store.keys().unwrap_or_default() {
            if key.starts_with(KEY_START)
                && let Ok(Some(text)) = store.load(&key)
            {
                record.take_stored(&key, &text);
            }
        }
        record
    }

    /// Takes up a text that this tab or another has stored, if it tells of a solve.
    pub fn take_stored(&mut self, key: &str, text: &str) {
        if let Some(daily) = daily_of(key)
            && let Some(solve) = read(text)
        {
            self.put(daily, solve);
        }
    }

    fn place(&self, daily: Daily) -> Result<usize, usize> {
        self.solves.binary_search_by_key(&daily, |&(known, _)| known)
    }

    fn put(&mut self, daily: Daily, solve: Solve) {
        match self.place(daily) {
            Ok(place) => self.solves[place].1 = solve,
            Err(place) => self.solves.insert(place, (daily, solve)),
        }
    }

    pub fn get(&self, daily: Daily) -> Option<Solve> {
        Some(self.solves[self.place(daily).ok()?].1)
    }

    pub fn is_empty(&self) -> bool {
        self.solves.is_empty()
    }

    /// Notes that a puzzle is open on its own day, so that it can be finished after midnight.
    pub fn open(daily: Daily, today: Day, store: &dyn Store) {
        if daily.day == today && matches!(store.load(&key(daily)), Ok(None)) {
            // The game says so if storage is out of order.
            let _ = store.save(&key(daily), OPENED);
        }
    }

    /// Whether the puzzle was opened on its own day, and is not solved yet.
    pub fn was_opened(daily: Daily, store: &dyn Store) -> bool {
        matches!(store.load(&key(daily)), Ok(Some(text)) if text == OPENED)
    }

    /// Tomorrow's puzzle is on time too, since it is today's somewhere. So is yesterday's, if it was opened then.
    /// A later day's puzzle stays out of the record until its day comes.
    pub fn finish(&mut self, daily: Daily, spent: Spent, today: Day, store: &dyn Store) {
        if daily.day > today.plus(1) {
            return;
        }
        let is_on_time = daily.day >= today || (daily.day == today.plus(-1) && Self::was_opened(daily, store));
        self.add(daily, Solve { is_on_time, spent }, store);
    }

    /// Keeps the solve, unless this tab or another knows of an earlier one.
    pub fn add(&mut self, daily: Daily, solve: Solve, store: &dyn Store) {
        let key = key(daily);
        if let Ok(Some(text)) = store.load(&key) {
            self.take_stored(&key, &text);
        }
        if self.get(daily).is_none() {
            self.put(daily, solve);
            let timing = if solve.is_on_time { ON_TIME } else { LATE };
            let _ = store.save(&key, &format!("{timing}|{}", solve.spent.write()));
        }
    }

    pub fn solved_on(&self, day: Day) -> usize {
        Daily::all(day).filter_map(|daily| self.get(daily)).count()
    }

    /// Whether one of the day's puzzles was solved on time.
    pub fn is_kept(&self, day: Day) -> bool {
        Daily::all(day).any(|daily| self.get(daily).is_some_and(|solve| solve.is_on_time))
    }

    /// The days in a row up to today. Today may still be to come; and after a journey west, tomorrow may be done.
    pub fn streak(&self, today: Day) -> usize {
        let mut last_days = [today, today.plus(-1), today.plus(1)].into_iter();
        let Some(kept) = last_days.find(|&day| self.is_kept(day)) else {
            return 0;
        };
        let run = |step: i32| {
            let days = (1..=self.solves.len() as i32).map(|count| kept.plus(step * count));
            days.take_while(|&day| self.is_kept(day)).count()
        };
        run(-1) + 1 + run(1)
    }

    /// The shortest game of this level that had no help.
    pub fn best(&self, level: Level) -> Option<Spent> {
        let games = self.solves.iter().filter(|(daily, _)| daily.level == level);
        let unaided = games
            .map(|(_, solve)| solve.spent)
            .filter(|spent| spent.is_timed_and_unaided());
        unaided.min_by_key(|spent| spent.seconds)
    }

    /// The puzzle to play on a day: this level if it is not solved yet, or else the easiest that is not.
    pub fn next_unsolved(&self, wanted: Daily) -> Option<Daily> {
        let mut choices = [wanted].into_iter().chain(Daily::all(wanted.day));
        choices.find(|&daily| self.get(daily).is_none())
    }

    /// The day's results in a few lines. They say nothing of any solution.
    pub fn lines_to_share(&self, day: Day, today: Day, language: Language) -> String {
        let mut lines = vec![format!("Knightfold {day}")];
        for daily in Daily::all(day) {
            let result = self.get(daily).map(|solve| solve.spent.words(language));
            lines.extend(result.map(|result| format!("{}: {result}", daily.level.words(language))));
        }
        if let streak @ 2.. = self.streak(today) {
            lines.push(say!(language, Streak, streak));
        }
        joined(lines, "\n")
    }
}

fn key(daily: Daily) -> String {
    format!("{KEY_START}{}/{}", daily.day.number(), daily.level.name())
}

fn daily_of(key: &str) -> Option<Daily> {
    let (day, level) = key.strip_prefix(KEY_START)?.split_once('/')?;
    Some(Daily {
        day: Day::from_number(day.parse().ok()?)?,
        level: Level::named(level)?,
    })
}

fn read(text: &str) -> Option<Solve> {
    let (timing, spent) = text.split_once('|')?;
    Some(Solve {
        is_on_time: timing == ON_TIME,
        spent: Spent::read(spent)?,
    })
}
