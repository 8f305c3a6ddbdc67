//! Writes on a thread of its own, so that a slow disk never holds up a key.

use std::cell::RefCell;
use std::sync::mpsc::{self, Receiver, Sender};

use super::{Settings, Store, Trouble};
use crate::coach::Event;

type Job = Box<dyn FnOnce(&Store) -> Result<(), Trouble> + Send>;

/// Dropping it waits for what is still to be written.
pub struct Saver {
    pub store: Store,
    jobs: Sender<Job>,
    /// Asked for, but not yet handed to the thread.
    held: RefCell<Vec<Job>>,
    troubles: Receiver<Trouble>,
    told: Vec<Trouble>,
}

impl Saver {
    /// `wake` is called when there is a new warning to collect.
    pub fn new(store: Store, wake: impl Fn() + Send + 'static) -> Self {
        let (jobs, queue) = mpsc::channel::<Job>();
        let (report, troubles) = mpsc::channel();
        let own = store.clone();
        std::thread::spawn(move || {
            for trouble in queue.into_iter().filter_map(|job| job(&own).err()) {
                let _ = report.send(trouble);
                wake();
            }
        });
        Self { store, jobs, held: RefCell::default(), troubles, told: Vec::new() }
    }

    pub(super) fn run(&self, job: impl FnOnce(&Store) -> Result<(), Trouble> + Send + 'static) {
        if self.store.saving {
            self.held.borrow_mut().push(Box::new(job));
        }
    }

    /// Starts on what has been asked for. The screen calls this once its frame is out, since the
    /// thread could otherwise take the processor from it.
    pub fn start(&self) {
        for job in self.held.take() {
            let _ = self.jobs.send(job);
        }
    }

    pub fn note(&self, event: Event) {
        self.run(move |store| store.note(&event));
    }

    pub fn change_settings(&self, old: Settings, new: Settings) {
        self.run(move |store| store.change_settings(&old, &new));
    }

    /// Waits until everything asked for so far is on disk.
    pub fn flush(&self) {
        let (done, wait) = mpsc::channel::<()>();
        self.run(move |_| {
            drop(done);
            Ok(())
        });
        self.start();
        let _ = wait.recv();
    }

    /// The trouble, if the user has not heard of it. A disk that cannot be written is one trouble,
    /// however many files it stops.
    pub fn news(&mut self, trouble: Trouble) -> Option<String> {
        let unwritable = |trouble: &Trouble| matches!(trouble, Trouble::Unwritable { .. });
        let known = self
            .told
            .iter()
            .any(|told| *told == trouble || unwritable(told) && unwritable(&trouble));
        (!known).then(|| {
            self.told.push(trouble.clone());
            trouble.to_string()
        })
    }

    /// What has gone wrong in writing since the last call.
    pub fn warnings(&mut self) -> Vec<String> {
        let troubles: Vec<_> = self.troubles.try_iter().collect();
        troubles.into_iter().filter_map(|trouble| self.news(trouble)).collect()
    }
}

impl Drop for Saver {
    fn drop(&mut self) {
        self.flush();
    }
}
