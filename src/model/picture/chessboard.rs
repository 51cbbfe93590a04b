//! The knight's board: squares, holes, a heatmap, the knight, and the jumps from an inspected square.

use std::rc::Rc;

use super::notation::Notation;
use super::{Colour, LONGEST_LABELLED, Legend, Scene, centre, jumps, place};
use crate::model::forms::knight::{HeatmapSettings, KnightForm};
use crate::puzzles::grid::{Cell, Size};
use crate::puzzles::knight::Board;
use crate::puzzles::knight::estimate::Estimate;
use crate::puzzles::knight::heatmap::{Heatmap, Quantity};
use crate::reading::named::Scale;
use crate::words::figures::{chess_name, grouped};
use crate::words::{Language, Phrase, say};

/// A light square and a dark one.
const SQUARES: [Colour; 2] = [Colour([0xf6, 0xf2, 0xe9, 0xff]), Colour([0xd8, 0xcb, 0xb4, 0xff])];
const HOLE: Colour = Colour([0x2a, 0x26, 0x24, 0xff]);
/// Beyond this side, squares are a few pixels wide and a chequer would shimmer.
const LONGEST_CHEQUERED: usize = 64;
/// Up to this side, the eye can still pick out one square.
const LONGEST_TOLD_APART: usize = 128;

/// The knight's outline, in a box of 100 by 100.
const KNIGHT: &str = "M22 92H82V83H77C81 54 77 25 51 18L47 7L41 17L33 10L31 23C24 31 20 41 13 53C11 59 18 65 24 61L30 56\
C36 56 42 53 46 48C46 61 31 68 28 83H22ZM28 83H77M35 33h1";
const KNIGHT_STYLE: &str =
    r##"fill="#fff" stroke="#1b1b1b" stroke-width="5" stroke-linejoin="round" stroke-linecap="round""##;
/// The knight's box is at least one part in so many of the board, so that it can be seen.
const KNIGHTS_A_SIDE: f64 = 26.0;

/// The part of the colour ramp that is used. Its palest tenth would pass for an empty square.
const RAMP_START: f64 = 0.1;
const RAMP_LENGTH: f64 = 0.85;
/// The legend samples the ramp in so many steps.
const LEGEND_STEPS: u32 = 10;
/// The logarithmic scale spans at most this many powers of ten, and never none.
const MOST_DECADES: f64 = 300.0;
const FEWEST_DECADES: f64 = 1e-9;
/// One colour is remembered for each fingerprint that an estimate can have.
const MOST_REMEMBERED: usize = 1 << u16::BITS;

/// The scene of the knight's page.
#[derive(Clone, PartialEq)]
pub struct Chessboard {
    pub board: Rc<Board>,
    pub start: Option<Cell>,
    pub map: Option<Rc<Heatmap>>,
    /// What the map shows.
    pub view: Quantity,
    /// The number of moves that the map is for, once the problem is whole.
    pub step: Option<u64>,
    pub scale: Scale,
    /// The square whose jumps are drawn.
    pub inspected: Option<Cell>,
}

/// An estimate's digits, or in words the bound that it lies below.
pub fn reading_words(estimate: Estimate, language: Language) -> String {
    match estimate.bound() {
        Some(exponent) => say!(language, Below, exponent),
        None => estimate.to_string(),
    }
}

impl Chessboard {
    /// `None` while the fields make no board.
    pub fn new(
        form: &KnightForm,
        settings: &HeatmapSettings,
        map: Option<Rc<Heatmap>>,
        inspected: Option<Cell>,
    ) -> Option<Self> {
        Some(Self {
            board: form.board.clone()?,
            start: form.start,
            map,
            view: settings.quantity,
            step: form.knight.is_some().then_some(settings.step),
            scale: settings.scale,
            inspected,
        })
    }

    /// The least and the greatest estimate that have digits.
    fn range(&self) -> Option<(Estimate, Estimate)> {
        self.map.as_ref()?.range
    }

    fn is_chequered(&self) -> bool {
        self.size().longest_side() <= LONGEST_CHEQUERED
    }

    /// A square's colour where the map gives it none.
    fn bare_colour(&self, cell: Cell) -> Colour {
        if self.is_chequered() {
            SQUARES[cell.colour()]
        } else {
            SQUARES[0]
        }
    }

    /// The knight is on one colour only, which shimmers where squares are too small to tell apart.
    /// There each square is coloured by the greater of its own estimate and its neighbour's.
    fn pairs_squares(&self, zoom: usize) -> bool {
        self.view == Quantity::Position && self.size().longest_side() > LONGEST_TOLD_APART * zoom
    }

    /// The estimate that a square is coloured by.
    fn shown_estimate(&self, cell: Cell, is_paired: bool) -> Estimate {
        let Some(map) = &self.map else {
            return Estimate::ZERO;
        };
        let mut estimate = map.at(cell);
        if is_paired {
            let partner_col = (cell.col ^ 1).min(self.size().cols - 1);
            estimate = estimate.max(map.at(Cell::new(cell.row, partner_col)));
        }
        estimate.coarse()
    }

    /// An estimate's colour on the scale. A true zero has none.
    fn heat_colour(&self, estimate: Estimate) -> Option<Colour> {
        let (least, greatest) = self.range()?;
        if estimate.bound().is_some() {
            return Some(ramp(0.0));
        }
        let decades = estimate.decades_above(greatest)?;
        let share = match self.scale {
            Scale::Linear => 10_f64.powf(decades),
            Scale::Logarithmic => {
                let span = greatest.decades_above(least)?;
                1.0 + decades / span.clamp(FEWEST_DECADES, MOST_DECADES)
            }
        };
        Some(ramp(share))
    }

