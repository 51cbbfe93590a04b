//! From the world's many ways to write a digit, a space or a minus, to plain text; and what all readers ask of
//! a text.

use std::borrow::Cow;

/// The limit on a text, a file, or a line of JSON.
pub const MOST_MEGABYTES: usize = 32;
pub const MOST_BYTES: usize = MOST_MEGABYTES << 20;

/// The zero of each script whose digits are read: Arabic, Persian, Devanagari, Bengali and Thai.
const ZEROS: [u32; 5] = [0x660, 0x6f0, 0x966, 0x9e6, 0xe50];
const RAISED_DIGITS: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];
const RAISED_MINUS: char = '⁻';
/// How far the full-width forms lie above their ASCII letters.
const FULL_WIDTH_OFFSET: u32 = 0xfee0;

/// The text with ASCII digits, spaces and punctuation, `\n` for each line end, `^` before a power, and nothing unseen.
pub fn normalise(text: &str) -> Cow<'_, str> {
    if text.bytes().all(|byte| matches!(byte, b' '..=b'~' | b'\n' | b'\t')) {
        return text.into();
    }

    let mut plain = String::with_capacity(text.len());
    let mut previous = ' ';
    let mut letters = text.chars();
    while let Some(letter) = letters.next() {
        match letter {
            '\n' if previous == '\r' => {}
            '\r' | '\u{b}' | '\u{c}' | '\u{85}' | '\u{2028}' | '\u{2029}' => plain.push('\n'),
            // NUL, DOS's end of file, the byte-order mark, and marks of no width.
            '\0' | '\u{1a}' | '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}' => continue,
            '\u{1}'..='\u{7f}' => plain.push(letter),
            // Thin spaces exist to group digits.
            '\u{2009}' | '\u{202f}' if previous.is_numeric() && starts_with_three_digits(letters.as_str()) => {
                plain.push('_');
            }
            _ => {
                if is_raised(letter) && !is_raised(previous) {
                    plain.push('^');
                }
                plain.push(ascii_form(letter).unwrap_or(letter));
            }
        }
        previous = letter;
    }
    plain.into()
}

pub(super) fn has_digit(text: &str) -> bool {
    text.contains(|letter: char| letter.is_ascii_digit())
}

/// Whether a letter lies in the Indic or Thai scripts. Their vowel signs belong to a word, but not all are alphabetic.
pub(super) fn is_indic_or_thai(letter: char) -> bool {
    matches!(letter, '\u{900}'..='\u{e7f}')
}

/// Where a slice starts in the text that it was taken from.
pub(super) fn place_of(slice: &str, text: &str) -> usize {
    slice.as_ptr().addr() - text.as_ptr().addr()
}

/// Three, and no more.
fn starts_with_three_digits(text: &str) -> bool {
    let digits = text.chars().take_while(|letter| letter.is_numeric());
    digits.take(4).count() == 3
}

fn is_raised(letter: char) -> bool {
    letter == RAISED_MINUS || RAISED_DIGITS.contains(&letter)
}

/// The ASCII letter that means the same, if there is one.
fn ascii_form(letter: char) -> Option<char> {
    if letter.is_whitespace() {
        return Some(' ');
    }
    match letter {
        '\u{2010}'..='\u{2015}' | '−' | RAISED_MINUS => Some('-'),
        '“' | '”' | '„' => Some('"'),
        '‘' | '’' => Some('\''),
        '、' | '،' => Some(','),
        '\u{ff01}'..='\u{ff5e}' => char::from_u32(u32::from(letter) - FULL_WIDTH_OFFSET),
        _ => char::from_digit(digit_value(letter)?, 10),
    }
}

/// The value of a raised digit, or of one in another script.
fn digit_value(letter: char) -> Option<u32> {
    if let Some(value) = RAISED_DIGITS.iter().position(|&raised| raised == letter) {
        return Some(value as u32);
    }
    let code = u32::from(letter);
    let zero = ZEROS.into_iter().find(|&zero| (zero..zero + 10).contains(&code))?;
    Some(code - zero)
}
