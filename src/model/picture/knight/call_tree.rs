//! The tree of a recursion's calls. A level has labelled boxes while they fit, and dots after that.

use crate::model::colour::TEXT_COLOUR;
use crate::model::picture::drawing::Drawing;
use crate::model::picture::tiles::{Look, Tile};
use crate::model::picture::{line, text};
use crate::puzzles::knight::recursion::{Call, CallTree};

const WIDTH: f64 = 860.0;
const HEIGHT: f64 = 640.0;
/// The room on the left for the number of moves that are left.
const GUTTER: f64 = 44.0;
/// The middles of the first level and of the last.
const TOP: f64 = 84.0;
const BOTTOM: f64 = HEIGHT - 30.0;
const FONT: f64 = 30.0;
const BOX_WIDTH: f64 = 94.0;
const BOX_HEIGHT: f64 = 52.0;
const LARGEST_DOT: f64 = 24.0;
const SMALLEST_DOT: f64 = 3.0;

/// `heading` stands above the numbers of moves. A repeated question is shaded if `marks_repeats`.
pub fn drawing(tree: &CallTree, heading: &str, marks_repeats: bool) -> Drawing {
    let moves = tree.levels.len() - 1;
    let mut edges = String::new();
    let mut calls = text(0.0, FONT / 2.0, FONT, "start", TEXT_COLOUR, &heading);
    for (depth, level) in tree.levels.iter().enumerate() {
        calls += &text(
            0.0,
            tile(tree, depth, 0).middle(),
            FONT,
            "start",
            TEXT_COLOUR,
            &(moves - depth),
        );
        let mut path = String::new();
        for (place, call) in level.iter().enumerate() {
            let own = tile(tree, depth, place);
            if depth > 0 {
                path += &edge(tile(tree, depth - 1, call.caller), own);
            }
            calls += &node(call, own, marks_repeats);
        }
        let width = (120.0 / level.len() as f64).clamp(0.4, 2.5);
        edges += &line(&path, TEXT_COLOUR, width, r#"opacity=".45""#);
    }
    Drawing::new(WIDTH, HEIGHT, edges + &calls)
}

/// Each level spreads evenly over the whole width.
fn tile(tree: &CallTree, depth: usize, place: usize) -> Tile {
    let slot = (WIDTH - GUTTER) / tree.levels[depth].len().max(1) as f64;
    let dot = (0.8 * slot).clamp(SMALLEST_DOT, LARGEST_DOT);
    let (width, height) = if slot >= BOX_WIDTH {
        (BOX_WIDTH, BOX_HEIGHT)
    } else {
        (dot, dot)
    };
    let share_down = depth as f64 / (tree.levels.len() - 1).max(1) as f64;
    Tile {
        x: GUTTER + slot * (place as f64 + 0.5) - width / 2.0,
        y: TOP + share_down * (BOTTOM - TOP) - height / 2.0,
        width,
        height,
    }
}

fn edge(from: Tile, to: Tile) -> String {
    let [from_x, to_x] = [from, to].map(|tile| tile.x + tile.width / 2.0);
    format!("M{from_x:.1} {:.1}L{to_x:.1} {:.1}", from.y + from.height, to.y)
}

fn node(call: &Call, tile: Tile, marks_repeats: bool) -> String {
    let is_shaded = marks_repeats && call.is_repeat;
    if tile.width < BOX_WIDTH {
        let look = if is_shaded { Look::SHADED } else { Look::DOT };
        return tile.blank(look.thin(), tile.width);
    }
    let look = if is_shaded { Look::SHADED } else { Look::DOOR };
    tile.draw(look, 10.0, &[call.square.to_string()], FONT)
}
