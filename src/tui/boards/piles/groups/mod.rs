//! Small Nim heaps as capsules of 16, 8, 4, 2 and 1 stones, with a column for each size. Partners
//! are joined, and a position is a trap when no capsule is left without one.

mod layout;
mod shown_move;
mod splitting;

use std::ops::Range;

use layout::{Column, GroupLayout, HEADING_HEIGHT};
use shown_move::ShownMove;

use super::notes::{self, Notes};
use super::pile::Pile;
use super::pile_number;
use super::row_layout::{self, GAP, NotesGo};
use crate::explain::{MAX_IN_GROUPS, fit_in_groups};
use crate::i18n::{Message, msg, width};
use crate::position::PileId;
use crate::rules::{PileKind, Piles};
use crate::theory::nim_sum;
use crate::tui::boards::extent::Extent;
use crate::tui::boards::scene::{Choice, Picking, Scene};
use crate::tui::boards::scroll::InView;
use crate::tui::boards::view::View;
use crate::tui::keys::Key;
use crate::tui::kit::{Hit, Pane, Piece, Tone, chip, glyphs};

const SMALLEST_ROUND: usize = 4;

/// The largest size of stone at which the extent fits the pane in groups.
pub fn largest_size(pane: &Pane, extent: Extent) -> usize {
    let mut layouts = Piece::sizes(pane).filter_map(|size| GroupLayout::new(pane, extent, size));
    let Some(largest) = layouts.next() else { return Piece::GLYPH };
    // A note beside its stones is worth one size of stone, as long as they stay round.
    let is_better = |next: &GroupLayout| {
        largest.notes_go == NotesGo::UnderCount
            && next.notes_go == NotesGo::AfterPieces
            && next.capsule.stone.width >= SMALLEST_ROUND
    };
    let next = layouts.next().filter(is_better);
    next.unwrap_or(largest).capsule.stone.width
}

/// The same, or the size of a glyph if at that size the notes would have to go under the counts.
pub fn largest_size_with_notes_beside(pane: &Pane, extent: Extent) -> usize {
    let layout = GroupLayout::new(pane, extent, largest_size(pane, extent));
    let beside = layout.filter(|layout| layout.notes_go == NotesGo::AfterPieces);
    beside.map_or(Piece::GLYPH, |layout| layout.capsule.stone.width)
}

/// Returns whether the heaps fit.
pub fn draw(pane: &mut Pane, scene: &Scene, piles: Piles, view: &mut View) -> bool {
    let extent = scene.extent();
    let mut size = largest_size(pane, extent);
    if extent.mixes_groups {
        size =
            size.min(row_layout::largest_size(pane, piles, extent, [pane.width(), pane.height()]));
    }
    if let Some(Picking::Groups(picked)) = scene.picking {
        return splitting::draw(pane, scene, picked, size);
    }
    // Only this game's own heaps get a column or a row, whatever else shares its size of stone.
    let own =
        Extent::of(if fit_in_groups(scene.start.sizes()) { scene.start } else { scene.position });
    let Some(layout) = GroupLayout::new(pane, own, size) else { return false };
    let last = scene.last.map(|(before, played)| before.pile_of(played));
    let wanted = [last, scene.pile].map(|id| id.map(|id| id.pile));
    let room = pane.height().saturating_sub(HEADING_HEIGHT);
    let shown = InView::new(piles.sizes.len(), layout.row_height, room, wanted, view);
    let height = HEADING_HEIGHT + shown.rows.len() * layout.row_height;
    // The last heap ends in a blank line or a label, so an odd row to spare goes above the headings.
    let whole_height = height + shown.rest_height();
    let mut block = pane.rows(pane.height().saturating_sub(whole_height).div_ceil(2), whole_height);
    shown.draw_rest(&mut block, height);
    let heaps =
        Vec::from_iter(shown.rows.clone().zip((HEADING_HEIGHT..).step_by(layout.row_height)));
    // The chosen heap has no band behind it, as it has in rows: moving one would repaint every
    // capsule of two heaps, which is slow over a remote link.
    let mut block = block.right_of((block.width() - layout.width) / 2);
    let mut label_ends = vec![0; heaps.len()];
    for column in &layout.columns {
        draw_column(&mut block.rows(0, height), scene, &layout, column, &heaps, &mut label_ends);
    }
    for &(heap, y) in &heaps {
        let pile = Pile::new(scene, piles, PileId::in_single_game(heap));
        draw_heap(&mut block.rows(y, layout.row_height), scene, &layout, &pile);
    }
    if scene.picking.is_some() {
        for column in &layout.columns {
            block.hit(column.x, 0, column.width, height, Hit::Key(Key::of_digit(column.group)));
        }
    }
    true
}

