//! A problem as it was given, before it is checked. JSON, text and links all arrive at one of these.

use serde::{Deserialize, Serialize};

use crate::puzzles::gap::Gap;
use crate::puzzles::grid::{Pair, Shape, Size};
use crate::puzzles::knight::{Board, Knight};
use crate::puzzles::lockers::Lockers;
use crate::puzzles::partition::Puzzle;
use crate::reading::fault::Fault;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Kind {
    Knight,
    Partition,
    Lockers,
    Gap,
}

impl Kind {
    pub const ALL: [Self; 4] = [Self::Knight, Self::Partition, Self::Lockers, Self::Gap];

    pub fn name(self) -> &'static str {
        ["knight", "partition", "lockers", "gap"][self as usize]
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|kind| kind.name() == name)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Draft {
    Knight {
        shape: Shape,
        moves: i128,
        start: Pair,
        holes: Vec<Pair>,
    },
    Partition {
        shape: Option<Shape>,
        marks: Vec<Pair>,
        walls: Vec<[Pair; 2]>,
    },
    Lockers {
        coins: Vec<i128>,
        withdrawals: i128,
        modulus: Option<i128>,
    },
    Gap {
        values: Vec<i128>,
        k: i128,
    },
}

pub enum Problem {
    Knight(Knight),
    Partition(Puzzle),
    Lockers(Lockers),
    Gap(Gap),
}

/// Another way to read what was given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Offer {
    /// Rows and columns count from 1.
    OneBased,
    /// The knight's numbers are N, row, column, K.
    MovesLast,
    MovesLastOneBased,
}

impl Draft {
    pub fn kind(&self) -> Kind {
        match self {
            Self::Knight { .. } => Kind::Knight,
            Self::Partition { .. } => Kind::Partition,
            Self::Lockers { .. } => Kind::Lockers,
            Self::Gap { .. } => Kind::Gap,
        }
    }

    pub fn checked(&self) -> Result<Problem, Fault> {
        Ok(match self {
            Self::Knight {
                shape,
                moves,
                start,
                holes,
            } => Problem::Knight(Knight::new(Board::new(*shape, holes)?, *moves, *start)?),
            Self::Partition { shape, marks, walls } => Problem::Partition(Puzzle::new(*shape, marks, walls)?),
            Self::Lockers {
                coins,
                withdrawals,
                modulus,
            } => Problem::Lockers(Lockers::new(coins, *withdrawals, *modulus)?),
            Self::Gap { values, k } => Problem::Gap(Gap::new(values, *k)?),
        })
    }

    pub(super) fn offers(&self, in_bare_order: bool) -> Vec<(Offer, Self)> {
        let Some(one_based) = self.one_based().filter(|_| self.checked().is_err()) else {
            return Vec::new();
        };
        let moves_last = match *self {
            Self::Knight {
                shape,
                moves,
                start: [row, col],
                ref holes,
            } if in_bare_order => Some(Self::Knight {
                shape,
                moves: col,
                start: [moves, row],
                holes: holes.clone(),
            }),
            _ => None,
        };
        let both = moves_last
            .as_ref()
            .filter(|draft| draft.checked().is_err())
            .and_then(Self::one_based);
        let offers = [
            (Offer::OneBased, Some(one_based)),
            (Offer::MovesLast, moves_last),
            (Offer::MovesLastOneBased, both),
        ];
        offers
            .into_iter()
            .filter_map(|(offer, draft)| Some((offer, draft.filter(|d| d.checked().is_ok())?)))
            .collect()
    }

    fn one_based(&self) -> Option<Self> {
        let lower = |pair: &mut Pair| *pair = pair.map(|at| at.saturating_sub(1));
        let mut draft = matches!(self.kind(), Kind::Knight | Kind::Partition).then(|| self.clone())?;
        match &mut draft {
            Self::Knight { start, holes, .. } => holes.iter_mut().chain([start]).for_each(lower),
            Self::Partition { marks, walls, .. } => marks.iter_mut().chain(walls.iter_mut().flatten()).for_each(lower),
            Self::Lockers { .. } | Self::Gap { .. } => {}
        }
        Some(draft)
    }
}

impl From<&Knight> for Draft {
    fn from(knight: &Knight) -> Self {
        let holes = knight.board().holes().iter().map(|hole| hole.pair()).collect();
        Self::Knight {
            shape: knight.board().size().into(),
            moves: knight.moves().into(),
            start: knight.start().pair(),
            holes,
        }
    }
}

impl From<&Puzzle> for Draft {
    fn from(puzzle: &Puzzle) -> Self {
        let Size { rows, cols } = puzzle.size;
        Self::Partition {
            shape: (puzzle.size != Size::square(puzzle.marks.len()))
                .then_some(Shape::Rectangle(rows as i128, cols as i128)),
            marks: puzzle.marks.iter().map(|mark| mark.pair()).collect(),
            walls: puzzle.walls.iter().map(|wall| wall.pairs()).collect(),
        }
    }
}

impl From<&Lockers> for Draft {
    fn from(lockers: &Lockers) -> Self {
        let coins = lockers.coins().iter().map(|&coins| coins.into()).collect();
        Self::Lockers {
            coins,
            withdrawals: lockers.withdrawals().into(),
            modulus: lockers.modulus(),
        }
    }
}

impl From<&Gap> for Draft {
    fn from(gap: &Gap) -> Self {
        Self::Gap {
            values: gap.sorted().iter().map(|&value| value.into()).collect(),
            k: gap.k() as i128,
        }
    }
}
