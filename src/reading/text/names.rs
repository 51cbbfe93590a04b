//! What the words of a pasted text stand for. The fields' own names come from their tables.

use crate::reading::fields::{Field, Kind, Role, Spec, Type};

/// No name is longer.
const LONGEST_NAME: usize = 20;

/// A word's meaning.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Name {
    Field(Field),
    /// One locker of several: `A`, `L2`.
    Locker,
    /// A column that only numbers the rows of a table.
    Index,
    /// Part of a request or a link, but not of the problem.
    Setting,
    /// `Input:`, `and`: says nothing.
    Filler,
    /// `Example 2`: says nothing, and neither does its number.
    Heading,
}

const LOCKER_WORDS: &str = "a b c d e f g h x y l locker एल लॉकर ए बी ตู้";

/// What a row that adds the others up is called.
const TOTAL_WORDS: &str = "total totals subtotal sum res suma soma कुल योग รวม ผลรวม";
/// What else sums a list up.
const STATISTICS: &str = "average avg mean median max maximum min minimum";
const UNITS: &str = "coin coins सिक्का सिक्के เหรียญ monedas";
/// The first words of names such as `total moves`. After a number, any other word may belong to that number.
const NAME_OPENERS: &str = "the total number num max board start starting initial knight";
/// The calls that work numbers out, so that their arguments are not the input.
const COMPUTING_CALLS: &str =
    "range xrange arange rangeclosed linspace seq iota rep repeat fill pow sqrt abs max min sum len randint";
/// What stands in a table where a number is missing.
const MISSING_WORDS: &str = "nan na n/a #n/a null none";
/// The calls that make a list of their arguments.
const LIST_MAKERS: &str = "aslist of listof arrayof intarrayof longarrayof mutablelistof arraylist array list vec from";

/// Words that mean the same in every problem.
const COMMON_WORDS: [(Name, &str); 4] = [
    (Name::Field(Field::Problem), "problem"),
    (Name::Index, "index id no number idx"),
    (
        Name::Filler,
        "input stdin entrada and with इनपुट और อินพุต และ int long let const var auto new vector vec copy 复制 コピー คัดลอก",
    ),
    (
        Name::Heading,
        "example sample test case testcase ejemplo exemplo उदाहरण ตัวอย่าง",
    ),
];

impl Name {
    /// Case and underscores do not matter, nor does the number in `Locker2` or `Example1`.
    pub fn of(kind: Kind, word: &str) -> Option<Self> {
        let word: String = plain_letters(word).take(LONGEST_NAME).collect();
        let stem = word.trim_end_matches(|letter: char| letter.is_ascii_digit());
        // A million lines of `L1 = 5` take this short cut.
        if kind == Kind::Lockers && stem == "l" {
            return Some(Self::Locker);
        }
        if stem.len() < word.len()
            && let Some(numbered @ (Self::Locker | Self::Heading)) = Self::look_up(kind, stem)
        {
            return Some(numbered);
        }
        Self::look_up(kind, &word)
    }

    fn look_up(kind: Kind, word: &str) -> Option<Self> {
        let names_field = |spec: &&Spec| spec.role != Role::Setting && is_called(spec, word);
        if let Some(spec) = kind.table().iter().find(names_field) {
            return Some(Self::Field(spec.field));
        }
        if kind == Kind::Lockers && is_among(LOCKER_WORDS, word) {
            return Some(Self::Locker);
        }
        if let Some(&(name, _)) = COMMON_WORDS.iter().find(|(_, words)| is_among(words, word)) {
            return Some(name);
        }
        if Spec::all().any(|spec| spec.role == Role::Setting && is_called(spec, word)) {
            return Some(Self::Setting);
        }
        None
    }

    /// What a name such as `startingPosition` or `num_rows` stands for: the field that its last word names.
    pub fn of_compound(kind: Kind, word: &str) -> Option<Self> {
        let last_word = &word[word.rfind(|letter: char| letter.is_ascii_uppercase() || letter == '_')?..];
        // In `maxN`, or in a name that is all capitals, one letter says too little.
        Self::of(kind, last_word).filter(|name| matches!(name, Self::Field(_)) && last_word.len() > 2)
    }

    /// Whether it names something that the problem is made of.
    pub fn names_value(self) -> bool {
        matches!(self, Self::Field(_) | Self::Locker)
    }

    /// Whether its value is several numbers.
    pub fn is_list(self) -> bool {
        let Self::Field(field) = self else { return false };
        matches!(
            field.spec().holds,
            Type::Cell(..) | Type::Cells | Type::Walls | Type::Numbers | Type::Piece
        )
    }

    /// Whether a comma in its value groups digits.
    pub fn is_one_number(self) -> bool {
        self.names_value() && !self.is_list()
    }
}

/// Whether a label says no more than `Total`.
pub fn is_total(label: &str) -> bool {
    let label = label.trim_end_matches([' ', ':', '=']);
    is_among(TOTAL_WORDS, label.trim_start_matches("Grand "))
}

/// Whether a label may name a figure that is worked out from a list, as `Total coins` or `Average` does.
pub fn is_summary(label: &str) -> bool {
    mentions_total(label) || is_among(STATISTICS, label.trim_end_matches([' ', ':', '=', '-']))
}

pub fn mentions_total(label: &str) -> bool {
    let mut words = label.split(|letter: char| letter.is_ascii() && !letter.is_ascii_alphabetic());
    // A million labels such as `L1` have no word to look up.
    words.any(|word| word.len() > 2 && is_among(TOTAL_WORDS, word))
}

/// Whether a word after a number only says what it counts.
pub fn is_unit(word: &str) -> bool {
    is_among(UNITS, word)
}

pub fn opens_name(word: &str) -> bool {
    is_among(NAME_OPENERS, word)
}

/// Whether a call of this name, as `np.arange`, works numbers out.
pub fn computes(name: &str) -> bool {
    is_among(COMPUTING_CALLS, name.rsplit(['.', ' ']).next().unwrap_or(name))
}

pub fn is_missing_value(word: &str) -> bool {
    is_among(MISSING_WORDS, word)
}

/// Whether a call of this name, as `Arrays.asList`, stands for a list.
pub fn makes_list(name: &str) -> bool {
    is_among(LIST_MAKERS, name.rsplit('.').next().unwrap_or(name))
}

fn plain_letters(word: &str) -> impl Iterator<Item = char> {
    let letters = word.chars().filter(|&letter| letter != '_');
    letters.map(|letter| letter.to_ascii_lowercase())
}

fn is_called(spec: &Spec, word: &str) -> bool {
    plain_letters(spec.name).eq(word.chars()) || spec.link_name == Some(word) || is_among(spec.other_names, word)
}

fn is_among(words: &str, word: &str) -> bool {
    words
        .split_ascii_whitespace()
        .any(|known| known.eq_ignore_ascii_case(word))
}
