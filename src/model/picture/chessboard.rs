//! The knight's board: squares, holes, a heatmap, the knight, and the jumps from an inspected square.

use std::rc::Rc;

use super::{Colour, LONGEST_IN_CELLS, LONGEST_LABELLED, Legend, Scene, centre, jumps, place};
use crate::model::forms::knight::{HeatmapSettings, KnightForm};
use crate::puzzles::grid::{Cell, Size};
use crate::puzzles::knight::Board;
use crate::puzzles::knight::estimate::Estimate;
use crate::puzzles::knight::heatmap::{Heatmap, Quantity};
use crate::puzzles::wide_float::place_point;
use crate::reading::named::Scale;
use crate::words::figures::{chess_name, grouped};
use crate::words::{Language, Phrase, say};

/// A light square and a dark one.
const SQUARES: [Colour; 2] = [Colour([0xf6, 0xf2, 0xe9, 0xff]), Colour([0xd8, 0xcb, 0xb4, 0xff])];
const HOLE: Colour = Colour([0x2a, 0x26, 0x24, 0xff]);
/// Beyond this side, squares are a few pixels wide and a chequer would shimmer.
const LONGEST_CHEQUERED: usize = 64;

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

/// An estimate has so many digits.
const ESTIMATE_DIGITS: usize = 4;
/// The least power of ten that a label spells out in zeros, and the least that it has room for at all.
const LEAST_PLAIN_EXPONENT: i64 = -3;
const LEAST_LABELLED_EXPONENT: i64 = -999;

/// The scene of the knight's page.
#[derive(Clone, PartialEq)]
pub struct Chessboard {
    pub board: Rc<Board>,
    pub start: Option<Cell>,
    pub map: Option<Rc<Heatmap>>,
    /// What the map shows.
    pub view: Quantity,
    /// The number of moves that the map is for.
    pub step: u64,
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
            step: settings.step,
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

    /// The estimate that a square is coloured by.
    fn shown_estimate(&self, cell: Cell) -> Estimate {
        let Some(map) = &self.map else {
            return Estimate::ZERO;
        };
        if self.is_chequered() || self.view != Quantity::Position {
            return map.at(cell);
        }
        // The knight is on one colour only, which would shimmer too. So each square borrows from the one next door.
        let partner_col = (cell.col ^ 1).min(self.size().cols - 1);
        let partner = Cell::new(cell.row, partner_col);
        map.at(cell).max(map.at(partner))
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

    /// The power of ten that the labels leave out, when the whole map is tiny.
    fn common_exponent(&self) -> i64 {
        if let Some((_, greatest)) = self.range()
            && let Some((_, exponent)) = greatest.digits()
            && exponent < LEAST_PLAIN_EXPONENT
        {
            return exponent;
        }
        0
    }

    fn legend_title(&self, language: Language) -> String {
        let title = match self.view {
            Quantity::Position => say!(language, LegendPosition, grouped(self.step)),
            Quantity::Survival => say!(language, LegendSurvival, grouped(self.step)),
        };
        let exponent = self.common_exponent();
        if exponent == 0 || self.size().longest_side() > LONGEST_IN_CELLS {
            return title;
        }
        format!("{title} ({})", say!(language, LegendFactor, exponent))
    }

    /// What the scale's low end and its high end stand for.
    fn legend_ends(&self) -> [String; 2] {
        let Some((least, greatest)) = self.range() else {
            return Default::default();
        };
        let low = match self.scale {
            Scale::Linear => "0".into(),
            Scale::Logarithmic => logarithmic_low_end(least, greatest),
        };
        [low, greatest.to_string()]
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
        let heat = self.heat_colour(self.shown_estimate(cell));
        heat.unwrap_or(self.bare_colour(cell))
    }

    /// A million squares have only some thousands of different estimates, so the colours worked out are remembered.
    fn pixels(&self) -> Vec<[u8; 4]> {
        let size = self.size();
        let slots = size.area().min(MOST_REMEMBERED);
        let mut remembered = vec![(Estimate::ZERO, None); slots];

        let mut pixels = Vec::with_capacity(size.area());
        for cell in size.cells() {
            let estimate = self.shown_estimate(cell);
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
            && let Some((digits, exponent)) = map.at(cell).digits()
        {
            return short_number(digits, exponent - self.common_exponent());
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
        if let Some(inspected) = self.inspected {
            svg += &jumps::figures(&self.board, inspected);
        }
        svg
    }

    fn legend(&self, language: Language) -> Option<Legend> {
        let colour = |step: u32| ramp(f64::from(step) / f64::from(LEGEND_STEPS));
        let [low, high] = self.legend_ends();
        Some(Legend {
            title: self.legend_title(language),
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
    least.to_string()
}

/// An estimate's digits, rounded to as many as fit in a square.
fn short_number(digits: i64, mut exponent: i64) -> String {
    let room = match exponent {
        -2..=0 => 3,
        LEAST_PLAIN_EXPONENT => 2,
        _ => 1,
    };

    // The estimate is rounded already, so a half is cut: it may have been rounded up from less.
    let unit = 10_i64.pow((ESTIMATE_DIGITS - room) as u32);
    let mut kept = ((digits + unit / 2 - 1) / unit).to_string();
    if kept.len() > room {
        // Nines were rounded up to the next power of ten.
        kept.pop();
        exponent += 1;
    }

    match exponent {
        LEAST_PLAIN_EXPONENT.. => place_point(&kept, exponent),
        LEAST_LABELLED_EXPONENT.. => format!("{kept}e{exponent}"),
        _ => String::new(),
    }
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
