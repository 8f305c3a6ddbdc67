//! Reads the pieces of the notation as people type and paste them: numbers, lists and options.

mod game_args;
mod lists;
mod number;
mod rectangle;
mod tokens;

pub use game_args::{GameArgs, GameOption, OptionKind};
pub use lists::MAX_ENTRIES;
pub use number::{MAX_NUMBER, is_numeric, read_number};
pub use rectangle::{Rectangle, read_rectangle};
pub use tokens::{Token, Tokens};
