//! What can be asked of a game that has no state yet.

use super::GameKind;
use super::Part;
use crate::rules::{Deal, Dice, Fields, Level, Listing, OptionKind, ParseError};
use crate::words::Message;

impl GameKind {
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|kind| kind.name().eq_ignore_ascii_case(name))
    }

    pub fn name(self) -> &'static str {
        with_type!(self, G => G::NAME)
    }

    pub fn options(self) -> &'static [(&'static str, OptionKind)] {
        with_type!(self, G => G::OPTIONS)
    }

    pub fn title(self) -> Message {
        with_type!(self, G => G::title())
    }

    pub fn blurb(self) -> Message {
        with_type!(self, G => G::blurb())
    }

    pub fn read(self, fields: Fields) -> Result<Part, ParseError> {
        with_type!(self, G => G::read(fields).map(G::into_part))
    }

    pub fn deal(self, level: Level, dice: &mut Dice) -> Part {
        with_type!(self, G => G::deal(level, dice).into_part())
    }
}
