//! The number line's choice of sentences.

use super::rules::{NumberLine, Say};
use crate::i18n::{Message, msg};
use crate::rules::{Wording, members_in_words};

impl Wording for NumberLine {
    fn heading(&self) -> Message {
        msg!("count-heading", end = self.end())
    }

    fn short_rule(&self) -> Message {
        msg!("count-short-rule", step = self.step())
    }

    fn full_rule(&self) -> Message {
        msg!("count-full-rule", step = self.step())
    }

    fn state_in_words(&self) -> Message {
        let (end, at) = (self.end(), self.at());
        if self.blocked().is_empty() {
            return msg!("count-setting", end, at);
        }
        let blocked = members_in_words(self.blocked(), Message::all_of);
        msg!("count-setting-blocked", end, at, blocked)
    }

    fn move_phrase(&self, Say(number): Say) -> Message {
        msg!("count-move", number)
    }
}
