use std::rc::Rc;

use fastrand::Rng;

use super::examples::{edge_cases, examples};
use super::game::{Game, Slip, Tool};
use super::link::{Link, Page};
use super::lists::{self, LockersSummary};
use super::picture::Scene;
use super::picture::poster::Poster;
use super::picture::regions::Regions;
use super::session::Session;
use super::stroke::{Spot, Stroke};
use super::undo::{Burst, Edit, Undo};
use super::{form, game, knight, partition};
use crate::api::reply::Understood;
use crate::api::respond;
use crate::puzzles::deadline::Deadline;
use crate::puzzles::grid::{Cell, Pair, Shape, Size};
use crate::puzzles::lockers::Lockers;
use crate::puzzles::partition::generate::scattered_marks;
use crate::puzzles::partition::{Layout, Outcome, Puzzle, Wall, solve};
use crate::reading::fault::Field;
use crate::reading::{self, Draft, Kind, claim};
use crate::words::figures::{regions_drawing, regions_text};
use crate::words::{Language, Wording};

fn link(address: &str) -> Link {
    Link::parse(address).unwrap()
}

fn stroke(size: Size, points: &[(f64, f64)]) -> Stroke {
    let mut spots = points.iter().map(|&(down, right)| Spot { down, right });
    let mut stroke = Stroke::new(size, spots.next().unwrap()).unwrap();
    spots.for_each(|spot| _ = stroke.extend(spot));
    stroke.ended()
}

fn random_draft(rng: &mut Rng) -> Draft {
    let size = Size {
        rows: rng.usize(1..9),
        cols: rng.usize(1..9),
    };
    let cells =
        |count: usize, seed: u64| Vec::from_iter(scattered_marks(size, count, seed).into_iter().map(Cell::pair));
    let mut list = Vec::from_iter((0..rng.usize(1..7)).map(|_| rng.i128(0..=10_i128.pow(rng.clone().u32(1..=18)))));
    match rng.u8(..4) {
        0 => {
            let mut holes = cells(rng.usize(1..5), rng.u64(..));
            Draft::Knight {
                shape: size.into(),
                moves: rng.i128(0..2000),
                start: holes.remove(0),
                holes,
            }
        }
        1 => {
            let walls: Vec<[Pair; 2]> = Wall::all(size).filter(|_| rng.u8(..20) == 0).map(Wall::pairs).collect();
            let layout = Layout::new(size, &cells(size.rows, rng.u64(..)), &walls).unwrap();
            Draft::from(&Puzzle::try_from(layout).unwrap())
        }
        2 => Draft::Lockers {
            coins: list,
            withdrawals: rng.i128(0..5000),
            modulus: rng.bool().then(|| rng.i128(1..5000)),
        },
        _ => {
            list[0] *= -1;
            list.sort();
            Draft::Gap {
                k: rng.i128(0..=list.len() as i128),
                values: list,
            }
        }
    }
}

#[test]
fn whatever_is_printed_as_a_problem_or_a_solution_reads_back() {
    let mut rng = Rng::with_seed(1);
    for _ in 0..1000 {
        let draft = random_draft(&mut rng);
        let address = form::link(&draft).address();
        assert_eq!(form::draft(&link(&address)).as_ref(), Some(&draft), "{address}");
        let json = serde_json::to_string(&Understood {
            draft: draft.clone(),
            claim: None,
        })
        .unwrap();
        for text in [&json, &format!("https://example.org/knightfold/{address}")] {
            assert_eq!(
                reading::read(draft.kind(), text).map(|reading| reading.draft).as_ref(),
                Ok(&draft),
                "{text}"
            );
        }
        assert!(!respond(&json).contains("error"), "{json}");
        if let Ok(reading::Problem::Partition(puzzle)) = draft.checked()
            && let Outcome::Solved(solution) = solve(&puzzle, &mut Deadline::unlimited())
        {
            let regions = solution.regions(&puzzle);
            for text in [regions_text(&regions), regions_drawing(puzzle.size, solution.owners())] {
                assert_eq!(claim::regions(&text, puzzle.size), Ok(regions.clone()), "{text}");
            }
        }
    }
}

