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

    /// The word, if any, that ends the notation of a position with this ending.
    pub fn suffix(self) -> &'static str {
        if self.is_misere() { " misere" } else { "" }
    }
}

/// The selector by which a message in the catalogue chooses its wording.
impl From<Ending> for Message {
    fn from(ending: Ending) -> Self {
        if ending.is_misere() { "misere" } else { "normal" }.into()
    }
}
