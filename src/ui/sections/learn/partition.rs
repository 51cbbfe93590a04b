//! The partition's lesson: backtracking.

use yew::prelude::*;

use super::parts::{Lesson, lesson_prose, small_example};
use crate::model::lessons::partition::{Backtracking, Try};
use crate::model::picture::regions::hue;
use crate::puzzles::grid::Cell;
use crate::puzzles::partition::{Layout, Region, Wall};
use crate::ui::page_props::PageProps;
use crate::words::Language;
use crate::words::figures::{grouped, joined, region_name};
use crate::words::lessons::{Passage, teach};

pub const LESSON: Lesson = Lesson {
    idea: &[Passage::PartitionIdea, Passage::PartitionMethod],
    formula: None,
    why: &[Passage::PartitionWhy, Passage::PartitionWhyNext],
    cost: Passage::PartitionCost,
    mistakes: &[
        Passage::PartitionSnake,
        Passage::PartitionGreedy,
        Passage::PartitionNoUndo,
        Passage::PartitionRepeats,
    ],
};

pub fn working(language: Language, search: &Backtracking) -> Html {
    let tries = grouped(search.tries);
    let ending = if search.is_solved {
        teach!(language, PartitionSolved, tries)
    } else if search.tries == 0 {
        teach!(language, PartitionNoStart)
    } else {
        teach!(language, PartitionExhausted, tries)
    };
    html! {
        <>
            {lesson_prose(Passage::PartitionShapes.text(language))}
            <p class="chips">
                for (region, &count) in search.layout.regions().zip(&search.shapes) {
                    <span style={tint(region)}><b>{region_name(region)}</b>{format!(" {} ", grouped(count))}</span>
                }
            </p>
            if search.tries > 0 {
                {lesson_prose(Passage::PartitionTries.text(language))}
                <div class="tries">{for search.shown.iter().map(|shown| picture(language, &search.layout, shown))}</div>
            }
            {lesson_prose(&ending)}
        </>
    }
}

pub fn too_large(page: &PageProps) -> Html {
    html! {
        <>
            {lesson_prose(Passage::PartitionTooLarge.text(page.language))}
            {small_example(page)}
        </>
    }
}

pub fn cost(language: Language, search: &Backtracking) -> String {
    let shapes: usize = search.shapes.iter().sum();
    teach!(language, PartitionCostHere, grouped(shapes), grouped(search.tries))
}

fn tint(region: Region) -> String {
    format!("background: {}", hue(region).css())
}

fn picture(language: Language, layout: &Layout, shown: &Try) -> Html {
    let size = layout.size();
    let laid = layout.regions().filter(|&region| shown.owners.contains(&Some(region)));
    let mut label = teach!(language, TryLaid, joined(laid.map(region_name), ", "));
    if let Some(cell) = shown.stuck_at {
        label = format!("{label} {}", teach!(language, TryStuck, cell));
    }
    html! {
        <figure>
            <div role="img" aria-label={label} style={format!("--across: {}", size.cols)}>
                {for size.cells().map(|cell| square(layout, shown, cell))}
            </div>
            <figcaption>{teach!(language, Try, grouped(shown.number))}</figcaption>
        </figure>
    }
}

/// Each cell draws its own top and left sides.
fn square(layout: &Layout, shown: &Try, cell: Cell) -> Html {
    let size = layout.size();
    let owner_of = |cell: Cell| shown.owners[size.index(cell)];
    let mut class = Classes::new();
    for (side, wall, border) in [((-1, 0), "wall-top", "cut-top"), ((0, -1), "wall-left", "cut-left")] {
        match size.shift(cell, side) {
            Some(next) if layout.has_wall(Wall::between(cell, next)) => class.push(wall),
            Some(next) if owner_of(next) != owner_of(cell) => class.push(border),
            _ => {}
        }
    }
    let text = layout.mark_at(cell).map(region_name).unwrap_or_default();
    if layout.is_hole(cell) {
        class.push("hole");
    }
    if shown.stuck_at == Some(cell) {
        class.push("stuck");
    }
    html! {
        <span {class} style={owner_of(cell).map(tint)}>{text}</span>
    }
}
