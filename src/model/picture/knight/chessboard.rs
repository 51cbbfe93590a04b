//! The knight's board: squares, holes, a heatmap, the knight, and the jumps from an inspected square.

use std::rc::Rc;

use super::chess_figures::{self, LOST, SQUARES};
use super::notation::Notation;
use super::numbers::{Numbers, reading_words};
use super::numerals::Numerals;
use super::{jumps, sketch};
use crate::model::colour::{Colour, TEXT_COLOUR};
use crate::model::forms::knight::{HeatmapTask, KnightForm};
use crate::model::picture::terrain::{self, HOLE};
use crate::model::picture::{AMBER, Legend, LegendNote, Scene, has_cells, place};
use crate::puzzles::grid::{Cell, Size};
use crate::puzzles::knight::diagnosis::tables::Difference;
use crate::puzzles::knight::results::estimate::Estimate;
use crate::puzzles::knight::results::heatmap::Heatmap;
use crate::puzzles::knight::results::preview::Preview;
use crate::puzzles::knight::{Board, Piece, Quantity};
use crate::reading::named::Scale;
use crate::words::figures::{chess_name, complement, grouped, joined};
use crate::words::{Language, Phrase, piece_name, say};

/// A square that an arrow ends on shows a number of another table, and so has no heat.
const TERM: Colour = Colour([0xff; 4]);
/// Beyond this side, squares are a few pixels wide and a chequer would shimmer.
const LONGEST_CHEQUERED: usize = 64;
/// Up to this side, a square has room for a rim around its heat.
const LONGEST_WITH_RIMS: usize = 40;
/// Up to this side, the eye can still pick out one square.
const LONGEST_TOLD_APART: usize = 128;

/// The part of the colour ramp that is used. Its yellows would pass for the squares themselves.
const RAMP_START: f64 = 0.3;
const RAMP_LENGTH: f64 = 0.63;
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
    board: Rc<Board>,
    start: Option<Cell>,
    /// It may be of another move than the one wanted, while that is on its way.
    numbers: Option<Numbers>,
    /// What stands in while there is no map at all.
    preview: Option<Preview>,
    /// Whether the work on the map was stopped, or has failed.
    is_halted: bool,
    /// `None` if there is to be no map.
    wanted: Option<Wanted>,
    scale: Scale,
    /// The square whose jumps are drawn.
    inspected: Option<Cell>,
    /// The table of one move earlier, whose numbers stand where the inspected square's jumps land.
    earlier: Option<Numbers>,
    /// The squares where someone's own table is wrong.
    differing: Vec<Cell>,
}

/// What the map is to show, and after how many moves.
#[derive(Clone, Copy, PartialEq)]
struct Wanted {
    quantity: Quantity,
    step: u64,
}

/// The heatmaps that have arrived for a task.
pub struct Maps<'a> {
    pub task: &'a HeatmapTask,
    pub latest: Option<Rc<Heatmap>>,
    /// Of one move before, while a square is inspected.
    pub earlier: Option<Rc<Heatmap>>,
}

impl Chessboard {
    /// The board without a heatmap. `None` while the fields make none.
    pub fn new(form: &KnightForm, scale: Scale) -> Option<Self> {
        Some(Self {
            board: form.board.clone()?,
            start: form.start,
            numbers: None,
            preview: None,
            is_halted: false,
            wanted: None,
            scale,
            inspected: None,
            earlier: None,
            differing: Vec::new(),
        })
    }

    pub fn heated(mut self, maps: Maps, numerals: Numerals, inspected: Option<Cell>) -> Self {
        let task = maps.task;
        self.wanted = Some(Wanted {
            quantity: task.quantity,
            step: task.step,
        });
        self.inspected = inspected;
        self.numbers = maps.latest.map(|map| Numbers::new(map, numerals, task));
        match (&self.numbers, maps.earlier) {
            (None, _) => self.preview = task.preview(),
            (Some(numbers), Some(earlier)) if numbers.map.moves == earlier.moves + 1 => {
                let is_open = inspected.is_some_and(|square| !self.board.is_hole(square));
                self.earlier = is_open.then(|| numbers.before(earlier, task));
            }
            (Some(_), _) => {}
        }
        self
    }

    /// Says whether the work on the map was stopped, or has failed.
    pub fn halted(self, is_halted: bool) -> Self {
        Self { is_halted, ..self }
    }

    /// Marks the squares where someone's own table is wrong.
    pub fn marking(mut self, differences: &[Difference]) -> Self {
        self.differing = differences.iter().map(|difference| difference.cell).collect();
        self
    }

