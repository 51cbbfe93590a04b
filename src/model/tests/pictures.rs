//! The pictures say what the answers say.

use std::rc::Rc;

use super::link;
use super::tab::run;
use crate::model::forms::knight::KnightForm;
use crate::model::picture::Scene;
use crate::model::picture::knight::chessboard::{Chessboard, Maps};
use crate::model::picture::knight::notation::Notation;
use crate::model::picture::knight::numerals::Numerals;
use crate::model::picture::poster::Poster;
use crate::model::picture::regions::RegionScene;
use crate::model::tasks::HeatmapTask;
use crate::puzzles::deadline::Deadline;
use crate::puzzles::grid::{Cell, Pair, Size};
use crate::puzzles::knight::Quantity;
use crate::puzzles::partition::{Layout, Outcome, Puzzle, Wall, solve};
use crate::puzzles::wide_float::WideFloat;
use crate::reading::named::Scale;
use crate::words::Language;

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

#[test]
fn a_long_fraction_is_saved_on_two_lines() {
    let form = KnightForm::read(&link("#/knight?n=8&k=6&r=3&c=3"));
    let task = HeatmapTask {
        knight: form.knight.clone().unwrap(),
        step: 6,
        quantity: Quantity::Survival,
    };
    let maps = Maps {
        task: &task,
        latest: run(&task).ok(),
        earlier: None,
    };
    let board = Chessboard::new(&form, Scale::Linear).unwrap();
    let board = board.heated(maps, Numerals::Fractions, None);
    let label = board.label(Cell::new(0, 0));
    let (numerator, denominator) = label.split_once('\n').unwrap();

    let poster = Poster::of_scene(&[], &board, String::new(), Language::English);
    assert!(poster.svg.contains(&format!(">{numerator}</text>")));
    assert!(poster.svg.contains(&format!(">{denominator}</text>")));
}

#[test]
fn a_label_never_rounds_a_chance_up_to_certainty() {
    let label = |chance: f64| Notation::Percent(1).label(WideFloat::from(chance).into()).unwrap();
    assert_eq!([0.99997, 1.0, 0.9994].map(label), [">99.9%", "100%", "99.9%"]);
}
