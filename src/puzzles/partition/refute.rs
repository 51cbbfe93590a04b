//! Cheap proofs that a puzzle has no solution, each with the marks and cells to blame.

use serde::{Deserialize, Serialize};

use super::flow::Network;
use super::map::Map;
use crate::puzzles::grid::Cell;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Obstacle {
    /// The marks reach only the cells, which are too few to fill their regions.
    TooLittleRoom,
    /// No mark reaches the cells.
    OutOfReach,
    /// Only the marks reach the cells, which are more than their regions hold.
    TooFewMarks,
    /// More of the marks must get out than there are ways out, the cells.
    TooFewExits,
    /// No short reason is known: a complete search found nothing.
    Search,
}

/// The cells are never marked ones.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reason {
    pub obstacle: Obstacle,
    pub marks: Vec<Cell>,
    pub cells: Vec<Cell>,
    /// With too few exits: how many of the marks' regions fit inside.
    pub fit_inside: usize,
}

impl Reason {
    pub const SEARCH: Self = Self {
        obstacle: Obstacle::Search,
        marks: Vec::new(),
        cells: Vec::new(),
        fit_inside: 0,
    };

    fn new(map: &Map, obstacle: Obstacle, regions: &[usize], mut cells: Vec<usize>) -> Self {
        cells.sort_unstable();
        cells.dedup();
        Self {
            obstacle,
            marks: map.cells(regions.iter().map(|&r| map.marks[r])),
            cells: map.cells(cells),
            fit_inside: 0,
        }
    }
}

/// A mark with too little room, or a cell that no mark reaches.
pub fn by_reach(map: &Map, reaches: &[Vec<usize>]) -> Option<Reason> {
    if let Some(region) = reaches.iter().position(|reach| reach.len() + 1 < map.region_size) {
        return Some(Reason::new(
            map,
            Obstacle::TooLittleRoom,
            &[region],
            reaches[region].clone(),
        ));
    }
    let mut reached = map.is_mark.clone();
    reaches.iter().flatten().for_each(|&cell| reached[cell] = true);
    let missed: Vec<usize> = (0..map.area()).filter(|&cell| !reached[cell]).collect();
    (!missed.is_empty()).then(|| Reason::new(map, Obstacle::OutOfReach, &[], missed))
}

/// Hall's condition: shares the cells among the marks that reach them, whatever the shapes. If that fails, the
/// minimum cut shows both marks with too few cells and cells with too few marks; the one with fewer marks is told.
pub fn by_sharing(map: &Map, reaches: &[Vec<usize>]) -> Option<Reason> {
    let (area, regions) = (map.area(), reaches.len());
    let (source, sink) = (area + regions, area + regions + 1);
    let mut network = Network::new(sink + 1);
    for (region, reach) in reaches.iter().enumerate() {
        network.connect(source, area + region, map.region_size - 1);
        reach
            .iter()
            .rev()
            .for_each(|&cell| network.connect(area + region, cell, Network::UNLIMITED));
    }
    (0..area)
        .filter(|&cell| !map.is_mark[cell])
        .for_each(|cell| network.connect(cell, sink, 1));
    if network.fill(source, sink) == area - regions {
        return None;
    }
    let side = |obstacle: Obstacle, distances: Vec<Option<u32>>| {
        let marks: Vec<usize> = (0..regions)
            .filter(|region| distances[area + region].is_some())
            .collect();
        Reason::new(
            map,
            obstacle,
            &marks,
            (0..area).filter(|&cell| distances[cell].is_some()).collect(),
        )
    };
    let crowded = side(Obstacle::TooLittleRoom, network.distances(source, false));
    let neglected = side(Obstacle::TooFewMarks, network.distances(sink, true));
    Some(if crowded.marks.len() <= neglected.marks.len() {
        crowded
    } else {
        neglected
    })
}

/// A crowd of marks with too few ways out. Disjoint paths from the marks to open country find the narrowest ring.
pub fn by_exits(map: &Map) -> Option<Reason> {
    let area = map.area();
    let mut near_a_mark = map.is_mark.clone();
    (0..4).find_map(|_| {
        near_a_mark = (0..area)
            .map(|c| near_a_mark[c] || map.open(c).iter().any(|&next| near_a_mark[next]))
            .collect();
        // A path enters a cell at node `cell` and leaves at `area + cell`; one path fits between the two.
        let (source, sink) = (2 * area, 2 * area + 1);
        let mut network = Network::new(sink + 1);
        for (cell, &is_near) in near_a_mark.iter().enumerate() {
            network.connect(if map.is_mark[cell] { source } else { cell }, area + cell, 1);
            if is_near {
                let onward = map.open(cell).iter().filter(|&&next| !map.is_mark[next]);
                onward.for_each(|&next| network.connect(area + cell, next, Network::UNLIMITED));
            } else {
                network.connect(area + cell, sink, 1);
            }
        }
        network.fill(source, sink);
        let mut inside: Vec<bool> = network.distances(source, false)[area..2 * area]
            .iter()
            .map(Option::is_some)
            .collect();
        (0..area).find_map(|cell| overcrowded(map, &take_crowd(map, &mut inside, cell)))
    })
}

/// Removes from `inside` the cells that `first` is linked with, directly or through a shared exit.
fn take_crowd(map: &Map, inside: &mut [bool], first: usize) -> Vec<usize> {
    let mut crowd = Vec::from_iter(std::mem::take(&mut inside[first]).then_some(first));
    let mut visited = 0;
    while let Some(&cell) = crowd.get(visited) {
        visited += 1;
        let nearby = map
            .open(cell)
            .iter()
            .flat_map(|next| map.open(*next).iter().chain([next]));
        crowd.extend(nearby.filter(|&&next| std::mem::take(&mut inside[next])));
    }
    crowd.sort_unstable();
    crowd
}

/// The proof itself, which holds for any set of cells: a region that does not fit inside needs an exit of its own.
fn overcrowded(map: &Map, crowd: &[usize]) -> Option<Reason> {
    let is_inside = |cell: &usize| crowd.binary_search(cell).is_ok();
    if crowd.is_empty() {
        return None;
    }
    let regions: Vec<usize> = (0..map.marks.len())
        .filter(|&region| is_inside(&map.marks[region]))
        .collect();
    let exits = crowd
        .iter()
        .flat_map(|&cell| map.open(cell))
        .filter(|&next| !is_inside(next) && !map.is_mark[*next]);
    let reason = Reason::new(map, Obstacle::TooFewExits, &regions, exits.copied().collect());
    // A region inside holds one mark, and takes the rest of its cells from the unmarked ones.
    let fit_inside = (crowd.len() - regions.len()).checked_div(map.region_size - 1)?;
    (regions.len() > reason.cells.len() + fit_inside).then_some(Reason { fit_inside, ..reason })
}
