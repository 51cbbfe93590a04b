//! Puts the solvers' and the readers' data into words.

use super::figures::{abridged, grouped, region_name};
use super::{Language, Phrase, say};
use crate::puzzles::claim::Mistake;
use crate::puzzles::grid::{Pair, Shape};
use crate::puzzles::partition::Puzzle;
use crate::puzzles::partition::check::{Broken, Rule};
use crate::puzzles::partition::deduce::{Because, Deduction, Snag};
use crate::puzzles::partition::refute::{Obstacle, Reason};
use crate::reading::fault::{Cause, Fault, Field, Form, MOST_ENTRIES};
use crate::reading::{Draft, Kind, MOST_MEGABYTES, Misread, Offer, Trouble};

pub trait Wording {
    fn words(&self, language: Language) -> String;
}

/// For data that stands for one fixed sentence.
macro_rules! worded {
    ($type:ident: $($variant:ident => $phrase:ident),* $(,)?) => {
        impl Wording for $type {
            fn words(&self, language: Language) -> String {
                language.text(match self { $(Self::$variant => Phrase::$phrase),* }).into()
            }
        }
    };
}

worded!(Kind: Knight => Knight, Partition => Partition, Lockers => Lockers, Gap => Gap);
worded!(Offer: OneBased => OfferOneBased, MovesLast => OfferMovesLast, MovesLastOneBased => OfferBoth);
worded!(Form:
    Cell => FormCell, Cells => FormCells, Walls => FormWalls, Numbers => FormNumbers, Flag => FormFlag,
    Text => FormText, Seconds => FormSeconds, Object => FormObject, Probability => FormProbability,
    Total => FormTotal, Regions => FormRegions,
);
worded!(Mistake:
    EquallyLikelyPaths => EquallyLikelyPaths, NotDivided => NotDivided, MovesOffByOne => MovesOffByOne,
    MayReturn => MayReturn, OneBasedStart => OneBasedStart, OutOfFloatRange => OutOfFloatRange,
    Overflow32 => Overflow32, Overflow64 => Overflow64, NoRefill => NoRefill, NeverDecreases => NeverDecreases,
    ModulusMissing => ModulusMissing, ModulusApplied => ModulusApplied, FloatRounding => FloatRounding,
    OnlySmallest => OnlySmallest,
);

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
            Self::Exact => Phrase::FieldExact,
            Self::View => Phrase::FieldView,
            Self::Scale => Phrase::FieldScale,
            Self::Step => Phrase::FieldStep,
            Self::Marks => Phrase::FieldMarks,
            Self::Walls => Phrase::FieldWalls,
            Self::Level => Phrase::FieldLevel,
            Self::Coins => Phrase::FieldCoins,
            Self::Withdrawals => Phrase::FieldWithdrawals,
            Self::Modulus => Phrase::FieldModulus,
            Self::Values => Phrase::FieldValues,
            Self::K => Phrase::FieldK,
            Self::Claim => Phrase::FieldClaim,
            // Only programs give these.
            Self::Problem | Self::ExpectedMoves | Self::Count | Self::TimeLimit | Self::Seed | Self::Text => {
                return self.key().into();
            }
        };
        language.text(phrase).into()
    }
}

fn pair([row, col]: Pair) -> String {
    format!("({},{})", grouped(row).replace(',', ""), grouped(col).replace(',', ""))
}

