//! Lockers and gap as bar charts.

use super::{ACCENT, AMBER, TEXT_COLOUR, line, rectangle, text};
use crate::model::summaries::{Bars, GapSummary, LockersSummary};
use crate::words::figures::grouped;
use crate::words::{Language, say};

pub const WIDTH: f64 = 560.0;
pub const LOCKERS_HEIGHT: f64 = 400.0;
pub const GAP_HEIGHT: f64 = 200.0;
/// Room for a line of text above or below the bars.
const MARGIN: f64 = 26.0;

const FONT: f64 = 18.0;
/// A digit's width, in font sizes.
const DIGIT_WIDTH: f64 = 0.62;
/// From the end of a bar to the middle of its value.
const VALUE_OFFSET: f64 = 13.0;
/// A locker's number is smaller than its value, and stands so far below the base line.
const NUMBER_FONT: f64 = 0.85 * FONT;
const NUMBER_OFFSET: f64 = 14.0;

const WIDEST_SLOT: f64 = 140.0;
/// A narrower slot has no room for its locker's number.
const NARROWEST_NUMBERED_SLOT: f64 = 32.0;
/// The share of its slot's width that a bar fills.
const BAR_SHARE: f64 = 0.78;
/// Up to so many coins in a locker can be counted, and each is drawn.
const MOST_DRAWN_COINS: f64 = 40.0;

/// The key to the level's line, at the top left: its height, its sample's length, and where its words start.
const KEY_Y: f64 = 8.0;
const KEY_SAMPLE: f64 = 40.0;
const KEY_TEXT_X: f64 = 50.0;
/// The line that cuts a gap's values in two stops so far short of the chart's edges.
const CUT_INSET: f64 = 4.0;

/// How a bar is filled.
#[derive(Clone, Copy)]
pub(super) struct Tone {
    pub colour: &'static str,
    pub opacity: f64,
}

/// What is withdrawn, or chosen.
pub(super) const STRONG: Tone = Tone {
    colour: AMBER,
    opacity: 0.9,
};
/// What is left.
pub(super) const FAINT: Tone = Tone {
    colour: TEXT_COLOUR,
    opacity: 0.22,
};

/// The lockers after so many stages: what is left, what was withdrawn above it, and the level.
pub fn lockers(summary: &LockersSummary, stages: usize, language: Language) -> String {
    let frame = Frame::new(&summary.bars, 2.0 * MARGIN, LOCKERS_HEIGHT);
    let left = summary.left_after(stages);

    let mut svg = String::new();
    for (bar, &(place, coins)) in summary.bars.bars.iter().enumerate() {
        svg += &frame.bar(bar, 0, left[bar], FAINT);
        svg += &frame.bar(bar, left[bar], coins, STRONG);
        if frame.slot >= NARROWEST_NUMBERED_SLOT {
            svg += &frame.locker_number(bar, place);
        }
        if frame.greatest <= MOST_DRAWN_COINS {
            svg += &frame.coin_edges(bar, coins);
        }
    }

    if let Some(stage) = summary.stages[..stages].last() {
        svg += &dashed(&frame.path_across(stage.level()));
        svg += &level_key(stage.level(), language);
    }
    svg + &frame.labels(&summary.bars)
}

/// The sorted values, with those of one candidate filled in and cut off from the rest.
/// Candidate 0 is the k smallest, and 1 the k largest.
pub fn split(summary: &GapSummary, candidate: usize) -> String {
    let bars = &summary.bars;
    let frame = Frame::new(bars, MARGIN, GAP_HEIGHT);
    let chosen = match candidate {
        0 => 0..summary.k,
        _ => bars.count - summary.k..bars.count,
    };
    let is_chosen: Vec<bool> = bars.bars.iter().map(|(place, _)| chosen.contains(place)).collect();

    let mut svg = String::new();
    for (bar, value) in values(bars).enumerate() {
        let tone = if is_chosen[bar] { STRONG } else { FAINT };
        svg += &frame.bar(bar, 0, value, tone);
    }

    if let Some(after_cut) = (1..is_chosen.len()).find(|&bar| is_chosen[bar] != is_chosen[bar - 1]) {
        let x = frame.x(after_cut) - frame.slot / 2.0;
        svg += &dashed(&format!("M{x:.1} {CUT_INSET}V{}", GAP_HEIGHT - CUT_INSET));
    }
    svg + &frame.labels(bars)
}

fn values(bars: &Bars) -> impl Iterator<Item = i64> {
    bars.bars.iter().map(|&(_, value)| value)
}

