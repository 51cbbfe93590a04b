//! The backtracking's shapes and tries.

use maud::{Markup, html};

use super::{WriteUp, prose};
use crate::model::colour::regions::hue;
use crate::model::lessons::partition::{Backtracking, Try};
use crate::puzzles::grid::Cell;
use crate::puzzles::partition::{Layout, Region, Wall};
use crate::words::Language;
use crate::words::figures::{grouped, joined, region_name};
use crate::words::lessons::{Passage, teach};

pub fn write_up(language: Language, search: &Backtracking) -> WriteUp {
    let tries = grouped(search.tries);
    let ending = if search.is_solved {
        teach!(language, PartitionSolved, tries)
    } else if search.tries == 0 {
        teach!(language, PartitionNoStart)
    } else {
        teach!(language, PartitionExhausted, tries)
    };
    let body = html! {
        (prose(Passage::PartitionShapes.text(language)))
        p.chips {
            @for (region, &count) in search.layout.regions().zip(&search.shapes) {
                span style=(tint(region)) { b { (region_name(region)) } " " (grouped(count)) " " }
            }
        }
        @if search.tries > 0 {
            (prose(Passage::PartitionTries.text(language)))
            div.tries {
                @for shown in &search.shown { (picture(language, &search.layout, shown)) }
            }
        }
        (prose(&ending))
    };
    let shapes: usize = search.shapes.iter().sum();
    WriteUp::of_body(body, teach!(language, PartitionCostHere, grouped(shapes), tries))
}

pub fn too_large(language: Language) -> WriteUp {
    WriteUp {
        body: prose(Passage::PartitionTooLarge.text(language)).into_string(),
        is_cut_short: true,
        ..WriteUp::default()
    }
}

fn tint(region: Region) -> String {
    format!("background: {}", hue(region).css())
}

fn picture(language: Language, layout: &Layout, shown: &Try) -> Markup {
    let size = layout.size();
    let laid = layout.regions().filter(|&region| shown.owners.contains(&Some(region)));
    let mut label = teach!(language, TryLaid, joined(laid.map(region_name), ", "));
    if let Some(cell) = shown.stuck_at {
        label = format!("{label} {}", teach!(language, TryStuck, cell));
    }
    html! {
        figure {
            div role="img" aria-label=(label) style={ "--across: " (size.cols) } {
                @for cell in size.cells() { (square(layout, shown, cell)) }
            }
            figcaption { (teach!(language, Try, grouped(shown.number))) }
        }
    }
}

/// Each cell draws its own top and left sides.
fn square(layout: &Layout, shown: &Try, cell: Cell) -> Markup {
    let size = layout.size();
    let owner_of = |cell: Cell| shown.owners[size.index(cell)];
    let mut classes = Vec::new();
    for (side, wall, border) in [((-1, 0), "wall-top", "cut-top"), ((0, -1), "wall-left", "cut-left")] {
        match size.shift(cell, side) {
            Some(next) if layout.has_wall(Wall::between(cell, next)) => classes.push(wall),
            Some(next) if owner_of(next) != owner_of(cell) => classes.push(border),
            _ => {}
        }
    }
    let text = layout.mark_at(cell).map(region_name).unwrap_or_default();
    if layout.is_hole(cell) {
        classes.push("hole");
    }
    if shown.stuck_at == Some(cell) {
        classes.push("stuck");
    }
    html! {
        span class=(classes.join(" ")) style=[owner_of(cell).map(tint)] { (text) }
    }
}
