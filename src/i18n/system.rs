//! Why the system has refused something, in our own words where it is one of the usual causes.

use std::io::{self, ErrorKind};

use super::message::{Message, msg};
use super::quoting::reported;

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
                // The rest of the error's text is a code, or the name of a temporary file.
                let text = error.to_string();
                reported(text.split(" (os error").next().unwrap_or_default())
            }
        }
    }
}
