//! The choice of a puzzle yet to be made, and the links that order one.

use fastrand::Rng;

use super::request::PlayRequest;
use crate::puzzles::partition::generate::{Order, SIDES, Style};
use crate::puzzles::partition::play::deduce::Level;
use crate::reading::fields::Field;
use crate::reading::link::{Link, Page};
use crate::reading::named::Named;

/// Seeds are kept short enough to read out.
const SEEDS: std::ops::Range<u32> = 0..1_000_000_000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Deal {
    pub side: usize,
    pub level: Level,
    pub style: Style,
}

/// A change to one part of a deal.
#[derive(Clone, Copy)]
pub enum Choice {
    Side(usize),
    Level(Level),
    Style(Style),
}

impl Deal {
    pub const FIRST: Self = Self {
        side: 5,
        level: Level::Easy,
        style: Style::Walls,
    };

    /// The like of what a link asks for. `level` is its label.
    pub fn like(request: &PlayRequest, level: Option<Level>) -> Self {
        let of_order = |order: &Order| Self {
            side: order.side(),
            level: order.level(),
            style: order.style().unwrap_or(Style::Walls),
        };
        match request {
            PlayRequest::Play(puzzle) => Self {
                side: puzzle.size().rows.clamp(*SIDES.start(), *SIDES.end()),
                level: level.unwrap_or(Self::FIRST.level),
                style: if puzzle.holes().is_empty() {
                    Style::Walls
                } else {
                    Style::Holes
                },
            },
            PlayRequest::Make(order) => of_order(order),
            PlayRequest::Sheet(sheet) => of_order(&sheet.order),
            PlayRequest::Resume | PlayRequest::Unsound(_) => Self::FIRST,
        }
    }

    pub fn with(self, choice: Choice) -> Self {
        match choice {
            Choice::Side(side) => Self { side, ..self },
            Choice::Level(level) => Self { level, ..self },
            Choice::Style(style) => Self { style, ..self },
        }
    }

    /// With a new seed.
    pub fn link(self, rng: &mut Rng) -> Link {
        self.onto(&Link::bare(Page::Play))
            .with(Field::Seed, &rng.u32(SEEDS).to_string())
    }

    /// The link with this size, level and style.
    pub fn onto(self, link: &Link) -> Link {
        link.with(Field::N, &self.side.to_string())
            .with(Field::Level, self.level.name())
            .with(Field::Style, self.style.name())
    }
}
