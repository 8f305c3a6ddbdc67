//! A lock file that keeps two running copies from writing to a folder at the same time.
//!
//! The holder may be suspended, so a copy waits only briefly and then writes without the lock.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, Instant};

use super::error::FileError;
use super::folders::Store;

const MAX_WAIT: Duration = Duration::from_millis(700);
const RETRY_INTERVAL: Duration = Duration::from_millis(2);

/// The outcome of trying to lock a folder.
pub enum FolderLock {
    /// Keeps other copies from writing in the folder until it is dropped.
    Held { _file: File },
    /// Another copy holds the lock on this folder, and we gave up waiting.
    Busy(PathBuf),
}

impl FolderLock {
    pub fn is_held(&self) -> bool {
        matches!(self, Self::Held { .. })
    }

    /// Releases the lock. If it was never acquired, returns [`FileError::Busy`] to warn the user.
    pub fn release(self) -> Result<(), FileError> {
        if let Self::Busy(folder) = self { Err(FileError::Busy(folder)) } else { Ok(()) }
    }
}

impl Store {
    /// Tries to lock `folder`, creating it if necessary, and waits for at most [`MAX_WAIT`].
    pub(super) fn lock(&self, folder: &Path) -> Result<FolderLock, FileError> {
        let open =
            || File::options().create(true).truncate(false).write(true).open(folder.join(".lock"));
        let file = fs::create_dir_all(folder).and_then(|()| open());
        let file = file.map_err(|error| FileError::unwritable(folder, &error))?;
        let began = Instant::now();
        // Some network drives do not support locks, and return another error. Treat that as
        // success, since it is better to save without a lock than not at all.
        while matches!(fs4::FileExt::try_lock(&file), Err(fs4::TryLockError::WouldBlock)) {
            if self.skip_lock_wait.load(Relaxed) || began.elapsed() > MAX_WAIT {
                self.stop_waiting();
                return Ok(FolderLock::Busy(folder.into()));
            }
            std::thread::sleep(RETRY_INTERVAL);
        }
        self.skip_lock_wait.store(false, Relaxed);
        Ok(FolderLock::Held { _file: file })
    }

    /// Makes later calls of [`Self::lock`] give up at once if the lock is taken. They wait again
    /// after one of them has acquired it.
    pub(super) fn stop_waiting(&self) {
        self.skip_lock_wait.store(true, Relaxed);
    }
}
