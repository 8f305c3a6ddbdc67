//! Piles that are cut anywhere, as they would stand on a table: side by side, each on a shelf.

use super::pieces;
use super::pile::Pile;
use crate::i18n::{Message, msg, width};
use crate::rules::{PileKind, Piles};
use crate::tui::boards::binary;
use crate::tui::boards::scene::Scene;
use crate::tui::kit::{Focus, Pane, Piece, PieceKind, Surface, Tile, Tone, glyphs};

/// No window holds more.
const MAX_PIECES: u128 = 200;
/// The marks of the winning moves above a pile, and its shelf and number under it.
const TRIM_HEIGHT: usize = 3;
/// For a pile's value, in hint mode.
const VALUE_HEIGHT: usize = 1;
/// Room for a short caption, and the gap after it.
const LEAST_PILE_WIDTH: usize = 5;

/// The pieces of one board, and the rows that they take with a pixel to be lifted into.
#[derive(Clone, Copy)]
struct Scale {
    piece: Piece,
    rows: usize,
}

impl Scale {
    fn new(kind: PileKind, size: usize) -> Self {
        let piece = if kind == PileKind::Row { Piece::tall_pin(size) } else { Piece::stone(size) };
        Self { piece, rows: if piece.is_glyph() { 1 } else { piece.height / 2 + 1 } }
    }

    fn pitch(self) -> usize {
        self.piece.width + 1
    }

    /// The width that a pile takes, with the gap after it. Fallen pieces make a gap of their own.
    fn room(self, pile: &Pile) -> usize {
        let gap = if pile.gone_right > 0 { 0 } else { self.pitch() };
        (pile.slots() as usize * self.pitch() + gap).max(LEAST_PILE_WIDTH)
    }
}

/// Returns whether the piles fit.
pub fn draw(pane: &mut Pane, scene: &Scene, all: Piles) -> bool {
    if scene.start.size() + all.sizes.len() as u128 > MAX_PIECES {
        return false;
    }
    let piles = scene.position.piles().map(|id| Pile::new(scene, all, id));
    // An emptied pile keeps its number but takes no room, unless it is being edited.
    let piles =
        Vec::from_iter(piles.filter(|pile| pile.slots() > 0 || scene.pile == Some(pile.id)));
    let (under, sum_height) =
        if scene.binary { (VALUE_HEIGHT, usize::from(scene.nim_sum)) } else { (0, 0) };
    for scale in Piece::sizes(pane).map(|size| Scale::new(all.kind, size)) {
        let height = scale.rows + TRIM_HEIGHT + under;
        let Some(shelves) = shelve(&piles, scale, pane.width()) else { continue };
        let most_shelves = most_shelves(scene, scale, pane.width());
        let is_steady =
            most_shelves.is_some_and(|most| most * height + sum_height <= pane.height());
        let total = shelves.len() * height + sum_height;
        if total > pane.height() || !is_steady && !scale.piece.is_glyph() {
            continue;
        }
        let has_air = sum_height > 0 && total < pane.height();
        let mut block = pane.middle(usize::MAX, total + usize::from(has_air));
        for (y, shelf) in (0..).step_by(height).zip(&shelves) {
            draw_shelf(&mut block.rows(y, height), scene, shelf, scale);
        }
        if sum_height > 0 {
            binary::draw_nim_sum(&mut block.below(block.height() - 1), scene);
        }
        return true;
    }
    false
}

/// How many lines of piles the game can come to need, so that its pieces never have to shrink.
/// Returns `None` if a pile of the start is too long for one line.
fn most_shelves(scene: &Scene, scale: Scale, width: usize) -> Option<usize> {
    let (sizes, per_line) = (scene.start.sizes(), width / scale.pitch());
    if sizes.iter().any(|&size| size as usize >= per_line) {
        return None;
    }
    // A gap among pins is where a pin stood, but heaps can be split without taking anything.
    let pieces = scene.start.size() as usize;
    let gaps = sizes.len() + if scale.piece.kind == PieceKind::Pin { 0 } else { pieces };
    Some((pieces + gaps).div_ceil(per_line))
}

