//! From overlapping regions to a solution: round them to a tiling, then even out the sizes along chains of regions.

use std::collections::VecDeque;

use super::dice::Dice;
use super::map::Map;
use super::tiling::Tiling;

/// Grows all regions from their marks at once: first over the cells that each `wants`, then over what is left.
pub fn round<'a>(map: &'a Map, wanted: &[Vec<usize>], dice: &mut Dice) -> Option<Tiling<'a>> {
    let mut owners = vec![None; map.area()];
    map.marks
        .iter()
        .enumerate()
        .for_each(|(region, &mark)| owners[mark] = Some(region));
    let mut wants: Vec<(usize, usize)> = (0..)
        .zip(wanted)
        .flat_map(|(r, cells)| cells.iter().map(move |&c| (c, r)))
        .collect();
    wants.sort_unstable();
    let mut settled = dice.shuffled(map.marks.iter().copied());
    for choosy in [true, false] {
        let mut visited = 0;
        while let Some(&cell) = settled.get(visited) {
            visited += 1;
            let region = owners[cell]?;
            for &next in map.open(cell) {
                let fits =
                    owners[next].is_none() && map.walled(next).iter().all(|&across| owners[across] != Some(region));
                if fits && (!choosy || wants.binary_search(&(next, region)).is_ok()) {
                    owners[next] = Some(region);
                    settled.push(next);
                }
            }
        }
    }
    Some(Tiling::new(map, owners.into_iter().collect::<Option<_>>()?))
}

/// Passes cells from regions that are too large to ones that are too small. Says whether all came out even.
pub fn even_out(tiling: &mut Tiling, dice: &mut Dice, work: &mut usize) -> bool {
    let (size, regions) = (tiling.map.region_size, tiling.members.len());
    let mut setbacks = 0;
    while setbacks < 2 * regions + 10 {
        if tiling.members.iter().all(|members| members.len() == size) {
            return true;
        }
        let Some(chain) = shortest_chain(tiling, dice, work) else {
            return false;
        };
        let (small, large) = (chain[0], chain[chain.len() - 1]);
        while tiling.members[small].len() < size && tiling.members[large].len() > size {
            *work += chain.len() * size;
            if !chain.windows(2).all(|link| pass_one(tiling, link[1], link[0], dice)) {
                setbacks += 1;
                break;
            }
        }
    }
    false
}

/// Regions that can each take a cell from the next, from one that is too small to one that is too large.
fn shortest_chain(tiling: &Tiling, dice: &mut Dice, work: &mut usize) -> Option<Vec<usize>> {
    let (map, regions) = (tiling.map, tiling.members.len());
    // The smallest region is the likeliest to be shut in, so it is served first.
    let small = dice
        .shuffled(0..regions)
        .into_iter()
        .min_by_key(|&region| tiling.members[region].len())?;
    let mut takers = vec![None; regions];
    let mut queue = VecDeque::from([small]);
    while let Some(taker) = queue.pop_front() {
        let members = &tiling.members[taker];
        *work += 4 * members.len();
        let (early, late) = members.split_at(dice.below(members.len()));
        for &cell in late.iter().chain(early).flat_map(|&member| map.open(member)) {
            let giver = tiling.owners[cell];
            if giver != small && takers[giver].is_none() && tiling.can_move(cell, taker) {
                takers[giver] = Some(taker);
                if tiling.members[giver].len() > map.region_size {
                    let mut chain: Vec<usize> = std::iter::successors(Some(giver), |&region| takers[region]).collect();
                    chain.reverse();
                    return Some(chain);
                }
                queue.push_back(giver);
            }
        }
    }
    None
}

/// Moves the cell that keeps the border smoothest.
fn pass_one(tiling: &mut Tiling, giver: usize, taker: usize, dice: &mut Dice) -> bool {
    let offers = tiling.members[giver]
        .iter()
        .copied()
        .filter(|&cell| tiling.can_move(cell, taker));
    let best = offers
        .max_by_key(|&cell| 4 * tiling.contact(cell, taker) + 4 * (4 - tiling.contact(cell, giver)) + dice.below(6));
    best.inspect(|&cell| tiling.transfer(cell, taker)).is_some()
}
