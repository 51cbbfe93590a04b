//! Survival against moves, as a chart.

use crate::model::colour::TEXT_COLOUR;
use crate::model::picture::{ACCENT, AMBER, line, round_step, text};
use crate::puzzles::knight::NEAR;
use crate::puzzles::knight::results::curve::SurvivalCurve;
use crate::puzzles::knight::results::simulation::Tally;
use crate::puzzles::wide_float::WideFloat;
use crate::reading::named::Scale;
use crate::words::figures::grouped;
use crate::words::{Language, say};

pub const WIDTH: f64 = 400.0;
pub const HEIGHT: f64 = 150.0;

// The plot's edges. The left one depends on the labels beside it.
const TOP: f64 = 22.0;
const BOTTOM: f64 = HEIGHT - 36.0;
const RIGHT: f64 = WIDTH - 16.0;

const FONT: f64 = 12.0;
const LETTER_WIDTH: f64 = 7.5;
/// What the chances' labels need beyond their letters, and how much of that lies between them and the plot.
const LABEL_PADDING: f64 = 10.0;
const LABEL_GAP: f64 = 6.0;

// The heights of the lines of text above and below the plot.
const CHANCE_TITLE_Y: f64 = 6.0;
const MOVES_LABELS_Y: f64 = BOTTOM + 12.0;
const MOVES_TITLE_Y: f64 = HEIGHT - 8.0;

/// The ticks cut each axis into about so many parts, at most.
const CHANCE_PARTS: f64 = 4.0;
const MOVES_PARTS: usize = 6;
/// From this power of ten on, moves are written as `1e4`.
const LEAST_SHORTENED_EXPONENT: u32 = 4;

