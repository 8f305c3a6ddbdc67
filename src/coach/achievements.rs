//! Lists what the player gained from a game: a longer streak or a first win.

use jiff::ZonedDateTime;

use super::progress::Progress;
use crate::i18n::{Message, msg};
use crate::play::Opponent;

impl Progress {
    /// One short sentence for each achievement that is in `self` but not in `before`, the most
    /// important first.
    pub fn earned_since(&self, before: &Self, now: &ZonedDateTime) -> Vec<Message> {
        let has_kept_up = self.daily.days_done() > before.daily.days_done();
        let first_beaten = Opponent::ALL
            .into_iter()
            .find(|&opponent| self.against(opponent).won > 0 && before.against(opponent).won == 0);
        let earned = [
            has_kept_up.then(|| msg!("ending-streak", days = self.daily.streak(now))),
            first_beaten.map(|opponent| msg!("ending-first-win", opponent)),
        ];
        earned.into_iter().flatten().collect()
    }
}
