//! What the front ends save through.

use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex, Once};

use super::error::FileError;
use super::folders::{Saving, Store};
use super::settings::Settings;
use super::writer::{Writer, locked};
use crate::coach::{Event, Progress};
use crate::i18n::Message;
use crate::play::Record;

/// The one way to write to a [`Store`]. It queues the writes in order, collects what goes wrong as
/// warnings, and keeps the player's progress at hand.
///
/// Clones share all of that. Dropping the last one waits for what is still to be written.
#[derive(Clone)]
pub struct Saver(Arc<Shared>);

struct Shared {
    store: Store,
    writer: Writer,
    report: Sender<FileError>,
    errors: Mutex<Receiver<FileError>>,
    tidied: Once,
    /// The faults that the user has heard of.
    warned: Mutex<Vec<FileError>>,
    /// Read when first needed. Until then, events that will never be in the file wait beside it.
    progress: Mutex<Option<Progress>>,
    unsaved: Mutex<Vec<Event>>,
}

impl Saver {
    /// `wake` is called when a write has failed, so that there is a warning to collect.
    pub fn new(store: Store, wake: impl Fn() + Send + 'static) -> Self {
        let (report, errors) = mpsc::channel();
        let from_writer = report.clone();
        let writer = Writer::new(store.clone(), move |error| {
            let _ = from_writer.send(error);
            wake();
        });
        let (warned, progress, unsaved) = Default::default();
        let (errors, tidied) = (Mutex::new(errors), Once::new());
        Self(Arc::new(Shared { store, writer, report, errors, tidied, warned, progress, unsaved }))
    }

    pub fn store(&self) -> &Store {
        &self.0.store
    }

    pub(super) fn run(&self, job: impl FnOnce(&Store) -> Result<(), FileError> + Send + 'static) {
        if self.store().saving == Saving::On {
            let tidy = |store: &Store| {
                store.tidy();
                Ok(())
            };
            self.0.tidied.call_once(|| self.0.writer.hold(Box::new(tidy)));
            self.0.writer.hold(Box::new(job));
        }
    }

    /// Starts on what has been asked for. The screen calls this once its frame is out, since the
    /// thread could otherwise take the processor from it.
    pub fn start(&self) {
        self.0.writer.start();
    }

    /// Waits until everything asked for so far is on disk.
    pub fn flush(&self) {
        self.0.writer.flush();
    }

    /// The same, without waiting for any other copy.
    pub fn finish(&self) {
        self.store().stop_waiting();
        self.flush();
    }

    pub fn change_settings(&self, old: Settings, new: Settings) {
        self.run(move |store| store.change_settings(&old, &new));
    }

    pub fn note(&self, event: Event) {
        self.remember(&event);
        self.run(move |store| store.note(event));
    }

    /// Call when the solver's view of a game is shown. Says whether that counts as help.
    pub fn note_review(&self, record: &Record) -> bool {
        if record.awaits_result() {
            self.note(Event::Helped(record.identity()));
        }
        record.awaits_result()
    }

    /// For an event that is written some other way.
    pub(super) fn remember(&self, event: &Event) {
        match &mut *locked(&self.0.progress) {
            Some(progress) => progress.note(event),
            None if self.store().saving == Saving::Off => {
                locked(&self.0.unsaved).push(event.clone())
            }
            None => {}
        }
    }

    /// With everything noted so far, saved or not. A file with a mistake counts as empty.
    pub fn progress(&self) -> Progress {
        let read = || {
            self.flush();
            let mut progress =
                self.store().progress().map_err(|error| self.warn(error)).unwrap_or_default();
            locked(&self.0.unsaved).drain(..).for_each(|event| progress.note(&event));
            progress
        };
        locked(&self.0.progress).get_or_insert_with(read).clone()
    }

    /// Adds a fault that was met in reading to the warnings.
    pub fn warn(&self, error: FileError) {
        let _ = self.0.report.send(error);
    }

    /// What has gone wrong since the last call, and the user has not heard of before.
    pub fn warnings(&self) -> Vec<Message> {
        let mut warned = locked(&self.0.warned);
        let known = warned.len();
        for error in locked(&self.0.errors).try_iter() {
            if !warned.iter().any(|earlier| earlier.is_same_fault(&error)) {
                warned.push(error);
            }
        }
        warned[known..].iter().map(FileError::message).collect()
    }
}
