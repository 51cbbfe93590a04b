//! Two tiny puzzles that teach the rule to someone who has never played. They need no making, so they are there at once.

use crate::reading::link::{Link, Page};
use crate::words::Phrase;

/// Each puzzle's link, and what is said while it is played.
pub const STEPS: [(&str, Phrase); 2] = [
    ("rows=2&cols=3&marks=0,0;1,2", Phrase::FirstStepPaint),
    (
        "rows=3&cols=4&marks=0,0;0,3;2,1&holes=1,1;2,0;2,3",
        Phrase::FirstStepThink,
    ),
];

/// `None` past the last step.
pub fn link(step: usize) -> Option<Link> {
    Some(Link::new(Page::Play, STEPS.get(step)?.0))
}

pub fn step_of(shown: &Link) -> Option<usize> {
    (0..STEPS.len()).find(|&step| link(step).as_ref() == Some(shown))
}
