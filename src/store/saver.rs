//! [`Saver`], through which the front ends make every write.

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
    cleaned_up: Once,
    /// The errors that have already been returned as warnings.
    warned: Mutex<Vec<FileError>>,
    /// A cache of the progress, read from disk when it is first needed.
    progress: Mutex<Option<Progress>>,
    /// With saving off, the events from before the cache was filled. The file will not have them,
    /// so they are applied when it is read.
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
        let (errors, cleaned_up) = (Mutex::new(errors), Once::new());
        Self(Arc::new(Shared {
            store,
            writer,
            report,
            errors,
            cleaned_up,
            warned,
            progress,
            unsaved,
        }))
    }

    pub fn store(&self) -> &Store {
        &self.0.store
    }

    /// Queues a write, unless saving is off. The first write is preceded by a clean-up of stale
    /// files.
    pub(super) fn run(&self, job: impl FnOnce(&Store) -> Result<(), FileError> + Send + 'static) {
        if self.store().saving == Saving::On {
            let clean_up = |store: &Store| {
                store.clean_up();
                Ok(())
            };
            self.0.cleaned_up.call_once(|| self.0.writer.hold(Box::new(clean_up)));
            self.0.writer.hold(Box::new(job));
        }
    }

    /// Starts the queued writes. The TUI calls this after it has drawn a frame, so that the writer
    /// thread does not compete with drawing for the processor.
    pub fn start(&self) {
        self.0.writer.start();
    }

    /// Waits until everything asked for so far is on disk.
    pub fn flush(&self) {
        self.0.writer.flush();
    }

    /// Like [`Self::flush`], but does not wait for a lock that another copy holds. Call it on exit.
    pub fn finish(&self) {
        self.store().stop_waiting();
        self.flush();
    }

    pub fn change_settings(&self, old: Settings, new: Settings) {
        self.run(move |store| store.change_settings(&old, &new));
    }

    /// Adds an event to the player's progress, in memory and on disk.
    pub fn record(&self, event: Event) {
        self.remember(&event);
        self.run(move |store| store.save_event(event));
    }

    /// Call this when a game is reviewed. Reviewing a game that has no result yet counts as help,
    /// which is recorded. Returns whether it did.
    pub fn record_review(&self, record: &Record) -> bool {
        if record.awaits_result() {
            self.record(Event::Helped(record.identity()));
        }
        record.awaits_result()
    }

    /// Adds an event to the progress in memory only. The caller is responsible for writing it.
    pub(super) fn remember(&self, event: &Event) {
        match &mut *locked(&self.0.progress) {
            Some(progress) => progress.apply(event),
            None if self.store().saving == Saving::Off => {
                locked(&self.0.unsaved).push(event.clone())
            }
            None => {}
        }
    }

    /// The player's progress, including events that are not on disk. An unreadable file gives a
    /// warning and counts as empty.
    pub fn progress(&self) -> Progress {
        let read = || {
            self.flush();
            let mut progress =
                self.store().progress().map_err(|error| self.warn(error)).unwrap_or_default();
            locked(&self.0.unsaved).drain(..).for_each(|event| progress.apply(&event));
            progress
        };
        locked(&self.0.progress).get_or_insert_with(read).clone()
    }

    /// Adds an error, such as one from reading a file, to the next [`Self::warnings`].
    pub fn warn(&self, error: FileError) {
        let _ = self.0.report.send(error);
    }

    /// The errors since the last call, leaving out any that an earlier warning covers.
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
