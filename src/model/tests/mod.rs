//! The model's tests by subject, and what they share.

mod boards;
mod code;
mod coming_back;
mod daily;
mod damage;
mod drafts;
mod editing;
mod exercises;
mod games;
mod help;
mod lessons;
mod links;
mod lists;
mod pictures;
mod playing;
mod pointed;
mod reasons;
mod referee;
mod released;
mod releasing;
mod setting;
mod slides;
mod solutions;
mod tab;
mod tables;

use super::stroke::{Spot, Stroke};
use crate::puzzles::grid::{Cell, Size};
use crate::reading::link::Link;

fn link(address: &str) -> Link {
    Link::parse(address).unwrap()
}

/// A finished drag through these points, each given in cells down and right from the corner.
fn stroke(size: Size, points: &[(f64, f64)]) -> Stroke {
    let mut spots = points.iter().map(|&(down, right)| Spot { down, right });
    let mut stroke = Stroke::new(size, spots.next().unwrap()).unwrap();
    for spot in spots {
        stroke.extend(spot);
    }
    stroke.ended()
}

/// A finished drag from the centre of one cell to that of another.
fn drag(size: Size, from: Cell, to: Cell) -> Stroke {
    let mut stroke = Stroke::new(size, Spot::centre(from)).unwrap();
    stroke.extend(Spot::centre(to));
    stroke.ended()
}

fn click(size: Size, cell: Cell) -> Stroke {
    drag(size, cell, cell)
}
