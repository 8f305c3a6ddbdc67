//! Replacing a file in one step, so that a crash leaves the old text or the new.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use tempfile::NamedTempFile;

use super::error::FileError;

const PREFIX: &str = ".nimsum-";
const SUFFIX: &str = ".tmp";
const MOST_LINKS: usize = 40;
/// Windows refuses a rename while a virus scanner or an indexer has either file open.
const RETRIES: u32 = if cfg!(windows) { 7 } else { 0 };
const FIRST_PAUSE: Duration = Duration::from_millis(5);
const WINDOWS_FILE_IN_USE: [i32; 2] = [32, 33];
/// A new temporary file is empty and not yet locked, but only for a moment.
const TIME_TO_LOCK: Duration = Duration::from_secs(10);

/// Where a link leads, whether or not anything is there. Dotfile managers make such links.
pub fn target_of(path: &Path) -> PathBuf {
    let next = |link: &PathBuf| Some(link.parent()?.join(fs::read_link(link).ok()?));
    std::iter::successors(Some(path.into()), next).take(MOST_LINKS).last().unwrap_or_default()
}

pub fn folder_of(path: &Path) -> &Path {
    path.parent().unwrap_or(Path::new("."))
}

/// A file's new text, on disk beside it. It is removed again unless it is committed.
pub struct Staged {
    file: NamedTempFile,
    target: PathBuf,
}

impl Staged {
    pub fn new(path: &Path, bytes: &[u8]) -> Result<Self, FileError> {
        let target = target_of(path);
        let folder = folder_of(&target);
        let stage = || -> io::Result<NamedTempFile> {
            fs::create_dir_all(folder)?;
            // Made as any file is, so that its mode follows the umask.
            let mut file = tempfile::Builder::new()
                .prefix(PREFIX)
                .suffix(SUFFIX)
                .make_in(folder, |path| File::create_new(path))?;
            // Some drives have neither locks nor modes. The lock tells others that it is in use.
            let _ = fs4::FileExt::try_lock(file.as_file());
            if let Some(old) = fs::metadata(&target).ok().filter(|_| cfg!(unix)) {
                let _ = file.as_file().set_permissions(old.permissions());
            }
            file.write_all(bytes)?;
            file.as_file().sync_data()?;
            Ok(file)
        };
        let file = stage().map_err(|error| FileError::unwritable(folder, &error))?;
        Ok(Self { file, target })
    }

    /// The name of the temporary file.
    pub fn name(&self) -> String {
        self.file.path().file_name().unwrap_or_default().to_string_lossy().into()
    }

    pub fn commit(mut self) -> Result<(), FileError> {
        retrying(RETRIES, || fs::rename(self.file.path(), &self.target))
            .map_err(|error| FileError::unwritable(folder_of(&self.target), &error))?;
        self.file.disable_cleanup(true);
        Ok(())
    }
}

pub fn write(path: &Path, bytes: impl AsRef<[u8]>) -> Result<(), FileError> {
    Staged::new(path, bytes.as_ref())?.commit()
}

fn retrying(retries: u32, mut attempt: impl FnMut() -> io::Result<()>) -> io::Result<()> {
    let may_pass = |error: &io::Error| {
        error.kind() == io::ErrorKind::PermissionDenied
            || error.raw_os_error().is_some_and(|code| WINDOWS_FILE_IN_USE.contains(&code))
    };
    for retry in 0..retries {
        match attempt() {
            Err(error) if may_pass(&error) => std::thread::sleep(FIRST_PAUSE * (1 << retry)),
            done => return done,
        }
    }
    attempt()
}

/// The files of a folder whose names start and end so, in order.
pub fn files_named(folder: &Path, prefix: &str, suffix: &str) -> Vec<String> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let names = entries.filter_map(|entry| entry.file_name().into_string().ok());
    let mut names: Vec<_> =
        names.filter(|name| name.starts_with(prefix) && name.ends_with(suffix)).collect();
    names.sort_unstable();
    names
}

fn is_old(path: &Path) -> bool {
    let age = || fs::metadata(path).ok()?.modified().ok()?.elapsed().ok();
    age().is_some_and(|age| age > TIME_TO_LOCK)
}

/// The temporary files in a folder that a copy of this program left when it was killed.
pub fn stale_files(folder: &Path) -> impl Iterator<Item = String> {
    files_named(folder, PREFIX, SUFFIX).into_iter().filter(|name| {
        let path = folder.join(name);
        let is_past_locking = fs::metadata(&path).is_ok_and(|it| it.len() > 0) || is_old(&path);
        is_past_locking && File::open(path).is_ok_and(|file| fs4::FileExt::try_lock(&file).is_ok())
    })
}

/// The same for a release that took no lock and used the usual name, `.tmp` and six characters.
/// Other programs use that too, so this is only for a folder that is all ours.
pub fn stale_unnamed_files(folder: &Path) -> impl Iterator<Item = PathBuf> {
    let names =
        files_named(folder, SUFFIX, "").into_iter().filter(|name| name.len() == SUFFIX.len() + 6);
    names.map(|name| folder.join(name)).filter(|path| is_old(path))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_rename_that_is_refused_for_a_moment_is_tried_again() {
        let tries = |refusals: u32, kind: io::ErrorKind| {
            let mut tries = 0;
            let result = retrying(3, || {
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
