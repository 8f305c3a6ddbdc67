//! All that is on a worksheet, whichever way it is laid out.

use std::collections::BTreeSet;

use super::item::{Item, rules_at_the_top};
use crate::coach::Question;
use crate::i18n::{Message, msg};

/// Whether the answer key is printed.
#[derive(Clone, Copy, Default, PartialEq, clap::ValueEnum)]
pub enum Key {
    #[default]
    Last,
    None,
    Only,
}

pub struct Sheet {
    pub(super) title: Message,
    /// The seed or the file, by which a key is matched to its questions.
    pub(super) source: Message,
    pub(super) key: Key,
    pub(super) rules: Vec<Message>,
    pub(super) items: Vec<Item>,
}

impl Sheet {
    /// Keeps the words and pictures of each question, and not the work of solving it.
    pub fn new(
        title: Message,
        source: Message,
        key: Key,
        questions: impl Iterator<Item = Question>,
    ) -> Self {
        let (mut games, mut items) = (BTreeSet::new(), Vec::new());
        for question in questions {
            games.insert(question.position.kind());
            items.push(Item::new(&question));
        }
        let rules = [msg!("worksheet-preamble")]
            .into_iter()
            .chain(games.into_iter().filter_map(rules_at_the_top));
        Self { title, source, key, rules: rules.collect(), items }
    }
}
