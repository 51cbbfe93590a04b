//! Survival against moves, as a chart.

use super::{ACCENT, AMBER, line, round_step, text};
use crate::model::knight::Scale;
use crate::puzzles::knight::NEAR;
use crate::puzzles::wide_float::WideFloat;
use crate::words::figures::grouped;
use crate::words::{Language, say};

pub const WIDTH: f64 = 400.0;
pub const HEIGHT: f64 = 170.0;
const TOP: f64 = 22.0;
const BOTTOM: f64 = HEIGHT - 36.0;
const RIGHT: f64 = WIDTH - 16.0;
const FONT: f64 = 12.0;

/// The chart's SVG elements, with a marker at `step`. Far horizons get a logarithmic axis, like the scrubber's stops.
pub fn chart(curve: &[(u64, WideFloat)], moves: u64, step: u64, scale: Scale, language: Language) -> String {
    let lowest = curve
        .iter()
        .filter(|point| !point.1.is_zero())
        .map(|point| point.1.log10())
        .fold(-1.0, f64::min);
    let decades_a_tick = round_step(-lowest / 4.0);
    let ticks = (-lowest / decades_a_tick).ceil();
    let heights: Vec<(f64, String)> = match scale {
        Scale::Linear => [(0.0, "0"), (0.5, "0.5"), (1.0, "1")]
            .map(|(at, label)| (at, label.into()))
            .into(),
        Scale::Logarithmic => (0..=ticks as u32)
            .map(|i| {
                (
                    1.0 - f64::from(i) / ticks,
                    if i == 0 {
                        "1".into()
                    } else {
                        format!("1e-{}", f64::from(i) * decades_a_tick)
                    },
                )
            })
            .collect(),
    };
    let height = |chance: WideFloat| match scale {
        Scale::Linear => chance.to_f64(),
        Scale::Logarithmic => (1.0 + chance.log10() / (ticks * decades_a_tick)).max(0.0),
    };
    let left = 10.0 + 7.0 * heights.iter().map(|(_, label)| label.len()).max().unwrap_or(0) as f64;
    let is_far = moves > NEAR;
    let stretch = |moves: u64| if is_far { (moves as f64).ln_1p() } else { moves as f64 };
    let x = |at: u64| left + (RIGHT - left) * stretch(at) / stretch(moves.max(1));
    let y = |share: f64| BOTTOM - (BOTTOM - TOP) * share;

    let mut svg = text(0.0, 6.0, FONT, "start", "currentColor", &say!(language, AxisChance));
    for (share, label) in &heights {
        svg += &line(
            &format!("M{left} {:.1}H{RIGHT}", y(*share)),
            "currentColor",
            1.0,
            r#"opacity=".2""#,
        );
        svg += &text(left - 6.0, y(*share), FONT, "end", "currentColor", label);
    }
    let stops: Vec<(u64, String)> = if is_far {
        (0..=moves.ilog10())
            .step_by(1 + moves.ilog10() as usize / 6)
            .map(|e| {
                (
                    10_u64.pow(e),
                    if e < 4 {
                        grouped(10_u64.pow(e))
                    } else {
                        format!("1e{e}")
                    },
                )
            })
            .collect()
    } else {
        (0..=moves)
            .step_by(round_step(moves as f64 / 6.0) as usize)
            .map(|at| (at, at.to_string()))
            .collect()
    };
    svg.extend(
        stops
            .iter()
            .map(|(at, label)| text(x(*at), BOTTOM + 12.0, FONT, "middle", "currentColor", label)),
    );
    let axis = if is_far {
        say!(language, AxisMovesLog)
    } else {
        say!(language, AxisMoves)
    };
    svg += &text(
        (left + RIGHT) / 2.0,
        HEIGHT - 8.0,
        FONT,
        "middle",
        "currentColor",
        &axis,
    );

    let point = |&(at, chance): &(u64, WideFloat)| format!("{:.1} {:.1} ", x(at), y(height(chance)));
    svg += &line(
        &format!("M{}", curve.iter().map(point).collect::<String>()),
        ACCENT,
        2.5,
        "",
    );
    svg += &line(
        &format!("M{:.1} {TOP}V{BOTTOM}", x(step)),
        AMBER,
        1.5,
        r#"class="marker""#,
    );
    svg.extend(
        curve
            .iter()
            .find(|(at, _)| *at == step)
            .map(|here| line(&format!("M{}h0", point(here)), AMBER, 10.0, "")),
    );
    svg
}
