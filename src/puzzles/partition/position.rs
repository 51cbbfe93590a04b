//! A puzzle part solved: some cells have their region.

use super::map::{Ground, Map, Scout};

#[derive(Clone)]
pub struct Position {
    pub owners: Vec<Option<usize>>,
    sizes: Vec<usize>,
}

impl Position {
    pub fn start(map: &Map) -> Self {
        let mut owners = vec![None; map.area()];
        map.marks
            .iter()
            .enumerate()
            .for_each(|(region, &mark)| owners[mark] = Some(region));
        Self {
            owners,
            sizes: vec![1; map.marks.len()],
        }
    }

    /// How many cells the region still needs.
    pub fn need(&self, map: &Map, region: usize) -> usize {
        map.region_size - self.sizes[region]
    }

    pub fn can_take(&self, map: &Map, region: usize, cell: usize) -> bool {
        self.owners[cell].is_none()
            && map
                .walled(cell)
                .iter()
                .all(|&across| self.owners[across] != Some(region))
    }

    pub fn give(&mut self, cell: usize, region: usize) {
        self.owners[cell] = Some(region);
        self.sizes[region] += 1;
    }

    pub fn take_back(&mut self, cell: usize) {
        if let Some(region) = self.owners[cell].take() {
            self.sizes[region] -= 1;
        }
    }

    pub fn finished(&self) -> Option<Vec<usize>> {
        self.owners.iter().copied().collect()
    }

    /// Explores the region's reach without the `barred` cells, and says whether it can still be completed there.
    pub fn has_room(&self, map: &Map, scout: &mut Scout, region: usize, barred: impl Fn(usize) -> bool) -> bool {
        let ground = |cell: usize| match self.owners[cell] {
            Some(owner) if owner == region => Ground::Own,
            _ if self.can_take(map, region, cell) && !barred(cell) => Ground::Free,
            _ => Ground::Shut,
        };
        scout.explore(map, map.marks[region], self.need(map, region), ground);
        scout.joined == self.sizes[region] && scout.free.len() >= self.need(map, region)
    }
}
