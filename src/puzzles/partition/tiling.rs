//! The whole grid in connected regions, whatever their sizes, and the one-cell transfers that keep them connected.

use super::dice::Dice;
use super::map::Map;
use crate::puzzles::grid::Offset;

/// The eight cells around one, in order. The even ones share a side with it.
const RING: [Offset; 8] = [(-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1)];

pub struct Tiling<'a> {
    pub map: &'a Map,
    pub owners: Vec<usize>,
    pub members: Vec<Vec<usize>>,
}

impl<'a> Tiling<'a> {
    pub fn new(map: &'a Map, owners: Vec<usize>) -> Self {
        let mut members = vec![Vec::new(); map.marks.len()];
        owners
            .iter()
            .enumerate()
            .for_each(|(cell, &owner)| members[owner].push(cell));
        Self { map, owners, members }
    }

    /// Whether the cell's region stays connected without it, judged by the ring around it. A detour around an
    /// enclosed region is not seen, which only loses a move.
    fn can_spare(&self, cell: usize) -> bool {
        let (size, centre) = (self.map.size, self.map.size.cell(cell));
        let ring = RING.map(|offset| {
            size.shift(centre, offset)
                .is_some_and(|c| self.owners[size.index(c)] == self.owners[cell])
        });
        let ends_an_arc = |&side: &usize| ring[side] && !(ring[side + 1] && ring[(side + 2) % 8]);
        !self.map.is_mark[cell] && [0, 2, 4, 6].into_iter().filter(ends_an_arc).count() <= 1
    }

    /// How many of the cell's sides touch the region.
    pub fn contact(&self, cell: usize, region: usize) -> usize {
        self.map
            .open(cell)
            .iter()
            .filter(|&&next| self.owners[next] == region)
            .count()
    }

    pub fn can_move(&self, cell: usize, to: usize) -> bool {
        self.owners[cell] != to
            && self.contact(cell, to) > 0
            && self.map.walled(cell).iter().all(|&across| self.owners[across] != to)
            && self.can_spare(cell)
    }

    pub fn transfer(&mut self, cell: usize, to: usize) {
        let from = std::mem::replace(&mut self.owners[cell], to);
        self.members[from].retain(|&member| member != cell);
        self.members[to].push(cell);
    }

    /// Tries to trade a random cell for one of a neighbouring region, which turns one solution into another.
    pub fn trade(&mut self, dice: &mut Dice) -> bool {
        let given = dice.below(self.owners.len());
        let Some(next) = dice.pick(self.map.open(given)) else {
            return false;
        };
        let (giver, taker) = (self.owners[given], self.owners[next]);
        if !self.can_move(given, taker) {
            return false;
        }
        self.transfer(given, taker);
        let offers: Vec<usize> = self.members[taker]
            .iter()
            .copied()
            .filter(|&c| c != given && self.can_move(c, giver))
            .collect();
        self.transfer(dice.pick(&offers).unwrap_or(given), giver);
        !offers.is_empty()
    }
}
