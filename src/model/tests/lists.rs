//! Lockers and gap: the pictures add up to the answers, and lockers can be withdrawn from by hand.

use std::rc::Rc;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use super::tab::{Tab, run};
use crate::model::editor::Edit;
use crate::model::pages::lockers::{LockersAction, OwnWay};
use crate::model::picture::gap;
use crate::model::picture::lockers::{Cabinet, Way};
use crate::model::summaries::{FEW_LOCKERS, GapSummary, LockersSummary};
use crate::model::tasks::LockersTask;
use crate::puzzles::gap::Gap;
use crate::puzzles::lockers::Lockers;
use crate::reading::fields::Field;
use crate::words::Language::English;

const LARGEST: i128 = 1_000_000_000_000_000_000;

fn summary(tab: &Tab) -> Rc<LockersSummary> {
    run(&LockersTask(tab.session.link().problem())).unwrap()
}

fn own_way(tab: &Tab) -> OwnWay {
    tab.session.lockers.own_way(&summary(tab)).unwrap()
}

fn withdraw(tab: &mut Tab, lockers: &[usize]) {
    for &locker in lockers {
        tab.send(LockersAction::Withdraw(locker));
    }
}

/// The labels of a picture's tiles of one class. A label's lines are joined.
fn labels(svg: &str, class: &str) -> Vec<String> {
    let mut labels = Vec::new();
    for tile in svg.split(&format!(r#"<g class="{class}""#)).skip(1) {
        let inside = tile.split("</g>").next().unwrap();
        let label: String = inside
            .split('<')
            .filter_map(|tag| Some(tag.split_once('>')?.1))
            .collect();
        if !label.is_empty() {
            labels.push(label);
        }
    }
    labels
}

/// The value of `9`, `+ 9`, `9 + 8` or `9 + … + 5`.
fn value(label: &str) -> i128 {
    let number = |term: &str| match term.trim().strip_prefix("10^") {
        Some(exponent) => Some(10_i128.pow(exponent.parse().unwrap())),
        None => term.trim().replace(',', "").parse().ok(),
    };
    let terms: Vec<i128> = label.split('+').filter_map(number).collect();
    if label.contains('…') {
        return (terms[0] + terms[1]) * (terms[0] - terms[1] + 1) / 2;
    }
    terms.iter().sum()
}

fn added_up(svg: &str, class: &str) -> i128 {
    labels(svg, class).iter().map(|label| value(label)).sum()
}

#[test]
fn the_line_under_the_answer_is_its_sum() {
    for (query, line) in [
        ("coins=7,11,5,9&k=4", "11 + 10 + 9 + 9"),
        ("coins=3&k=0", "0"),
        ("coins=11,4&k=15", "(11 + … + 5) + 2 × (4 + … + 1)"),
        ("coins=1000000,999998&k=2", "1,000,000 + 999,999 = 1,999,999"),
        ("coins=100&k=50", "100 + … + 51"),
        ("coins=10,11&k=2&mod=10", "11 + 10 = 21, modulo 10"),
        ("coins=90,80,70,60,50,40&k=200", "(90 + … + 81) + 2 × (80 + … + 71) + …"),
    ] {
        assert_eq!(summary(&Tab::at(&format!("#/lockers?{query}"))).working(English), line);
    }
}

#[test]
fn a_partial_round_ends_at_two_levels() {
    let summary = summary(&Tab::at("#/lockers?coins=10,11&k=3"));
    let label = |stages| Cabinet::new(&summary, Way::Best(stages)).label(English);
    assert!(label(2).ends_with("reduced to 9 or 10"));
    assert!(label(3).ends_with("reduced to 9"));
}

#[test]
fn withdrawals_by_hand_stand_beside_the_best() {
    let mut tab = Tab::at("#/lockers?coins=7,11,0&k=3");
    assert!(!tab.session.can_undo());
    withdraw(&mut tab, &[0, 2, 9, 1]);
    assert!(tab.session.can_undo());
    let way = own_way(&tab);
    assert_eq!(way.own.equation(), "7 + 11 = 18");
    assert_eq!(way.best.equation(), "11 + 10 = 21");
    assert!(!way.is_finished);

    withdraw(&mut tab, &[0, 1]);
    assert_eq!(own_way(&tab).own.equation(), "7 + 11 + 6 = 24");
    assert!(own_way(&tab).is_finished);

    tab.send(LockersAction::Seek(1));
    assert!(!tab.session.lockers.shows_own);
    tab.send(LockersAction::TakeBack);
    assert!(tab.session.lockers.shows_own);
    assert_eq!(own_way(&tab).own.total, 18);
    tab.send(Edit::Undo);
    assert_eq!(own_way(&tab).own.total, 7);
    tab.send(LockersAction::StartAgain);
    assert_eq!(own_way(&tab).own.total, 0);
}

#[test]
fn withdrawals_by_hand_end_with_the_coins_and_with_their_problem() {
    let mut tab = Tab::at("#/lockers?coins=1,2&k=9");
    withdraw(&mut tab, &[1, 1, 0]);
    assert!(own_way(&tab).is_finished);
    tab.type_in(Field::Coins, "5");
    assert_eq!(own_way(&tab).withdrawals, 0);
}

/// Short and long lists, of numbers that are small, large, or large and close together.
fn lists() -> impl Strategy<Value = Vec<i128>> {
    let counts = select(&[1_usize, 3, 8, 30, 90]);
    let ranges = select(vec![
        0..=9,
        0..=60,
        999_990..=1_000_000,
        0..=LARGEST,
        LARGEST - 5..=LARGEST,
    ]);
    (counts, ranges).prop_flat_map(|(count, range)| vec(range, count))
}

proptest! {
    #![proptest_config(crate::seeded::cases(300))]

    #[test]
    fn the_lockers_picture_follows_the_withdrawals(
        coins in select(&[1_usize, 3, 8, 30]).prop_flat_map(|count| vec(0..25_i128, count)),
        withdrawals in 0..200_i128,
    ) {
        let lockers = Lockers::new(&coins, withdrawals, None).unwrap();
        let summary = LockersSummary::new(&lockers);
        for (index, stage) in summary.stages.iter().enumerate() {
            let mut left = lockers.coins().to_vec();
            for step in lockers.first_withdrawals(stage.withdrawals as usize) {
                left[step.locker] -= 1;
            }
            prop_assert_eq!(stage.level(), *left.iter().max().unwrap());
            prop_assert_eq!(summary.left_after(index + 1), left);
        }
    }

    #[test]
    fn what_is_shaded_adds_up_at_every_stage(
        coins in lists(),
        withdrawals in prop_oneof![0..45_i128, 0..3000_i128, 0..=LARGEST],
    ) {
        let lockers = Lockers::new(&coins, withdrawals, None).unwrap();
        let summary = LockersSummary::new(&lockers);
        prop_assert_eq!(summary.unreduced, lockers.total());

        for (index, stage) in summary.stages.iter().enumerate() {
            let cabinet = Cabinet::new(&summary, Way::Best(index + 1));
            let svg = cabinet.svg(English);
            prop_assert!(!svg.contains("NaN") && !svg.contains("inf"));
            if coins.len() > FEW_LOCKERS {
                prop_assert_eq!(added_up(&svg, "result"), stage.total);
            } else if cabinet.labels_tokens() {
                prop_assert_eq!(added_up(&svg, "shaded"), stage.total);
            }
        }
    }

    #[test]
    fn a_gaps_pieces_reach_its_sums(list in lists(), shift in select(&[0, 5, 30, LARGEST / 2]), k in 0..=90_usize) {
        let values: Vec<i128> = list.iter().map(|value| value - shift).collect();
        let summary = GapSummary::new(&Gap::new(&values, (k % (values.len() + 1)) as i128).unwrap());
        for (split, sides) in summary.candidates.iter().zip(&summary.sides) {
            let reached = sides.each_ref().map(|side| side.pieces().iter().sum::<i128>());
            prop_assert_eq!(reached, [split.chosen, split.rest]);
        }
        let svg = gap::both(&summary, English) + &gap::values(&summary.bars.heights());
        prop_assert!(!svg.contains("NaN") && !svg.contains("inf"));
    }
}
