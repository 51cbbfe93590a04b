//! Lockers side by side, each with a token for every withdrawal that it can give. The shaded ones were withdrawn.

use super::tiles::{Look, Tile, WIDTH, dashed, ems, fitting, stacked};
use super::{line, text};
use crate::model::colour::TEXT_COLOUR;
use crate::model::summaries::rows::{self, Row};
use crate::model::summaries::{FEW_LOCKERS, LockersSummary, Stage, series};
use crate::words::figures::grouped;
use crate::words::{Language, Phrase, say};

pub const HEIGHT: f64 = 610.0;
/// The doors end here, and the key stands below them.
const DOORS_HEIGHT: f64 = 574.0;
/// The heights between which tokens are stacked.
const CEILING: f64 = 68.0;
const FLOOR: f64 = DOORS_HEIGHT - 10.0;

const WIDEST_SLOT: f64 = 240.0;
/// The shares of its slot that a door and a token fill.
const DOOR_SHARE: f64 = 0.92;
const TOKEN_SHARE: f64 = 0.74;
const TOKEN_SHARE_IN_LONG_LIST: f64 = 0.56;
/// The share of a token's width that its label may fill.
const LABEL_SHARE: f64 = 0.94;
/// A door in a narrower slot has no handle, and its plate only a number.
const NARROWEST_WITH_HANDLE: f64 = 100.0;

const TALLEST_ROW: f64 = 62.0;
/// A run's row is so many times as tall as a single token's.
const RUN_HEIGHT: f64 = 1.7;
const BETWEEN_ROWS: f64 = 5.0;

const FONT: f64 = 21.0;
const LARGEST_TOKEN_FONT: f64 = 28.0;
/// A label that would have to be smaller stands beside its row.
const LEAST_TOKEN_FONT: f64 = 15.0;
/// The share of a single row's height that its font may have.
const FONT_SHARE: f64 = 0.68;
/// The room for labels beside the rows, and between them and the first door.
const WIDEST_GUTTER: f64 = 280.0;
const GUTTER_GAP: f64 = 8.0;
/// A row's total that is wider than this lies over the last lockers.
const WIDEST_MARGIN: f64 = 170.0;
const TOTAL_PADDING: f64 = 16.0;

/// Which withdrawals a picture shades.
#[derive(Clone, Copy)]
pub enum Way<'a> {
    /// So many stages of the best way.
    Best(usize),
    /// Those by hand that leave so much in each locker, with the level of the best way.
    Own(&'a [i64]),
    /// As `Own`, with nothing that follows from the best way.
    Unaided(&'a [i64]),
}

/// The picture, laid out.
pub struct Cabinet<'a> {
    summary: &'a LockersSummary,
    way: Way<'a>,
    /// What each drawn locker held at first, and holds now.
    coins: Vec<i64>,
    left: Vec<i64>,
    /// The stage whose level is drawn.
    stage: Option<Stage>,
    rows: Vec<Row>,
    /// The height of a single token's row.
    pitch: f64,
    /// The width of the labels beside the rows; 0 if the tokens bear them.
    gutter: f64,
    /// The width kept for the rows' totals, on the right.
    margin: f64,
}

impl<'a> Cabinet<'a> {
    pub fn new(summary: &'a LockersSummary, way: Way<'a>) -> Self {
        let coins = summary.bars.heights();
        let (left, stage) = match way {
            Way::Best(stages) => (summary.left_after(stages), summary.stages[..stages].last()),
            Way::Own(left) => (left.to_vec(), summary.stages.last()),
            Way::Unaided(left) => (left.to_vec(), None),
        };
        let rows = match way {
            Way::Unaided(_) => rows::for_lockers(&coins, &[]),
            _ => summary.rows.clone(),
        };

        // No run is partly shaded, or crossed by the level.
        let mut heights = Vec::new();
        for (&coins, &left) in coins.iter().zip(&left) {
            if left < coins {
                heights.push(left);
            }
        }
        if let Some(stage) = stage {
            heights.extend([stage.level(), stage.to - 1]);
        }
        let rows = rows::cut(&rows, &heights);

        let pitches: f64 = rows.iter().map(|&row| pitches(row)).sum();
        let mut cabinet = Self {
            summary,
            way,
            coins,
            left,
            stage: stage.copied(),
            rows,
            pitch: TALLEST_ROW.min((FLOOR - CEILING) / pitches),
            gutter: 0.0,
            margin: 0.0,
        };
        if !cabinet.is_few() || cabinet.label_ems() * LEAST_TOKEN_FONT > cabinet.label_room() {
            cabinet.gutter = WIDEST_GUTTER.min(cabinet.label_ems() * cabinet.row_font(FONT)) + GUTTER_GAP;
        }
        if !cabinet.is_few() && matches!(way, Way::Best(_)) {
            let widest = cabinet.row_font(FONT) * ems(&total_label(summary.unreduced));
            cabinet.margin = WIDEST_MARGIN.min(widest + TOTAL_PADDING + GUTTER_GAP);
        }
        cabinet
    }

