//! The play screen as the stack sees it: its title, its frame, the mouse and the clock.

use std::time::Instant;

use super::result;
use super::state::{PlayScreen, Remark};
use crate::coach::{level_of, levels};
use crate::i18n::{Message, msg};
use crate::play::{Challenge, DAILY_GAMES, First, Opponent, Player, Preset};
use crate::tui::boards::{self, Scene};
use crate::tui::context::Context;
use crate::tui::kit::{Hit, Pane};
use crate::tui::navigation::{Destination, Go};
use crate::tui::screen::{Screen, Status, Title};
use crate::tui::widgets::page;

impl Screen for PlayScreen {
    fn title(&self) -> Title {
        let (game, record) = (self.current(), self.current().record());
        let name = match (&record.challenge, level_of(record), Preset::of(&record.start)) {
            (&Some(Challenge::Daily(_, index)), ..) => {
                let (number, games) = (index + 1, DAILY_GAMES);
                let game = if self.counts_for_the_day {
                    msg!("daily-game-number", number, games)
                } else {
                    msg!("daily-game-for-fun", number, games)
                };
                msg!("daily-game-title", game)
            }
            (_, Some(level), _) => levels()[level].title(),
            // The start that a game opens with by default goes by the name of the game.
            (.., Some(preset)) if !preset.is_default() => preset.title(),
            // The board flags the last cell that can be reached, which may be short of the end.
            _ => match record.start.number_line() {
                Some(line) => msg!("count-heading", end = line.finish),
                None => record.start.heading(),
            },
        };
        if self.game_over.as_ref().is_some_and(|it| it.reveal.has_begun()) {
            let sides = match record.opponent {
                Opponent::Human => msg!("game-two-players"),
                opponent => msg!("game-against", opponent),
            };
            let [own, other] = self.score;
            return Title::new(name).with_status(msg!("game-match", sides, own, other));
        }
        let position = game.position();
        let detail = match (position.is_nim() || position.is_sum(), position.ending.is_misere()) {
            (true, false) if position.is_sum() && self.hints.is_some() => position.short_rule(),
            (true, false) if position.is_sum() => Message::default(),
            (true, _) => position.ending_phrase(),
            // A level's card has the rule.
            _ if level_of(record).is_some() && game.plies() <= 1 => position.ending_phrase(),
            _ if position.number_line().is_some() && level_of(record).is_some() => {
                position.rule_and_ending()
            }
            (false, true) => position.rule_and_ending(),
            (false, false) => position.short_rule(),
        };
        let players = First::You.order(record.opponent);
        Title {
            name,
            detail,
            status: Status::Turn { players, wins: self.score, to_move: game.to_move() },
        }
    }

    fn about(&self) -> Vec<Message> {
        let start = &self.current().record().start;
        let glossary = self.hints.as_ref().map(|_| start.glossary());
        [start.full_rules(), start.how_to_type()].into_iter().chain(glossary).collect()
    }

    fn draw(&mut self, pane: &mut Pane) {
        let game = self.session.game();
        let mut scene = Scene { progress: self.animation.clock.progress, ..Scene::of_game(game) };
        if self.is_choosing() {
            self.picker.preview(&mut scene);
        }
        if let Some(wins) = &self.hints {
            scene.show_hints(wins, self.hint_picture);
        }
        let picture = page::with_card(pane, &self.card(&scene));
        let (pane, view) = (&mut pane.at(picture), &mut self.picker.view);
        match self.game_over.as_ref().filter(|it| it.reveal.has_begun()) {
            Some(game_over) if game_over.winner == Player::Computer => {
                result::draw_loss(pane, game_over, Scene::of(&game.record().start), view)
            }
            Some(game_over) => result::draw_win(pane, game_over),
            None => boards::draw(pane, &scene, view),
        }
    }

    /// Esc first answers the question, or clears what was chosen.
    fn back(&mut self) -> Go {
        let was_asked = self.remark.take_if(|remark| *remark == Remark::ConfirmLeaving).is_some();
        let record = self.session.game().record();
        match record.challenge {
            _ if was_asked || self.picker.clear() => Go::Stay,
            Some(Challenge::Daily(date, _)) => Go::over_home(Destination::Daily(date)),
            _ => Go::Back,
        }
    }

    fn click(&mut self, hit: Hit, context: &mut Context) -> Go {
        if self.is_choosing() {
            let chosen = self.picker.click(hit, self.session.game().position());
            self.play(chosen, context);
        }
        Go::Stay
    }

    fn paste(&mut self, text: &str) -> Go {
        if self.is_choosing() {
            self.picker.type_text(text.trim());
        }
        Go::Stay
    }

    fn due(&self) -> Option<Instant> {
        let reveal = self.game_over.as_ref().and_then(|it| it.reveal.due());
        [self.animation.clock.due(), self.reply_due(), reveal].into_iter().flatten().min()
    }

    fn tick(&mut self, context: &mut Context) -> Go {
        self.animation.clock.tick(context.now);
        if let Some(game_over) = &mut self.game_over {
            game_over.reveal.tick(context.now);
        }
        if self.reply_due().is_some_and(|due| due <= context.now) {
            self.reply(context);
        }
        Go::Stay
    }

    fn show(&mut self, context: &mut Context) {
        if let Some(game_over) = &mut self.game_over {
            game_over.look_ahead(self.session.game(), &context.saver.progress());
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
