//! Where the reader is in the Learn tab, and how an address says so.

use serde::{Deserialize, Serialize};

use crate::reading::fields::Field;
use crate::reading::link::Link;

/// The fields that name a place.
pub const FIELDS: [Field; 3] = [Field::Own, Field::Practice, Field::Slide];

/// A sequence of slides.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Course {
    /// The lesson, on its own example.
    #[default]
    Example,
    /// The lesson, on the reader's problem.
    OwnProblem,
    /// The practice set with this seed, which may be any text.
    Practice(String),
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Place {
    pub course: Course,
    /// From 0. A link counts from 1.
    pub slide: usize,
}

impl Place {
    pub fn of(link: &Link) -> Self {
        let course = match link.get(Field::Practice) {
            Some(seed) => Course::Practice(seed.into()),
            None if link.get(Field::Own) == Some("1") => Course::OwnProblem,
            None => Course::Example,
        };
        let number: usize = link.text(Field::Slide).parse().unwrap_or(1);
        Self {
            course,
            slide: number.saturating_sub(1),
        }
    }

    /// The link, with the fields that name this place.
    pub fn onto(&self, link: Link) -> Link {
        let link = match &self.course {
            Course::Example => link,
            Course::OwnProblem => link.with(Field::Own, "1"),
            Course::Practice(seed) => link.with(Field::Practice, seed),
        };
        match self.slide {
            0 => link,
            slide => link.with(Field::Slide, &(slide + 1).to_string()),
        }
    }
}
