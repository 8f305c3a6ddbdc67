//! Opens a game of the daily puzzle. Only the first attempt counts, so leaving a game and opening
//! it again must continue that attempt.

use jiff::ZonedDateTime;
use jiff::civil::Date;

use super::autosave::Autosave;
use super::saver::Saver;
use crate::coach::{DailyVisit, Event, daily_game};
use crate::play::{Challenge, Session};

impl Saver {
    /// Resumes the attempt at game `index` of `date` if one is under way, or else starts a new one.
    pub fn open_daily_game(&self, date: Date, index: usize, now: &ZonedDateTime) -> Session {
        let (mut game, days) = (daily_game(date, index), self.progress().daily);
        if days.is_under_way(date, index) {
            self.flush();
            let (saved, _) = self.store().latest(|saved| {
                saved.record.challenge == Some(Challenge::Daily(date, index))
                    && saved.record.start == game.record().start
                    && saved.record.awaits_result()
            });
            match saved {
                Some(saved) => return Autosave::resume(saved, game.strategy().clone(), self),
                // The attempt's file is gone, so assume that the player had help in it.
                None => game.note_hint(),
            }
        }
        let is_first_try = days.counts(date, now.date()) && days.results(date)[index].is_none();
        let (visit, at) = (DailyVisit::new(date, now), now.timestamp());
        let begun = is_first_try.then_some(Event::DailyBegun { visit, game: index, at });
        let mut session = Session::start(game, Autosave::with_first_event(begun, self));
        if is_first_try || days.is_under_way(date, index) {
            session.begin();
        }
        session
    }
}
