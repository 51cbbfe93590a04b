//! Colours, which the pictures and the lessons share.

pub mod regions;

/// The page's own colour for text.
pub const TEXT_COLOUR: &str = "currentColor";

/// Red, green, blue and opacity. What shows through is the page's own light or dark paper.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Colour(pub [u8; 4]);

impl Colour {
    /// As `#rrggbb`, without its opacity.
    pub fn hex(self) -> String {
        format!("#{:06x}", u32::from_be_bytes(self.0) >> 8)
    }

    /// As `#rrggbbaa`.
    pub fn css(self) -> String {
        format!("#{:08x}", u32::from_be_bytes(self.0))
    }

    /// The same hue, with less than half of its opacity.
    pub fn lighter(self) -> Self {
        let [red, green, blue, opacity] = self.0;
        Self([red, green, blue, opacity / 5 * 2])
    }

    /// The text colour that has most contrast on this one.
    pub fn ink(self) -> &'static str {
        /// From this opacity on, the paper makes no difference.
        const NEARLY_OPAQUE: f64 = 0.99;
        /// Black and white have the same contrast on this luminance.
        const MIDDLE_LUMINANCE: f64 = 0.179;

        if self.opacity() < NEARLY_OPAQUE {
            TEXT_COLOUR
        } else if self.luminance() > MIDDLE_LUMINANCE {
            "#000"
        } else {
            "#fff"
        }
    }

    /// From 0 to 1.
    pub fn opacity(self) -> f64 {
        f64::from(self.0[3]) / 255.0
    }

    /// WCAG's relative luminance, from 0 to 1.
    fn luminance(self) -> f64 {
        let linear = |part: u8| ((f64::from(part) / 255.0 + 0.055) / 1.055).powf(2.4);
        let [red, green, blue, _] = self.0;
        0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue)
    }
}
