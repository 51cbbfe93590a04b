//! Withdrawing by hand, with a button on each locker's door.

use crate::model::picture::drawing::Drawing;
use crate::model::picture::lockers::{Cabinet, HEIGHT, Way};
use crate::model::slides::notes::Note;
use crate::model::slides::{Button, Stage};
use crate::model::summaries::{LockersSummary, series};
use crate::puzzles::lockers::Lockers;
use crate::words::figures::grouped;
use crate::words::lessons::teach;
use crate::words::{Language, say};

/// Some withdrawals, known by what they leave in each locker.
#[derive(Clone)]
pub struct Plan<'a> {
    pub lockers: &'a Lockers,
    pub left: Vec<i64>,
}

impl<'a> Plan<'a> {
    /// A press on an empty locker does nothing, and neither does one after the last withdrawal.
    pub fn of_choices(lockers: &'a Lockers, choices: &[usize]) -> Self {
        let mut plan = Self {
            lockers,
            left: lockers.coins().into(),
        };
        for &locker in choices {
            if plan.can_take_from(locker) {
                plan.left[locker] -= 1;
            }
        }
        plan
    }

    fn can_take_from(&self, locker: usize) -> bool {
        self.left.get(locker).is_some_and(|&coins| coins > 0) && !self.is_finished()
    }

    /// What each withdrawal pays, the most first.
    fn payments(&self) -> Vec<i64> {
        let lockers = self.lockers.coins().iter().zip(&self.left);
        let mut payments = Vec::from_iter(lockers.flat_map(|(&coins, &left)| left + 1..=coins));
        payments.sort_unstable_by(|a, b| b.cmp(a));
        payments
    }

    pub fn total(&self) -> i128 {
        self.payments().into_iter().map(i128::from).sum()
    }

    pub fn is_finished(&self) -> bool {
        self.payments().len() as i64 == self.lockers.withdrawals()
    }
}

/// The lockers with these coins left. It shows nothing that follows from the best way.
pub fn picture(lockers: &Lockers, left: &[i64], language: Language) -> Stage {
    let summary = LockersSummary::new(lockers);
    let cabinet = Cabinet::new(&summary, Way::Unaided(left));
    let mut stage = Stage::showing(
        &Drawing::of_tiles(HEIGHT, cabinet.svg(language)),
        &cabinet.label(language),
    );
    stage.style += &cabinet.doors_style();
    stage
}

/// The picture with its doors, and the sum so far.
pub fn stage(plan: &Plan, language: Language) -> Stage {
    let door = |(place, &coins): (usize, &i64)| {
        let label = say!(language, LockerHolds, place + 1, grouped(coins));
        match plan.can_take_from(place) {
            true => Button::new(label, Note::Choose(place)),
            false => Button::idle(label),
        }
    };
    let payments = plan.payments();
    let allowed = grouped(plan.lockers.withdrawals());
    let caption = match payments.len() {
        0 => teach!(language, HandCaption),
        1 => teach!(language, HandSoFar, 1, allowed, grouped(plan.total())),
        made => {
            let sum = format!("{} = {}", series::of_terms(&payments), grouped(plan.total()));
            teach!(language, HandSoFar, made, allowed, sum)
        }
    };
    Stage {
        pads: plan.left.iter().enumerate().map(door).collect(),
        has_doors: true,
        caption,
        ..picture(plan.lockers, &plan.left, language)
    }
}
