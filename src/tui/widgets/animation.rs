//! The clock of an animation. It never holds up a key, and nothing runs once it is over.
//!
//! Drawing is a function of the [`Progress`] alone, so a frame can be drawn again at any size.

use std::time::{Duration, Instant};

use crate::play::Game;
use crate::tui::boards::Progress;
use crate::tui::context::Context;

/// The share of the computer's pause that a move takes, so that one is over before the next.
const SHARE_OF_THE_PAUSE: f32 = 0.7;
const FRAMES_OF_A_MOVE: u32 = 12;

pub struct Animation {
    begins: Instant,
    frame: Duration,
    pub progress: Progress,
}

impl Animation {
    /// One that has no `length` is over from the start.
    pub fn new(begins: Instant, length: Duration, frames: u32) -> Self {
        let shown = if length.is_zero() { frames } else { 0 };
        Self { begins, frame: length / frames, progress: Progress { shown, frames } }
    }

    pub fn has_begun(&self) -> bool {
        self.progress.shown > 0
    }

    /// Shows the first frame without waiting for it any longer.
    pub fn begin_at(&mut self, now: Instant) {
        self.begins = now - self.frame;
        self.tick(now);
    }

    /// When the next frame is.
    pub fn due(&self) -> Option<Instant> {
        (!self.progress.is_done()).then(|| self.begins + self.frame * (self.progress.shown + 1))
    }

    pub fn tick(&mut self, now: Instant) {
        while self.due().is_some_and(|due| due <= now) {
            self.progress.shown += 1;
        }
    }
}

/// How far the last move of a game has been shown.
pub struct MoveAnimation {
    plies: usize,
    pub clock: Animation,
}

impl MoveAnimation {
    pub fn new(game: &Game, context: &Context) -> Self {
        Self { plies: game.plies(), clock: Animation::new(context.now, Duration::ZERO, 1) }
    }

    /// Starts if the game has gone on by one move. Any other change is shown at once.
    pub fn follow(&mut self, game: &Game, context: &Context) {
        let has_moved = game.plies() == self.plies + 1;
        *self = Self::new(game, context);
        if has_moved {
            let length = context.settings.speed.pause().mul_f32(SHARE_OF_THE_PAUSE);
            self.clock = Animation::new(context.now, length, FRAMES_OF_A_MOVE);
        }
    }
}
