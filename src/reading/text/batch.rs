//! Parts an input that holds several cases: after their count T, or one after another.

use std::ops::Range;

use super::input::{self, Context, Input};
use super::output::without_button;
use crate::reading::fields::Kind;
use crate::reading::misread::{MOST_CASES, Misread, Trouble};

/// A case has at most so many lines, unless it says how many: four names, each above its value.
const MOST_LINES_OF_A_CASE: usize = 8;
/// No text with more lines is parted.
const MOST_LINES: usize = 2_000_000;

/// Where each line that is not blank stands in a text.
struct Lines<'a> {
    text: &'a str,
    places: Vec<Range<usize>>,
}

/// The cases of an input. Mostly there is one.
pub fn read(context: Context, text: &str) -> Result<Vec<Input>, Misread> {
    let whole = input::read(context, text);
    // Any numbers at all make a list of coins, so such a reading does not rule out a batch.
    if whole.draft.is_ok() && !whole.is_shapeless {
        return Ok(vec![whole]);
    }

    let may_be_several = match &whole.draft {
        // Beside an answer, lines that each have a judge's layout are hardly one list of coins.
        Ok(_) => context.kind == Kind::Lockers && !context.is_alone(),
        Err(misread) => !is_doubt_about_one_list(&misread.trouble),
    };
    let context = context.without_known_values();
    let mut batch = counted(context, text)?;
    if batch.is_none() && may_be_several {
        batch = uncounted(context, text)?;
    }
    Ok(batch.unwrap_or_else(|| vec![whole]))
}

/// Cutting such a text into cases would only hide the doubt.
fn is_doubt_about_one_list(trouble: &Trouble) -> bool {
    matches!(
        trouble,
        Trouble::Grouping(_)
            | Trouble::GroupingOrCount(_)
            | Trouble::Numbering
            | Trouble::SumRow(_)
            | Trouble::WhichColumn
    )
}

/// The cases after a line with their count. Once the first has been read, the others may have faults.
fn counted(context: Context, text: &str) -> Result<Option<Vec<Input>>, Misread> {
    let Some((first_line, rest)) = without_button(text).split_once('\n') else {
        return Ok(None);
    };
    let count = first_line.trim_start_matches(['T', 't', ' ', '=', '\'', '"']);
    let Ok(stated @ 1..) = count.trim().parse::<usize>() else {
        return Ok(None);
    };

    let is_column = rest.bytes().all(|byte| byte.is_ascii_digit() || byte == b'\n');
    if context.kind == Kind::Lockers && is_column {
        return Ok(None);
    }

    let cuts = Lines::new(rest).cuts(context.kind);
    for cut in cuts.iter().filter(|cut| cut.len() == stated) {
        let first = input::read(context, cut[0]);
        let is_row_of_coins = context.kind == Kind::Lockers && stated > 1 && is_row(cut[0]);
        if first.draft.is_err() || (first.is_shapeless && !is_row_of_coins) {
            continue;
        }
        if stated > MOST_CASES {
            return Err(Trouble::TooManyCases.into());
        }
        let read_like_first = |text: &&str| {
            let mut case = input::read(context, text);
            if case.is_shapeless && !first.is_shapeless {
                case.draft = Err(context.located(text, Trouble::UnlikeFirstCase.at(1)));
            }
            case
        };
        return Ok(Some(cut.iter().map(read_like_first).collect()));
    }

    match well_shaped(context, &cuts)? {
        Some(cases) => Err(Trouble::CaseCount {
            stated,
            found: cases.len(),
        }
        .into()),
        None => Ok(None),
    }
}

/// Whether a case is one line of several numbers.
fn is_row(text: &str) -> bool {
    !text.contains('\n') && text.trim().contains([' ', '\t'])
}

fn uncounted(context: Context, text: &str) -> Result<Option<Vec<Input>>, Misread> {
    well_shaped(context, &Lines::new(text).cuts(context.kind))
}

/// The cases of the first cut into several that leaves no doubt about any of them.
fn well_shaped(context: Context, cuts: &[Vec<&str>]) -> Result<Option<Vec<Input>>, Misread> {
    for cut in cuts.iter().filter(|cut| cut.len() > 1) {
        let read = |text: &&str| Some(input::read(context, text)).filter(Input::is_well_shaped);
        let cases: Option<Vec<Input>> = cut.iter().take(MOST_CASES + 1).map(read).collect();
        match cases {
            Some(cases) if cases.len() > MOST_CASES => return Err(Trouble::TooManyCases.into()),
            Some(cases) => return Ok(Some(cases)),
            None => {}
        }
    }
    Ok(None)
}

impl<'a> Lines<'a> {
    fn new(text: &'a str) -> Self {
        let mut places = Vec::new();
        let mut start = 0;
        for line in text.split('\n') {
            if !line.trim().is_empty() {
                places.push(start..start + line.len());
            }
            if places.len() > MOST_LINES {
                places.clear();
                break;
            }
            start += line.len() + 1;
        }
        Self { text, places }
    }

    /// Each way to cut the lines into cases.
    fn cuts(&self, kind: Kind) -> Vec<Vec<&'a str>> {
        let mut cuts = vec![self.paragraphs()];
        if kind == Kind::Partition {
            cuts.extend(self.led_by_sizes());
        }
        // Some rows of a drawing are a drawing too.
        let longest = if kind == Kind::Partition {
            1
        } else {
            MOST_LINES_OF_A_CASE
        };
        for length in (1..=longest).filter(|&length| self.places.len().is_multiple_of(length)) {
            cuts.push(self.places.chunks(length).map(|lines| self.joined(lines)).collect());
        }
        cuts
    }

    fn paragraphs(&self) -> Vec<&'a str> {
        let paragraphs = self.places.chunk_by(|above, below| below.start == above.end + 1);
        paragraphs.map(|lines| self.joined(lines)).collect()
    }

    /// Each case starts with the number of its further lines.
    fn led_by_sizes(&self) -> Option<Vec<&'a str>> {
        let mut cases = Vec::new();
        let mut rest = &self.places[..];
        while let Some(first) = rest.first() {
            let size: usize = self.text[first.clone()].split_whitespace().next()?.parse().ok()?;
            let (lines, after) = rest.split_at_checked(size.checked_add(1)?)?;
            cases.push(self.joined(lines));
            rest = after;
        }
        Some(cases)
    }

    fn joined(&self, lines: &[Range<usize>]) -> &'a str {
        &self.text[lines[0].start..lines[lines.len() - 1].end]
    }
}
