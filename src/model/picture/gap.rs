//! A split as two bars on one number line, the chosen values above the rest, and the gap between their ends.

use super::tiles::{Look, Tile, WIDTH, dashed, ems, fitting};
use super::{ACCENT, line, text};
use crate::model::colour::TEXT_COLOUR;
use crate::model::summaries::{GapSummary, Side, series};
use crate::words::figures::grouped;
use crate::words::{Language, Phrase, say};

pub const HEIGHT: f64 = 236.0;
pub const VALUES_HEIGHT: f64 = 420.0;
/// Both candidates, each under its title.
pub const BOTH_HEIGHT: f64 = 2.0 * (TITLE_HEIGHT + HEIGHT);
const TITLE_HEIGHT: f64 = 56.0;

/// The number line stops so far short of the picture's sides.
const INSET: f64 = 8.0;
/// From the picture's middle to the near edge of a bar, and to the middle of its sum in words.
const BAR_OFFSET: f64 = 28.0;
const WORDS_OFFSET: f64 = 102.0;
const BAR_HEIGHT: f64 = 54.0;
const MIDDLE: f64 = HEIGHT / 2.0;
const RADIUS: f64 = 6.0;

const FONT: f64 = 23.0;
/// A value that would have to be smaller goes unlabelled.
const LEAST_FONT: f64 = 15.0;
/// The share of a tile's width and height that its label may fill.
const LABEL_SHARE: f64 = 0.8;

/// In the order of a summary's candidates.
const TITLES: [Phrase; 2] = [Phrase::Smallest, Phrase::Largest];

pub fn title(summary: &GapSummary, candidate: usize, language: Language) -> String {
    language.fill(TITLES[candidate], &[&grouped(summary.k)])
}

/// One candidate. Both are drawn to the same scale, so the wider gap is the winner's.
pub fn split(summary: &GapSummary, candidate: usize, language: Language) -> String {
    let axis = Axis::new(summary);
    let [chosen, rest] = &summary.sides[candidate];
    let chosen_words = say!(language, SumChosen, sum_words(chosen, language));
    let rest_words = say!(language, SumRest, sum_words(rest, language));
    let gap_words = say!(language, GapOf, grouped(summary.candidates[candidate].difference()));

    let mut svg = axis.zero();
    svg += &axis.bar(chosen, Look::SHADED, -1.0);
    svg += &axis.bar(rest, Look::DOOR, 1.0);
    svg += &caption(&chosen_words, MIDDLE - WORDS_OFFSET);
    svg += &caption(&rest_words, MIDDLE + WORDS_OFFSET);
    svg + &gap(axis.x(chosen.sum), axis.x(rest.sum), axis.x(0), gap_words)
}