    /// The width that each locker has to itself.
    pub fn slot(&self) -> f64 {
        WIDEST_SLOT.min((WIDTH - self.gutter - self.margin) / self.coins.len() as f64)
    }

    /// Where a locker's slot starts.
    fn x(&self, locker: usize) -> f64 {
        let spare = WIDTH - self.gutter - self.margin - self.slot() * self.coins.len() as f64;
        self.gutter + spare / 2.0 + locker as f64 * self.slot()
    }

    /// Where the doors lie in the picture, as the CSS variables that lay a button over each.
    pub fn doors_style(&self) -> String {
        let start = 100.0 * self.x(0) / WIDTH;
        let width = 100.0 * self.slot() * self.coins.len() as f64 / WIDTH;
        let height = 100.0 * DOORS_HEIGHT / HEIGHT;
        format!("--start:{start:.2}%;--width:{width:.2}%;--height:{height:.2}%;")
    }

    /// Whether the tokens themselves say what they pay, and not their rows.
    pub fn labels_tokens(&self) -> bool {
        self.gutter == 0.0
    }

    pub fn has_runs(&self) -> bool {
        self.rows.iter().any(|row| row.is_run())
    }

    /// The picture in words.
    pub fn label(&self, language: Language) -> String {
        let lockers = say!(language, LockersShown, grouped(self.summary.bars.count));
        match self.level_words(language) {
            Some(level) => format!("{lockers}; {level}"),
            None => lockers,
        }
    }

    pub fn svg(&self, language: Language) -> String {
        let mut svg = String::new();
        for locker in 0..self.coins.len() {
            svg += &self.door(locker, language);
            for &row in &self.rows {
                svg += &self.token(locker, row);
            }
        }
        if !self.labels_tokens() {
            svg += &self.row_labels();
        }
        if let Some(stage) = self.stage {
            svg += &dashed(&self.level_path(stage));
        }
        if let Way::Best(stages) = self.way
            && !self.is_few()
        {
            svg += &self.row_totals(stages);
        }
        svg + &self.key(language)
    }

    fn is_few(&self) -> bool {
        self.coins.len() <= FEW_LOCKERS
    }

    /// The top of a pile of so many tokens. Within a run, each has an equal share.
    fn y(&self, tokens: i64) -> f64 {
        let mut y = FLOOR;
        for &row in &self.rows {
            let within = (tokens - row.to + 1).clamp(0, row.tokens());
            y -= self.pitch * pitches(row) * within as f64 / row.tokens() as f64;
        }
        y
    }

    fn middle(&self, row: Row) -> f64 {
        (self.y(row.from) + self.y(row.to - 1)) / 2.0
    }

    /// The part of a locker's slot that has this share of its width.
    fn tile(&self, locker: usize, share: f64, y: f64, height: f64) -> Tile {
        Tile {
            x: self.x(locker) + self.slot() * (1.0 - share) / 2.0,
            y,
            width: self.slot() * share,
            height,
        }
    }

    /// The width of the widest label's widest line, in font sizes.
    fn label_ems(&self) -> f64 {
        let lines = self.rows.iter().flat_map(|&row| two_lines(row));
        lines.map(|words| ems(&words)).fold(0.0, f64::max)
    }

    fn label_room(&self) -> f64 {
        LABEL_SHARE * TOKEN_SHARE * self.slot()
    }

