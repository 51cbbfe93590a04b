//! The problems and their fields in words.

use super::figures::{abridged, grouped};
use super::{Language, Phrase, Wording, say, worded};
use crate::puzzles::grid::{Pair, Shape};
use crate::puzzles::knight::Piece;
use crate::reading::draft::Draft;
use crate::reading::fields::{Field, Kind};
use crate::reading::link::Page;
use crate::reading::offers::Offer;
use crate::reading::values::Values;

worded!(Kind: Knight => Knight, Partition => Partition, Lockers => Lockers, Gap => Gap);
worded!(Offer:
    OneBased => OfferOneBased,
    MovesLast => OfferMovesLast,
    MovesLastOneBased => OfferBoth,
    CountFirst => OfferCountFirst,
    CountAndKFirst => OfferCountAndKFirst,
    KLast => OfferKLast,
    NIsK => OfferNIsK,
    AllValues => OfferAllValues,
);

impl Wording for Page {
    fn words(&self, language: Language) -> String {
        match self {
            Self::Solver(kind) => kind.words(language),
            Self::Play => say!(language, Play),
        }
    }
}

impl Wording for Piece {
    fn words(&self, language: Language) -> String {
        let [short, long] = self.legs();
        match *self {
            Self::KNIGHT => say!(language, PieceKnight),
            Self::KING => say!(language, PieceKing),
            Self::WAZIR => say!(language, PieceWazir),
            _ => say!(language, PieceLeaper, short, long),
        }
    }
}

/// The question that heads a problem's page.
pub fn question(kind: Kind, piece: Piece) -> Phrase {
    match kind {
        Kind::Knight if piece == Piece::KNIGHT => Phrase::KnightQuestion,
        Kind::Knight => Phrase::PieceQuestion,
        Kind::Partition => Phrase::PartitionQuestion,
        Kind::Lockers => Phrase::LockersQuestion,
        Kind::Gap => Phrase::GapQuestion,
    }
}

/// The sentence that names the judges' problems which a page solves.
pub fn judges(kind: Kind) -> Option<Phrase> {
    match kind {
        Kind::Knight => Some(Phrase::KnightJudges),
        Kind::Partition => None,
        Kind::Lockers => Some(Phrase::LockersJudges),
        Kind::Gap => Some(Phrase::GapJudges),
    }
}

/// What a piece is called within a sentence.
pub fn piece_name(piece: Piece, language: Language) -> &'static str {
    language.text(match piece {
        Piece::KNIGHT => Phrase::PieceKnight,
        Piece::KING => Phrase::PieceKing,
        Piece::WAZIR => Phrase::NameWazir,
        _ => Phrase::NameLeaper,
    })
}

impl Wording for Field {
    fn words(&self, language: Language) -> String {
        let phrase = match self {
            Self::N => Phrase::FieldN,
            Self::Rows => Phrase::FieldRows,
            Self::Cols => Phrase::FieldCols,
            Self::Moves => Phrase::FieldMoves,
            Self::Start => Phrase::FieldStart,
            Self::Row => Phrase::FieldRow,
            Self::Col => Phrase::FieldCol,
            Self::Holes => Phrase::FieldHoles,
            Self::Piece => Phrase::FieldPiece,
            Self::Exact => Phrase::FieldExact,
            Self::View => Phrase::FieldView,
            Self::Scale => Phrase::FieldScale,
            Self::Step => Phrase::FieldStep,
            Self::Marks => Phrase::FieldMarks,
            Self::Walls => Phrase::FieldWalls,
            Self::Level => Phrase::FieldLevel,
            Self::Style => Phrase::FieldStyle,
            Self::Sheet => Phrase::FieldSheet,
            Self::Coins => Phrase::FieldCoins,
            Self::Withdrawals => Phrase::FieldWithdrawals,
            Self::Modulus => Phrase::FieldModulus,
            Self::Values => Phrase::FieldValues,
            Self::K => Phrase::FieldK,
            Self::Claim => Phrase::FieldClaim,
            // Only programs give these.
            Self::Problem
            | Self::Table
            | Self::Quiz
            | Self::Tab
            | Self::Slide
            | Self::Own
            | Self::Practice
            | Self::ExpectedMoves
            | Self::Count
            | Self::TimeLimit
            | Self::Seed
            | Self::Day
            | Self::Text => {
                return self.name().into();
            }
        };
        language.text(phrase).into()
    }
}

/// The problem in one line, so that people can see how they were understood.
impl Wording for Draft {
    fn words(&self, language: Language) -> String {
        let values = self.values();
        let mut clauses = vec![main_clause(self.kind(), values, language)];
        if values.piece() != Piece::KNIGHT {
            clauses.push(values.piece().words(language));
        }
        if let holes @ 1.. = values.cells(Field::Holes).len() {
            clauses.push(say!(language, WithHoles, grouped(holes)));
        }
        if let walls @ 1.. = values.walls(Field::Walls).len() {
            clauses.push(say!(language, WithWalls, grouped(walls)));
        }
        if let Some(modulus) = values.whole(Field::Modulus) {
            clauses.push(say!(language, WithModulus, grouped(modulus)));
        }
        clauses.join("; ")
    }
}

/// The fields that every draft of this kind has.
fn main_clause(kind: Kind, values: &Values, language: Language) -> String {
    let whole = |field: Field| values.whole(field).unwrap_or_default();
    let marks = values.cells(Field::Marks);
    let shape = values.shape().unwrap_or(Shape::Square(marks.len() as i128));
    let grid = format!("{}×{}", shape.rows(), shape.cols());
    match kind {
        Kind::Knight => {
            let [row, col] = values.cell(Field::Start).unwrap_or_default();
            say!(language, KnightProblem, grid, grouped(whole(Field::Moves)), row, col)
        }
        Kind::Partition => {
            let cells = abridged(marks.iter().copied().map(pair_text), " ");
            say!(language, PartitionProblem, grid, marks.len(), cells)
        }
        Kind::Lockers => {
            let coins = values.numbers(Field::Coins);
            let withdrawals = grouped(whole(Field::Withdrawals));
            say!(
                language,
                LockersProblem,
                grouped(coins.len()),
                abridged(coins, ", "),
                withdrawals
            )
        }
        Kind::Gap => {
            let list = values.numbers(Field::Values);
            say!(
                language,
                GapProblem,
                grouped(list.len()),
                abridged(list, ", "),
                whole(Field::K)
            )
        }
    }
}

/// `(3,4)`. Its numbers are not grouped, since a comma parts them.
pub(super) fn pair_text(pair: Pair) -> String {
    let [row, col] = pair.map(|number| grouped(number).replace(',', ""));
    format!("({row},{col})")
}
