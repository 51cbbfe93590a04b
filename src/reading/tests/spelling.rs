//! Writes numbers as people do, for the properties that read them back.

use proptest::prelude::*;
use proptest::sample::select;

/// The zero of each script: ASCII, Arabic, Persian, Devanagari, Bengali, Thai and full-width.
const ZEROS: &[char] = &['0', '\u{660}', '\u{6f0}', '०', '০', '๐', '０'];

/// The digits and the minus that a text is written with.
#[derive(Clone, Copy, Debug)]
pub struct Script {
    zero: char,
    minus: char,
}

pub fn script() -> impl Strategy<Value = Script> {
    (select(ZEROS), select(&['-', '−'])).prop_map(|(zero, minus)| Script { zero, minus })
}

impl Script {
    /// Rewrites a text's ASCII digits and minuses.
    pub fn write(self, text: &str) -> String {
        text.chars().map(|letter| self.letter(letter)).collect()
    }

    fn letter(self, ascii: char) -> char {
        match ascii.to_digit(10) {
            Some(digit) => char::from_u32(u32::from(self.zero) + digit).unwrap(),
            None if ascii == '-' => self.minus,
            None => ascii,
        }
    }
}

/// The digits with a separator before the last three, and before each `width` further left.
pub fn grouped(size: u128, separator: char, width: usize) -> String {
    let mut text = size.to_string();
    let mut place = text.len().saturating_sub(3);
    while place > 0 {
        text.insert(place, separator);
        place = place.saturating_sub(width);
    }
    text
}
