//! What is wrong with a field or a pasted text, in words.

use super::figures::grouped;
use super::problems::pair_text;
use super::{Language, Wording, say, worded};
use crate::puzzles::checks::MOST_ENTRIES;
use crate::puzzles::invalid::Flaw;
use crate::puzzles::knight::results::{exact, table};
use crate::reading::fault::{Cause, Fault, Form};
use crate::reading::layer::{self, TableTrouble};
use crate::reading::letters::MOST_MEGABYTES;
use crate::reading::misread::{MOST_CASES, Misread, Trouble};

worded!(Form:
    Cell => FormCell,
    Cells => FormCells,
    Walls => FormWalls,
    Numbers => FormNumbers,
    Piece => FormPiece,
    Flag => FormFlag,
    Text => FormText,
    Seconds => FormSeconds,
    Object => FormObject,
    Probability => FormProbability,
    Total => FormTotal,
    Regions => FormRegions,
    Date => FormDate,
);

impl Wording for Fault {
    fn words(&self, language: Language) -> String {
        format!("{}: {}", self.field.words(language), self.cause_words(language))
    }
}

impl Fault {
    /// All but the field's name, for where that is already shown.
    pub fn cause_words(&self, language: Language) -> String {
        let cause = self.cause.words(language);
        match self.entry {
            Some(index) => say!(language, AtEntry, grouped(index + 1), cause),
            None => cause,
        }
    }
}

impl Wording for Cause {
    fn words(&self, language: Language) -> String {
        match self {
            Self::Flaw(flaw) => flaw.words(language),
            Self::Missing => say!(language, Missing),
            Self::NotWhole(text) => say!(language, NotWhole, text),
            Self::NotWholeWithin { text, least, most } => {
                say!(language, NotWholeWithin, text, grouped(*least), grouped(*most))
            }
            Self::Grouping(digits) => say!(language, Grouping, digits),
            Self::NotOfForm(form) => form.words(language),
            Self::NotOneOf(choices) => say!(language, NotOneOf, choices),
            Self::NotUtf8 => say!(language, NotUtf8),
            Self::BlankLine => say!(language, BlankLine),
            Self::NotJson { column } => say!(language, NotJson, column),
            Self::Unknown(name) => say!(language, UnknownField, name),
            Self::Clashes(other) => say!(language, Clashes, other),
            Self::WrongLength { stated, found } => say!(language, WrongLength, grouped(*stated), grouped(*found)),
            Self::TooLong => say!(language, TooLarge, MOST_MEGABYTES),
            Self::PastTableLimit => say!(
                language,
                PastTableLimit,
                table::LONGEST_SIDE,
                grouped(table::MOST_MOVES)
            ),
            Self::PastExactLimit => say!(
                language,
                PastExactLimit,
                grouped(exact::MOST_MOVES),
                grouped(exact::MOST_WORK)
            ),
            Self::Unvouched => say!(language, Unvouched),
            Self::OutOfTime => say!(language, NotInTime),
            Self::Undecided => say!(language, Undecided),
            Self::Rejected => say!(language, Rejected),
            Self::NotKept => say!(language, NotKept),
        }
    }
}

impl Wording for Flaw {
    fn words(&self, language: Language) -> String {
        match self {
            Self::OutOfRange { least, most } => say!(language, OutOfRange, grouped(*least), grouped(*most)),
            Self::Empty => say!(language, EmptyList),
            Self::TooMany { most } => say!(language, TooMany, grouped(*most)),
            Self::OffGrid(cell, size) => say!(language, OffGrid, pair_text(*cell), size.rows - 1, size.cols - 1),
            Self::Twice(cell) => say!(language, CellTwice, cell),
            Self::OnHole(cell) => say!(language, OnHole, cell),
            Self::NotNeighbours(first, second) => say!(language, NotNeighbours, first, second),
            Self::MarkOnHole(cell) => say!(language, MarkOnHole, cell),
            Self::Indivisible { marks, cells } => say!(language, Indivisible, marks, grouped(*cells)),
        }
    }
}

impl Wording for Misread {
    fn words(&self, language: Language) -> String {
        let trouble = self.trouble.words(language);
        match self.line {
            Some(line) => say!(language, AtLine, line, trouble),
            None => trouble,
        }
    }
}

impl Wording for Trouble {
    fn words(&self, language: Language) -> String {
        match self {
            Self::Empty => say!(language, NothingToRead),
            Self::TooLarge => say!(language, TooLarge, MOST_MEGABYTES),
            Self::TooDeep => say!(language, TooDeep),
            Self::TooManyValues => say!(language, TooMany, grouped(MOST_ENTRIES)),
            Self::Unbalanced => say!(language, Unbalanced),
            Self::NotUnicode => say!(language, NotUnicode),
            Self::NotUnderstood(text) => say!(language, NotUnderstood, text),
            Self::NotWhole(text) => say!(language, NotWhole, text),
            Self::Grouping(text) => say!(language, Grouping, text),
            Self::GroupingOrCount(line) => say!(language, GroupingOrCount, line),
            Self::NameAfterValue(name) => say!(language, NameAfterValue, name),
            Self::Computed(call) => say!(language, Computed, call),
            Self::SumRow(row) => say!(language, SumRow, row),
            Self::Numbering => say!(language, Numbering),
            Self::Program => say!(language, LooksLikeProgram),
            Self::OtherProblem(kind) => say!(language, OtherProblem, kind.words(language)),
            Self::TooManyCases => say!(language, TooManyCases, grouped(MOST_CASES)),
            Self::CaseCount { stated, found } => say!(language, CaseCount, grouped(*stated), grouped(*found)),
            Self::AnswerCount { cases } => say!(language, AnswerCount, grouped(*cases)),
            Self::UnlikeFirstCase => say!(language, UnlikeFirstCase),
            Self::EmptyCell(row) => say!(language, EmptyCell, row),
            Self::OpenQuote => say!(language, OpenQuote),
            Self::Twice(field) => say!(language, GivenTwice, field.words(language)),
            Self::NoValue(field) => say!(language, NoValue, field.words(language)),
            Self::Surplus(text) => say!(language, Surplus, text),
            Self::KnightNumbers { found } => say!(language, KnightNumbers, found),
            Self::NotPairs(field) => say!(language, NotPairs, field.words(language)),
            Self::Ragged { expected, found } => say!(language, Ragged, found, expected),
            Self::WrongLength { stated, found } => say!(language, WrongLength, grouped(*stated), grouped(*found)),
            Self::GapNeedsK => say!(language, GapNeedsK),
            Self::WhichColumn => say!(language, WhichColumn),
            Self::MixedSymbols => say!(language, MixedSymbols),
            Self::UnclearDrawing => say!(language, UnclearDrawing),
            Self::InField(fault) => fault.words(language),
        }
    }
}

impl Wording for TableTrouble {
    fn words(&self, language: Language) -> String {
        match self {
            Self::TooLong => say!(language, TooLarge, layer::MOST_BYTES / 1_000_000),
            Self::Abridged => say!(language, TableAbridged),
            Self::NotANumber { row, text } => say!(language, TableNotANumber, row, text),
            Self::WrongRows { found, wanted } => say!(language, TableWrongRows, found, wanted),
            Self::WrongLength { row, found, wanted } => say!(language, TableWrongLength, row, found, wanted),
        }
    }
}