/// The chart's SVG elements, with a marker at `step`, and what was `observed` as a dotted line.
pub fn chart(survival: &SurvivalCurve, observed: &Tally, step: u64, scale: Scale, language: Language) -> String {
    let &SurvivalCurve { ref curve, moves, .. } = survival;
    let chance_axis = ChanceAxis::new(curve, scale);
    let moves_axis = MovesAxis {
        moves,
        left: chance_axis.width(),
    };
    let point =
        |&(moves, chance): &(u64, WideFloat)| format!("{:.1} {:.1} ", moves_axis.x(moves), chance_axis.y(chance));

    let mut svg = chance_axis.svg(language);
    svg += &moves_axis.svg(language);

    let points: String = curve.iter().map(point).collect();
    if !curve.is_empty() {
        let area = format!("M{points}V{BOTTOM}H{:.1}z", moves_axis.x(0));
        svg += &format!(r#"<path d="{area}" fill="{ACCENT}" opacity=".12"/>"#);
    }
    svg += &line(&format!("M{points}"), ACCENT, 2.5, "");

    let share = |&(moves, _): &(u64, WideFloat)| Some(point(&(moves, observed.share_after(moves)?.into())));
    let shares: String = curve.iter().filter_map(share).collect();
    if !shares.is_empty() {
        svg += &line(
            &format!("M{shares}"),
            AMBER,
            3.0,
            r#"class="observed" stroke-dasharray="0 6""#,
        );
    }

    let marker = format!("M{:.1} {TOP}V{BOTTOM}", moves_axis.x(step));
    svg += &line(&marker, ACCENT, 1.0, r#"class="marker" stroke-dasharray="3 4""#);
    if let Some(marked) = curve.iter().find(|&&(moves, _)| moves == step) {
        // A line of no length, with its round ends, is a dot.
        svg += &line(&format!("M{}h0", point(marked)), ACCENT, 10.0, "");
    }
    svg
}

/// A labelled place on an axis.
struct Tick {
    /// Its x or its y.
    at: f64,
    label: String,
}

/// The upright axis. A chance of 1 is at its top.
enum ChanceAxis {
    Linear,
    /// It goes down by so many steps, of so many powers of ten each.
    Logarithmic {
        steps: f64,
        decades_a_step: f64,
    },
}

impl ChanceAxis {
    fn new(curve: &[(u64, WideFloat)], scale: Scale) -> Self {
        if scale == Scale::Linear {
            return Self::Linear;
        }
        let mut decades = 1.0_f64;
        for (_, chance) in curve {
            if !chance.is_zero() {
                decades = decades.max(-chance.log10());
            }
        }
        let decades_a_step = round_step(decades / CHANCE_PARTS);
        let steps = (decades / decades_a_step).ceil();
        Self::Logarithmic { steps, decades_a_step }
    }

    fn y(&self, chance: WideFloat) -> f64 {
        let share = match self {
            Self::Linear => chance.to_f64(),
            Self::Logarithmic { steps, decades_a_step } => (1.0 + chance.log10() / (steps * decades_a_step)).max(0.0),
        };
        y_at_share(share)
    }

    fn ticks(&self) -> Vec<Tick> {
        let tick = |share: f64, label: &str| Tick {
            at: y_at_share(share),
            label: label.into(),
        };
        let Self::Logarithmic { steps, decades_a_step } = *self else {
            return vec![tick(0.0, "0%"), tick(0.5, "50%"), tick(1.0, "100%")];
        };

        let mut ticks = vec![tick(1.0, "1")];
        for step in (1..=steps as u32).map(f64::from) {
            let label = format!("1e-{}", step * decades_a_step);
            ticks.push(tick(1.0 - step / steps, &label));
        }
        ticks
    }

    /// The room that its labels take, left of the plot.
    fn width(&self) -> f64 {
        let longest = self.ticks().iter().map(|tick| tick.label.len()).max().unwrap_or(0);
        LABEL_PADDING + LETTER_WIDTH * longest as f64
    }

    /// Its title, and a labelled line across the plot for each tick.
    fn svg(&self, language: Language) -> String {
        let left = self.width();
        let title = say!(language, AxisChance);
        let mut svg = text(0.0, CHANCE_TITLE_Y, FONT, "start", TEXT_COLOUR, &title);
        for Tick { at: y, label } in self.ticks() {
            svg += &line(&format!("M{left} {y:.1}H{RIGHT}"), TEXT_COLOUR, 1.0, r#"opacity=".2""#);
            svg += &text(left - LABEL_GAP, y, FONT, "end", TEXT_COLOUR, &label);
        }
        svg
    }
}

/// The height at a share of the way up the plot.
fn y_at_share(share: f64) -> f64 {
    BOTTOM - (BOTTOM - TOP) * share
}

/// The level axis, from no moves to all of them.
struct MovesAxis {
    moves: u64,
    /// The plot's left edge.
    left: f64,
}

impl MovesAxis {
    /// Far horizons get a logarithmic axis, like the scrubber's stops.
    fn is_logarithmic(&self) -> bool {
        self.moves > NEAR
    }

    /// How far along the axis so many moves lie, in no particular unit.
    fn distance(&self, moves: u64) -> f64 {
        let moves = moves as f64;
        if self.is_logarithmic() { moves.ln_1p() } else { moves }
    }

    fn x(&self, moves: u64) -> f64 {
        let whole_distance = self.distance(self.moves.max(1));
        self.left + (RIGHT - self.left) * self.distance(moves) / whole_distance
    }

    fn linear_ticks(&self) -> Vec<Tick> {
        let tick = |moves: u64| Tick {
            at: self.x(moves),
            label: moves.to_string(),
        };
        let step = round_step(self.moves as f64 / MOVES_PARTS as f64);
        (0..=self.moves).step_by(step as usize).map(tick).collect()
    }

    fn logarithmic_ticks(&self) -> Vec<Tick> {
        let decades = self.moves.ilog10();
        let step = 1 + decades as usize / MOVES_PARTS;

        let mut ticks = Vec::new();
        for exponent in (0..=decades).step_by(step) {
            let moves = 10_u64.pow(exponent);
            let label = match exponent {
                LEAST_SHORTENED_EXPONENT.. => format!("1e{exponent}"),
                _ => grouped(moves),
            };
            let at = self.x(moves);
            ticks.push(Tick { at, label });
        }
        ticks
    }

    /// Its ticks' labels, and its title.
    fn svg(&self, language: Language) -> String {
        let (ticks, title) = if self.is_logarithmic() {
            (self.logarithmic_ticks(), say!(language, AxisMovesLog))
        } else {
            (self.linear_ticks(), say!(language, AxisMoves))
        };

        let mut svg = String::new();
        for Tick { at: x, label } in ticks {
            svg += &text(x, MOVES_LABELS_Y, FONT, "middle", TEXT_COLOUR, &label);
        }
        let middle = (self.left + RIGHT) / 2.0;
        svg + &text(middle, MOVES_TITLE_Y, FONT, "middle", TEXT_COLOUR, &title)
    }
}
