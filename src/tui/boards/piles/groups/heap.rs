//! One heap in its groups, with the stones that a winning move takes.

use super::layout::{GAP, Layout};
use super::side::{self, Note};
use crate::explain::groups_of;
use crate::i18n::{Message, align_right, digits, msg, width};
use crate::tui::boards::piles::pile::Pile;
use crate::tui::boards::piles::rows::draw_pointer;
use crate::tui::boards::piles::stones::{draw_lines, draw_star_on};
use crate::tui::boards::scene::Scene;
use crate::tui::pane::Pane;
use crate::tui::theme::{self, Tone};

/// How many stones of one group go when a heap of `size` is cut to `left`. Groups that it keeps are
/// not touched, and those that it gains are made from the largest one that it loses.
fn taken_from(group: u64, size: u64, left: u64) -> u64 {
    let lost = size & !left;
    match groups_of(lost).next() {
        Some(largest) if group == largest => group - (left & !size),
        _ => lost & group,
    }
}

/// Each stone of a heap: its group, its number in that, and its corner.
pub fn stones(layout: &Layout, size: u64) -> impl Iterator<Item = (u64, u64, usize, usize)> {
    let columns = layout.columns.iter().filter(move |column| size & column.group != 0);
    columns.flat_map(|column| {
        let (group, style) = (column.group, layout.style);
        let left = column.x + 1 + (column.width - style.size(group).0) / 2;
        (0..group).map(move |stone| {
            let (x, y) = style.place(group, stone);
            (group, stone, left + x, y)
        })
    })
}

/// `unpaired` is the groups that stand out, added up.
pub fn draw(pane: &mut Pane, scene: &Scene, layout: &Layout, pile: &Pile, unpaired: u64) {
    let (sprite, middle) = (layout.style.sprite, layout.middle());
    let size = pile.after.map_or(pile.size, |(left, _)| left);
    let win = pile.wins.first().map(|win| win.left);
    let is_to_take =
        |group, stone| win.is_some_and(|left| stone >= group - taken_from(group, pile.size, left));
    draw_label(pane, scene, layout, pile);
    for column in layout.columns.iter().filter(|column| size & column.group == 0) {
        pane.put(column.x + 1 + (column.width - 1) / 2, middle, theme::DOT, Tone::Faint);
    }
    for (group, stone, x, y) in stones(layout, size) {
        // While a move is chosen, the picture is of another position than the stars are for.
        if scene.chosen.is_none() && is_to_take(group, stone) {
            draw_lines(pane, x, y, sprite.whole, pile.win_tone);
            draw_star_on(pane, x, y, sprite, pile.win_tone);
        } else {
            let tone = if unpaired & group != 0 { Tone::Strong } else { Tone::Stone };
            draw_lines(pane, x, y, sprite.whole, tone);
        }
    }
    // A second click must find the stone that the first one chose, although it has moved away.
    for shown in [size, pile.size] {
        for ((group, stone, x, y), index) in stones(layout, shown).zip(0..) {
            let left = if shown == pile.size && is_to_take(group, stone) { win } else { None };
            let hit = pile.hit(2 * left.unwrap_or(index) + 1);
            pane.hit(x, y, sprite.width() + layout.style.space, sprite.height(), hit);
        }
    }
    if layout.binary > 0 {
        draw_digits(pane, layout, middle, size, unpaired);
    }
    let x = layout.columns_end() + layout.binary + GAP;
    draw_side(&mut pane.part(x, 0, usize::MAX, usize::MAX), scene, layout, pile);
}

fn draw_label(pane: &mut Pane, scene: &Scene, layout: &Layout, pile: &Pile) {
    let (y, heaps) = (layout.middle(), scene.position.sizes().len());
    let tone = draw_pointer(pane, scene, pile.id, y);
    let number = align_right(pile.id.pile + 1, digits(heaps as u64));
    let label: Message =
        if layout.named { msg!("board-pile", pile = "heap", number) } else { number.into() };
    pane.put_before(layout.label - 1, y, label, tone);
    let end = pane.put(layout.label + 1, y, align_right(pile.size, layout.digits), Tone::Strong);
    if let Some((left, _)) = pile.after {
        pane.put(end, y, format!("→{left}"), pile.chosen_tone);
    }
}

/// A number in binary, with the digits of the `unpaired` columns standing out.
pub fn draw_digits(pane: &mut Pane, layout: &Layout, y: usize, number: u64, unpaired: u64) {
    let first = layout.columns_end() + layout.binary - layout.columns.len();
    for (x, column) in (first..).zip(&layout.columns) {
        let is_one = number & column.group != 0;
        let tone = if is_one && unpaired & column.group != 0 { Tone::Strong } else { Tone::Faint };
        pane.put(x, y, u8::from(is_one), tone);
    }
}

fn draw_side(pane: &mut Pane, scene: &Scene, layout: &Layout, pile: &Pile) {
    let (sprite, win) =
        (layout.style.sprite, scene.stars_in(pile.id).next().zip(pile.wins.first()));
    let used = match pile.cut {
        Some(cut) => side::draw_chosen(pane, pile, sprite, cut.take) + 1,
        None if pile.leaving > 0 || win.is_none() => return side::draw_gone(pane, pile, sprite),
        None => 0,
    };
    let Some((win, cut)) = win else { return };
    let note = Note::new(cut.take, cut.left, scene.stars.and_then(|stars| stars.left_by(win)));
    // With a move chosen, only its own result is named, since that is what the picture shows.
    let line = match &scene.chosen {
        None => return note.draw(&mut pane.below(layout.middle()), pile, cut.left),
        Some((chosen, _)) if *chosen == win => note.what_it_leaves(),
        Some((_, after)) if scene.strategy.is_some_and(|it| !it.is_won(after)) => return,
        Some(_) => note.instead(),
    };
    let fits = |x: usize| x + width(&line) <= pane.width();
    let (x, y) = match () {
        _ if fits(used) => (used, layout.middle()),
        _ if fits(0) && pane.height() > sprite.height() => (0, sprite.height()),
        _ => return,
    };
    side::draw_note(&mut pane.part(x, y, usize::MAX, 1), &[line], pile, cut.left);
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::explain::MAX_IN_GROUPS;

    #[test]
    fn the_marked_stones_are_as_many_as_the_move_takes() {
        for size in 1..=MAX_IN_GROUPS {
            for left in 0..size {
                let taken = groups_of(size).map(|group| (group, taken_from(group, size, left)));
                let taken: Vec<_> = taken.collect();
                assert_eq!(taken.iter().map(|(_, taken)| taken).sum::<u64>(), size - left);
                assert!(taken.iter().all(|&(group, taken)| taken <= group));
                assert!(taken.iter().all(|&(group, taken)| group & left == 0 || taken == 0));
            }
        }
    }
}
