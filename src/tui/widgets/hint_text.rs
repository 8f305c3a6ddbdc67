//! What hint mode says under a board. It is always about the position that the board shows.

use super::prose::Prose;
use crate::explain;
use crate::i18n::msg;
use crate::play::Game;
use crate::tui::boards::{Scene, sizes_in_a_word};
use crate::tui::keys::Key;
use crate::tui::theme::{self, Tone};

/// Goes on with the last paragraph: whether the chosen move wins.
pub fn judge_choice(prose: &mut Prose, game: &Game, scene: &Scene) {
    let Some((_, after)) = &scene.chosen else { return };
    let (glyph, words) = if game.strategy().is_won(after) {
        (theme::CROSS, msg!("game-choice-loses"))
    } else {
        (theme::STAR, msg!("game-choice-wins"))
    };
    prose.add(format!("  {glyph} {words}"), scene.verdict_tone());
}

/// A paragraph on who can win and why. `next_win` is the key that chooses a winning move, if one
/// does now.
pub fn explain(prose: &mut Prose, game: &Game, scene: &Scene, next_win: Option<Key>) {
    match &scene.chosen {
        Some((_, after)) => {
            let after_it = sizes_in_a_word(after)
                .map_or_else(|| msg!("game-after-it"), |sizes| msg!("game-leaves", sizes));
            prose.label(after_it, Tone::Plain);
            if !after.is_over() {
                prose.add(format!("{} ", game.verdict_after(after)), scene.verdict_tone());
            }
        }
        None => drop(prose.label(game.verdict(), scene.verdict_tone())),
    }
    prose.add(explain::reason_under_board(game.strategy(), scene.subject()), Tone::Plain);
    if scene.chosen.is_none()
        && let Some((stars, key)) = scene.stars.zip(next_win)
    {
        let wins = stars.count;
        let count = if wins == 0 {
            msg!("game-no-winning-move")
        } else if stars.are_more {
            msg!("game-more-winning-moves", wins, key)
        } else {
            msg!("game-winning-moves", wins, key)
        };
        prose.add(format!(" {count}"), Tone::Faint);
    }
}
