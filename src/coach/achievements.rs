//! Lists what the player gained from a game: stars, a new level, a longer streak or a first win.

use jiff::ZonedDateTime;

use super::ladder::ladder;
use super::progress::Progress;
use crate::i18n::{Message, msg};
use crate::play::Opponent;

impl Progress {
    /// One short sentence for each achievement that is in `self` but not in `before`, the most
    /// important first.
    pub fn earned_since(&self, before: &Self, now: &ZonedDateTime) -> Vec<Message> {
        let stars = self.ladder.all_stars().saturating_sub(before.ladder.all_stars());
        let opened = (0..ladder().len())
            .find(|&level| self.ladder.is_open(level) && !before.ladder.is_open(level));
        let has_topped = self.ladder.next().is_none() && before.ladder.next().is_some();
        let has_kept_up = self.daily.days_done() > before.daily.days_done();
        let first_beaten = Opponent::ALL
            .into_iter()
            .find(|&opponent| self.against(opponent).won > 0 && before.against(opponent).won == 0);
        let earned = [
            has_topped.then(|| msg!("ending-ladder-climbed")),
            (stars > 0).then(|| msg!("ending-new-stars", stars)),
            opened.map(|level| msg!("ending-level-opened", number = level + 1)),
            has_kept_up.then(|| msg!("ending-streak", days = self.daily.streak(now))),
            first_beaten.map(|opponent| msg!("ending-first-win", opponent)),
        ];
        earned.into_iter().flatten().collect()
    }
}
