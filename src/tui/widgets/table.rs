//! The layout that playing, learning and reviewing share: the rules, a board, and what is said.

use super::Prose;
use crate::explain;
use crate::game::{Game, Player};
use crate::rules::Position;
use crate::text::{capital, shorten};
use crate::tui::boards::{self, Scene, View};
use crate::tui::pane::Pane;
use crate::tui::theme::Tone;

/// From this width on, the moves get a column of their own.
const WIDE: usize = 118;
const SIDE_WIDTH: usize = 40;
/// The board keeps this many lines, however much is said.
const LEAST_BOARD: usize = 5;

#[derive(Default)]
pub struct Table<'a> {
    /// A lesson's text.
    pub above: Prose,
    pub below: Prose,
    /// Lines kept for what is said, so that the board stays put while that changes.
    pub room: usize,
    /// The game whose moves are listed.
    pub moves: Option<&'a Game>,
}

impl Table<'_> {
    pub fn tone(player: Player) -> Tone {
        if matches!(player, Player::Computer | Player::Two) { Tone::Last } else { Tone::Key }
    }

    pub fn title(position: &Position) -> String {
        position.lone().map_or_else(
            || position.kind().title().into(),
            |part| explain::summary(part)[0].clone(),
        )
    }

    pub fn draw(&self, pane: &mut Pane, scene: &Scene, view: &mut View) {
        let position = scene.position;
        let rule = position.lone().map_or_else(
            || "move in any one part".into(),
            |part| explain::summary(part)[1].clone(),
        );
        let mut rules = Prose::of(
            capital(&shorten(&rule, 2 * pane.width().saturating_sub(14))) + " · ",
            Tone::Plain,
        );
        rules.add(explain::ending(position), if position.misere { Tone::Bad } else { Tone::Plain });
        let mut top = rules.draw(&mut pane.rows(0, 2));

        let side = self.moves.filter(|_| pane.width() >= WIDE);
        let width = pane.width() - side.map_or(0, |_| SIDE_WIDTH);
        if let Some(game) = side {
            list_moves(
                &mut pane.part(width + 1, 1, usize::MAX, pane.height().saturating_sub(2)),
                game,
            );
        }
        let mut main = pane.part(0, 0, width, usize::MAX);
        let (height, page_width) = (main.height(), main.page().width());
        let spare = usize::from(height > 30);
        if self.above.height(page_width) > 0 {
            top += 1 + spare;
            top += self.above.draw(&mut main.page().rows(top, height / 2));
        }
        let said = self.below.height(page_width).max(self.room) + 2 * spare;
        let rule = height.saturating_sub(said + 1).max(top + LEAST_BOARD);
        boards::draw(&mut main.rows(top, rule - top), scene, view);
        main.rule(rule);
        if let Some(game) = self.moves.filter(|_| side.is_none()) {
            recent_moves(&mut main.rows(rule, 1), game);
        }
        self.below.draw(&mut main.page().below(rule + 1 + spare));
    }
}

fn list_moves(pane: &mut Pane, game: &Game) {
    pane.stack(0, 0, pane.height(), "│", Tone::Faint);
    pane.put(2, 0, "Moves", Tone::Strong);
    if game.plies() == 0 {
        pane.put(2, 2, "None yet", Tone::Faint);
    }
    let (mut list, mut moves) = (pane.part(2, 2, usize::MAX, usize::MAX), Prose::default());
    for ply in game.plies().saturating_sub(list.height())..game.plies() {
        let (player, words) = game.told(ply);
        moves
            .line(format!("{}. ", ply + 1), Tone::Faint)
            .add(capital(player.label()), Table::tone(player));
        moves.add(format!(" {}", words.past()), Tone::Plain);
    }
    moves.draw_from(moves.height(list.width()).saturating_sub(list.height()), &mut list);
}

/// As many of the latest moves as fit in the rule under the board.
fn recent_moves(pane: &mut Pane, game: &Game) {
    let mut room = pane.width().saturating_sub(14);
    let entries = (0..game.plies()).rev().map_while(|ply| {
        let (player, played) = (game.told(ply).0, game.record().moves[ply].to_string());
        room = room.checked_sub(player.label().len() + played.len() + 5)?;
        Some((player, played))
    });
    let entries: Vec<_> = entries.collect();
    if entries.is_empty() {
        return;
    }
    let mut x = pane.put(
        2,
        0,
        if entries.len() < game.plies() { " Moves: … " } else { " Moves: " },
        Tone::Faint,
    );
    for (index, (player, played)) in entries.iter().rev().enumerate() {
        x = pane.put(x, 0, if index > 0 { "· " } else { "" }, Tone::Faint);
        x = pane.put(x, 0, player.label(), Table::tone(*player));
        x = pane.put(x, 0, &format!(": {played} "), Tone::Plain);
    }
}
