//! The pictures say what the answers say.

use std::rc::Rc;

use crate::model::picture::Scene;
use crate::model::picture::poster::Poster;
use crate::model::picture::regions::RegionScene;
use crate::puzzles::deadline::Deadline;
use crate::puzzles::grid::{Cell, Pair, Size};
use crate::puzzles::partition::{Layout, Outcome, Puzzle, Wall, solve};

#[test]
fn neighbouring_regions_never_share_a_colour() {
    let size = Size::square(60);
    let marks: Vec<Pair> = size.cells().step_by(9).map(Cell::pair).collect();
    let puzzle = Puzzle::new(Some(size.into()), &marks, &[], &[]).unwrap();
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
    let poster = Poster::of_bars(&["<b> &".into()], "", 10.0);
    assert!(poster.svg.contains(">&lt;b&gt; &amp;<"));
}
