//! The results that one pile can become, as a list to scroll through.

use crate::i18n::{Message, digits, msg, shorten, width};
use crate::position::{Move, PileId};
use crate::rules::{MoveArgs, PileKind, Place, RulePiles, Rules};
use crate::tui::boards::scene::{Choice, Scene};
use crate::tui::boards::scroll::InView;
use crate::tui::boards::view::View;
use crate::tui::kit::{Focus, Hit, Pane, Surface, Tone, chip, glyphs};

/// For the pointer, before the numbers that are typed.
const INDENT: usize = 3;
const GAP: usize = 2;
/// From this height on, the list has a blank line above its heading, under it and at its end.
const ROOMY: usize = 12;
/// In a longer list, only the chosen result is put into words.
const LONGEST_WITH_WORDS: u128 = 6;

pub fn draw(pane: &mut Pane, scene: &Scene, game: &RulePiles, id: PileId, view: &mut View) {
    if game.numbers.is_empty() {
        return;
    }
    let (count, air) = (game.moves_in(id.pile) as usize, usize::from(pane.height() >= ROOMY));
    let trim = 1 + 3 * air;
    // A short list has a blank line between its rows.
    let pitch = if air > 0 && 2 * count + trim <= pane.height() { 2 } else { 1 };
    let index = |each: Move| each.args[1] as usize - 1;
    let chosen = scene.chosen.as_ref().map(|&(chosen, _)| chosen);
    let chosen = chosen.filter(|&chosen| scene.position.pile_of(chosen) == id).map(index);
    let first_win = scene.wins_in(id).next().map(index);
    let wanted =
        [first_win.filter(|_| scene.choice != Choice::Preview || chosen.is_none()), chosen];
    let shown = InView::new(count, pitch, pane.height().saturating_sub(trim), wanted, view);
    let rows = (shown.rows.len() * pitch).saturating_sub(pitch - 1);
    let mut panel = pane.middle(usize::MAX, trim + rows + shown.rest_height());
    panel.cover(Surface::Panel);

    let words = if count > 0 { msg!("rule-can-become") } else { msg!("rule-no-move") };
    let room = panel.width().saturating_sub(width(&words) + 3);
    let name = Some(game.text(game.pile(id.pile))).filter(|name| width(name) <= room);
    let x = name.map_or(0, |name| panel.put(1, air, name, Tone::Strong));
    panel.put(x + 1, air, words, Tone::Faint);
    let top = 1 + 2 * air;
    shown.draw_rest(&mut panel, top + rows);
    let number_width = digits(count as u64);
    for (y, row) in (top..).step_by(pitch).zip(shown.rows) {
        let legal = scene.position.move_in(id.part, MoveArgs::in_pile(id.pile, row as u64 + 1));
        draw_row(&mut panel.rows(y, 1), scene, game, legal, number_width);
    }
}

/// What a result does to a pile of one number, if that is a plain take or a plain split.
fn in_words(pile: &[u64], result: &[u64]) -> Option<Message> {
    match (pile, result) {
        (&[size], &[left]) if left < size => {
            Some(msg!("board-take", pile = PileKind::Heap, take = size - left))
        }
        (&[size], &[one, other]) if one + other == size => Some(msg!("rule-split")),
        _ => None,
    }
}

fn draw_row(pane: &mut Pane, scene: &Scene, game: &RulePiles, legal: Move, number_width: usize) {
    let is_chosen = scene.chosen.as_ref().is_some_and(|&(chosen, _)| chosen == legal);
    let tone = if is_chosen { scene.chosen_tone() } else { Tone::Strong };
    if is_chosen {
        let is_mistake = scene.choice == Choice::Mistake;
        pane.cover(Surface::Tile);
        pane.put(1, 0, if is_mistake { glyphs::CROSS } else { glyphs::POINTER }, tone);
        pane.focus(INDENT, 0, Focus::Item);
    }
    pane.put_before(
        INDENT + number_width,
        0,
        legal.args[1],
        if is_chosen { tone } else { Tone::Faint },
    );
    pane.hit_anywhere(Hit::Board { part: legal.part(), place: Place::Listed(legal.args) });

    // Only the first few hundred winning moves of a pile are listed, so hint mode asks about each.
    let strategy = scene.strategy.filter(|_| scene.traps);
    let after = strategy.map(|strategy| (strategy, scene.position.after(legal)));
    let is_trap = match &after {
        Some((strategy, after)) => !strategy.is_won(after),
        None => scene.wins_in(scene.position.pile_of(legal)).any(|win| win == legal),
    };
    let value = after.filter(|_| scene.nim_sum).and_then(|(strategy, after)| {
        let own = strategy.pile_value(scene.position, scene.position.pile_of(legal))?;
        Some(strategy.nim_sum(&after)? ^ strategy.nim_sum(scene.position)? ^ own)
    });
    let (result, x) = (game.result(legal.args), INDENT + number_width + GAP);
    let trim = width(chip::trap_text("")) + chip::PADDING;
    let (text, room) = (game.text(&result), pane.width().saturating_sub(x - 1 + trim));
    let words = in_words(game.pile(legal.args.pile()), &result).map(|words| format!("{words} "));
    let is_short = game.moves_in(legal.args.pile()) <= LONGEST_WITH_WORDS;
    let words = words.filter(|it| (is_short || is_chosen) && width(&text) + width(it) <= room);
    let note = value.map(|value| format!("={value} ")).or(words).unwrap_or_default();
    pane.put_before(pane.width(), 0, &note, Tone::Faint);
    let text = shorten(text, room.saturating_sub(width(&note)));
    if is_trap {
        chip::solid(pane, x - 1, 0, chip::trap_text(text), scene.win_tone());
    } else {
        pane.put(x, 0, text, tone);
    }
}
