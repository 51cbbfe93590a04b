//! The piece that walks: a king, or a leaper such as the knight.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::puzzles::grid::Offset;

/// The most squares that a jump may cover along a row or a column.
pub const LONGEST_LEG: usize = 4;

const KING_JUMPS: [Offset; 8] = [(-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1)];

/// The jumps of each leaper, by its short leg and its long leg. Where there are only four, they stand twice.
static LEAPER_JUMPS: [[[Offset; 8]; LONGEST_LEG + 1]; LONGEST_LEG + 1] = {
    let mut table = [[[(0, 0); 8]; LONGEST_LEG + 1]; LONGEST_LEG + 1];
    let mut entry = 0;
    while entry < table.len() * table.len() {
        let short = entry / table.len();
        let long = entry % table.len();
        table[short][long] = leaper_jumps(short as isize, long as isize);
        entry += 1;
    }
    table
};

const fn leaper_jumps(a: isize, b: isize) -> [Offset; 8] {
    if a == 0 || a == b {
        return [(-b, a), (a, b), (b, -a), (-a, -b), (-b, a), (a, b), (b, -a), (-a, -b)];
    }
    [(-b, a), (-a, b), (a, b), (b, a), (b, -a), (a, -b), (-a, -b), (-b, -a)]
}

/// A set of equally likely jumps, with all the symmetry of a square.
///
/// As text it is `knight`, `king`, `wazir`, or another leaper's legs: `1,3`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Piece {
    short_leg: u8,
    long_leg: u8,
    /// The king has the jumps of the wazir beside those of its legs, which are 1 and 1.
    is_king: bool,
}

impl Piece {
    pub const KNIGHT: Self = Self::with_legs(1, 2);
    pub const WAZIR: Self = Self::with_legs(0, 1);
    pub const KING: Self = Self {
        is_king: true,
        ..Self::with_legs(1, 1)
    };
    /// The pieces that go by a name.
    pub const NAMED: [(&str, Self); 3] = [("knight", Self::KNIGHT), ("king", Self::KING), ("wazir", Self::WAZIR)];

    const fn with_legs(short_leg: u8, long_leg: u8) -> Self {
        Self {
            short_leg,
            long_leg,
            is_king: false,
        }
    }

    /// The leaper of `a` by `b` squares, in either order. `None` if a leg is out of range, or both are 0.
    pub fn leaper(a: i128, b: i128) -> Option<Self> {
        let short = a.min(b);
        let long = a.max(b);
        let is_allowed = short >= 0 && (1..=LONGEST_LEG as i128).contains(&long);
        is_allowed.then(|| Self::with_legs(short as u8, long as u8))
    }

    /// The king, and then every leaper.
    pub fn all() -> impl Iterator<Item = Self> {
        let leapers_of = |long| (0..=long).map(move |short| Self::with_legs(short, long));
        std::iter::once(Self::KING).chain((1..=LONGEST_LEG as u8).flat_map(leapers_of))
    }

    /// The English name, if it has one.
    pub fn name(self) -> Option<&'static str> {
        let (name, _) = Self::NAMED.into_iter().find(|&(_, piece)| piece == self)?;
        Some(name)
    }

    /// The short and the long side of the longest jump.
    pub fn legs(self) -> [usize; 2] {
        [self.short_leg.into(), self.long_leg.into()]
    }

    /// The four or eight distinct jumps, clockwise.
    pub fn jumps(self) -> &'static [Offset] {
        if self.is_king {
            return &KING_JUMPS;
        }
        let [short, long] = self.legs();
        let count = if short == 0 || short == long { 4 } else { 8 };
        &LEAPER_JUMPS[short][long][..count]
    }

    /// There are 2 to this power jumps, so a division by their number is a shift.
    pub fn bits_per_move(self) -> u32 {
        self.jumps().len().ilog2()
    }

    /// The most rows or columns that a jump covers.
    pub fn reach(self) -> usize {
        self.long_leg.into()
    }

    /// The variance of a jump along one axis.
    pub fn variance(self) -> f64 {
        let sum_of_squares: isize = self.jumps().iter().map(|(down, _)| down * down).sum();
        sum_of_squares as f64 / self.jumps().len() as f64
    }

    /// Whether every move changes the colour of the square.
    pub fn changes_colour(self) -> bool {
        !self.is_king && (self.short_leg + self.long_leg) % 2 == 1
    }

    /// Whether no move changes it, as for a bishop. A king neither changes its colour nor keeps it.
    pub fn keeps_colour(self) -> bool {
        !self.is_king && !self.changes_colour()
    }

    /// The piece only ever visits rows and columns that are a multiple of this apart.
    pub fn spacing(self) -> usize {
        let [short, long] = self.legs();
        let divides_both = |divisor: &usize| short % divisor == 0 && long % divisor == 0;
        (1..=long).rfind(divides_both).unwrap_or(1)
    }

    /// The piece as it moves on just those rows and columns: a leaper of 2 by 4 is a knight there.
    pub fn reduced(self) -> Self {
        let spacing = self.spacing() as u8;
        Self {
            short_leg: self.short_leg / spacing,
            long_leg: self.long_leg / spacing,
            ..self
        }
    }
}

impl Default for Piece {
    fn default() -> Self {
        Self::KNIGHT
    }
}

impl fmt::Display for Piece {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self.name() {
            Some(name) => out.write_str(name),
            None => write!(out, "{},{}", self.short_leg, self.long_leg),
        }
    }
}

/// A text that names no piece.
#[derive(Debug, PartialEq, Eq)]
pub struct NoSuchPiece;

impl fmt::Display for NoSuchPiece {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("no such piece")
    }
}

impl FromStr for Piece {
    type Err = NoSuchPiece;

    fn from_str(text: &str) -> Result<Self, NoSuchPiece> {
        if let Some((_, piece)) = Self::NAMED.into_iter().find(|&(name, _)| name == text) {
            return Ok(piece);
        }
        let (a, b) = text.split_once(',').ok_or(NoSuchPiece)?;
        let leg = |text: &str| text.trim().parse().or(Err(NoSuchPiece));
        Self::leaper(leg(a)?, leg(b)?).ok_or(NoSuchPiece)
    }
}

impl TryFrom<String> for Piece {
    type Error = NoSuchPiece;

    fn try_from(text: String) -> Result<Self, NoSuchPiece> {
        text.parse()
    }
}

impl From<Piece> for String {
    fn from(piece: Piece) -> Self {
        piece.to_string()
    }
}