/// Set `FUZZ_ROUNDS` for a longer run.
#[test]
fn no_damaged_link_text_or_request_causes_a_panic() {
    const SCRAPS: &str = "[ ] ( ) { } , ; : = - . ^ e x × % & # \" ' / | \n \t \r 0 1 9 000 ३ ⁹ − é \u{feff} \u{202f} => k n L1 e2 8x8 \
        row col start holes walls Output: null true 1e999 -170141183460469231731687303715884105728 4294967296 kept-1 ** 10^";
    let scraps: Vec<&str> = SCRAPS.split(' ').chain([" "]).collect();
    let mut rng = Rng::with_seed(2);
    for _ in 0..std::env::var("FUZZ_ROUNDS").map_or(5000, |rounds| rounds.parse().unwrap()) {
        let draft = random_draft(&mut rng);
        let json = serde_json::to_string(&Understood {
            draft: draft.clone(),
            claim: Some("0.5".into()),
        })
        .unwrap();
        let soup: String = (0..rng.usize(..14)).map(|_| *rng.choice(&scraps).unwrap()).collect();
        let mut letters: Vec<char> = rng
            .choice([json, form::link(&draft).address(), soup, "X..\n.X.\n..X".into()])
            .unwrap()
            .chars()
            .collect();
        for _ in 0..rng.usize(..4) {
            let at = rng.usize(..=letters.len());
            letters.splice(
                at..letters.len().min(at + rng.usize(..4)),
                rng.choice(&scraps).unwrap().chars(),
            );
        }
        let text = String::from_iter(letters);
        let outcome = std::panic::catch_unwind(|| read_every_way(&text));
        assert!(outcome.is_ok(), "{text:?}");
    }
}

