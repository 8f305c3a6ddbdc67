//! The results that one pile can become, as a list to scroll through.

use crate::i18n::{msg, shorten, width};
use crate::position::{Move, PileId};
use crate::rules::{MoveArgs, Place, RulePiles, Rules};
use crate::tui::boards::scene::{Choice, Scene};
use crate::tui::boards::scroll::InView;
use crate::tui::boards::view::View;
use crate::tui::kit::{Focus, Hit, Pane, Surface, Tone, chip, glyphs};

/// For the pointer, before the numbers that are typed.
const INDENT: usize = 3;
const GAP: usize = 2;
/// From this height on, the list has a blank line above its heading, under it and at its end.
const ROOMY: usize = 12;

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
    let number_width = width(typed(game, id.pile, count));
    for (y, row) in (top..).step_by(pitch).zip(shown.rows) {
        let legal = scene.position.move_in(id.part, MoveArgs::in_pile(id.pile, row as u64 + 1));
        draw_row(&mut panel.rows(y, 1), scene, game, legal, number_width);
    }
}

/// What is typed for a choice. The number of a lone pile can be left out.
fn typed(game: &RulePiles, pile: usize, choice: usize) -> String {
    if game.pile_count() > 1 { format!("{} {choice}", pile + 1) } else { choice.to_string() }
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
    let number = typed(game, legal.args.pile(), legal.args[1] as usize);
    pane.put(INDENT, 0, number, if is_chosen { tone } else { Tone::Faint });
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
    let value = value.map(|value| format!("={value} ")).unwrap_or_default();
    pane.put_before(pane.width(), 0, &value, Tone::Faint);
    let x = INDENT + number_width + GAP;
    let trim = width(chip::trap_text("")) + chip::PADDING;
    let room = pane.width().saturating_sub(x - 1 + trim + width(&value));
    let text = shorten(game.text(&game.result(legal.args)), room);
    if is_trap {
        chip::solid(pane, x - 1, 0, chip::trap_text(text), scene.win_tone());
    } else {
        pane.put(x, 0, text, tone);
    }
}
