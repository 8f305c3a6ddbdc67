//! Keeps a session's game in its file, and its result in the player's progress.

use std::sync::{Arc, Mutex};

use super::game_file::SavedGame;
use super::games::FileSnapshot;
use super::saver::Saver;
use super::writer::locked;
use crate::coach::Event;
use crate::play::{Game, Record, Recorder, Score, Session};
use crate::solver::Strategy;

/// The [`Recorder`] that both front ends give their sessions.
pub struct Autosave {
    saver: Saver,
    /// The game's file, once it has one. Only the writer thread uses this.
    snapshot: Arc<Mutex<Option<FileSnapshot>>>,
    pending: Arc<Mutex<PendingSave>>,
    /// An event to record together with the first save.
    first_event: Option<Event>,
    /// Whether the first use of help must be recorded in the progress. This is so for a resumed
    /// game that is still unaided: a duplicate of its file would not show the help, and could
    /// otherwise be resumed for an unaided win.
    watches_for_help: bool,
}

/// What the writer thread is to save next. If moves come faster than the disk can write them, only
/// the newest record is written.
#[derive(Default)]
struct PendingSave {
    record: Option<Record>,
    /// The events since the last write. It is `Some`, even if empty, while a write is queued.
    unwritten: Option<Vec<Event>>,
}

impl PendingSave {
    fn take(&mut self) -> Option<(Record, Vec<Event>)> {
        let events = self.unwritten.take()?;
        Some((self.record.clone()?, events))
    }
}

impl Autosave {
    /// For a game that has no file yet.
    pub fn new(saver: &Saver) -> Self {
        Self::with_snapshot(None, saver)
    }

    /// Like [`Self::new`], but records `first_event` together with the first save.
    pub(super) fn with_first_event(first_event: Option<Event>, saver: &Saver) -> Self {
        Self { first_event, ..Self::new(saver) }
    }

    /// Continues a saved game. A file in the games folder is updated in place. A file from
    /// elsewhere is continued in a new one, and does not count for a level or a daily puzzle.
    pub fn resume(saved: SavedGame, strategy: Strategy, saver: &Saver) -> Session {
        let snapshot = saver.store().snapshot_of(&saved);
        let challenge = if snapshot.is_some() { saved.record.challenge.clone() } else { None };
        let watches_for_help = saved.record.awaits_result() && !saved.record.has_had_help();
        let game = Game::new(Record { challenge, ..saved.record }, strategy);
        Session::resume(game, Self { watches_for_help, ..Self::with_snapshot(snapshot, saver) })
    }

    fn with_snapshot(snapshot: Option<FileSnapshot>, saver: &Saver) -> Self {
        Self {
            saver: saver.clone(),
            snapshot: Arc::new(Mutex::new(snapshot)),
            pending: Arc::default(),
            first_event: None,
            watches_for_help: false,
        }
    }
}

impl Recorder for Autosave {
    fn save(&mut self, record: &Record, score: Option<Score>) {
        let is_first_help = record.has_had_help() && std::mem::take(&mut self.watches_for_help);
        let helped = is_first_help.then(|| Event::Helped(record.identity()));
        let events = [self.first_event.take(), helped, score.map(Event::Scored)];
        let events = Vec::from_iter(events.into_iter().flatten());
        events.iter().for_each(|event| self.saver.remember(event));
        let mut pending = locked(&self.pending);
        // Copying every move at every move would make a long game quadratic.
        let mut moves = pending.record.take().map(|old| old.moves).unwrap_or_default();
        moves.truncate(record.moves.len());
        moves.extend_from_slice(&record.moves[moves.len()..]);
        let (start, challenge) = (record.start.clone(), record.challenge.clone());
        pending.record = Some(Record { start, moves, challenge, ..*record });
        let is_queued = pending.unwritten.is_some();
        pending.unwritten.get_or_insert_default().extend(events);
        if !is_queued {
            let (snapshot, pending) = (self.snapshot.clone(), self.pending.clone());
            self.saver.run(move |store| {
                let Some((record, events)) = locked(&pending).take() else { return Ok(()) };
                store.save_game(&mut locked(&snapshot), &record, events)
            });
        }
    }

    /// Checks both the file, which has what other copies recorded, and the saver's cache, which has
    /// what this process has not written yet.
    fn had_help_elsewhere(&self, record: &Record) -> bool {
        let on_disk = || self.saver.store().progress().is_ok_and(|it| it.had_help_in(record));
        self.saver.progress().had_help_in(record) || on_disk()
    }

    fn start_another(&mut self) {
        *self = Self::new(&self.saver);
    }
}
