//! What is said under the board.

use super::state::{AGAIN, PlayScreen, REVIEW, Remark, SWAP};
use crate::play::Player;
use crate::position::TipStep;
use crate::tui::boards::Scene;
use crate::tui::theme::{self, Tone};
use crate::tui::widgets::Prose;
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
                Tone::Last,
            ),
            None => Prose::of(msg!("game-starts", player = game.to_move()), Tone::Faint),
        };
        match game.winner() {
            Some(winner) => self.add_result(&mut prose, winner),
            None if self.reply_at.is_some() => drop(prose.line(msg!("game-thinking"), Tone::Faint)),
            None => self.add_choice(&mut prose, scene),
        }
        self.add_remark(&mut prose);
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
        self.chooser.describe(
            game.position(),
            prose.label(msg!("game-to-move", player = game.to_move()), Tone::Strong),
        );
        if let Some((_, after)) = scene.chosen.as_ref().filter(|_| self.hints.is_some()) {
            if game.strategy().is_won(after) {
                prose.add(format!("  {} {}", theme::CROSS, msg!("game-choice-loses")), Tone::Bad);
            } else {
                prose.add(format!("  {} {}", theme::STAR, msg!("game-choice-wins")), Tone::Good);
            }
        }
    }

    fn add_remark(&self, prose: &mut Prose) {
        match (&self.remark, &self.hints) {
            (Some(Remark::ConfirmLeaving), _) => {
                prose.line(msg!("game-confirm-leaving"), Tone::Chosen)
            }
            (Some(Remark::LostStart), _) => {
                prose.line(msg!("game-lost-start", swap = SWAP), Tone::Bad)
            }
            (Some(Remark::Tip(step, tip)), _) => prose
                .label(msg!("game-tip", step = step.number(), steps = TipStep::COUNT), Tone::Good)
                .add(tip, Tone::Plain),
            (Some(Remark::Refusal(cause)), _) => prose.line(cause, Tone::Plain),
            (None, Some(hints)) if !self.is_over() => {
                prose.line(&hints.verdict, Tone::Strong).add(format!(" {}", hints.why), Tone::Plain)
            }
            (None, _) => prose,
        };
    }
}
