//! The knight's board: squares, holes, a heatmap, the knight, and the jumps from an inspected square.

use std::rc::Rc;

use super::{ALERT, Colour, LONGEST_IN_CELLS, LONGEST_LABELLED, Legend, Scene, UNIT, centre, hairline, line, place};
use crate::model::knight::Scale;
use crate::puzzles::grid::{Cell, Size};
use crate::puzzles::knight::estimate::Estimate;
use crate::puzzles::knight::heatmap::{Heatmap, Quantity};
use crate::puzzles::knight::{Board, JUMPS};
use crate::puzzles::wide_float::place_point;
use crate::words::figures::{chess_name, grouped};
use crate::words::{Language, Phrase, say};

const SQUARES: [Colour; 2] = [Colour([0xf6, 0xf2, 0xe9, 0xff]), Colour([0xd8, 0xcb, 0xb4, 0xff])];
const HOLE: Colour = Colour([0x2a, 0x26, 0x24, 0xff]);
/// In a box of 100 by 100.
const KNIGHT: &str = "M22 92H82V83H77C81 54 77 25 51 18L47 7L41 17L33 10L31 23C24 31 20 41 13 53C11 59 18 65 24 61L30 56\
C36 56 42 53 46 48C46 61 31 68 28 83H22ZM28 83H77M35 33h1";
/// The logarithmic scale spans at most this many powers of ten.
const MOST_DECADES: f64 = 300.0;

#[derive(Clone, PartialEq)]
pub struct Chessboard {
    pub board: Rc<Board>,
    pub start: Option<Cell>,
    pub map: Option<Rc<Heatmap>>,
    pub view: Quantity,
    pub step: u64,
    pub scale: Scale,
    pub inspected: Option<Cell>,
}

/// The scale's palest tenth is left out, since it would pass for an empty square.
fn shade(share: f64) -> Colour {
    let colorous::Color { r, g, b } = colorous::YELLOW_GREEN_BLUE.eval_continuous(0.1 + 0.85 * share.clamp(0.0, 1.0));
    Colour([r, g, b, 0xff])
}

pub fn reading_words(reading: Estimate, language: Language) -> String {
    reading
        .bound()
        .map_or_else(|| reading.to_string(), |exponent| say!(language, Below, exponent))
}

impl Chessboard {
    fn range(&self) -> Option<(Estimate, Estimate)> {
        self.map.as_ref()?.range
    }

    /// Where the reading lies on the scale.
    fn share(&self, reading: Estimate) -> Option<f64> {
        let (least, greatest) = self.range()?;
        let Some(decades) = reading.decades_above(greatest) else {
            return reading.bound().map(|_| 0.0);
        };
        Some(match self.scale {
            Scale::Linear => 10_f64.powf(decades),
            Scale::Logarithmic => 1.0 + decades / greatest.decades_above(least)?.clamp(1e-9, MOST_DECADES),
        })
    }

    /// The colour of a square that is no hole.
    fn coloured(&self, cell: Cell, shade: impl FnOnce(Estimate) -> Option<Colour>) -> Colour {
        // Squares of a few pixels would shimmer: they lose their chequer, and since the knight is on one
        // colour only, each borrows from the square next door.
        let size = self.size();
        let is_fine = size.longest_side() > 64;
        let partner = Cell::new(cell.row, (cell.col ^ 1).min(size.cols - 1));
        let reading = self.map.as_ref().map_or(Estimate::ZERO, |map| match self.view {
            Quantity::Position if is_fine => map.at(cell).max(map.at(partner)),
            _ => map.at(cell),
        });
        shade(reading).unwrap_or(SQUARES[if is_fine { 0 } else { cell.colour() }])
    }

    /// The power of ten that the labels leave out, when the whole map is tiny.
    fn common_exponent(&self) -> i64 {
        self.range()
            .and_then(|(_, greatest)| greatest.digits())
            .map(|(_, exponent)| exponent)
            .filter(|&e| e < -3)
            .unwrap_or(0)
    }

    fn jumps(&self, from: Cell) -> String {
        let (x, y, width) = (centre(from).0, centre(from).1, (2.2 * hairline(self.size())).min(12.0));
        let (mut staying, mut leaving, mut crosses) = (String::new(), String::new(), String::new());
        for jump @ (down, right) in JUMPS {
            // A jump off the board is cut short, a little way past the edge.
            let room = |step: isize, at: usize, side: usize| {
                (if step < 0 { at } else { side - 1 - at } as f64 + 0.4) / step.abs() as f64
            };
            let length = room(down, from.row, self.size().rows)
                .min(room(right, from.col, self.size().cols))
                .min(0.86);
            let (dx, dy) = (right as f64 * UNIT, down as f64 * UNIT);
            let (tip_x, tip_y) = (x + length * dx, y + length * dy);
            let shaft = format!("M{:.0} {:.0}L{tip_x:.0} {tip_y:.0}", x + 0.15 * dx, y + 0.15 * dy);
            if self.board.landing(from, jump).is_some() {
                let barb = |side: f64| {
                    format!(
                        "M{tip_x:.0} {tip_y:.0}l{:.0} {:.0}",
                        -0.08 * dx + side * dy,
                        -0.08 * dy - side * dx
                    )
                };
                staying += &(shaft + &barb(0.05) + &barb(-0.05));
            } else {
                leaving += &shaft;
                crosses += &format!("M{:.0} {:.0}l16 16m0-16l-16 16", tip_x - 8.0, tip_y - 8.0);
            }
        }
        let frame = format!("M{} {}h92v92h-92z", x - 46.0, y - 46.0);
        line(
            &[&*staying, &leaving, &crosses, &frame].concat(),
            "#fff",
            2.0 * width,
            "",
        ) + &line(&(staying + &frame), "#111", width, "")
            + &line(&leaving, ALERT, width, r#"stroke-dasharray="4 12""#)
            + &line(&crosses, ALERT, width, "")
    }
}

impl Scene for Chessboard {
    fn size(&self) -> Size {
        self.board.size()
    }