    /// The font that the rows are tall enough for, and at most `largest`.
    fn row_font(&self, largest: f64) -> f64 {
        largest.min(FONT_SHARE * self.pitch)
    }

    fn door(&self, locker: usize, language: Language) -> String {
        const RADIUS: f64 = 10.0;
        const TOP: f64 = 1.0;

        let door = self.tile(locker, DOOR_SHARE, TOP, DOORS_HEIGHT - TOP);
        if !self.is_few() {
            return door.blank(Look::DOOR.thin(), RADIUS / 3.0) + &self.vents(locker);
        }
        door.blank(Look::DOOR, RADIUS) + &self.plate(locker, language) + &self.vents(locker) + &self.handle(locker)
    }

    fn plate(&self, locker: usize, language: Language) -> String {
        const TOP: f64 = 10.0;
        const TALL: f64 = 29.0;
        const WIDEST: f64 = 112.0;
        const RADIUS: f64 = 4.0;
        const PLATE_FONT: f64 = 19.0;

        let name = if self.slot() >= NARROWEST_WITH_HANDLE {
            say!(language, Locker, locker + 1)
        } else {
            format!("#{}", locker + 1)
        };
        let plate = self.tile(locker, TOKEN_SHARE.min(WIDEST / self.slot()), TOP, TALL);
        let font = fitting(&name, plate.width, PLATE_FONT);
        plate.draw(Look::PLATE, RADIUS, &[name], font)
    }

