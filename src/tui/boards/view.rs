//! Which rows of a large board are in view.

use crate::i18n::msg;
use crate::rules::Motion;
use crate::tui::bindings::{Binding, Keys, on_motion};

/// How far a board is scrolled. It outlasts the frames, which also tell it how much they showed.
#[derive(Default)]
pub struct View {
    top: u64,
    /// How many rows the last frame showed.
    pub page: u64,
    /// How many cells a row of a number line had.
    pub columns: u64,
    /// The player has scrolled away from the move.
    free: bool,
}

impl View {
    pub fn binding<A: 'static>(scroll: fn(Motion) -> A) -> Binding<A> {
        on_motion(Keys::Pages, scroll, msg!("key-scroll-board-help"))
    }

    pub fn scroll(&mut self, motion: Motion) {
        self.free = true;
        self.top = match motion {
            Motion::PageUp => self.top.saturating_sub(self.page),
            Motion::PageDown => self.top.saturating_add(self.page),
            Motion::Home => 0,
            _ => u64::MAX,
        };
    }

    pub fn follow(&mut self) {
        self.free = false;
    }

    /// The first row to show. Unless the player has scrolled, it moves as little as will bring
    /// each `wanted` row into view, the last having the last word.
    pub(super) fn top(
        &mut self,
        rows: u64,
        page: u64,
        wanted: impl IntoIterator<Item = u64>,
    ) -> u64 {
        self.page = page.max(1);
        if !self.free {
            for row in wanted {
                self.top = self.top.clamp((row + 1).saturating_sub(self.page), row);
            }
        }
        self.top = self.top.min(rows.saturating_sub(self.page));
        self.top
    }
}
