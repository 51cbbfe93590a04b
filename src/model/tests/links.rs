//! Whatever the pages write reads back the same.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::drafts::{draft, puzzle};
use super::link;
use super::tab::{Tab, run};
use crate::api::examples::{edge_cases, examples};
use crate::api::json::Understood;
use crate::api::respond;
use crate::model::forms::partition::link_to;
use crate::model::pages::play::request::PlayRequest;
use crate::model::tasks::LockersTask;
use crate::puzzles::deadline::Deadline;
use crate::puzzles::lockers::Lockers;
use crate::puzzles::partition::{Outcome, solve};
use crate::reading::draft::Problem;
use crate::reading::fields::{Field, Kind};
use crate::reading::link::{Link, Page};
use crate::reading::named::Named;
use crate::reading::{claim, text};
use crate::words::figures::{regions_drawing, regions_text};

const SITE: &str = "https://example.org/knightfold/";

/// What someone may type into a field: numbers, signs that mean something in an address, a judge's label, or anything.
fn typed_text() -> impl Strategy<Value = String> {
    prop_oneof![
        "[0-9]{1,3}",
        "[0-9,; .e+&=#%?/)\"'\n-]{0,8}",
        "(1,|1 )?(Output|answer|expected|=>)(: 5|-)?",
        any::<String>(),
    ]
}

/// The fields of a problem that a link can hold.
fn link_fields(kind: Kind) -> Vec<Field> {
    let specs = kind.table().iter().filter(|spec| spec.link_name.is_some());
    specs.map(|spec| spec.field).chain([Field::Claim]).collect()
}

#[test]
fn every_example_is_a_sound_problem() {
    for &kind in Kind::ALL {
        for (name, query) in examples(kind).iter().chain(edge_cases(kind)) {
            assert!(Link::new(Page::Solver(kind), query).checked().is_ok(), "{name:?}");
        }
    }
}

#[test]
fn a_link_keeps_what_was_typed_and_names_what_is_too_long() {
    let typed = link("#/lockers")
        .with(Field::Coins, "1,000;२ &#;")
        .with(Field::Modulus, "1e9+7");
    assert_eq!(link(&typed.address()), typed);

    let Ok(Problem::Lockers(lockers)) = link("#/lockers?coins=1,000;5;&mod=1e9+7").checked() else {
        panic!("the link is sound");
    };
    assert_eq!(lockers, Lockers::new(&[1000, 5], 2, Some(1_000_000_007)).unwrap());

    let long = typed.with(Field::Coins, &"7,".repeat(50_000));
    assert!(long.address().len() < 100);
    assert_eq!(link(&long.address()).absent_values().count(), 1);
}

#[test]
fn a_pasted_link_is_read_as_the_address_bar_reads_it() {
    let mut tab = Tab::at("#/lockers");
    tab.paste("#/lockers?coins=1,000;11;&k=2");
    let summary = run(&LockersTask(tab.session.link().clone())).unwrap();
    assert_eq!(summary.total, 1999);
}

#[test]
fn an_answer_after_a_pasted_link_is_its_claim() {
    for text in ["#/gap?values=1,5&k=1\nOutput: 4", "#/gap?values=1,5&k=1=>4"] {
        let mut tab = Tab::at("#/gap");
        tab.paste(text);
        assert_eq!(tab.address(), "#/gap?values=1,5&k=1&claim=4", "{text}");
    }
}

proptest! {
    #![proptest_config(crate::seeded::cases(1000))]

    #[test]
    fn a_problem_reads_back_from_its_link_and_its_json(draft in draft()) {
        let address = Link::from(&draft).address();
        prop_assert!(link(&address).checked().is_ok(), "{}", address);
        prop_assert_eq!(link(&address).draft(), Ok(draft.clone()), "{}", address);

        let understood = Understood { draft: draft.clone(), claim: None };
        let json = serde_json::to_string(&understood).unwrap();
        for text in [&json, &format!("{SITE}{address}")] {
            let read = text::read(draft.kind(), text).and_then(|mut cases| cases.remove(0).draft);
            prop_assert_eq!(read.as_ref(), Ok(&draft), "{}", text);
        }
        prop_assert!(!respond(&json).contains("error"), "{}", json);
    }

    #[test]
    fn a_solution_reads_back_as_a_list_and_as_a_drawing(puzzle in puzzle()) {
        if let Outcome::Solved(solution) = solve(&puzzle, &mut Deadline::unlimited()) {
            let regions = solution.regions(&puzzle);
            for text in [regions_text(&regions), regions_drawing(puzzle.size(), solution.owners())] {
                prop_assert_eq!(claim::regions(&text, &puzzle), Ok(regions.clone()), "{}", text);
            }
        }
    }

    #[test]
    fn a_link_reads_back_whatever_was_typed_into_it(
        draft in draft(),
        edits in vec((any::<Index>(), typed_text()), 0..4),
        site in select(&["", SITE]),
    ) {
        let mut tab = Tab::at(&Link::from(&draft).address());
        let fields = link_fields(draft.kind());
        for (place, text) in edits {
            tab.type_in(*place.get(&fields), &text);
        }
        let written = tab.session.link();
        prop_assert_eq!(&link(&written.address()), written);

        let mut other = Tab::at(&Link::bare(written.page).address());
        other.paste(&format!("{site}{}", written.address()));
        prop_assert_eq!(other.session.link(), written);
    }

    #[test]
    fn a_link_to_play_gives_its_puzzle_and_pastes_into_the_solver(puzzle in puzzle()) {
        let address = link_to(Page::Play, &puzzle).address();
        prop_assert_eq!(PlayRequest::of(&link(&address)), PlayRequest::Play(puzzle.clone().into()));

        let mut tab = Tab::at("#/partition");
        tab.paste(&address);
        prop_assert_eq!(tab.session.link(), &link_to(Page::Solver(Kind::Partition), &puzzle));
    }
}
