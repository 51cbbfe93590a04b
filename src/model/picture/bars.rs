//! Lockers and gap as bar charts.

use super::{ACCENT, AMBER, line, rectangle, text};
use crate::model::lists::{Bars, GapSummary, LockersSummary};
use crate::words::figures::grouped;
use crate::words::{Language, say};

pub const WIDTH: f64 = 560.0;
pub const LOCKERS_HEIGHT: f64 = 400.0;
pub const GAP_HEIGHT: f64 = 200.0;
const MARGIN: f64 = 26.0;
const FONT: f64 = 18.0;

/// Where bars and heights fall in a chart.
struct Frame {
    slot: f64,
    left: f64,
    least: f64,
    greatest: f64,
    /// The heights of the chart that the bars span.
    top: f64,
    bottom: f64,
    /// Whether each bar has room for its number.
    is_labelled: bool,
}

impl Frame {
    fn new(bars: &Bars, top: f64, height: f64) -> Self {
        let values = || bars.bars.iter().map(|bar| bar.1);
        let (least, greatest) = (
            values().min().unwrap_or(0).min(0) as f64,
            values().max().unwrap_or(0).max(0) as f64,
        );
        let slot = (WIDTH / bars.bars.len() as f64).min(140.0);
        let is_labelled = values().all(|value| (value.to_string().len().max(2) as f64) * 0.62 * FONT < slot);
        Self {
            slot,
            left: (WIDTH - slot * bars.bars.len() as f64) / 2.0,
            least,
            greatest: greatest.max(least + 1.0),
            top,
            bottom: height - MARGIN,
            is_labelled,
        }
    }

    fn x(&self, bar: usize) -> f64 {
        self.left + (bar as f64 + 0.5) * self.slot
    }

    fn y(&self, value: i64) -> f64 {
        self.top + (self.bottom - self.top) * (self.greatest - value as f64) / (self.greatest - self.least)
    }

    fn bar(&self, bar: usize, from: i64, to: i64, colour: &str, opacity: f64) -> String {
        let (width, top) = (0.78 * self.slot, self.y(from.max(to)));
        rectangle(
            self.x(bar) - width / 2.0,
            top,
            width,
            self.y(from.min(to)) - top,
            colour,
            opacity,
        )
    }

    /// The base line, and each bar's value or, without room for that, the extremes.
    fn labels(&self, bars: &Bars) -> String {
        let beyond = |value: i64| self.y(value) + if value < 0 { 13.0 } else { -13.0 };
        let values = bars.bars.iter().map(|bar| bar.1);
        let numbers: String = if self.is_labelled {
            values
                .enumerate()
                .map(|(bar, value)| text(self.x(bar), beyond(value), FONT, "middle", "currentColor", &value))
                .collect()
        } else {
            let extremes = values
                .clone()
                .max()
                .filter(|&most| most > 0)
                .into_iter()
                .chain(values.min().filter(|&least| least < 0));
            extremes
                .map(|value| text(0.0, beyond(value), FONT, "start", "currentColor", &grouped(value)))
                .collect()
        };
        numbers
            + &line(
                &format!("M0 {:.1}H{WIDTH}", self.y(0)),
                "currentColor",
                1.5,
                r#"opacity=".6""#,
            )
    }
}

/// The lockers after so many stages: what is left, what was withdrawn above it, and the level.
pub fn lockers(summary: &LockersSummary, stages: usize, language: Language) -> String {
    let (frame, mut svg) = (Frame::new(&summary.bars, 2.0 * MARGIN, LOCKERS_HEIGHT), String::new());
    for (bar, (&(place, coins), left)) in summary.bars.bars.iter().zip(summary.left_after(stages)).enumerate() {
        svg += &(frame.bar(bar, 0, left, "currentColor", 0.22) + &frame.bar(bar, left, coins, AMBER, 0.9));
        if frame.slot >= 32.0 {
            svg += &text(
                frame.x(bar),
                frame.y(0) + 14.0,
                0.85 * FONT,
                "middle",
                "currentColor",
                &format!("#{}", place + 1),
            );
        }
        // While coins can be counted, each is drawn.
        let coin = |coin: i64| {
            format!(
                "M{:.1} {:.1}h{:.1}",
                frame.x(bar) - 0.39 * frame.slot,
                frame.y(coin),
                0.78 * frame.slot
            )
        };
        let coins = (1..coins).take_while(|_| frame.greatest <= 40.0).map(coin);
        svg += &line(&coins.collect::<String>(), "currentColor", 1.0, r#"opacity=".25""#);
    }
    if let Some(level) = summary.stages[..stages].last().map(|stage| stage.level()) {
        svg += &line(
            &format!("M0 {:.1}H{WIDTH}", frame.y(level)),
            ACCENT,
            2.5,
            r#"stroke-dasharray="8 7""#,
        );
        svg += &line("M0 8h40", ACCENT, 2.5, r#"stroke-dasharray="8 7""#);
        svg += &text(
            50.0,
            8.0,
            FONT,
            "start",
            "currentColor",
            &say!(language, LevelLine, grouped(level)),
        );
    }
    svg + &frame.labels(&summary.bars)
}

/// The sorted values, with those of one candidate filled in and cut off from the rest.
pub fn split(GapSummary { bars, k, .. }: &GapSummary, candidate: usize) -> String {
    let chosen = if candidate == 0 {
        0..*k
    } else {
        bars.count - k..bars.count
    };
    let frame = Frame::new(bars, MARGIN, GAP_HEIGHT);
    let is_chosen = |bar: usize| chosen.contains(&bars.bars[bar].0);
    let draw = |(bar, &(_, value)): (usize, &(usize, i64))| {
        if is_chosen(bar) {
            frame.bar(bar, 0, value, AMBER, 0.9)
        } else {
            frame.bar(bar, 0, value, "currentColor", 0.22)
        }
    };
    let cut = (1..bars.bars.len()).find(|&bar| is_chosen(bar) != is_chosen(bar - 1));
    let cut = cut.map(|bar| {
        line(
            &format!("M{:.1} 4V{}", frame.x(bar) - frame.slot / 2.0, GAP_HEIGHT - 4.0),
            ACCENT,
            2.5,
            r#"stroke-dasharray="8 7""#,
        )
    });
    bars.bars.iter().enumerate().map(draw).chain(cut).collect::<String>() + &frame.labels(bars)
}
