//! A splitting game as it stands on a table: its heaps side by side, with gaps between them.

use super::pile::Pile;
use super::stones::{self, Scale};
use super::{Scene, binary};
use crate::explain::piece;
use crate::rules::{Kind, Part};
use crate::text::join;
use crate::tui::pane::Pane;
use crate::tui::theme::{self, Shape, Tone};

/// No window holds more.
const MOST_STONES: u128 = 200;

/// Says whether this is such a game, and whether it fits.
pub fn draw(pane: &mut Pane, scene: &Scene) -> bool {
    let position = scene.position;
    let Some(Part::Heaps(heaps)) = position.lone() else { return false };
    if !heaps.rule.splits() || scene.start.size() + heaps.sizes.len() as u128 > MOST_STONES {
        return false;
    }
    let piles = (0..heaps.sizes.len()).map(|heap| Pile::new(scene, 0, heap));
    // An emptied heap keeps its number but takes no room, unless it is being edited.
    let piles: Vec<_> = piles
        .filter(|pile| pile.size + pile.gone.0 > 0 || scene.pile == Some((0, pile.index)))
        .collect();
    let valued =
        scene.table && scene.strategy.is_some_and(|strategy| strategy.nim_sum(position).is_some());
    let shapes: &[Shape] = if matches!(position.kind(), Kind::Kayles | Kind::Dawson) {
        &theme::PINS
    } else {
        &theme::STONES
    };
    let sums = if valued && scene.nim_sum { 2 } else { 0 };
    for (shape, gap) in shapes.iter().flat_map(|shape| [(shape, 3), (shape, 1)]) {
        let scale = Scale { shape, gap, fives: false, per_line: usize::MAX };
        let height = shape.height() + 3 + usize::from(valued);
        let Some(shelves) = shelve(&piles, scale, pane.width()) else { continue };
        let total = shelves.len() * height + sums;
        if total <= pane.height() {
            let mut pane = pane.middle(usize::MAX, total);
            for (index, shelf) in shelves.iter().enumerate() {
                draw_shelf(&mut pane.rows(index * height, height), scene, shelf, scale, valued);
            }
            if sums > 0 {
                nim_sum(&mut pane.below(total - 1), scene, &piles);
            }
            return true;
        }
    }
    false
}

/// The room that a heap takes, with the gap after it. Fallen pins make a gap of their own.
fn room(pile: &Pile, scale: Scale) -> usize {
    let gap = if matches!(pile.gone, (1.., false)) { 0 } else { scale.shape.width().max(2) };
    (scale.x((pile.size + pile.gone.0) as usize) + gap).max(6)
}

/// Breaks the heaps into lines, unless one is too long for a line.
fn shelve(piles: &[Pile], scale: Scale, width: usize) -> Option<Vec<Vec<&Pile>>> {
    let (mut shelves, mut free) = (Vec::<Vec<&Pile>>::new(), 0);
    for pile in piles {
        if room(pile, scale) > free {
            shelves.push(Vec::new());
            free = width;
        }
        free = free.checked_sub(room(pile, scale))?;
        shelves.last_mut()?.push(pile);
    }
    Some(shelves)
}

fn draw_shelf(pane: &mut Pane, scene: &Scene, shelf: &[&Pile], scale: Scale, valued: bool) {
    let width: usize = shelf.iter().map(|pile| room(pile, scale)).sum();
    let (mut x, under) =
        ((pane.width() - width + scale.shape.width()) / 2, scale.shape.height() + 1);
    for pile in shelf {
        stones::stones(&mut pane.part(x, 0, usize::MAX, usize::MAX), pile, scale, true);
        let first = scale.x(if pile.gone.1 { pile.gone.0 as usize } else { 0 });
        let span = (scale.x(pile.size as usize) - scale.gap).saturating_sub(scale.gap);
        let tone = if scene.pile == Some((0, pile.index)) { Tone::Chosen } else { Tone::Faint };
        if pile.size > 0 || tone == Tone::Chosen {
            pane.put(x + first, under, &"─".repeat(span), tone);
            let number = pile.index + 1;
            let mut caption = |y, long: String, short: String, tone| {
                let text = if long.len() <= span + 2 { long } else { short };
                pane.put((x + first + span / 2).saturating_sub(text.len() / 2), y, &text, tone);
            };
            caption(
                under + 1,
                format!("{} {number}", piece(scene.position.kind()).1),
                format!("#{number}"),
                tone,
            );
            if span > 6 {
                caption(under, format!(" {} ", pile.size), String::new(), Tone::Strong);
            }
            if let Some(value) = scene
                .strategy
                .filter(|_| valued)
                .and_then(|strategy| strategy.pile_value(scene.position, 0, pile.index))
            {
                caption(under + 2, format!("value {value}"), format!("={value}"), Tone::Strong);
            }
        }
        x += room(pile, scale);
    }
}

fn nim_sum(pane: &mut Pane, scene: &Scene, piles: &[Pile]) {
    let Some(table) = binary::Binary::new(scene, 0, 0) else { return };
    let standing = piles.iter().filter(|pile| pile.size > 0);
    let values: Vec<_> = standing
        .filter_map(|pile| scene.strategy?.pile_value(scene.position, 0, pile.index))
        .collect();
    let sum =
        if (2..=6).contains(&values.len()) { join(values, " xor ") + " = " } else { String::new() };
    let after = table.after.map(|after| format!("   after this move: {after}")).unwrap_or_default();
    let tone = if table.after == Some(0) { Tone::Good } else { Tone::Plain };
    pane.centre(0, &format!("nim-sum now: {sum}{}{after}", table.nim_sum), tone);
}
