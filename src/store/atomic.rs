//! Replaces a file atomically, by writing a temporary file and renaming it. A crash leaves either
//! the old contents or the new.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use tempfile::NamedTempFile;

use super::error::FileError;

const PREFIX: &str = ".nimsum-";
const SUFFIX: &str = ".tmp";
const MAX_LINKS: usize = 40;
/// Windows refuses a rename while a virus scanner or an indexer has either file open.
const RETRIES: u32 = if cfg!(windows) { 7 } else { 0 };
const FIRST_PAUSE: Duration = Duration::from_millis(5);
/// `ERROR_SHARING_VIOLATION` and `ERROR_LOCK_VIOLATION`.
const WINDOWS_FILE_IN_USE: [i32; 2] = [32, 33];
/// A temporary file is empty and unlocked for a moment after it is created, so an empty one counts
/// as abandoned only once it is this old.
const TIME_TO_LOCK: Duration = Duration::from_secs(10);
/// In a folder without locks, only its age tells that a temporary file was abandoned.
const LONGEST_SAVE: Duration = Duration::from_secs(24 * 3600);

/// Follows symbolic links to the final path, which need not exist. Writing there keeps the links
/// that dotfile managers make.
pub fn resolve_links(path: &Path) -> PathBuf {
    let next = |link: &PathBuf| Some(link.parent()?.join(fs::read_link(link).ok()?));
    std::iter::successors(Some(path.into()), next).take(MAX_LINKS).last().unwrap_or_default()
}

pub fn folder_of(path: &Path) -> &Path {
    path.parent().unwrap_or(Path::new("."))
}

/// The new contents of a file, written to a temporary file in the same folder. [`Self::commit`]
/// renames it over the target, and dropping it without a commit deletes it.
pub struct StagedFile {
    file: NamedTempFile,
    target: PathBuf,
}

impl StagedFile {
    pub fn new(path: &Path, bytes: &[u8]) -> Result<Self, FileError> {
        let target = resolve_links(path);
        let folder = folder_of(&target).to_owned();
        let staged = fs::create_dir_all(&folder).and_then(|()| Self::beside(target, bytes));
        staged.map_err(|error| FileError::unwritable(&folder, &error))
    }

    fn beside(target: PathBuf, bytes: &[u8]) -> io::Result<Self> {
        // `tempfile` would make the file private. `File::create_new` follows the umask.
        let mut file = tempfile::Builder::new()
            .prefix(PREFIX)
            .suffix(SUFFIX)
            .make_in(folder_of(&target), |path| File::create_new(path))?;
        // The lock tells `stale_files` that this file is in use. Errors are ignored here and below,
        // because some drives support neither locks nor permissions.
        let _ = fs4::FileExt::try_lock(file.as_file());
        if cfg!(unix)
            && let Ok(old) = fs::metadata(&target)
        {
            let _ = file.as_file().set_permissions(old.permissions());
        }
        file.write_all(bytes)?;
        match file.as_file().sync_data() {
            Err(error) if !is_unsupported(&error) => Err(error),
            _ => Ok(Self { file, target }),
        }
    }

    /// The name of the temporary file.
    pub fn name(&self) -> String {
        self.file.path().file_name().unwrap_or_default().to_string_lossy().into()
    }

    pub fn commit(mut self) -> Result<(), FileError> {
        self.rename().map_err(|error| FileError::unwritable(folder_of(&self.target), &error))
    }

    fn rename(&mut self) -> io::Result<()> {
        with_retries(RETRIES, || fs::rename(self.file.path(), &self.target))?;
        self.file.disable_cleanup(true);
        Ok(())
    }
}

/// Whether the drive has no way to do what was asked, as some network and shared folders have none
/// to flush a file. A drive that tried and failed gives another error.
fn is_unsupported(error: &io::Error) -> bool {
    #[cfg(unix)]
    const CODES: &[i32] =
        &[libc::EINVAL, libc::ENOSYS, libc::ENOTSUP, libc::EOPNOTSUPP, libc::ENOTTY];
    /// `ERROR_INVALID_FUNCTION`, `ERROR_NOT_SUPPORTED` and `ERROR_CALL_NOT_IMPLEMENTED`.
    #[cfg(not(unix))]
    const CODES: &[i32] = &[1, 50, 120];
    error.raw_os_error().is_some_and(|code| CODES.contains(&code))
}

