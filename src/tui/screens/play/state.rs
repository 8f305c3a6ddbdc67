//! What the play screen keeps beside its session.

use std::time::Instant;

use crate::play::{First, Game, Session};
use crate::position::{Move, TipStep};
use crate::tui::boards::Stars;
use crate::tui::context::Context;
use crate::tui::keys::Key;
use crate::tui::widgets::{Animation, Chooser};
use crate::words::Message;

// The keys that sentences name, as well as the footer.
pub const AGAIN: Key = Key::Letter('a');
pub const SWAP: Key = Key::Letter('s');
pub const REVIEW: Key = Key::Letter('v');

/// What is said under the move, in place of hint mode's reason.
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
    pub(super) chooser: Chooser,
    /// While hint mode is on.
    pub(super) hints: Option<Stars>,
    pub(super) remark: Option<Remark>,
    pub(super) reply_at: Option<Instant>,
    pub(super) animation: Animation,
}

impl PlayScreen {
    pub fn new(session: Session, context: &Context) -> Self {
        let session = session.with_hint_mode(context.settings.hint_mode());
        let mut screen = Self {
            animation: Animation::new(session.game(), context),
            session,
            chooser: Chooser::default(),
            hints: None,
            remark: None,
            reply_at: None,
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
        self.reply_at.filter(|_| !self.is_confirming())
    }

    pub(super) fn is_choosing(&self) -> bool {
        !self.is_over() && self.reply_at.is_none() && !self.is_confirming()
    }

    pub(super) fn position_changed(&mut self, context: &Context) {
        let game = self.session.game();
        self.chooser.reset(game.position(), game.last());
        self.animation.follow(game, context);
        self.reply_at = game.is_computers_turn().then(|| context.after_a_pause());
        // A computer that starts does not wipe out the warning before it is read.
        let has_moved = game.plies() > usize::from(game.record().first == First::Computer);
        self.remark.take_if(|remark| *remark != Remark::LostStart || has_moved);
        self.refresh_hints();
    }

    pub(super) fn refresh_hints(&mut self) {
        self.hints =
            self.session.standing_hint().map(|hint| Stars::new(hint.position(), hint.strategy()));
    }

    pub(super) fn play(&mut self, chosen: Option<Move>, context: &Context) {
        if let Some(chosen) = chosen {
            self.session.play(chosen);
            self.position_changed(context);
        }
    }

    pub(super) fn reply(&mut self, context: &Context) {
        self.session.reply();
        self.position_changed(context);
    }
}
