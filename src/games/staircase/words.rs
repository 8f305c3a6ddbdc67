//! Staircase Nim's choice of sentences.

use super::rules::{Slide, Staircase};
use crate::i18n::{Message, msg};
use crate::rules::{Ending, Listing, Term, Wording};

impl Wording for Staircase {
    fn heading(&self) -> Message {
        Self::title()
    }

    fn short_rule(&self) -> Message {
        msg!("staircase-short-rule")
    }

    fn full_rule(&self) -> Message {
        msg!("staircase-full-rule")
    }

    fn state_in_words(&self) -> Message {
        msg!("staircase-setting", coins = Message::some_of(&self.coins, ", "))
    }

    fn move_phrase(&self, Slide { stair, coins }: Slide) -> Message {
        match stair {
            0 => msg!("staircase-move-off", coins),
            _ => msg!("staircase-move", coins, from = stair + 1, to = stair),
        }
    }

    fn terms(&self, _ending: Ending) -> &'static [Term] {
        &[Term::NimSum]
    }
}