    fn vents(&self, locker: usize) -> String {
        const HEIGHTS: [f64; 3] = [47.0, 53.0, 59.0];
        const SHARE: f64 = 0.42;

        let Tile { x, width, .. } = self.tile(locker, SHARE, 0.0, 0.0);
        let path = HEIGHTS.map(|y| format!("M{x:.1} {y}h{width:.1}")).concat();
        line(&path, TEXT_COLOUR, 2.0, r#"opacity=".28""#)
    }

    fn handle(&self, locker: usize) -> String {
        /// How far across its slot it stands, midway between the tokens and the door's edge.
        const ACROSS: f64 = 0.5 + (DOOR_SHARE + TOKEN_SHARE) / 4.0;
        const TOP: f64 = 275.0;
        const LENGTH: f64 = 44.0;

        if self.slot() < NARROWEST_WITH_HANDLE {
            return String::new();
        }
        let x = self.x(locker) + ACROSS * self.slot();
        line(&format!("M{x:.1} {TOP}v{LENGTH}"), TEXT_COLOUR, 4.5, r#"opacity=".4""#)
    }

    /// A locker's tokens in one row. Only in a long list can they end partway up a run.
    fn token(&self, locker: usize, row: Row) -> String {
        const RUN_RADIUS: f64 = 8.0;

        if self.coins[locker] < row.to {
            return String::new();
        }
        let top = self.y(self.coins[locker].min(row.from));
        let bottom = self.y(row.to - 1) - BETWEEN_ROWS / 2.0;
        let height = (bottom - top - BETWEEN_ROWS / 2.0).max(1.0);
        let share = if self.is_few() {
            TOKEN_SHARE
        } else {
            TOKEN_SHARE_IN_LONG_LIST
        };
        let tile = self.tile(locker, share, bottom - height, height);
        let look = if self.left[locker] < row.to {
            Look::SHADED
        } else {
            Look::PLAIN
        };
        let radius = if row.is_run() { RUN_RADIUS } else { height };

        if !self.is_few() {
            return tile.blank(look.thin(), radius.min(tile.width / 3.0));
        }
        if !self.labels_tokens() {
            return tile.blank(look, radius);
        }
        let font = self
            .row_font(LARGEST_TOKEN_FONT)
            .min(self.label_room() / self.label_ems());
        tile.draw(look, radius, &label(row, self.label_room() / font), font)
    }

    fn row_labels(&self) -> String {
        let room = self.gutter - GUTTER_GAP;
        let font = room / self.label_ems();
        let x = self.x(0) - GUTTER_GAP;
        let beside = |&row: &Row| stacked(x, self.middle(row), font, "end", TEXT_COLOUR, &label(row, room / font));
        self.rows.iter().map(beside).collect()
    }

    /// What each row has paid in all. Tokens too many to count still add up by these.
    fn row_totals(&self, stages: usize) -> String {
        const INSET: f64 = 2.0;

        let mut svg = String::new();
        for &row in &self.rows {
            let paid = self.summary.paid_from(row, stages);
            if paid == 0 {
                continue;
            }
            let words = total_label(paid);
            let font = fitting(&words, WIDTH - self.gutter - TOTAL_PADDING - INSET, self.row_font(FONT));
            let width = font * ems(&words) + TOTAL_PADDING;
            let height = self.pitch.min(font + TOTAL_PADDING) - BETWEEN_ROWS;
            let plate = Tile {
                x: WIDTH - INSET - width,
                y: self.middle(row) - height / 2.0,
                width,
                height,
            };
            svg += &plate.draw(Look::RESULT, height, &[words], font);
        }
        svg
    }

    /// After a partial round the line steps up, at the first locker that has yet to give.
    fn level_path(&self, stage: Stage) -> String {
        let count = self.coins.len();
        let best_left = match self.way {
            Way::Best(_) => self.left.clone(),
            _ => self.summary.left_after(self.summary.stages.len()),
        };
        let mut path = format!("M{:.1} {:.1}", self.x(0), self.y(stage.to - 1));
        if let Some(waiting) = best_left.iter().position(|&left| left == stage.to) {
            path += &format!("H{:.1}V{:.1}", self.x(waiting), self.y(stage.to));
        }
        path + &format!("H{:.1}", self.x(count))
    }

    fn level_words(&self, language: Language) -> Option<String> {
        let stage = self.stage?;
        let words = if stage.all_gave {
            say!(language, DrainedTo, grouped(stage.level()))
        } else {
            say!(language, DrainedToTwo, grouped(stage.to - 1), grouped(stage.to))
        };
        match self.way {
            Way::Best(_) => Some(words),
            _ => Some(say!(language, OfTheBest, words)),
        }
    }

    /// What the shading and the dashed line stand for.
    fn key(&self, language: Language) -> String {
        const Y: f64 = HEIGHT - 14.0;
        const SAMPLE: f64 = 38.0;
        const SAMPLE_HEIGHT: f64 = 18.0;
        const BEFORE_WORDS: f64 = SAMPLE + 10.0;
        const SHADING_X: f64 = 6.0;
        const LEVEL_X: f64 = 190.0;

        let sample = Tile {
            x: SHADING_X,
            y: Y - SAMPLE_HEIGHT / 2.0,
            width: SAMPLE,
            height: SAMPLE_HEIGHT,
        };
        let mut svg = sample.blank(Look::SHADED, SAMPLE_HEIGHT);
        svg += &text(
            SHADING_X + BEFORE_WORDS,
            Y,
            FONT,
            "start",
            TEXT_COLOUR,
            &language.text(Phrase::KeyTaken),
        );
        if let Some(words) = self.level_words(language) {
            let font = fitting(&words, WIDTH - LEVEL_X - BEFORE_WORDS, FONT);
            svg += &dashed(&format!("M{LEVEL_X} {Y}h{SAMPLE}"));
            svg += &text(LEVEL_X + BEFORE_WORDS, Y, font, "start", TEXT_COLOUR, &words);
        }
        format!(r#"<g class="key">{svg}</g>"#)
    }
}

fn total_label(paid: i128) -> String {
    format!("+ {}", grouped(paid))
}

/// A row's height, in single rows.
fn pitches(row: Row) -> f64 {
    if row.is_run() { RUN_HEIGHT } else { 1.0 }
}

/// What a row's tokens pay, on one line if that is no wider than so many font sizes.
fn label(row: Row, room: f64) -> Vec<String> {
    let sum = series::of_run(row.from, row.to);
    if ems(&sum) <= room { vec![sum] } else { two_lines(row) }
}

/// A run's label, broken before its last term.
fn two_lines(row: Row) -> Vec<String> {
    let sum = series::of_run(row.from, row.to);
    match sum.rsplit_once(" + ") {
        Some((start, last)) => vec![start.into(), format!("+ {last}")],
        None => vec![sum],
    }
}
