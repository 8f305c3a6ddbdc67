//! What the play screen keeps beside its session.

use std::time::{Duration, Instant};

use super::game_over::GameOver;
use crate::coach::Progress;
use crate::explain::TipStep;
use crate::i18n::Message;
use crate::play::{Challenge, Game, GameResult, Player, Session};
use crate::position::Move;
use crate::tui::boards::{HintPicture, Wins};
use crate::tui::context::Context;
use crate::tui::keys::Key;
use crate::tui::widgets::{MoveAnimation, MovePicker};

// The keys that sentences name, as well as the footer.
pub const SWAP: Key = Key::Letter('s');
pub const BINARY: Key = Key::Letter('b');
pub const TO_THE_LESSON: Key = Key::Letter('g');

/// What is on the card in place of the move or the hint.
#[derive(PartialEq)]
pub enum Remark {
    LostStart,
    Tip(TipStep, Message),
    /// Why something could not be done.
    Refusal(Message),
    /// Asks whether to leave the game for a new one.
    ConfirmLeaving,
}

/// A [`Session`] on the screen. The session keeps the rules, the saving and the score. This adds
/// the move being chosen, the pause before the computer's, and what is being said.
pub struct PlayScreen {
    pub(super) session: Session,
    pub(super) picker: MovePicker,
    /// While hint mode is on.
    pub(super) hints: Option<Wins>,
    pub(super) hint_picture: HintPicture,
    pub(super) remark: Option<Remark>,
    pub(super) reply_at: Option<Instant>,
    pub(super) animation: MoveAnimation,
    /// While the game is over.
    pub(super) game_over: Option<GameOver>,
    /// Of the match, or of the day's games.
    pub(super) score: [u32; 2],
    /// As it was before this game's result, to tell what that earns.
    pub(super) progress: Progress,
    /// Whether it is the first try at a daily game, on its day.
    pub(super) counts_for_the_day: bool,
}

impl PlayScreen {
    pub fn new(session: Session, context: &mut Context) -> Self {
        let mut session = session.with_hint_mode(context.settings.hint_mode());
        if context.take_studied(session.game().position()) {
            session.note_help();
        }
        let (progress, record) = (context.saver.progress(), session.game().record());
        let counts_for_the_day = matches!(record.challenge, Some(Challenge::Daily(date, game))
            if progress.daily.is_under_way(date, game));
        let mut screen = Self {
            animation: MoveAnimation::new(session.game(), context),
            hint_picture: context.hint_picture(session.game().position()),
            session,
            picker: MovePicker::default(),
            hints: None,
            remark: None,
            reply_at: None,
            game_over: None,
            score: [0, 0],
            progress,
            counts_for_the_day,
        };
        screen.position_changed(context);
        screen
    }

    pub fn warning_of_a_lost_start(self) -> Self {
        Self { remark: self.current().starts_lost().then_some(Remark::LostStart), ..self }
    }

    pub(super) fn current(&self) -> &Game {
        self.session.game()
    }

    pub(super) fn is_over(&self) -> bool {
        self.current().position().is_over()
    }

    pub(super) fn is_confirming(&self) -> bool {
        self.remark == Some(Remark::ConfirmLeaving)
    }

    /// The computer waits while a question is open.
    pub(super) fn reply_due(&self) -> Option<Instant> {
        if self.is_confirming() { None } else { self.reply_at }
    }

    pub(super) fn is_choosing(&self) -> bool {
        !self.is_over() && self.reply_at.is_none() && !self.is_confirming()
    }

    pub(super) fn position_changed(&mut self, context: &mut Context) {
        let game = self.session.game();
        self.picker.reset(game.position(), game.last());
        self.animation.follow(game, context);
        self.reply_at = game.is_computers_turn().then(|| context.after_a_pause());
        // A computer that starts does not wipe out the warning before it is read.
        let has_moved = game.plies() > usize::from(game.record().player(0) == Player::Computer);
        self.remark.take_if(|remark| *remark != Remark::LostStart || has_moved);
        self.refresh_hints();
        self.follow_the_result(context);
    }

    fn follow_the_result(&mut self, context: &mut Context) {
        let (winner, game) = (self.session.take_winner(), self.session.game());
        let earned = winner.map(|winner| {
            context.match_score.add(game.record(), winner);
            let before = std::mem::replace(&mut self.progress, context.saver.progress());
            self.progress.earned_since(&before, &(context.calendar)())
        });
        self.score = context.match_score.around(game.record());
        if let Some(Challenge::Daily(date, _)) = game.record().challenge {
            let results = self.progress.daily.results(date).into_iter().flatten();
            let lost = results.clone().filter(|&finish| finish == GameResult::Lost).count();
            self.score = [results.count() - lost, lost].map(|games| games as u32);
            // Quitting from here leaves the line in the terminal too.
            winner.and_then(|_| context.share_daily(date));
        }
        // A move that is being shown gets time to be seen.
        let is_moving = self.animation.clock.due().is_some();
        let delay = if is_moving { 2 * context.settings.speed.pause() } else { Duration::ZERO };
        self.game_over = GameOver::of(game, earned, delay, &self.progress, context);
    }

    pub(super) fn refresh_hints(&mut self) {
        self.hints =
            self.session.standing_hint().map(|hint| Wins::new(hint.position(), hint.strategy()));
    }

    pub(super) fn play(&mut self, chosen: Option<Move>, context: &mut Context) {
        if let Some(chosen) = chosen {
            self.session.play(chosen);
            self.position_changed(context);
        }
    }

    pub(super) fn reply(&mut self, context: &mut Context) {
        self.session.reply();
        self.position_changed(context);
    }

    pub(super) fn show_result(&mut self, result: Result<(), Message>, context: &mut Context) {
        match result {
            Ok(()) => self.position_changed(context),
            Err(cause) => self.remark = Some(Remark::Refusal(cause)),
        }
    }
}
