//! Why a file could not be read or written.

use std::io;
use std::path::{Path, PathBuf};

use crate::i18n::{Message, file_name, msg};

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum FileError {
    Missing(PathBuf),
    Unreadable(PathBuf, Message),
    Unwritable(PathBuf, Message),
    /// Another copy kept this folder locked for too long. This is only a warning: the write went
    /// ahead without the lock.
    Busy(PathBuf),
}

impl FileError {
    pub(super) fn unreadable(path: &Path, cause: Message) -> Self {
        Self::Unreadable(path.into(), cause)
    }

    pub(super) fn unwritable(path: &Path, error: &io::Error) -> Self {
        Self::Unwritable(path.into(), error.into())
    }

    /// A message that names the file, with any control codes escaped.
    pub fn message(&self) -> Message {
        match self {
            Self::Missing(path) => msg!("store-missing", file = file_name(path)),
            Self::Busy(path) => msg!("store-busy", file = file_name(path)),
            Self::Unreadable(path, cause) => {
                msg!("store-unreadable", file = file_name(path), cause)
            }
            Self::Unwritable(path, cause) => {
                msg!("store-unwritable", file = file_name(path), cause)
            }
        }
    }

    /// Whether one warning covers both errors. All write errors count as the same, because a full
    /// or read-only disk makes every file fail.
    pub(super) fn is_same_fault(&self, other: &Self) -> bool {
        self == other || matches!((self, other), (Self::Unwritable(..), Self::Unwritable(..)))
    }
}
