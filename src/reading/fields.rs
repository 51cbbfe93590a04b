//! The one description of each problem: a table of its fields. JSON, links, pasted text and the pages' inputs are all
//! read and written by these tables, in their order.

use serde::{Deserialize, Serialize};

use super::named::{Named, Scale, named};
use crate::puzzles::checks::{LARGEST_ENTRY, MOST_ENTRIES};
use crate::puzzles::knight::{self, Quantity};
use crate::puzzles::partition;
use crate::puzzles::partition::generate::{SIDES, Style};
use crate::puzzles::partition::play::deduce::Level;

/// Which of the problems.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Kind {
    Knight,
    Partition,
    Lockers,
    Gap,
}

named!(Kind: Knight => "knight", Partition => "partition", Lockers => "lockers", Gap => "gap");

/// Something that a person or a program can fill in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Field {
    Problem,
    N,
    Rows,
    Cols,
    Moves,
    Start,
    Row,
    Col,
    Holes,
    Piece,
    Exact,
    ExpectedMoves,
    Table,
    View,
    Scale,
    Step,
    Marks,
    Walls,
    Count,
    TimeLimit,
    Seed,
    Level,
    Style,
    Day,
    Sheet,
    Coins,
    Withdrawals,
    Modulus,
    Values,
    K,
    Text,
    Claim,
    Quiz,
    Tab,
    Slide,
    Own,
    Practice,
}

const KNIGHT: &[Spec] = &[
    size(Field::N, "n", knight::LONGEST_SIDE).also(SIDE_NAMES),
    size(Field::Rows, "rows", knight::LONGEST_SIDE).also(ROWS_NAMES),
    size(Field::Cols, "cols", knight::LONGEST_SIDE).also(COLS_NAMES),
    field(Field::Moves, "moves", MOVES)
        .in_links_as("k")
        .also("move steps nummoves maxmoves चाल चालें ตา"),
    field(Field::Start, "start", Type::Cell(Field::Row, Field::Col))
        .not_in_links()
        .also("square position pos cell from"),
    helper(Field::Row, "r", COORDINATE).in_links_as("r").also(ROW_NAMES),
    helper(Field::Col, "c", COORDINATE).in_links_as("c").also(COL_NAMES),
    HOLES,
    field(Field::Piece, "piece", Type::Piece)
        .optional()
        .also("leaper मोहरा หมาก"),
    setting(Field::Exact, "exact", Type::Flag).not_in_links(),
    setting(Field::ExpectedMoves, "expected_moves", Type::Flag).not_in_links(),
    setting(Field::Table, "table", Type::Choice(Quantity::NAMES)).not_in_links(),
    setting(Field::View, "view", Type::Choice(Quantity::NAMES)).not_in_json(),
    setting(Field::Scale, "scale", Type::Choice(Scale::NAMES)).not_in_json(),
    setting(Field::Step, "step", MOVES).not_in_json(),
];

const PARTITION: &[Spec] = &[
    size(Field::Rows, "rows", partition::LONGEST_SIDE).also(ROWS_NAMES),
    size(Field::Cols, "cols", partition::LONGEST_SIDE).also(COLS_NAMES),
    // The number of marks, and so the side of a square grid.
    size(Field::N, "n", partition::MOST_MARKS).also(SIDE_NAMES),
    field(Field::Marks, "marks", Type::Cells).also("cells points marked coordinates coords"),
    // The marks as the two columns of a table.
    helper(Field::Row, "r", COORDINATE).also(ROW_NAMES),
    helper(Field::Col, "c", COORDINATE).also(COL_NAMES),
    field(Field::Walls, "walls", Type::Walls).optional(),
    HOLES,
    setting(Field::Count, "count", Type::Flag).not_in_links(),
];

const LOCKERS: &[Spec] = &[
    LENGTH,
    field(Field::Coins, "coins", Type::Numbers)
        .also("coin lockers inventory values value amount arr array nums list सिक्के เหรียญ"),
    field(Field::Withdrawals, "withdrawals", whole(0, LARGEST_ENTRY as i128))
        .in_links_as("k")
        .usually("2")
        .also("orders turns times moves step steps rounds picks निकासी ถอน"),
    field(Field::Modulus, "modulus", whole(1, LARGEST_ENTRY as i128))
        .in_links_as("mod")
        .optional()
        .also("modulo"),
];

