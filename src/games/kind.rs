//! What can be asked of a game that has no state yet.

use super::AnyGame;
use super::GameKind;
use crate::i18n::Message;
use crate::rules::{Deal, Difficulty, GameArgs, Listing, OptionKind, ParseError, Rng};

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

    pub fn read(self, args: GameArgs) -> Result<AnyGame, ParseError> {
        with_type!(self, G => G::read(args).map(G::into_part))
    }

    pub fn deal(self, level: Difficulty, rng: &mut Rng) -> AnyGame {
        with_type!(self, G => G::deal(level, rng).into_part())
    }
}
