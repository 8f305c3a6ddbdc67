//! Reading and writing versioned TOML files without ever damaging one.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::Path;

use serde::Deserialize;
use serde::de::DeserializeOwned;

use super::error::{FileError, reported};
use crate::words::{MAX_INPUT, decode, msg};

/// The largest position, and room for its moves.
const MAX_FILE: u64 = 2 * MAX_INPUT as u64;

/// The file's text however an editor saved it, or `None` if there is no such file.
pub fn read(path: &Path) -> Result<Option<String>, FileError> {
    let mut bytes = Vec::new();
    match File::open(path).and_then(|file| file.take(MAX_FILE + 1).read_to_end(&mut bytes)) {
        Ok(length) if length as u64 > MAX_FILE => {
            Err(FileError::unreadable(path, msg!("store-too-large")))
        }
        // Text copied from a web page has no-break spaces, which TOML does not allow.
        Ok(_) => Ok(Some(decode(&bytes).replace('\u{a0}', " "))),
        Err(error)
            if matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory) =>
        {
            Ok(None)
        }
        Err(error) => Err(FileError::unreadable(path, reported(error))),
    }
}

/// Reads a file of format `version`, naming the line of any mistake.
pub fn parse<T: DeserializeOwned>(path: &Path, text: &str, version: u32) -> Result<T, FileError> {
    #[derive(Deserialize)]
    struct Versioned {
        version: Option<u64>,
    }
    let mistake = |error: toml::de::Error| {
        let before =
            text.as_bytes().get(..error.span().map_or(0, |span| span.start)).unwrap_or_default();
        let line = 1 + before.iter().filter(|&&byte| byte == b'\n').count();
        let message =
            error.message().replace('\n', ", ").replace("variant", "value").replace("field", "key");
        FileError::unreadable(path, msg!("shared-on-line", line, cause = reported(message)))
    };
    // A newer format may not parse as this one, so its number is looked at first.
    match toml::from_str::<Versioned>(text).map_err(mistake)?.version {
        Some(found) if found > version.into() => {
            Err(FileError::unreadable(path, msg!("store-too-new", version = found)))
        }
        _ => toml::from_str(text).map_err(mistake),
    }
}

/// Replaces the file in one step, so that a crash leaves the old text or the new.
pub fn write(path: &Path, text: &str) -> Result<(), FileError> {
    // A link, as dotfile managers make, is written through rather than replaced.
    let target = fs::canonicalize(path).unwrap_or_else(|_| path.into());
    let folder = target.parent().unwrap_or(Path::new("."));
    let replace = || -> io::Result<()> {
        fs::create_dir_all(folder)?;
        let mut file = tempfile::NamedTempFile::new_in(folder)?;
        file.write_all(text.as_bytes())?;
        file.as_file().sync_data()?;
        file.persist(&target)?;
        Ok(())
    };
    replace().map_err(|error| FileError::unwritable(folder, &error))
}

/// Keeps other running copies from writing in the folder until the result is dropped.
pub fn lock(folder: &Path) -> Result<File, FileError> {
    let open =
        || File::options().create(true).truncate(false).write(true).open(folder.join(".lock"));
    let file = fs::create_dir_all(folder).and_then(|()| open());
    let file = file.map_err(|error| FileError::unwritable(folder, &error))?;
    // Some network drives have no locks; saving without one beats not saving.
    let _ = fs4::FileExt::lock(&file);
    Ok(file)
}
