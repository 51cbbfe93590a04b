//! The lockers page.

use crate::model::editor::{Editor, nudged};
use crate::model::picture::lockers::Way;
use crate::model::summaries::{FEW_LOCKERS, LockersSummary, series};
use crate::model::undo::Burst;
use crate::puzzles::lockers::{Lockers, Withdrawal};
use crate::reading::draft::Problem;
use crate::reading::fields::Field;
use crate::reading::link::{Link, is_absent};
use crate::reading::typed::{entries, entries_text, entry_as_typed};
use crate::words::figures::grouped;

/// A longer text is edited as one list.
const LONGEST_TEXT: usize = 2000;
const NEW_LOCKER_COINS: &str = "5";

#[derive(Clone, Default, PartialEq)]
pub struct LockersState {
    /// How many stages of withdrawals the picture shows, if not all.
    stages_shown: Option<usize>,
    /// The reader's own withdrawals, in order.
    by_hand: Vec<Withdrawal>,
    /// Whether the picture shows those, and not the best way.
    pub shows_own: bool,
}

/// A locker is named by its place in the list.
#[derive(Clone)]
pub enum LockersAction {
    EditList(ListEdit),
    /// Shows the lockers after so many stages.
    Seek(usize),
    /// Withdraws from a locker by hand.
    Withdraw(usize),
    /// Takes back the last withdrawal by hand.
    TakeBack,
    /// Takes back all of them.
    StartAgain,
}

/// A change to the list, made locker by locker.
#[derive(Clone)]
pub enum ListEdit {
    Type(usize, String),
    Nudge(usize, i128),
    Add,
    Remove(usize),
}

impl LockersState {
    pub fn reduce(&mut self, action: LockersAction, editor: &mut Editor) {
        match action {
            LockersAction::Seek(stages) => {
                self.stages_shown = Some(stages);
                self.shows_own = false;
            }
            LockersAction::Withdraw(place) => self.withdraw(place, editor.link()),
            LockersAction::TakeBack => self.shows_own |= self.by_hand.pop().is_some(),
            LockersAction::StartAgain => {
                self.by_hand.clear();
                self.shows_own = true;
            }
            LockersAction::EditList(edit) => edit_list(edit, editor),
        }
    }

    /// An empty locker gives nothing and uses up no withdrawal.
    fn withdraw(&mut self, locker: usize, link: &Link) {
        let Ok(Problem::Lockers(lockers)) = link.checked() else {
            return;
        };
        if lockers.coins().len() > FEW_LOCKERS {
            return;
        }
        let left = self.left_of(lockers.coins());
        let taken = left.get(locker).copied().unwrap_or(0);
        if taken > 0 && (self.by_hand.len() as i64) < lockers.withdrawals() {
            self.by_hand.push(Withdrawal { locker, taken });
        }
        self.shows_own = true;
    }

    /// Whether a withdrawal by hand is in view. Undo then takes that back, and leaves the problem alone.
    pub fn can_take_back(&self) -> bool {
        self.shows_own && !self.by_hand.is_empty()
    }

    /// What the withdrawals by hand leave of these coins.
    pub fn left_of(&self, coins: &[i64]) -> Vec<i64> {
        let mut left = coins.to_vec();
        for withdrawal in &self.by_hand {
            left[withdrawal.locker] -= 1;
        }
        left
    }

    /// What the picture shades.
    pub fn way<'a>(&self, summary: &LockersSummary, left: &'a [i64]) -> Way<'a> {
        if self.shows_own {
            Way::Own(left)
        } else {
            Way::Best(self.stages_shown(summary))
        }
    }

    pub fn stages_shown(&self, summary: &LockersSummary) -> usize {
        let all = summary.stages.len();
        self.stages_shown.unwrap_or(all).min(all)
    }

    /// How the reader's own way stands. `None` if the lockers are too many to withdraw from by hand.
    pub fn own_way(&self, summary: &LockersSummary) -> Option<OwnWay> {
        if summary.bars.count > FEW_LOCKERS {
            return None;
        }
        let coins = summary.bars.heights();
        let left = self.left_of(&coins);
        let taken: Vec<i64> = self.by_hand.iter().map(|withdrawal| withdrawal.taken).collect();
        let wide_coins: Vec<i128> = coins.into_iter().map(i128::from).collect();
        let as_many = Lockers::new(&wide_coins, taken.len() as i128, None).ok()?;
        Some(OwnWay {
            is_finished: taken.len() as i64 == summary.withdrawals || left.iter().all(|&coins| coins == 0),
            withdrawals: taken.len(),
            own: Takings {
                sum: series::of_terms(&taken),
                total: taken.into_iter().map(i128::from).sum(),
            },
            best: Takings {
                sum: series::of_stretches(&as_many.stretches()),
                total: as_many.total(),
            },
        })
    }
}

/// The withdrawals by hand, beside the best that as many could take.
pub struct OwnWay {
    pub withdrawals: usize,
    /// Whether no more can be taken.
    pub is_finished: bool,
    pub own: Takings,
    pub best: Takings,
}

/// Coins taken, before any modulus.
pub struct Takings {
    /// The total, written out.
    pub sum: String,
    pub total: i128,
}

impl Takings {
    /// `11 + 10 = 21`; a single term stands alone.
    pub fn equation(&self) -> String {
        let total = grouped(self.total);
        if self.sum == total {
            return total;
        }
        format!("{} = {total}", self.sum)
    }
}

fn edit_list(edit: ListEdit, editor: &mut Editor) {
    let Some(mut lockers) = locker_texts(editor.link()) else {
        return;
    };
    let burst = match edit {
        ListEdit::Type(place, text) if place < lockers.len() => {
            lockers[place] = text;
            Burst::TypingEntry(place)
        }
        ListEdit::Nudge(place, by) if place < lockers.len() => {
            lockers[place] = nudged(&lockers[place], by, 0);
            Burst::TypingEntry(place)
        }
        ListEdit::Remove(place) if place < lockers.len() && lockers.len() > 1 => {
            lockers.remove(place);
            Burst::Alone
        }
        ListEdit::Add => {
            lockers.push(NEW_LOCKER_COINS.into());
            Burst::Alone
        }
        ListEdit::Type(..) | ListEdit::Nudge(..) | ListEdit::Remove(_) => return,
    };
    editor.set(Field::Coins, &entries_text(&lockers), burst);
}

/// Each locker's text, if the list is short enough to be edited by locker.
pub fn locker_texts(link: &Link) -> Option<Vec<String>> {
    let text = link.text(Field::Coins);
    if text.len() > LONGEST_TEXT || is_absent(text) {
        return None;
    }
    Some(entries(text).ok()?.map(entry_as_typed).collect())
}

/// Each locker's text, if they are few enough for a field each.
pub fn one_by_one(link: &Link) -> Option<Vec<String>> {
    locker_texts(link).filter(|lockers| (1..=FEW_LOCKERS).contains(&lockers.len()))
}