fn column_name(layout: &GroupLayout, column: &Column) -> Message {
    let name = |column: &Column| msg!("shared-groups", size = column.group);
    // A name may hang over its column, as long as it stays clear of the next one.
    let stay_apart = layout.columns.windows(2).all(|pair| {
        let apart = pair[1].middle() - pair[0].middle();
        (width(name(&pair[0])) + width(name(&pair[1]))).div_ceil(2) + 1 < apart
    });
    if stay_apart { name(column) } else { column.group.into() }
}

/// `heaps` has the index and the first row of each heap in view, and `label_ends` the column up to
/// which the line under each is already written on.
fn draw_column(
    pane: &mut Pane,
    scene: &Scene,
    layout: &GroupLayout,
    column: &Column,
    heaps: &[(usize, usize)],
    label_ends: &mut [usize],
) {
    let capsule = layout.capsule;
    let mut heading = (column_name(layout, column), Tone::Faint);
    let is_picked =
        matches!(scene.picking, Some(Picking::Columns(picked)) if picked & column.group != 0);
    let sizes = scene.subject().sizes();
    let has_group = |heap: usize| sizes[heap] & column.group != 0;
    // Pairing off is what a lesson may be asking about, and is no guide at the end of misère play.
    let shows_partners = scene.nim_sum && scene.picking.is_none() && !scene.nim_sum_misleads();
    let shown = ShownMove::of(scene);
    let first = heaps.first().map_or(0, |&(heap, _)| heap);
    // The row of the capsule that is waiting for a partner, which may be above those in view.
    let is_odd_above = (0..first).filter(|&heap| has_group(heap)).count() % 2 == 1;
    let mut waiting = is_odd_above.then_some(None);
    for (index, &(heap, y)) in heaps.iter().enumerate().filter(|(_, (heap, _))| has_group(*heap)) {
        let partner = waiting.take();
        let is_alone = partner.is_none() && !(heap + 1..sizes.len()).any(has_group);
        if partner.is_none() {
            waiting = Some(Some(y));
        }
        if let (Some(Some(upper)), true) = (partner, shows_partners) {
            capsule.draw_link(pane, column.middle(), upper, y);
        }
        let taken = shown.map(|shown| shown.takes_from(heap, column.group)).unwrap_or(0);
        let tone = match (is_alone && shows_partners, &scene.chosen) {
            (true, None) if taken > 0 || is_to_take(scene, heap) => scene.win_tone(),
            (true, None) => Tone::Strong,
            (true, Some(_)) if scene.choice == Choice::Covered => Tone::Strong,
            (true, Some(_)) => scene.verdict_tone(),
            _ if is_picked => Tone::You,
            _ => Tone::Stone,
        };
        let mut place = pane.part(column.x, y, usize::MAX, usize::MAX);
        if shown.is_some() {
            let kept = column.group - taken;
            let each = |stone| if stone < kept { Tone::Stone } else { scene.win_tone() };
            capsule.draw_mixed(&mut place, column.group, tone, each);
        } else {
            capsule.draw(&mut place, column.group, tone);
        }
        let label = msg!("board-no-partner");
        let start = column.middle().saturating_sub(width(&label) / 2);
        let start =
            start.min((layout.columns_end() + GAP).min(pane.width()).saturating_sub(width(&label)));
        let has_room = layout.row_height > capsule.height && start >= label_ends[index];
        if !(is_alone && shows_partners) {
            continue;
        } else if has_room {
            label_ends[index] = pane.put(start, y + capsule.height, label, tone) + GAP;
        } else if layout.row_height == capsule.height {
            // With no line under the capsule, the column's name has to stand out for it.
            heading.1 = tone;
        }
    }
    let (name, tone) = heading;
    if is_picked {
        // The chip is wider than the name, and must stay clear of its neighbours.
        let fits = width(&name) + chip::PADDING < column.width;
        let text = format!("{}{}", glyphs::TICK, if fits { name } else { column.group.into() });
        let x = column.middle().saturating_sub((width(&text) + chip::PADDING) / 2);
        chip::solid(pane, x, 0, text, Tone::You);
    } else {
        pane.put_around(column.middle(), 0, name, tone);
    }
}

