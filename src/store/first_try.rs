//! Opens a daily game so that leaving it never gives a second first try.

use jiff::ZonedDateTime;
use jiff::civil::Date;

use super::autosave::Autosave;
use super::saver::Saver;
use crate::coach::{Event, Visit, daily_game};
use crate::play::{Challenge, Session};

impl Saver {
    /// The try that is under way, or else a new one.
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
                // Nothing says what was seen in the try that is gone.
                None => game.note_hint(),
            }
        }
        let is_first_try = days.counts(date, now.date()) && days.results(date)[index].is_none();
        let (visit, at) = (Visit::new(date, now), now.timestamp());
        let begun = is_first_try.then_some(Event::DailyBegun { visit, game: index, at });
        let mut session = Session::start(game, Autosave::opening_with(begun, self));
        if is_first_try || days.is_under_way(date, index) {
            session.begin();
        }
        session
    }
}
