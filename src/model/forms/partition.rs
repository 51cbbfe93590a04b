//! The fields of the partition page, and of a puzzle to play.

use std::collections::BTreeSet;
use std::rc::Rc;

use super::has_unread_list;
use crate::puzzles::grid::{Pair, Size};
use crate::puzzles::invalid::Flaw;
use crate::puzzles::partition::play::deduce::Level;
use crate::puzzles::partition::{LONGEST_SIDE, Layout, Puzzle};
use crate::reading::draft::{Draft, Problem};
use crate::reading::fault::{Cause, Fault};
use crate::reading::fields::{Field, Kind};
use crate::reading::link::{Link, Page};
use crate::reading::link_fields::LinkFields;
use crate::reading::named::Named;

/// The largest grid that can be played.
pub const LONGEST_PLAYED: usize = 15;

/// As much of the puzzle as the fields make sense of.
#[derive(Debug, PartialEq)]
pub struct PartitionForm {
    pub faults: Vec<Fault>,
    /// What lies on the grid.
    pub layout: Option<Rc<Layout>>,
    /// The number of marks that make the puzzle complete.
    pub wanted: usize,
    /// The whole puzzle, once it is complete and no field is at fault.
    pub puzzle: Option<Rc<Puzzle>>,
}

impl PartitionForm {
    pub fn read(link: &Link) -> Self {
        let mut fields = LinkFields::of_problem(link);
        let wanted = fields.values.whole(Field::N).unwrap_or(0) as usize;
        let layout = read_layout(link, &mut fields);
        let mut puzzle = None;
        if let Some(layout) = &layout {
            fields.note(check_count(layout, wanted));
            if layout.marks().len() == wanted
                && let Some(Problem::Partition(whole)) = fields.problem(Kind::Partition)
            {
                puzzle = Some(whole);
            }
        }
        Self {
            faults: fields.faults,
            layout: layout.map(Rc::new),
            wanted,
            puzzle: puzzle.map(Rc::new),
        }
    }

    /// How many more marks are wanted.
    pub fn missing(&self) -> usize {
        let placed = self.layout.as_ref().map_or(0, |layout| layout.marks().len());
        self.wanted.saturating_sub(placed)
    }

    /// The number of open cells, if nothing is wrong but that the marks cannot share them yet. Marks and holes are added
    /// one by one, so a puzzle passes through such numbers while it is set.
    pub fn cells_not_yet_shared(&self) -> Option<usize> {
        let layout = self.layout.as_ref()?;
        let is_being_set = self.missing() > 0 || !layout.holes().is_empty();
        let is_indivisible = |fault: &Fault| matches!(fault.cause, Cause::Flaw(Flaw::Indivisible { .. }));
        let has_no_other_fault = matches!(&self.faults[..], [only] if is_indivisible(only));
        (is_being_set && has_no_other_fault).then(|| layout.open_area())
    }

    /// The faults that are more than unfinished work.
    pub fn errors(&self) -> &[Fault] {
        match self.cells_not_yet_shared() {
            Some(_) => &[],
            None => &self.faults,
        }
    }

    pub fn lies_partly_outside(&self) -> bool {
        let is_off_grid = |fault: &Fault| matches!(fault.cause, Cause::Flaw(Flaw::OffGrid(..)));
        self.faults.iter().any(is_off_grid)
    }

    /// The layout, if editing it on the grid would lose nothing that was typed.
    pub fn layout_to_edit(&self) -> Option<&Layout> {
        if has_unread_list(&self.faults) {
            return None;
        }
        self.layout.as_deref()
    }
}

/// Marks, walls and holes that make no layout are a fault, but the grid is drawn with as many of them as can be.
fn read_layout(link: &Link, fields: &mut LinkFields) -> Option<Layout> {
    // With a bad side, n must not be taken for the side of a square.
    if link.is_rectangle() {
        fields.values.whole(Field::Rows)?;
        fields.values.whole(Field::Cols)?;
    }
    let size: Size = fields.values.shape()?.checked(LONGEST_SIDE).ok()?;
    let marks = fields.values.cells(Field::Marks).to_vec();
    let walls = fields.values.walls(Field::Walls).to_vec();
    let mut holes = fields.values.cells(Field::Holes).to_vec();
    let layout =
        |marks: &[Pair], walls: &[[Pair; 2]], holes: &[Pair]| Layout::new(size, marks, walls)?.with_holes(holes);
    if let Some(layout) = fields.note(layout(&marks, &walls, &holes)) {
        return Some(layout);
    }
    holes.retain(|hole| size.locate(*hole).is_some() && !marks.contains(hole));
    layout(&sound_marks(size, marks), &sound_walls(size, walls), &holes).ok()
}

/// The marks that lie on the grid, each once.
fn sound_marks(size: Size, mut marks: Vec<Pair>) -> Vec<Pair> {
    let mut seen = BTreeSet::new();
    marks.retain(|&mark| size.locate(mark).is_some_and(|cell| seen.insert(cell)));
    marks
}

/// The walls that stand between neighbours on the grid.
fn sound_walls(size: Size, mut walls: Vec<[Pair; 2]>) -> Vec<[Pair; 2]> {
    walls.retain(|wall| match wall.map(|pair| size.locate(pair)) {
        [Some(a), Some(b)] => a.is_beside(b),
        _ => false,
    });
    walls
}

/// Checks the number of marks wanted, unless that is itself at fault and so 0.
fn check_count(layout: &Layout, wanted: usize) -> Result<(), Fault> {
    if wanted == 0 {
        return Ok(());
    }
    layout.check_shared_by(wanted).map_err(|flaw| flaw.on(Field::N))?;
    if layout.marks().len() > wanted {
        return Err(Flaw::TooMany { most: wanted }.on(Field::Marks));
    }
    Ok(())
}

/// The puzzle's own link, on the partition page or in play.
pub fn link_to(page: Page, puzzle: &Puzzle) -> Link {
    Link::from(&Draft::from(puzzle)).on(page)
}

/// The link for a player, which shows no solution. `None` if the grid is too large to play.
pub fn play_link(puzzle: &Puzzle, level: Option<Level>) -> Option<Link> {
    let link = link_to(Page::Play, puzzle);
    let labelled = level.map(|level| link.with(Field::Level, level.name()));
    can_be_played(puzzle).then(|| labelled.unwrap_or(link))
}

pub fn can_be_played(puzzle: &Puzzle) -> bool {
    puzzle.size().longest_side() <= LONGEST_PLAYED
}