/// Whether taking away the groups with no partner wins, which it does if this heap has them all.
/// Otherwise a heap must regroup, and green would mark the wrong stones.
fn is_to_take(scene: &Scene, heap: usize) -> bool {
    let sizes = scene.position.sizes();
    let unpaired = nim_sum(sizes.iter().copied());
    sizes[heap] & unpaired == unpaired && sizes[heap + 1..].iter().all(|size| size & unpaired == 0)
}

/// The columns beside a heap's capsules where its notes have room, with no link in their way: after
/// the last one, or else just before the first if they would otherwise go under the count.
fn free_columns(scene: &Scene, layout: &GroupLayout, heap: usize) -> Option<Range<usize>> {
    let (sizes, needed) = (scene.position.sizes(), notes::widest(PileKind::Heap, MAX_IN_GROUPS));
    let is_held = |column: &&Column| sizes[heap] & column.group != 0;
    let (first, last) =
        (layout.columns.iter().find(is_held)?, layout.columns.iter().rfind(is_held)?);
    let below = sizes[heap + 1..].iter().fold(0, |groups, size| groups | size);
    let links = nim_sum(sizes[..heap].iter().copied()) & below;
    let after = last.x + last.width + GAP;
    if after + needed <= layout.columns_end() && links & (last.group - 1) == 0 {
        return Some(after..layout.width);
    }
    let start = first.x.checked_sub(needed + GAP + 1).filter(|&x| x >= layout.columns[0].x)?;
    (layout.notes_go == NotesGo::UnderCount && links < 2 * first.group)
        .then_some(start..first.x - 1)
}

/// The number, the count and the notes of a heap, and what a click on its stones does.
fn draw_heap(pane: &mut Pane, scene: &Scene, layout: &GroupLayout, pile: &Pile) {
    let capsule = layout.capsule;
    let line = match layout.notes_go {
        NotesGo::AfterPieces => capsule.middle_row(),
        NotesGo::UnderCount => capsule.middle_row().min(layout.row_height.saturating_sub(2)),
    };
    let tone = pile_number::draw(pane, scene, pile.id, line);
    pane.put(layout.count_start, line, pile.size, tone);
    // A second click must find the stone that the first one chose, although it has moved away.
    for size in [pile.after.map_or(pile.size, |(left, _)| left), pile.size] {
        let mut index = 0;
        for column in layout.columns.iter().filter(|column| size & column.group != 0) {
            let edge =
                |stone: u64| column.x + stone as usize * column.width / column.group as usize;
            for stone in 0..column.group {
                let hit = pile.hit(2 * (index + stone) + 1);
                pane.hit(edge(stone), 0, edge(stone + 1) - edge(stone), capsule.height, hit);
            }
            index += column.group;
        }
    }
    let (notes, shown) = (Notes::of(scene, pile), ShownMove::of(scene));
    let is_shown = shown.is_some_and(|shown| shown.heap == pile.id.pile);
    let free = if is_shown { free_columns(scene, layout, pile.id.pile) } else { None };
    let (mut place, line) = match (free, layout.notes_go) {
        (Some(free), _) => {
            (pane.part(free.start, 0, free.len(), capsule.height), capsule.middle_row())
        }
        (_, NotesGo::AfterPieces) => {
            let height = capsule.height.max(layout.row_height.min(3));
            (pane.part(layout.columns_end() + GAP, 0, usize::MAX, height), line)
        }
        // On the line under the capsule, a long note can run on beneath it. That takes a blank line
        // more, or the note could pass for the next heap's.
        _ if layout.row_height > capsule.height + 1 => {
            let label_start =
                layout.columns[0].middle().saturating_sub(width(msg!("board-no-partner")) / 2);
            (
                pane.part(
                    0,
                    capsule.height,
                    label_start.saturating_sub(1).max(layout.columns[0].x),
                    2,
                ),
                0,
            )
        }
        _ => (pane.part(0, line + 1, layout.columns[0].x, 2), 0),
    };
    let notes = if shown.is_some() && !is_shown { notes.faint(place.width()) } else { notes };
    notes.draw(&mut place, line);
}
