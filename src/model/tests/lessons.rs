//! Each step of each lesson, held to the solvers.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::subsequence;

use super::link;
use super::slides::plain;
use super::tab::Tab;
use crate::model::code::CodeAction;
use crate::model::editor;
use crate::model::pages::slides::SlideAction;
use crate::model::slides::Command;
use crate::model::slides::notes::Note;
use crate::puzzles::deadline::Deadline;
use crate::puzzles::grid::{Cell, Size};
use crate::puzzles::knight::recursion::{CallTree, count_calls};
use crate::puzzles::knight::results::exact;
use crate::puzzles::knight::{Knight, survival};
use crate::puzzles::partition::check::verified;
use crate::puzzles::partition::textbook::backtrack;
use crate::puzzles::partition::{Outcome, Puzzle, Wall, solve};
use crate::reading::draft::Problem;
use crate::reading::fields::Kind;
use crate::reading::named::Named;
use crate::tester::source::CodeLanguage;
use crate::words::Language;
use crate::words::figures::{grouped, joined};

fn on_own(address: &str, slide: usize) -> Tab {
    Tab::at(&format!("{address}&own=1&slide={slide}"))
}

fn uses_own(tab: &Tab) -> bool {
    !tab.slide().text.contains("stands-in")
}

fn problem(address: &str) -> Problem {
    link(address).checked().ok().unwrap()
}

fn knight_at(address: &str) -> Knight {
    let Problem::Knight(knight) = problem(address) else {
        unreachable!()
    };
    knight
}

/// The recursion itself, with a count of its calls.
fn calls(knight: &Knight, square: Cell, moves: u64, known: &mut Option<Vec<(Cell, u64)>>) -> usize {
    if let Some(known) = known {
        if known.contains(&(square, moves)) {
            return 1;
        }
        known.push((square, moves));
    }
    let next = knight.board().landings(square).filter(|_| moves > 0);
    1 + next.map(|to| calls(knight, to, moves - 1, known)).sum::<usize>()
}

/// Small boards with up to two holes in their last row.
fn knights() -> impl Strategy<Value = String> {
    (4..=8, 4..=8, 1..=5, 0..3, 0..4, vec(0..4, 0..3)).prop_map(|(rows, cols, moves, row, col, holes)| {
        let holes = joined(holes.iter().map(|col| format!("{},{col}", rows - 1)), ";");
        format!("#/knight?rows={rows}&cols={cols}&k={moves}&r={row}&c={col}&holes={holes}")
    })
}

/// A mark for each row, and a few walls.
fn puzzles() -> impl Strategy<Value = Puzzle> {
    (2_usize..=5, 2_usize..=4).prop_flat_map(|(rows, cols)| {
        let size = Size { rows, cols };
        let marks = subsequence(Vec::from_iter(size.cells().map(Cell::pair)), rows).prop_shuffle();
        let walls = subsequence(Vec::from_iter(Wall::all(size).map(Wall::pairs)), 0..4);
        (marks, walls).prop_map(move |(marks, walls)| Puzzle::new(Some(size.into()), &marks, &walls, &[]).unwrap())
    })
}

