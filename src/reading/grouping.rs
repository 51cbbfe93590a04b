//! Tells the commas and spaces that part a list's entries from those that group digits.
//!
//! `100,200` is two numbers. But nobody writes 0 as `000`, and a column does not have one entry on some lines and two
//! on others. Such digits are read as grouped where that is plain, and otherwise refused.

use super::fault::excerpt;
use super::letters::place_of;
use super::number;

/// Digits that may be one grouped number, or several.
#[derive(Debug)]
pub struct Doubt {
    pub digits: String,
    pub lines_above: usize,
}

/// Whether a list's commas group digits, so that each of its `chunks` is one number. Mostly they part the entries.
pub fn is_grouped(text: &str) -> Result<bool, Doubt> {
    if !may_be_grouped(text) {
        return Ok(false);
    }
    if let Some(doubt) = grouped_by_spaces(text) {
        return Err(doubt);
    }
    if !text.contains(',') {
        return Ok(false);
    }

    let with_commas = || chunks(text).filter(|chunk| chunk.contains(','));
    let padded = with_commas().find(|chunk| chunk.split(',').skip(1).any(is_padded));
    let doubt_about = |chunk: &str| Doubt::new(text, chunk);
    let Some(first) = with_commas().next() else {
        return Ok(false);
    };
    if !with_commas().all(is_one_number) {
        return padded.map_or(Ok(false), |chunk| Err(doubt_about(chunk)));
    }

    let is_column = lines(text).all(|line| chunks(line).count() == 1);
    let is_quoted = text.contains('"');
    let has_several = with_commas().nth(1).is_some();
    if padded.is_some() || (has_several && (is_quoted || (is_column && is_ragged(text, ',')))) {
        return if chunks(text).all(is_one_number) {
            Ok(true)
        } else {
            Err(doubt_about(first))
        };
    }

    // Entries that all have three digits look as a list does. So does a line of them below a judge's `n k`.
    let are_alike = with_commas().all(|chunk| chunk.find(',') == Some(3));
    let shares_a_line = lines(text).any(|line| line.contains(',') && chunks(line).count() > 1);
    let is_alone = chunks(text).count() == 1 || (!has_several && !is_column && !shares_a_line);
    if (are_alike || is_alone) && !is_quoted {
        Ok(false)
    } else {
        Err(doubt_about(first))
    }
}

/// Whether any digits could be grouped. This quick look settles nearly every long list.
fn may_be_grouped(text: &str) -> bool {
    /// No grouped number has so many digits after a separator.
    const TOO_MANY_DIGITS: usize = 4;

    let bytes = text.as_bytes();
    let digits_after = |place: usize| {
        let following = bytes[place + 1..].iter().take(TOO_MANY_DIGITS);
        following.take_while(|byte| byte.is_ascii_digit()).count()
    };
    let mut has_group = false;
    let mut has_long_entry = false;
    let parts_digits = |&place: &usize| matches!(bytes[place], b',' | b' ') && bytes[place - 1].is_ascii_digit();
    for place in (1..bytes.len()).filter(parts_digits) {
        match digits_after(place) {
            3 if bytes[place + 1] == b'0' => return true,
            3 => has_group = true,
            TOO_MANY_DIGITS => has_long_entry |= bytes[place] == b',',
            _ => {}
        }
    }
    // Without a padded group, a doubt needs every entry to be one number, and `1,2345` is not.
    has_group && !has_long_entry
}

/// What stands between the separators that never group digits.
pub fn chunks(text: &str) -> impl Iterator<Item = &str> {
    let pieces = text.split(|letter: char| letter.is_whitespace() || ";|\"()[]{}".contains(letter));
    pieces
        .map(|piece| piece.trim_matches(','))
        .filter(|chunk| !chunk.is_empty())
}

/// A line such as `1 206`, in a column where every line could be one number.
pub fn spaced_column(text: &str) -> Option<Doubt> {
    if !text.contains(' ') {
        return None;
    }
    let has_short_lead = |line: &&str| line.find(' ').is_some_and(|length| length < 3);
    let first = lines(text).find(has_short_lead).filter(|line| is_one_number(line))?;
    let is_column = lines(text).nth(1).is_some() && lines(text).all(is_one_number);
    is_column.then(|| Doubt::new(text, first))
}

/// `1 000 5`, or a column of `1 200`, `950` and `12 500`. Spaces part so many lists that these are always refused.
fn grouped_by_spaces(text: &str) -> Option<Doubt> {
    let words = text.split(' ');
    let follows_digits = |&(before, word): &(&str, &str)| {
        let digits = word.split(|letter: char| !letter.is_ascii_digit()).next();
        before.ends_with(|last: char| last.is_ascii_digit()) && digits.is_some_and(is_padded)
    };
    if let Some((_, word)) = words.clone().zip(words.skip(1)).find(follows_digits) {
        return Some(Doubt::new(text, &word[..3]));
    }

    // Two lines may be a judge's count and k above the list.
    let mut spaced = lines(text).filter(|line| line.contains(' '));
    let is_no_judges_layout = spaced.nth(1).is_some() && lines(text).count() > 2;
    spaced_column(text).filter(|_| is_no_judges_layout && is_ragged(text, ' '))
}

fn lines(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.lines().map(str::trim).filter(|line| !line.is_empty())
}

/// Whether the lines differ in their number of separators. The last line of a wrapped list may have fewer.
fn is_ragged(text: &str, separator: char) -> bool {
    let mut counts = lines(text).map(|line| line.matches(separator).count()).peekable();
    let first = counts.next().unwrap_or_default();
    while let Some(count) = counts.next() {
        if count > first || (count < first && counts.peek().is_some()) {
            return true;
        }
    }
    false
}

/// Whether three digits start with a zero.
fn is_padded(digits: &str) -> bool {
    digits.len() == 3 && digits.starts_with('0') && digits.bytes().all(|byte| byte.is_ascii_digit())
}

/// A long run of entries with three digits is a list, since no number has so many.
fn is_one_number(text: &str) -> bool {
    const LONGEST_GROUPED: usize = "-1,000,000,000,000,000,000".len();
    text.len() <= LONGEST_GROUPED && number::whole(text).is_some()
}

impl Doubt {
    /// `digits` is a slice of the text.
    fn new(text: &str, digits: &str) -> Self {
        let place = place_of(digits, text);
        Self {
            digits: excerpt(digits),
            lines_above: text[..place].matches('\n').count(),
        }
    }
}