    fn map(&self) -> Option<&Heatmap> {
        Some(&self.numbers.as_ref()?.map)
    }

    /// The squares that show a number of the earlier table.
    fn terms(&self) -> impl Iterator<Item = Cell> {
        let inspected = self.inspected.filter(|_| self.earlier.is_some());
        inspected.into_iter().flat_map(|square| self.board.landings(square))
    }

    /// The earlier table, if this square shows its number.
    fn term_at(&self, cell: Cell) -> Option<&Numbers> {
        self.earlier.as_ref().filter(|_| self.terms().any(|term| term == cell))
    }

    /// How the inspected square's number is worked out, as in `(25.0% + 25.0%) ÷ 8 = 6.3%`.
    fn equation(&self, square: Cell, language: Language) -> Option<String> {
        let numbers = self.numbers.as_ref()?;
        let earlier = self.earlier.as_ref().filter(|_| self.inspected == Some(square))?;
        let terms = self.terms().filter(|&term| !earlier.is_zero(term));
        let mut sum = joined(terms.map(|term| earlier.in_short(term, language)), " + ");
        if sum.is_empty() {
            return None;
        }
        if !numbers.are_counts() {
            sum = format!("({sum}) ÷ {}", self.board.piece().jumps().len());
        }
        let is_exact = numbers
            .exact
            .as_ref()
            .is_some_and(|exact| exact.numerals != Numerals::Decimals);
        let sign = if is_exact { '=' } else { '≈' };
        Some(format!("{sum} {sign} {}", numbers.in_short(square, language)))
    }

    /// A square's number, in words.
    fn value_words(&self, cell: Cell, language: Language) -> Option<String> {
        if self.board.is_hole(cell) {
            return Some(say!(language, Hole));
        }
        if let Some(earlier) = self.term_at(cell) {
            let after = say!(language, SumAfter, grouped(earlier.map.moves));
            return Some(format!("{} {after}", earlier.in_full(cell, language)));
        }
        let estimate = self.map()?.at(cell);
        self.equation(cell, language)
            .or_else(|| Some(reading_words(estimate, language)))
    }

