//! The questions of a practice set, from easy to hard. A seed keeps its questions, so nothing here may change.

use std::ops::RangeInclusive;

use fastrand::Rng;

use crate::puzzles::grid::{Cell, Size};
use crate::puzzles::knight::Quantity;
use crate::puzzles::knight::textbook::Layer;
use crate::puzzles::partition::generate::{Order, Style, generate};
use crate::puzzles::partition::play::deduce::Level;
use crate::reading::draft::{Draft, Problem};
use crate::reading::fields::Kind;
use crate::reading::link::{Link, Page};
use crate::words::figures::joined;

pub const QUESTIONS: usize = 5;

/// The side of the board, the number of moves, and the number of holes.
const KNIGHTS: [(usize, u64, usize); QUESTIONS] = [(5, 1, 0), (4, 2, 0), (6, 2, 0), (5, 2, 3), (4, 3, 1)];

const PARTITIONS: [(i128, Level, Style); QUESTIONS] = [
    (4, Level::Easy, Style::Walls),
    (5, Level::Easy, Style::Holes),
    (5, Level::Medium, Style::Walls),
    (6, Level::Medium, Style::Holes),
    (6, Level::Hard, Style::Holes),
];

/// The length of a list, the range of its entries, and the range of k.
type ListShape = (usize, RangeInclusive<i64>, RangeInclusive<i64>);

const LOCKERS: [ListShape; QUESTIONS] = [
    (2, 3..=12, 2..=2),
    (3, 3..=12, 4..=5),
    (5, 2..=15, 8..=11),
    (3, 20..=45, 25..=35),
    (4, 100..=300, 200..=350),
];

const GAPS: [ListShape; QUESTIONS] = [
    (4, 1..=9, 1..=1),
    (6, 1..=15, 2..=2),
    (7, 1..=25, 5..=5),
    (7, -12..=9, 2..=3),
    (8, -60..=60, 5..=6),
];

/// The question at this place of the set.
pub fn question(kind: Kind, seed: &str, place: usize) -> Link {
    let mut rng = Rng::with_seed(number_of(seed).wrapping_add(place as u64));
    let list_link = |name: &str, shape: &ListShape, rng: &mut Rng| {
        let (entries, k) = list(shape, rng);
        Link::new(Page::Solver(kind), &format!("{name}={}&k={k}", joined(entries, ",")))
    };
    match kind {
        Kind::Knight => knight(KNIGHTS[place], &mut rng),
        Kind::Partition => partition(PARTITIONS[place], &mut rng),
        Kind::Lockers => list_link("coins", &LOCKERS[place], &mut rng),
        Kind::Gap => list_link("values", &GAPS[place], &mut rng),
    }
}

/// FNV-1a. The standard library's hash may change from one version to the next.
fn number_of(seed: &str) -> u64 {
    let mix = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    seed.bytes().fold(0xcbf2_9ce4_8422_2325, mix)
}

/// A knight that may stay on the board and may leave it. Each hole is in reach, so it matters.
fn knight((side, moves, holes): (usize, u64, usize), rng: &mut Rng) -> Link {
    let size = Size::square(side);
    loop {
        let mut cells = Vec::from_iter(size.cells());
        // `u32` gives the same stream on every machine, and `usize` does not.
        let mut draw = || cells.swap_remove(rng.u32(..cells.len() as u32) as usize);
        let Cell { row, col } = draw();
        let dug = Vec::from_iter((0..holes).map(|_| draw()));
        let mut query = format!("n={side}&k={moves}&r={row}&c={col}");
        let without_holes = probability(&query);
        if holes > 0 {
            query += &format!(
                "&holes={}",
                joined(dug.iter().map(|hole| format!("{},{}", hole.row, hole.col)), ";")
            );
        }
        let answer = probability(&query);
        if 0.0 < answer && answer < 1.0 && (holes == 0 || answer < without_holes) {
            return Link::new(Page::Solver(Kind::Knight), &query);
        }
    }
}

fn probability(query: &str) -> f64 {
    match Link::new(Page::Solver(Kind::Knight), query).checked() {
        Ok(Problem::Knight(knight)) => Layer::after(&knight, Quantity::Survival, knight.moves()).chance(knight.start()),
        _ => 0.0,
    }
}

fn partition((side, level, style): (i128, Level, Style), rng: &mut Rng) -> Link {
    let order = Order::new(side, level, rng.u32(..).into()).expect("the sides are within range");
    Link::from(&Draft::from(&generate(order.in_style(Some(style))).puzzle))
}

/// The entries all differ. Where the range has negative numbers, so has the list.
fn list((length, range, k): &ListShape, rng: &mut Rng) -> (Vec<i64>, i64) {
    let mut entries = Vec::new();
    if *range.start() < 0 {
        entries.push(rng.i64(*range.start()..0));
    }
    while entries.len() < *length {
        let entry = rng.i64(range.clone());
        if !entries.contains(&entry) {
            entries.push(entry);
        }
    }
    (entries, rng.i64(k.clone()))
}
