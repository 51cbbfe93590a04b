//! Damaged links, texts and requests get a reply, and never a panic.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::drafts::draft;
use crate::api::examples;
use crate::api::json::Understood;
use crate::api::request::Request;
use crate::api::respond;
use crate::model::forms::knight::{HeatmapSettings, KnightForm};
use crate::model::forms::partition::PartitionForm;
use crate::model::game::saved;
use crate::model::pages::play::request::PlayRequest;
use crate::model::pasted::Pasted;
use crate::puzzles::grid::{Shape, Size};
use crate::puzzles::knight::{Board, Knight};
use crate::puzzles::partition::{Layout, Puzzle};
use crate::reading::claim;
use crate::reading::draft::Draft;
use crate::reading::fields::Kind;
use crate::reading::layer;
use crate::reading::link::{Link, Page};
use crate::reading::named::Named;
use crate::words::Language;

/// Pieces of text that mean something to some reader, with spaces between.
const SCRAPS: &str = "[ ] ( ) { } , ; : = - . ^ e x × % & # \" ' / | \n \t \r 0 1 9 000 ३ ⁹ − é \u{feff} \u{202f} => \
    k n L1 e2 8x8 row col start holes walls Output: null true 1e999 -170141183460469231731687303715884105728 \
    4294967296 kept-1 ** 10^ o Input: <b> &#65; ``` piece king style day sheet quiz";

/// What people bring, in the forms that no draft is written in.
const BROUGHT: &[&str] = &[
    "X..\n.X.\n..X",
    "o-x\n---\nx--",
    "<p><b>Input:</b> n = 3, k = 2, row = 0, column = 0</p>\nOutput: 0.0625",
    "2\n2 1\n5 3\n1 2\n7",
    "assertEquals(14, f([2, 5], 4));",
    "locker,coins\n\"A 1\",\"1,000\"\nB,5",
    "[[0.25, 0.0],\n [1/8, 1e-3]]",
    "#/knight?n=4&k=2&r=0&c=0&piece=1,3&quiz=1",
    "#/play?n=6&style=holes&level=hard&seed=7&sheet=12",
    "#/play?day=20270131",
];

/// Set `FUZZ_ROUNDS` for a longer run.
fn rounds() -> u32 {
    std::env::var("FUZZ_ROUNDS").map_or(5000, |rounds| rounds.parse().unwrap())
}

fn scrap() -> impl Strategy<Value = &'static str> {
    let scraps: Vec<&str> = SCRAPS.split(' ').chain([" "]).collect();
    select(scraps)
}

fn request(draft: Draft) -> String {
    let claim = Some("0.5".into());
    serde_json::to_string(&Understood { draft, claim }).unwrap()
}

/// A request, a link, something brought, or mere scraps.
fn undamaged_text() -> impl Strategy<Value = String> {
    prop_oneof![
        draft().prop_map(request),
        draft().prop_map(|draft| Link::from(&draft).address()),
        select(BROUGHT).prop_map(String::from),
        vec(scrap(), 0..14).prop_map(|scraps| scraps.concat()),
    ]
}

prop_compose! {
    /// In a few places, a scrap stands in for a few letters.
    fn damaged_text()(text in undamaged_text(), cuts in vec((any::<Index>(), 0..4_usize, scrap()), 0..4)) -> String {
        let mut letters: Vec<char> = text.chars().collect();
        for (place, length, scrap) in cuts {
            let start = place.index(letters.len() + 1);
            let end = letters.len().min(start + length);
            letters.splice(start..end, scrap.chars());
        }
        String::from_iter(letters)
    }
}

fn assert_replies(request: &str) {
    let reply: serde_json::Value = serde_json::from_str(&respond(request)).unwrap();
    assert!(reply.is_object(), "{request}");
}

fn read_as_problem(text: &str) {
    for &kind in Kind::ALL {
        let Ok(pasted) = Pasted::read(&examples::first(Page::Solver(kind)), text, &|_| {}) else {
            continue;
        };
        for case in pasted.cases {
            assert!(case.words(Language::Thai).is_none_or(|words| !words.is_empty()));
            assert!(case.link.is_none_or(|link| link.page.kind() == kind));
        }
    }
}

fn read_as_answer(text: &str) {
    for holes in [&[][..], &[[1, 1]]] {
        let layout = Layout::new(Size::square(3), &[], &[]).unwrap();
        let _ = claim::regions(text, &layout.with_holes(holes).unwrap());
    }
    let _ = saved::read(&Puzzle::new(None, &[[0, 0]], &[], &[]).unwrap(), text);
    let _ = layer::read(text, Size::square(2));
    let claim = serde_json::to_string(text).unwrap();
    for problem in [r#""knight","n":4,"moves":2,"start":[1,1]"#, r#""lockers","coins":[3]"#] {
        assert_replies(&format!(r#"{{"problem":{problem},"claim":{claim}}}"#));
    }
}

fn read_as_request(text: &str) {
    // A sound request about a knight may be a long job, so those are only read.
    if Request::from_json(text).is_err() || !text.contains("knight") {
        assert_replies(&text.replacen('{', r#"{"time_limit_s":0,"#, 1));
    }
}

fn read_as_link(text: &str) {
    let Some(link) = Link::parse(text) else { return };
    assert_eq!(Link::parse(&link.address()).as_ref(), Some(&link));
    let _ = link.draft();
    let _ = link.checked();
    KnightForm::read(&link);
    PartitionForm::read(&link);
    PlayRequest::of(&link);

    let board = Board::new(Shape::Square(4), &[]).unwrap();
    let knight = Knight::new(board, 5, [0, 0]).unwrap();
    assert!(HeatmapSettings::read(&link, Some(&knight)).step <= 5);
}

proptest! {
    #![proptest_config(crate::seeded::cases(rounds()))]

    #[test]
    fn no_damaged_link_text_or_request_causes_a_panic(text in damaged_text()) {
        read_as_problem(&text);
        read_as_answer(&text);
        read_as_request(&text);
        read_as_link(&text);
    }
}
