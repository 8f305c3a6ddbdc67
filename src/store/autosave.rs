//! Keeps a session's game in its file, and its result in the player's progress.

use std::sync::{Arc, Mutex};

use super::game_file::Saved;
use super::games::Slot;
use super::saver::Saver;
use super::writer::locked;
use crate::coach::Event;
use crate::play::{Record, Recorder, ScoreChange};

/// The [`Recorder`] that both front ends give their sessions.
pub struct Autosave {
    saver: Saver,
    /// Only the saving thread touches it.
    slot: Arc<Mutex<Option<Slot>>>,
    latest: Arc<Mutex<Latest>>,
    had_the_game: bool,
}

/// Only the newest record is written, when moves come faster than the disk takes them.
#[derive(Default)]
struct Latest {
    record: Option<Record>,
    /// The changes in the result since the last write, if anything has changed since then.
    unwritten: Option<Vec<Event>>,
}

impl Latest {
    fn take(&mut self) -> Option<(Record, Vec<Event>)> {
        let results = self.unwritten.take()?;
        Some((self.record.clone()?, results))
    }
}

impl Autosave {
    /// For a game that has no file yet.
    pub fn new(saver: &Saver) -> Self {
        Self::in_slot(None, saver)
    }

    /// Goes on with a saved game: in its own file if that is in the store, else in a new one.
    pub fn resuming(saved: &Saved, saver: &Saver) -> Self {
        Self::in_slot(saver.store().slot_of(saved), saver)
    }

    fn in_slot(slot: Option<Slot>, saver: &Saver) -> Self {
        let had_the_game = slot.is_some();
        Self {
            saver: saver.clone(),
            slot: Arc::new(Mutex::new(slot)),
            latest: Arc::default(),
            had_the_game,
        }
    }
}

impl Recorder for Autosave {
    fn save(&mut self, record: &Record, change: Option<ScoreChange>) {
        let result = change.map(Event::Scored).inspect(|event| self.saver.remember(event));
        let mut latest = locked(&self.latest);
        // Copying every move at every move would make a long game quadratic.
        let mut moves = latest.record.take().map(|old| old.moves).unwrap_or_default();
        moves.truncate(record.moves.len());
        moves.extend_from_slice(&record.moves[moves.len()..]);
        latest.record = Some(Record { start: record.start.clone(), moves, ..*record });
        let is_queued = latest.unwritten.is_some();
        latest.unwritten.get_or_insert_default().extend(result);
        if !is_queued {
            let (slot, latest) = (self.slot.clone(), self.latest.clone());
            self.saver.run(move |store| {
                let Some((record, results)) = locked(&latest).take() else { return Ok(()) };
                store.save_game(&mut locked(&slot), &record, results)
            });
        }
    }

    fn had_the_game(&self) -> bool {
        self.had_the_game
    }

    fn start_another(&mut self) {
        *self = Self::new(&self.saver);
    }
}
