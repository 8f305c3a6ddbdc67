//! The sentences that people read, and the text that they type.
//!
//! No sentence is written in the code. [`msg!`] names one in the catalogue, `assets/en`, and makes
//! a [`Message`], which stays data until it is shown.

mod catalogue;
mod columns;
mod input;
mod message;
mod quoting;

pub use catalogue::LANGUAGE;
#[cfg(test)]
pub use catalogue::sources;
pub use columns::{align_left, align_right, centred, digits, last_digits, shorten, width};
pub use input::{MAX_INPUT, decode, fold, folded, lines, utf16_order, without_comment};
pub(crate) use message::msg;
pub use message::{Message, join};
pub use quoting::{ascii, file_name, printable, quote};
