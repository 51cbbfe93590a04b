//! What a game has taken so far, and its stored form: `seconds|hints|1 if the solution was seen`, such as `151|3|0`.

use crate::words::{Language, Wording, say};

/// The key is this, and then the puzzle's link.
const KEY_START: &str = "spent";
/// Nobody works on a puzzle in fewer seconds.
const SECONDS_OF_A_GLANCE: u32 = 5;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Spent {
    /// While the page was in view.
    pub seconds: u32,
    pub hints: u32,
    pub has_seen_solution: bool,
}

impl Spent {
    /// Where it is stored, beside the game with this key.
    pub fn key(game_key: &str) -> String {
        let link = game_key.find('#').map_or("", |start| &game_key[start..]);
        format!("{KEY_START}{link}")
    }

    pub fn has_had_help(self) -> bool {
        self.hints > 0 || self.has_seen_solution
    }

    /// Whether it is only a moment, and no help.
    pub fn is_a_glance(self) -> bool {
        self.seconds < SECONDS_OF_A_GLANCE && !self.has_had_help()
    }

    pub fn is_timed_and_unaided(self) -> bool {
        self.seconds > 0 && !self.has_had_help()
    }

    pub fn write(self) -> String {
        format!("{}|{}|{}", self.seconds, self.hints, u8::from(self.has_seen_solution))
    }

    /// `None` if the text is damaged.
    pub fn read(text: &str) -> Option<Self> {
        let mut numbers = text.split('|').map(|number| number.parse().ok());
        Some(Self {
            seconds: numbers.next()??,
            hints: numbers.next()??,
            has_seen_solution: numbers.next()?? == 1,
        })
    }

    /// `2:31`, or `1:02:31`.
    pub fn clock(self) -> String {
        let [hours, minutes, seconds] = [self.seconds / 3600, self.seconds / 60 % 60, self.seconds % 60];
        match hours {
            0 => format!("{minutes}:{seconds:02}"),
            _ => format!("{hours}:{minutes:02}:{seconds:02}"),
        }
    }
}

/// Nothing is known of a game that was stored before there was a clock.
impl Wording for Spent {
    fn words(&self, language: Language) -> String {
        match self.hints {
            _ if *self == Self::default() => say!(language, NotTimed),
            _ if self.has_seen_solution => say!(language, AfterSolution, self.clock()),
            0 => say!(language, NoHints, self.clock()),
            hints => say!(language, HintsUsed, hints, self.clock()),
        }
    }
}
