//! Presses and drags on the solvers' boards.

use super::tab::Tab;
use super::{click, drag, stroke};
use crate::model::cursor::{Cursor, Gesture, Pointer};
use crate::model::editor::Edit;
use crate::model::forms::knight::{HeatmapSettings, KnightForm};
use crate::model::forms::partition::PartitionForm;
use crate::model::pages::knight::{KnightAction, KnightTool};
use crate::model::pages::partition::PartitionAction;
use crate::model::stroke::{Spot, Stroke};
use crate::puzzles::grid::{Cell, Size};
use crate::puzzles::partition::Wall;
use crate::reading::fields::Field;

const SIZE: Size = Size::square(3);

#[test]
fn a_wobbly_drag_along_a_line_draws_only_that_line() {
    let drawn = stroke(Size::square(4), &[(2.1, 0.1), (1.85, 1.4), (2.15, 2.9)]).edges;
    assert_eq!(drawn, [0, 1, 2].map(|col| Wall(Cell::new(1, col), Cell::new(2, col))));
}

#[test]
fn a_click_never_overwrites_a_list_with_a_typo() {
    let click = click(SIZE, Cell::new(2, 2));

    let marked = "#/partition?n=3&marks=0,0;1,";
    let mut tab = Tab::at(marked);
    tab.send(PartitionAction::Stroke(click.clone()));
    assert_eq!(tab.address(), marked);

    let holed = "#/knight?n=3&k=1&r=0&c=0&holes=1,1;x";
    tab.open(holed);
    tab.send(KnightAction::ChooseTool(KnightTool::Dig));
    tab.send(KnightAction::Stroke(click));
    assert_eq!(tab.address(), holed);
}

#[test]
fn a_drag_digs_around_the_knight_and_is_undone_as_one() {
    let plain = "#/knight?n=3&k=1&r=0&c=1";
    let mut tab = Tab::at(plain);
    tab.send(KnightAction::ChooseTool(KnightTool::Dig));

    let mut stroke = Stroke::new(SIZE, Spot::centre(Cell::new(0, 0))).unwrap();
    for col in 0..3 {
        stroke.extend(Spot::centre(Cell::new(0, col)));
        tab.send(KnightAction::Stroke(stroke.clone()));
    }
    assert_eq!(tab.session.link().text(Field::Holes), "0,0;0,2");

    tab.send(Edit::Undo);
    assert_eq!(tab.address(), plain);
}

#[test]
fn the_knight_stops_short_of_a_hole() {
    let mut tab = Tab::at("#/knight?n=3&k=1&r=2&c=2&holes=0,2");
    tab.send(KnightAction::Stroke(drag(SIZE, Cell::new(0, 0), Cell::new(0, 2))));
    assert_eq!(tab.address(), "#/knight?n=3&k=1&r=0&c=1&holes=0,2");
}

fn inspected(tab: &Tab) -> Option<Cell> {
    let form = KnightForm::read(tab.session.link());
    let settings = HeatmapSettings::read(tab.session.link(), form.knight.as_deref());
    tab.session.knight.inspected_square(&form, &settings)
}

#[test]
fn the_knights_square_is_inspected_unless_another_on_the_board_was_picked() {
    let mut tab = Tab::at("#/knight?n=3&k=1&r=0&c=1&view=survival");
    assert_eq!(inspected(&tab), None);

    tab.send(KnightAction::ChooseTool(KnightTool::Inspect));
    assert_eq!(inspected(&tab), Some(Cell::new(0, 1)));
    tab.send(KnightAction::Stroke(click(SIZE, Cell::new(2, 2))));
    assert_eq!(inspected(&tab), Some(Cell::new(2, 2)));
    tab.type_in(Field::N, "2");
    assert_eq!(inspected(&tab), Some(Cell::new(0, 1)));
}

#[test]
fn inspecting_where_the_knight_is_begins_on_a_square_that_it_can_reach() {
    let first_inspected = |address: &str| {
        let mut tab = Tab::at(address);
        tab.send(KnightAction::ChooseTool(KnightTool::Inspect));
        inspected(&tab)
    };
    assert_eq!(first_inspected("#/knight?n=3&k=2&r=0&c=0"), Some(Cell::new(0, 0)));
    assert_eq!(
        first_inspected("#/knight?n=3&k=3&r=0&c=0&holes=1,2"),
        Some(Cell::new(2, 1))
    );
    assert_eq!(first_inspected("#/knight?n=3&k=3&r=1&c=1"), Some(Cell::new(1, 1)));
}

