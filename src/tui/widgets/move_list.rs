//! The moves of a game so far: in a column beside the board, or in the rule under it.

use ratatui::widgets::{Block, Borders};

use super::prose::Prose;
use crate::i18n::{msg, width};
use crate::play::Game;
use crate::tui::pane::Pane;
use crate::tui::theme::{self, Tone};

/// How far the text is from the line at its left, and from the top of a column.
const INSET: usize = 2;
const SEPARATOR: &str = "·";
/// Stands for the moves that do not fit.
const EARLIER: &str = " …";

pub fn draw_column(pane: &mut Pane, game: &Game) {
    pane.render(Block::new().borders(Borders::LEFT).border_style(pane.style(Tone::Faint)));
    pane.put(INSET, 0, msg!("board-moves"), Tone::Strong);
    let (mut list, mut moves) = (pane.part(INSET, INSET, usize::MAX, usize::MAX), Prose::default());
    if game.plies() == 0 {
        list.put(0, 0, msg!("board-no-moves"), Tone::Faint);
    }
    for ply in game.plies().saturating_sub(list.height())..game.plies() {
        let player = game.record().player(ply);
        moves.line(format!("{}. ", ply + 1), Tone::Faint);
        moves.add(player.label().as_heading(), theme::player_tone(player));
        moves.add(format!(" {}", game.phrase(ply).listed()), Tone::Plain);
    }
    moves.draw_from(moves.height(list.width()).saturating_sub(list.height()), &mut list);
}

/// As many of the latest moves as fit, in brief.
pub fn draw_in_rule(pane: &mut Pane, game: &Game) {
    let mut room = pane.width().saturating_sub(2 * INSET + width(EARLIER));
    let entries = (0..game.plies()).rev().map_while(|ply| {
        let player = game.record().player(ply);
        let (name, played) = (format!(" {}", player.label()), format!(" {} ", game.brief(ply)));
        room = room.checked_sub(width(SEPARATOR) + width(&name) + width(&played))?;
        Some((player, name, played))
    });
    let entries: Vec<_> = entries.collect();
    let is_cut = (1..game.plies()).contains(&entries.len());
    let mut x = pane.put(INSET, 0, if is_cut { EARLIER } else { "" }, Tone::Faint);
    for (index, (player, name, played)) in entries.into_iter().rev().enumerate() {
        x = pane.put(x, 0, if index > 0 { SEPARATOR } else { "" }, Tone::Faint);
        x = pane.put(x, 0, name, theme::player_tone(player));
        x = pane.put(x, 0, played, Tone::Plain);
    }
}
