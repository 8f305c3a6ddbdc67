//! A pile as a bar, when it has too many pieces to count.

use std::ops::Range;

use super::pile::Pile;
use crate::rules::Cut;
use crate::tui::kit::{Focus, Pane, Surface, Tone, glyphs};

/// The light on each row of pixels of a thick bar, which makes it look round.
const LIGHT: [f32; 4] = [0.25, 0.05, -0.08, -0.25];

/// Draws on line `y`, and on half of each line beside it if there is room. `most` pieces fill the
/// pane's width.
pub fn draw(pane: &mut Pane, y: usize, pile: &Pile, most: u64) {
    let (width, most) = (pane.width().max(1) as u128, u128::from(most.max(pile.slots()).max(1)));
    let column = |pieces: u64| (u128::from(pieces) * width).div_ceil(most) as usize;
    let is_thick = pane.palette.blends() && y > 0 && y + 1 < pane.height();
    let stretch = |pane: &mut Pane, columns: Range<usize>, glyph: &str, tone, opacity| {
        if !is_thick {
            pane.put(columns.start, y, glyph.repeat(columns.len()), tone);
            return;
        }
        for (x, (down, light)) in columns.flat_map(|x| (0..).zip(LIGHT).map(move |row| (x, row))) {
            pane.pixel(x, 2 * y - 1 + down, tone, light, opacity);
        }
    };
    let length = column(pile.size);
    let tone = if pile.moved.is_empty() { Tone::Stone } else { pile.last_tone };
    stretch(pane, 0..length, glyphs::BAR, tone, 1.0);
    if pile.gone() > 0 {
        let end = column(pile.slots()).max(length + 1);
        stretch(pane, length..end, glyphs::GONE, pile.last_tone, 0.25);
        stretch(pane, length..column(pile.size + pile.leaving()), glyphs::BAR, pile.last_tone, 1.0);
    }
    let columns_of = |cut: Cut| {
        let from = column(cut.left).min(length.saturating_sub(1));
        from..column(cut.left + cut.take).max(from + 1)
    };
    for &win in &pile.wins {
        stretch(pane, columns_of(win), glyphs::BAR, pile.win_tone, 1.0);
    }
    if let Some(cut) = pile.cut {
        let glyph = if cut.take == 0 { glyphs::CUT } else { "█" };
        stretch(pane, columns_of(cut), glyph, pile.chosen_tone, 1.0);
        pane.focus(columns_of(cut).start, y, Focus::Item);
    }
    for x in 0..length {
        pane.hit(x, 0, 1, usize::MAX, pile.hit(2 * (x as u128 * most / width) as u64));
    }
    for (&win, halves) in pile.wins.iter().zip(pile.win_places()) {
        let x = columns_of(win).start;
        if is_thick {
            pane.put_on(x, y, glyphs::TRAP, Surface::Solid(pile.win_tone), tone);
        } else {
            pane.put(x, y, glyphs::TRAP, pile.win_tone);
        }
        pane.hit(x, y, 1, 1, pile.hit(halves));
    }
}
