//! Who wins when no move is left.

use crate::i18n::Message;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Ending {
    /// Whoever makes the last move wins.
    Normal,
    /// Whoever makes the last move loses.
    Misere,
}

impl Ending {
    pub fn is_misere(self) -> bool {
        self == Self::Misere
    }

    pub fn other(self) -> Self {
        match self {
            Self::Normal => Self::Misere,
            Self::Misere => Self::Normal,
        }
    }

    /// What follows the parts of a position in its notation.
    pub fn suffix(self) -> &'static str {
        if self.is_misere() { " misere" } else { "" }
    }
}

/// The key of a variant in the catalogue.
impl From<Ending> for Message {
    fn from(ending: Ending) -> Self {
        if ending.is_misere() { "misere" } else { "normal" }.into()
    }
}