fn read_every_way(text: &str) {
    for kind in Kind::ALL {
        let _ = reading::read(kind, text)
            .map(|reading| (reading.draft.words(Language::Thai), reading.draft.checked().is_ok()));
    }
    let _ = (
        claim::regions(text, Size::square(3)),
        Game::restored(&Puzzle::new(None, &[[0, 0]], &[]).unwrap(), text),
    );
    for problem in [r#""knight","n":4,"moves":2,"start":[1,1]"#, r#""lockers","coins":[3]"#] {
        respond(&format!(
            r#"{{"problem":{problem},"claim":{}}}"#,
            serde_json::to_string(text).unwrap()
        ));
    }
    // A sound request may be a long job, so those are only read.
    if crate::api::request::Request::from_json(text).is_err() || !text.contains("knight") {
        serde_json::from_str::<serde_json::Value>(&respond(&text.replacen('{', r#"{"time_limit_s":0,"#, 1))).unwrap();
    }
    if let Some(link) = Link::parse(text) {
        assert_eq!(Link::parse(&link.address()).as_ref(), Some(&link));
        let _ = (
            form::draft(&link),
            game::Request::new(&link),
            knight::Display::new(&link, Some(5)),
        );
    }
}

#[test]
fn every_example_is_a_sound_problem() {
    for kind in Kind::ALL {
        for (name, query) in examples(kind).iter().chain(edge_cases(kind)) {
            assert!(form::draft(&Link::new(Page::Solver(kind), query)).is_some(), "{name:?}");
        }
    }
}

#[test]
fn a_link_keeps_what_was_typed_and_names_what_is_too_long() {
    let typed = link("#/lockers")
        .with(Field::Coins, "1,000;२ &#;")
        .with(Field::Modulus, "1e9+7");
    assert_eq!(link(&typed.address()), typed);
    assert_eq!(
        lists::lockers(&link("#/lockers?coins=1,000;5;&mod=1e9+7")),
        Ok(Lockers::new(&[1000, 5], 2, Some(1_000_000_007)).unwrap())
    );
    let long = typed.with(Field::Coins, "7,".repeat(50_000));
    assert!(long.address().len() < 100 && link(&long.address()).absent_values().count() == 1);
}

#[test]
fn each_bad_field_gets_its_own_fault() {
    let fields = |faults: &[crate::reading::fault::Fault]| Vec::from_iter(faults.iter().map(|fault| fault.field));
    let setup = knight::Setup::new(&link("#/knight?n=3&k=x&r=3&c=0&holes=1,1;7,7"));
    assert_eq!(fields(&setup.faults), [Field::Moves, Field::Row, Field::Holes]);
    assert_eq!(setup.board.unwrap().holes(), [Cell::new(1, 1)]);
    assert_eq!(
        fields(&partition::Setup::new(&link("#/partition?rows=3&cols=3&n=2")).faults),
        [Field::N]
    );
    assert_eq!(
        fields(&partition::Setup::new(&link("#/partition?n=2&marks=0,0;0,1;1,1")).faults),
        [Field::Marks]
    );
    assert_eq!(partition::Setup::new(&link("#/partition?n=4&marks=0,0")).missing(), 3);
}

#[test]
fn a_click_never_overwrites_a_list_with_a_typo() {
    let click = stroke(Size::square(3), &[(2.5, 2.5)]);
    assert_eq!(
        partition::Setup::new(&link("#/partition?n=3&marks=0,0;1,")).after(partition::Tool::Marks, &click),
        None
    );
    let holed = link("#/knight?n=3&k=1&r=0&c=0&holes=1,1;x");
    assert_eq!(
        knight::Setup::new(&holed).after(&holed, knight::Tool::Dig, &click),
        None
    );
}

#[test]
fn a_burst_is_undone_as_one_and_pages_keep_their_input() {
    let mut numbers = Undo::new(0);
    let news = [(1, Burst::Stroke(1)), (2, Burst::Stroke(1)), (3, Burst::Stroke(2))]
        .map(|(n, burst)| numbers.apply(Edit::Change(n, burst)));
    assert_eq!(news, [true, false, true]);
    assert_eq!(
        [Edit::Undo, Edit::Undo, Edit::Undo, Edit::Redo].map(|edit| (numbers.apply(edit), numbers.now).1),
        [2, 0, 0, 2]
    );
    let mut session = Session::default();
    for address in ["#/gap?values=1&k=x", "#/knight", "#/gap"] {
        session.apply(Edit::Change(link(address), Burst::Alone));
    }
    assert_eq!(session.current().now.address(), "#/gap?values=1&k=x");
}

#[test]
fn a_wobbly_drag_along_a_line_draws_only_that_line() {
    let drawn = stroke(Size::square(4), &[(2.1, 0.1), (1.85, 1.4), (2.15, 2.9)]).edges;
    assert_eq!(drawn, [0, 1, 2].map(|col| Wall(Cell::new(1, col), Cell::new(2, col))));
}

#[test]
fn a_game_is_saved_in_version_1_and_damage_is_noticed() {
    let puzzle = Puzzle::new(None, &[[0, 0], [1, 1]], &[]).unwrap();
    let painted = Game::start(&puzzle).after(&puzzle, Tool::Paint, 1, &stroke(puzzle.size, &[(0.5, 0.5), (0.5, 1.5)]));
    let game = painted.after(&puzzle, Tool::Borders, 1, &stroke(puzzle.size, &[(1.0, 0.5)]));
    assert_eq!(
        (Game::key(&puzzle), game.saved()),
        ("game#/play?marks=0,0;1,1".into(), "1|0,0,,1|0,0,1,0".into())
    );
    assert_eq!(Game::restored(&puzzle, "1|0,0,,1|0,0,1,0"), Some(game));
    for damaged in [
        "",
        "2|0,0,,1|",
        "1|0,0,1|",
        "1|1,0,,1|",
        "1|0,7,,1|",
        "1|0,0,,1|0,0,1,1",
    ] {
        assert_eq!(Game::restored(&puzzle, damaged), None, "{damaged}");
    }
}

#[test]
fn only_what_cannot_come_right_is_a_slip() {
    let puzzle = Puzzle::new(None, &[[0, 0], [1, 1], [2, 2]], &[]).unwrap();
    let slips = |saved: &str| Game::restored(&puzzle, saved).unwrap().standing(&puzzle).slips;
    assert_eq!(slips("1|0,,0,,1,,,,2|"), []);
    assert!(matches!(slips("1|0,,0,0,1,,,,2|")[..], [Slip::Rule(_)]));
    assert!(matches!(
        slips("1|0,,,,1,,,,2|0,1,0,2;0,2,1,2")[..],
        [Slip::Room { marks: 0, .. }]
    ));
    assert!(matches!(slips("1|0,0,,,1,,,,2|0,0,0,1")[..], [Slip::BorderInside(_)]));
}

#[test]
fn neighbouring_regions_never_share_a_colour() {
    let size = Size::square(60);
    let marks = Vec::from_iter(size.cells().step_by(9).map(Cell::pair));
    let puzzle = Puzzle::new(Some(Shape::Square(60)), &marks, &[]).unwrap();
    let Outcome::Solved(solution) = solve(&puzzle, &mut Deadline::unlimited()) else {
        panic!()
    };
    let scene = Regions::solved(Rc::new(Layout::clone(&puzzle)), &solution, None).with_distinct_neighbours();
    for Wall(a, b) in Wall::all(size) {
        assert_eq!(scene.region(a) == scene.region(b), scene.fill(a) == scene.fill(b));
    }
}

#[test]
fn the_lockers_picture_follows_the_withdrawals() {
    let mut rng = Rng::with_seed(3);
    for _ in 0..300 {
        let coins: Vec<i128> = (0..rng.choice([1, 3, 8, 30]).unwrap())
            .map(|_| rng.i128(0..25))
            .collect();
        let lockers = Lockers::new(&coins, rng.i128(0..200), None).unwrap();
        let summary = LockersSummary::new(&lockers);
        assert_eq!(summary.stages.last().map_or(0, |stage| stage.total), lockers.total());
        for (index, stage) in summary.stages.iter().enumerate() {
            let mut left = lockers.coins().to_vec();
            lockers
                .first_withdrawals(stage.withdrawals as usize)
                .iter()
                .for_each(|step| left[step.locker] -= 1);
            assert_eq!(
                (summary.left_after(index + 1), stage.level()),
                (left.clone(), *left.iter().max().unwrap()),
                "{lockers:?}"
            );
        }
    }
}

#[test]
fn a_caption_is_never_markup() {
    let poster = Poster::of_bars(&["<b> &".into()], "", 10.0, ["", ""]);
    assert!(poster.svg.contains(">&lt;b&gt; &amp;<"));
}