const GAP: &[Spec] = &[
    LENGTH,
    field(Field::Values, "values", Type::Numbers)
        .also("value arr array nums numbers list weights weight items a w मान ค่า"),
    field(Field::K, "k", whole(0, MOST_ENTRIES as i128)).also("m choose"),
];

/// A request for a new puzzle.
pub const GENERATE: &[Spec] = &[GENERATED_SIDE, LEVEL.usually("medium"), STYLE, SEED];

/// A link to the play page that asks for a new puzzle.
pub const NEW_GAME: &[Spec] = &[GENERATED_SIDE, LEVEL.usually("easy"), STYLE, SEED];

/// The date of a daily puzzle, as in 20261231.
pub const DAY: Spec = setting(Field::Day, "day", whole(10_000_101, 99_991_231)).not_in_json();
/// The number of puzzles on a worksheet.
pub const SHEET: Spec = setting(Field::Sheet, "sheet", whole(1, 24)).not_in_json();

/// What any request may say.
pub const EVERY_REQUEST: &[Spec] = &[
    helper(Field::Problem, "problem", Type::Text).in_json(),
    setting(Field::TimeLimit, "time_limit_s", Type::Seconds).not_in_links(),
];

/// What may come with any of the four problems.
pub const EVERY_PROBLEM: &[Spec] = &[
    setting(Field::Claim, "claim", Type::Answer),
    setting(Field::Quiz, "quiz", Type::Text).not_in_json(),
    setting(Field::Tab, "tab", Type::Text).not_in_json(),
    setting(Field::Slide, "slide", Type::Text).not_in_json(),
    setting(Field::Own, "own", Type::Text).not_in_json(),
    setting(Field::Practice, "practice", Type::Text).not_in_json(),
    helper(Field::Text, "text", Type::Text).in_json(),
];

const TABLES: [&[Spec]; 9] = [
    KNIGHT,
    PARTITION,
    LOCKERS,
    GAP,
    GENERATE,
    NEW_GAME,
    &[DAY, SHEET],
    EVERY_REQUEST,
    EVERY_PROBLEM,
];

// What several tables share.
const LENGTH: Spec = helper(Field::N, "n", whole(1, MOST_ENTRIES as i128)).also("size length count");
const HOLES: Spec = field(Field::Holes, "holes", Type::Cells)
    .optional()
    .also("blocked black");
const GENERATED_SIDE: Spec = field(Field::N, "n", whole(*SIDES.start() as i128, *SIDES.end() as i128));
const LEVEL: Spec = setting(Field::Level, "level", Type::Choice(Level::NAMES));
const STYLE: Spec = setting(Field::Style, "style", Type::Choice(Style::NAMES));
const SEED: Spec = field(Field::Seed, "seed", whole(i64::MIN as i128, u64::MAX as i128)).usually("0");
const MOVES: Type = whole(0, knight::MOST_MOVES as i128);
const COORDINATE: Type = whole(0, knight::LONGEST_SIDE as i128 - 1);
const SIDE_NAMES: &str = "size side board boardsize grid आकार ขนาด";
const ROWS_NAMES: &str = "height h";
const COLS_NAMES: &str = "columns width w";
const ROW_NAMES: &str = "row x i startrow startx sr r0 x0 पंक्ति แถว";
const COL_NAMES: &str = "col column y j startcol startcolumn starty sc c0 y0 स्तंभ कॉलम คอลัมน์";

/// One row of a table.
#[derive(Clone, Copy, Debug)]
pub struct Spec {
    pub field: Field,
    /// Its name in JSON, and in messages for programs.
    pub name: &'static str,
    pub is_in_json: bool,
    pub link_name: Option<&'static str>,
    /// What else people call it in a pasted text: lower case, with spaces between.
    pub other_names: &'static str,
    pub holds: Type,
    pub default: Fallback,
    pub role: Role,
}

/// The kind of value that a field holds. Each has one parser for typed text, one for pasted items, and one for JSON.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Type {
    Whole {
        least: i128,
        most: i128,
    },
    /// One cell. A link gives its row and its column in these two fields.
    Cell(Field, Field),
    Cells,
    Walls,
    Numbers,
    /// A chess piece, by its name or its two legs.
    Piece,
    Choice(&'static [&'static str]),
    Flag,
    Seconds,
    Text,
    /// Someone's own answer, kept as it was written until its problem is known.
    Answer,
}

