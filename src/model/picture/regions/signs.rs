//! The signs with which a hint or a violation points at the board. Its sentence names a cell by its sign.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::{self, Display};

use crate::model::picture::{ALERT, line};
use crate::puzzles::grid::Cell;
use crate::puzzles::partition::{Region, Wall};

// Paths from a sign's middle.
const STAR: &str = "m0-31l9 20 22 2-16 15 4 22-19-11-19 11 4-22-16-15 22-2z";
const DIAMOND: &str = "m0-27l27 27-27 27-27-27z";
const CROSS: &str = "m-10-10l20 20m0-20l-20 20";

/// Each has a shape of its own, so that colour is never needed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sign {
    /// The cell in question.
    Star,
    /// A second cell that the reason speaks of.
    Diamond,
    /// What is wrong.
    Cross,
}

impl Sign {
    pub const ALL: [Self; 3] = [Self::Star, Self::Diamond, Self::Cross];

    /// How a sentence writes it.
    pub fn glyph(self) -> char {
        match self {
            Self::Star => '★',
            Self::Diamond => '◆',
            Self::Cross => '✕',
        }
    }

    /// The sign around a point of the picture.
    pub(super) fn draw(self, (x, y): (f64, f64)) -> String {
        let filled = |shape: &str, colour: &str| {
            let edge = r##"stroke="#20242b" stroke-width="3" stroke-linejoin="round""##;
            format!(r#"<path d="M{x} {y}{shape}" fill="{colour}" {edge}/>"#)
        };
        match self {
            Self::Star => filled(STAR, "#ffb81f"),
            Self::Diamond => filled(DIAMOND, "#a970ff"),
            Self::Cross => {
                let path = format!("M{x} {y}{CROSS}");
                line(&path, "#fff", 13.0, "") + &line(&path, ALERT, 7.0, "")
            }
        }
    }
}

impl Display for Sign {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.glyph().fmt(formatter)
    }
}

/// All that is pointed at.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Signs {
    pub cells: BTreeMap<Cell, Sign>,
    /// The cells that stand for a region which the sentence names by its letter.
    pub framed: BTreeSet<Cell>,
    /// The borders that carry a cross.
    pub borders: Vec<Wall>,
    pub trial: Option<Trial>,
}

/// A what-if.
#[derive(Clone, Debug, PartialEq)]
pub struct Trial {
    /// The region that is tried in the star's cell.
    pub rival: Region,
    /// Each move that this forces, in turn.
    pub forced: Vec<(Cell, Region)>,
}

impl Signs {
    /// A cross on each of these.
    pub fn crossing(cells: &[Cell], borders: &[Wall]) -> Self {
        let mut signs = Self::default();
        signs.cells.extend(cells.iter().map(|&cell| (cell, Sign::Cross)));
        signs.borders.extend(borders);
        signs
    }
}
