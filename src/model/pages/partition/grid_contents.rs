//! What the partition's grid shows.

use std::rc::Rc;

use crate::model::picture::regions::RegionScene;
use crate::puzzles::grid::Cell;
use crate::puzzles::partition::check::Broken;
use crate::puzzles::partition::refute::Reason;
use crate::puzzles::partition::{Layout, Solution};

/// What is drawn on the grid beside its marks and walls.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum GridContents<'a> {
    Nothing,
    Claim {
        regions: &'a [Vec<Cell>],
        broken: &'a [Broken],
    },
    Solution {
        solution: &'a Solution,
        /// The one before it among those counted, to show where they differ.
        previous: Option<&'a Solution>,
    },
    Obstacle(&'a Reason),
}

impl GridContents<'_> {
    pub fn scene(self, layout: Rc<Layout>) -> RegionScene {
        let scene = match self {
            Self::Nothing => RegionScene::new(layout, Vec::new()),
            Self::Claim { regions, broken } => RegionScene::claimed(layout, regions, broken),
            Self::Solution { solution, previous } => RegionScene::solved(layout, solution, previous),
            Self::Obstacle(reason) => {
                RegionScene::new(layout, Vec::new()).blaming(reason.marks.iter().chain(&reason.cells))
            }
        };
        scene.with_distinct_neighbours()
    }
}
