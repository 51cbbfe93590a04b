//! What the lines of a run of numbers show of a list's length and its k.

use super::given::Given;
use super::numbering::numbering;
use crate::reading::grouping::Doubt;
use crate::reading::misread::{Misread, Trouble};
use crate::reading::offers::Offer;
use crate::reading::text::items::Item;
use crate::reading::{grouping, number};

/// A judge's layout has at most three lines, so four are enough to tell.
const LINES_COUNTED: usize = 4;

/// A run of numbers with no brackets or words among them, and how it is broken into lines.
pub struct NumberLines {
    pub all: Vec<i128>,
    /// How many each of the first lines has.
    line_lengths: Vec<usize>,
    first_line: usize,
    /// Why the numbers may not all be entries, unless they have a judge's layout.
    pub doubt: Option<Misread>,
}

/// One way to read a text: a list, and its k if that is known.
pub struct Reading {
    pub list: Vec<i128>,
    pub k: Option<i128>,
}

impl Reading {
    pub fn new(list: &[i128], k: Option<i128>) -> Self {
        Self { list: list.into(), k }
    }

    /// The reading beside a k that was named. There is none if it has a k of its own too.
    pub fn beside(self, named_k: Option<i128>) -> Option<Self> {
        match (self.k, named_k) {
            (Some(_), Some(_)) => None,
            (Some(_), None) => Some(self),
            (None, k) => Some(Self { k, ..self }),
        }
    }
}

impl NumberLines {
    /// Digits that only grouping explains are read as grouped, or refused.
    pub fn read(given: &Given, items: &[Item]) -> Result<Self, Misread> {
        let first_line = items.first().map_or(1, |first| first.line);
        let text = if given.is_table { "" } else { given.text_of(items) };
        let doubtful = |doubt: Doubt| Trouble::Grouping(doubt.digits).at(first_line + doubt.lines_above);
        let is_grouped = grouping::is_grouped(text).map_err(doubtful)?;

        if is_grouped {
            let lengths = text.lines().map(|line| grouping::chunks(line).count());
            return Ok(Self {
                all: grouping::chunks(text).filter_map(number::whole).collect(),
                line_lengths: lengths.filter(|&length| length > 0).take(LINES_COUNTED).collect(),
                first_line,
                doubt: None,
            });
        }
        let number = |item: &Item| item.number().ok_or_else(|| item.misplaced());
        let lines = items.chunk_by(|a, b| a.line == b.line);
        let doubt = match grouping::spaced_column(text) {
            Some(doubt) => Some(doubtful(doubt)),
            None => numbering(items).map(|line| Trouble::Numbering.at(line)),
        };
        Ok(Self {
            all: items.iter().map(number).collect::<Result<_, _>>()?,
            line_lengths: lines.take(LINES_COUNTED).map(<[Item]>::len).collect(),
            first_line,
            doubt: doubt.filter(|_| !given.is_table),
        })
    }

    /// A first line with the count, and perhaps k, above one line of that many coins.
    pub fn as_lockers(&self) -> Option<Reading> {
        match (&self.line_lengths[..], &self.all[..]) {
            ([2, _], [n, k, coins @ ..]) if counts(n, coins) => Some(Reading::new(coins, Some(*k))),
            ([2, _], [k, n, coins @ ..]) if counts(n, coins) => Some(Reading::new(coins, Some(*k))),
            ([1, (2..)], [n, coins @ ..]) if counts(n, coins) => Some(Reading::new(coins, None)),
            ([1, (2..), 1], [n, coins @ .., k]) if counts(n, coins) => Some(Reading::new(coins, Some(*k))),
            _ => None,
        }
    }

    /// The layouts that show a gap's k.
    pub fn as_gap(&self) -> Result<Option<Reading>, Misread> {
        Ok(match (&self.line_lengths[..], &self.all[..]) {
            // A judge's count of one test, then `n k`, then the values.
            ([1, 2, ..], [1, n, k, values @ ..]) if counts(n, values) => Some(Reading::new(values, Some(*k))),
            // n, the values and k, a line each.
            ([1, (2..), 1], [n, values @ .., k]) if counts(n, values) => Some(Reading::new(values, Some(*k))),
            // A line of values, and k below.
            ([(3..), 1], [values @ .., k]) => Some(Reading::new(values, Some(*k))),
            (_, [n, k, values @ ..]) if counts(n, values) => Some(Reading::new(values, Some(*k))),
            ([2, _, ..], [n, _, values @ ..]) => {
                let trouble = Trouble::WrongLength {
                    stated: *n,
                    found: values.len(),
                };
                return Err(trouble.at(self.first_line));
            }
            _ => None,
        })
    }

    /// Whether nothing but the values themselves shows where the list begins.
    pub fn is_one_run(&self) -> bool {
        self.line_lengths.len() == 1 || self.line_lengths.iter().all(|&length| length == 1)
    }

    /// The likely readings of numbers that were all taken as the list.
    pub fn alternatives(&self) -> Vec<(Offer, Reading)> {
        let mut found = Vec::new();
        match (&self.line_lengths[..], &self.all[..]) {
            ([1, ..], [n, list @ ..]) if list.len() > 1 && counts(n, list) => {
                found.push((Offer::CountFirst, Reading::new(list, None)))
            }
            ([2, _, ..], [n, k, list @ ..]) if counts(n, list) => {
                found.push((Offer::CountAndKFirst, Reading::new(list, Some(*k))))
            }
            ([1, 1, (2..)], [n, k, list @ ..] | [k, n, list @ ..]) if counts(n, list) => {
                found.push((Offer::CountAndKFirst, Reading::new(list, Some(*k))))
            }
            ([1, 1, 1, 1], [n, k, list @ ..]) if counts(n, list) => {
                found.push((Offer::CountAndKFirst, Reading::new(list, Some(*k))))
            }
            _ => {}
        }
        if let ([(2..), 1], [list @ .., k]) = (&self.line_lengths[..], &self.all[..]) {
            found.push((Offer::KLast, Reading::new(list, Some(*k))));
        }
        found
    }
}

fn counts(n: &i128, list: &[i128]) -> bool {
    *n == list.len() as i128
}
