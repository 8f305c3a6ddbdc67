//! Piles one under the other: heaps, stairs, and the parts of a sum.

use super::binary::{self, BinaryTable};
use super::patch;
use super::pile::Pile;
use super::row_layout::{
    ARROW, BoardRow, MAX_DIGITS_PREVIEWED, ROOMY_WIDTH, RowLayout, SIZE_PADDING, STAIR_WIDTH,
    rows_of,
};
use super::scroll::InView;
use super::stones::{self, Scale};
use super::strip;
use crate::i18n::{Message, align_right, digits, msg, shorten_phrase, width};
use crate::position::PileId;
use crate::rules::{Grid, Labels, PileKind, Piles, Place, Shape};
use crate::tui::boards::scene::Scene;
use crate::tui::boards::view::View;
use crate::tui::pane::{Hit, Pane};
use crate::tui::theme::{self, Tone};

/// The most of the width, in tenths, that the binary digits take: beside the values that they
/// stand for, and where they are the sizes themselves and so the picture that matters.
const BINARY_SHARE: usize = 3;
const BINARY_SHARE_IN_NIM: usize = 6;
/// The fewest piles that the nim-sum may leave room for.
const LEAST_ROWS_WITH_SUMS: usize = 3;
/// Among bars, a pile this small is still drawn as its pieces.
const MAX_PIECES_AMONG_BARS: usize = 10;
const LEAST_BAR: usize = 8;

pub fn draw(pane: &mut Pane, scene: &Scene, view: &mut View) {
    let rows = rows_of(scene.position);
    let binary = binary_table(pane, scene, &rows);
    let binary_width = binary.as_ref().map_or(0, |binary| binary.width() + 1);
    let above = usize::from(binary.is_some());
    let under = if binary.is_some() && scene.nim_sum { binary::SUMS_HEIGHT } else { 0 };
    let room = pane.height().saturating_sub(above + under);
    let layout = RowLayout::choose(scene, &rows, pane.width().saturating_sub(binary_width), room);

    let shown = InView::new(scene, &rows, room, view);
    let heights = shown.rows.iter().map(|&row| layout.row_height(row));
    let bottom = above + heights.sum::<usize>().saturating_sub(layout.gap_after(shown.rows));
    let mut pane = pane.middle(usize::MAX, bottom + shown.rest_height() + under);
    if under > 0 {
        binary::draw_other_rule(&mut pane.below(bottom + shown.rest_height() + 1), scene);
    }
    let mut pane = pane.middle(layout.width() + binary_width, usize::MAX);
    let binary_x = layout.width() + 1;
    let mut y = above;
    for (index, &row) in (shown.above..).zip(shown.rows) {
        match row {
            BoardRow::Heading(part) => {
                draw_heading(&mut pane.rows(y, 1), scene, part, layout.width())
            }
            BoardRow::Pile(id) => {
                let stair = if layout.stairs > 0 { STAIR_WIDTH * (index + 1) } else { 0 };
                let (mut all_rows, step) = (pane.rows(0, bottom), theme::STAIR.repeat(stair));
                all_rows.stack(layout.label, y, layout.row_height(row), &step, Tone::Faint);
                draw_row(
                    &mut pane.rows(y, layout.height),
                    scene,
                    &layout,
                    id,
                    layout.label + stair,
                );
            }
            BoardRow::Chessboard { part, line } => {
                let mut pane = pane.part(0, y, layout.width(), 1);
                row.pile().map(|id| draw_pointer(&mut pane, scene, id, 0));
                if let Some(chessboard) = scene.position.part(part).shape().chessboard() {
                    patch::draw_line(&mut pane, scene, part, chessboard, line, layout.label);
                }
            }
        }
        if let Some((binary, id)) = binary.as_ref().zip(row.pile()) {
            let middle = if let BoardRow::Pile(_) = row { layout.middle() } else { 0 };
            binary.draw_pile(&mut pane.part(binary_x, y + middle, usize::MAX, 1), scene, id);
        }
        y += layout.row_height(row);
    }
    shown.draw_rest(&mut pane, bottom);
    if let Some(binary) = &binary {
        binary.draw_heading(&mut pane.part(binary_x, 0, usize::MAX, 1));
        if scene.nim_sum {
            binary.draw_sums(&mut pane.below(bottom + shown.rest_height()), scene, binary_x);
        }
    }
}

fn binary_table(pane: &Pane, scene: &Scene, rows: &[BoardRow]) -> Option<BinaryTable> {
    // In a small window the pieces come first.
    let has_room = pane.width() >= ROOMY_WIDTH
        && pane.height() >= 1 + binary::SUMS_HEIGHT + rows.len().min(LEAST_ROWS_WITH_SUMS);
    let mut room = pane.width() * BINARY_SHARE / 10;
    if scene.nim_sum && scene.position.is_nim() {
        let rest = RowLayout::choose(scene, rows, pane.width(), 0);
        let free = pane.width().saturating_sub(rest.label + rest.size + LEAST_BAR + 1);
        room = free.min(pane.width() * BINARY_SHARE_IN_NIM / 10);
    }
    if scene.nim_sum && !has_room { None } else { BinaryTable::new(scene, room) }
}

