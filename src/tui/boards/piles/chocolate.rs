//! A bar of chocolate, with its poisoned square at the top left.

use super::pieces;
use super::pile::Pile;
use crate::i18n::{digits, last_digits};
use crate::rules::{Cut, Piles};
use crate::tui::boards::scene::Scene;
use crate::tui::kit::{Pane, Piece, PieceKind, Tone};

/// The sizes of a square in columns and pixels, largest first.
const SQUARES: [(usize, usize); 5] = [(11, 8), (9, 6), (7, 6), (5, 4), (3, 2)];

/// Returns whether the bar fits.
pub fn draw(pane: &mut Pane, scene: &Scene, piles: Piles) -> bool {
    let (rows, columns) = (piles.sizes.len(), scene.extent().pieces as usize);
    let margin = digits(rows as u64) + 1;
    // Flat squares would run together without a gap.
    let gap = usize::from(!pane.palette.blends());
    let size = |(width, pixels): (usize, usize)| (margin + columns * width, 1 + rows * pixels / 2);
    let fits = |&square: &(usize, usize)| {
        size(square).0 <= pane.width() && size(square).1 <= pane.height()
    };
    let Some((width, pixels)) = SQUARES.into_iter().find(fits) else { return false };
    let square = Piece { kind: PieceKind::Square, width: width - gap, height: pixels - gap };
    let (block_width, block_height) = size((width, pixels));
    let mut block = pane.middle(block_width, block_height);
    let bite = scene.chosen.as_ref().map(|&(bite, _)| bite);
    let corner =
        bite.and_then(|bite| scene.position.part(0).cut_of(bite.args)).map(|Cut { left, .. }| left);
    let tone_if = |is_chosen| if is_chosen { scene.chosen_tone() } else { Tone::Faint };
    for (column, x) in (0..columns as u64).zip((margin..).step_by(width)) {
        let number = last_digits(column + 1, width - 1);
        block.put_around(x + width / 2, 0, number, tone_if(corner == Some(column)));
    }
    for (id, top) in scene.position.piles().zip((2..).step_by(pixels)) {
        let pile = Pile::new(scene, piles, id);
        block.put_before(
            margin - 1,
            square.middle_row(top),
            id.pile + 1,
            tone_if(scene.pile == Some(id)),
        );
        pieces::draw(&mut block, &pile, square, |slot| (margin + slot as usize * width, top));
    }
    true
}