    fn notation(&self) -> Option<Notation> {
        let (_, greatest) = self.range()?;
        Some(Notation::for_greatest(greatest))
    }

    fn legend_title(&self, language: Language, step: u64, zoom: usize) -> String {
        let title = match self.view {
            Quantity::Position => say!(language, LegendPosition, grouped(step)),
            Quantity::Survival => say!(language, LegendSurvival, grouped(step)),
        };
        if self.pairs_squares(zoom) {
            return format!("{title} ({})", language.text(Phrase::LegendPaired));
        }
        title
    }

    /// What the scale's low end and its high end stand for.
    fn legend_ends(&self) -> Option<[String; 2]> {
        let (least, greatest) = self.range()?;
        let low = match self.scale {
            Scale::Linear => "0".into(),
            Scale::Logarithmic => logarithmic_low_end(least, greatest),
        };
        Some([low, self.notation()?.write(greatest)?])
    }
}

impl Scene for Chessboard {
    fn size(&self) -> Size {
        self.board.size()
    }

    fn fill(&self, cell: Cell) -> Colour {
        if self.board.is_hole(cell) {
            return HOLE;
        }
        let heat = self.heat_colour(self.shown_estimate(cell, false));
        heat.unwrap_or(self.bare_colour(cell))
    }

    /// A million squares have only some thousands of different estimates, so the colours worked out are remembered.
    fn pixels(&self, zoom: usize) -> Vec<[u8; 4]> {
        let size = self.size();
        let is_paired = self.pairs_squares(zoom);
        let slots = size.area().min(MOST_REMEMBERED);
        let mut remembered = vec![(Estimate::ZERO, None); slots];

        let mut pixels = Vec::with_capacity(size.area());
        for cell in size.cells() {
            let estimate = self.shown_estimate(cell, is_paired);
            let (known, heat) = &mut remembered[usize::from(estimate.fingerprint()) % slots];
            if *known != estimate {
                *known = estimate;
                *heat = self.heat_colour(estimate);
            }
            pixels.push(heat.unwrap_or(self.bare_colour(cell)).0);
        }

        for &hole in self.board.holes() {
            pixels[size.index(hole)] = HOLE.0;
        }
        pixels
    }

    fn label(&self, cell: Cell) -> String {
        if self.board.is_hole(cell) {
            return "×".into();
        }
        if let Some(map) = &self.map
            && let Some(notation) = self.notation()
        {
            return notation.label(map.at(cell)).unwrap_or_default();
        }
        String::new()
    }

    fn is_animated(&self) -> bool {
        true
    }

    fn is_occupied(&self, cell: Cell) -> bool {
        self.start == Some(cell)
    }

    fn reading(&self, cell: Cell, language: Language) -> String {
        let mut words = place(cell, language);
        if let Some(name) = chess_name(self.size(), cell) {
            words.extend([" (", &name, ")"]);
        }
        if self.board.is_hole(cell) {
            words.extend([": ", language.text(Phrase::Hole)]);
        } else if let Some(map) = &self.map {
            words.extend([": ", &reading_words(map.at(cell), language)]);
        }
        if self.is_occupied(cell) {
            words.extend([", ", language.text(Phrase::KnightStarts)]);
        }
        words
    }

    fn figures(&self) -> String {
        let mut svg = String::new();
        if let Some(start) = self.start {
            svg += &knight(start, self.size());
        }
        if let Some(inspected) = self.inspected
            && !self.board.is_hole(inspected)
        {
            svg += &jumps::figures(&self.board, inspected);
        }
        svg
    }

    fn legend(&self, language: Language, zoom: usize) -> Option<Legend> {
        let colour = |step: u32| ramp(f64::from(step) / f64::from(LEGEND_STEPS));
        let [low, high] = self.legend_ends().unwrap_or_default();
        Some(Legend {
            title: self.legend_title(language, self.step?, zoom),
            colours: (0..=LEGEND_STEPS).map(colour).collect(),
            low,
            high,
        })
    }
}

/// The colour at a share of the scale, from 0 to 1.
fn ramp(share: f64) -> Colour {
    let position = RAMP_START + RAMP_LENGTH * share.clamp(0.0, 1.0);
    let colorous::Color { r, g, b } = colorous::YELLOW_GREEN_BLUE.eval_continuous(position);
    Colour([r, g, b, 0xff])
}

/// The least estimate, unless the scale stops short of it.
fn logarithmic_low_end(least: Estimate, greatest: Estimate) -> String {
    if greatest.decades_above(least) > Some(MOST_DECADES)
        && let Some((_, top)) = greatest.digits()
    {
        return format!("≤1e{}", top - MOST_DECADES as i64);
    }
    Notation::for_greatest(least).write(least).unwrap_or_default()
}

/// The knight on its square.
fn knight(cell: Cell, size: Size) -> String {
    // The anchor is the point of its box that stands on the square's middle.
    const ANCHOR_X: f64 = 48.0;
    let side = size.longest_side();
    let (scale, anchor_y) = if side <= LONGEST_LABELLED {
        // Small and high, to leave room for the square's value.
        (0.68, 69.0)
    } else {
        ((side as f64 / KNIGHTS_A_SIDE).max(0.95), 50.0)
    };

    let (x, y) = centre(cell);
    let left = x - ANCHOR_X * scale;
    let top = y - anchor_y * scale;
    let transform = format!("translate({left:.0} {top:.0}) scale({scale:.2})");
    format!(r#"<path class="knight" transform="{transform}" d="{KNIGHT}" {KNIGHT_STYLE}/>"#)
}
