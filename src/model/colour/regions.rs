//! The regions' colours.

use super::Colour;
use crate::puzzles::partition::{Layout, Region};

/// The regions' colours, as red, green and blue.
const PALETTE: [u32; 12] = [
    0x4c9be8, 0xf2a33c, 0x4fbf7b, 0xe8698f, 0x9d7fe8, 0xe3d23c, 0x35c2c9, 0xc9825a, 0xa5c94a, 0xd56fd8, 0x8496ad,
    0xf0705a,
];
/// How opaque a region's colour is, of 255.
const OPACITY: u8 = 0x78;

/// A region's own colour, whatever its neighbours have.
pub fn hue(region: Region) -> Colour {
    palette_colour(region.index())
}

/// A game's colours, which stay as they are. Past the palette's end, a region takes the colour that is farthest away.
pub fn game_colours(layout: &Layout) -> Vec<Colour> {
    let mut colours: Vec<Colour> = layout.regions().take(PALETTE.len()).map(hue).collect();
    for &mark in layout.marks().iter().skip(PALETTE.len()) {
        let nearest_use = |colour: &Colour| {
            let uses = layout.marks().iter().zip(&colours).filter(|(_, used)| *used == colour);
            uses.map(|(other, _)| other.steps_to(mark)).min()
        };
        colours.extend((0..PALETTE.len()).map(palette_colour).max_by_key(nearest_use));
    }
    colours
}

/// The palette's colours repeat without end.
fn palette_colour(index: usize) -> Colour {
    let [_, red, green, blue] = PALETTE[index % PALETTE.len()].to_be_bytes();
    Colour([red, green, blue, OPACITY])
}

/// Each region's colour, given its neighbours: never one of theirs, and its own where it can be.
pub fn distinct_colours(neighbours: Vec<Vec<Region>>) -> Vec<Colour> {
    let mut colours: Vec<Colour> = (0..neighbours.len()).map(palette_colour).collect();
    for Colouring { region, must_avoid } in colouring_order(neighbours) {
        let is_unused = |&colour: &Colour| must_avoid.iter().all(|other| colours[other.index()] != colour);
        let mut choices = (0..PALETTE.len()).map(|shift| palette_colour(region.index() + shift));
        colours[region.index()] = choices.find(is_unused).unwrap_or(palette_colour(0));
    }
    colours
}

/// A region to colour, and those of its neighbours that are coloured before it.
struct Colouring {
    region: Region,
    must_avoid: Vec<Region>,
}

/// An order in which the palette never runs out. A map always has a region with at most five neighbours, which can be
/// coloured last; and what is left without it is a map too.
fn colouring_order(mut neighbours: Vec<Vec<Region>>) -> Vec<Colouring> {
    let mut order = Vec::new();
    let mut waiting: Vec<Region> = (0..neighbours.len()).map(Region::new).collect();
    while !waiting.is_empty() {
        let has_few_neighbours = |region: &mut Region| neighbours[region.index()].len() < PALETTE.len();
        let mut removed: Vec<Region> = waiting.extract_if(.., has_few_neighbours).collect();
        if removed.is_empty() {
            // Someone's own regions may be in pieces, and then they are no map.
            removed.append(&mut waiting);
        }

        for region in removed {
            let must_avoid = std::mem::take(&mut neighbours[region.index()]);
            for other in &must_avoid {
                neighbours[other.index()].retain(|&neighbour| neighbour != region);
            }
            order.push(Colouring { region, must_avoid });
        }
    }
    order.reverse();
    order
}
