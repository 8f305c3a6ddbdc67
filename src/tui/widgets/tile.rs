//! A framed tile, among several to choose from.

use ratatui::widgets::{Block, BorderType};

use crate::tui::pane::Pane;
use crate::tui::theme::Tone;

/// The tone of the tile that is selected.
pub const SELECTED: Tone = Tone::Key;

/// Round the edge of the pane. The selected one is thick too, for those without colours.
pub fn frame(pane: &mut Pane, tone: Tone) {
    let line = if tone == SELECTED { BorderType::Thick } else { BorderType::Rounded };
    pane.render(Block::bordered().border_type(line).border_style(pane.style(tone)));
}
