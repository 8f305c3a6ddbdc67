//! Turns an I/O error into a [`Message`]. The common causes are translated, and any other is quoted
//! as the system worded it.

use std::io::{self, ErrorKind};

use super::message::{Message, msg};
use super::quoting::foreign_error;

impl From<&io::Error> for Message {
    fn from(error: &io::Error) -> Self {
        if let Some(own) = error.get_ref().and_then(|inner| inner.downcast_ref::<Self>()) {
            return own.clone();
        }
        match error.kind() {
            ErrorKind::NotFound => msg!("system-not-found"),
            ErrorKind::PermissionDenied => msg!("system-denied"),
            ErrorKind::IsADirectory => msg!("system-is-a-folder"),
            ErrorKind::NotADirectory => msg!("system-not-a-folder"),
            ErrorKind::AlreadyExists => msg!("system-exists"),
            ErrorKind::ReadOnlyFilesystem => msg!("system-read-only"),
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => msg!("system-full"),
            _ => {
                // Drop the error code and what follows it, which may name a temporary file.
                let text = error.to_string();
                foreign_error(text.split(" (os error").next().unwrap_or_default())
            }
        }
    }
}
