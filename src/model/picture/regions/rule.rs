//! The rule, as a picture.

use std::rc::Rc;

use super::RegionScene;
use crate::model::picture::{Scene, UNIT, rectangle};
use crate::puzzles::grid::Size;
use crate::puzzles::partition::{Layout, Region};

/// The side of the box that the rule's picture fills.
pub const RULE_PICTURE_SIDE: f64 = 320.0;

/// A solved 3×3 puzzle with one wall, drawn as a game is.
pub fn rule_picture() -> String {
    let marks = [[0, 0], [0, 2], [2, 1]];
    let wall = [[0, 1], [0, 2]];
    let layout = Layout::new(Size::square(3), &marks, &[wall]).expect("the marks and the wall lie on the grid");
    let owners = [0, 0, 1, 0, 1, 1, 2, 2, 2].map(Region::new).map(Some);
    let scene = RegionScene {
        hairline: 2.2,
        sizes: vec![3; 3],
        ..RegionScene::new(Rc::new(layout), owners.into())
    };

    let mut tiles = String::new();
    for cell in scene.size().cells() {
        let x = cell.col as f64 * UNIT;
        let y = cell.row as f64 * UNIT;
        tiles += &rectangle(x, y, UNIT, UNIT, &scene.fill(cell).hex(), 0.5);
    }
    format!(r#"<g transform="translate(10 10)">{tiles}{}</g>"#, scene.figures())
}
