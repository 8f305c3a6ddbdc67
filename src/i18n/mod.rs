//! The sentences that people read, and the text that they type.
//!
//! No sentence is written in the code. [`msg!`] names one in the catalogue, which has a folder
//! in `assets` for each [`Language`], and makes a [`Message`], which stays data until it is shown.

mod catalogue;
mod choice;
mod columns;
mod input;
mod io_error;
mod language;
mod locale;
mod message;
mod near_miss;
mod particles;
mod quoting;

#[cfg(test)]
pub use catalogue::sources;
pub use choice::LanguageChoice;
pub use columns::{
    align_left, align_right, centred, digits, last_digits, shorten, shorten_phrase, width,
};
pub use input::{MAX_INPUT, decode, fold, folded, lines, unspaced, utf16_order, without_comment};
pub use language::Language;
pub use locale::Locale;
pub(crate) use message::msg;
pub use message::{Message, join};
pub use near_miss::near_miss;
#[cfg(test)]
pub use particles::{PARTICLES, with_particle};
pub use quoting::{ascii, ascii_and_letters, file_name, foreign_error, printable, quote};
