//! Every split of a list as a dot: its difference against the sum of its chosen values. The dots lie on a V.

use super::drawing::Drawing;
use super::tiles::{Look, Tile, WIDTH, ems};
use super::{ACCENT, line, text};
use crate::model::colour::TEXT_COLOUR;
use crate::puzzles::gap::Split;
use crate::words::Language;
use crate::words::figures::grouped;
use crate::words::lessons::Passage;

const HEIGHT: f64 = 500.0;
const LEFT: f64 = 56.0;
const RIGHT: f64 = WIDTH - 56.0;
const TOP: f64 = 110.0;
const FLOOR: f64 = HEIGHT - 84.0;
const FONT: f64 = 23.0;
const DOT: f64 = 14.0;

/// `splits` are in the order of their chosen sums. The two ends and the `current` one are labelled.
pub fn drawing(splits: &[Split], current: Split, language: Language) -> Drawing {
    let [first, last] = [splits[0], splits[splits.len() - 1]];
    let tallest = first.difference().max(last.difference()).max(1) as f64;
    let span = (last.chosen - first.chosen).max(1) as f64;
    let x = |chosen: f64| LEFT + (RIGHT - LEFT) * (chosen - first.chosen as f64) / span;
    let y = |difference: f64| FLOOR - (FLOOR - TOP) * difference / tallest;
    let point = |split: Split| (x(split.chosen as f64), y(split.difference() as f64));

    // The V turns where the two sums are equal, if that is within reach.
    let half = (first.chosen + first.rest) as f64 / 2.0;
    let turn = half.clamp(first.chosen as f64, last.chosen as f64);
    let corners = [point(first), (x(turn), y(2.0 * (turn - half).abs())), point(last)];
    let path: String = corners.iter().map(|(x, y)| format!("{x:.1} {y:.1} ")).collect();

    let mut svg = axes(language) + &line(&format!("M{path}"), ACCENT, 3.0, r#"class="accent""#);
    for &split in splits {
        svg += &dot(point(split), DOT).blank(Look::DOT, DOT);
    }
    for split in [first, last] {
        let (x, _) = point(split);
        svg += &text(x, FLOOR + 26.0, FONT, "middle", TEXT_COLOUR, &grouped(split.chosen));
        svg += &label(point(split), split, Look::RESULT);
    }
    svg += &dot(point(current), 1.7 * DOT).blank(Look::SHADED, DOT);
    svg += &label(point(current), current, Look::SHADED);
    Drawing::of_tiles(HEIGHT, svg)
}

fn axes(language: Language) -> String {
    let across = Passage::AxisChosenSum.text(language);
    let up = Passage::AxisDifference.text(language);
    line(&format!("M8 40V{FLOOR}H{WIDTH}"), TEXT_COLOUR, 1.5, r#"opacity=".6""#)
        + &text(WIDTH / 2.0, HEIGHT - 20.0, FONT, "middle", TEXT_COLOUR, &across)
        + &text(0.0, 16.0, FONT, "start", TEXT_COLOUR, &up)
}

fn dot((x, y): (f64, f64), side: f64) -> Tile {
    Tile {
        x: x - side / 2.0,
        y: y - side / 2.0,
        width: side,
        height: side,
    }
}

/// The split's difference, above its dot.
fn label((x, y): (f64, f64), split: Split, look: Look) -> String {
    let words = grouped(split.difference());
    let width = FONT * ems(&words) + 20.0;
    let plate = Tile {
        x: x - width / 2.0,
        y: y - 54.0,
        width,
        height: 36.0,
    };
    plate.draw(look, 10.0, &[words], FONT)
}
