//! A game's saved form, what counts as a violation, and how one is shown.

use std::rc::Rc;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::drafts::puzzle;
use super::stroke;
use crate::model::game::{Game, PlayTool, Violation, saved};
use crate::model::pages::play::remark::Remark;
use crate::model::picture::Scene;
use crate::model::picture::regions::RegionScene;
use crate::puzzles::partition::{Layout, Puzzle, Region};
use crate::words::Language::English;

/// A tool, a brush, and the points of a drag as shares of the grid's height and width.
fn any_move() -> impl Strategy<Value = (PlayTool, Index, Vec<(f64, f64)>)> {
    let tool = select(&[PlayTool::Paint, PlayTool::Borders, PlayTool::Erase]);
    (tool, any::<Index>(), vec((0.0..0.999, 0.0..0.999), 1..4))
}

#[test]
fn a_game_is_saved_in_version_1_and_damage_is_noticed() {
    let puzzle = Puzzle::new(None, &[[0, 0], [1, 1]], &[], &[]).unwrap();
    let brush = Region::new(0);
    let along_the_top = stroke(puzzle.size(), &[(0.5, 0.5), (0.5, 1.5)]);
    let below_the_corner = stroke(puzzle.size(), &[(1.0, 0.5)]);
    let game = Game::start(&puzzle)
        .after(&puzzle, PlayTool::Paint, brush, &along_the_top)
        .after(&puzzle, PlayTool::Borders, brush, &below_the_corner);

    assert_eq!(saved::key(&puzzle), "game#/play?marks=0,0;1,1");
    assert_eq!(saved::write(&game), "1|0,0,,1|0,0,1,0");
    assert_eq!(saved::read(&puzzle, "1|0,0,,1|0,0,1,0"), Some(game));
    for damaged in [
        "",
        "2|0,0,,1|",
        "1|0,0,1|",
        "1|1,0,,1|",
        "1|0,7,,1|",
        "1|0,0,,1|0,0,1,1",
    ] {
        assert_eq!(saved::read(&puzzle, damaged), None, "{damaged}");
    }
}

#[test]
fn only_what_cannot_come_right_is_a_violation() {
    let puzzle = Puzzle::new(None, &[[0, 0], [1, 1], [2, 2]], &[], &[]).unwrap();
    let violations = |text: &str| saved::read(&puzzle, text).unwrap().standing(&puzzle).violations;
    assert_eq!(violations("1|0,,0,,1,,,,2|"), []);
    assert!(matches!(violations("1|0,,0,0,1,,,,2|")[..], [Violation::Rule(_)]));
    assert!(matches!(
        violations("1|0,,,,1,,,,2|0,1,0,2;0,2,1,2")[..],
        [Violation::Room { marks: 0, .. }]
    ));
    assert!(matches!(
        violations("1|0,0,,,1,,,,2|0,0,0,1")[..],
        [Violation::BorderInside(_)]
    ));
}

/// What is shown of a game's violations, and the readings of the cells that have a cross in them or beside them.
fn violations_shown(puzzle: &Puzzle, text: &str) -> (String, Vec<String>) {
    let game = saved::read(puzzle, text).unwrap();
    let standing = game.standing(puzzle);
    let remark = Remark::of_violations(puzzle, &standing.violations, English);
    assert!(remark.spoken.contains("(0,") && !remark.spoken.contains('✕'));

    let scene = RegionScene::playing(Rc::new(Layout::clone(puzzle)), &game, &standing).pointing(remark.signs);
    let readings = puzzle.size().cells().map(|cell| scene.reading(cell, English));
    (remark.shown, readings.filter(|reading| reading.contains('✕')).collect())
}

