//! What the card under the board says.

use super::game_over::GameOver;
use super::next_step::NextStep;
use super::state::{BINARY, PlayScreen, Remark, SWAP, TO_THE_LESSON};
use crate::coach::{level_of, levels};
use crate::explain::TipStep;
use crate::i18n::{Message, msg};
use crate::play::Player;
use crate::rules::Shape;
use crate::tui::boards::Scene;
use crate::tui::kit::{Card, Prose, Tone};
use crate::tui::widgets::hint_card;

impl PlayScreen {
    pub(super) fn card(&self, scene: &Scene) -> Card {
        let mut card = match (&self.remark, &self.game_over) {
            (Some(Remark::ConfirmLeaving), _) => {
                return Card::new(msg!("game-confirm-leaving"), Tone::You);
            }
            (Some(Remark::Refusal(cause)), _) => return Card::plain(cause),
            (_, Some(game_over)) if game_over.reveal.has_begun() => {
                return self.next_step_card(game_over);
            }
            (_, Some(game_over)) => {
                let winner = game_over.winner;
                return Card::new(winner.wins().as_sentence(), winner.into())
                    .with(self.last_move());
            }
            (Some(Remark::Tip(step, tip)), _) => {
                Card::new(msg!("game-tip", step = step.number(), steps = TipStep::COUNT), Tone::You)
                    .with(tip)
            }
            (Some(Remark::LostStart), _) => Card::new(msg!("game-lost-start"), Tone::Bad),
            (None, _) => return self.move_card(scene),
        };
        if self.remark == Some(Remark::LostStart) {
            card.text.button(SWAP, msg!("game-swap"));
        }
        // A remark stays while a move is chosen, which then gets a line of its own.
        if self.is_choosing() && self.picker.has_anything_to_say() {
            self.picker.describe(scene.position, card.text.line("", Tone::Plain));
        }
        card
    }

    fn last_move(&self) -> Message {
        let game = self.current();
        let moved =
            |ply| msg!("game-moved", player = game.waiting(), phrase = game.phrase(ply).past());
        game.plies().checked_sub(1).map(moved).unwrap_or_default()
    }

    fn move_card(&self, scene: &Scene) -> Card {
        let game = self.current();
        if self.reply_at.is_some() {
            return Card::new(msg!("game-thinking"), Tone::Rival);
        }
        if self.hints.is_some() && self.picker.is_settled(scene.position) {
            let mut card = hint_card::card(game, scene);
            self.picker.show_typing(&mut card.text);
            if scene.chosen.is_none() && hint_card::hides_values(game.strategy(), scene) {
                card.text.button(BINARY, msg!("game-binary"));
            }
            return card;
        }
        let tone = game.to_move().into();
        let mut card = match scene.chosen {
            // A move in a sum takes many words by itself.
            Some(_) if game.position().is_sum() => Card { tone, text: Prose::of("", tone) },
            Some(_) => Card::new(msg!("board-chosen"), tone),
            None => Card::new(msg!("game-to-move", player = game.to_move()), tone),
        };
        if self.picker.describe(scene.position, &mut card.text) {
            return card;
        }
        let (position, has_moved) = (game.position(), game.plies() > 1);
        card.with(match level_of(game.record()) {
            Some(level) if !has_moved && self.progress.ladder.has_just_lost(level) => {
                levels()[level].idea()
            }
            Some(_) if !has_moved && !position.is_sum() => position.rule_for_a_newcomer(),
            // The card that was moved on shows that move, which would take many words.
            _ if position.is_sum() && has_moved => Message::default(),
            _ if position.is_sum() => position.short_rule().as_sentence(),
            _ if has_moved => self.last_move(),
            // Between them, the title line and this say the rule and the ending.
            _ if position.is_nim() => position.kind().blurb().as_sentence(),
            _ if position.ending.is_misere() => self.last_move(),
            _ => position.ending_phrase().as_sentence(),
        })
    }

    fn next_step_card(&self, game_over: &GameOver) -> Card {
        let next = game_over.next.words(self.current().record());
        let better = game_over.turning_point.as_ref().and_then(|moment| moment.better());
        // On piles, the board's own labels name the better move.
        let has_piles = matches!(self.current().position().shape(), Some(Shape::Piles(_)));
        let better = better.filter(|_| !has_piles).map(|better| msg!("ending-better", better));
        // After a win, news takes the place of the story.
        let has_story = game_over.winner == Player::Computer || game_over.news.is_empty();
        let story = has_story.then(|| game_over.story.clone()).into_iter().chain(better);
        let words = Message::sentences(story.chain(game_over.news.clone()));
        let mut card = match game_over.winner {
            // Large letters mean nothing to a braille display, so a win is here in words too.
            Player::You => Card::new(Player::You.wins().as_sentence(), Tone::You).with(words),
            _ => Card { tone: Tone::You, text: Prose::of(words, Tone::Plain) },
        };
        card.text.label(msg!("progress-next"), Tone::You).add(next, Tone::Plain);
        if game_over.lesson.is_some_and(|lesson| game_over.next != NextStep::Stop(lesson)) {
            card.text.button(TO_THE_LESSON, msg!("drills-lesson"));
        }
        card
    }
}
