//! Cuts a set of cells into connected tiles of one size, at random.

use std::collections::BTreeSet;

use crate::puzzles::grid::{Cell, Size};
use crate::puzzles::partition::random::PortableRng;

/// Tiling gives up after so many shapes have been laid for each tile that is wanted.
const TRIES_PER_TILE: usize = 30;
/// So many shapes are drawn for a cell, before the tile before it is taken back.
const SHAPES_PER_CELL: usize = 3;

/// The cells of one region to be.
pub type Tile = Vec<Cell>;

/// `None` if no tiling turns up soon.
pub fn random(size: Size, mut cells: BTreeSet<Cell>, region_size: usize, rng: &mut PortableRng) -> Option<Vec<Tile>> {
    let mut tiler = Tiler {
        size,
        region_size,
        tries_left: TRIES_PER_TILE * cells.len() / region_size,
        tiles: Vec::new(),
    };
    tiler.tile(&mut cells, rng).then_some(tiler.tiles)
}

/// Lays random shapes, each on the first free cell, and backtracks.
struct Tiler {
    size: Size,
    region_size: usize,
    tries_left: usize,
    tiles: Vec<Tile>,
}

impl Tiler {
    fn tile(&mut self, free: &mut BTreeSet<Cell>, rng: &mut PortableRng) -> bool {
        let Some(&first) = free.first() else { return true };
        for _ in 0..SHAPES_PER_CELL.min(self.tries_left) {
            self.tries_left = self.tries_left.saturating_sub(1);
            let Some(tile) = self.shape(first, free, rng) else {
                return false;
            };
            free.retain(|cell| !tile.contains(cell));
            self.tiles.push(tile);
            if self.tile(free, rng) {
                return true;
            }
            free.extend(self.tiles.pop().unwrap_or_default());
        }
        false
    }

    /// It takes the most enclosed cells first, or nearly, so that it seldom shuts one in.
    fn shape(&self, first: Cell, free: &BTreeSet<Cell>, rng: &mut PortableRng) -> Option<Tile> {
        let mut tile = vec![first];
        while tile.len() < self.region_size {
            let free_beside = |cell: Cell| {
                self.size
                    .beside(cell)
                    .filter(|next| free.contains(next) && !tile.contains(next))
            };
            let around = tile.iter().flat_map(|&cell| free_beside(cell));
            let next = around.min_by_key(|&cell| free_beside(cell).count().min(2) * 2 + rng.below(4))?;
            tile.push(next);
        }
        Some(tile)
    }
}
