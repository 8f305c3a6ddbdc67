//! The choice of sentences for Wythoff's game.

use super::rules::{Source, Take, Wythoff};
use crate::i18n::{Message, msg};
use crate::rules::{Listing, Piles, Wording, piles_in_words};

impl Wording for Wythoff {
    fn heading(&self) -> Message {
        Self::title()
    }

    fn short_rule(&self) -> Message {
        msg!("wythoff-short-rule")
    }

    fn full_rule(&self) -> Message {
        msg!("wythoff-full-rule")
    }

    fn typing_note(&self) -> Option<Message> {
        Some(msg!("wythoff-typing-note"))
    }

    fn state_in_words(&self) -> Message {
        piles_in_words(self.heading(), Piles::heaps(&self.heaps))
    }

    fn move_phrase(&self, Take { from, stones }: Take) -> Message {
        match from {
            Source::First => msg!("wythoff-move-first", stones),
            Source::Second => msg!("wythoff-move-second", stones),
            Source::Both => msg!("wythoff-move-both", stones),
        }
    }
}
