//! Keeps a session's game in its file, and its result in the player's progress.

use std::sync::{Arc, Mutex};

use super::game_file::Saved;
use super::games::Slot;
use super::saver::Saver;
use super::writer::locked;
use crate::coach::Event;
use crate::play::{Game, Record, Recorder, Score, Session};
use crate::position::Strategy;

/// The [`Recorder`] that both front ends give their sessions.
pub struct Autosave {
    saver: Saver,
    /// Only the saving thread touches it.
    slot: Arc<Mutex<Option<Slot>>>,
    latest: Arc<Mutex<Latest>>,
    /// To be noted in the same step as the first save.
    opening: Option<Event>,
    /// The file that a game was resumed from may be opened again, and would not know of any help.
    watches_for_help: bool,
}

/// Only the newest record is written, when moves come faster than the disk takes them.
#[derive(Default)]
struct Latest {
    record: Option<Record>,
    /// The events since the last write, if anything has changed since then.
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

    /// The same, for a game whose first save is itself an event.
    pub(super) fn opening_with(opening: Option<Event>, saver: &Saver) -> Self {
        Self { opening, ..Self::new(saver) }
    }

    /// Goes on with a saved game: in its own file if that is in the store, else in a new one. A
    /// game that was sent is no try of this player's at a level or a puzzle.
    pub fn resume(saved: Saved, strategy: Strategy, saver: &Saver) -> Session {
        let slot = saver.store().slot_of(&saved);
        let challenge = saved.record.challenge.clone().filter(|_| slot.is_some());
        let watches_for_help = saved.record.awaits_result() && !saved.record.has_had_help();
        let game = Game::new(Record { challenge, ..saved.record }, strategy);
        Session::resume(game, Self { watches_for_help, ..Self::in_slot(slot, saver) })
    }

    fn in_slot(slot: Option<Slot>, saver: &Saver) -> Self {
        Self {
            saver: saver.clone(),
            slot: Arc::new(Mutex::new(slot)),
            latest: Arc::default(),
            opening: None,
            watches_for_help: false,
        }
    }
}

impl Recorder for Autosave {
    fn save(&mut self, record: &Record, score: Option<Score>) {
        let is_first_help = record.has_had_help() && std::mem::take(&mut self.watches_for_help);
        let helped = is_first_help.then(|| Event::Helped(record.identity()));
        let events = [self.opening.take(), helped, score.map(Event::Scored)];
        let events = Vec::from_iter(events.into_iter().flatten());
        events.iter().for_each(|event| self.saver.remember(event));
        let mut latest = locked(&self.latest);
        // Copying every move at every move would make a long game quadratic.
        let mut moves = latest.record.take().map(|old| old.moves).unwrap_or_default();
        moves.truncate(record.moves.len());
        moves.extend_from_slice(&record.moves[moves.len()..]);
        let (start, challenge) = (record.start.clone(), record.challenge.clone());
        latest.record = Some(Record { start, moves, challenge, ..*record });
        let is_queued = latest.unwritten.is_some();
        latest.unwritten.get_or_insert_default().extend(events);
        if !is_queued {
            let (slot, latest) = (self.slot.clone(), self.latest.clone());
            self.saver.run(move |store| {
                let Some((record, results)) = locked(&latest).take() else { return Ok(()) };
                store.save_game(&mut locked(&slot), &record, results)
            });
        }
    }

    /// The file has what other copies have noted, and the saver what is not written yet.
    fn had_help_elsewhere(&self, record: &Record) -> bool {
        let on_disk = || self.saver.store().progress().is_ok_and(|it| it.had_help_in(record));
        self.saver.progress().had_help_in(record) || on_disk()
    }

    fn start_another(&mut self) {
        *self = Self::new(&self.saver);
    }
}
