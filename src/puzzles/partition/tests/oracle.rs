//! Answers that owe nothing to the engine: a brute force, and puzzles built around a known solution.

use fastrand::Rng;

use super::{Solutions, holed_puzzle_of, random_neighbour};
use crate::puzzles::grid::{Cell, Size};
use crate::puzzles::partition::{Puzzle, Region, Wall};

/// A set of cells, with one bit for each.
pub type CellBits = u32;

pub fn contains(size: Size, set: CellBits, cell: Cell) -> bool {
    set & bit(size, cell) != 0
}

fn bit(size: Size, cell: Cell) -> CellBits {
    1 << size.index(cell)
}

/// Every set of `count` cells.
pub fn sets_of(size: Size, count: usize) -> Vec<CellBits> {
    let all_sets = 0..1 << size.area();
    let has_count = |set: &CellBits| set.count_ones() as usize == count;
    all_sets.filter(has_count).collect()
}

/// Gives each region every set of cells in turn.
pub fn brute_force(puzzle: &Puzzle) -> Solutions {
    let sets = sets_of(puzzle.size(), puzzle.region_size());

    // Every way to give the regions so far a set each.
    let mut choices: Vec<Vec<CellBits>> = vec![Vec::new()];
    for &mark in puzzle.marks() {
        let mut shapes = sets.clone();
        shapes.retain(|&set| is_region(puzzle, set, mark));

        let mut extended = Vec::new();
        for chosen in &choices {
            for &shape in &shapes {
                if chosen.iter().all(|other| other & shape == 0) {
                    extended.push([chosen.as_slice(), &[shape]].concat());
                }
            }
        }
        choices = extended;
    }

    choices.iter().map(|chosen| owners(puzzle, chosen)).collect()
}

/// Whether the set holds this mark and no other, has no wall or hole inside, and is connected.
fn is_region(puzzle: &Puzzle, set: CellBits, mark: Cell) -> bool {
    let holds = |cell: Cell| contains(puzzle.size(), set, cell);
    puzzle.marks().iter().all(|&other| holds(other) == (other == mark))
        && !puzzle.walls().iter().any(|wall| holds(wall.0) && holds(wall.1))
        && !puzzle.holes().iter().any(|&hole| holds(hole))
        && connected_part(puzzle.size(), set, mark) == set
}

/// The cells of the set that can be reached from `root` within it.
fn connected_part(size: Size, set: CellBits, root: Cell) -> CellBits {
    let mut part = bit(size, root);
    for _ in 0..set.count_ones() {
        for cell in size.cells() {
            if contains(size, set, cell) && size.beside(cell).any(|next| contains(size, part, next)) {
                part |= bit(size, cell);
            }
        }
    }
    part
}

/// Each open cell's region, from each region's cells.
fn owners(puzzle: &Puzzle, regions: &[CellBits]) -> Vec<Region> {
    let owner = |cell: Cell| {
        regions
            .iter()
            .position(|&set| contains(puzzle.size(), set, cell))
            .unwrap()
    };
    puzzle.open_cells().map(owner).map(Region::new).collect()
}

/// A puzzle with a planted solution: snakes cut from a random path through every cell, with marks drawn towards one
/// spot, and walls on about `wall_share` of the sides between them.
pub fn planted(rng: &mut Rng, size: Size, regions: usize, wall_share: f64) -> Puzzle {
    with_regions_dug_out(rng, size, regions, wall_share, 0)
}

/// The same, where `dug` of the snakes are holes.
pub fn with_regions_dug_out(rng: &mut Rng, size: Size, regions: usize, wall_share: f64, dug: usize) -> Puzzle {
    let path = random_path(rng, size);
    let length = size.area() / regions;

    let spot = path[rng.usize(..path.len())];
    let nearest_to_spot = |snake: &[Cell]| *snake.iter().min_by_key(|cell| cell.distance(spot)).unwrap();
    let mut marks: Vec<Cell> = path.chunks(length).map(nearest_to_spot).collect();

    let snake_of = |cell: Cell| place_on(&path, cell) / length;
    let mut walls = Vec::new();
    for wall in Wall::all(size) {
        if rng.f64() < wall_share && snake_of(wall.0) != snake_of(wall.1) {
            walls.push(wall);
        }
    }

    let mut holes = Vec::new();
    for _ in 0..dug {
        let snake = snake_of(marks.remove(rng.usize(..marks.len())));
        holes.extend(&path[snake * length..][..length]);
    }
    holed_puzzle_of(size, &marks, &walls, &holes)
}

/// A path through every cell: to and fro along the rows, and then scrambled by backbite moves.
fn random_path(rng: &mut Rng, size: Size) -> Vec<Cell> {
    let mut path: Vec<Cell> = size.cells().collect();
    for odd_row in path.chunks_mut(size.cols).skip(1).step_by(2) {
        odd_row.reverse();
    }

    for _ in 0..10 * size.area() {
        path.reverse();
        let bitten = random_neighbour(rng, size, path[0]);
        let place = place_on(&path, bitten);
        path[..place].reverse();
    }
    path
}

fn place_on(path: &[Cell], cell: Cell) -> usize {
    path.iter().position(|&other| other == cell).unwrap()
}
