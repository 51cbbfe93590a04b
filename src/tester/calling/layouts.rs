//! The orders in which programs read a case, and the ways to put it into lines.

use serde::{Deserialize, Serialize};

use super::roles::Role::{self, Column, FirstLocker, K, List, Row, SecondLocker, Size};
use crate::reading::fields::Kind::{self, Gap, Knight, Lockers, Partition};
use crate::tester::case::TestCase;
use crate::words::figures::joined;

/// Before a layout's name, this says that the number of cases comes first.
const COUNT_PREFIX: &str = "t-";

/// The order of a case's numbers.
pub struct Layout {
    pub name: &'static str,
    pub kinds: &'static [Kind],
    pub roles: &'static [Role],
    /// The number of the first row and the first column.
    origin: i128,
}

const fn layout(name: &'static str, kinds: &'static [Kind], roles: &'static [Role], origin: i128) -> Layout {
    Layout {
        name,
        kinds,
        roles,
        origin,
    }
}

/// Where two fit equally well, the earlier is taken.
const LAYOUTS: [Layout; 8] = [
    layout("n-k-row-col", &[Knight], &[Size, K, Row, Column], 0),
    layout("n-row-col-k", &[Knight], &[Size, Row, Column, K], 0),
    layout("n-row-col-k-from-1", &[Knight], &[Size, Row, Column, K], 1),
    layout("count-k-list", &[Lockers, Gap], &[Size, K, List], 0),
    layout("two-lockers", &[Lockers], &[FirstLocker, SecondLocker], 0),
    layout("count-list-k", &[Lockers, Gap], &[Size, List, K], 0),
    layout("list-k", &[Lockers, Gap], &[List, K], 0),
    layout("n-marks", &[Partition], &[Size, List], 0),
];

/// Where the lines end. It matters only to a program that reads line by line.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
enum Lines {
    /// The single numbers share a line, and a list has its own.
    Usual,
    /// Each single number has its own line.
    Apart,
    /// The same, but that the row and the column share one.
    ApartButSquare,
    /// The single numbers stand two to a line.
    InPairs,
    /// The single numbers share a line, and each entry of the list has its own.
    EntriesApart,
    AllApart,
}

/// A layout, with all else that decides the text of an input.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Framing {
    /// Its place in [`LAYOUTS`].
    layout: usize,
    /// Whether T, the number of cases, comes first. It is always 1.
    pub has_count: bool,
    lines: Lines,
}

impl Framing {
    /// Each layout of a problem, with and without a count, in the usual lines.
    pub fn all(kind: Kind) -> Vec<Self> {
        let layouts = (0..LAYOUTS.len()).filter(|&layout| LAYOUTS[layout].kinds.contains(&kind));
        let framings = |layout: usize| {
            [false, true].map(|has_count| Self {
                layout,
                has_count,
                lines: Lines::Usual,
            })
        };
        layouts.flat_map(framings).collect()
    }

    /// The same layout in each of the other lines that change the text of this case.
    pub fn in_other_lines(self, case: &TestCase) -> Vec<Self> {
        use Lines::{AllApart, Apart, ApartButSquare, EntriesApart, InPairs};

        let mut framings = vec![self];
        for lines in [Apart, ApartButSquare, InPairs, EntriesApart, AllApart] {
            let other = Self { lines, ..self };
            if framings.iter().all(|known| known.input(case) != other.input(case)) {
                framings.push(other);
            }
        }
        framings.split_off(1)
    }

    pub fn layout(self) -> &'static Layout {
        &LAYOUTS[self.layout]
    }

    /// As `--layout` takes it.
    pub fn name(self) -> String {
        let prefix = if self.has_count { COUNT_PREFIX } else { "" };
        [prefix, self.layout().name].concat()
    }

    pub fn input(self, case: &TestCase) -> String {
        let Layout { roles, origin, .. } = self.layout();
        let mut text = String::from(if self.has_count { "1\n" } else { "" });
        for (place, &role) in roles.iter().enumerate() {
            let shift = if matches!(role, Row | Column) { *origin } else { 0 };
            let within_entry = if self.lines == Lines::AllApart { "\n" } else { " " };
            let entry = |numbers: Vec<i128>| joined(numbers.iter().map(|number| number + shift), within_entry);
            text += &joined(role.entries(case).into_iter().map(entry), self.between_entries(case));
            text.push(if self.ends_line_after(place) { '\n' } else { ' ' });
        }
        text
    }

    fn between_entries(self, case: &TestCase) -> &'static str {
        match (self.lines, case) {
            (Lines::EntriesApart | Lines::AllApart, _) | (_, TestCase::Partition(_)) => "\n",
            _ => " ",
        }
    }

    fn ends_line_after(self, place: usize) -> bool {
        let &[role, next, ..] = &self.layout().roles[place..] else {
            return true;
        };
        match self.lines {
            _ if role == List || next == List => true,
            Lines::Usual | Lines::EntriesApart => false,
            Lines::Apart | Lines::AllApart => true,
            Lines::ApartButSquare => role != Row,
            Lines::InPairs => place % 2 == 1,
        }
    }
}