#[test]
fn a_violation_names_the_cross_that_it_puts_on_the_board() {
    let puzzle = Puzzle::new(None, &[[0, 0], [1, 1], [2, 2]], &[[[0, 1], [1, 1]]], &[]).unwrap();
    let check = |game: &str, sentence: &str, crossed: &[&str]| {
        let (shown, readings) = violations_shown(&puzzle, game);
        assert_eq!(shown, sentence);
        assert_eq!(readings, crossed);
    };
    check(
        "1|0,,0,0,1,,,,2|",
        "A full region must be connected, but ✕ is not connected to its mark.",
        &["Row 0, column 2: region A, ✕"],
    );
    check(
        "1|0,0,,0,1,,0,,2|",
        "The region with ✕ has 4 cells, but it must have 3.",
        &[
            "Row 0, column 0: mark A, 4/3, ✕",
            "Row 0, column 1: region A, wall below, ✕",
            "Row 1, column 0: region A, ✕",
            "Row 2, column 0: region A, ✕",
        ],
    );
    check(
        "1|0,1,,,1,,,,2|",
        "At ✕, one region is on both sides of a wall.",
        &[
            "Row 0, column 1: region B, wall below, ✕",
            "Row 1, column 1: mark B, 2/3, wall above, ✕",
        ],
    );
    check(
        "1|0,0,,,1,,,,2|0,0,0,1",
        "At ✕, there is a border inside a region.",
        &[
            "Row 0, column 0: mark A, 2/3, border on the right ✕",
            "Row 0, column 1: region A, wall below, border on the left ✕",
        ],
    );
    // Only the violation that is told has crosses.
    check(
        "1|0,,,0,1,,,,2|0,0,1,0;0,1,0,2;0,2,1,2",
        "At ✕, the borders surround 1 cell with 0 marks. Each mark needs 3 cells. There is 1 more mistake.",
        &["Row 0, column 2: empty, border below, border on the left, ✕"],
    );
}

#[test]
fn erase_takes_borders_alone_if_it_meets_one_first() {
    let puzzle = Puzzle::new(None, &[[0, 0], [1, 0], [2, 0]], &[], &[]).unwrap();
    let game = saved::read(&puzzle, "1|0,0,0,1,1,1,2,,|0,1,1,1;0,2,1,2").unwrap();
    let erased = |points: &[(f64, f64)]| {
        let stroke = stroke(puzzle.size(), points);
        saved::write(&game.after(&puzzle, PlayTool::Erase, Region::new(0), &stroke))
    };
    // A click on a border, a drag along two, and Shift with an arrow across one.
    assert_eq!(erased(&[(0.95, 1.5)]), "1|0,0,0,1,1,1,2,,|0,2,1,2");
    assert_eq!(erased(&[(0.95, 1.05), (1.05, 2.95)]), "1|0,0,0,1,1,1,2,,|");
    assert_eq!(erased(&[(0.5, 1.5), (1.5, 1.5)]), "1|0,0,0,1,1,1,2,,|0,2,1,2");
    // A click on a cell, one near a bare side, and Shift with an arrow across a bare side.
    assert_eq!(erased(&[(0.5, 1.5)]), "1|0,,0,1,1,1,2,,|0,1,1,1;0,2,1,2");
    assert_eq!(erased(&[(0.5, 1.95)]), "1|0,,0,1,1,1,2,,|0,1,1,1;0,2,1,2");
    assert_eq!(erased(&[(0.5, 1.5), (0.5, 2.5)]), "1|0,,,1,1,1,2,,|0,1,1,1;0,2,1,2");
}

proptest! {
    #![proptest_config(crate::seeded::cases(500))]

    #[test]
    fn any_game_reads_back_as_it_was_saved(puzzle in puzzle(), moves in vec(any_move(), 0..8)) {
        let size = puzzle.size();
        let on_grid = |(down, right): (f64, f64)| (down * size.rows as f64, right * size.cols as f64);
        let mut game = Game::start(&puzzle);
        for (tool, brush, shares) in moves {
            let brush = Region::new(brush.index(puzzle.marks().len()));
            let points: Vec<(f64, f64)> = shares.into_iter().map(on_grid).collect();
            game = game.after(&puzzle, tool, brush, &stroke(size, &points));
        }
        prop_assert_eq!(saved::read(&puzzle, &saved::write(&game)), Some(game));
    }
}
