//! Shows a move happening. It never holds up a key, and nothing runs once it is over.

use std::time::{Duration, Instant};

use crate::play::Game;
use crate::tui::boards::AnimationProgress;
use crate::tui::context::Context;

/// The share of the computer's pause that a move takes, so that one is over before the next.
const SHARE_OF_THE_PAUSE: f32 = 0.7;

/// How far the last move of a game has been shown.
pub struct Animation {
    plies: usize,
    began: Instant,
    frame: Duration,
    pub progress: AnimationProgress,
}

impl Animation {
    pub fn new(game: &Game, context: &Context) -> Self {
        let frame =
            context.settings.speed.pause().mul_f32(SHARE_OF_THE_PAUSE) / AnimationProgress::DONE.0;
        Self { plies: game.plies(), began: context.now, frame, progress: AnimationProgress::DONE }
    }

    /// Starts if the game has gone on by one move. Any other change is shown at once.
    pub fn follow(&mut self, game: &Game, context: &Context) {
        let has_moved = game.plies() == self.plies + 1;
        *self = Self::new(game, context);
        if has_moved && !self.frame.is_zero() {
            self.progress = AnimationProgress(0);
        }
    }

    /// When the next frame is, or the `other` thing to wait for if that is sooner.
    pub fn due(&self, other: Option<Instant>) -> Option<Instant> {
        let running = self.progress != AnimationProgress::DONE;
        let frame = running.then(|| self.began + self.frame * (self.progress.0 + 1));
        frame.into_iter().chain(other).min()
    }

    pub fn tick(&mut self, now: Instant) {
        while self.due(None).is_some_and(|due| due <= now) {
            self.progress.0 += 1;
        }
    }
}
