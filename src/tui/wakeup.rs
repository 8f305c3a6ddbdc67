//! What the other threads tell the event loop.

use std::time::Instant;

use ratatui::buffer::Buffer;
use ratatui::layout::Position;

use super::app::Request;
use super::input::Input;
use crate::i18n::Language;

pub enum Wakeup {
    /// With the time at which it was read.
    Input(Input, Instant),
    Resized,
    /// The store has a warning.
    News,
    Frame(Frame),
    Request(Request),
    /// The signal that suspends.
    #[cfg_attr(not(unix), expect(dead_code))]
    Stop,
    End(Exit),
}

/// The app, as it stands after its last orders.
#[derive(Default)]
pub struct Frame {
    pub buffer: Buffer,
    pub focus: Position,
    /// When it has something to do without input.
    pub due: Option<Instant>,
    pub wants_mouse: bool,
    pub is_typing: bool,
    pub language: Language,
}

/// Why the screen closes.
#[derive(Debug, PartialEq, Eq)]
pub enum Exit {
    /// The player has quit, or the terminal is gone.
    Quit,
    #[cfg_attr(not(any(unix, test)), expect(dead_code))]
    Signal(i32),
    /// With what the panic said.
    Panic(String),
}