impl Wording for Cause {
    fn words(&self, language: Language) -> String {
        match self {
            Self::Missing => say!(language, Missing),
            Self::NotWhole(text) => say!(language, NotWhole, text),
            Self::NotWholeWithin { text, least, most } => {
                say!(language, NotWholeWithin, text, grouped(*least), grouped(*most))
            }
            Self::NotOfForm(form) => form.words(language),
            Self::NotOneOf(choices) => say!(language, NotOneOf, choices),
            Self::NotJson { column } => say!(language, NotJson, column),
            Self::Unknown(name) => say!(language, UnknownField, name),
            Self::Clashes(other) => say!(language, Clashes, other),
            Self::OutOfRange { least, most } => say!(language, OutOfRange, grouped(*least), grouped(*most)),
            Self::Entry { index, cause } => say!(language, AtEntry, grouped(index + 1), cause.words(language)),
            Self::Empty => say!(language, EmptyList),
            Self::TooMany { most } => say!(language, TooMany, grouped(*most)),
            Self::TooLong => say!(language, TooLarge, MOST_MEGABYTES),
            Self::OffGrid(cell, size) => say!(language, OffGrid, pair(*cell), size.rows - 1, size.cols - 1),
            Self::Twice(cell) => say!(language, CellTwice, cell),
            Self::OnHole(cell) => say!(language, OnHole, cell),
            Self::NotNeighbours(a, b) => say!(language, NotNeighbours, a, b),
            Self::Indivisible { marks, size } => say!(language, Indivisible, marks, size.rows, size.cols),
            Self::PastExactLimit { most_moves, most_work } => {
                say!(language, PastExactLimit, grouped(*most_moves), grouped(*most_work))
            }
            Self::Unvouched => say!(language, Unvouched),
            Self::NotKept => say!(language, NotKept),
            Self::Undecided => say!(language, Undecided),
        }
    }
}

impl Wording for Fault {
    fn words(&self, language: Language) -> String {
        format!("{}: {}", self.field.words(language), self.cause.words(language))
    }
}

impl Wording for Misread {
    fn words(&self, language: Language) -> String {
        let trouble = match &self.trouble {
            Trouble::Empty => say!(language, NothingToRead),
            Trouble::TooLarge => say!(language, TooLarge, MOST_MEGABYTES),
            Trouble::TooDeep => say!(language, TooDeep),
            Trouble::TooManyValues => say!(language, TooMany, grouped(MOST_ENTRIES)),
            Trouble::Unbalanced => say!(language, Unbalanced),
            Trouble::NotUnicode => say!(language, NotUnicode),
            Trouble::NotUnderstood(text) => say!(language, NotUnderstood, text),
            Trouble::NotWhole(text) => say!(language, NotWhole, text),
            Trouble::Grouping(text) => say!(language, Grouping, text),
            Trouble::OtherProblem(kind) => say!(language, OtherProblem, kind.words(language)),
            Trouble::SeveralExamples => say!(language, SeveralExamples),
            Trouble::Twice(field) => say!(language, GivenTwice, field.words(language)),
            Trouble::NoValue(field) => say!(language, NoValue, field.words(language)),
            Trouble::Surplus(text) => say!(language, Surplus, text),
            Trouble::KnightNumbers { found } => say!(language, KnightNumbers, found),
            Trouble::NotPairs(field) => say!(language, NotPairs, field.words(language)),
            Trouble::Ragged { expected, found } => say!(language, Ragged, found, expected),
            Trouble::WrongLength { stated, found } => say!(language, WrongLength, grouped(*stated), grouped(*found)),
            Trouble::WhichColumn => say!(language, WhichColumn),
            Trouble::MixedSymbols => say!(language, MixedSymbols),
            Trouble::GapNeedsK => say!(language, GapNeedsK),
        };
        self.line
            .map_or(trouble.clone(), |line| say!(language, AtLine, line, trouble))
    }
}

