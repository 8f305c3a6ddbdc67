//! The card that a screen's words go on, and the panel that it is made of.

use std::fmt::Display;
use std::ops::Range;

use ratatui::widgets::BorderType;

use super::palette::{Surface, Tone};
use super::pane::{Focus, Pane};
use super::prose::Prose;

/// From the card's left edge to its text, and from its text to its right edge.
const INDENT: usize = 3;
const RIGHT_PADDING: usize = 1;

/// The stripe along the left edge of a card or a panel.
pub fn draw_stripe(pane: &mut Pane, rows: Range<usize>, tone: Tone) {
    rows.for_each(|y| put_stripe(pane, y, "▌", tone));
}

fn put_stripe(pane: &mut Pane, y: usize, glyph: &str, tone: Tone) {
    let colour = pane.palette.object(tone);
    pane.put(0, y, glyph, tone);
    // It is an object, and so is not darkened to be read as text is.
    if let Some((cell, colour)) = pane.cell(0, y).zip(colour) {
        cell.set_fg(colour.into());
    }
}

/// Makes the pane a panel, and returns its inside.
pub fn panel<'a>(pane: &'a mut Pane, tone: Tone) -> Pane<'a> {
    if pane.palette.surface(Surface::Panel).is_none() {
        let is_chosen = tone != Tone::Faint;
        pane.outline(if is_chosen { BorderType::Thick } else { BorderType::Rounded }, tone);
    } else {
        pane.cover(Surface::Panel);
        if tone != Tone::Faint {
            draw_stripe(pane, 0..pane.height(), tone);
        }
    }
    pane.inset(2, 1)
}

/// A sentence or two, behind a stripe in the tone of whoever or whatever they are about.
pub struct Card {
    pub tone: Tone,
    pub text: Prose,
}

impl Card {
    /// A card that opens with a few words in its own tone.
    pub fn new(lead: impl Display, tone: Tone) -> Self {
        let mut text = Prose::default();
        text.label(lead, tone);
        Self { tone, text }
    }

    pub fn plain(text: impl Display) -> Self {
        Self { tone: Tone::Faint, text: Prose::of(text, Tone::Plain) }
    }

    pub fn with(mut self, rest: impl Display) -> Self {
        self.text.add(rest, Tone::Plain);
        self
    }

    /// The lines of text, in a card of this width.
    pub fn lines(&self, width: usize) -> usize {
        self.text.height(width.saturating_sub(INDENT + RIGHT_PADDING))
    }

    /// Draws at the bottom of the pane. The padding gives way first if the pane is low.
    pub fn draw(&self, pane: &mut Pane) {
        let (width, lines) = (pane.width(), self.lines(pane.width()));
        let height = (lines + 3).min(pane.height());
        let mut pane = pane.below(pane.height() - height);
        // The first row of text, and the pixels of the panel around the text.
        let (top, pixels) = match height.saturating_sub(lines) {
            0 | 1 => (0, 0..2 * lines),
            2 => (1, 1..2 * lines + 3),
            _ => (1, 0..2 * lines + 4),
        };
        pane.paint(1..width, pixels.clone(), Surface::Panel);
        self.draw_edge(&mut pane, pixels);
        pane.focus(INDENT, top, Focus::Fallback);
        let text_width = width.saturating_sub(INDENT + RIGHT_PADDING);
        self.text.draw(&mut pane.part(INDENT, top, text_width, usize::MAX));
    }

    /// The stripe stands just outside the panel. A cell has only two colours, so only there can it
    /// end in the middle of a row, as the panel does.
    fn draw_edge(&self, pane: &mut Pane, pixels: Range<usize>) {
        if !pane.palette.blends() {
            return draw_stripe(pane, pixels.start.div_ceil(2)..pixels.end / 2, self.tone);
        }
        for y in pixels.start / 2..pixels.end.div_ceil(2) {
            let glyph = match [2 * y, 2 * y + 1].map(|pixel| pixels.contains(&pixel)) {
                [true, true] => "▐",
                [true, false] => "▝",
                _ => "▗",
            };
            put_stripe(pane, y, glyph, self.tone);
        }
    }
}
