//! The play screen as the stack sees it: its title, its frame, the mouse and the clock.

use std::time::Instant;

use super::card::Card;
use super::commentary::result_tone;
use super::state::{PlayScreen, Remark};
use crate::coach::{level_of, level_title};
use crate::i18n::{Message, msg};
use crate::play::{Challenge, DAILY_GAMES, GameResult, Opponent, Preset};
use crate::tui::boards::Scene;
use crate::tui::context::Context;
use crate::tui::go::{Destination, Go};
use crate::tui::pane::{Hit, Pane};
use crate::tui::screen::{Screen, Title};
use crate::tui::widgets::BoardPage;

const LINES_UNDER_THE_BOARD: usize = 5;
/// A lower pane has no room for all that an ending says.
const LOW: usize = 18;

impl Screen for PlayScreen {
    fn title(&self) -> Title {
        let record = self.current().record();
        if let Some(Challenge::Daily(date, game)) = record.challenge {
            let (number, games) = (game + 1, DAILY_GAMES);
            let right = match self.counts_for_the_day {
                true => msg!("daily-game-number", number, games),
                false => msg!("daily-game-for-fun", number, games),
            };
            return Title { left: msg!("daily-game-title", date = date.to_string()), right };
        }
        let sides = match record.opponent {
            Opponent::Human => msg!("game-two-players"),
            opponent => msg!("game-against", opponent),
        };
        let right = match self.score {
            [0, 0] => sides,
            [own, other] => msg!("game-match", sides, own, other),
        };
        let left = match (level_of(record), Preset::of(&record.start)) {
            (Some(level), _) => level_title(level),
            (_, Some(preset)) => {
                msg!("game-preset-title", game = record.start.heading(), preset = preset.title())
            }
            _ => record.start.heading(),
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
        // Hint mode's picture of a finished line shows where it was won, so that stays.
        let finale =
            self.finale.as_ref().filter(|it| it.card_at.is_none() && scene.stars.is_none());
        let is_low = pane.height() < LOW;
        let in_brief =
            if is_low { self.finale.as_ref().map(|it| self.finale_in_brief(it)) } else { None };
        let page = BoardPage {
            below: in_brief.unwrap_or_else(|| self.commentary(&scene)),
            room: LINES_UNDER_THE_BOARD,
            moves: Some(game),
            ..BoardPage::default()
        };
        let (record, score, ascii) = (game.record(), self.score, self.ascii);
        match finale.map(|finale| Card { finale, record, score, ascii }) {
            Some(card) => page.draw_around(pane, &scene, |middle| card.draw(middle)),
            None => page.draw(pane, &scene, &mut self.chooser.view),
        };
    }

    /// Esc first answers the question, or clears what was chosen.
    fn back(&mut self) -> Go {
        let was_asked = self.remark.take_if(|remark| *remark == Remark::ConfirmLeaving).is_some();
        let record = self.session.game().record();
        match (level_of(record), &record.challenge) {
            _ if was_asked || self.chooser.clear() => Go::Stay,
            (Some(level), _) => {
                let is_won = record.result.is_some_and(|result| result != GameResult::Lost);
                Go::over_menu(Destination::Ladder((!is_won).then_some(level)))
            }
            (_, &Some(Challenge::Daily(date, _))) => Go::over_menu(Destination::Daily(date)),
            _ => Go::Back,
        }
    }

    fn click(&mut self, hit: Hit, context: &mut Context) -> Go {
        if let (Some(_), Hit::Item(_)) = (&self.finale, hit) {
            return Go::open(Destination::Review(self.current().clone()));
        }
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
        self.animation.due(self.reply_due().or(self.finale.as_ref().and_then(|it| it.card_at)))
    }

    fn tick(&mut self, context: &mut Context) -> Go {
        self.animation.tick(context.now);
        if let Some(finale) = &mut self.finale {
            finale.card_at.take_if(|due| *due <= context.now);
        }
        if self.reply_due().is_some_and(|due| due <= context.now) {
            self.reply(context);
        }
        Go::Stay
    }

    fn show(&mut self, context: &mut Context) {
        if let Some(finale) = &mut self.finale {
            finale.look_ahead(self.session.game(), &context.saver.progress());
        }
    }

    fn closes_screens_below(&self) -> bool {
        true
    }

    fn close(self: Box<Self>, context: &mut Context) {
        if self.session.has_begun() {
            context.has_played = true;
            context.parked = (!self.is_over()).then_some(self.session);
        }
    }

    #[cfg(test)]
    fn game(&self) -> Option<&crate::play::Game> {
        Some(self.current())
    }
}
