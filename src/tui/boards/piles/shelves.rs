//! Piles that are cut anywhere, as they would stand on a table: side by side, with gaps between
//! them.

use super::binary::{self, BinaryTable};
use super::pile::Pile;
use super::stones::{self, Scale, StarsGo};
use crate::explain;
use crate::i18n::{Message, msg, width};
use crate::rules::{PileKind, Shape};
use crate::tui::boards::scene::Scene;
use crate::tui::pane::Pane;
use crate::tui::theme::{self, Sprite, Tone};

/// No window holds more.
const MAX_PIECES: u128 = 200;
/// Columns between pieces, the roomier first.
const SPACES: [usize; 2] = [3, 1];
/// The stars above a pile, and the rule and the name under it.
const TRIM_HEIGHT: usize = 3;
/// A blank line, and the nim-sum.
const SUM_HEIGHT: usize = 2;
const LEAST_GAP: usize = 2;
/// Room for a short caption. A rule must be longer than this to have the pile's size in it.
const LEAST_PILE_WIDTH: usize = 6;
/// How far a caption may stick out, on both sides together.
const OVERHANG: usize = 2;
const MAX_VALUES_ADDED: usize = 6;

/// Says whether the scene has such piles, and whether they fit.
pub fn draw(pane: &mut Pane, scene: &Scene) -> bool {
    let Some(Shape::Piles(all)) = scene.position.shape() else { return false };
    if !all.cut_anywhere || scene.start.size() + all.sizes.len() as u128 > MAX_PIECES {
        return false;
    }
    let piles = scene.position.piles().map(|id| Pile::new(scene, all, id));
    // An emptied pile keeps its number but takes no room, unless it is being edited.
    let piles: Vec<_> =
        piles.filter(|pile| pile.slots() > 0 || scene.pile == Some(pile.id)).collect();
    let binary = BinaryTable::new(scene, 0);
    let sprites: &[Sprite] = if all.kind == PileKind::Row { &theme::PINS } else { &theme::STONES };
    let sum = if scene.nim_sum { binary.as_ref() } else { None };
    for (sprite, gap) in sprites.iter().flat_map(|sprite| SPACES.map(|space| (sprite, space))) {
        let scale = Scale { sprite, gap, fives: false, per_line: usize::MAX };
        let height = sprite.height() + TRIM_HEIGHT + usize::from(binary.is_some());
        let Some(shelves) = shelve(&piles, scale, pane.width()) else { continue };
        let total = shelves.len() * height + sum.map_or(0, |_| SUM_HEIGHT);
        if total <= pane.height() {
            let mut pane = pane.middle(usize::MAX, total);
            for (index, shelf) in shelves.iter().enumerate() {
                draw_shelf(&mut pane.rows(index * height, height), scene, shelf, scale);
            }
            if let Some(binary) = sum {
                draw_nim_sum(&mut pane.below(total - 1), scene, binary.nim_sum);
            }
            return true;
        }
    }
    false
}

/// The room that a pile takes, with the gap after it. Fallen pieces make a gap of their own.
fn room(pile: &Pile, scale: Scale) -> usize {
    let gap = if pile.gone_right > 0 { 0 } else { scale.sprite.width().max(LEAST_GAP) };
    (scale.x(pile.slots() as usize) + gap).max(LEAST_PILE_WIDTH)
}

/// Breaks the piles into lines, unless one is too long for a line.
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

fn draw_shelf(pane: &mut Pane, scene: &Scene, shelf: &[&Pile], scale: Scale) {
    let width: usize = shelf.iter().map(|pile| room(pile, scale)).sum();
    let mut x = (pane.width() - width + scale.sprite.width()) / 2;
    for pile in shelf {
        stones::draw(&mut pane.part(x, 0, usize::MAX, usize::MAX), pile, scale, StarsGo::Above);
        let (first, span) = (
            x + scale.x(pile.gone_left as usize),
            scale.x(pile.size as usize).saturating_sub(2 * scale.gap),
        );
        if pile.size > 0 || scene.pile == Some(pile.id) {
            draw_captions(&mut pane.below(scale.sprite.height() + 1), scene, pile, first, span);
        }
        x += room(pile, scale);
    }
}

/// Under the `span` columns from `x` that the pile's pieces stand on.
fn draw_captions(pane: &mut Pane, scene: &Scene, pile: &Pile, x: usize, span: usize) {
    let tone = if scene.pile == Some(pile.id) { pile.chosen_tone } else { Tone::Faint };
    pane.put(x, 0, "─".repeat(span), tone);
    let mut caption = |y, long: Message, short: Message, tone| {
        let text = if width(&long) <= span + OVERHANG { long } else { short };
        pane.put((x + span / 2).saturating_sub(width(&text) / 2), y, text, tone);
    };
    if span > LEAST_PILE_WIDTH {
        caption(0, format!(" {} ", pile.size).into(), Message::default(), Tone::Strong);
    }
    let number = pile.id.pile + 1;
    caption(
        1,
        msg!("board-pile", pile = scene.position.pile_kind(), number),
        msg!("board-pile-short", number),
        tone,
    );
    if scene.binary
        && let Some([now, value]) = binary::values(scene, pile.id)
    {
        let (shown, tone) = if scene.nim_sum && pile.cut.is_some() {
            (msg!("rules-change", from = now, to = value), pile.chosen_tone)
        } else {
            (value.into(), Tone::Strong)
        };
        caption(2, msg!("board-value", value = shown), format!("={value}").into(), tone);
    }
}

fn draw_nim_sum(pane: &mut Pane, scene: &Scene, sum: u64) {
    let (subject, Some(strategy)) = (scene.subject(), scene.strategy) else { return };
    if explain::nim_sum_misleads(strategy, subject) {
        return binary::draw_other_rule(pane, scene);
    }
    let sizes = subject.sizes();
    let standing = subject.piles().filter(|id| sizes[id.pile] > 0);
    let values: Vec<_> = standing.filter_map(|id| strategy.pile_value(subject, id)).collect();
    let worth_adding = (2..=MAX_VALUES_ADDED).contains(&values.len());
    let added = values.into_iter().map(Message::from);
    let text = match added.reduce(|first, second| msg!("board-xor", first, second)) {
        Some(values) if worth_adding => msg!("board-nim-sum-of", values, sum),
        _ => msg!("board-nim-sum-is", sum),
    };
    pane.centre(0, text, scene.verdict_tone());
}
