//! Which game a position is, where a sum counts as a game of its own.

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::Position;
use crate::games::GameKind;
use crate::i18n::{Message, msg, quote};

/// One of the games, or a sum of them. Menus offer these, and progress is kept for each.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum PositionKind {
    Game(GameKind),
    Sum,
}

impl PositionKind {
    pub const NIM: Self = Self::Game(GameKind::Nim);
    pub const NUMBER_LINE: Self = Self::Game(GameKind::NumberLine);
    /// The games that a newcomer meets first.
    pub const MAIN: [Self; 2] = [Self::NIM, Self::NUMBER_LINE];

    pub fn all() -> Vec<Self> {
        GameKind::ALL.iter().copied().map(Self::Game).chain([Self::Sum]).collect()
    }

    pub fn named(name: &str) -> Option<Self> {
        let is_sum = name.eq_ignore_ascii_case(Self::Sum.name());
        if is_sum { Some(Self::Sum) } else { GameKind::named(name).map(Self::Game) }
    }

    /// The word that is typed and stored.
    pub fn name(self) -> &'static str {
        if let Self::Game(game) = self { game.name() } else { "sum" }
    }

    pub fn title(self) -> Message {
        if let Self::Game(game) = self { game.title() } else { msg!("rules-sum-title") }
    }

    pub fn blurb(self) -> Message {
        if let Self::Game(game) = self { game.blurb() } else { msg!("rules-sum-blurb") }
    }
}

impl Position {
    pub(crate) fn kind(&self) -> PositionKind {
        self.single_game().map_or(PositionKind::Sum, |part| PositionKind::Game(part.kind()))
    }

    /// Whether this is Nim on its own, and not in a sum.
    pub(crate) fn is_nim(&self) -> bool {
        self.kind() == PositionKind::NIM
    }
}

impl Serialize for PositionKind {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        out.serialize_str(self.name())
    }
}

impl<'de> Deserialize<'de> for PositionKind {
    fn deserialize<D: Deserializer<'de>>(data: D) -> Result<Self, D::Error> {
        let name = String::deserialize(data)?;
        // Accept only lower case. Otherwise `nim` and `Nim` could be two keys of one TOML table.
        Self::named(&name).filter(|kind| kind.name() == name).ok_or_else(|| {
            let names = Message::one_of(Self::all().into_iter().map(Self::name));
            serde::de::Error::custom(msg!("notation-unknown-game", word = quote(&name), names))
        })
    }
}