proptest! {
    #![proptest_config(crate::seeded::cases(60))]

    #[test]
    fn the_trees_have_the_calls_of_the_recursion(address in knights()) {
        let knight = knight_at(&address).after(3);
        let plain = calls(&knight, knight.start(), 3, &mut None);
        let memoised = calls(&knight, knight.start(), 3, &mut Some(Vec::new()));
        prop_assert_eq!(count_calls(&knight), plain as f64);
        prop_assert_eq!(CallTree::new(&knight, true).calls(), memoised);

        let mut tab = on_own(&address, 3);
        prop_assume!(uses_own(&tab));
        tab.note(Note::Seek(3));
        let words = format!("makes {plain} calls");
        prop_assert!(tab.slide().stage.caption.contains(&words));
        tab.go_to(3);
        tab.press("With memoisation");
        let words = format!("makes {memoised} calls, not {plain}");
        prop_assert!(tab.slide().stage.caption.contains(&words));
    }

    #[test]
    fn each_table_takes_the_solvers_fraction_and_no_other(address in knights()) {
        let knight = knight_at(&address);
        let mut tab = on_own(&address, 5);
        prop_assume!(uses_own(&tab));
        for moves in 1..=knight.moves() {
            if moves > 1 {
                tab.press("Next table");
            }
            let so_far = knight.after(moves);
            let wrong = 0.9 * survival(&so_far, &mut Deadline::unlimited()).unwrap().to_f64();
            prop_assert_eq!(tab.answer(&format!("{wrong:.9}")).0, Some(false));
            let fraction = exact::fraction(&so_far, &mut Deadline::unlimited()).unwrap();
            prop_assert_eq!(tab.answer(&fraction).0, Some(true));
        }
        prop_assert!(tab.feedback().1.contains("the answer to our problem"));
    }

    #[test]
    fn the_simulation_comes_near_the_solvers_answer(address in knights()) {
        let mut tab = on_own(&address, 2);
        prop_assume!(uses_own(&tab));
        tab.press("Simulate 10,000");
        prop_assert_eq!(tab.feedback().1, "");
        tab.seek_end();
        let survivors: f64 = tab.feedback().1.split(' ').nth(2).unwrap().replace(',', "").parse().unwrap();
        let answer = survival(&knight_at(&address), &mut Deadline::unlimited()).unwrap().to_f64();
        prop_assert!((survivors / 10_000.0 - answer).abs() < 0.02);
    }

    #[test]
    fn backtracking_solves_what_the_solver_does_and_pruning_changes_only_the_tries(puzzle in puzzles()) {
        let [plain, pruned] = [false, true].map(|prunes| backtrack(&puzzle, prunes).unwrap());
        let has_solution = matches!(solve(&puzzle, &mut Deadline::unlimited()), Outcome::Solved(_));
        prop_assert_eq!([plain.is_solved, pruned.is_solved], [has_solution; 2]);
        prop_assert!(pruned.tries.len() <= plain.tries.len());
        if has_solution {
            let owners = &plain.tries.last().unwrap().owners;
            prop_assert_eq!(owners, &pruned.tries.last().unwrap().owners);
            prop_assert!(verified(&puzzle, &Vec::from_iter(owners.iter().flatten().copied())).is_some());
        }
    }

    #[test]
    fn the_exchanges_and_the_search_end_at_the_solvers_total(coins in vec(0..=16_i64, 2..=8), k in 1..=20_i64) {
        prop_assume!(k <= coins.iter().sum());
        let address = format!("#/lockers?coins={}&k={k}", joined(&coins, ","));
        let Problem::Lockers(lockers) = problem(&address) else { unreachable!() };
        let total = lockers.total();

        let mut tab = on_own(&address, 2);
        tab.seek_end();
        let ending = format!("The answer is {total}.");
        prop_assert!(tab.feedback().1.ends_with(&ending));

        tab.go_to(3);
        while !tab.slide().activity.prompt.is_empty() {
            let prompt = tab.slide().activity.prompt.clone();
            let level: i64 = prompt.rsplit(' ').find_map(|word| word.parse().ok()).unwrap();
            let yellow = tab.slide().stage.picture.matches(r#"class="shaded""#).count() as i64 - 1;
            prop_assert_eq!(yellow, coins.iter().map(|coins| (coins - level).max(0)).sum::<i64>());
            let is_enough = coins.iter().map(|coins| (coins - level).max(0)).sum::<i64>() <= k;
            tab.press(if is_enough { "No" } else { "Yes" });
            prop_assert_eq!(tab.feedback().0, Some(false));
            tab.press(if is_enough { "Yes" } else { "No" });
            prop_assert_eq!(tab.feedback().0, Some(true));
            prop_assert_eq!(&tab.slide().activity.prompt, &prompt);
            tab.press("Go on");
        }
        let ending = format!("= {total}.");
        prop_assert!(tab.feedback().1.ends_with(&ending));
    }

    #[test]
    fn the_swaps_lead_from_one_end_to_the_other(values in vec(-99..=99_i64, 2..=10), k in 1..10_usize) {
        let k = k.min(values.len() - 1);
        let address = format!("#/gap?values={}&k={k}", joined(&values, ","));
        let Problem::Gap(gap) = problem(&address) else { unreachable!() };
        let mut tab = on_own(&address, 2);
        for split in gap.candidates() {
            let words = format!("sum is {}, and the difference is {}.", grouped(split.chosen), grouped(split.difference()));
            prop_assert!(tab.slide().stage.caption.ends_with(&words));
            tab.seek_end();
        }
        let ending = format!("the answer is {}.", grouped(gap.difference()));
        prop_assert!(tab.feedback().1.ends_with(&ending));
    }
}

#[test]
fn every_step_has_a_picture_and_something_to_do_in_every_language() {
    for (&kind, steps) in Kind::ALL.iter().zip([6, 4, 5, 3]) {
        let mut tab = Tab::at(&format!("#/{}?tab=learn", kind.name()));
        assert_eq!(tab.slide().steps.len(), steps);
        for (step, language) in (0..steps).flat_map(|step| Language::ALL.map(|language| (step, language))) {
            tab.session.language = language;
            tab.go_to(step);
            let slide = tab.slide();
            assert!(
                !slide.stage.picture.is_empty() || slide.stage.puzzle.is_some(),
                "{kind:?} {step}"
            );
            assert!(!slide.activity.prompt.is_empty(), "{kind:?} {step}");
            assert!(!slide.text.contains(['*', '{']), "{}", slide.text);
        }
    }
}

#[test]
fn the_knights_answer_stays_hidden_until_its_table_is_filled_in() {
    let mut tab = Tab::at("#/knight?tab=learn");
    tab.press("Below 10%");
    for step in 0..5 {
        tab.go_to(step);
        assert!(!format!("{:?}", tab.slide().activity).contains("3.9"));
    }
    assert!(tab.answer("2").1.contains("divide the sum by 8"));
    assert!(tab.answer("1").1.contains("Did you divide by 2?"));
    assert_eq!(tab.answer("0.3").0, None);
    tab.press("Show me");
    tab.press("Next table");
    assert_eq!(tab.answer("1/8").1, "Right. (4/8 + 4/8) ÷ 8 = 8/64.");
    tab.press("Next table");
    tab.press("Show me");
    assert!(
        tab.feedback()
            .1
            .ends_with("it is 3.91%. Your guess, “Below 10%”, was right.")
    );
}

#[test]
fn the_questions_on_growth_have_their_answers() {
    let mut tab = Tab::at("#/knight?slide=3");
    tab.seek_end();
    let years = count_calls(&knight_at("#/knight?n=8&k=30&r=0&c=0")) / 1e9 / (365.25 * 86_400.0);
    assert!((2e6..3e6).contains(&years), "{years}");
    assert!(tab.feedback().1.contains("more than 2,000,000 years"));
    tab.go_to(3);
    assert!(tab.answer("1920").1.contains("0 moves left"));
    assert_eq!(tab.answer("1,984").0, Some(true));
    tab.open("#/lockers?slide=3");
    assert_eq!(tab.answer("100 seconds").0, Some(true));
}

#[test]
fn a_plan_by_hand_is_judged_and_then_improved() {
    let mut tab = Tab::at("#/lockers?tab=learn");
    for locker in [4, 4, 4, 1, 1, 1, 1, 2] {
        tab.press(&format!("Withdraw from locker {locker}"));
    }
    assert!(tab.feedback().1.starts_with("You took 13 coins. A better plan exists."));
    tab.go_to(1);
    assert_eq!(
        tab.slide().stage.caption,
        "This is your plan from the first step. Its total is 13."
    );
    tab.go_to(0);
    tab.press("Start again");
    for locker in [2, 2, 2, 2, 3, 2] {
        tab.press(&format!("Withdraw from locker {locker}"));
    }
    assert_eq!(tab.feedback().0, Some(true));
}

#[test]
fn a_split_is_best_only_at_the_solvers_difference() {
    let mut tab = Tab::at("#/gap?tab=learn");
    for value in ["11", "15"] {
        tab.press(value);
    }
    assert!(tab.feedback().1.starts_with("The difference is 8. A larger"));
    for value in ["11", "15", "2", "4"] {
        tab.press(value);
    }
    assert_eq!(tab.feedback().0, Some(true));
}

#[test]
fn a_problem_that_does_not_suit_gets_the_example_and_the_limits() {
    for address in [
        "#/knight?n=100&k=1e12&r=0&c=0",
        "#/knight?n=3&k=2&r=1&c=1",
        "#/knight?n=x&k=2&r=0&c=0",
        "#/knight?n=5&k=2&r=0&c=0&piece=king",
        "#/partition?rows=8&cols=8&marks=0,0;7,7",
        "#/lockers?coins=3,1&k=99",
        "#/gap?values=4,-1,7&k=0",
    ] {
        assert!(
            plain(&on_own(address, 1).slide().text).contains("The lesson needs"),
            "{address}"
        );
    }
}

#[test]
fn a_step_has_a_link_that_leaves_the_pages_problem_alone() {
    let mut tab = Tab::at("#/knight?n=5&k=2&r=0&c=0");
    tab.open("#/knight?tab=learn&slide=99");
    assert_eq!(tab.slide().title, "The code");
    tab.send(SlideAction::Command(Command::Turn { by: -1, count: 6 }));
    tab.press("Use my own problem");
    assert_eq!(
        tab.session.editor().address(),
        "#/knight?n=5&k=2&r=0&c=0&tab=learn&own=1&slide=5"
    );
    tab.open("#/knight?n=3&k=2&r=0&c=0");
    assert_eq!(tab.session.editor().tab(), editor::Tab::Explore);
}

#[test]
fn the_last_step_puts_a_program_with_a_bug_into_the_editor() {
    let mut tab = Tab::at("#/gap?slide=3");
    tab.press("C++");
    tab.press("Fix a bug");
    let program = tab.session.workbench().shown();
    assert_eq!(tab.session.editor().tab(), editor::Tab::Code);
    assert_eq!(program.language, CodeLanguage::Cpp);
    assert_eq!(program.text, include_str!("../../../solutions/with_bug/gap.cpp"));

    tab.send(CodeAction::Type("// mine".into()));
    for button in ["Fix a bug", "Fix a bug", "Write my own"] {
        tab.open("#/gap?slide=3");
        tab.press(button);
    }
    assert_eq!(tab.session.workbench().shown().text, "// mine");
}

#[test]
fn a_search_with_no_try_shows_the_cell_that_stops_it() {
    let slide = on_own("#/partition?marks=0,0;0,1;1,0", 2).slide();
    assert!(slide.stage.caption.starts_with("No shape fits the cell with ✕."));
    assert_eq!(slide.activity.prompt, "");
}