    /// The least and the greatest estimate that have digits.
    fn range(&self) -> Option<(Estimate, Estimate)> {
        self.map()?.range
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

    /// Any piece but the king is on one colour only, which shimmers where squares are too small to tell apart.
    /// There each square is coloured by the greater of its own estimate and its neighbour's.
    fn pairs_squares(&self, zoom: usize) -> bool {
        self.shows(Quantity::Position)
            && self.board.piece() != Piece::KING
            && self.size().longest_side() > LONGEST_TOLD_APART * zoom
    }

    /// The estimate that a square is coloured by.
    fn shown_estimate(&self, cell: Cell, is_paired: bool) -> Estimate {
        let Some(map) = self.map() else {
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

    fn shows(&self, quantity: Quantity) -> bool {
        self.wanted.is_some_and(|wanted| wanted.quantity == quantity)
    }

    fn legend_title(&self, language: Language, zoom: usize) -> Option<String> {
        if self.is_preview() {
            let phrase = if self.is_halted {
                Phrase::LegendPreviewOnly
            } else {
                Phrase::LegendPreview
            };
            return Some(language.text(phrase).into());
        }
        let wanted = self.wanted?;
        let step = grouped(self.map().map_or(wanted.step, |map| map.moves));
        let is_counting = self.numbers.as_ref().is_some_and(Numbers::are_counts);
        let title = match wanted.quantity {
            Quantity::Position if is_counting => say!(language, LegendCountsHere, step),
            Quantity::Survival if is_counting => say!(language, LegendCountsFrom, step),
            Quantity::Position => say!(language, LegendPosition, step),
            Quantity::Survival => say!(language, LegendSurvival, step),
        };
        if self.pairs_squares(zoom) {
            return Some(format!("{title} ({})", language.text(Phrase::LegendPaired)));
        }
        Some(title)
    }

    fn legend_note(&self, language: Language) -> Option<LegendNote> {
        if let Some(earlier) = &self.earlier {
            return Some(LegendNote {
                sign: "",
                colour: TEXT_COLOUR,
                words: say!(language, LegendTerms, grouped(earlier.map.moves)),
            });
        }
        let map = self.map()?;
        if self.shows(Quantity::Position) {
            return Some(LegendNote {
                sign: if map.losses.is_empty() { "" } else { "●" },
                colour: LOST,
                words: say!(language, FallenOff, complement(map.on_board)),
            });
        }
        map.best_starts.first()?;
        Some(LegendNote {
            sign: if !has_cells(self.size()) { "○" } else { "★" },
            colour: AMBER,
            words: say!(language, BestStart),
        })
    }

    /// What the scale's low end and its high end stand for.
    fn legend_ends(&self) -> Option<[String; 2]> {
        let (least, greatest) = self.range()?;
        let low = match self.scale {
            Scale::Linear => "0".into(),
            Scale::Logarithmic => logarithmic_low_end(least, greatest),
        };
        let Numbers { map, exact, notation } = self.numbers.as_ref()?;
        let Some(exact) = exact else {
            return Some([low, (*notation)?.write(greatest)?]);
        };
        let written =
            |estimate: Estimate| Some(exact.write(self.size().cells().find(|&cell| map.at(cell) == estimate)?));
        match self.scale {
            Scale::Linear => Some([low, written(greatest)?]),
            Scale::Logarithmic => Some([written(least)?, written(greatest)?]),
        }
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
        if self.term_at(cell).is_some() {
            return TERM;
        }
        let heat = self.heat_colour(self.shown_estimate(cell, false));
        heat.unwrap_or(self.bare_colour(cell))
    }

    /// A million squares have only some thousands of different estimates, so the colours worked out are remembered.
    fn pixels(&self, zoom: usize) -> Vec<[u8; 4]> {
        if let Some(preview) = &self.preview {
            return sketch::pixels(preview, self.scale, ramp);
        }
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
        for term in self.terms() {
            pixels[size.index(term)] = TERM.0;
        }
        pixels
    }

    fn label(&self, cell: Cell) -> String {
        match self.term_at(cell) {
            Some(earlier) if earlier.is_zero(cell) => "0".into(),
            Some(earlier) => earlier.label(cell),
            None => self
                .numbers
                .as_ref()
                .map(|numbers| numbers.label(cell))
                .unwrap_or_default(),
        }
    }

    fn is_animated(&self) -> bool {
        true
    }

    fn is_preview(&self) -> bool {
        self.preview.is_some()
    }

    fn is_occupied(&self, cell: Cell) -> bool {
        self.start == Some(cell)
    }

    fn reading(&self, cell: Cell, language: Language) -> String {
        let mut words = place(cell, language);
        if let Some(name) = chess_name(self.size(), cell) {
            words.extend([" (", &name, ")"]);
        }
        if let Some(value) = self.value_words(cell, language) {
            words.extend([": ", &value]);
        }
        if self.map().is_some_and(|map| map.best_starts.contains(&cell)) && self.term_at(cell).is_none() {
            words.extend([", ", language.text(Phrase::BestStart)]);
        }
        if self.differing.contains(&cell) {
            words.extend([", ", language.text(Phrase::Differs)]);
        }
        if self.is_occupied(cell) {
            words.extend([
                ", ",
                &say!(language, KnightStarts, piece_name(self.board.piece(), language)),
            ]);
        }
        words
    }

    fn figures(&self) -> String {
        let size = self.size();
        let mut svg = String::new();
        if size.longest_side() <= LONGEST_WITH_RIMS {
            svg += &chess_figures::rims(size);
            svg += &terrain::holes(self.board.holes());
        }
        if let Some(map) = self.map()
            && self.earlier.is_none()
        {
            svg += &chess_figures::losses(&self.board, &map.losses);
            svg += &chess_figures::best_starts(size, &map.best_starts);
        }
        // A label of two lines leaves no room for the piece.
        if let Some(start) = self.start
            && !self.label(start).contains('\n')
        {
            svg += &chess_figures::piece(&self.board, start, self.fill(start) != self.bare_colour(start));
        }
        if let Some(inspected) = self.inspected
            && !self.board.is_hole(inspected)
        {
            svg += &jumps::figures(&self.board, inspected, 1.0);
        }
        svg + &jumps::differences(&self.board, &self.differing)
    }

    fn margin(&self) -> f64 {
        chess_figures::margin(self.size())
    }

    fn focus(&self) -> Option<Cell> {
        self.inspected.or(self.start)
    }

    fn legend(&self, language: Language, zoom: usize) -> Option<Legend> {
        let colour = |step: u32| ramp(f64::from(step) / f64::from(LEGEND_STEPS));
        let [low, high] = self.legend_ends().unwrap_or_default();
        Some(Legend {
            title: self.legend_title(language, zoom)?,
            colours: (0..=LEGEND_STEPS).map(colour).collect(),
            low,
            high,
            note: self.legend_note(language),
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