/// Replaces a file that the user has named, in a folder that must exist. A device or a pipe is
/// written to instead, since a rename would put a file in its place.
pub fn export(path: &Path, bytes: &[u8]) -> io::Result<()> {
    if fs::metadata(path).is_ok_and(|existing| !existing.is_file()) {
        return fs::write(path, bytes);
    }
    StagedFile::beside(resolve_links(path), bytes)?.rename()
}

pub fn write(path: &Path, bytes: impl AsRef<[u8]>) -> Result<(), FileError> {
    StagedFile::new(path, bytes.as_ref())?.commit()
}

fn with_retries(retries: u32, mut attempt: impl FnMut() -> io::Result<()>) -> io::Result<()> {
    let is_transient = |error: &io::Error| {
        error.kind() == io::ErrorKind::PermissionDenied
            || error.raw_os_error().is_some_and(|code| WINDOWS_FILE_IN_USE.contains(&code))
    };
    for retry in 0..retries {
        match attempt() {
            Err(error) if is_transient(&error) => std::thread::sleep(FIRST_PAUSE * (1 << retry)),
            done => return done,
        }
    }
    attempt()
}

/// The sorted names of the files in `folder` that start with `prefix` and end with `suffix`.
pub fn files_named(folder: &Path, prefix: &str, suffix: &str) -> Vec<String> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let names = entries.filter_map(|entry| entry.file_name().into_string().ok());
    let mut names: Vec<_> =
        names.filter(|name| name.starts_with(prefix) && name.ends_with(suffix)).collect();
    names.sort_unstable();
    names
}

fn is_older(path: &Path, than: Duration) -> bool {
    let age = || fs::metadata(path).ok()?.modified().ok()?.elapsed().ok();
    age().is_some_and(|age| age > than)
}

/// The names of the temporary files in `folder` that a killed copy left behind. A running copy
/// holds a lock on its own, so they are not listed.
pub fn stale_files(folder: &Path) -> impl Iterator<Item = String> {
    files_named(folder, PREFIX, SUFFIX).into_iter().filter(|name| {
        let path = folder.join(name);
        let is_past_locking =
            fs::metadata(&path).is_ok_and(|it| it.len() > 0) || is_older(&path, TIME_TO_LOCK);
        let is_free = |file: File| match fs4::FileExt::try_lock(&file) {
            Ok(()) => true,
            Err(fs4::TryLockError::WouldBlock) => false,
            Err(_) => is_older(&path, LONGEST_SAVE),
        };
        is_past_locking && File::open(&path).is_ok_and(is_free)
    })
}

/// The temporary files left by older releases, which took no lock and used `tempfile`'s default
/// name: `.tmp` and six characters. Other programs use such names too, so only call this on a
/// folder that nothing else writes to.
pub fn stale_legacy_files(folder: &Path) -> impl Iterator<Item = PathBuf> {
    let names =
        files_named(folder, SUFFIX, "").into_iter().filter(|name| name.len() == SUFFIX.len() + 6);
    names.map(|name| folder.join(name)).filter(|path| is_older(path, TIME_TO_LOCK))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_rename_that_is_refused_for_a_moment_is_tried_again() {
        let tries = |refusals: u32, kind: io::ErrorKind| {
            let mut tries = 0;
            let result = with_retries(3, || {
                tries += 1;
                if tries <= refusals { Err(kind.into()) } else { Ok(()) }
            });
            (tries, result.is_ok())
        };
        assert_eq!(tries(2, io::ErrorKind::PermissionDenied), (3, true));
        assert_eq!(tries(9, io::ErrorKind::PermissionDenied), (4, false));
        assert_eq!(tries(9, io::ErrorKind::StorageFull), (1, false));
    }
}
