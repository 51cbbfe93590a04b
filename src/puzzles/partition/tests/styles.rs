//! The puzzles of each style.

use std::collections::BTreeSet;

use super::play::{assert_fair, assert_unique};
use super::square_puzzle;
use crate::puzzles::deadline::Deadline;
use crate::puzzles::grid::Cell;
use crate::puzzles::partition::Puzzle;
use crate::puzzles::partition::generate::likeness::{are_alike, canonical_form};
use crate::puzzles::partition::generate::{Generated, Order, SEVERAL, SIDES, Style, generate, series};
use crate::puzzles::partition::play::deduce::Level;
use crate::puzzles::partition::play::hint::walkthrough;

/// Each style, with the side from which it has every level, and variety.
const STYLES: [(Style, usize); 2] = [(Style::Walls, 5), (Style::Holes, 6)];

fn order(style: Style, side: usize, level: Level, seed: usize) -> Order {
    Order::new(side as i128, level, seed as i128)
        .unwrap()
        .in_style(Some(style))
}

fn assert_of_style(puzzle: &Puzzle, style: Style, side: usize) {
    assert_eq!([puzzle.size().rows, puzzle.size().cols], [side; 2]);
    if style == Style::Walls {
        return assert!(puzzle.holes().is_empty() && puzzle.region_size() == side);
    }
    let has_opposite = |hole: &Cell| puzzle.is_hole(Cell::new(side - 1 - hole.row, side - 1 - hole.col));
    assert!(!puzzle.holes().is_empty() && puzzle.holes().iter().all(has_opposite));
    assert!(puzzle.walls().is_empty() && (4..=5).contains(&puzzle.region_size()));
}

/// The hints that a player gets are of the puzzle's level several times.
fn assert_needs_its_level(made: &Generated, level: Level) {
    let steps = walkthrough(&made.puzzle, &mut Deadline::unlimited()).unwrap().unwrap();
    let of_level = steps.iter().filter(|step| step.because.level() == level).count();
    assert!(made.level == level && of_level >= SEVERAL, "{made:?}");
}

fn assert_sound_and_varied(seeds_for_side: fn(usize) -> usize) {
    for (style, varied_from) in STYLES {
        for (side, level) in SIDES.flat_map(|side| Level::ALL.map(|level| (side, level))) {
            let seeds = seeds_for_side(side);
            let mut forms = BTreeSet::new();
            for seed in 0..seeds {
                let made = generate(order(style, side, level, seed));
                assert_of_style(&made.puzzle, style, side);
                assert_unique(&made);
                assert_fair(&made);
                if side >= varied_from {
                    assert_needs_its_level(&made, level);
                }
                forms.insert(canonical_form(&made.puzzle));
            }
            let is_varied = 100 * forms.len() >= 95 * seeds;
            assert!(
                is_varied || side < varied_from,
                "{} of {style:?} {side} {level:?}",
                forms.len()
            );
        }
    }
}

#[test]
fn each_style_is_unique_fair_and_varied() {
    assert_sound_and_varied(|side| if (5..=6).contains(&side) { 20 } else { 2 });
}

#[test]
#[ignore = "takes minutes"]
fn each_style_is_unique_fair_and_varied_for_a_hundred_seeds_of_every_size() {
    assert_sound_and_varied(|_| 100);
}

#[test]
fn a_turned_or_mirrored_puzzle_is_alike() {
    let puzzle = square_puzzle(&[[0, 0], [0, 1], [2, 1]]);
    assert!(are_alike(&puzzle, &square_puzzle(&[[0, 2], [1, 2], [1, 0]])));
    assert!(are_alike(&puzzle, &square_puzzle(&[[2, 1], [0, 1], [0, 2]])));
    assert!(!are_alike(&puzzle, &square_puzzle(&[[0, 0], [0, 1], [2, 2]])));
}

#[test]
fn a_series_has_no_repeats_and_starts_the_same_at_any_length() {
    let order = order(Style::Walls, 4, Level::Easy, 1);
    let twelve = series(order, 12, &|_| {});
    assert_eq!(
        BTreeSet::from_iter(twelve.iter().map(|made| canonical_form(&made.puzzle))).len(),
        12
    );
    assert_eq!(series(order, 6, &|_| {}), twelve[..6]);
}

#[test]
fn a_series_is_short_where_the_grid_has_too_few_puzzles() {
    let order = Order::new(4, Level::Medium, 5).unwrap().in_style(Some(Style::Holes));
    let made = series(order, 12, &|_| {});
    assert!((1..12).contains(&made.len()));
    for (place, later) in made.iter().enumerate() {
        assert!(
            !made[..place]
                .iter()
                .any(|earlier| are_alike(&earlier.puzzle, &later.puzzle))
        );
    }
}
