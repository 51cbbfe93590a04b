//! A picture to take away: a board or a chart on white, with its problem above and its legend below.

use super::raster::Raster;
use super::tiles;
use super::{LONGEST_LABELLED, Legend, LegendNote, Scene, UNIT, centre, middle, rectangle, text, ticks};
use crate::model::colour::Colour;
use crate::puzzles::grid::Size;
use crate::words::Language;

const WIDTH: f64 = 1000.0;
const MARGIN: f64 = 70.0;
/// The width between the margins.
const INNER: f64 = WIDTH - 2.0 * MARGIN;
const INK: &str = "#1b1f27";
const FONT_FAMILY: &str = "system-ui, sans-serif";

// The heights that a poster is stacked from, top to bottom.
const ABOVE_CAPTIONS: f64 = 16.0;
const CAPTION_HEIGHT: f64 = 36.0;
const ABOVE_PICTURE: f64 = 64.0;
const BELOW_PICTURE: f64 = 40.0;
const LEGEND_HEIGHT: f64 = 96.0;

const CAPTION_FONT: f64 = 26.0;
/// About so many letters fit in a width of one font size.
const LETTERS_AN_EM: f64 = 1.9;

/// A poster's SVG, and its size in pixels.
pub struct Poster {
    pub svg: String,
    pub width: u32,
    pub height: u32,
}

impl Poster {
    /// A drawing of lockers or of a gap, which has its own key.
    pub fn of_bars(captions: &[String], elements: &str, height: f64) -> Self {
        Self::new(captions, elements, INNER / tiles::WIDTH, height, None)
    }

