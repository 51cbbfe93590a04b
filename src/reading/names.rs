//! The names that people give to each problem's values.

use super::Kind;
use crate::reading::fault::Field;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Name {
    Field(Field),
    /// One locker of several: `A`, `L2`.
    Locker,
    /// A column that only numbers the rows of a table.
    Index,
    /// Part of a request or a link, but not of the problem.
    Option,
    /// `Input:`, `and`: says nothing.
    Filler,
    /// `Example 2`: says nothing, and neither does its number.
    Heading,
}

type Names = &'static [(Name, &'static str)];

const COMMON: Names = &[
    (Name::Field(Field::Problem), "problem"),
    (Name::Index, "index id no number idx"),
    (
        Name::Option,
        "exact expectedmoves count timelimits view scale step level claim",
    ),
    (
        Name::Filler,
        "input stdin and with इनपुट और อินพุต และ int long let const var auto new vector copy",
    ),
    (Name::Heading, "example sample test case testcase उदाहरण ตัวอย่าง"),
];
const GRID: Names = &[
    (Name::Field(Field::N), "n size side board boardsize grid आकार ขนาด"),
    (Name::Field(Field::Rows), "rows height h"),
    (Name::Field(Field::Cols), "cols columns width w"),
    (Name::Field(Field::Row), "row r x i startrow startx sr r0 x0 पंक्ति แถว"),
    (
        Name::Field(Field::Col),
        "col column c y j startcol startcolumn starty sc c0 y0 स्तंभ कॉलम คอลัมน์",
    ),
];
const KNIGHT: Names = &[
    (
        Name::Field(Field::Moves),
        "k moves move steps nummoves maxmoves चाल चालें ตา",
    ),
    (Name::Field(Field::Start), "start square position pos cell from"),
    (Name::Field(Field::Holes), "holes blocked"),
];
const PARTITION: Names = &[
    (
        Name::Field(Field::Marks),
        "marks cells points marked coordinates coords",
    ),
    (Name::Field(Field::Walls), "walls"),
];
const LOCKERS: Names = &[
    (Name::Field(Field::N), "n size length"),
    (
        Name::Field(Field::Coins),
        "coins coin lockers inventory values value amount arr array nums list सिक्के เหรียญ",
    ),
    (
        Name::Field(Field::Withdrawals),
        "k withdrawals orders turns times moves निकासी ถอน",
    ),
    (Name::Field(Field::Modulus), "mod modulus modulo"),
    (Name::Locker, "a b c d e f g h x y l locker एल लॉकर ए बी ตู้"),
];
const GAP: Names = &[
    (Name::Field(Field::N), "n size length"),
    (
        Name::Field(Field::Values),
        "values value arr array nums numbers list weights weight items a w मान ค่า",
    ),
    (Name::Field(Field::K), "k m choose"),
];

impl Name {
    pub fn of(kind: Kind, word: &str) -> Option<Self> {
        let word: String = word
            .chars()
            .filter(|&c| c != '_')
            .take(20)
            .map(|c| c.to_ascii_lowercase())
            .collect();
        let tables: [Names; 3] = match kind {
            Kind::Knight => [KNIGHT, GRID, COMMON],
            Kind::Partition => [PARTITION, GRID, COMMON],
            Kind::Lockers => [LOCKERS, &[], COMMON],
            Kind::Gap => [GAP, &[], COMMON],
        };
        let find = |word: &str| {
            let mut names = tables.into_iter().flatten();
            names
                .find(|(_, spellings)| spellings.split(' ').any(|spelling| spelling == word))
                .map(|&(name, _)| name)
        };
        match word.trim_end_matches(|c: char| c.is_ascii_digit()) {
            "l" if kind == Kind::Lockers => Some(Self::Locker),
            stem if stem.len() < word.len() => find(stem)
                .filter(|name| matches!(name, Self::Locker | Self::Heading))
                .or_else(|| find(&word)),
            _ => find(&word),
        }
    }

    pub fn is_list(self) -> bool {
        matches!(
            self,
            Self::Field(Field::Holes | Field::Marks | Field::Walls | Field::Coins | Field::Values | Field::Start)
        )
    }

    /// Whether a comma in its value groups digits.
    pub fn is_one_number(self) -> bool {
        matches!(self, Self::Field(_) | Self::Locker) && !self.is_list()
    }
}