    fn fill(&self, cell: Cell) -> Colour {
        if self.board.is_hole(cell) {
            HOLE
        } else {
            self.coloured(cell, |reading| self.share(reading).map(shade))
        }
    }

    /// A million squares have only some thousands of different readings, so the colours worked out are remembered.
    fn pixels(&self) -> Vec<[u8; 4]> {
        let mut remembered = vec![(Estimate::ZERO, None); self.size().area().min(1 << 16)];
        let pixel = |cell: Cell| {
            self.coloured(cell, |reading| {
                let index = usize::from(reading.fingerprint()) % remembered.len();
                let slot = &mut remembered[index];
                if slot.0 != reading {
                    *slot = (reading, self.share(reading).map(shade));
                }
                slot.1
            })
        };
        let mut pixels: Vec<[u8; 4]> = self.size().cells().map(pixel).map(|colour| colour.0).collect();
        self.board
            .holes()
            .iter()
            .for_each(|&hole| pixels[self.size().index(hole)] = HOLE.0);
        pixels
    }

    fn label(&self, cell: Cell) -> String {
        if self.board.is_hole(cell) {
            return "×".into();
        }
        let Some((digits, exponent)) = self.map.as_ref().and_then(|map| map.at(cell).digits()) else {
            return String::new();
        };
        let exponent = exponent - self.common_exponent();
        let dropped = [10, 10, 10, 100].get(-exponent as usize).unwrap_or(&1000);
        // The reading is rounded already, so a half is cut: it may have been rounded up from less.
        let kept = ((digits + dropped / 2 - 1) / dropped).to_string();
        let (kept, exponent) = if kept.len() > (1000 / dropped).to_string().len() {
            (&kept[..kept.len() - 1], exponent + 1)
        } else {
            (&*kept, exponent)
        };
        match exponent {
            -3.. => place_point(kept, exponent),
            -999.. => format!("{kept}e{exponent}"),
            _ => String::new(),
        }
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
        let knight = self.start.map(|start| {
            let side = self.size().longest_side();
            // Where squares carry values, the knight leaves room for one; on a fine board it stays large enough to see.
            let (scale, lift) = if side <= LONGEST_LABELLED { (0.68, 69.0) } else { ((side as f64 / 26.0).max(0.95), 50.0) };
            let (x, y) = (centre(start).0 - 48.0 * scale, centre(start).1 - lift * scale);
            format!(
                r##"<path class="knight" transform="translate({x:.0} {y:.0}) scale({scale:.2})" d="{KNIGHT}" fill="#fff" stroke="#1b1b1b" stroke-width="5" stroke-linejoin="round" stroke-linecap="round"/>"##
            )
        });
        knight.unwrap_or_default() + &self.inspected.map(|cell| self.jumps(cell)).unwrap_or_default()
    }

    fn legend(&self, language: Language) -> Option<Legend> {
        let mut title = match self.view {
            Quantity::Position => say!(language, LegendPosition, grouped(self.step)),
            Quantity::Survival => say!(language, LegendSurvival, grouped(self.step)),
        };
        if self.common_exponent() != 0 && self.size().longest_side() <= LONGEST_IN_CELLS {
            title = format!("{title} ({})", say!(language, LegendFactor, self.common_exponent()));
        }
        let (low, high) = match (self.range(), self.scale) {
            (None, _) => Default::default(),
            (Some((_, greatest)), Scale::Linear) => ("0".into(), greatest.to_string()),
            (Some((least, greatest)), Scale::Logarithmic) => {
                let floor = greatest
                    .digits()
                    .filter(|_| greatest.decades_above(least) > Some(MOST_DECADES));
                (
                    floor.map_or(least.to_string(), |(_, top)| {
                        format!("≤1e{}", top - MOST_DECADES as i64)
                    }),
                    greatest.to_string(),
                )
            }
        };
        Some(Legend {
            title,
            colours: (0..=10).map(|tenth| shade(f64::from(tenth) / 10.0)).collect(),
            low,
            high,
        })
    }
}
