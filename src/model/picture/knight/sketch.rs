//! The pixels of a preview.

use crate::model::colour::Colour;
use crate::puzzles::knight::results::preview::Preview;
use crate::reading::named::Scale;

/// The ramp is sampled in so many steps.
const STEPS: usize = 255;
/// The powers of ten that the logarithmic scale spans. Further out, heat is no guide to a knight.
const DECADES: f64 = 5.0;

/// In reading order. `ramp` gives the colour at a share of the scale.
pub fn pixels(preview: &Preview, scale: Scale, ramp: fn(f64) -> Colour) -> Vec<[u8; 4]> {
    let palette: Vec<Colour> = (0..=STEPS).map(|step| ramp(step as f64 / STEPS as f64)).collect();
    let pixel = |share: f64| {
        let height = match scale {
            Scale::Linear => share,
            Scale::Logarithmic => 1.0 + share.log10() / DECADES,
        };
        palette[(height.clamp(0.0, 1.0) * STEPS as f64) as usize].0
    };
    preview.shares().into_iter().map(pixel).collect()
}
