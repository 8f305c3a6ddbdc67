//! Reading and writing versioned TOML files without ever damaging one.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::Path;

use serde::Deserialize;
use serde::de::DeserializeOwned;

use crate::text;

/// The largest position, and room for its moves.
const MAX_FILE: u64 = 2 * text::MAX_INPUT as u64;

/// Its message names the file, and is safe to print.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum Trouble {
    #[error("{file}: no such file")]
    Missing { file: String },
    #[error("{file}: {cause}; the file is left as it is")]
    Unreadable { file: String, cause: String },
    #[error("cannot save to {file}: {cause}; play goes on without saving")]
    Unwritable { file: String, cause: String },
}

impl Trouble {
    pub(super) fn unreadable(path: &Path, cause: impl ToString) -> Self {
        let cause = text::printable(&text::shorten(&cause.to_string(), 200));
        Self::Unreadable { file: text::path(path), cause }
    }

    fn unwritable(path: &Path, error: &io::Error) -> Self {
        // The rest of the error's text is a code, or the name of a temporary file.
        let cause = error.to_string().split(" (os error").next().unwrap_or_default().to_lowercase();
        Self::Unwritable { file: text::path(path), cause: text::printable(&cause) }
    }
}

/// The file's text however an editor saved it, or `None` if there is no such file.
pub fn read(path: &Path) -> Result<Option<String>, Trouble> {
    let mut bytes = Vec::new();
    match File::open(path).and_then(|file| file.take(MAX_FILE + 1).read_to_end(&mut bytes)) {
        Ok(length) if length as u64 > MAX_FILE => {
            Err(Trouble::unreadable(path, "it is past the limit of 128 MiB"))
        }
        // Text copied from a web page has no-break spaces, which TOML does not allow.
        Ok(_) => Ok(Some(text::decode(&bytes).replace('\u{a0}', " "))),
        Err(error)
            if matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory) =>
        {
            Ok(None)
        }
        Err(error) => Err(Trouble::unreadable(path, error)),
    }
}

/// Reads a file of format `version`, naming the line of any mistake.
pub fn parse<T: DeserializeOwned>(path: &Path, text: &str, version: u32) -> Result<T, Trouble> {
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
        Trouble::unreadable(path, format!("line {line}: {message}"))
    };
    // A newer format may not parse as this one, so its number is looked at first.
    match toml::from_str::<Versioned>(text).map_err(mistake)?.version {
        Some(found) if found > version.into() => Err(Trouble::unreadable(
            path,
            format!("it is from a newer version of nimsum (format {found})"),
        )),
        _ => toml::from_str(text).map_err(mistake),
    }
}

/// Replaces the file in one step, so that a crash leaves the old text or the new.
pub fn write(path: &Path, text: &str) -> Result<(), Trouble> {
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
    replace().map_err(|error| Trouble::unwritable(folder, &error))
}

/// Keeps other running copies from writing in the folder until the result is dropped.
pub fn lock(folder: &Path) -> Result<File, Trouble> {
    let open =
        || File::options().create(true).truncate(false).write(true).open(folder.join(".lock"));
    let file = fs::create_dir_all(folder).and_then(|()| open());
    let file = file.map_err(|error| Trouble::unwritable(folder, &error))?;
    // Some network drives have no locks; saving without one beats not saving.
    let _ = fs4::FileExt::lock(&file);
    Ok(file)
}
