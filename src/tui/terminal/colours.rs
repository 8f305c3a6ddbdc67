//! Fits the colours to what the terminal has.

use std::sync::LazyLock;

use oklab::{Oklab, srgb_to_oklab};
use ratatui::style::Color;
use rustc_hash::FxHashMap;

use crate::tui::colour_depth::ColourDepth;

/// The colours of 256 that the unpainted palettes use, and their codes on a terminal that has 8 or
/// 16. Any other is plain there. So is the grey of text, since the basic one is too dark to read in
/// many terminals.
const BASIC_COLOURS: [(u8, &str); 8] = [
    (32, "36"),
    (33, "36"),
    (34, "32"),
    (134, "35"),
    (166, "33"),
    (172, "33"),
    (197, "31"),
    (242, "90"),
];
const PLAIN: &str = "39";

/// The colours below this differ from one terminal to the next.
const FIRST_FIXED: u8 = 16;
const FIRST_GREY: u8 = 232;
/// How much more a wrong hue counts than a wrong lightness. Hue carries the meaning here, and
/// without this the shaded side of a blue stone would be violet.
const HUE_WEIGHT: f32 = 3.0;

/// One of the fixed colours: a cube of six levels of red, green and blue, and then 24 greys.
pub fn indexed_rgb(index: u8) -> [u8; 3] {
    if index >= FIRST_GREY {
        return [8 + 10 * (index - FIRST_GREY); 3];
    }
    let level = |step: u8| if step == 0 { 0 } else { 55 + 40 * step };
    [36, 6, 1].map(|unit| level((index - FIRST_FIXED) / unit % 6))
}

/// The one of the 256 colours that looks nearest.
pub fn nearest_indexed(rgb: [u8; 3]) -> u8 {
    static FIXED: LazyLock<Vec<(u8, Oklab)>> = LazyLock::new(|| {
        (FIRST_FIXED..=u8::MAX).map(|it| (it, srgb_to_oklab(indexed_rgb(it).into()))).collect()
    });
    let wanted = srgb_to_oklab(rgb.into());
    let distance = |other: Oklab| {
        let hue = (other.a - wanted.a).powi(2) + (other.b - wanted.b).powi(2);
        (other.l - wanted.l).powi(2) + HUE_WEIGHT * hue
    };
    let distances = FIXED.iter().map(|&(index, colour)| (index, distance(colour)));
    distances.min_by(|a, b| a.1.total_cmp(&b.1)).map_or(FIRST_FIXED, |(index, _)| index)
}

/// The code for text of this colour on a terminal that has 8 or 16.
pub fn basic_code(colour: Color) -> &'static str {
    let basic = BASIC_COLOURS.iter().find(|&&(index, _)| colour == Color::Indexed(index));
    basic.map_or(PLAIN, |&(_, code)| code)
}

/// Turns true colours into those of 256, for a terminal that needs it.
pub struct Fitter {
    pub depth: ColourDepth,
    /// Finding the nearest colour means trying all of them, and a frame has few different ones.
    nearest: FxHashMap<[u8; 3], u8>,
}

impl Fitter {
    pub fn new(depth: ColourDepth) -> Self {
        Self { depth, nearest: FxHashMap::default() }
    }

    /// The colour as this terminal can show it.
    pub fn fit(&mut self, colour: Color) -> Color {
        match colour {
            Color::Rgb(red, green, blue) if self.depth != ColourDepth::True => {
                let nearest = self.nearest.entry([red, green, blue]);
                Color::Indexed(*nearest.or_insert_with_key(|&rgb| nearest_indexed(rgb)))
            }
            _ => colour,
        }
    }
}

#[cfg(test)]
#[test]
fn a_colour_of_the_256_is_its_own_nearest() {
    for (index, rgb) in [(16, [0, 0, 0]), (68, [95, 135, 215]), (231, [255; 3]), (244, [128; 3])] {
        assert_eq!((nearest_indexed(rgb), indexed_rgb(index)), (index, rgb));
    }
}
