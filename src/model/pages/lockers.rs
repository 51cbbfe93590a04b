//! The lockers page.

use crate::model::editor::{Editor, nudged};
use crate::model::summaries::LockersSummary;
use crate::model::undo::Burst;
use crate::reading::fields::Field;
use crate::reading::link::{Link, is_absent};
use crate::reading::typed::{entries, entries_text, entry_as_typed};

/// More lockers than this, or a longer text, are edited as one list.
const MOST_FIELDS: usize = 12;
const LONGEST_TEXT: usize = 2000;
const NEW_LOCKER_COINS: &str = "5";

#[derive(Clone, Default, PartialEq)]
pub struct LockersState {
    /// How many stages of withdrawals the picture shows, if not all.
    stages_shown: Option<usize>,
}

/// A locker is named by its place in the list.
#[derive(Clone)]
pub enum LockersAction {
    Type(usize, String),
    Nudge(usize, i128),
    Add,
    Remove(usize),
    /// Shows the lockers after so many stages.
    Seek(usize),
}

impl LockersState {
    pub fn reduce(&mut self, action: LockersAction, editor: &mut Editor) {
        if let LockersAction::Seek(stages) = action {
            self.stages_shown = Some(stages);
            return;
        }
        let Some(mut lockers) = locker_texts(editor.link()) else {
            return;
        };
        let burst = match action {
            LockersAction::Type(place, text) if place < lockers.len() => {
                lockers[place] = text;
                Burst::TypingEntry(place)
            }
            LockersAction::Nudge(place, by) if place < lockers.len() => {
                lockers[place] = nudged(&lockers[place], by, 0);
                Burst::TypingEntry(place)
            }
            LockersAction::Remove(place) if place < lockers.len() && lockers.len() > 1 => {
                lockers.remove(place);
                Burst::Alone
            }
            LockersAction::Add => {
                lockers.push(NEW_LOCKER_COINS.into());
                Burst::Alone
            }
            _ => return,
        };
        editor.set(Field::Coins, &entries_text(&lockers), burst);
    }

    pub fn stages_shown(&self, summary: &LockersSummary) -> usize {
        let all = summary.stages.len();
        self.stages_shown.unwrap_or(all).min(all)
    }
}

/// Each locker's text, if the list is short enough to be edited by locker.
pub fn locker_texts(link: &Link) -> Option<Vec<String>> {
    let text = link.text(Field::Coins);
    if text.len() > LONGEST_TEXT || is_absent(text) {
        return None;
    }
    Some(entries(text).map(entry_as_typed).collect())
}

/// Each locker's text, if they are few enough for a field each.
pub fn one_by_one(link: &Link) -> Option<Vec<String>> {
    locker_texts(link).filter(|lockers| (1..=MOST_FIELDS).contains(&lockers.len()))
}