    /// `squares` is the SVG of the scene's colours.
    pub fn of_scene(captions: &[String], scene: &dyn Scene, squares: String, language: Language) -> Self {
        let size = scene.size();
        let width = size.cols as f64 * UNIT;
        let height = size.rows as f64 * UNIT;
        let margin = scene.margin() * UNIT;
        let scale = INNER / (width.max(height) + 2.0 * margin);

        let elements = squares + &coordinates(size, margin, scale) + &labels_and_figures(scene);
        let elements = format!(r#"<g transform="translate({margin} {margin})">{elements}</g>"#);
        Self::new(
            captions,
            &elements,
            scale,
            height + 2.0 * margin,
            scene.legend(language, 1),
        )
    }

    /// Stacks the captions, the picture's elements and the legend. `height` is the picture's, before it is scaled.
    fn new(captions: &[String], elements: &str, scale: f64, height: f64, legend: Option<Legend>) -> Self {
        let mut body = String::new();
        let mut y = ABOVE_CAPTIONS;
        for caption in captions {
            y += CAPTION_HEIGHT;
            body += &line_of_text(y, CAPTION_FONT, caption);
        }

        y += ABOVE_PICTURE;
        body += &format!(r#"<g transform="translate({MARGIN} {y}) scale({scale})">{elements}</g>"#);
        y += height * scale + BELOW_PICTURE;

        if let Some(legend) = legend {
            body += &colour_key(&legend, y);
            y += LEGEND_HEIGHT;
        }
        Self::on_paper(&body, y.ceil())
    }

    fn on_paper(body: &str, height: f64) -> Self {
        let extent = format!(r#"width="{WIDTH}" height="{height}" viewBox="0 0 {WIDTH} {height}""#);
        let style = format!(r#"color="{INK}" font-family="{FONT_FAMILY}""#);
        let paper = rectangle(0.0, 0.0, WIDTH, height, "#fff", 1.0);
        Self {
            svg: format!(r#"<svg xmlns="http://www.w3.org/2000/svg" {extent} {style}>{paper}{body}</svg>"#),
            width: WIDTH as u32,
            height: height as u32,
        }
    }
}

/// A board by itself, as SVG for a page.
pub fn bare(scene: &dyn Scene) -> String {
    let Size { rows, cols } = scene.size();
    let [width, height] = [cols, rows].map(|side| side as f64 * UNIT);
    let elements = Raster::new(scene, 1).svg() + &labels_and_figures(scene);
    format!(r#"<svg viewBox="0 0 {width} {height}" style="--across:{cols}">{elements}</svg>"#)
}

fn labels_and_figures(scene: &dyn Scene) -> String {
    match scene.size().longest_side() {
        ..=LONGEST_LABELLED => labels(scene) + &scene.figures(),
        _ => scene.figures(),
    }
}

/// A line in this font, or in a smaller one that fits between the margins.
fn line_of_text(y: f64, font: f64, line: &str) -> String {
    let fitting_font = LETTERS_AN_EM * INNER / line.chars().count() as f64;
    text(MARGIN, y, fitting_font.min(font), "start", INK, &line)
}

/// Each cell's label, all in the font that fits the longest.
fn labels(scene: &dyn Scene) -> String {
    const LARGEST_FONT: f64 = 20.0;
    /// The width that a label may take.
    const ROOM: f64 = 0.7 * UNIT;
    /// How far a label moves down to make way for a piece.
    const DROP: f64 = 27.0;

    let font = LARGEST_FONT.min(LETTERS_AN_EM * ROOM / scene.longest_label() as f64);
    let mut svg = String::new();
    for cell in scene.size().cells() {
        let lines: Vec<String> = scene.label(cell).lines().map(String::from).collect();
        let (x, mut y) = centre(cell);
        if scene.is_occupied(cell) && lines.len() == 1 {
            y += DROP;
        }
        svg += &tiles::stacked(x, y, font, "middle", scene.fill(cell).ink(), &lines);
    }
    svg
}

/// The columns' numbers above a board and the rows' beside it. They keep their size whatever the board's `scale`.
fn coordinates(size: Size, margin: f64, scale: f64) -> String {
    const FONT: f64 = 18.0;
    const ABOVE: f64 = 18.0;
    const BESIDE: f64 = 12.0;
    const MOST_TICKS: usize = 20;

    let mut svg = String::new();
    for col in ticks(size.cols, size, MOST_TICKS) {
        svg += &text(middle(col), -margin - ABOVE / scale, FONT / scale, "middle", INK, &col);
    }
    for row in ticks(size.rows, size, MOST_TICKS) {
        svg += &text(-margin - BESIDE / scale, middle(row), FONT / scale, "end", INK, &row);
    }
    svg
}

/// A legend's title at the height `y`, a strip of its colours below, and below that what the strip's ends stand for.
fn colour_key(legend: &Legend, y: f64) -> String {
    const TITLE_FONT: f64 = 20.0;
    const STRIP_Y: f64 = 20.0;
    const STRIP_HEIGHT: f64 = 18.0;
    const ENDS_FONT: f64 = 18.0;
    const ENDS_Y: f64 = 56.0;
    const SIGN_OFFSET: f64 = 6.0;

    let mut svg = gradient("scale", &legend.colours);
    svg += &line_of_text(y, TITLE_FONT, &legend.title);
    if let Some(LegendNote { sign, colour, words }) = &legend.note {
        let middle = MARGIN + INNER / 2.0;
        svg += &text(middle - SIGN_OFFSET, y + ENDS_Y, ENDS_FONT, "end", colour, sign);
        svg += &text(middle, y + ENDS_Y, ENDS_FONT, "start", INK, words);
    }
    svg += &rectangle(MARGIN, y + STRIP_Y, INNER, STRIP_HEIGHT, "url(#scale)", 1.0);
    svg += &text(MARGIN, y + ENDS_Y, ENDS_FONT, "start", INK, &legend.low);
    svg += &text(MARGIN + INNER, y + ENDS_Y, ENDS_FONT, "end", INK, &legend.high);
    svg
}

/// Defines a fill that runs evenly through the colours.
fn gradient(id: &str, colours: &[Colour]) -> String {
    let mut stops = String::new();
    for (index, colour) in colours.iter().enumerate() {
        let offset = index as f64 / (colours.len() - 1) as f64;
        stops += &format!(r#"<stop offset="{offset}" stop-color="{}"/>"#, colour.hex());
    }
    format!(r#"<linearGradient id="{id}">{stops}</linearGradient>"#)
}
