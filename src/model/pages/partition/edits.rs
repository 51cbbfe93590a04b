//! What the grid's tools and buttons make of a partition's link.

use crate::model::forms::partition::PartitionForm;
use crate::model::stroke::Stroke;
use crate::puzzles::grid::Cell;
use crate::puzzles::partition::generate::scattered_marks;
use crate::puzzles::partition::{Layout, Wall};
use crate::reading::fields::Field;
use crate::reading::link::Link;
use crate::reading::values::Value;

/// A click adds or removes a mark, and a drag carries one to the last free cell that it passed.
/// With no mark `missing`, a click on a free cell brings the nearest one there. But among holes, any number of marks
/// may be wanted, so there it adds one.
/// `None` while a press on a mark may still become either.
pub fn marks_after(layout: &Layout, missing: usize, stroke: &Stroke) -> Option<Vec<Cell>> {
    let first = stroke.first_cell();
    let is_open = |cell: Cell| layout.size().contains(cell) && !layout.is_hole(cell);
    let is_free = |cell: Cell| is_open(cell) && (cell == first || layout.mark_at(cell).is_none());
    let last_free = *stroke.cells.iter().rfind(|&&cell| is_free(cell))?;
    let mut marks = layout.marks().to_vec();
    match layout.mark_at(first) {
        Some(region) if stroke.cells.len() > 1 => marks[region.index()] = last_free,
        Some(_) if stroke.is_over => marks.retain(|&mark| mark != first),
        Some(_) => return None,
        None if missing > 0 || !layout.holes().is_empty() => marks.push(last_free),
        None => {
            *marks.iter_mut().min_by_key(|mark| mark.steps_to(first))? = last_free;
        }
    }
    Some(marks)
}

pub fn with_marks_and_walls(link: &Link, marks: &[Cell], walls: &[Wall]) -> Link {
    link.with_value(Field::Marks, &Value::of_cells(marks))
        .with_value(Field::Walls, &Value::of_walls(walls))
}

pub fn with_holes(link: &Link, holes: &[Cell]) -> Link {
    link.with_value(Field::Holes, &Value::of_cells(holes))
}

/// The same grid and holes with only these marks: no walls, and no claim about the old puzzle.
fn with_only_marks(link: &Link, marks: &[Cell]) -> Link {
    with_marks_and_walls(link, marks, &[]).without(Field::Claim)
}

/// The marks and walls go first. The holes go only from a grid that has nothing else, since they set its shape.
pub fn cleared(link: &Link) -> Link {
    let has_only_holes = link.text(Field::Marks).is_empty() && link.text(Field::Walls).is_empty();
    let without_marks = with_only_marks(link, &[]);
    if has_only_holes {
        with_holes(&without_marks, &[])
    } else {
        without_marks
    }
}

pub fn scatter(link: &Link, seed: u64) -> Link {
    let form = PartitionForm::read(link);
    match form.layout {
        Some(layout) => with_only_marks(link, &scattered_marks(layout.open_cells(), form.wanted, seed)),
        None => with_only_marks(link, &[]),
    }
}

pub fn drop_outside(link: &Link) -> Link {
    match PartitionForm::read(link).layout {
        Some(layout) => with_holes(
            &with_marks_and_walls(link, layout.marks(), layout.walls()),
            layout.holes(),
        ),
        None => link.clone(),
    }
}

pub fn toggle_rectangle(link: &Link) -> Link {
    if link.is_rectangle() {
        let square = link.with(Field::N, link.text(Field::Rows));
        square.without(Field::Rows).without(Field::Cols)
    } else {
        as_rectangle(link)
    }
}

/// The same grid, with its size told apart from its number of marks.
pub fn as_rectangle(link: &Link) -> Link {
    if link.is_rectangle() {
        return link.clone();
    }
    let side = link.text(Field::N);
    link.with(Field::Rows, side).with(Field::Cols, side)
}