impl Wording for Draft {
    fn words(&self, language: Language) -> String {
        let numbers = |list: &[i128]| abridged(list, ", ");
        let grid = |shape: Shape| format!("{}×{}", shape.rows(), shape.cols());
        let extra = |phrase: Phrase, count: usize| (count > 0).then(|| language.fill(phrase, &[&grouped(count)]));
        let (main, extra) = match self {
            Self::Knight {
                shape,
                moves,
                start,
                holes,
            } => (
                say!(
                    language,
                    KnightProblem,
                    grid(*shape),
                    grouped(*moves),
                    start[0],
                    start[1]
                ),
                extra(Phrase::WithHoles, holes.len()),
            ),
            Self::Partition { shape, marks, walls } => {
                let (shape, cells) = (
                    shape.unwrap_or(Shape::Square(marks.len() as i128)),
                    marks.iter().copied().map(pair),
                );
                (
                    say!(
                        language,
                        PartitionProblem,
                        grid(shape),
                        marks.len(),
                        abridged(cells, " ")
                    ),
                    extra(Phrase::WithWalls, walls.len()),
                )
            }
            Self::Lockers {
                coins,
                withdrawals,
                modulus,
            } => (
                say!(
                    language,
                    LockersProblem,
                    grouped(coins.len()),
                    numbers(coins),
                    grouped(*withdrawals)
                ),
                modulus.map(|modulus| say!(language, WithModulus, grouped(modulus))),
            ),
            Self::Gap { values, k } => (
                say!(language, GapProblem, grouped(values.len()), numbers(values), k),
                None,
            ),
        };
        extra.map_or(main.clone(), |extra| format!("{main}; {extra}"))
    }
}

impl Wording for (&Puzzle, &Reason) {
    fn words(&self, language: Language) -> String {
        let (
            size,
            Reason {
                obstacle,
                marks,
                cells,
                fit_inside,
            },
        ) = (self.0.region_size(), self.1);
        let (count, places) = (marks.len(), abridged(marks, " "));
        let (reached, needed) = (grouped(cells.len() + count), grouped(count * size));
        match obstacle {
            Obstacle::TooLittleRoom if count == 1 => say!(language, MarkCramped, places, reached, needed),
            Obstacle::TooLittleRoom => say!(language, MarksCramped, count, places, reached, needed),
            Obstacle::OutOfReach => say!(language, OutOfReach, cells.len(), abridged(cells, " "), size),
            Obstacle::TooFewMarks => {
                say!(
                    language,
                    TooFewMarks,
                    count,
                    places,
                    grouped(cells.len()),
                    grouped(count * (size - 1))
                )
            }
            Obstacle::TooFewExits if *fit_inside == 0 => say!(language, AllNeedExits, count, places, cells.len()),
            Obstacle::TooFewExits => say!(language, TooFewExits, count, places, count - fit_inside, cells.len()),
            Obstacle::Search => say!(language, OnlySearch),
        }
    }
}

impl Wording for (&Puzzle, &Broken) {
    fn words(&self, language: Language) -> String {
        let (cells, count) = (abridged(&self.1.cells, " "), self.1.cells.len());
        match self.1.rule {
            Rule::Uncovered => say!(language, Uncovered, cells),
            Rule::Overlap => say!(language, Overlap, cells),
            Rule::WrongSize => say!(language, WrongSize, cells, count, self.0.region_size()),
            Rule::NoMark => say!(language, NoMark, cells),
            Rule::SeveralMarks => say!(language, SeveralMarks, cells),
            Rule::Disconnected => say!(language, Disconnected, cells),
            Rule::CrossesWall => say!(language, CrossesWall, cells),
            Rule::Solvable => say!(language, Solvable),
        }
    }
}

impl Wording for Deduction {
    fn words(&self, language: Language) -> String {
        let (cell, region) = (self.cell, region_name(self.region));
        match self.because {
            Because::OnlyWay => say!(language, OnlyWay, region, cell),
            Because::OnlyMark => say!(language, OnlyMark, region, cell),
            Because::Bottleneck => say!(language, Bottleneck, region, cell),
            Because::Pocket { rival, stranded } => say!(language, Pocket, region, cell, region_name(rival), stranded),
            Because::WhatIf { rival, moves, snag } => {
                let snag = match snag {
                    Snag::Stranded(stranded) => say!(language, SnagStranded, stranded),
                    Snag::Cramped(cramped) => say!(language, SnagCramped, region_name(cramped)),
                };
                match moves {
                    0 => say!(language, WhatIfAtOnce, region, cell, region_name(rival), snag),
                    _ => say!(language, WhatIf, region, cell, region_name(rival), snag, moves),
                }
            }
            Because::Revealed => say!(language, Revealed, region, cell),
        }
    }
}
