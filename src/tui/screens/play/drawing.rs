//! What the play screen shows, and how it takes the mouse and the clock.

use std::time::Instant;

use super::state::{AGAIN, PlayScreen, REVIEW, Remark, SWAP};
use crate::play::{Opponent, Player};
use crate::position::TipStep;
use crate::tui::boards::Scene;
use crate::tui::context::Context;
use crate::tui::go::Go;
use crate::tui::pane::{Hit, Pane};
use crate::tui::screen::{Screen, Title};
use crate::tui::theme::{self, Tone};
use crate::tui::widgets::{BoardPage, Prose};
use crate::words::{Message, msg};

const LINES_UNDER_THE_BOARD: usize = 5;

fn result_tone(winner: Player) -> Tone {
    if winner == Player::Computer { Tone::Bad } else { Tone::Good }
}

impl PlayScreen {
    fn prose(&self, scene: &Scene) -> Prose {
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

impl Screen for PlayScreen {
    fn title(&self) -> Title {
        let right = match self.current().record().opponent {
            Opponent::Human => msg!("game-two-players"),
            opponent => msg!("game-against", opponent),
        };
        Title { left: self.current().position().heading(), right }
    }

    fn about(&self) -> Vec<Message> {
        let start = &self.current().record().start;
        let rules = Message::sentences([start.full_rules(), start.how_to_type()]);
        [rules].into_iter().chain(self.hints.as_ref().map(|_| start.glossary())).collect()
    }

    fn draw(&mut self, pane: &mut Pane) {
        let game = self.session.game();
        let mut scene = Scene::of_game(game);
        if self.is_choosing() {
            self.chooser.preview(&mut scene);
        }
        if let Some(hints) = self.hints.as_ref().filter(|_| !self.is_over()) {
            scene.show_hints(&hints.stars);
        }
        scene.banner = game.winner().map(|winner| (winner.wins(), result_tone(winner)));
        let page = BoardPage {
            below: self.prose(&scene),
            room: LINES_UNDER_THE_BOARD,
            moves: Some(game),
            ..BoardPage::default()
        };
        page.draw(pane, &scene, &mut self.chooser.view);
    }

    /// Esc first answers the question, or clears what was typed.
    fn back(&mut self) -> Go {
        let was_asked = self.remark.take_if(|remark| *remark == Remark::ConfirmLeaving).is_some();
        if was_asked || self.chooser.clear() { Go::Stay } else { Go::Back }
    }

    fn click(&mut self, hit: Hit, context: &mut Context) -> Go {
        if self.is_choosing() {
            let chosen = self.chooser.click(hit, self.session.game().position());
            self.play(chosen, context);
        }
        Go::Stay
    }

    fn paste(&mut self, text: &str) -> Go {
        if self.is_choosing() {
            self.chooser.type_text(text.trim());
        }
        Go::Stay
    }

    fn due(&self) -> Option<Instant> {
        self.reply_at.filter(|_| !self.is_confirming())
    }

    fn tick(&mut self, context: &mut Context) -> Go {
        self.reply(context);
        Go::Stay
    }

    fn stands_alone(&self) -> bool {
        true
    }

    fn close(self: Box<Self>, context: &mut Context) {
        if self.current().plies() > 0 {
            context.parked = (!self.is_over()).then_some(self.session);
        }
    }

    #[cfg(test)]
    fn game(&self) -> Option<&crate::play::Game> {
        Some(self.current())
    }
}
