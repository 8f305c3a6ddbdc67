//! Chips: a key, or a few words, on a background of their own. Each function returns the column
//! after the chip.

use std::fmt::Display;

use super::glyphs;
use super::palette::{Surface, Tone};
use super::pane::Pane;

/// What a chip adds to the width of its text.
pub const PADDING: usize = 2;

/// The name of a key. It is in brackets if the palette has no background to give it.
pub fn key(pane: &mut Pane, x: usize, y: usize, name: impl Display) -> usize {
    let is_painted = pane.palette.surface(Surface::Tile).is_some();
    let text = if is_painted { format!(" {name} ") } else { format!("[{name}]") };
    pane.put_on(x, y, text, Surface::Tile, Tone::Strong)
}

pub fn solid(pane: &mut Pane, x: usize, y: usize, text: impl Display, tone: Tone) -> usize {
    pane.put_on(x, y, format!(" {text} "), Surface::Solid(tone), tone)
}

pub fn quiet(pane: &mut Pane, x: usize, y: usize, text: impl Display) -> usize {
    pane.put_on(x, y, format!(" {text} "), Surface::Tile, Tone::Plain)
}

/// The text of a chip that names a trap, such as `◎ 1 4 5`.
pub fn trap_text(position: impl Display) -> String {
    format!("{} {position}", glyphs::TRAP)
}
