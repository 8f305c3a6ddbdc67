//! Nim's choice of sentences.

use super::rules::{Nim, Take};
use crate::i18n::{Message, msg};
use crate::rules::{Ending, Listing, Piles, Term, Wording, piles_in_words};

impl Wording for Nim {
    fn heading(&self) -> Message {
        Self::title()
    }

    fn short_rule(&self) -> Message {
        msg!("nim-short-rule")
    }

    fn full_rule(&self) -> Message {
        msg!("nim-full-rule")
    }

    fn state_in_words(&self) -> Message {
        piles_in_words(self.heading(), Piles::heaps(self.heaps()))
    }

    fn move_phrase(&self, take: Take) -> Message {
        msg!("nim-move", stones = take.stones, heap = take.heap + 1)
    }

    fn terms(&self, _ending: Ending) -> &'static [Term] {
        &[Term::NimSum]
    }

    fn ending_phrase(&self, ending: Ending) -> Message {
        msg!("nim-ending", ending)
    }
}
