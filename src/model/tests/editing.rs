//! Typing, pasting, undo, and moving between pages.

use super::link;
use super::tab::{MemoryStore, Tab};
use crate::model::editor::Edit;
use crate::model::forms::knight::KnightForm;
use crate::model::forms::partition::PartitionForm;
use crate::model::pages::knight::KnightAction;
use crate::model::pages::lockers::{ListEdit, one_by_one};
use crate::model::session::{Action, Session};
use crate::model::undo::{Burst, Undo};
use crate::puzzles::grid::Cell;
use crate::reading::fault::Fault;
use crate::reading::fields::Field;
use crate::reading::named::Scale;
use crate::words::Language;

fn fields(faults: &[Fault]) -> Vec<Field> {
    faults.iter().map(|fault| fault.field).collect()
}

#[test]
fn four_edits_in_a_row_all_keep_their_values() {
    let mut tab = Tab::at("#/knight?n=8&k=4&r=6&c=4");
    tab.type_in(Field::N, "9");
    tab.type_in(Field::Moves, "7");
    tab.type_in(Field::Row, "2");
    tab.type_in(Field::Col, "3");
    assert_eq!(tab.address(), "#/knight?n=9&k=7&r=2&c=3");
}

#[test]
fn edits_of_single_lockers_all_keep_their_values() {
    let mut tab = Tab::at("#/lockers?coins=10,11,12&k=2");
    tab.send(ListEdit::Type(0, "1,000".into()));
    tab.send(ListEdit::Nudge(1, 1));
    tab.send(ListEdit::Remove(2));
    tab.send(ListEdit::Add);
    assert_eq!(tab.address(), "#/lockers?coins=1,000;12;5;&k=2");

    // The view may still show a locker that is gone.
    assert!(!tab.send(ListEdit::Type(3, "7".into())));
    assert_eq!(tab.address(), "#/lockers?coins=1,000;12;5;&k=2");
}

#[test]
fn each_bad_field_gets_its_own_fault() {
    let knight = KnightForm::read(&link("#/knight?n=3&k=x&r=3&c=0&holes=1,1;7,7"));
    assert_eq!(fields(&knight.faults), [Field::Moves, Field::Row, Field::Holes]);
    assert_eq!(knight.board.unwrap().holes(), [Cell::new(1, 1)]);

    let partition = |address: &str| PartitionForm::read(&link(address));
    assert_eq!(fields(&partition("#/partition?rows=3&cols=3&n=2").faults), [Field::N]);
    assert_eq!(
        fields(&partition("#/partition?n=2&marks=0,0;0,1;1,1").faults),
        [Field::Marks]
    );
    assert_eq!(partition("#/partition?n=4&marks=0,0").missing(), 3);
}

#[test]
fn a_burst_is_undone_as_one() {
    let mut numbers = Undo::new(0);
    for (number, stroke, steps) in [(1, 1, 1), (2, 1, 1), (3, 2, 2)] {
        numbers.change(number, Burst::Stroke(stroke));
        assert_eq!(numbers.steps(), steps);
    }
    for earlier in [2, 0, 0] {
        numbers.undo();
        assert_eq!(*numbers.now(), earlier);
    }
    numbers.redo();
    assert_eq!(*numbers.now(), 2);
}

#[test]
fn the_keystrokes_in_one_field_make_one_entry_in_the_history() {
    let mut tab = Tab::at("#/knight?n=8&k=4&r=6&c=4");
    assert!(tab.type_in(Field::Moves, "1"));
    assert!(!tab.type_in(Field::Moves, "12"));
    assert!(tab.type_in(Field::N, "9"));

    tab.send(Edit::Undo);
    assert_eq!(tab.address(), "#/knight?n=8&k=12&r=6&c=4");
    tab.send(Edit::Undo);
    assert_eq!(tab.address(), "#/knight?n=8&k=4&r=6&c=4");
}

#[test]
fn pages_keep_their_input() {
    let mut tab = Tab::at("#/gap?values=1&k=x");
    tab.open("#/knight");
    tab.open("#/gap");
    assert_eq!(tab.address(), "#/gap?values=1&k=x");
}

