//! From bytes and the world's many ways to write a digit, a space or a minus, to plain text.

use std::borrow::Cow;

use super::misread::{Misread, Trouble};

/// The limit on a text, a file, or a line of JSON.
pub const MOST_MEGABYTES: usize = 32;
pub const MOST_BYTES: usize = MOST_MEGABYTES << 20;

/// So many bytes at the start of a file are searched for signs of UTF-16.
const SAMPLED_BYTES: usize = 1000;

/// The zero of each script whose digits are read: Arabic, Persian, Devanagari, Bengali and Thai.
const ZEROS: [u32; 5] = [0x660, 0x6f0, 0x966, 0x9e6, 0xe50];
const RAISED_DIGITS: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];
const RAISED_MINUS: char = '⁻';
/// How far the full-width forms lie above their ASCII letters.
const FULL_WIDTH_OFFSET: u32 = 0xfee0;

/// How a file's bytes spell its letters.
enum Encoding {
    Utf8,
    Utf16LittleEndian,
    Utf16BigEndian,
}

/// Reads a file in UTF-8 or UTF-16, with or without a byte-order mark.
pub fn decode(bytes: &[u8]) -> Result<String, Misread> {
    if bytes.len() > MOST_BYTES {
        return Err(Trouble::TooLarge.into());
    }
    let text = match encoding(bytes) {
        Encoding::Utf8 => String::from_utf8(bytes.into()).ok(),
        Encoding::Utf16LittleEndian => decode_utf16(bytes, u16::from_le_bytes),
        Encoding::Utf16BigEndian => decode_utf16(bytes, u16::from_be_bytes),
    };
    text.ok_or(Trouble::NotUnicode.into())
}

fn encoding(bytes: &[u8]) -> Encoding {
    match bytes {
        [0xff, 0xfe, ..] => return Encoding::Utf16LittleEndian,
        [0xfe, 0xff, ..] => return Encoding::Utf16BigEndian,
        _ => {}
    }

    // Digits, spaces and line ends all have a zero byte in UTF-16, and UTF-8 text has none.
    let mut zeros = [0; 2];
    for (place, &byte) in bytes.iter().take(SAMPLED_BYTES).enumerate() {
        if byte == 0 {
            zeros[place % 2] += 1;
        }
    }
    match zeros {
        [0, 0] => Encoding::Utf8,
        [even, odd] if odd > even => Encoding::Utf16LittleEndian,
        _ => Encoding::Utf16BigEndian,
    }
}

fn decode_utf16(bytes: &[u8], to_unit: fn([u8; 2]) -> u16) -> Option<String> {
    let (pairs, []) = bytes.as_chunks() else {
        return None;
    };
    let units = pairs.iter().copied().map(to_unit);
    char::decode_utf16(units).map(Result::ok).collect()
}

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
            // DOS's end of file, the byte-order mark, and marks of no width.
            '\u{1a}' | '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}' => {}
            '\0'..='\u{7f}' => plain.push(letter),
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