/// Breaks the piles into lines, unless one is too long for a line.
fn shelve(piles: &[Pile], scale: Scale, width: usize) -> Option<Vec<Vec<&Pile>>> {
    let (mut shelves, mut free) = (Vec::<Vec<&Pile>>::new(), 0);
    for pile in piles {
        if scale.room(pile) > free {
            shelves.push(Vec::new());
            free = width;
        }
        free = free.checked_sub(scale.room(pile))?;
        shelves.last_mut()?.push(pile);
    }
    Some(shelves)
}

fn draw_shelf(pane: &mut Pane, scene: &Scene, shelf: &[&Pile], scale: Scale) {
    let width: usize = shelf.iter().map(|pile| scale.room(pile)).sum();
    let trailing_gap =
        if shelf.last().is_some_and(|last| last.gone_right == 0) { scale.pitch() } else { 0 };
    let mut x = (pane.width() - width + trailing_gap).div_ceil(2);
    let top = 2 * (1 + scale.rows) - scale.piece.height;
    for pile in shelf {
        pieces::draw(pane, pile, scale.piece, |slot| (x + slot as usize * scale.pitch(), top));
        let first = x + pile.gone_left as usize * scale.pitch();
        draw_wins(&mut pane.rows(0, 1), pile, scale, first);
        if pile.size > 0 || scene.pile == Some(pile.id) {
            let span = (pile.size as usize * scale.pitch()).max(2) - 1;
            draw_captions(&mut pane.below(1 + scale.rows), scene, pile, first, span);
        }
        x += scale.room(pile);
    }
}

/// Marks each winning move above its pieces, with a line over those that must go together.
fn draw_wins(pane: &mut Pane, pile: &Pile, scale: Scale, first: usize) {
    let x = |halves: u64| {
        let start = first + halves as usize / 2 * scale.pitch();
        if halves % 2 == 1 { start + (scale.piece.width - 1) / 2 } else { start.saturating_sub(1) }
    };
    for win in pile.wins.iter().filter(|win| win.take > 1) {
        let (from, to) = (x(2 * win.left + 1), x(2 * (win.left + win.take) - 1));
        pane.put(from, 0, ["╭", &"─".repeat(to - from - 1), "╮"].concat(), pile.win_tone);
    }
    for place in pile.win_places() {
        // Takes of one and of three can have the same middle.
        let alike = pile.win_places().filter(|&other| other == place).count();
        let start = x(place).saturating_sub((alike - 1) / 2);
        pane.put(start, 0, glyphs::TRAP.repeat(alike), pile.win_tone);
        pane.hit(start, 0, alike, 1, pile.hit(place));
    }
}

/// The shelf with the pile's count, under the `span` columns from `x` that its pieces stand on.
fn draw_captions(pane: &mut Pane, scene: &Scene, pile: &Pile, x: usize, span: usize) {
    let is_chosen = scene.pile == Some(pile.id);
    let tone = if is_chosen { pile.chosen_tone } else { Tone::Strong };
    let mut shelf = Tile::new(pile.size, Surface::Tile, tone);
    if !pane.palette.blends() {
        shelf.label = format!("{:─^span$}", pile.size);
    }
    shelf.draw(&mut pane.part(x, 0, span, 1));
    let middle = x + span / 2;
    if is_chosen {
        pane.focus(middle, 0, Focus::Row);
    }
    let has_number = scene.position.sizes().len() > 1;
    if has_number {
        pane.put_around(middle, 1, format!("#{}", pile.id.pile + 1), Tone::Faint);
    }
    if let (Some([now, value]), true) = (binary::values(scene, pile.id), scene.binary) {
        let (shown, tone): (Message, _) = if scene.nim_sum && pile.cut.is_some() {
            (msg!("rules-change", from = now, to = value), pile.chosen_tone)
        } else {
            (value.into(), Tone::Strong)
        };
        let long = msg!("board-value", value = shown).to_string();
        let text = if width(&long) <= span + 2 { long } else { format!("={value}") };
        pane.put_around(middle, 1 + usize::from(has_number), text, tone);
    }
}
