//! A picture to take away: a board or a chart on white, with its problem above and its legend below.

use super::{AMBER, LONGEST_LABELLED, Legend, Scene, UNIT, bars, centre, rectangle, text, ticks};
use crate::words::Language;

const WIDTH: f64 = 1000.0;
const MARGIN: f64 = 70.0;
const INNER: f64 = WIDTH - 2.0 * MARGIN;
const INK: &str = "#1b1f27";

pub struct Poster {
    pub svg: String,
    pub width: u32,
    pub height: u32,
}

impl Poster {
    /// A bar chart's elements, and the names of its strong and its faint tone.
    pub fn of_bars(captions: &[String], elements: &str, height: f64, [strong, faint]: [&str; 2]) -> Self {
        let swatch = |x: f64, colour: &str, opacity: f64, name: &str| {
            rectangle(x, height + 8.0, 14.0, 14.0, colour, opacity)
                + &text(x + 20.0, height + 15.0, 15.0, "start", INK, &name)
        };
        let key = swatch(0.0, AMBER, 0.9, strong) + &swatch(160.0, INK, 0.22, faint);
        Self::new(
            captions,
            &[elements, &key].concat(),
            INNER / bars::WIDTH,
            height + 24.0,
            None,
        )
    }

    /// A board too large for a rectangle a cell comes with its cells as an image, at the address `raster`.
    pub fn of_scene(captions: &[String], scene: &dyn Scene, raster: Option<&str>, language: Language) -> Self {
        let size = scene.size();
        let (width, height) = (size.cols as f64 * UNIT, size.rows as f64 * UNIT);
        let scale = INNER / width.max(height);
        let cell = |cell| {
            let ((x, y), fill, label) = (centre(cell), scene.fill(cell), scene.label(cell));
            let drop = if scene.is_occupied(cell) { 34.0 } else { 0.0 };
            let label = (!label.is_empty() && size.longest_side() <= LONGEST_LABELLED)
                .then(|| text(x, y + drop, 23.0, "middle", fill.ink(), &label));
            rectangle(
                x - UNIT / 2.0,
                y - UNIT / 2.0,
                UNIT,
                UNIT,
                &fill.hex(),
                f64::from(fill.0[3]) / 255.0,
            ) + &label.unwrap_or_default()
        };
        let mut elements = match raster {
            Some(address) => format!(
                r#"<image href="{address}" width="{width}" height="{height}" style="image-rendering:pixelated"/>"#
            ),
            None => format!(
                r#"<g shape-rendering="crispEdges">{}</g>"#,
                size.cells().map(cell).collect::<String>()
            ),
        };
        let middle = |index: usize| (index as f64 + 0.5) * UNIT;
        elements.extend(
            ticks(size.cols, size, 20).map(|col| text(middle(col), -18.0 / scale, 18.0 / scale, "middle", INK, &col)),
        );
        elements.extend(
            ticks(size.rows, size, 20).map(|row| text(-12.0 / scale, middle(row), 18.0 / scale, "end", INK, &row)),
        );
        Self::new(
            captions,
            &(elements + &scene.figures()),
            scale,
            height,
            scene.legend(language),
        )
    }

    fn new(captions: &[String], elements: &str, scale: f64, height: f64, legend: Option<Legend>) -> Self {
        let mut y = 16.0;
        let mut body = String::new();
        for caption in captions {
            y += 36.0;
            body += &text(
                MARGIN,
                y,
                (1.9 * INNER / caption.chars().count() as f64).min(26.0),
                "start",
                INK,
                caption,
            );
        }
        y += 64.0;
        body += &format!(r#"<g transform="translate({MARGIN} {y}) scale({scale})">{elements}</g>"#);
        y += height * scale + 40.0;
        if let Some(Legend {
            title,
            colours,
            low,
            high,
        }) = legend
        {
            let stop = |(index, colour): (usize, &super::Colour)| {
                format!(
                    r#"<stop offset="{}" stop-color="{}"/>"#,
                    index as f64 / (colours.len() - 1) as f64,
                    colour.hex()
                )
            };
            body += &format!(
                r#"<linearGradient id="scale">{}</linearGradient>"#,
                colours.iter().enumerate().map(stop).collect::<String>()
            );
            body += &(text(MARGIN, y, 20.0, "start", INK, &title)
                + &rectangle(MARGIN, y + 20.0, INNER, 18.0, "url(#scale)", 1.0));
            body += &(text(MARGIN, y + 56.0, 18.0, "start", INK, &low)
                + &text(MARGIN + INNER, y + 56.0, 18.0, "end", INK, &high));
            y += 96.0;
        }
        let (y, paper) = (y.ceil(), rectangle(0.0, 0.0, WIDTH, y.ceil(), "#fff", 1.0));
        let svg = format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{y}" viewBox="0 0 {WIDTH} {y}" color="{INK}" font-family="system-ui, sans-serif">{paper}{body}</svg>"#
        );
        Self {
            svg,
            width: WIDTH as u32,
            height: y as u32,
        }
    }
}
