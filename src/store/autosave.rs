//! Keeps a session's game in its file, and its result in the player's progress.

use std::sync::{Arc, Mutex, PoisonError};

use super::games::{Saved, Slot};
use super::saver::Saver;
use crate::coach::Event;
use crate::play::{Record, Recorder, ScoreChange};

/// The [`Recorder`] that both front ends give their sessions.
pub struct Autosave {
    saver: Saver,
    /// Only the saving thread touches it.
    slot: Arc<Mutex<Option<Slot>>>,
    /// Only the newest record is written, when moves come faster than the disk takes them.
    pending: Arc<Mutex<Option<Record>>>,
    had_the_game: bool,
}

impl Autosave {
    /// For a game that has no file yet.
    pub fn new(saver: &Saver) -> Self {
        Self::in_slot(None, saver)
    }

    /// Goes on with a saved game: in its own file if that is in the store, else in a new one.
    pub fn resuming(saved: &Saved, saver: &Saver) -> Self {
        Self::in_slot(saver.store().holds(&saved.slot).then(|| saved.slot.clone()), saver)
    }

    fn in_slot(slot: Option<Slot>, saver: &Saver) -> Self {
        let had_the_game = slot.is_some();
        Self {
            saver: saver.clone(),
            slot: Arc::new(Mutex::new(slot)),
            pending: Arc::default(),
            had_the_game,
        }
    }
}

impl Recorder for Autosave {
    fn save(&mut self, record: &Record) {
        let (slot, pending) = (self.slot.clone(), self.pending.clone());
        *pending.lock().unwrap_or_else(PoisonError::into_inner) = Some(record.clone());
        self.saver.run(move |store| {
            let record = pending.lock().unwrap_or_else(PoisonError::into_inner).take();
            let mut slot = slot.lock().unwrap_or_else(PoisonError::into_inner);
            record.map_or(Ok(()), |record| store.save_game(&mut slot, &record))
        });
    }

    fn score(&mut self, change: ScoreChange) {
        self.saver.note(Event::Scored(change));
    }

    fn had_the_game(&self) -> bool {
        self.had_the_game
    }

    fn start_another(&mut self) {
        *self = Self::new(&self.saver);
    }
}
