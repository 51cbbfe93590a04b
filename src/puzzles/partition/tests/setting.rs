//! The setter's tools, held to the brute force.

use std::collections::BTreeSet;

use fastrand::Rng;

use super::oracle::{brute_force, with_regions_dug_out};
use super::solution;
use crate::puzzles::deadline::Deadline;
use crate::puzzles::grid::Size;
use crate::puzzles::partition::Puzzle;
use crate::puzzles::partition::count::census;
use crate::puzzles::partition::play::authoring::{made_unique, review};
use crate::puzzles::partition::quick::only_solution;

fn puzzles() -> impl Iterator<Item = Puzzle> {
    let mut rng = Rng::with_seed(10);
    (0..60).map(move |round| with_regions_dug_out(&mut rng, Size::square(4), 4, 0.15, round % 2))
}

#[test]
fn the_unsettled_cells_are_those_on_which_solutions_differ() {
    for puzzle in puzzles() {
        let solutions = brute_force(&puzzle);
        let differs =
            |&(place, _): &(usize, _)| BTreeSet::from_iter(solutions.iter().map(|owners| owners[place])).len() > 1;
        let expected = Vec::from_iter(puzzle.open_cells().enumerate().filter(differs).map(|(_, cell)| cell));
        let census = census(&puzzle, &solution(&puzzle), u64::MAX, 0, &mut Deadline::unlimited());
        assert_eq!(census.unsettled, expected, "{puzzle:?}");
    }
}

#[test]
fn a_glance_gives_the_solution_only_where_there_is_no_other() {
    for puzzle in puzzles() {
        let expected = (brute_force(&puzzle).len() == 1).then(|| solution(&puzzle));
        assert_eq!(only_solution(&puzzle), expected, "{puzzle:?}");
    }
}

#[test]
fn making_unique_keeps_the_solution_and_the_walls_and_adds_only_what_is_needed() {
    for puzzle in puzzles() {
        let shown = solution(&puzzle);
        let unique = made_unique(&puzzle, &shown, &|_| {});
        assert_eq!(
            Vec::from_iter(brute_force(&unique)),
            [shown.open_owners()],
            "{puzzle:?}"
        );
        assert!(puzzle.walls().iter().all(|&wall| unique.has_wall(wall)));

        let mut spare = unique.walls().to_vec();
        spare.retain(|&wall| brute_force(&unique.without_wall(wall)).len() == 1);
        assert!(spare.iter().all(|&wall| puzzle.has_wall(wall)), "{puzzle:?}");
        assert_eq!(review(&unique, &shown, &|_| {}).spare_walls, spare);
    }
}
