//! Coins heaped on a flight of stairs, which falls to the right.

use super::notes::{self, Notes};
use super::pieces;
use super::pile::Pile;
use super::pile_number;
use crate::i18n::digits;
use crate::position::PileId;
use crate::rules::{PileKind, Piles};
use crate::tui::boards::binary;
use crate::tui::boards::scene::Scene;
use crate::tui::kit::{Pane, Piece, Surface, Tone, glyphs};

/// The lowest stair has room on its face for its count and two notes.
const LOWEST_STAIR: usize = 3;
/// How many rows higher each stair is than the one before, the steepest first.
const RISES: [usize; 3] = [3, 2, 1];
const WIDEST_STAIR: usize = 28;
/// Where the count starts on a stair's face, after the pointer and the stair's number.
const COUNT_START: usize = 6;

#[derive(Clone, Copy)]
struct Layout {
    coin: Piece,
    per_line: usize,
    rise: usize,
}

impl Layout {
    fn stair_height(self, stair: usize) -> usize {
        LOWEST_STAIR + stair * self.rise
    }

    /// In pixels, from one line of coins to the one above it.
    fn line_pitch(self) -> usize {
        // The smallest coins would fuse if they touched.
        self.coin.height + usize::from(self.coin.width == 3)
    }

    /// The rows that the picture can come to need. A stair may get every coin above it.
    fn height(self, start: &[u64]) -> u64 {
        let heights = start.iter().enumerate().rev().scan(0, |coins, (stair, own)| {
            *coins += own;
            let pixels =
                coins.div_ceil(self.per_line as u64).saturating_mul(self.line_pitch() as u64);
            Some(pixels.div_ceil(2) + self.stair_height(stair) as u64)
        });
        heights.max().unwrap_or(0)
    }
}

/// Returns whether the staircase fits.
pub fn draw(pane: &mut Pane, scene: &Scene, piles: Piles) -> bool {
    let (stairs, coins) = (piles.sizes.len(), scene.start.sizes().iter().sum());
    let stair_width = (pane.width() / stairs).min(WIDEST_STAIR);
    if stair_width <= notes::widest(PileKind::Stair, coins).max(COUNT_START + digits(coins)) {
        return false;
    }
    let layouts = Piece::sizes(pane).flat_map(|size| {
        let per_line = (stair_width - 1) / (size + 1);
        RISES.map(|rise| Layout { coin: Piece::stone(size), per_line, rise })
    });
    // The line for the nim-sum is always kept, so that hints do not change the picture.
    let fits =
        |it: &Layout| it.per_line > 1 && it.height(scene.start.sizes()) < pane.height() as u64;
    let Some(layout) = layouts.into_iter().find(fits) else { return false };
    let height = layout.height(scene.start.sizes()) as usize;
    let mut block = pane.middle(stairs * stair_width, height + 1);
    if scene.nim_sum {
        binary::draw_nim_sum(&mut block.below(height), scene);
    }
    for stair in 0..stairs {
        let mut pile = Pile::new(scene, piles, PileId::in_single_game(stair));
        // Hints dim the coins that do not count.
        if (scene.nim_sum || scene.traps) && binary::values(scene, pile.id).is_none() {
            pile.out_of_reach = pile.size;
        }
        let (x, top) = ((stairs - 1 - stair) * stair_width, height - layout.stair_height(stair));
        draw_stair(&mut block.part(x, top, stair_width, layout.stair_height(stair)), scene, &pile);
        let pitch = layout.coin.width + 1;
        let left = x + (stair_width + 1 - layout.per_line * pitch) / 2;
        pieces::draw(&mut block, &pile, layout.coin, |slot| {
            let (line, in_line) =
                (slot as usize / layout.per_line, slot as usize % layout.per_line);
            // Every other line runs backwards, so that coins which move together lie together.
            let in_line = if line % 2 == 1 { layout.per_line - 1 - in_line } else { in_line };
            let above = line * layout.line_pitch() + layout.coin.height;
            (left + in_line * pitch, (2 * top).saturating_sub(above))
        });
    }
    true
}

fn draw_stair(pane: &mut Pane, scene: &Scene, pile: &Pile) {
    let width = pane.width();
    if pane.palette.blends() {
        pane.cover(Surface::Panel);
        pane.rows(0, 1).cover(Surface::Tile);
    } else {
        pane.put(0, 0, glyphs::BAR.repeat(width), Tone::Faint);
        pane.stack(width - 1, 1, pane.height() - 1, "│", Tone::Faint);
    }
    let tone = pile_number::draw(pane, scene, pile.id, 0);
    pane.put(COUNT_START - 1, 0, format!(" {} ", pile.size), tone);
    Notes::of(scene, pile).draw(&mut pane.part(1, 1, width - 1, usize::MAX), 0);
}
