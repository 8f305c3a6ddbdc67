//! Piles one under the other, each with its count before it.

use super::notes::Notes;
use super::pieces::{self, CHOSEN_GAP};
use super::pile::Pile;
use super::row_layout::{GAP, NotesGo, RowLayout, largest_size};
use super::{bar, groups, matching, pile_number};
use crate::i18n::msg;
use crate::position::PileId;
use crate::rules::{Piles, Place, Rules};
use crate::tui::boards::binary::BinaryTable;
use crate::tui::boards::scene::Scene;
use crate::tui::boards::scroll::InView;
use crate::tui::boards::view::View;
use crate::tui::kit::{Hit, Pane, Surface, Tone, glyphs};

/// Among bars, a pile this small is still drawn as its pieces.
const MAX_PIECES_AMONG_BARS: u64 = 6;

pub fn draw(pane: &mut Pane, scene: &Scene, piles: Piles, view: &mut View) {
    let (table, extent) = (BinaryTable::new(pane, scene), scene.extent());
    let [beside, around] = match &table {
        Some(table) => [table.outer_width(), BinaryTable::trim_height(scene)],
        None if scene.matching => [0, matching::CAPTION_HEIGHT],
        None => [0, 0],
    };
    let room = [pane.width().saturating_sub(beside), pane.height().saturating_sub(around)];
    let mut size = largest_size(pane, piles, extent, room);
    if extent.mixes_groups {
        size = size.min(groups::largest_size(pane, extent));
    }
    let rows = scene.position.part(0).pile_count();
    let Some(layout) = RowLayout::new(piles, rows, extent.pieces, size, room) else { return };
    let layout = layout.spread(room[1]);
    let height = layout.height().min(room[1]);
    match table {
        Some(table) => {
            let [block, digits] = table.draw_around(pane, scene, layout.width(), height);
            for (y, id) in draw_rows(&mut pane.at(block), scene, 0, layout, Surface::Panel, view) {
                table.draw_pile(&mut pane.at(digits).rows(y, 1), scene, id);
            }
        }
        None => {
            let mut block = pane.middle(usize::MAX, height + around);
            if scene.matching {
                matching::draw(&mut block.right_of(margin(&block, layout)), scene, layout);
            }
            draw_rows(&mut block.rows(0, height), scene, 0, layout, Surface::Panel, view);
        }
    }
}

/// The columns before the rows, which put them in the middle of the pane.
fn margin(pane: &Pane, layout: RowLayout) -> usize {
    pane.width().saturating_sub(layout.width()) / 2
}

/// Draws the piles of one part, with a `band` behind the one that is pointed at. Returns the line
/// that each pile in view is on.
pub fn draw_rows(
    pane: &mut Pane,
    scene: &Scene,
    part: usize,
    layout: RowLayout,
    band: Surface,
    view: &mut View,
) -> Vec<(usize, PileId)> {
    let Some(piles) = scene.position.part(part).shape().piles() else { return Vec::new() };
    // Flipping the order twice restores it, so this maps rows to piles as well.
    let row_of =
        |pile: usize| if piles.kind.is_bottom_up() { layout.rows - 1 - pile } else { pile };
    let last = scene.last.map(|(before, played)| before.pile_of(played));
    let wanted =
        [last, scene.pile].map(|id| id.filter(|id| id.part == part && id.pile < layout.rows));
    let wanted = wanted.map(|id| id.map(|id| row_of(id.pile)));
    let shown = InView::new(layout.rows, layout.row_height, pane.height(), wanted, view);
    shown.draw_rest(pane, shown.rows.len() * layout.row_height);
    let placed = (0..).step_by(layout.row_height).zip(shown.rows);
    let placed = Vec::from_iter(placed.map(|(y, row)| (y, PileId { part, pile: row_of(row) })));
    // A card of a sum has its heading at the left, and so has its piles there too.
    let left = if scene.position.is_sum() { 0 } else { margin(pane, layout) };
    for &(y, id) in &placed {
        if scene.pile == Some(id) && !scene.matching {
            pane.rows(y, layout.row_height).cover(band);
        }
        draw_row(&mut pane.right_of(left), scene, piles, layout, id, y);
    }
    placed.into_iter().map(|(y, id)| (y + layout.count_line(), id)).collect()
}