fn draw_heading(pane: &mut Pane, scene: &Scene, part: usize, width: usize) {
    let game = scene.position.part(part);
    let x =
        pane.put(0, 0, msg!("board-part", part = part + 1, game = game.heading()), Tone::Strong);
    pane.put(
        x,
        0,
        shorten_phrase(format!(" · {}", game.short_rule()), width.saturating_sub(x)),
        Tone::Faint,
    );
}

fn label(piles: Piles, pile: usize, layout: &RowLayout) -> Message {
    match (piles.labels, pile) {
        (Labels::Single, _) => Message::default(),
        (Labels::Pair, 0) => msg!("board-first"),
        (Labels::Pair, 1) => msg!("board-second"),
        (Labels::Pair, _) => msg!("board-both"),
        (Labels::Numbered, _) if layout.named => {
            let number = align_right(pile + 1, digits(piles.sizes.len() as u64));
            msg!("board-pile", pile = piles.kind, number)
        }
        (Labels::Numbered, _) => (pile + 1).into(),
    }
}

/// Gives the tone for the row's label.
pub fn draw_pointer(pane: &mut Pane, scene: &Scene, id: PileId, y: usize) -> Tone {
    if scene.pile != Some(id) {
        return Tone::Faint;
    }
    pane.put(0, y, theme::POINTER, scene.mover_tone());
    scene.mover_tone()
}

/// `x` is where the pieces start.
fn draw_row(pane: &mut Pane, scene: &Scene, layout: &RowLayout, id: PileId, x: usize) {
    let middle = layout.middle();
    let tone = draw_pointer(pane, scene, id, middle);
    let piles = match scene.position.part(id.part).shape() {
        Shape::NumberLine(number_line) => {
            return strip::draw(
                &mut pane.part(x, middle, layout.width() - x, 1),
                scene,
                id.part,
                number_line,
            );
        }
        Shape::Piles(piles) | Shape::Grid(Grid::Piles(piles)) => piles,
        Shape::Grid(Grid::Chessboard(_)) => return,
    };
    pane.put_before(layout.label - 1, middle, label(piles, id.pile, layout), tone);
    if id.pile < piles.sizes.len() {
        draw_pile(pane, scene, layout, &Pile::new(scene, piles, id), x);
    } else {
        draw_equal_takes(&mut pane.part(x, middle, usize::MAX, 1), scene, piles, id, tone);
    }
}

fn draw_pile(pane: &mut Pane, scene: &Scene, layout: &RowLayout, pile: &Pile, x: usize) {
    let (middle, digits) = (layout.middle(), digits(layout.most));
    let size_x = layout.width() - layout.size + SIZE_PADDING;
    let end = pane.put(size_x, middle, align_right(pile.size, digits), Tone::Strong);
    if let Some((after, tone)) = pile.after_text()
        && digits <= MAX_DIGITS_PREVIEWED
    {
        pane.put(end, middle, [ARROW, &after].concat(), tone);
    }
    let mut pane = pane.part(x, 0, layout.pieces, usize::MAX);
    let countable = layout.scale.lines(layout.most) <= layout.height as u64
        || pile.slots() <= layout.scale.per_line.min(MAX_PIECES_AMONG_BARS) as u64;
    if countable {
        let sprites = match scene.position.part(pile.id.part).shape().pile_kind() {
            PileKind::Row => &theme::PINS_AMONG_STONES,
            PileKind::Chocolate => &theme::SQUARES,
            PileKind::Heap | PileKind::Stair => &theme::STONES,
        };
        let stone = layout.scale.sprite;
        let sprite = sprites.iter().find(|it| it.height() == stone.height()).unwrap_or(stone);
        stones::draw(
            &mut pane,
            pile,
            Scale { sprite, ..layout.scale },
            stones::StarsGo::AmongPieces,
        );
    } else {
        stones::draw_bar(&mut pane, pile, layout.most);
    }
}

/// The third row of a pair, which has no pieces of its own. A click on it takes one from each.
fn draw_equal_takes(pane: &mut Pane, scene: &Scene, piles: Piles, id: PileId, tone: Tone) {
    let win = scene.stars_in(id).find_map(|win| scene.position.part(id.part).cut_of(win.args));
    let (text, tone) = match win {
        Some(cut) => (
            format!("{}{}", theme::STAR, msg!("board-take-both-wins", take = cut.take)),
            scene.win_tone(),
        ),
        None => (format!(" {}", msg!("board-take-both")), tone),
    };
    pane.put(0, 0, &text, tone);
    let halves = 2 * piles.sizes.iter().min().map_or(0, |least| least.saturating_sub(1));
    pane.hit(
        0,
        0,
        width(text),
        1,
        Hit::Board { part: id.part, place: Place::InPile { pile: id.pile, halves } },
    );
}
