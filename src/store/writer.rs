//! Runs writes on a background thread, so that a slow disk never delays the response to a key.

use std::sync::mpsc::{self, Sender};
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::error::FileError;
use super::folders::Store;

pub type Job = Box<dyn FnOnce(&Store) -> Result<(), FileError> + Send>;

/// Locks a mutex even if it is poisoned, so that saving goes on after a panic on another thread.
pub fn locked<T>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Runs jobs in the order they were given. Dropping it waits for those that are left.
pub struct Writer {
    jobs: Sender<Job>,
    /// Jobs that wait for [`Self::start`] to send them to the thread.
    held: Mutex<Vec<Job>>,
}

impl Writer {
    pub fn new(store: Store, on_error: impl Fn(FileError) + Send + 'static) -> Self {
        let (jobs, queue) = mpsc::channel::<Job>();
        std::thread::spawn(move || {
            queue.into_iter().filter_map(|job| job(&store).err()).for_each(on_error)
        });
        Self { jobs, held: Mutex::default() }
    }

    pub fn hold(&self, job: Job) {
        locked(&self.held).push(job);
    }

    pub fn start(&self) {
        for job in locked(&self.held).drain(..) {
            let _ = self.jobs.send(job);
        }
    }

    /// Starts the held jobs, and waits until every job has run.
    pub fn flush(&self) {
        let (done, wait) = mpsc::channel::<()>();
        self.hold(Box::new(move |_| {
            drop(done);
            Ok(())
        }));
        self.start();
        let _ = wait.recv();
    }
}

impl Drop for Writer {
    fn drop(&mut self) {
        self.flush();
    }
}