/// What holds when a field is left out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fallback {
    /// Nothing: the field is needed.
    Needed,
    /// The problem goes without.
    Optional,
    /// This value, as it would be typed.
    Usual(&'static str),
    /// The grid's size is given the other way: by `n`, or by `rows` and `cols`.
    OtherSize,
}

/// What a field is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// It is part of the problem.
    Problem,
    /// It helps to give other fields, and has no value of its own in a draft.
    Helper,
    /// It says what is wanted of the problem, or how that is shown.
    Setting,
}

const fn whole(least: i128, most: i128) -> Type {
    Type::Whole { least, most }
}

/// A needed part of the problem, with one name everywhere.
const fn field(field: Field, name: &'static str, holds: Type) -> Spec {
    Spec {
        field,
        name,
        is_in_json: true,
        link_name: Some(name),
        other_names: "",
        holds,
        default: Fallback::Needed,
        role: Role::Problem,
    }
}

const fn size(side: Field, name: &'static str, most: usize) -> Spec {
    Spec {
        default: Fallback::OtherSize,
        ..field(side, name, whole(1, most as i128))
    }
}

/// A helper that only pasted text knows.
const fn helper(helper: Field, name: &'static str, holds: Type) -> Spec {
    Spec {
        role: Role::Helper,
        ..field(helper, name, holds).not_in_json().not_in_links()
    }
}

const fn setting(setting: Field, name: &'static str, holds: Type) -> Spec {
    Spec {
        role: Role::Setting,
        ..field(setting, name, holds).optional()
    }
}

impl Spec {
    const fn also(mut self, other_names: &'static str) -> Self {
        self.other_names = other_names;
        self
    }

    const fn in_links_as(mut self, name: &'static str) -> Self {
        self.link_name = Some(name);
        self
    }

    const fn not_in_links(mut self) -> Self {
        self.link_name = None;
        self
    }

    const fn in_json(mut self) -> Self {
        self.is_in_json = true;
        self
    }

    const fn not_in_json(mut self) -> Self {
        self.is_in_json = false;
        self
    }

    const fn optional(mut self) -> Self {
        self.default = Fallback::Optional;
        self
    }

    const fn usually(mut self, text: &'static str) -> Self {
        self.default = Fallback::Usual(text);
        self
    }

    /// The rows of all the tables.
    pub fn all() -> impl Iterator<Item = &'static Self> {
        TABLES.into_iter().flatten()
    }
}

impl Kind {
    pub fn table(self) -> &'static [Spec] {
        match self {
            Self::Knight => KNIGHT,
            Self::Partition => PARTITION,
            Self::Lockers => LOCKERS,
            Self::Gap => GAP,
        }
    }

    /// The rows that make up the problem itself.
    pub fn parts(self) -> impl Iterator<Item = &'static Spec> {
        self.table().iter().filter(|spec| spec.role == Role::Problem)
    }

    /// The field's row in this problem's table, or else in the first table that has one.
    pub fn spec(self, field: Field) -> &'static Spec {
        let own = self.table().iter().find(|spec| spec.field == field);
        own.unwrap_or_else(|| field.spec())
    }
}

impl Field {
    /// The field's first row. Its names and its kind of value are the same in all of them.
    pub fn spec(self) -> &'static Spec {
        Spec::all()
            .find(|spec| spec.field == self)
            .expect("every field has a row")
    }

    pub fn name(self) -> &'static str {
        self.spec().name
    }

    pub fn link_name(self) -> &'static str {
        let spec = self.spec();
        spec.link_name.unwrap_or(spec.name)
    }
}

#[cfg(test)]
mod tests {
    use std::mem::discriminant;

    use super::*;

    #[test]
    fn a_field_has_the_same_names_and_kind_of_value_in_every_table() {
        for spec in Spec::all() {
            assert_eq!(spec.name, spec.field.name());
            assert!(spec.link_name.is_none_or(|name| name == spec.field.link_name()));
            assert_eq!(discriminant(&spec.holds), discriminant(&spec.field.spec().holds));
        }
    }

    #[test]
    fn no_two_fields_of_a_problem_share_a_name() {
        for kind in Kind::ALL {
            let mut seen = std::collections::BTreeMap::new();
            for spec in kind.table().iter().chain(EVERY_REQUEST).chain(EVERY_PROBLEM) {
                let own_names = [spec.name, spec.field.link_name()];
                for name in spec.other_names.split_whitespace().chain(own_names) {
                    assert_eq!(*seen.entry(name).or_insert(spec.field), spec.field, "{name}");
                }
            }
        }
    }
}