#[test]
fn the_reading_of_an_earlier_paste_is_dropped() {
    let mut tab = Tab::at("#/knight");
    let earlier = tab.start_paste("3 2 0 0");
    tab.paste("5 6 1 2");
    tab.send(earlier);
    assert_eq!(tab.address(), "#/knight?n=5&k=6&r=1&c=2");
}

#[test]
fn a_misread_paste_leaves_the_fields_alone() {
    let mut tab = Tab::at("#/knight?n=8&k=4&r=6&c=4");
    tab.paste("3 2 0");
    assert!(tab.session.editor().paste_box().misread().is_some());
    assert_eq!(tab.address(), "#/knight?n=8&k=4&r=6&c=4");
}

#[test]
fn going_back_to_a_long_value_finds_it_at_hand() {
    let coins = "7,".repeat(50_000);
    let mut tab = Tab::at("#/lockers");
    tab.type_in(Field::Coins, &coins);
    let earlier = tab.address();
    tab.type_in(Field::Withdrawals, "3");

    tab.open(&earlier);
    assert_eq!(tab.address(), earlier);
    assert_eq!(tab.session.link().text(Field::Coins), coins);
}

#[test]
fn a_chosen_language_outlives_the_page_and_overrules_the_browsers() {
    let store = MemoryStore::default();
    let visit = || Session::new(Box::new(store.clone()), &["fr".into(), "hi-IN".into()], 1);
    assert_eq!(visit().language, Language::Hindi);
    visit().apply(Action::ChooseLanguage(Language::Thai));
    assert_eq!(visit().language, Language::Thai);
}

#[test]
fn undo_passes_over_how_the_problem_is_shown() {
    let mut tab = Tab::at("#/knight?n=8&k=4&r=6&c=4");
    tab.type_in(Field::N, "9");
    assert!(!tab.send(KnightAction::Seek(1)));
    assert!(!tab.send(KnightAction::ChooseScale(Scale::Logarithmic)));
    tab.send(Edit::Undo);
    assert_eq!(tab.address(), "#/knight?n=8&k=4&r=6&c=4&scale=log&step=1");
}

#[test]
fn undo_goes_on_from_where_back_led() {
    let mut tab = Tab::at("#/knight?n=8&k=4&r=6&c=4");
    tab.type_in(Field::N, "9");
    tab.type_in(Field::Holes, "0,0");
    tab.open("#/knight?n=9&k=4&r=6&c=4");
    tab.send(Edit::Undo);
    assert_eq!(tab.address(), "#/knight?n=8&k=4&r=6&c=4");
}

#[test]
fn a_semicolon_in_a_locker_stays_as_typed_and_is_a_fault() {
    let mut tab = Tab::at("#/lockers?coins=1,2&k=2");
    tab.send(ListEdit::Type(0, "10;11".into()));
    assert_eq!(one_by_one(tab.session.link()).unwrap(), ["10;11", "2"]);
    let faults = tab.session.link().checked().err().unwrap();
    assert_eq!(fields(&faults), [Field::Coins]);
    assert_eq!(faults[0].entry, Some(0));
}

#[test]
fn a_bare_list_keeps_the_other_fields_and_a_whole_problem_does_not() {
    let mut tab = Tab::at("#/gap?values=1,2,3&k=3");
    tab.paste("8\n4\n5\n9\n10\n");
    assert_eq!(tab.address(), "#/gap?values=8,4,5,9,10&k=3");

    for whole_problem in ["8 9 k=2", "8 9\nOutput: 17"] {
        tab.open("#/lockers?coins=1&k=5&mod=7");
        tab.paste(whole_problem);
        assert_eq!(tab.session.link().problem().address(), "#/lockers?coins=8,9&k=2");
    }
}

#[test]
fn a_paste_that_is_read_late_does_not_overwrite_a_later_edit() {
    let mut tab = Tab::at("#/knight?n=8&k=4&r=6&c=4");
    let late = tab.start_paste("3 2 0 0");
    tab.type_in(Field::Moves, "9");
    tab.send(late);
    assert_eq!(tab.address(), "#/knight?n=8&k=9&r=6&c=4");
}
