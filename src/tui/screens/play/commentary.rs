//! What is said under the board.

use super::state::{AGAIN, PlayScreen, REVIEW, Remark, SWAP};
use crate::play::Player;
use crate::position::TipStep;
use crate::tui::boards::Scene;
use crate::tui::theme::{self, Tone};
use crate::tui::widgets::{Chooser, Prose, hint_text};
use crate::words::msg;

pub fn result_tone(winner: Player) -> Tone {
    if winner == Player::Computer { Tone::Bad } else { Tone::Good }
}

impl PlayScreen {
    pub(super) fn commentary(&self, scene: &Scene) -> Prose {
        let game = self.current();
        let mut prose = match game.plies().checked_sub(1) {
            Some(ply) => Prose::of(
                msg!("game-moved", player = game.waiting(), phrase = game.phrase(ply).past()),
                theme::player_tone(game.waiting()),
            ),
            None => Prose::of(msg!("game-starts", player = game.to_move()), Tone::Faint),
        };
        match game.winner() {
            Some(winner) => self.add_result(&mut prose, winner),
            None if self.reply_at.is_some() => drop(prose.line(msg!("game-thinking"), Tone::Faint)),
            None => self.add_choice(&mut prose, scene),
        }
        self.add_remark(&mut prose, scene);
        prose
    }

    fn add_result(&self, prose: &mut Prose, winner: Player) {
        let game = self.current();
        let loser = if winner == game.to_move() { game.waiting() } else { game.to_move() };
        prose.line(winner.wins().as_sentence(), result_tone(winner));
        prose.add(
            format!(
                " {}",
                msg!("game-lost-because", player = loser, ending = game.position().ending)
            ),
            Tone::Plain,
        );
        if winner == Player::Computer && self.remark.is_none() {
            prose.line(msg!("game-after-a-loss", review = REVIEW, again = AGAIN), Tone::Plain);
        }
    }

    fn add_choice(&self, prose: &mut Prose, scene: &Scene) {
        let game = self.current();
        prose.label(msg!("game-to-move", player = game.to_move()), Tone::Strong);
        self.chooser.describe(scene, prose);
        if self.hints.is_some() {
            hint_text::judge_choice(prose, game, scene);
        }
    }

    fn add_remark(&self, prose: &mut Prose, scene: &Scene) {
        match (&self.remark, &self.hints) {
            (Some(Remark::ConfirmLeaving), _) => {
                prose.line(msg!("game-confirm-leaving"), Tone::Chosen)
            }
            (Some(Remark::LostStart), _) => {
                prose.line(msg!("game-lost-start", swap = SWAP), Tone::Bad)
            }
            (Some(Remark::Tip(step, tip)), _) => prose
                .label(msg!("game-tip", step = step.number(), steps = TipStep::COUNT), Tone::Key)
                .add(tip, Tone::Plain),
            (Some(Remark::Refusal(cause)), _) => prose.line(cause, Tone::Plain),
            (None, Some(_)) if !self.is_over() => {
                let next_win = self.is_choosing().then_some(Chooser::NEXT_WIN);
                hint_text::explain(prose, self.current(), scene, next_win);
                prose
            }
            (None, _) => prose,
        };
    }
}
