//! The daily puzzles, and the player's record of them.

pub mod day;
pub mod earlier;
pub mod record;

use self::day::Day;
use crate::puzzles::partition::generate::{Order, Style};
use crate::puzzles::partition::play::deduce::Level;
use crate::reading::fields::Field;
use crate::reading::link::{Link, Page};
use crate::reading::named::Named;

// A date must keep its puzzles, so these are fixed. Each is a side and a style, from Monday to Sunday.
const EASY: [(i128, Style); 7] = [
    (5, Style::Holes),
    (5, Style::Walls),
    (6, Style::Holes),
    (5, Style::Walls),
    (6, Style::Holes),
    (6, Style::Walls),
    (7, Style::Holes),
];
const MEDIUM: (i128, Style) = (7, Style::Holes);
const HARD: [(i128, Style); 7] = [
    (6, Style::Walls),
    (7, Style::Holes),
    (6, Style::Walls),
    (7, Style::Holes),
    (7, Style::Walls),
    (8, Style::Holes),
    (8, Style::Holes),
];

/// One of a day's three puzzles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Daily {
    pub day: Day,
    pub level: Level,
}

impl Daily {
    /// The day's three, from easy to hard.
    pub fn all(day: Day) -> impl Iterator<Item = Self> {
        Level::ALL.iter().map(move |&level| Self { day, level })
    }

    pub fn link(self) -> Link {
        let link = Link::bare(Page::Play).with(Field::Day, &self.day.number().to_string());
        link.with(Field::Level, self.level.name())
    }

    /// The date is the seed.
    pub fn order(self) -> Order {
        let (side, style) = match self.level {
            Level::Easy => EASY[self.day.weekday()],
            Level::Medium => MEDIUM,
            Level::Hard => HARD[self.day.weekday()],
        };
        let order = Order::new(side, self.level, self.day.number().into());
        order.expect("the sides are within range").in_style(Some(style))
    }
}
