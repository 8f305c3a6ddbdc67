//! What is said under the board.

use super::finale::Finale;
use super::next_step::NextStep;
use super::state::{PlayScreen, Remark, SWAP, TO_THE_LESSON};
use crate::coach::{ladder, level_of};
use crate::explain::TipStep;
use crate::i18n::{Message, msg};
use crate::play::Player;
use crate::tui::boards::Scene;
use crate::tui::keys::Key;
use crate::tui::theme::{self, Tone};
use crate::tui::widgets::{Chooser, Prose, hint_text};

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
        match &self.finale {
            Some(finale) => self.add_finale(&mut prose, finale),
            None if self.reply_at.is_some() => drop(prose.line(msg!("game-thinking"), Tone::Faint)),
            None => self.add_choice(&mut prose, scene),
        }
        self.add_remark(&mut prose, scene);
        prose
    }

    fn add_finale(&self, prose: &mut Prose, finale: &Finale) {
        let game = self.current();
        let player = if finale.winner == game.to_move() { game.waiting() } else { game.to_move() };
        let because = msg!("game-lost-because", player, ending = game.position().ending);
        prose.add(format!(" {because}"), Tone::Plain).line(&finale.story, Tone::Plain);
        prose.append(self.news_and_next_step(finale));
    }

    /// A small window cuts off the end, so what matters most comes first.
    pub(super) fn finale_in_brief(&self, finale: &Finale) -> Prose {
        let mut prose = self.news_and_next_step(finale);
        prose.line(&finale.story, Tone::Plain);
        prose
    }

    fn news_and_next_step(&self, finale: &Finale) -> Prose {
        let (mut prose, record) = (Prose::default(), self.current().record());
        if !finale.news.is_empty() {
            let tone =
                if record.result == self.current().finish() { Tone::Good } else { Tone::Strong };
            prose.line(Message::sentences(finale.news.clone()), tone);
        }
        prose.button_on_a_new_line(Key::Enter, finale.next.words(record));
        if let Some(lesson) = finale.lesson.filter(|&it| finale.next != NextStep::Lesson(it)) {
            prose.button(TO_THE_LESSON, NextStep::Lesson(lesson).words(record));
        }
        prose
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
            (None, _) => match level_of(self.current().record()) {
                Some(level) if !self.is_over() => prose
                    .label(msg!("ladder-idea"), Tone::Key)
                    .add(ladder()[level].idea(), Tone::Plain),
                _ => prose,
            },
        };
    }
}
