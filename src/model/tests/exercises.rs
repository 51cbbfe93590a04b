//! Exercises and practice sets, as a student goes through them.

use super::link;
use super::slides::plain;
use super::tab::{MemoryStore, Tab, run};
use crate::api::examples::pasted_example;
use crate::model::editor;
use crate::model::pasted::Pasted;
use crate::model::session::Action;
use crate::model::slides::Effect;
use crate::model::slides::notes::Note;
use crate::model::store::Store;
use crate::model::tasks::VerdictTask;
use crate::puzzles::grid::Cell;
use crate::reading::draft::Problem;
use crate::reading::fields::Kind;
use crate::reading::link::{Link, Page};
use crate::reading::named::Named;

fn exercise(problem: &str) -> Tab {
    Tab::at(&format!("#/{problem}&quiz=1"))
}

#[test]
fn a_wrong_answer_gets_a_hint_for_paper_and_never_the_answer() {
    for (problem, wrong, hint, right) in [
        (
            "knight?n=3&k=2&r=0&c=0",
            "4/22",
            "Did you count all paths (sequences of moves) as equally likely?",
            "0.0625",
        ),
        ("knight?n=3&k=2&r=0&c=0", "15/16", "probability of being lost?", "1/16"),
        (
            "knight?n=3&k=2&r=0&c=0",
            "0.31",
            "too large. A path is a sequence of moves.",
            "6.25%",
        ),
        ("knight?n=3&k=2&r=0&c=0", "0", "too small.", "4/64"),
        ("knight?n=8&k=1&r=1&c=2", "1", "too large.", "6÷8"),
        ("lockers?coins=700,1100&k=2", "1800", "each locker only once?", "2199"),
        ("lockers?coins=700,1100&k=4", "4001", "too small.", "4394"),
        ("gap?values=100,200,300,900,1000&k=4", "500", "only one end", "2300"),
    ] {
        let mut tab = exercise(problem);
        let (verdict, words) = tab.answer(wrong);
        assert_eq!(verdict, Some(false), "{problem} {wrong}");
        assert!(words.contains(hint), "{words}");
        assert!(!plain(&format!("{:?}", tab.slide())).contains(right));
        tab.note(Note::Type("1".into()));
        assert_eq!(tab.feedback().1, "");
        assert_eq!(tab.answer(right), (Some(true), "Right.".into()));
        assert!(tab.session.link().is_exercise());
    }
}

#[test]
fn what_cannot_be_judged_is_not_wrong() {
    for (problem, answer, cause) in [
        ("knight?n=8&k=4&r=6&c=4", "0.32", "too few digits"),
        ("knight?n=8&k=4&r=6&c=4", "32%", "too few digits"),
        ("knight?n=8&k=100&r=6&c=4", "0.000000", "too few digits"),
        ("knight?n=8&k=4&r=6&c=4", "32.35", "% sign"),
        ("knight?n=8&k=4&r=6&c=4", "a half", "must be a number"),
        ("lockers?coins=700,1100&k=4", "4.394", "whole number"),
        ("gap?values=1,2&k=1", "", "in the box first"),
        ("partition?marks=0,0;1,1", "", "no region yet"),
    ] {
        let (verdict, words) = exercise(problem).answer(answer);
        assert_eq!(verdict, None, "{answer}");
        assert!(words.contains(cause), "{words}");
    }
}

#[test]
fn only_show_me_ends_an_exercise_and_it_keeps_the_answer_that_came_with_the_link() {
    let mut tab = exercise("knight?n=3&k=2&r=0&c=0&claim=0.5");
    tab.press("Check");
    assert!(tab.feedback().1.starts_with("0.5 is not the answer."));
    tab.press("Show me");
    assert_eq!(tab.address(), "#/knight?n=3&k=2&r=0&c=0&claim=0.5");
    assert_eq!(tab.session.editor().tab(), editor::Tab::Check);
}

