//! Cheap proofs that a puzzle has no solution, each with the marks and cells to blame.

mod flow;

use serde::{Deserialize, Serialize};

use super::layout::Region;
use super::state::graph::GridGraph;
use super::state::index::{CellIndex, PerCell};
use super::state::reach::Reaches;
use crate::puzzles::grid::Cell;
use flow::{Distances, Network};

/// A crowd's exits are looked for within one step of the marks, then two, and so on up to this many.
const WIDEST_MARGIN: usize = 4;

/// A kind of proof that there is no solution. "The marks" and "the cells" are those of its `Reason`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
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

/// Why a puzzle has no solution.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reason {
    pub obstacle: Obstacle,
    pub marks: Vec<Cell>,
    /// In reading order, and never marked ones.
    pub cells: Vec<Cell>,
    /// With too few exits: how many of the marks' regions fit inside.
    pub fit_inside: usize,
}

impl Reason {
    /// The reason when a complete search has found nothing.
    pub const SEARCH: Self = Self {
        obstacle: Obstacle::Search,
        marks: Vec::new(),
        cells: Vec::new(),
        fit_inside: 0,
    };

    fn new(graph: &GridGraph, obstacle: Obstacle, regions: &[Region], mut cells: Vec<CellIndex>) -> Self {
        cells.sort_unstable();
        let marks = regions.iter().map(|&region| graph.mark(region));
        Self {
            obstacle,
            marks: marks.map(|mark| graph.coordinates(mark)).collect(),
            cells: cells.into_iter().map(|cell| graph.coordinates(cell)).collect(),
            fit_inside: 0,
        }
    }
}

/// A mark with too little room, or cells that no mark reaches.
pub(super) fn by_reach(graph: &GridGraph, reaches: &Reaches) -> Option<Reason> {
    for region in graph.regions() {
        let reach = &reaches[region];
        if reach.len() + 1 < graph.region_size() {
            return Some(Reason::new(graph, Obstacle::TooLittleRoom, &[region], reach.clone()));
        }
    }

    let mut is_reached = graph.marked_cells();
    for &cell in reaches.values().flatten() {
        is_reached[cell] = true;
    }
    let unreached: Vec<CellIndex> = graph.cells().filter(|&cell| !is_reached[cell]).collect();
    if unreached.is_empty() {
        return None;
    }
    Some(Reason::new(graph, Obstacle::OutOfReach, &[], unreached))
}

/// Hall's condition: shares the cells among the marks that reach them, whatever the shapes. If that fails, the
/// minimum cut shows both marks with too few cells and cells with too few marks; the one with fewer marks is told.
pub(super) fn by_sharing(graph: &GridGraph, reaches: &Reaches) -> Option<Reason> {
    let cell_node = CellIndex::index;
    let region_node = |region: Region| graph.area() + region.index();
    let source = graph.area() + graph.region_count();
    let sink = source + 1;

    let mut network = Network::new(sink + 1);
    for region in graph.regions() {
        network.connect(source, region_node(region), graph.region_size() - 1);
        // In reverse, so that the nearest cells are tried first.
        for &cell in reaches[region].iter().rev() {
            network.connect(region_node(region), cell_node(cell), Network::UNLIMITED);
        }
    }
    for cell in graph.cells() {
        if !graph.is_mark(cell) {
            network.connect(cell_node(cell), sink, 1);
        }
    }

    let unmarked = graph.area() - graph.region_count();
    if network.max_flow(source, sink) == unmarked {
        return None;
    }

    let blame = |obstacle: Obstacle, side_of_cut: Distances| {
        let is_blamed = |node: usize| side_of_cut[node].is_some();
        let regions = Vec::from_iter(graph.regions().filter(|&region| is_blamed(region_node(region))));
        let cells = Vec::from_iter(graph.cells().filter(|&cell| is_blamed(cell_node(cell))));
        Reason::new(graph, obstacle, &regions, cells)
    };
    let too_little_room = blame(Obstacle::TooLittleRoom, network.distances_from(source));
    let too_few_marks = blame(Obstacle::TooFewMarks, network.distances_to(sink));
    if too_little_room.marks.len() <= too_few_marks.marks.len() {
        Some(too_little_room)
    } else {
        Some(too_few_marks)
    }
}

