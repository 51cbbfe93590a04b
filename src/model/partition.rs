//! The partition page: its fields, and what a stroke on its grid does.

use std::rc::Rc;

use super::form::{self, Fields, cells_text, has_unread_list, is_on, is_rectangle, walls_text};
use super::link::{Link, Page};
use super::stroke::{Stroke, toggle};
use crate::puzzles::grid::Cell;
use crate::puzzles::partition::generate::scattered_marks;
use crate::puzzles::partition::{LONGEST_SIDE, Layout, MOST_MARKS, Puzzle, Wall};
use crate::reading::Draft;
use crate::reading::fault::{Cause, Fault, Field};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Marks,
    Walls,
}

/// As much of the puzzle as the fields make sense of.
#[derive(Debug, PartialEq)]
pub struct Setup {
    pub faults: Vec<Fault>,
    /// The link with `n` written out, so that it stays put while marks come and go.
    pub link: Link,
    /// What lies on the grid.
    pub layout: Option<Rc<Layout>>,
    pub wanted: usize,
    pub puzzle: Option<Rc<Puzzle>>,
}

impl Setup {
    pub fn new(link: &Link) -> Self {
        let mut lists = Fields::new(link);
        let (mut marks, mut walls) = (
            lists.cells(Field::Marks).unwrap_or_default(),
            lists.walls().unwrap_or_default(),
        );
        let given = if marks.is_empty() {
            link.get(Field::Rows).unwrap_or("5").into()
        } else {
            marks.len().to_string()
        };
        let link = link.with(Field::N, link.get(Field::N).unwrap_or(&given));
        let mut fields = Fields::new(&link);
        fields.faults = lists.faults;

        let size = fields
            .shape(LONGEST_SIDE)
            .and_then(|shape| shape.checked(LONGEST_SIDE).ok());
        let wanted = match size {
            _ if is_rectangle(&link) => fields.number(Field::N, 1, MOST_MARKS as i128).map_or(0, |n| n as usize),
            size => size.map_or(0, |size| size.rows),
        };
        let layout = size.and_then(|size| {
            fields.note(Layout::new(size, &marks, &walls)).or_else(|| {
                marks.retain(|&mark| is_on(size, mark));
                walls.retain(|wall| wall.iter().all(|&cell| is_on(size, cell)));
                Layout::new(size, &marks, &walls)
                    .or_else(|_| Layout::new(size, &marks, &[]))
                    .or_else(|_| Layout::new(size, &[], &[]))
                    .ok()
            })
        });
        match layout.as_ref().filter(|_| wanted > 0) {
            Some(&Layout { size, .. }) if !size.area().is_multiple_of(wanted) => {
                fields
                    .faults
                    .push(Cause::Indivisible { marks: wanted, size }.on(Field::N));
            }
            Some(layout) if layout.marks.len() > wanted => {
                fields.faults.push(Cause::TooMany { most: wanted }.on(Field::Marks))
            }
            _ => {}
        }
        let faults = fields.faults;
        let complete = layout
            .clone()
            .filter(|layout| faults.is_empty() && layout.marks.len() == wanted);
        Self {
            puzzle: complete.and_then(|layout| layout.try_into().ok()).map(Rc::new),
            layout: layout.map(Rc::new),
            faults,
            link,
            wanted,
        }
    }

    pub fn missing(&self) -> usize {
        self.wanted
            .saturating_sub(self.layout.as_ref().map_or(0, |layout| layout.marks.len()))
    }

    pub fn lies_partly_outside(&self) -> bool {
        self.faults
            .iter()
            .any(|fault| matches!(fault.cause, Cause::OffGrid(..)))
    }

    fn holding(&self, marks: &[Cell], walls: &[Wall]) -> Link {
        let link = self
            .link
            .with(Field::Marks, cells_text(marks.iter().map(|mark| mark.pair())));
        link.with_optional(Field::Walls, &walls_text(walls.iter().map(|wall| wall.pairs())))
    }

    pub fn trimmed(&self) -> Link {
        self.layout
            .as_ref()
            .map_or_else(|| self.cleared(), |layout| self.holding(&layout.marks, &layout.walls))
    }

    pub fn cleared(&self) -> Link {
        self.holding(&[], &[]).without(&[Field::Claim])
    }

    pub fn random(&self, seed: u64) -> Link {
        let marks = self
            .layout
            .as_ref()
            .map(|layout| scattered_marks(layout.size, self.wanted, seed));
        self.holding(&marks.unwrap_or_default(), &[]).without(&[Field::Claim])
    }

    pub fn toggle_rectangle(&self) -> Link {
        let (link, side) = (&self.link, self.link.text(Field::N));
        if is_rectangle(link) {
            link.without(&[Field::Rows, Field::Cols])
        } else {
            link.with(Field::Rows, side).with(Field::Cols, side)
        }
    }

    /// A click adds or removes a mark, and a drag carries one to the last free cell that it passed.
    pub fn after(&self, tool: Tool, stroke: &Stroke) -> Option<Link> {
        let layout = self.layout.as_ref().filter(|_| !has_unread_list(&self.faults))?;
        if tool == Tool::Walls {
            return (!stroke.edges.is_empty())
                .then(|| self.holding(&layout.marks, &toggle(&layout.walls, &stroke.edges)));
        }
        let (mut marks, first) = (layout.marks.clone(), stroke.cells[0]);
        let last_free = *stroke
            .cells
            .iter()
            .rfind(|&&cell| cell == first || layout.mark_at(cell).is_none())?;
        match layout.mark_at(first) {
            Some(index) if stroke.cells.len() > 1 => marks[index] = last_free,
            Some(_) if stroke.is_over => marks.retain(|&mark| mark != first),
            Some(_) => return None,
            None => marks.push(last_free),
        }
        Some(self.holding(&marks, &layout.walls))
    }
}

/// The puzzle's own link, on the partition page or in play.
pub fn link_to(page: Page, puzzle: &Puzzle) -> Link {
    let mut link = form::link(&Draft::from(puzzle));
    link.page = page;
    link
}
