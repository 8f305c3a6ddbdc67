//! What the front ends save through.

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::mpsc::{self, Receiver, Sender};

use super::error::FileError;
use super::folders::{Saving, Store};
use super::settings::Settings;
use super::writer::Writer;
use crate::coach::{Event, Progress};
use crate::words::Message;

/// The one way to write to a [`Store`]. It queues the writes in order, collects what goes wrong as
/// warnings, and keeps the player's progress at hand.
///
/// Clones share all of that. Dropping the last one waits for what is still to be written.
#[derive(Clone)]
pub struct Saver(Rc<Shared>);

struct Shared {
    store: Store,
    writer: Writer,
    report: Sender<FileError>,
    errors: Receiver<FileError>,
    /// The faults that the user has heard of.
    warned: RefCell<Vec<FileError>>,
    /// Read when first needed. Until then, events that will never be in the file wait beside it.
    progress: RefCell<Option<Progress>>,
    unsaved: RefCell<Vec<Event>>,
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
        Self(Rc::new(Shared { store, writer, report, errors, warned, progress, unsaved }))
    }

    pub fn store(&self) -> &Store {
        &self.0.store
    }

    pub(super) fn run(&self, job: impl FnOnce(&Store) -> Result<(), FileError> + Send + 'static) {
        if self.store().saving == Saving::On {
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

    pub fn change_settings(&self, old: Settings, new: Settings) {
        self.run(move |store| store.change_settings(&old, &new));
    }

    pub fn note(&self, event: Event) {
        match &mut *self.0.progress.borrow_mut() {
            Some(progress) => progress.note(&event),
            None if self.store().saving == Saving::Off => {
                self.0.unsaved.borrow_mut().push(event.clone())
            }
            None => {}
        }
        self.run(move |store| store.note(&event));
    }

    /// With everything noted so far, saved or not. A file with a mistake counts as empty.
    pub fn progress(&self) -> Progress {
        let read = || {
            self.flush();
            let mut progress =
                self.store().progress().map_err(|error| self.warn(error)).unwrap_or_default();
            self.0.unsaved.take().iter().for_each(|event| progress.note(event));
            progress
        };
        self.0.progress.borrow_mut().get_or_insert_with(read).clone()
    }

    /// Adds a fault that was met in reading to the warnings.
    pub fn warn(&self, error: FileError) {
        let _ = self.0.report.send(error);
    }

    /// What has gone wrong since the last call, and the user has not heard of before.
    pub fn warnings(&self) -> Vec<Message> {
        let mut warned = self.0.warned.borrow_mut();
        let known = warned.len();
        for error in self.0.errors.try_iter() {
            if !warned.iter().any(|earlier| earlier.is_same_fault(&error)) {
                warned.push(error);
            }
        }
        warned[known..].iter().map(FileError::message).collect()
    }
}