/// A crowd of marks with too few ways out.
pub(super) fn by_exits(graph: &GridGraph) -> Option<Reason> {
    let mut is_near_mark = graph.marked_cells();
    for _ in 0..WIDEST_MARGIN {
        is_near_mark = dilated(graph, &is_near_mark);
        let mut is_inside = inside_narrowest_ring(graph, &is_near_mark);
        for cell in graph.cells() {
            if !is_inside[cell] {
                continue;
            }
            let crowd = take_crowd(graph, &mut is_inside, cell);
            if let Some(reason) = too_few_exits(graph, &crowd) {
                return Some(reason);
            }
        }
    }
    None
}

/// The set, with every cell one step from it.
fn dilated(graph: &GridGraph, set: &PerCell<bool>) -> PerCell<bool> {
    let touches_set = |cell: CellIndex| graph.open(cell).iter().any(|&next| set[next]);
    graph.cells().map(|cell| set[cell] || touches_set(cell)).collect()
}

/// The cells on the marks' side of a minimum vertex cut between the marks and the cells that are not near one. By
/// Menger's theorem, the most paths that share no cell find that cut.
fn inside_narrowest_ring(graph: &GridGraph, is_near_mark: &PerCell<bool>) -> PerCell<bool> {
    // A path enters a cell at one node and leaves it at another; one path fits between the two.
    let in_node = CellIndex::index;
    let out_node = |cell: CellIndex| graph.area() + cell.index();
    let source = 2 * graph.area();
    let sink = source + 1;

    let mut network = Network::new(sink + 1);
    for cell in graph.cells() {
        let entrance = if graph.is_mark(cell) { source } else { in_node(cell) };
        network.connect(entrance, out_node(cell), 1);

        if !is_near_mark[cell] {
            network.connect(out_node(cell), sink, 1);
            continue;
        }
        for &next in graph.open(cell) {
            if !graph.is_mark(next) {
                network.connect(out_node(cell), in_node(next), Network::UNLIMITED);
            }
        }
    }

    network.max_flow(source, sink);
    let distances = network.distances_from(source);
    graph.cells().map(|cell| distances[out_node(cell)].is_some()).collect()
}

/// Takes out of `is_inside` the cells that `first` is linked with, directly or through a shared exit. They come sorted.
fn take_crowd(graph: &GridGraph, is_inside: &mut PerCell<bool>, first: CellIndex) -> Vec<CellIndex> {
    is_inside[first] = false;
    let mut crowd = vec![first];

    let mut visited = 0;
    while let Some(&cell) = crowd.get(visited) {
        visited += 1;
        let one_step = graph.open(cell);
        let two_steps = one_step.iter().flat_map(|&next| graph.open(next));
        for &nearby in two_steps.chain(one_step) {
            if is_inside[nearby] {
                is_inside[nearby] = false;
                crowd.push(nearby);
            }
        }
    }

    crowd.sort_unstable();
    crowd
}

/// The proof itself, which holds for any sorted set of cells: a region that does not fit inside needs an exit of its
/// own.
fn too_few_exits(graph: &GridGraph, crowd: &[CellIndex]) -> Option<Reason> {
    let is_inside = |cell: CellIndex| crowd.binary_search(&cell).is_ok();
    let is_exit = |&cell: &CellIndex| !is_inside(cell) && !graph.is_mark(cell);

    let regions = Vec::from_iter(graph.regions().filter(|&region| is_inside(graph.mark(region))));
    let around = crowd.iter().flat_map(|&cell| graph.open(cell));
    let mut exits: Vec<CellIndex> = around.copied().filter(is_exit).collect();
    exits.sort_unstable();
    exits.dedup();

    // A region inside holds one mark, and takes the rest of its cells from the unmarked ones.
    let unmarked = crowd.len() - regions.len();
    let fit_inside = unmarked.checked_div(graph.region_size() - 1)?;
    if regions.len() <= fit_inside + exits.len() {
        return None;
    }
    Some(Reason {
        fit_inside,
        ..Reason::new(graph, Obstacle::TooFewExits, &regions, exits)
    })
}
