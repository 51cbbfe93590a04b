//! From overlapping regions to a solution: round them to a tiling, then even out the sizes along chains of regions.

use std::collections::VecDeque;

use crate::puzzles::partition::layout::Region;
use crate::puzzles::partition::random::PortableRng;
use crate::puzzles::partition::state::graph::GridGraph;
use crate::puzzles::partition::state::index::{CellIndex, PerRegion};
use crate::puzzles::partition::state::position::{Assignment, Position};
use crate::puzzles::partition::state::tiling::Tiling;

/// Evening out gives up when this many chains have broken for each region…
const BROKEN_CHAINS_PER_REGION: usize = 2;
/// …and this many more.
const SPARE_BROKEN_CHAINS: usize = 10;
/// The work of looking for a giver around one cell.
const WORK_PER_MEMBER: usize = 4;
/// In choosing a cell to pass on, what one side of smoother border is worth…
const SCORE_PER_SIDE: usize = 4;
/// …and the bound on what chance adds to that.
const SCORE_NOISE: usize = 6;

/// Grows all regions from their marks at once: first over the cells that each has `wanted`, then over what is left.
/// `None` if walls keep some cell out of every region beside it.
pub fn round<'a>(
    graph: &'a GridGraph,
    wanted: &PerRegion<Vec<CellIndex>>,
    rng: &mut PortableRng,
) -> Option<Tiling<'a>> {
    let mut wishes = Vec::new();
    for region in graph.regions() {
        wishes.extend(wanted[region].iter().map(|&cell| Assignment { cell, region }));
    }
    wishes.sort_unstable();

    let mut position = Position::start(graph);
    let mut assigned = rng.shuffled(graph.regions().map(|region| Assignment {
        cell: graph.mark(region),
        region,
    }));
    let is_wanted = |assignment: Assignment| wishes.binary_search(&assignment).is_ok();
    spread(graph, &mut position, &mut assigned, is_wanted);
    spread(graph, &mut position, &mut assigned, |_| true);

    Some(Tiling::new(graph, position.finished()?))
}

/// Spreads the regions breadth first from the `assigned` cells, as far as is allowed, and adds the new cells to those.
fn spread(
    graph: &GridGraph,
    position: &mut Position,
    assigned: &mut Vec<Assignment>,
    is_allowed: impl Fn(Assignment) -> bool,
) {
    let mut visited = 0;
    while let Some(&Assignment { cell, region }) = assigned.get(visited) {
        visited += 1;
        for &next in graph.open(cell) {
            let assignment = Assignment { cell: next, region };
            if position.can_assign(next, region) && is_allowed(assignment) {
                position.assign(next, region);
                assigned.push(assignment);
            }
        }
    }
}

/// Passes cells from regions that are too large to ones that are too small. Says whether all came out even.
pub fn even_out(tiling: &mut Tiling, rng: &mut PortableRng, work: &mut usize) -> bool {
    let most_broken = BROKEN_CHAINS_PER_REGION * tiling.graph().region_count() + SPARE_BROKEN_CHAINS;
    let mut broken = 0;
    while broken < most_broken {
        if tiling.is_even() {
            return true;
        }
        let Some(chain) = shortest_chain(tiling, rng, work) else {
            return false;
        };
        if !pass_along(tiling, &chain, rng, work) {
            broken += 1;
        }
    }
    false
}

/// Regions that can each take a cell from the next, from one that is too small to one that is too large.
fn shortest_chain(tiling: &Tiling, rng: &mut PortableRng, work: &mut usize) -> Option<Vec<Region>> {
    let graph = tiling.graph();
    // The smallest region is the likeliest to be shut in, so it is served first.
    let regions = rng.shuffled(graph.regions());
    let smallest = regions.into_iter().min_by_key(|&region| tiling.size_of(region))?;

    // For each region that the search has come to, the one that it would give a cell to.
    let mut takers = graph.per_region(None);
    let mut queue = VecDeque::from([smallest]);
    while let Some(taker) = queue.pop_front() {
        let members = tiling.members(taker);
        *work += WORK_PER_MEMBER * members.len();

        // The walk over the members starts at a random one.
        let (early, late) = members.split_at(rng.below(members.len()));
        let around = late.iter().chain(early).flat_map(|&member| graph.open(member));
        for &cell in around {
            let giver = tiling.owner(cell);
            let is_new = giver != smallest && takers[giver].is_none();
            if !is_new || !tiling.can_transfer(cell, taker) {
                continue;
            }

            takers[giver] = Some(taker);
            if tiling.size_of(giver) > graph.region_size() {
                return Some(chain_to(giver, &takers));
            }
            queue.push_back(giver);
        }
    }
    None
}

/// The chain that ends with `giver`, from its first taker on.
fn chain_to(giver: Region, takers: &PerRegion<Option<Region>>) -> Vec<Region> {
    let mut chain: Vec<Region> = std::iter::successors(Some(giver), |&region| takers[region]).collect();
    chain.reverse();
    chain
}

/// Passes cells along the chain until one of its ends has the right size. False if a link breaks before then.
fn pass_along(tiling: &mut Tiling, chain: &[Region], rng: &mut PortableRng, work: &mut usize) -> bool {
    let right_size = tiling.graph().region_size();
    let small = chain[0];
    let large = chain[chain.len() - 1];
    while tiling.size_of(small) < right_size && tiling.size_of(large) > right_size {
        *work += chain.len() * right_size;
        for link in chain.windows(2) {
            let taker = link[0];
            let giver = link[1];
            let Some(cell) = smoothest_transfer(tiling, giver, taker, rng) else {
                return false;
            };
            tiling.transfer(cell, taker);
        }
    }
    true
}

/// Of the cells that the giver can pass to the taker, the one that keeps their border smoothest, give or take chance.
fn smoothest_transfer(tiling: &Tiling, giver: Region, taker: Region, rng: &mut PortableRng) -> Option<CellIndex> {
    let score = |&cell: &CellIndex| {
        let sides_on_taker = tiling.contact(cell, taker);
        let sides_off_giver = 4 - tiling.contact(cell, giver);
        SCORE_PER_SIDE * (sides_on_taker + sides_off_giver) + rng.below(SCORE_NOISE)
    };
    tiling.transferable(giver, taker).max_by_key(score)
}
