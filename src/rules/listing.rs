//! How a game is named and read.

use super::errors::ParseError;
use super::notation::{GameArgs, OptionKind};
use crate::i18n::Message;

/// What the list of games knows about one of them.
pub trait Listing: Sized {
    /// The word that starts its notation. It is stored in files, so it never changes.
    const NAME: &'static str;

    /// The options that may follow the name, such as `step=`.
    const OPTIONS: &'static [(&'static str, OptionKind)] = &[];

    fn title() -> Message;

    /// The game in one line, for menus.
    fn blurb() -> Message;

    /// Makes a state from what followed the name, if that is a legal one.
    fn read(args: GameArgs) -> Result<Self, ParseError>;
}