#[test]
fn a_partition_is_painted_and_its_painting_survives_a_reload() {
    let store = MemoryStore::default();
    let address = "#/partition?rows=2&cols=3&marks=0,0;1,0&quiz=1";
    let mut tab = Tab::with_store(store.clone(), address);
    tab.press("There is no solution");
    assert_eq!(tab.feedback().0, Some(false));
    tab.paint_slide(Cell::new(0, 0), Cell::new(0, 2));
    tab.paint_slide(Cell::new(1, 0), Cell::new(1, 2));
    tab.paint_slide(Cell::new(0, 2), Cell::new(1, 2));
    tab.press("Check");
    assert_eq!(tab.feedback().0, Some(false));

    let mut tab = Tab::with_store(store, address);
    tab.paint_slide(Cell::new(1, 2), Cell::new(1, 2));
    tab.press("Check");
    assert!(tab.feedback().1.contains("no region yet"));
    tab.paint_slide(Cell::new(1, 1), Cell::new(1, 2));
    tab.press("Check");
    assert_eq!(tab.feedback().0, Some(true));

    assert_eq!(exercise("partition?marks=0,0;1,1").answer("AA\nBB").0, Some(true));
    let mut tab = exercise("partition?marks=0,0;0,1;1,0");
    tab.press("There is no solution");
    assert_eq!(tab.feedback().0, Some(true));
}

#[test]
fn a_statement_explains_what_its_problem_has_and_nothing_else() {
    for (problem, part, term) in [
        ("knight?n=4&k=2&r=0&c=0", "&holes=1,2", "holes"),
        ("partition?rows=2&cols=2&marks=0,0;1,1", "&walls=0,0,0,1", "wall"),
        ("partition?rows=1&cols=4&marks=0,0;0,3", "&holes=0,1;0,2", "hole"),
        ("lockers?coins=9,14&k=4", "&mod=7", "remainder"),
    ] {
        assert!(!exercise(problem).slide().text.contains(term), "{problem}");
        assert!(
            exercise(&format!("{problem}{part}")).slide().text.contains(term),
            "{problem}"
        );
    }
    assert!(plain(&exercise("gap?values=9,-2,5&k=1").slide().text).contains("9, -2, 5."));
    assert!(plain(&exercise("knight?n=3&k=2&r=7&c=0").slide().text).contains("Row: "));
}

#[test]
fn lockers_are_drawn_alike_whatever_their_answer() {
    let drawn = |withdrawals: i64| {
        let mut tab = exercise(&format!("lockers?coins=500,90&k={withdrawals}"));
        tab.press("Withdraw from locker 2");
        tab.slide().stage.picture.clone()
    };
    assert_eq!(drawn(3), drawn(451));
    assert!(drawn(3).contains("shaded"));
}

#[test]
fn a_long_list_can_be_seen_and_downloaded() {
    let coins = Vec::from_iter((1..=3000).rev().map(|coins: u32| coins.to_string()));
    let tab = exercise(&format!("lockers?coins={}&k=5", coins.join(",")));
    let text = plain(&tab.slide().text);
    assert!(text.contains("3000, 2999, ") && text.contains("the first 2,000 of the 3,000"));
    let Effect::Save(export) = tab.effect_of("Download") else {
        panic!("no file")
    };
    assert_eq!(export.text(), Some(coins.join("\n") + "\n"));
}

/// The problems of a practice set, as its button "See why" opens them.
fn questions(kind: Kind, seed: &str) -> Vec<Link> {
    let question = |number: usize| {
        let mut tab = Tab::at(&format!("#/{}?practice={seed}&slide={number}", kind.name()));
        tab.press("Show me");
        tab.press("See why");
        tab.session.link().clone()
    };
    (1..=5).map(question).collect()
}

#[test]
fn a_seed_keeps_its_questions() {
    let sets = Kind::ALL.iter().flat_map(|&kind| questions(kind, "2027"));
    let addresses: String = sets.map(|link| link.address() + "\n").collect();
    assert_eq!(addresses, include_str!("practice-2027.txt"));
}