/// Pieces fly out of their row, so the pane is that of all the rows, and this one starts at `top`.
fn draw_row(
    pane: &mut Pane,
    scene: &Scene,
    piles: Piles,
    layout: RowLayout,
    id: PileId,
    top: usize,
) {
    let line = layout.count_line();
    let tone = pile_number::draw(pane, scene, id, top + line);
    if id.pile == piles.sizes.len() {
        let mut rest = pane.part(layout.pieces_start, top + line, usize::MAX, 1);
        return draw_equal_takes(&mut rest, scene, piles, id);
    }
    let pile = Pile::new(scene, piles, id);
    pane.put_before(layout.count_end, top + line, pile.size, tone);
    let (notes_x, notes_line) = if layout.lines.is_none() && pile.slots() > MAX_PIECES_AMONG_BARS {
        let mut area = pane.part(layout.pieces_start, top, layout.pieces_width, layout.row_height);
        bar::draw(&mut area, line, &pile, layout.most);
        (layout.pieces_start + layout.pieces_width, line)
    } else {
        let per_line = if layout.lines.is_none() { usize::MAX } else { layout.per_line };
        draw_pieces(pane, scene, RowLayout { per_line, ..layout }, &pile, top)
    };
    let (notes, mut row) = (Notes::of(scene, &pile), pane.rows(top, layout.row_height));
    match (layout.notes_go, layout.lines) {
        (NotesGo::AfterPieces, _) => notes.draw(&mut row.right_of(notes_x + GAP), notes_line),
        (_, None) => notes.draw(&mut row.below(line + 1), 0),
        _ => notes.draw(&mut row.part(0, line + 1, layout.pieces_start - 1, usize::MAX), 0),
    }
}

/// Returns the column after the pieces, and the line of the row that the last of them is on.
fn draw_pieces(
    pane: &mut Pane,
    scene: &Scene,
    layout: RowLayout,
    pile: &Pile,
    top: usize,
) -> (usize, usize) {
    // The chosen pieces stand apart from the rest, and so do those that have no match.
    let chosen = if pile.cut_anywhere { None } else { pile.cut.map(|cut| cut.left) };
    let apart_from = [chosen, matching::matched(scene)];
    let place = |slot: u64| {
        let (x, y) = layout.place(slot);
        let is_apart = |from: u64| slot >= from && layout.place(from).1 == y;
        let gap = if apart_from.into_iter().flatten().any(is_apart) { CHOSEN_GAP } else { 0 };
        (x + gap, 2 * top + y)
    };
    pieces::draw(pane, pile, layout.piece, place);
    if pile.cut_anywhere {
        // A card of a sum is small, so it marks only the move that its note names, and leaves even
        // that to paint if the move takes anything.
        let is_painted = pane.palette.blends() && pile.wins.first().is_some_and(|it| it.take > 0);
        let most = if scene.position.is_sum() { usize::from(!is_painted) } else { usize::MAX };
        for halves in pile.win_places().take(most) {
            let (x, y) = place(pile.gone_left + halves / 2);
            if halves % 2 == 1 {
                layout.piece.mark(pane, x, y, glyphs::TRAP, pile.win_tone);
            } else {
                pane.put(x - 1, layout.piece.middle_row(y), glyphs::TRAP, pile.win_tone);
            }
        }
    }
    let Some(last) = pile.slots().checked_sub(1) else {
        return (layout.pieces_start - GAP, layout.count_line());
    };
    let widest = last.min(layout.per_line as u64 - 1);
    let end = place(widest).0.max(place(last).0) + layout.piece.width;
    (end, layout.piece.middle_row(layout.place(last).1))
}

/// The third row of a pair, which has no pieces of its own. A click on it takes one from each.
fn draw_equal_takes(pane: &mut Pane, scene: &Scene, piles: Piles, id: PileId) {
    let win = scene.wins_in(id).find_map(|win| scene.position.part(id.part).cut_of(win.args));
    let end = match win {
        Some(cut) => {
            pane.put(0, 0, msg!("board-take", pile = piles.kind, take = cut.take), scene.win_tone())
        }
        None => pane.put(0, 0, format!("{0} + {0}", glyphs::STONE), Tone::Faint),
    };
    let halves = 2 * piles.sizes.iter().min().map_or(0, |least| least.saturating_sub(1));
    let place = Place::InPile { pile: id.pile, halves };
    pane.hit(0, 0, end, 1, Hit::Board { part: id.part, place });
}
