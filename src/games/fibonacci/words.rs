//! Fibonacci Nim's choice of sentences.

use super::rules::{Fibonacci, Take};
use crate::i18n::{Message, msg};
use crate::rules::{Listing, Wording};

impl Wording for Fibonacci {
    fn heading(&self) -> Message {
        Self::title()
    }

    fn short_rule(&self) -> Message {
        msg!("fibonacci-short-rule", limit = self.limit)
    }

    fn full_rule(&self) -> Message {
        match self.own_limit() {
            Some(limit) => msg!("fibonacci-full-rule-with-limit", limit),
            None => msg!("fibonacci-full-rule"),
        }
    }

    fn state_in_words(&self) -> Message {
        msg!("fibonacci-setting", stones = self.stones, limit = self.limit)
    }

    fn move_phrase(&self, Take(stones): Take) -> Message {
        msg!("fibonacci-move", stones)
    }
}
