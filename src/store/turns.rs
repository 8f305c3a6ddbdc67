//! Running copies take turns at writing, but none waits long for another.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, Instant};

use super::error::FileError;
use super::folders::Store;

const LONGEST_WAIT: Duration = Duration::from_millis(700);
const BETWEEN_TRIES: Duration = Duration::from_millis(2);

pub enum Turn {
    /// Keeps other copies from writing in the folder until it is dropped.
    Ours { _lock: File },
    /// Another copy has the folder, and may be suspended.
    Missed(PathBuf),
}

impl Turn {
    pub fn is_ours(&self) -> bool {
        matches!(self, Self::Ours { .. })
    }

    /// Gives the warning, if it was missed.
    pub fn end(self) -> Result<(), FileError> {
        if let Self::Missed(folder) = self { Err(FileError::Busy(folder)) } else { Ok(()) }
    }
}

impl Store {
    pub(super) fn take_turn(&self, folder: &Path) -> Result<Turn, FileError> {
        let open =
            || File::options().create(true).truncate(false).write(true).open(folder.join(".lock"));
        let file = fs::create_dir_all(folder).and_then(|()| open());
        let file = file.map_err(|error| FileError::unwritable(folder, &error))?;
        let began = Instant::now();
        // Some network drives have no locks, and give another error. Saving without one beats not
        // saving.
        while matches!(fs4::FileExt::try_lock(&file), Err(fs4::TryLockError::WouldBlock)) {
            if self.in_a_hurry.load(Relaxed) || began.elapsed() > LONGEST_WAIT {
                self.stop_waiting();
                return Ok(Turn::Missed(folder.into()));
            }
            std::thread::sleep(BETWEEN_TRIES);
        }
        self.in_a_hurry.store(false, Relaxed);
        Ok(Turn::Ours { _lock: file })
    }

    /// No write waits for its turn until one finds it free.
    pub(super) fn stop_waiting(&self) {
        self.in_a_hurry.store(true, Relaxed);
    }
}
