//! The real terminal: its modes, its colours, its input, and the signals and panics that end it.

mod colours;
mod output;
mod reader;
mod signals;
mod window;

#[cfg(test)]
pub use colours::{indexed_rgb, nearest_indexed};
pub use reader::forward_input;
pub use signals::{Stopping, forward_panics, forward_signals, raise_default};
pub use window::{Terminal, Window, leave};
