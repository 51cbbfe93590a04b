//! The pictures say what the answers say.

use std::rc::Rc;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use crate::model::picture::Scene;
use crate::model::picture::poster::Poster;
use crate::model::picture::regions::RegionScene;
use crate::model::summaries::LockersSummary;
use crate::puzzles::deadline::Deadline;
use crate::puzzles::grid::{Cell, Pair, Size};
use crate::puzzles::lockers::Lockers;
use crate::puzzles::partition::{Layout, Outcome, Puzzle, Wall, solve};

#[test]
fn neighbouring_regions_never_share_a_colour() {
    let size = Size::square(60);
    let marks: Vec<Pair> = size.cells().step_by(9).map(Cell::pair).collect();
    let puzzle = Puzzle::new(Some(size.into()), &marks, &[]).unwrap();
    let Outcome::Solved(solution) = solve(&puzzle, &mut Deadline::unlimited()) else {
        panic!("the puzzle has a solution");
    };
    let layout = Rc::new(Layout::clone(&puzzle));
    let scene = RegionScene::solved(layout, &solution, None).with_distinct_neighbours();
    for Wall(a, b) in Wall::all(size) {
        assert_eq!(scene.region(a) == scene.region(b), scene.fill(a) == scene.fill(b));
    }
}

#[test]
fn a_caption_is_never_markup() {
    let poster = Poster::of_bars(&["<b> &".into()], "", 10.0, ["", ""]);
    assert!(poster.svg.contains(">&lt;b&gt; &amp;<"));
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
        prop_assert_eq!(summary.stages.last().map_or(0, |stage| stage.total), lockers.total());

        for (index, stage) in summary.stages.iter().enumerate() {
            let mut left = lockers.coins().to_vec();
            for step in lockers.first_withdrawals(stage.withdrawals as usize) {
                left[step.locker] -= 1;
            }
            prop_assert_eq!(stage.level(), *left.iter().max().unwrap());
            prop_assert_eq!(summary.left_after(index + 1), left);
        }
    }
}