#[test]
fn pressing_the_end_of_an_arrow_explains_that_number_a_move_earlier() {
    let mut tab = Tab::at("#/knight?n=3&k=4&r=0&c=0&step=3");
    tab.send(KnightAction::ChooseTool(KnightTool::Inspect));
    assert_eq!(inspected(&tab), Some(Cell::new(1, 2)));
    tab.send(KnightAction::Stroke(click(SIZE, Cell::new(2, 0))));
    assert_eq!(inspected(&tab), Some(Cell::new(2, 0)));
    assert_eq!(tab.address(), "#/knight?n=3&k=4&r=0&c=0&step=2");
    tab.send(KnightAction::Stroke(click(SIZE, Cell::new(0, 0))));
    assert_eq!(tab.address(), "#/knight?n=3&k=4&r=0&c=0&step=2");
}

#[test]
fn undo_stays_at_the_move_that_is_shown() {
    let mut tab = Tab::at("#/knight?n=3&k=10&r=0&c=0&step=3");
    tab.send(KnightAction::ChooseTool(KnightTool::Dig));
    tab.send(KnightAction::Stroke(click(SIZE, Cell::new(2, 2))));
    tab.send(Edit::Undo);
    assert_eq!(tab.address(), "#/knight?n=3&k=10&r=0&c=0&step=3");
}

#[test]
fn marks_among_holes_count_down_from_the_number_that_was_typed() {
    let form = |tab: &Tab| PartitionForm::read(tab.session.link());
    let mut tab = Tab::at("#/partition?n=3&rows=3&cols=3&marks=&holes=1,1");
    assert_eq!(
        (form(&tab).cells_not_yet_shared(), form(&tab).errors()),
        (Some(8), &[][..])
    );

    tab.type_in(Field::N, "4");
    for (placed, [row, col]) in (1..).zip([[0, 0], [0, 2], [2, 0], [2, 2]]) {
        tab.send(PartitionAction::Stroke(click(SIZE, Cell::new(row, col))));
        assert_eq!((form(&tab).missing(), form(&tab).faults), (4 - placed, Vec::new()));
    }
    tab.send(PartitionAction::Clear);
    assert_eq!((form(&tab).missing(), form(&tab).faults), (4, Vec::new()));
    tab.send(PartitionAction::Clear);
    assert_eq!(tab.session.link().text(Field::Holes), "");

    tab.send(PartitionAction::ToggleRectangle);
    assert_eq!(form(&tab).layout.unwrap().size(), SIZE);
}

#[test]
fn marks_come_and_move_and_go_while_the_grid_keeps_its_size() {
    let mut tab = Tab::at("#/partition?marks=0,0;1,1;2,2");
    tab.send(PartitionAction::Stroke(click(SIZE, Cell::new(1, 1))));
    assert_eq!(tab.address(), "#/partition?marks=0,0;2,2&n=3");
    tab.send(PartitionAction::Stroke(drag(SIZE, Cell::new(0, 0), Cell::new(0, 2))));
    assert_eq!(tab.address(), "#/partition?marks=0,2;2,2&n=3");
    tab.send(PartitionAction::Stroke(click(SIZE, Cell::new(1, 0))));
    assert_eq!(tab.address(), "#/partition?marks=0,2;2,2;1,0&n=3");
}

#[test]
fn sound_marks_and_walls_outlast_the_bad_ones_beside_them() {
    let mut tab = Tab::at("#/partition?n=3&marks=0,0;0,0;9,9&walls=0,0,0,1;0,0,2,2");
    tab.send(PartitionAction::Stroke(click(SIZE, Cell::new(1, 1))));
    assert_eq!(tab.address(), "#/partition?n=3&marks=0,0;1,1&walls=0,0,0,1");
}

/// The holes after these gestures with the Dig tool.
fn dug_by(gestures: &[Gesture]) -> String {
    let mut tab = Tab::at("#/knight?n=3&k=1&r=2&c=2");
    tab.send(KnightAction::ChooseTool(KnightTool::Dig));
    let mut cursor = Cursor::new(SIZE);
    for &gesture in gestures {
        if let Some(stroke) = cursor.follow(gesture, false) {
            tab.send(KnightAction::Stroke(stroke));
        }
    }
    tab.session.link().text(Field::Holes).into()
}

#[test]
fn shift_and_the_arrows_dig_a_line() {
    let down = Gesture::Key {
        offset: (1, 0),
        is_shifted: true,
    };
    assert_eq!(dug_by(&[down, down]), "0,0;1,0;2,0");
}

#[test]
fn a_move_with_no_button_down_ends_the_stroke() {
    let [first, second, third] = [0, 1, 2].map(|col| Spot::centre(Cell::new(0, col)));
    let press = Gesture::Press(first, Pointer::Mouse);
    assert_eq!(
        dug_by(&[press, Gesture::Drag(second), Gesture::Hover(third)]),
        "0,0;0,1"
    );
    assert_eq!(dug_by(&[press, Gesture::Hover(second), Gesture::Drag(third)]), "0,0");
}