#[test]
fn every_question_accepts_the_apis_answer() {
    for (kind, field) in [
        (Kind::Knight, "probability"),
        (Kind::Lockers, "total"),
        (Kind::Gap, "difference"),
    ] {
        for seed in 0..12 {
            let mut tab = Tab::at(&format!("#/{}?practice={seed}", kind.name()));
            for (place, question) in questions(kind, &seed.to_string()).iter().enumerate() {
                let request = serde_json::json!({"problem": kind.name(), "text": question.address()});
                let reply: serde_json::Value = serde_json::from_str(&crate::respond(&request.to_string())).unwrap();
                tab.go_to(place);
                assert_eq!(tab.answer(reply[field].as_str().unwrap()).0, Some(true), "{question:?}");
            }
        }
    }
    let mut tab = Tab::at("#/partition?practice=1");
    for place in 0..5 {
        tab.go_to(place);
        tab.paint_solution();
        tab.press("Check");
        assert_eq!(tab.feedback().0, Some(true));
    }
}

fn summary(tab: &mut Tab) -> String {
    tab.go_to(5);
    let Effect::Copy(text) = tab.effect_of("Copy the summary") else {
        panic!("no summary")
    };
    text
}

#[test]
fn the_summary_counts_the_tries_that_were_judged_and_survives_a_reload() {
    let store = MemoryStore::default();
    let mut tab = Tab::with_store(store.clone(), "#/gap?practice=2027");
    let total = |link: &Link| match link.checked() {
        Ok(Problem::Gap(gap)) => gap.difference().to_string(),
        _ => unreachable!(),
    };
    let answers = Vec::from_iter(questions(Kind::Gap, "2027").iter().map(total));
    let tries: [&[&str]; 4] = [
        &["what?", &answers[0]],
        &["999", "999", &answers[1]],
        &["998"],
        &["997"],
    ];
    for (place, tries) in tries.iter().enumerate() {
        tab.go_to(place);
        for answer in *tries {
            tab.answer(answer);
        }
    }
    tab.press("Show me");
    tab.go_to(5);
    tab.note(Note::Type("<b>A & B</b>".into()));

    let text = summary(&mut tab);
    let results = Vec::from_iter(
        text.lines()
            .filter_map(|line| line.strip_prefix("   ")?.split('.').next()),
    );
    let expected = [
        "Solved in 1 try",
        "Solved in 2 tries",
        "Not solved, after 1 try",
        "The answer was shown, after 1 try",
        "Not answered",
    ];
    assert_eq!(results, expected);
    assert!(
        text.starts_with("Gap: practice set 2027\nName: <b>A & B</b>\nSolved: 2 of 5. Solved at the first try: 1.")
    );
    assert!(!tab.slide().stage.picture.contains("<b>"));

    let mut later = Tab::with_store(store, "#/gap?tab=learn");
    later.press("Practice");
    assert_eq!(summary(&mut later), text);
    later.press("Erase my answers");
    assert_eq!(summary(&mut later), text);
    later.press("Yes, erase");
    assert!(summary(&mut later).contains("Solved: 0 of 5"));
}

#[test]
fn two_tabs_share_one_practice_set() {
    let store = MemoryStore::default();
    let [mut first, mut second] = [(); 2].map(|()| Tab::with_store(store.clone(), "#/gap?practice=7"));
    first.answer("999");
    let key = "notes#/gap?practice=7";
    second.send(Action::Stored(key.into(), store.load(key).unwrap().unwrap()));
    assert_eq!(second.feedback().0, Some(false));
}

#[test]
fn each_example_of_a_paste_is_read_and_is_right() {
    for &kind in Kind::ALL {
        let beside = link(&format!("#/{}", kind.name()));
        let pasted = Pasted::read(&beside, pasted_example(kind), &|_| {}).unwrap();
        let case = pasted.first_link().unwrap();
        assert_eq!(case.page, Page::Solver(kind));
        let judgement = run(&VerdictTask::new(case).unwrap());
        assert!(judgement.unwrap().unwrap().is_right(), "{kind:?}");
    }
}

#[test]
fn a_link_to_a_lesson_leaves_an_exercise_without_revealing_it() {
    let mut tab = exercise("lockers?coins=700,1100&k=4");
    tab.open("#/lockers?practice=2027");
    assert_eq!(tab.slide().title, "Question 1 of 5");
    assert!(!tab.address().contains("700"));

    let mut tab = exercise("gap?values=700,1100&k=1");
    tab.press("Open the lesson");
    assert_eq!(tab.slide().title, "Guess the best split");
}
