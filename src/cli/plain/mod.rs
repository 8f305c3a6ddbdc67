//! Plain play: games and questions as a line-by-line dialogue, for screen readers and scripts.

mod answers;
mod command;
mod dialogue;
mod game;
mod questions;

use std::io::{self, Write};

pub use dialogue::Dialogue;
pub use game::play;

use super::console;
use crate::i18n::{self, Message, msg};

/// Prints a line without buffering it, since the reader may be waiting for it before replying.
pub fn say(line: Message) -> io::Result<()> {
    writeln!(io::stdout(), "{}", console::escaped(line))
}

/// Returns the lines of standard input, without blank lines and comments. It reads ahead, so
/// consecutive games must share one iterator.
pub fn input() -> impl Iterator<Item = io::Result<String>> {
    console::prompt(msg!("command-type-moves"));
    i18n::lines(io::stdin().lock()).filter(|line| !line.as_ref().is_ok_and(|line| is_blank(line)))
}

fn is_blank(line: &str) -> bool {
    line.trim().is_empty() || line.trim_start().starts_with('#')
}
