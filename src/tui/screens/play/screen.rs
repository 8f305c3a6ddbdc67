//! The play screen as the stack sees it: its title, its frame, the mouse and the clock.

use std::time::Instant;

use super::commentary::result_tone;
use super::state::{PlayScreen, Remark};
use crate::play::{Opponent, Preset};
use crate::tui::boards::Scene;
use crate::tui::context::Context;
use crate::tui::go::Go;
use crate::tui::pane::{Hit, Pane};
use crate::tui::screen::{Screen, Title};
use crate::tui::widgets::BoardPage;
use crate::words::{Message, msg};

const LINES_UNDER_THE_BOARD: usize = 5;

impl Screen for PlayScreen {
    fn title(&self) -> Title {
        let right = match self.current().record().opponent {
            Opponent::Human => msg!("game-two-players"),
            opponent => msg!("game-against", opponent),
        };
        let start = &self.current().record().start;
        let left = match Preset::of(start) {
            Some(preset) => {
                msg!("game-preset-title", game = start.heading(), preset = preset.title())
            }
            None => start.heading(),
        };
        Title { left, right }
    }

    fn about(&self) -> Vec<Message> {
        let start = &self.current().record().start;
        let rules = Message::sentences([start.full_rules(), start.how_to_type()]);
        [rules].into_iter().chain(self.hints.as_ref().map(|_| start.glossary())).collect()
    }

    fn draw(&mut self, pane: &mut Pane) {
        let game = self.session.game();
        let mut scene = Scene { progress: self.animation.progress, ..Scene::of_game(game) };
        if self.is_choosing() {
            self.chooser.preview(&mut scene);
        }
        if let Some(stars) = &self.hints {
            scene.show_hints(stars);
        }
        scene.banner = game.winner().map(|winner| (winner.wins(), result_tone(winner)));
        let page = BoardPage {
            below: self.commentary(&scene),
            room: LINES_UNDER_THE_BOARD,
            moves: Some(game),
            ..BoardPage::default()
        };
        page.draw(pane, &scene, &mut self.chooser.view);
    }

    /// Esc first answers the question, or clears what was chosen.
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
        self.animation.due(self.reply_due())
    }

    fn tick(&mut self, context: &mut Context) -> Go {
        self.animation.tick(context.now);
        if self.reply_due().is_some_and(|due| due <= context.now) {
            self.reply(context);
        }
        Go::Stay
    }

    fn closes_screens_below(&self) -> bool {
        true
    }

    fn close(self: Box<Self>, context: &mut Context) {
        if self.session.has_begun() {
            context.parked = (!self.is_over()).then_some(self.session);
        }
    }

    #[cfg(test)]
    fn game(&self) -> Option<&crate::play::Game> {
        Some(self.current())
    }
}
