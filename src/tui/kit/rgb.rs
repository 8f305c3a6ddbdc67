//! Colours that can be mixed.

use ratatui::style::Color;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Rgb(pub [u8; 3]);

impl Rgb {
    pub const fn hex(code: u32) -> Self {
        Self([(code >> 16) as u8, (code >> 8) as u8, code as u8])
    }

    /// Returns `None` for one of the terminal's own colours, whose value is unknown.
    pub fn of(colour: Color) -> Option<Self> {
        if let Color::Rgb(red, green, blue) = colour {
            Some(Self([red, green, blue]))
        } else {
            None
        }
    }

    /// Goes the `share` of the way to the `other` colour, from 0 to 1.
    pub fn mix(self, other: Self, share: f32) -> Self {
        Self(std::array::from_fn(|channel| {
            let (from, to) = (f32::from(self.0[channel]), f32::from(other.0[channel]));
            (from + (to - from) * share).round() as u8
        }))
    }

    /// The colour in more or less `light`, from black at -1 to white at 1.
    pub fn lit(self, light: f32) -> Self {
        self.mix(Self([if light > 0.0 { u8::MAX } else { 0 }; 3]), light.abs().min(1.0))
    }
}

impl From<Rgb> for Color {
    fn from(Rgb([red, green, blue]): Rgb) -> Self {
        Self::Rgb(red, green, blue)
    }
}
