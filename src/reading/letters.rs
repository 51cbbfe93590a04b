//! From bytes and the world's many ways to write a digit, a space or a minus, to plain text.

use super::{MOST_BYTES, Misread, Trouble};

/// The zero of each script whose digits are read: Arabic, Persian, Devanagari, Bengali and Thai.
const ZEROS: [u32; 5] = [0x660, 0x6f0, 0x966, 0x9e6, 0xe50];
const SUPERSCRIPTS: [char; 11] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹', '⁻'];

/// Reads a file in UTF-8 or UTF-16, with or without a byte-order mark.
pub fn decode(bytes: &[u8]) -> Result<String, Misread> {
    if bytes.len() > MOST_BYTES {
        return Err(Trouble::TooLarge.into());
    }
    // Digits, spaces and line ends all have a zero byte in UTF-16, and UTF-8 text has none.
    let zeros = |offset: usize| {
        bytes
            .iter()
            .skip(offset)
            .step_by(2)
            .take(500)
            .filter(|&&byte| byte == 0)
            .count()
    };
    let unit: fn([u8; 2]) -> u16 = match (bytes, zeros(0), zeros(1)) {
        ([0xff, 0xfe, ..], ..) => u16::from_le_bytes,
        ([0xfe, 0xff, ..], ..) => u16::from_be_bytes,
        (_, 0, 0) => return String::from_utf8(bytes.into()).map_err(|_| Trouble::NotUnicode.into()),
        (_, even, odd) if odd > even => u16::from_le_bytes,
        _ => u16::from_be_bytes,
    };
    match bytes.as_chunks() {
        (units, []) => char::decode_utf16(units.iter().copied().map(unit))
            .collect::<Result<_, _>>()
            .ok(),
        _ => None,
    }
    .ok_or(Trouble::NotUnicode.into())
}

pub fn normalise(text: &str) -> String {
    if text.bytes().all(|byte| matches!(byte, b' '..=b'~' | b'\n' | b'\t')) {
        return text.into();
    }
    let mut plain = String::with_capacity(text.len());
    let mut previous = ' ';
    for (at, letter) in text.char_indices() {
        let code = u32::from(letter);
        let three_digits_follow = || {
            text[at..]
                .chars()
                .skip(1)
                .take_while(|c| c.is_numeric())
                .take(4)
                .count()
                == 3
        };
        match letter {
            '\n' if previous == '\r' => {}
            '\r' | '\u{b}' | '\u{c}' | '\u{85}' | '\u{2028}' | '\u{2029}' => plain.push('\n'),
            '\u{1a}' | '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}' => {}
            _ if letter.is_ascii() => plain.push(letter),
            // Thin spaces exist to group digits.
            '\u{2009}' | '\u{202f}' if previous.is_numeric() && three_digits_follow() => plain.push('_'),
            '\u{2010}'..='\u{2015}' | '−' => plain.push('-'),
            '“' | '”' | '„' => plain.push('"'),
            '‘' | '’' => plain.push('\''),
            '、' | '،' => plain.push(','),
            '\u{ff01}'..='\u{ff5e}' => plain.extend(char::from_u32(code - 0xfee0)),
            _ if letter.is_whitespace() => plain.push(' '),
            _ => match SUPERSCRIPTS.iter().position(|&raised| raised == letter) {
                Some(digit) => {
                    plain.extend((!SUPERSCRIPTS.contains(&previous)).then_some('^'));
                    plain.push(char::from_digit(digit as u32, 10).unwrap_or('-'));
                }
                None => plain.push(
                    ZEROS
                        .iter()
                        .find_map(|zero| char::from_digit(code.wrapping_sub(*zero), 10))
                        .unwrap_or(letter),
                ),
            },
        }
        previous = letter;
    }
    plain
}
