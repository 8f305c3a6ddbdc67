//! The list of losing heaps or cells that is printed under a table.

use crate::i18n::{Message, msg};

const MAX_NAMED: usize = 50;

/// Counts the losing entries of a table, and keeps the names of the first few.
#[derive(Default)]
pub struct Losers {
    first: Vec<Message>,
    count: u64,
}

impl Losers {
    pub fn add(&mut self, name: impl FnOnce() -> Message) {
        self.count += 1;
        if self.first.len() < MAX_NAMED {
            self.first.push(name());
        }
    }

    pub fn sentence(self, row: &'static str) -> Message {
        let count = self.count;
        if count == 0 {
            return msg!("table-no-losers", row);
        }
        match count - self.first.len() as u64 {
            0 => msg!("table-losers", count, row, losers = Message::all_of(self.first)),
            more => msg!(
                "table-first-losers",
                count,
                row,
                losers = Message::joined(self.first, ", "),
                more
            ),
        }
    }
}
