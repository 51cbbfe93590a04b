//! Tells a line of a statement from a line of data.

use crate::reading::letters::has_digit;

/// So many words in a row make a sentence.
const WORDS_OF_A_SENTENCE: usize = 4;
/// So do so many bytes of letters, in a script that has no spaces between its words: ten letters of Chinese.
const BYTES_OF_A_SENTENCE: usize = 30;
/// A constraint compares, and data does not.
const COMPARISONS: [&str; 5] = ["<=", " < ", "≤", "≦", "\\le"];

/// Whether a line is a sentence or a constraint. One that ends in a value may be naming it at length.
pub fn is_prose(line: &str) -> bool {
    if COMPARISONS.iter().any(|sign| line.contains(sign)) {
        return true;
    }
    let ends_in_value = line
        .trim_end()
        .ends_with(|last: char| last.is_ascii_digit() || ")]}".contains(last));
    !ends_in_value && has_sentence(line)
}

fn has_sentence(line: &str) -> bool {
    let is_between_phrases = |letter: char| letter.is_ascii() && !letter.is_ascii_alphabetic() && letter != ' ';
    line.split(is_between_phrases).any(|phrase| {
        // Single letters are names, or the cells of a drawing.
        let words = phrase
            .split(' ')
            .filter(|word| word.len() > 1 && word.starts_with(char::is_alphabetic));
        words.clone().count() >= WORDS_OF_A_SENTENCE || words.into_iter().any(is_unspaced_sentence)
    })
}

fn is_unspaced_sentence(word: &str) -> bool {
    !word.is_ascii() && word.len() >= BYTES_OF_A_SENTENCE
}

/// The text before its first line of prose.
pub fn up_to_prose(text: &str) -> &str {
    let data = text.split_inclusive('\n').take_while(|line| !is_prose(line));
    &text[..data.map(str::len).sum()]
}

/// The text before the first paragraph, other than its own first, that opens with prose.
pub fn up_to_prose_paragraph(text: &str) -> &str {
    let mut length = 0;
    let mut has_data = false;
    let mut follows_blank = false;
    for line in text.split_inclusive('\n') {
        if has_data && follows_blank && is_prose(line) {
            break;
        }
        length += line.len();
        follows_blank = line.trim().is_empty();
        has_data |= !follows_blank;
    }
    &text[..length]
}

/// The text after its last line of prose.
pub fn after_prose(text: &str) -> &str {
    let data = text.split_inclusive('\n').rev().take_while(|line| !is_prose(line));
    &text[text.len() - data.map(str::len).sum::<usize>()..]
}

/// The text below any lines of words alone, such as `Input/Output samples`. A name above its value is no heading.
pub fn below_headings(text: &str) -> &str {
    let is_heading = |line: &&str| {
        let is_whole = line.ends_with('\n') && !line.trim_end().ends_with([':', '=']);
        line.trim().is_empty() || (is_whole && !has_digit(line) && line.trim().contains([' ', '/']) && has_word(line))
    };
    let headings = text.split_inclusive('\n').take_while(is_heading);
    &text[headings.map(str::len).sum()..]
}

/// Whether a text describes an input, as a statement does, in place of giving one.
pub fn is_description(text: &str) -> bool {
    let Some(first) = text.trim_start().lines().next() else {
        return true;
    };
    is_prose(first) || (!has_digit(text) && has_word(first))
}

/// A drawing has letters too, but its rows are no words.
fn has_word(line: &str) -> bool {
    let is_word =
        |word: &str| word.chars().all(char::is_alphabetic) && word.contains(|letter| !"xXoO".contains(letter));
    line.split([' ', '/', '\n']).any(|word| word.len() > 2 && is_word(word))
}