/// Both candidates under their titles, for a saved picture.
pub fn both(summary: &GapSummary, language: Language) -> String {
    const TITLE_Y: f64 = -18.0;

    let mut svg = String::new();
    for candidate in 0..TITLES.len() {
        let mut title = title(summary, candidate, language);
        if summary.wins(candidate) {
            title = format!("{title} ✓");
        }
        let top = candidate as f64 * (TITLE_HEIGHT + HEIGHT) + TITLE_HEIGHT / 2.0;
        let heading = caption(&title, TITLE_Y);
        let split = split(summary, candidate, language);
        svg += &format!(r#"<g transform="translate(0 {top})"><g font-weight="700">{heading}</g>{split}</g>"#);
    }
    svg
}

/// The values as columns, with no split: all that an exercise may show.
pub fn values(heights: &[i64]) -> String {
    /// Room for a label above and below.
    const MARGIN: f64 = 32.0;
    const WIDEST_SLOT: f64 = 120.0;
    const COLUMN_SHARE: f64 = 0.8;

    let least = heights.iter().copied().fold(0, i64::min) as f64;
    let greatest = heights.iter().copied().fold(0, i64::max) as f64;
    let y =
        |value: i64| MARGIN + (VALUES_HEIGHT - 2.0 * MARGIN) * (greatest - value as f64) / (greatest - least).max(1.0);
    let slot = WIDEST_SLOT.min(WIDTH / heights.len() as f64);
    let fonts = heights.iter().map(|&value| fitting(&grouped(value), slot, FONT));
    let font = fonts.fold(FONT, f64::min);

    let mut svg = line(&format!("M0 {:.1}H{WIDTH}", y(0)), TEXT_COLOUR, 1.5, r#"opacity=".5""#);
    for (place, &value) in heights.iter().enumerate() {
        let middle = WIDTH / 2.0 + slot * (place as f64 + 0.5 - heights.len() as f64 / 2.0);
        let column = Tile {
            x: middle - COLUMN_SHARE * slot / 2.0,
            y: y(value.max(0)),
            width: COLUMN_SHARE * slot,
            height: (y(value) - y(0)).abs(),
        };
        svg += &column.blank(Look::DOOR, RADIUS);

        let beyond = y(value) + if value < 0 { MARGIN } else { -MARGIN } / 2.0;
        if font >= LEAST_FONT {
            svg += &text(middle, beyond, font, "middle", TEXT_COLOUR, &grouped(value));
        } else if place == 0 {
            svg += &text(0.0, beyond, FONT, "start", TEXT_COLOUR, &grouped(value));
        } else if place == heights.len() - 1 {
            svg += &text(WIDTH, beyond, FONT, "end", TEXT_COLOUR, &grouped(value));
        }
    }
    svg
}

/// `2 + 4 = 6`; or, where that is too long, how many values there are.
fn sum_words(side: &Side, language: Language) -> String {
    const WIDEST_EMS: f64 = 28.0;

    let total = grouped(side.sum);
    if side.count <= 1 {
        return total;
    }
    let equation = format!("{} = {total}", series::of_terms(&side.values));
    if side.is_listed() && ems(&equation) <= WIDEST_EMS {
        return equation;
    }
    say!(language, ValuesAddUp, grouped(side.count), total)
}

fn caption(words: &str, y: f64) -> String {
    let font = fitting(words, WIDTH - INSET, FONT);
    text(INSET, y, font, "start", TEXT_COLOUR, &words)
}

/// A line from the end of each bar, the span between them, and its label: on it if it is long enough, or beside it.
fn gap(chosen_x: f64, rest_x: f64, zero_x: f64, words: String) -> String {
    const PADDING: f64 = 20.0;
    const LABEL_HEIGHT: f64 = 34.0;
    const REACH: f64 = BAR_OFFSET + BAR_HEIGHT / 2.0;

    let mut svg = dashed(&format!(
        "M{chosen_x:.1} {MIDDLE}v-{REACH}M{rest_x:.1} {MIDDLE}v{REACH}"
    ));
    svg += &line(
        &format!("M{chosen_x:.1} {MIDDLE}H{rest_x:.1}"),
        ACCENT,
        5.0,
        r#"class="accent""#,
    );

    let start = chosen_x.min(rest_x);
    let end = chosen_x.max(rest_x);
    let widest_room = (end - start).max(start).max(WIDTH - end);
    let font = fitting(&words, widest_room - 2.0 * PADDING, FONT);
    let width = font * ems(&words) + PADDING;
    let x = if width + PADDING / 2.0 <= end - start {
        (start + end - width) / 2.0
    } else if start > WIDTH - end {
        start - width - PADDING / 2.0
    } else {
        end + PADDING / 2.0
    };
    let label = Tile {
        x,
        y: MIDDLE - LABEL_HEIGHT / 2.0,
        width,
        height: LABEL_HEIGHT,
    };
    if !(x - PADDING..x + width + PADDING).contains(&zero_x) {
        svg += &zero_label(zero_x);
    }
    svg + &label.draw(Look::RESULT, LABEL_HEIGHT, &[words], font)
}

fn zero_label(x: f64) -> String {
    const BESIDE: f64 = 5.0;
    const Y: f64 = MIDDLE - 15.0;
    const ZERO_FONT: f64 = 18.0;

    if x < WIDTH / 2.0 {
        text(x + BESIDE, Y, ZERO_FONT, "start", TEXT_COLOUR, &0)
    } else {
        text(x - BESIDE, Y, ZERO_FONT, "end", TEXT_COLOUR, &0)
    }
}

/// The number line: from the lowest that any bar goes to the highest, with 0.
struct Axis {
    least: i128,
    greatest: i128,
}

impl Axis {
    fn new(summary: &GapSummary) -> Self {
        let sides = summary.sides.as_flattened();
        Self {
            least: sides.iter().map(|side| side.below_zero).fold(0, i128::min),
            greatest: sides.iter().map(|side| side.sum).fold(0, i128::max),
        }
    }

    fn x(&self, value: i128) -> f64 {
        let span = (self.greatest - self.least).max(1);
        INSET + (WIDTH - 2.0 * INSET) * (value - self.least) as f64 / span as f64
    }

    /// The line from which both bars start.
    fn zero(&self) -> String {
        const REACH: f64 = BAR_OFFSET + BAR_HEIGHT + 4.0;

        let path = format!("M{:.1} {}V{}", self.x(0), MIDDLE - REACH, MIDDLE + REACH);
        line(&path, TEXT_COLOUR, 1.5, r#"opacity=".6""#)
    }

    /// A side's pieces end to end, above the middle (`direction` −1) or below it (1).
    /// With both signs, the negative run left in an outer lane, and the others come back in an inner one.
    fn bar(&self, side: &Side, look: Look, direction: f64) -> String {
        let turns_back = side.below_zero < 0 && side.sum > side.below_zero;
        let height = if turns_back { BAR_HEIGHT / 2.0 } else { BAR_HEIGHT };

        let mut svg = String::new();
        let mut reached = 0;
        for piece in side.pieces() {
            let lane = if turns_back && piece < 0 { 1.5 } else { 0.5 };
            let start = self.x(reached);
            reached += piece;
            let end = self.x(reached);
            let tile = Tile {
                x: start.min(end),
                y: MIDDLE + direction * (BAR_OFFSET + lane * height) - height / 2.0,
                width: (end - start).abs(),
                height,
            };
            let words = grouped(piece);
            let font = fitting(&words, LABEL_SHARE * tile.width, FONT.min(LABEL_SHARE * height));
            if font >= LEAST_FONT {
                svg += &tile.draw(look, RADIUS, &[words], font);
            } else {
                svg += &tile.blank(look, RADIUS);
            }
        }
        svg
    }
}