/// The least and the greatest of the values and zero.
fn extremes(bars: &Bars) -> (i64, i64) {
    let least = values(bars).fold(0, i64::min);
    let greatest = values(bars).fold(0, i64::max);
    (least, greatest)
}

fn dashed(path: &str) -> String {
    line(path, ACCENT, 2.5, r#"stroke-dasharray="8 7""#)
}

/// Says what the dashed line across the lockers is.
fn level_key(level: i64, language: Language) -> String {
    let sample = dashed(&format!("M0 {KEY_Y}h{KEY_SAMPLE}"));
    let words = say!(language, LevelLine, grouped(level));
    sample + &text(KEY_TEXT_X, KEY_Y, FONT, "start", TEXT_COLOUR, &words)
}

/// Where bars and values fall in a chart.
struct Frame {
    /// The width that each bar has to itself.
    slot: f64,
    /// Where the first slot starts.
    left: f64,
    /// The values at the bottom and at the top.
    least: f64,
    greatest: f64,
    /// The heights of the chart that the bars span.
    top: f64,
    bottom: f64,
}

impl Frame {
    fn new(bars: &Bars, top: f64, height: f64) -> Self {
        let count = bars.bars.len() as f64;
        let slot = (WIDTH / count).min(WIDEST_SLOT);
        let (least, greatest) = extremes(bars);
        Self {
            slot,
            left: (WIDTH - slot * count) / 2.0,
            least: least as f64,
            greatest: (greatest as f64).max(least as f64 + 1.0),
            top,
            bottom: height - MARGIN,
        }
    }

    /// The middle of a bar.
    fn x(&self, bar: usize) -> f64 {
        self.left + (bar as f64 + 0.5) * self.slot
    }

    fn y(&self, value: i64) -> f64 {
        self.top + (self.bottom - self.top) * (self.greatest - value as f64) / (self.greatest - self.least)
    }

    fn bar_width(&self) -> f64 {
        BAR_SHARE * self.slot
    }

    fn bar_left(&self, bar: usize) -> f64 {
        self.x(bar) - self.bar_width() / 2.0
    }

    /// The part of a bar between two values.
    fn bar(&self, bar: usize, from: i64, to: i64, tone: Tone) -> String {
        let left = self.bar_left(bar);
        let top = self.y(from.max(to));
        let bottom = self.y(from.min(to));
        rectangle(left, top, self.bar_width(), bottom - top, tone.colour, tone.opacity)
    }

    /// The lines that part a bar into its coins.
    fn coin_edges(&self, bar: usize, coins: i64) -> String {
        let left = self.bar_left(bar);
        let width = self.bar_width();
        let edge = |coin: i64| format!("M{left:.1} {:.1}h{width:.1}", self.y(coin));
        let path: String = (1..coins).map(edge).collect();
        line(&path, TEXT_COLOUR, 1.0, r#"opacity=".25""#)
    }

    fn locker_number(&self, bar: usize, place: usize) -> String {
        let y = self.y(0) + NUMBER_OFFSET;
        let number = format!("#{}", place + 1);
        text(self.x(bar), y, NUMBER_FONT, "middle", TEXT_COLOUR, &number)
    }

    /// A path across the whole chart, at a value's height.
    fn path_across(&self, value: i64) -> String {
        format!("M0 {:.1}H{WIDTH}", self.y(value))
    }

    /// The base line, and each bar's value or, without room for that, the extremes.
    fn labels(&self, bars: &Bars) -> String {
        let mut svg = String::new();
        if values(bars).all(|value| self.has_room_for(value)) {
            for (bar, value) in values(bars).enumerate() {
                svg += &text(self.x(bar), self.label_y(value), FONT, "middle", TEXT_COLOUR, &value);
            }
        } else {
            let (least, greatest) = extremes(bars);
            for value in [greatest, least] {
                if value != 0 {
                    svg += &text(0.0, self.label_y(value), FONT, "start", TEXT_COLOUR, &grouped(value));
                }
            }
        }
        svg + &line(&self.path_across(0), TEXT_COLOUR, 1.5, r#"opacity=".6""#)
    }

    fn has_room_for(&self, value: i64) -> bool {
        let digits = value.to_string().len().max(2);
        digits as f64 * DIGIT_WIDTH * FONT < self.slot
    }

    /// Just beyond the end of a bar of this value.
    fn label_y(&self, value: i64) -> f64 {
        if value < 0 {
            self.y(value) + VALUE_OFFSET
        } else {
            self.y(value) - VALUE_OFFSET
        }
    }
}
