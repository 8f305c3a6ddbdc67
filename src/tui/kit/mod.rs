//! The few things that every screen is drawn with.
//!
//! Each has a painted form, and a plain one of lines and glyphs for a terminal whose background is
//! unknown or that has few colours. The [`Palette`] decides which, so a screen never has to.

mod capsule;
mod card;
pub mod chessman;
pub mod chip;
pub mod glyphs;
mod lettering;
mod palette;
mod pane;
mod piece;
mod pixels;
mod prose;
mod rgb;
mod tile;

pub use capsule::Capsule;
pub use card::{Card, draw_stripe, panel};
pub use lettering::Lettering;
pub use palette::{Palette, Surface, Tone};
pub use pane::{FORM_WIDTH, Focus, Hit, Pane, Targets};
pub use piece::{Piece, PieceKind};
pub use prose::Prose;
#[cfg(test)]
pub use rgb::Rgb;
pub use tile::Tile;
